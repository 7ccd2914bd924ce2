"""The figures of the chapter ``other-r2``."""

import numpy as np

from r2book import plots
from r2book.fitting import Model
from r2book.inputs import Array


def draw_calibration(
    known: Array,
    signal: Array,
    line: Model,
    found: Array,
    xlabel: str,
    ylabels: list[str],
) -> None:
    _, (left, right) = plots.figure(2)
    left.plot(known, line.predict(known), color=plots.ORANGE)
    left.scatter(known, signal, zorder=3)
    left.set(xlabel=xlabel, ylabel=ylabels[0])
    right.axhline(0, color=plots.GREY, ls="--")
    right.plot(known, 100 * (found / known - 1), marker="o")
    right.set(xscale="log", xlabel=xlabel, ylabel=ylabels[1])
    right.set_xticks([1, 10, 100], ["1", "10", "100"])
    plots.show()


def draw_importance(
    names: list[str], shares: Array, falls: Array, xlabels: list[str]
) -> None:
    _, (left, right) = plots.figure(2, sharex=True, sharey=True)
    rank = np.argsort(shares)
    labels = np.array(names)[rank]
    left.barh(labels, shares[rank], color=plots.BLUE)
    right.barh(labels, falls[rank], color=plots.ORANGE)
    left.set(xlabel=xlabels[0])
    right.set(xlabel=xlabels[1])
    plots.show()
