"""The problems that need a computer, as parts of their chapter's notebook."""

import re
from collections.abc import Iterator

from r2book.messages import text
from r2book.publishing.notebook.markdown import fold
from r2book.publishing.problems import web
from r2book.questions.bank.files import chapter_problems
from r2book.questions.cells import Cell, code

_CODE = re.compile(r"^```python\n(.*?)\n```$", re.MULTILINE | re.DOTALL)


def problem_parts(page: str, lang: str) -> Iterator[str | Cell]:
    """They have the numbers that the page opens with. A question's code becomes a cell."""
    yield text("practice.notebook.intro", lang)
    entries = [entry for entry in chapter_problems(page) if not web.is_quiz(entry)]
    for number, entry in enumerate(entries, 1):
        if not entry.problem.computer:
            continue
        variant = web.first(entry, lang)
        yield f"### {text('practice.problem', lang, n=number)}"
        for place, part in enumerate(_CODE.split(variant.question)):
            yield code(part) if place % 2 else part.strip()
        if variant.picture:
            yield web.image(variant.picture)
        yield "\n".join(f"- ({option.letter}) {option.text}" for option in variant.options)
        yield variant.number.instruction if variant.number else ""
        yield code(f"# {text('practice.notebook.working', lang)}")
        key = variant.short_answer and text("practice.key", lang, answer=variant.short_answer)
        yield fold(text("practice.solution", lang), f"{variant.solution.strip()}\n\n{key}".strip())
