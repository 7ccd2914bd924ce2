"""A problem's plot: points and lines on one pair of axes, as an SVG that stands alone."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from pydantic import Field

from r2book.evaluation.pictures import HEIGHT, LEFT, WIDTH, Axes, label, limits
from r2book.fields import value_of
from r2book.inputs import Array
from r2book.questions.bank.printing import filled
from r2book.questions.schema import NO_TEXT, Model, Text, Word

#: Lines differ in their dashes too, so that a photocopy still tells them apart.
_LINES = {
    "first": 'stroke="#D55E00"',
    "second": 'stroke="#0072B2" stroke-dasharray="7 4"',
    "third": 'stroke="#009E73" stroke-dasharray="2 3"',
}
#: Attributes rather than a style sheet, which a platform's editor would strip.
_STYLES = {
    "grid": 'stroke="#D1D5DB" stroke-width="0.7"',
    "dot": 'fill="#0072B2" fill-opacity="0.8"',
    "dot many": 'fill="#0072B2" fill-opacity="0.45"',
    **{kind: f'fill="none" stroke-width="1.8" {style}' for kind, style in _LINES.items()},
}
_LEGEND_ROW = 16


@dataclass(frozen=True)
class Picture:
    svg: str
    alt: str


class Series(Model):
    x: Word = Field(description="An expression: a list of numbers")
    y: Word = Field(description="An expression: as many numbers")

    def values(self, names: dict[str, Any]) -> tuple[Array, Array]:
        x, y = (np.atleast_1d(value_of(each, names)).astype(float) for each in (self.x, self.y))
        if x.shape != y.shape or x.ndim != 1:
            raise ValueError(f"the plot's {self.x} and {self.y} must be lists of the same length")
        if not np.isfinite([x, y]).all():
            raise ArithmeticError("a plotted value is not finite")
        return x, y


class Line(Series):
    label: Text = Field(NO_TEXT, description="Its entry in the legend")


class Letter(Series):
    """A point that the question names."""

    text: Word = Field(description="Written beside the point, such as A")


class Plot(Model):
    points: Series | None = None
    lines: list[Line] = Field([], max_length=len(_LINES))
    letters: tuple[Letter, ...] = ()
    x_label: Text
    y_label: Text
    alt: Text = Field(description="What a reader who cannot see it needs in order to answer")

    def show(self, lang: str, names: dict[str, Any]) -> Picture:
        points = [self.points.values(names)] if self.points else []
        lines = [line.values(names) for line in self.lines]
        letters = [letter.values(names) for letter in self.letters]
        if not points and not lines:
            raise ValueError("a plot needs points or lines")
        across, up = (np.concatenate(each) for each in zip(*points, *lines, *letters, strict=True))
        axes = Axes(limits(across), limits(up))
        marks = axes.frame((filled(self.x_label[lang], names), filled(self.y_label[lang], names)))
        marks += "".join(axes.dots(*each) for each in points)
        height = HEIGHT
        for kind, line, values in zip(_LINES, self.lines, lines, strict=False):
            marks += axes.line(*values, kind)
            if name := filled(line.label[lang], names):
                marks += f'<path class="{kind}" d="M{LEFT} {height + 5}h26"/>'
                marks += label(LEFT + 32, height + 9, "start", name)
                height += _LEGEND_ROW
        for letter, (x, y) in zip(self.letters, letters, strict=True):
            right, down = axes.right(x)[0], axes.down(y)[0]
            marks += f'<g font-weight="bold">{label(right + 5, down - 4, "start", letter.text)}</g>'
        for kind, style in _STYLES.items():
            marks = marks.replace(f'<path class="{kind}"', f"<path {style}")
            marks = marks.replace(f'<g class="{kind}"', f"<g {style}")
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
            f'viewBox="0 0 {WIDTH} {height}" font-size="12" font-family="sans-serif" '
            f'fill="#1F2937"><rect width="{WIDTH}" height="{height}" fill="#fff"/>{marks}</svg>'
        )
        return Picture(svg, filled(self.alt[lang], names))
