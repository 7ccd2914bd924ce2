"""An author's pictures: found beside the page, checked, and published under a digest.

The digest makes any file name safe in an address, and a changed picture a new one for browsers.
"""

import io
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from docutils import nodes
from docutils.parsers.rst.directives import images
from sphinx.application import Sphinx
from sphinx.directives.patches import Figure
from sphinx.util import logging

from r2book.publishing.cache import fingerprints
from r2book.publishing.cache.store import stored
from r2book.publishing.transforms.page_files import find
from r2book.storage import digest

logger = logging.getLogger(__name__)
#: The class of an author's picture. Unlike a plot, it keeps its colours in the dark theme.
PICTURE = "picture"
LONGEST_SIDE = 1600  # pixels: 270 an inch across a page, and a tenth of a phone's photo in bytes


def _write_raster(content: bytes, folder: Path) -> None:
    """Upright, no larger than a page needs, and without the place where a photo was taken."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as given:
            is_png, picture = given.format == "PNG", ImageOps.exif_transpose(given)
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ValueError("is damaged, or is not a PNG, JPEG or SVG picture") from None
    profile = picture.info.get("icc_profile") if picture.mode in ("RGB", "RGBA") else None
    if picture.mode == "I;16":
        picture = picture.point(lambda grey: grey / 256)
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    picture.info.clear()
    name = f"{digest(content)}.{'png' if is_png else 'jpg'}"
    picture.save(folder / name, quality=88, icc_profile=profile)


def _write_svg(content: bytes, folder: Path) -> None:
    try:
        ElementTree.fromstring(content)
    except ElementTree.ParseError as error:
        raise ValueError(f"is damaged: {error}") from None
    (folder / f"{digest(content)}.svg").write_bytes(content)


def _prepared(content: bytes, is_svg: bool) -> Path:
    key = digest(content, str(is_svg), fingerprints.of_tools())
    return next(
        stored("pictures", key, partial(_write_svg if is_svg else _write_raster, content)).iterdir()
    )


def _is_plot(image: nodes.Element) -> bool:
    return "explorable" in image.parent["classes"] or _form(image) == "image/svg+xml"


def _form(node: nodes.Element | None) -> str | None:
    """The MIME type of the cell's output that a node is in, if any."""
    return None if node is None else node.get("mime_type") or _form(node.parent)


def _publish_pictures(app: Sphinx, doctree: nodes.document) -> None:
    env = app.env
    for image in [each for each in doctree.findall(nodes.image) if not _is_plot(each)]:
        address = image["uri"]
        try:
            if _form(image) in ("image/png", "image/jpeg"):
                file = Path(env.relfn2path(address)[1])  # MyST-NB has saved the output
            elif re.match(r"\w{2,}:", address):
                raise ValueError("is an address: save the picture beside the page")
            else:
                file = find(env, address)
            prepared = _prepared(file.read_bytes(), file.suffix.lower() == ".svg")
        except (OSError, ValueError) as error:
            logger.warning(f"the picture {unquote(address)[:200]} {error}", location=image)
            image.parent.remove(image)
        else:
            image["uri"] = f"/{prepared.as_posix()}"  # Sphinx drops one slash
            image["classes"].append(PICTURE)
            image.setdefault("alt", "")


def _keeping_spaces(directive: type[images.Image]) -> type[images.Image]:
    """Docutils drops the spaces from a file's name, unless they are percent-encoded."""

    def run(self: images.Image) -> Sequence[nodes.Node]:
        self.arguments[0] = self.arguments[0].replace("\\ ", " ").replace(" ", "%20")
        return directive.run(self)

    return type(directive.__name__, (directive,), {"run": run})


def setup(app: Sphinx) -> None:
    app.add_directive("image", _keeping_spaces(images.Image), override=True)
    app.add_directive("figure", _keeping_spaces(Figure), override=True)
    app.connect("doctree-read", _publish_pictures, priority=400)  # before Sphinx collects them
