"""The figures of the chapter ``least-squares``."""

import numpy as np

from r2book import plots
from r2book.fitting import Model
from r2book.inputs import Array


def draw_quadrants(
    x: Array, y: Array, products: Array, xlabel: str, ylabel: str
) -> None:
    _, ax = plots.figure()
    shade = {"color": plots.BLUE, "alpha": 0.1, "lw": 0}
    ax.fill_between([0.5, x.mean()], 9, y.mean(), **shade)
    ax.fill_between([x.mean(), 5.5], y.mean(), 31, **shade)
    ax.axvline(x.mean(), color=plots.GREY, ls="--")
    ax.axhline(y.mean(), color=plots.GREY, ls="--")
    ax.scatter(x, y, color=plots.BLUE, zorder=3)
    for km, minutes, product in zip(x, y, products):
        ax.text(km + 0.08, minutes + 0.3, f"{product:g}")
    ax.set(xlabel=xlabel, xlim=(0.5, 5.5))
    ax.set(ylabel=ylabel, ylim=(9, 31))
    plots.show()


def draw_heights(
    parent: Array,
    child: Array,
    model: Model,
    legend: list[str],
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    pairs = [parent, child]
    spots, counts = np.unique(pairs, axis=1, return_counts=True)
    ax.scatter(*spots, s=3 * counts, alpha=0.5, lw=0)
    ends = np.array([63.5, 73.5])
    ax.plot(ends, ends, "--", color=plots.GREY, label=legend[0])
    line = model.predict(ends)
    ax.plot(ends, line, "-", color=plots.ORANGE, label=legend[1])
    ax.set(xlabel=xlabel, ylabel=ylabel, ylim=(60.5, 77))
    ax.legend(loc="upper left", ncols=2)
    plots.show()
