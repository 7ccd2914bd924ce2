"""Cross-references and anchors that read and work alike in every language."""

from pathlib import PurePosixPath
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.nodes import make_refnode

from r2book.messages import text
from r2book.publishing.directives import page_language


class LabelsAsAnchors(SphinxTransform):
    """A labelled section's address is its label, which survives a change of title or language."""

    default_priority = 270  # once docutils has moved each label onto its section

    def apply(self, **kwargs: Any) -> None:
        prefix = f"{page_language(self.env)}-{PurePosixPath(self.env.docname).name}"
        for section in self.document.findall(nodes.section):
            section["ids"].sort(key=lambda anchor: not anchor.startswith(prefix))


class NumberedReferences(SphinxPostTransform):
    """``{numref}`` says chapter, section or figure in the page's language."""

    default_priority = 5  # before references are resolved

    def run(self, **kwargs: Any) -> None:
        lang = page_language(self.env)
        self.config.numfig_format["figure"] = text("book.figure", lang, n="%s")
        labels = self.env.domaindata["std"]["labels"]
        for reference in list(self.document.findall(addnodes.pending_xref)):
            target = reference["reftarget"]
            if reference["reftype"] != "numref" or reference["refexplicit"] or target not in labels:
                continue
            # Sphinx's own resolver would unpickle the whole target page for each reference.
            docname, anchor, _ = labels[target]
            if name := self._name(lang, docname, anchor):
                words = nodes.inline("", name, classes=["std", "std-numref"])
                link = make_refnode(self.app.builder, self.env.docname, docname, anchor, words)
                reference.replace_self(addnodes.number_reference("", "", words, **link.attributes))
            else:
                reference["reftype"] = "ref"  # the preface and the appendices go by their titles

    def _name(self, lang: str, docname: str, anchor: str) -> str | None:
        sections = self.env.toc_secnumbers.get(docname, {})
        is_page = anchor == f"{lang}-{PurePosixPath(docname).name}"
        numbers = {
            "figure": self.env.toc_fignumbers.get(docname, {}).get("figure", {}).get(anchor),
            "section": None if is_page else sections.get(f"#{anchor}"),
            "chapter": sections.get("") if is_page else None,
        }
        for kind, number in numbers.items():
            if number:
                return text(f"book.{kind}", lang, n=".".join(map(str, number)))
        return None


def setup(app: Sphinx) -> None:
    app.add_transform(LabelsAsAnchors)
    app.add_post_transform(NumberedReferences)
