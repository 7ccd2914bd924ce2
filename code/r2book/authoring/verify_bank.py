"""``r2book bank verify``: the faults of a problem, found by drawing it many times."""

import inspect
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from r2book.fields import FIELD, split_field
from r2book.messages import LANGUAGES
from r2book.questions.bank.files import Entry, reporting
from r2book.questions.bank.printing import filled
from r2book.questions.bank.variant import Variant, draw_names, show
from r2book.questions.reading import ExerciseError
from r2book.questions.sections import section_title

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
#: The share of seeds that must give different questions, up to ``_ENOUGH`` of them.
_DIFFERENT, _ENOUGH = 0.5, 30


def numbers_in(text: str) -> list[float]:
    return [float(each) for each in _NUMBER.findall(text.replace("−", "-"))]


def _printed_by(text: str, names: dict[str, Any]) -> Iterator[tuple[str, list[float], str]]:
    """Each field's expression, the numbers that a reader sees in its place, and its text."""
    for field in FIELD.finditer(text):
        shown = filled(field[0], names)
        yield split_field(field[1])[0], numbers_in(shown), shown


def readable(entry: Entry, names: dict[str, Any], lang: str) -> dict[str, Any]:
    """All that a student can read off the question, by the names of its fields."""
    problem, seen = entry.problem, dict[str, Any]()
    fields = list(_printed_by(problem.question[lang], names))
    for name, numbers, shown in fields:
        if isinstance(names.get(name), str):
            seen.setdefault(name, shown)
        elif numbers:
            seen.setdefault(name, np.array(numbers) if np.ndim(names.get(name, 0)) else numbers[0])
    if plot := problem.plot:
        for marks in filter(None, [plot.points, *plot.lines, *plot.letters]):
            seen |= dict(zip((marks.x, marks.y), marks.values(names), strict=True))
    seen.setdefault("words", " ".join(shown for _, numbers, shown in fields if not numbers))
    seen["options"] = [
        [number for _, numbers, _ in _printed_by(option.text[lang], names) for number in numbers]
        for option in problem.options or ()
    ]
    return seen


def _disagreement(variant: Variant, seen: dict[str, Any]) -> str:
    """How the check, which gets printed values alone, differs from the key."""
    entry = variant.entry
    assert entry.check
    wanted = inspect.signature(entry.check).parameters
    if hidden := [name for name in wanted if name not in seen]:
        return f"check_{entry.id} takes {hidden[0]}, which the question does not print"
    with reporting(entry.file, f"check_{entry.id}"):
        found = entry.check(**{name: seen[name] for name in wanted})
        if number := variant.number:
            # Half the tolerance is left for a student's own rounding.
            last = 0.5 * 10.0 ** -len(number.answer.text.partition(".")[2])
            agrees = abs(found - number.answer.number) <= max(last, number.tolerance / 2) + 1e-9
        elif variant.options:
            right = [place for place, option in enumerate(variant.options) if option.correct]
            agrees = np.flatnonzero(found).tolist() == right and len(found) == len(variant.options)
        else:
            agrees = bool(found)
    return "" if agrees else f"the key is {variant.short_answer}, but the check gives {found}"


def verify(entry: Entry, seeds: int) -> list[str]:
    """A fixed problem is shown once. A drawn one must pass its check on every seed."""
    problem, faults = entry.problem, []
    if problem.reread and not all(section_title(problem.reread, lang) for lang in LANGUAGES):
        faults.append(f"reread: the book has no section {problem.reread}")
    if entry.numbers and not entry.check:
        faults.append(f"needs check_{entry.id}, which solves it from the printed numbers")
    seeds, questions = seeds if entry.numbers else 1, set()
    try:
        for seed in range(seeds):
            names = draw_names(entry, seed)
            variants = [show(entry, names, lang) for lang in LANGUAGES]
            questions.add(variants[0].asked)
            if any(len({option.text for option in v.options}) < len(v.options) for v in variants):
                return [*faults, f"seed {seed}: a translation makes two options equal"]
            first, *others = (readable(entry, names, lang) for lang in LANGUAGES)
            for name, value in first.items():
                differs = any(str(other.get(name)) != str(value) for other in others)
                if differs and not isinstance(value, str):
                    return [*faults, f"seed {seed}: the languages print {name} differently"]
            if entry.check and (fault := _disagreement(variants[0], first)):
                return [*faults, f"seed {seed}: {fault}"]
    except ExerciseError as error:
        return [*faults, str(error)]
    if len(questions) < min(_DIFFERENT * seeds, _ENOUGH):
        faults.append(f"{seeds} seeds give only {len(questions)} different questions")
    return faults
