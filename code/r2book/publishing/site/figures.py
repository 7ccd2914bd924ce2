"""Figures that keep their place before they load, and load only when the reader nears them."""

import re
from pathlib import Path

from docutils import nodes
from PIL import Image
from sphinx.application import Sphinx

from r2book.publishing.transforms.pictures import PICTURE

_SIZE = re.compile(r'<svg[^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"')
_STYLE = re.compile(r'style="width: (\d+)px; height: (\d+)px;"')
_PIXELS_PER_POINT = 1.5


def _size_picture(image: nodes.image, file: Path) -> None:
    """An author's picture keeps any size that they gave it."""
    image["loading"] = "lazy"
    if file.suffix != ".svg" and not {"width", "height", "scale"} & image.attributes.keys():
        with Image.open(file) as picture:
            image.attributes.update(width=str(picture.width), height=str(picture.height))


def _reserve_room(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for image in doctree.findall(nodes.image):
        if PICTURE in image["classes"]:
            _size_picture(image, Path(app.srcdir) / image["uri"])
            continue
        with (Path(app.srcdir) / image["uri"]).open("rb") as file:
            size = _SIZE.search(file.read(1000).decode("ascii", "ignore"))
        if size:
            width, height = (round(float(side) * _PIXELS_PER_POINT) for side in size.groups())
            image.attributes.update(width=str(width), height=str(height), loading="lazy")


def _sizes_as_attributes(app: Sphinx, page: str, template: str, context: dict, *_: object) -> None:
    """Docutils writes a size as a style, which a narrow screen could not scale in proportion."""
    context["body"] = _STYLE.sub(r'width="\1" height="\2"', context.get("body", ""))


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _sizes_as_attributes)
    app.connect("doctree-resolved", _reserve_room)
