"""Scatter plots as inline SVG. The page's style sheet gives them their colours."""

from html import escape
from math import ceil, floor, log10

import numpy as np

from r2book.inputs import Array

WIDTH, HEIGHT = 330, 250
LEFT, RIGHT, TOP, BOTTOM = 52, 314, 24, 206
#: The most points drawn at random. The most extreme ones are drawn as well.
POINTS = 1500
EXTREMES = 5


class Axes:
    """Where values fall in a picture, and the marks that show them there."""

    def __init__(self, across: list[float], up: list[float]) -> None:
        self.across, self.up = across, up

    def right(self, values: Array | list[float]) -> Array:
        return np.interp(values, self.across, [LEFT, RIGHT])

    def down(self, values: Array | list[float]) -> Array:
        return np.interp(values, self.up, [BOTTOM, TOP])

    def frame(self, labels: tuple[str, str]) -> str:
        """The grid, its numbers and the names of both axes."""
        (x_ticks, x_power), (y_ticks, y_power) = _ticks(*self.across), _ticks(*self.up)
        parts = []
        for at, number in zip(self.right(list(x_ticks)), x_ticks.values(), strict=True):
            parts.append(f'<path class="grid" d="M{at:.1f} {TOP}V{BOTTOM}"/>')
            parts.append(label(at, BOTTOM + 16, "middle", number))
        for at, number in zip(self.down(list(y_ticks)), y_ticks.values(), strict=True):
            parts.append(f'<path class="grid" d="M{LEFT} {at:.1f}H{RIGHT}"/>')
            parts.append(label(LEFT - 6, at + 4, "end", number))
        parts.append(label((LEFT + RIGHT) / 2, HEIGHT - 8, "middle", labels[0] + x_power))
        return "".join(parts) + label(4, 13, "start", labels[1] + y_power)

    def dots(self, x: Array, y: Array) -> str:
        kind, radius = ("dot", 3) if len(x) < 300 else ("dot many", 1.8)
        places = zip(self.right(x).tolist(), self.down(y).tolist(), strict=True)
        circles = (f'<circle cx="{a:.1f}" cy="{b:.1f}" r="{radius}"/>' for a, b in places)
        return f'<g class="{kind}">{"".join(circles)}</g>'

    def line(self, x: Array | list[float], y: Array | list[float], kind: str) -> str:
        places = zip(self.right(x).tolist(), self.down(y).tolist(), strict=True)
        return f'<path class="{kind}" d="M{"L".join(f"{a:.1f} {b:.1f}" for a, b in places)}"/>'


def scatter(x: Array, y: Array, labels: tuple[str, str], title: str, slope: int | None) -> str:
    """Points, with a dashed line of this slope through the origin."""
    known = np.isfinite(x) & np.isfinite(y)
    x, y = x[known], y[known]
    if len(x) > POINTS:
        rows = [np.random.default_rng(0).choice(len(x), POINTS, replace=False)]
        for order in (np.argsort(values, kind="stable") for values in (x, y)):
            rows += [order[:EXTREMES], order[-EXTREMES:]]
        drawn = np.unique(np.concatenate(rows))
        x, y = x[drawn], y[drawn]
    across = limits(np.append(x, y) if slope == 1 else x)
    axes = Axes(across, across if slope == 1 else limits(np.append(y, 0)))
    marks = axes.frame(labels) + axes.dots(x, y)
    if slope is not None:
        marks += axes.line(across, [slope * limit for limit in across], "guide")
    opening = f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{escape(title)}">'
    return f"{opening}{marks}</svg>"


def label(x: float, y: float, anchor: str, content: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(content)}</text>'


def limits(values: Array) -> list[float]:
    """The two ends of an axis that shows these values, with a margin."""
    low, high = float(values.min()), float(values.max())
    margin = max(0.05 * (high - low), 1e-9 * abs(high)) or 1
    return [low - margin, high + margin]


def _ticks(low: float, high: float) -> tuple[dict[float, str], str]:
    """Round values with short labels, and the power of ten that the labels leave out."""
    rough = (high - low) / 5
    step = next(s for m in (1, 2, 5, 10) if (s := m * 10.0 ** floor(log10(rough))) >= rough)
    size = floor(log10(max(-low, high)))
    power = 0 if -3 < size < 5 else size // 3 * 3
    decimals = max(0, power - floor(log10(step) + 1e-9))
    values = (i * step for i in range(ceil(low / step), floor(high / step) + 1))
    labels = {v: f"{v / 10.0**power:z.{decimals}f}".replace("-", "−") for v in values}
    raised = str(power).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return labels, f" (×10{raised})" if power else ""
