"""The ``{explorable}`` directive: a numbered figure that the site's script brings to life."""

import json
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from r2book import messages
from r2book.paths import PACKAGE
from r2book.publishing import node
from r2book.publishing.cache import store
from r2book.publishing.directives import page_language
from r2book.storage import digest, files_under

logger = logging.getLogger(__name__)
SCRIPTS = node.WEB / "explorables"
NAMES = tuple(sorted(file.stem for file in (SCRIPTS / "figures").glob("*.js")))
#: Everything that the static pictures are made from.
SOURCES = (
    SCRIPTS,
    node.WEB / "messages.js",
    *(PACKAGE / "locales" / lang / "explorables.toml" for lang in messages.LANGUAGES),
)


def static_svg(name: str, lang: str) -> Path:
    """An explorable's static picture. One run of Node draws them all, into the cache."""
    words = {lang: messages.catalogue("explorables", lang) for lang in messages.LANGUAGES}
    catalogues = json.dumps(words)
    draw = partial(node.run, SCRIPTS / "stills.js", stdin=catalogues)
    folder = store.stored("explorables", digest(*SOURCES, catalogues), draw)
    return folder / f"{name}-{lang}.svg"


class Explorable(SphinxDirective):
    required_arguments = 1
    has_content = True
    option_spec: ClassVar = {"name": directives.unchanged}

    def run(self) -> list[nodes.Node]:
        (name,) = self.arguments
        if name not in NAMES:
            return self._refuse(f"unknown explorable {name!r}; choose from {', '.join(NAMES)}")
        body = self.parse_content_to_nodes()
        if len(body) != 1 or not isinstance(body[0], nodes.paragraph):
            return self._refuse(f"explorable {name!r} needs a caption of one paragraph")

        lang = page_language(self.env)
        # Sphinx drops one leading slash and joins the rest to the source folder, so an absolute
        # path after the slash leads out of the source tree.
        uri = f"/{static_svg(name, lang).as_posix()}"
        image = nodes.image(uri=uri, alt=messages.text(f"explorables.{name}.alt", lang))
        caption = nodes.caption(body[0].rawsource, "", *body[0].children)
        figure = nodes.figure("", image, caption, classes=["explorable", f"explorable-{name}"])
        for part in (figure, image, caption):
            self.set_source_info(part)
        self.add_name(figure)
        for source in SOURCES:
            for file in files_under(source):
                self.env.note_dependency(str(file))
        return [figure]

    def _refuse(self, reason: str) -> list[nodes.Node]:
        logger.warning(reason, location=self.get_location())
        return []


def _add_assets(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    figures = doctree.findall(nodes.figure) if doctree and app.config.r2book_interactive else ()
    if any("explorable" in figure["classes"] for figure in figures):
        app.add_css_file("explorables.css")
        app.add_js_file("explorables.js", loading_method="defer")


def setup(app: Sphinx) -> None:
    app.add_directive("explorable", Explorable)
    app.connect("html-page-context", _add_assets)
