"""Drawing a problem: the same seed gives the same numbers in every language and every output."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any

import numpy as np

from r2book.fields import value_of
from r2book.messages import LANGUAGES
from r2book.questions.bank.files import Entry, reporting
from r2book.questions.bank.number import ShownNumber
from r2book.questions.bank.plot import Picture
from r2book.questions.bank.printing import filled
from r2book.questions.cases import seeded_rng
from r2book.questions.choice import DrawnOption, ShownOption
from r2book.questions.reading import ExerciseError
from r2book.questions.translations import original

MAX_DRAWS = 2000


@dataclass(frozen=True)
class Variant:
    """A problem with its numbers, in one language. Its texts are Markdown."""

    entry: Entry
    question: str
    picture: Picture | None
    options: tuple[ShownOption, ...]
    number: ShownNumber | None
    solution: str

    @property
    def asked(self) -> object:
        """Equal for two variants that differ only in the order of their options."""
        return self.question, self.picture, frozenset(option.text for option in self.options)

    @property
    def short_answer(self) -> str:
        """The right option's letter, or the number. A written answer has none."""
        letters = "".join(option.letter for option in self.options if option.correct)
        return self.number.answer.text if self.number else letters


def generator(*names: object) -> np.random.Generator:
    """Random numbers that depend on these names alone."""
    return seeded_rng(repr(names))


def _is_right(option: DrawnOption, names: dict[str, Any]) -> bool:
    return bool(value_of(option.when, names)) if option.when else option.correct


def _why_unfair(entry: Entry, names: dict[str, Any]) -> str:
    """Why these numbers make no fair question, if they do not.

    No .po file is read, so a new translation never changes what a seed draws.
    """
    problem = entry.problem
    if problem.number and not problem.number.is_unambiguous(names):
        return "the answer and a mistake, or two mistakes, are within the tolerance of one number"
    if options := problem.options:
        if sum(_is_right(option, names) for option in options) != 1:
            return "not exactly one option is right"
        for lang in LANGUAGES:
            texts = (option.text.get(lang) or original(option.text) for option in options)
            if len({filled(text, names) for text in texts}) < len(options):
                return "two options are equal"
    return ""


def draw_names(entry: Entry, seed: object) -> dict[str, Any]:
    """What a problem's fields may use. Numbers that make no fair question are drawn again."""
    numbers, reason = entry.numbers, ""
    rng = generator(str(seed), entry.key) if numbers else None
    with reporting(entry.file, entry.id), np.errstate(all="raise", under="ignore"):
        for _ in range(MAX_DRAWS if numbers else 1):
            try:
                if (drawn := numbers(rng) if numbers else {}) is None:
                    reason = reason or "its function returns None"
                elif not isinstance(drawn, dict):
                    raise TypeError("its function must return a dict, such as locals(), or None")
                elif not (reason := _why_unfair(entry, names := entry.names | drawn)):
                    return names
            except ArithmeticError as error:
                reason = str(error)
    raise ExerciseError(f"{entry.file}: {entry.id}: no usable numbers: {reason}")


def show(entry: Entry, names: dict[str, Any], lang: str, order: list[int] | None = None) -> Variant:
    """``order`` lists the options by their written places."""
    problem, written = entry.problem, entry.problem.options or []
    with reporting(entry.file, entry.id):
        listed = written if order is None else [written[place] for place in order]
        options = tuple(
            ShownOption(
                letter,
                filled(option.text[lang], names),
                filled(option.why[lang], names),
                _is_right(option, names),
            )
            for letter, option in zip(ascii_lowercase, listed, strict=False)
        )
        return Variant(
            entry,
            filled(problem.question[lang], names),
            problem.plot.show(lang, names) if problem.plot else None,
            options,
            problem.number.show(lang, names) if problem.number else None,
            filled(problem.solution[lang], names) or next(o.why for o in options if o.correct),
        )


def draw(entry: Entry, seed: object, lang: str, shuffle: bool = True) -> Variant:
    order = None
    if shuffle and (options := entry.problem.options):
        order = generator(str(seed), entry.key, "order").permutation(len(options)).tolist()
    return show(entry, draw_names(entry, seed), lang, order)
