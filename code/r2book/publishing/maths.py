"""Formulas, rendered by KaTeX at build time. The site shows its HTML; the PDF sets its MathML."""

import json
from functools import cache

from r2book.publishing import node
from r2book.publishing.errors import BuildError


@cache
def _render(tex: str, display: bool, output: str) -> str:
    result = json.loads(node.ask(node.WEB / "katex.cjs", json.dumps([tex, display, output])))
    if "error" in result:
        raise BuildError(f"{result['error']} in ${tex}$")
    return str(result["html"])


def html(tex: str, display: bool) -> str:
    """``display`` sets the formula on a line of its own."""
    return _render(tex, display, "htmlAndMathml")


def mathml(tex: str, display: bool) -> str:
    """KaTeX makes this in a fraction of the time that the HTML takes."""
    markup = _render(tex, display, "mathml")
    return markup[markup.index("<math") : markup.index("</math>") + len("</math>")]
