"""The result of the checklist, and how it reads."""

from dataclasses import dataclass
from math import isnan
from textwrap import indent

from r2book.messages import text


@dataclass(frozen=True, repr=False)
class Point:
    """One point of the checklist: what was measured, and the most that it should be.

    With ``at_least``, the limit is what the value must exceed.
    """

    name: str
    value: float
    limit: float
    details: dict[str, float]
    advice: str = "advice"
    at_least: bool = False

    @property
    def ok(self) -> bool:
        """Whether the value is within its limit. An undefined value is not."""
        return self.value > self.limit if self.at_least else self.value <= self.limit

    @property
    def verdict(self) -> str:
        """``"passed"``, ``"failed"``, or ``"too_few_rows"`` when luck alone could be the cause."""
        if self.ok:
            return "passed"
        return "too_few_rows" if isnan(self.value) or self.advice == "few_rows" else "failed"

    def describe(self, lang: str | None = None) -> list[str]:
        """The title with its verdict; what was measured; and any advice."""
        key = f"diagnostics.{self.name}"
        numbers = {"value": self.value, "limit": self.limit, **self.details}
        lines = [
            text(f"{key}.title", lang) + text(f"diagnostics.{self.verdict}", lang),
            text(f"{key}.measured", lang, **{name: _short(v) for name, v in numbers.items()}),
        ]
        if isnan(self.value):
            lines.append(text("diagnostics.undefined", lang))
        elif not self.ok or self.advice == "no_shape":
            lines.append(text(f"{key}.{self.advice}", lang))
        return lines

    def __repr__(self) -> str:
        title, *lines = self.describe()
        return f"{title}\n" + indent("\n".join(lines), "   ")


@dataclass(frozen=True, repr=False)
class Checklist:
    """The first question and the four points. Printing shows each, with what to do about it."""

    baseline: Point
    gap: Point
    folds: Point
    residuals: Point
    stability: Point

    @property
    def points(self) -> tuple[Point, ...]:
        """The four points that follow ``baseline``, in order."""
        return self.gap, self.folds, self.residuals, self.stability

    @property
    def ok(self) -> bool:
        """Whether the model beats the mean and passes all four points."""
        return self.verdict == "passed"

    @property
    def verdict(self) -> str:
        """``"failed"`` if any point did; else ``"too_few_rows"`` if any is; else ``"passed"``."""
        return overall_verdict([self.baseline, *self.points])

    def __repr__(self) -> str:
        closing = "no_better" if self.baseline.verdict == "failed" else self.verdict
        points = map(repr, [self.baseline, *self.points])
        return "\n".join([*points, text(f"diagnostics.closing.{closing}")])


def overall_verdict(points: list[Point]) -> str:
    """The worst of the points' verdicts."""
    return min((point.verdict for point in points), key=("failed", "too_few_rows", "passed").index)


def _short(value: float) -> str:
    if isnan(value):
        return "—"
    return f"{value:z.3f}" if abs(value) < 1000 else f"{value:.1e}"
