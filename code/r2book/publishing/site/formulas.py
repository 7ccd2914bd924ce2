"""Formulas in HTML, with no script: KaTeX renders them while the site is built."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

from r2book.publishing import maths
from r2book.publishing.errors import BuildError

logger = logging.getLogger(__name__)
_STOPS = re.compile("[.,:;)。，、：；）]+")


def _hold_punctuation(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """Browsers would break a line between a formula and the full stop after it."""
    for formula in list(doctree.findall(nodes.math)):
        line = formula.parent
        place = line.index(formula)
        after = line[place + 1] if place + 1 < len(line) else None
        short = len(formula.astext()) < 40  # a long one has to stay free to break
        if short and isinstance(after, nodes.Text) and (stops := _STOPS.match(after)):
            held = nodes.inline("", "", formula, nodes.Text(stops[0]), classes=["unbroken"])
            line[place : place + 2] = [held, nodes.Text(after[stops.end() :])]


def _visit(translator: HTML5Translator, node: nodes.Element) -> None:
    try:
        html = maths.html(node.astext(), isinstance(node, nodes.math_block))
    except BuildError as error:
        logger.warning(str(error), location=node)
        raise nodes.SkipNode from None
    if isinstance(node, nodes.math_block):
        html = translator.starttag(node, "div", "", CLASS="formula") + html + "</div>\n"
    translator.body.append(html)
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    app.add_html_math_renderer("katex", (_visit, None), (_visit, None))
    app.connect("doctree-resolved", _hold_punctuation, priority=900)
