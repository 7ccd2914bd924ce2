"""Multiple choice: an exercise's "why" question, and the options of a problem."""

import re
from collections.abc import Callable
from string import ascii_lowercase
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from r2book.messages import text
from r2book.questions.folder import Folder
from r2book.questions.question import Question
from r2book.questions.schema import Model, Points, Text

#: Feedback is plain text, so a question's maths is spelt out in it.
_PLAIN = {
    r"\\(?:text|mathrm|operatorname)\{(.*?)\}": r"\1",
    r"\\bar\s*\{?(\w)\}?": "\\1\u0304",
    r"\\hat\s*\{?(\w)\}?": "\\1\u0302",
    r"\^2|\^\{2\}": "²",
    r"_\{(\w+)\}": r"_\1",
}


class Option(Model):
    text: Text
    why: Text = Field(description="Shown to a student who chose this option")
    correct: bool = False


class DrawnOption(Option):
    """A problem's option, which its numbers may make right or wrong."""

    when: str = Field("", description="It is the right option when this expression is true")


class ShownOption(NamedTuple):
    letter: str
    text: str
    why: str
    correct: bool


def _one_is_correct(options: list[Option]) -> list[Option]:
    is_drawn = any(isinstance(option, DrawnOption) and option.when for option in options)
    if not 2 <= len(options) <= 26 or sum(option.correct for option in options) + is_drawn != 1:
        raise ValueError("needs 2 to 26 options, exactly one with 'correct: true'")
    return options


DrawnOptions = Annotated[list[DrawnOption], AfterValidator(_one_is_correct)]


class Choice(Model):
    question: Text
    listed: Annotated[list[Option], AfterValidator(_one_is_correct)] = Field(alias="options")

    @property
    def options(self) -> dict[str, Option]:
        """By letter."""
        return dict(zip(ascii_lowercase, self.listed, strict=False))

    def show(self, lang: str, fill: Callable[[str], str] = str) -> tuple[str, list[ShownOption]]:
        """The question and its options in one language, as Markdown."""
        return fill(self.question[lang]), [
            ShownOption(letter, fill(each.text[lang]), fill(each.why[lang]), each.correct)
            for letter, each in self.options.items()
        ]


class MarkedChoice(Choice, Question):
    """A choice that students answer by setting <id>_why to a letter."""

    points: Points

    @property
    def total(self) -> float:
        return self.points

    def rubric(self, lang: str) -> list[tuple[str, float]]:
        return [(text("feedback.why.name", lang), self.points)]

    def starter(self, folder: Folder, lang: str) -> str:
        letters = ", ".join(f'"{letter}"' for letter in self.options)
        return f'# {text("feedback.starter.why", lang, letters=letters)}\n{folder.id}_why = ""'

    def key(self, folder: Folder, lang: str, seed: int | None) -> dict[str, Any]:
        question, options = self.show(lang, folder.fill)
        public = {"letters": "".join(self.options), "question": plain_text(question)}
        secret = {
            "points": self.points,
            "correct": next(each.letter for each in options if each.correct),
            "options": {each.letter: plain_text(each.text) for each in options},
            "explanations": {each.letter: each.why for each in options},
        }
        return public if seed is None else public | {"why": secret}


def plain_text(markdown: str) -> str:
    def spelt_out(maths: re.Match[str]) -> str:
        formula = maths[1]
        for pattern, plain in _PLAIN.items():
            formula = re.sub(pattern, plain, formula)
        return formula

    return " ".join(re.sub(r"\$(\S(?:[^$]*\S)??)\$", spelt_out, markdown).replace("`", "").split())
