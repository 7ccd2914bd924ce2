"""What a handout says, as the parts of a notebook or as a script."""

import itertools
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from r2book.checking.key import CHECKS_FILE
from r2book.checking.written import END, START
from r2book.messages import text
from r2book.questions.handout import Handout
from r2book.questions.written import ShownPart, blank

Cell = dict[str, Any]


def markdown(source: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def code(source: str, folded: bool = False) -> Cell:
    metadata = {"jupyter": {"source_hidden": True}, "cellView": "form"} if folded else {}
    unrun: Cell = {"outputs": [], "execution_count": None}
    return {"cell_type": "code", "metadata": metadata, "source": source, **unrun}


def answer_cells(name: str, plot: bool, lang: str) -> Iterator[str | Cell]:
    """The place for a written answer, between its markers.

    The markers join the text around them, so any cell that a student adds lies between the two.
    """
    yield f"<b>{text('check.answer_below', lang)}</b> {START.format(name=name)}"
    if plot:
        yield code(text("feedback.written.placeholder.plot", lang))
    yield markdown(text("feedback.written.placeholder.cell", lang))
    yield f"{END.format(name=name)}\n\n---"


def notebook_parts(handouts: Sequence[Handout], lang: str) -> list[str | Cell]:
    """All that follows the set-up cell. Strings are Markdown."""
    return [*_parts(handouts, lang, _in_notebook), text("check.closing", lang)]


def _parts(
    handouts: Sequence[Handout], lang: str, answer: Callable[[ShownPart, str], Iterable[str | Cell]]
) -> Iterator[str | Cell]:
    """Markdown and cells. ``answer`` gives the place for a written answer."""
    for number, each in enumerate(handouts, 1):
        heading = text("check.heading", lang, number=number, title=each.title, points=each.points)
        yield from (f"## {heading}", each.prompt)
        if each.question:
            yield f"### {text('feedback.why.name', lang)}\n\n{each.question}"
            yield "\n".join(f"- ({option.letter}) {option.text}" for option in each.options)
        if each.hints:
            yield f"### {text('check.hints', lang)}"
            yield "\n".join(f"{n}. {hint}" for n, hint in enumerate(each.hints, 1))
        if each.starter:
            yield code(each.starter)
        if each.check:
            yield code(each.check)
        for part in each.written:
            yield f"### {text('check.part', lang, title=part.title, points=part.points)}"
            yield from (part.prompt, *answer(part, lang))


def _in_notebook(part: ShownPart, lang: str) -> Iterable[str | Cell]:
    return answer_cells(part.name, part.plot, lang)


def _in_script(part: ShownPart, lang: str) -> Iterable[str | Cell]:
    return [text("check.plot_needs_notebook", lang)] * part.plot + [code(blank(part.name, lang))]


def script(handouts: Sequence[Handout], lang: str) -> str:
    opening = text("check.introduction.script", lang, file=CHECKS_FILE)
    setup = code(f'import r2book\n\nr2book.set_language("{lang}")')
    parts = [opening, setup, *_parts(handouts, lang, _in_script)]
    blocks = (
        _comment("\n\n".join(map(str, group)))
        if kind is str
        else "\n\n\n".join(cell["source"] for cell in group if isinstance(cell, dict))
        for kind, group in itertools.groupby(parts, type)
    )
    return "\n\n\n".join(blocks) + "\n"


def _comment(markdown: str) -> str:
    """Markdown as comment lines, wrapped. A Chinese character is two columns wide."""
    lines = []
    for line in markdown.splitlines():
        width = 44 if any("一" <= character <= "鿿" for character in line) else 86
        # Chinese has no spaces to break at, but a word of code must stay whole.
        for sentence in line.replace("。", "。\n").rstrip("\n").split("\n"):
            wrapped = textwrap.wrap(sentence, width, break_long_words=False, break_on_hyphens=False)
            lines += wrapped or [""]
    return "\n".join(f"# {line}".rstrip() for line in lines)
