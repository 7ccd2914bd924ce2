"""A problem's variants as HTML, which ``web/practice/`` brings to life.

Formulas stay TeX here. Those of the variant that a page opens with are set while the site is built.
The browser sets the others, since KaTeX's HTML for them all would be many times KaTeX's own size.
"""

import json
import re
from functools import cache, partial
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markdown_it.token import Token
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from r2book.messages import text
from r2book.publishing import maths
from r2book.publishing.cache import fingerprints, inputs
from r2book.publishing.problems.choosing import distinct
from r2book.publishing.problems.markdown import parser
from r2book.questions.bank.files import PROBLEMS, QUIZZES, Entry, chapter_problems
from r2book.questions.bank.number import ShownNumber
from r2book.questions.bank.plot import Picture
from r2book.questions.bank.variant import Variant, draw
from r2book.questions.choice import ShownOption, plain_text
from r2book.storage import digest

#: How many different variants of a problem the site has, and how many seeds it may try for them.
VARIANTS, _SEEDS = 12, 60
_TEX = re.compile(r'<span class="(formula )?tex">([^<]*)</span>')
#: Browsers would break a line between a short formula and the full stop after it.
_BEFORE_STOP = re.compile(r'<span class="tex">[^<]{,40}</span>[.,:;)。，、：；）]+')


def _formula(classes: str, renderer: Any, tokens: list[Token], place: int, *_: Any) -> str:
    return f'<span class="{classes}">{escape(tokens[place].content.strip())}</span>'


def _listing(renderer: Any, tokens: list[Token], place: int, *_: Any) -> str:
    """Code, or else a program's output, which the theme fits to the screen."""
    source = tokens[place].content
    if tokens[place].info.strip() == "python":
        code = highlight(source, PythonLexer(), HtmlFormatter())
        return f'<div class="highlight-python">{code}</div>'
    return (
        f'<div class="cell_output"><div class="highlight"><pre>{escape(source)}</pre></div></div>'
    )


_MARKDOWN = parser()
_MARKDOWN.renderer.rules.update(  # type: ignore[attr-defined]
    math_inline=partial(_formula, "tex", None),
    math_inline_double=partial(_formula, "formula tex", None),
    math_block=partial(_formula, "formula tex", None),
    fence=partial(_listing, None),
)


@cache
def _html(source: str, inline: bool = False) -> str:
    html = (_MARKDOWN.renderInline if inline else _MARKDOWN.render)(source.strip())
    return _BEFORE_STOP.sub(r'<span class="unbroken">\g<0></span>', html)


def spoken(tex: str) -> str:
    """Browsers leave MathML out of a control's accessible name, so this spells a formula out."""
    return f'<span role="img" aria-label="{escape(plain_text(f"${tex}$"))}"></span>'


def _fold(kind: str, summary: str, body: str) -> str:
    return f'<details class="fold {kind}"><summary><span>{summary}</span></summary>{body}</details>'


def _option(option: ShownOption, lang: str) -> str:
    verdict = "right" if option.correct else "wrong"
    name = _TEX.sub(lambda found: spoken(unescape(found[2])) + found[0], _html(option.text, True))
    said = f"<strong>{text(f'book.quiz.{verdict}', lang)}</strong>{text('book.space', lang)}"
    why = f'<div class="why"><p>{said}{_html(option.why, True)}</p></div>'
    return f"<li>{_fold(f'fold-{verdict}', name, why)}</li>"


def _number(number: ShownNumber) -> str:
    facts = f'data-answer="{number.answer.number}" data-tolerance="{number.tolerance}"'
    mistakes = "".join(
        f'<span hidden data-mistake="{each.number}">{_html(each.why, True)}</span>'
        for each in number.mistakes
    )
    return f'<p class="instruction" {facts}>{number.instruction}</p>{mistakes}'


def image(picture: Picture) -> str:
    address = quote(picture.svg.replace("'", "&#39;").replace('"', "'"), safe=" '=/:,;")
    return f'<img alt="{escape(picture.alt)}" src="data:image/svg+xml,{address}">'


def solution(variant: Variant, lang: str) -> str:
    body = _html(variant.solution)
    if variant.number:
        key = text("practice.key", lang, answer=variant.short_answer)
        body += f"<p><strong>{key}</strong></p>"
    return _fold("fold-hint fold-solution", text("practice.solution", lang), body)


def whole(variant: Variant, lang: str) -> str:
    """The question, what there is to answer with, and the solution."""
    html = _html(variant.question)
    if variant.picture:
        html += f"<figure>{image(variant.picture)}</figure>"
    if variant.options:
        html += f'<ol class="options">{"".join(_option(o, lang) for o in variant.options)}</ol>'
    if variant.number:
        html += _number(variant.number)
    return html + solution(variant, lang)


def is_quiz(entry: Entry) -> bool:
    return entry.file.parent == QUIZZES


def first(entry: Entry, lang: str) -> Variant:
    """The variant that a page opens with. A quiz has its options in their written order."""
    return draw(entry, 0, lang, shuffle=not is_quiz(entry))


def _variants(entry: Entry, lang: str) -> list[str]:
    draws = (draw(entry, seed, lang) if seed else first(entry, lang) for seed in range(_SEEDS))
    return [whole(variant, lang) for variant in distinct(draws, VARIANTS)]


def of_chapter(page: str, lang: str, used: inputs.Inputs) -> dict[str, list[str]]:
    """Each problem's variants, by its id. The files that they read are added to ``used``."""

    def make(folder: Path) -> None:
        with inputs.recording(read := inputs.Inputs()):
            made = {entry.id: _variants(entry, lang) for entry in chapter_problems(page)}
        inputs.save(read, folder)
        (folder / "variants.json").write_text(json.dumps(made), encoding="utf-8")

    files = [file for folder in (QUIZZES, PROBLEMS) for file in sorted(folder.glob(f"{page}.*"))]
    key = digest(page, lang, str(PROBLEMS), fingerprints.of_tools(), *files)
    folder = inputs.stored_with_inputs("variants", key, make)
    used.update(inputs.load(folder))
    return dict(json.loads((folder / "variants.json").read_bytes()))


def formulas(html: str) -> list[tuple[str, bool]]:
    """The TeX of each, and whether it is displayed on a line of its own."""
    return [(unescape(tex), bool(display)) for display, tex in _TEX.findall(html)]


def with_formulas_set(html: str) -> str:
    def set_one(found: re.Match[str]) -> str:
        formula = maths.html(unescape(found[2]), bool(found[1]))
        return f'<span class="formula">{formula}</span>' if found[1] else formula

    return _TEX.sub(set_one, html)
