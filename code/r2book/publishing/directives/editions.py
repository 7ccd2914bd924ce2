"""``{editions}``: a way into each language, for the first page of plain Jupyter Book's site."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from r2book.messages import LANGUAGES, text
from r2book.publishing import contents
from r2book.publishing.directives import markdown


class Editions(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        return [markdown(self, _introduction(lang)) for lang in LANGUAGES]


def _introduction(lang: str) -> str:
    keys = ("book.title", "site.pitch", "site.landing.read")
    title, pitch, read = (text(key, lang) for key in keys)
    return f"**{title}**\n\n{pitch} {{doc}}`{read} </book/{lang}/{contents.pages(lang)[0].name}>`"


def setup(app: Sphinx) -> None:
    app.add_directive("editions", Editions)
