"""``{sources}`` prints ``book/sources.yml``, and the ``{source}`` role cites from it."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective, SphinxRole

from r2book.publishing.directives import anchor, link, page_language, paragraph
from r2book.publishing.directives.glossary import alphabetical
from r2book.publishing.sources import SOURCES, source_files, sources
from r2book.questions.translations import po_files

logger = logging.getLogger(__name__)


class Bibliography(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        lang = page_language(self.env)
        for file in (*source_files(lang), *po_files(SOURCES)):
            self.env.note_dependency(str(file))
        listing = nodes.definition_list(classes=["bibliography"])
        cites = {key: source.cite[lang] for key, source in sources(lang).items()}
        for key in sorted(cites, key=lambda key: alphabetical(cites[key], lang)):
            source, head = sources(lang)[key], nodes.term("", cites[key])
            anchor(self.env, f"{lang}-source-{key}", head)
            lines = [paragraph(self, line) for line in (source.entry, source.note[lang])]
            listing += nodes.definition_list_item("", head, nodes.definition("", *lines))
        return [listing]


class Citation(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        lang = page_language(self.env)
        if self.text not in sources(lang):
            message = "%r is not in book/sources.yml for this edition"
            logger.warning(message, self.text, location=self.get_location())
            return [nodes.Text(self.text)], []
        cite = nodes.Text(sources(lang)[self.text].cite[lang])
        return [link(self.env, f"{lang}-source-{self.text}", cite)], []


def setup(app: Sphinx) -> None:
    app.add_directive("sources", Bibliography)
    app.add_role("source", Citation())
