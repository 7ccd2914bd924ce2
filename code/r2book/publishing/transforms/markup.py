"""Footnotes, HTML and captioned tables, made ready for every output."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import logging

from r2book.publishing.transforms.page_files import page_folder
from r2book.questions.reading import read_text

logger = logging.getLogger(__name__)
#: Set on the HTML that a page's source has, as opposed to what the site adds later.
AUTHORED = "authored"
_FENCED = re.compile(r"^(`{3,}).*?^\1", re.MULTILINE | re.DOTALL)
_FOOTNOTE = re.compile(r"^\[\^([^\]\s]+)\]:", re.MULTILINE)


def is_withheld(node: nodes.Element | None) -> bool:
    """Whether a node is in a slide or a solution, which the site's readers may not get."""
    return node is not None and (
        bool({"slide", "solution"} & set(node["classes"])) or is_withheld(node.parent)
    )


def _check_footnotes(app: Sphinx, doctree: nodes.document) -> None:
    notes = list(doctree.findall(nodes.footnote))
    nested = [mark for note in notes for mark in note.findall(nodes.footnote_reference)]
    for mark in doctree.findall(nodes.footnote_reference):
        if is_withheld(mark) or mark in nested:
            message = "a slide, a solution or a footnote cannot have a footnote"
            logger.warning(message, location=mark)
    # MyST drops a footnote that nothing refers to, and leaves no trace of it in the doctree.
    source = page_folder(app.env) / f"{app.env.docname.rpartition('/')[2]}.md"
    if source.is_file():
        used = {name for note in notes for name in note["names"] + note["dupnames"]}
        for name in _FOOTNOTE.findall(_FENCED.sub("", read_text(source))):
            if name not in used:
                message = f"nothing refers to the footnote [^{name}]"
                logger.warning(message, location=app.env.docname)


def _mark_html(app: Sphinx, doctree: nodes.document) -> None:
    for raw in doctree.findall(nodes.raw):
        raw[AUTHORED] = raw["format"] == "html"


def _configure(app: Sphinx, config: Config) -> None:
    config.myst_footnote_transition = False  # Docutils refuses that rule in some places
    config.numfig_format["table"] = "%.0s"  # no output numbers its tables


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("doctree-read", _check_footnotes)
    app.connect("doctree-read", _mark_html)
