"""The figures of the chapter ``adjusted-r2``."""

import numpy as np

from r2book import plots
from r2book.inputs import Array


def draw_error_by_coefficient(
    residuals: Array, z: Array, legend: list[str], xlabel: str
) -> None:
    def ss_res(w: float) -> float:
        return np.sum((residuals - w * z) ** 2)

    _, ax = plots.figure()
    grid = np.linspace(-0.75, 0.3, 100)
    ax.plot(grid, [ss_res(w) for w in grid])
    best = (residuals @ z) / (z @ z)
    old = {"color": plots.GREY, "marker": "s", "label": legend[0]}
    new = {"color": plots.ORANGE, "label": legend[1]}
    ax.scatter(0, ss_res(0), s=60, zorder=3, **old)
    ax.scatter(best, ss_res(best), s=60, zorder=3, **new)
    ax.set(xlabel=xlabel, ylabel=r"$SS_\mathrm{res}$")
    ax.legend(loc="upper center")
    plots.show()


def draw_changes(
    changes: list[float], legend: list[str], xlabel: str, ylabel: str
) -> None:
    _, ax = plots.figure()
    millionths = 1e6 * np.array(changes)
    edges = np.arange(-125, millionths.max() + 25, 25)
    down = {"color": plots.BLUE, "label": legend[0]}
    up = {"color": plots.ORANGE, "hatch": "//", "label": legend[1]}
    ax.hist(millionths[millionths < 0], edges, ec="white", **down)
    ax.hist(millionths[millionths >= 0], edges, ec="white", **up)
    ax.axvline(0, color=plots.GREY)
    ax.set(xlabel=xlabel, ylabel=ylabel, yticks=range(0, 21, 5))
    ax.legend()
    plots.show()


def draw_three_scores(
    scores: list[tuple[float, float, float]],
    legend: list[str],
    xlabel: str,
) -> None:
    _, ax = plots.figure()
    train, adjusted, test = np.transpose(scores)
    ax.plot(train, "o-", color=plots.BLUE)
    ax.plot(adjusted, "s:", color=plots.GREEN)
    ax.plot(test, "D--", color=plots.ORANGE)
    ax.set(xlabel=xlabel, ylabel="R²", xticks=range(0, 21, 5))
    ax.legend(legend, loc="center right")
    plots.show()
