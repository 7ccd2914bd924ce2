"""``{terms}`` prints the glossary, and the ``{term}`` role links to it."""

import unicodedata

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import ReferenceRole, SphinxDirective

from r2book.messages import text
from r2book.publishing.directives import anchor, link, page_language, paragraph
from r2book.publishing.terms import TERMS, Term, terms
from r2book.questions.translations import po_files

logger = logging.getLogger(__name__)


def alphabetical(name: str, lang: str) -> tuple[bytes, str]:
    """A key that sorts letters without their accents. GB 18030 lists common hanzi by pinyin."""
    letters = name.lower()
    for pair in text("common.sort_as", lang).split():
        written, _, sorted_as = pair.partition("=")
        letters = letters.replace(written, sorted_as)
    letters = unicodedata.normalize("NFD", letters)
    return "".join(c for c in letters if not unicodedata.combining(c)).encode("gb18030"), name


class Glossary(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        for file in (TERMS, *po_files(TERMS)):
            self.env.note_dependency(str(file))
        lang = page_language(self.env)
        ordered = sorted(terms(), key=lambda term: alphabetical(term.name(lang), lang))
        entries = [self.entry(term, lang) for term in ordered]
        return [nodes.definition_list("", *entries, classes=["glossary"])]

    def entry(self, term: Term, lang: str) -> nodes.definition_list_item:
        head = nodes.term("", term.name(lang))
        anchor(self.env, term.label(lang), head)
        sentences = [term.definition(lang)]
        if aliases := term.aliases(lang):
            names = text("book.comma", lang).join(aliases)
            sentences.append(text("book.glossary.aliases", lang, names=names))
        if section := term.section(lang):
            sentences.append(text("book.glossary.see", lang, where=f"{{numref}}`{section}`"))
        body = nodes.definition(
            "",
            nodes.paragraph("", " · ".join(term.other_names(lang)), classes=["translations"]),
            paragraph(self, text("book.space", lang).join(sentences)),
        )
        return nodes.definition_list_item("", head, body)


class TermLink(ReferenceRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        lang = page_language(self.env)
        for term in terms():
            if term.name(lang).lower() == self.target.lower():
                reference = link(self.env, term.label(lang), nodes.Text(self.title))
                self.set_source_info(reference)
                return [nodes.inline("", "", reference, classes=["term"])], []
        logger.warning("%r is not in book/terms.csv", self.target, location=self.get_location())
        return [nodes.Text(self.title)], []


def setup(app: Sphinx) -> None:
    app.add_directive("terms", Glossary)
    app.add_role_to_domain("std", "term", TermLink(), override=True)
