"""An answer that is a number, within a stated tolerance."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field

from r2book.fields import value_of
from r2book.messages import text
from r2book.questions.bank.printing import filled, printed
from r2book.questions.schema import AS_NUMBER, Model, Text, Word
from r2book.questions.translations import original


@dataclass(frozen=True)
class Value:
    """A value that a student may arrive at."""

    number: float
    text: str
    why: str = ""


@dataclass(frozen=True)
class ShownNumber:
    answer: Value
    #: An answer is right if it is at most this far from ``answer.number``. Likewise a mistake.
    tolerance: float
    instruction: str  # the sentence that tells the student so
    mistakes: tuple[Value, ...]


class Mistake(Model):
    value: Word = Field(description="An expression: the number that this mistake leads to")
    why: Text = Field(description="Shown to a student who gave that number")


class Number(Model):
    answer: Word = Field(description="An expression")
    decimals: int = Field(2, ge=0, le=6, description="How many the answer is rounded to")
    tolerance: Annotated[float, Field(ge=0), AS_NUMBER] | None = Field(
        None, description="Default: one in the last decimal, and 0 for a whole number"
    )
    mistakes: tuple[Mistake, ...] = ()

    @property
    def margin(self) -> float:
        """The tolerance, given or by default, as it is stated to the student."""
        default = 10.0**-self.decimals if self.decimals else 0
        return round(default if self.tolerance is None else self.tolerance, 7)

    def _value(self, expression: str, names: dict[str, Any], why: str = "") -> Value:
        """Rounded as the key prints it, so that every output marks alike."""
        shown = printed(float(value_of(expression, names)), f".{self.decimals}f")
        return Value(float(shown.replace("−", "-")), shown, filled(why, names))

    def is_unambiguous(self, names: dict[str, Any]) -> bool:
        """Whether no number that a student types can be taken for two of the values."""
        wrong = (self._value(each.value, names, original(each.why)) for each in self.mistakes)
        numbers = sorted(value.number for value in (self._value(self.answer, names), *wrong))
        return all(high - low > 2 * self.margin + 1e-9 for low, high in pairwise(numbers))

    def show(self, lang: str, names: dict[str, Any]) -> ShownNumber:
        key = "decimals" if self.decimals else "whole" if self.margin else "exact"
        stated = f"{self.margin:.7f}".rstrip("0").rstrip(".")
        return ShownNumber(
            self._value(self.answer, names),
            float(stated),
            text(f"bank.instruction.{key}", lang, decimals=self.decimals, tolerance=stated),
            tuple(self._value(each.value, names, each.why[lang]) for each in self.mistakes),
        )
