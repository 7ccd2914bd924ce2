"""A problem as HTML for a platform, which has MathJax and none of the book's styles."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from r2book.publishing.problems.markdown import parser
from r2book.publishing.transforms.chinese import WIDE
from r2book.questions.bank.plot import Picture
from r2book.questions.bank.variant import Variant
from r2book.storage import digest

_WIDE_BLOCK = '<div style="overflow-x:auto;margin-bottom:1em">'
_CELL = "border:1px solid #bbb;padding:0.25em 0.6em;"
_CODE = "background:#f4f4f4;color:#222;padding:0.6em;overflow-x:auto;white-space:pre"
_DELIMITER = re.compile(r"\\(?=[(\[]|begin|(?:eq)?ref)|\$(?=\$)")


def _unfiltered(html: str) -> str:
    """Otherwise Moodle shows the end of ``mean(y)`` as a thumb, and links terms to a glossary."""
    return html and f'<span class="nolink">{html}</span>'


def text(words: str) -> str:
    """Text in which MathJax finds no formula: its delimiters cannot cross an element's edge."""
    return _unfiltered(_DELIMITER.sub(r"<span>\g<0></span>", _escaped(words)))


def _escaped(words: str) -> str:
    return escape(words, quote=False)


def _token(_: RendererHTML, tokens: Sequence[Token], place: int, *__: object) -> str:
    token = tokens[place]
    match token.type:
        case "math_inline":
            return rf"\({_escaped(token.content.strip())}\)"
        case "math_inline_double":  # Canvas does not load MathJax for \[ alone
            return f"$${_escaped(token.content.strip())}$$"
        case "math_block":
            return f"{_WIDE_BLOCK}$${_escaped(token.content.strip())}$$</div>"
        case "code_inline":
            return _unfiltered(f"<code>{_escaped(token.content)}</code>")
        case "fence" | "code_block":
            return f'<pre style="{_CODE}">{_escaped(token.content.rstrip())}</pre>'
        case "table_open":
            return f'{_WIDE_BLOCK}<table style="border-collapse:collapse">'
        case "table_close":
            return "</table></div>"
        case "th_open" | "td_open":
            return f'<{token.tag} style="{_CELL}{token.attrs.get("style", "")}">'
        case "softbreak":
            around = tokens[place - 1].content[-1:] + tokens[place + 1].content[:1]
            return "" if WIDE.match(around) else " "
    return text(token.content)


@cache
def _markdown() -> MarkdownIt:
    markdown = parser()
    formulas = "math_inline", "math_inline_double", "math_block"
    tables = "table_open", "table_close", "th_open", "td_open"
    for kind in (*formulas, *tables, "code_inline", "fence", "code_block", "softbreak", "text"):
        markdown.add_render_rule(kind, _token)
    return markdown


@lru_cache(4096)
def blocks(markdown: str) -> str:
    return _markdown().render(markdown).strip()


@lru_cache(4096)
def line(markdown: str) -> str:
    return _markdown().renderInline(markdown.strip())


def figure_name(picture: Picture) -> str:
    """Students can see it, so it says nothing of the problem."""
    return f"{digest(picture.svg)}.svg"


def question(variant: Variant, folder: str, typing: str) -> str:
    """Its figure is in ``folder``. ``typing`` tells a student how the platform reads a number."""
    html = blocks(variant.question)
    if picture := variant.picture:
        source, alt = f"{folder}/{figure_name(picture)}", escape(picture.alt)
        image = f'<img src="{source}" alt="{alt}" style="max-width:100%;height:auto">'
        html += f"<p>{_unfiltered(image)}</p>"
    if variant.number:
        html += f"<p>{text(variant.number.instruction)}</p><p><small>{text(typing)}</small></p>"
    return html


def solution(variant: Variant, reread: str) -> str:
    return blocks(variant.solution) + (reread and f"<p>{text(reread)}</p>")
