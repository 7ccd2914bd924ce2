"""The figures of the chapter ``uncertainty``."""

import numpy as np

from r2book import plots
from r2book.inputs import Array


def draw_bootstrap(
    scores: Array, marks: dict[str, float], xlabel: str
) -> None:
    plots.distribution(scores, marks).set_xlabel(xlabel)
    plots.show()


def draw_paired_scores(
    x: Array, y: Array, legend: str, xlabel: str, ylabel: str
) -> None:
    _, ax = plots.figure()
    dots = {"color": plots.BLUE, "alpha": 0.35, "rasterized": True}
    ax.scatter(x, y, s=6, lw=0, **dots)
    dashes = {"color": plots.INK, "ls": "--", "lw": 1.2}
    ax.axline((0, 0), slope=1, label=legend, **dashes)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.legend(loc="lower right")
    plots.show()


def draw_scores_by_size(
    sizes: list[int],
    scores: list[Array],
    true_r2: float,
    legend: str,
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    rng = np.random.default_rng(1)
    jitter = rng.uniform(-0.22, 0.22, len(scores[0]))
    dots = {"color": plots.BLUE, "alpha": 0.4, "rasterized": True}
    for place, values in enumerate(scores):
        ax.scatter(place + jitter, values, s=7, lw=0, **dots)
    ax.axhline(true_r2, color=plots.RED, ls="--", lw=1.3, label=legend)
    ax.set_xticks(range(len(sizes)), sizes)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.legend(loc="lower right")
    plots.show()


def draw_learning_curve(
    sizes: list[int],
    scores: list[Array],
    ceiling: float,
    legend: list[str],
    xlabel: str,
) -> None:
    _, ax = plots.figure()
    train, test = np.transpose(scores)
    ax.plot(sizes, train, "o-")
    ax.plot(sizes, test, "D--")
    ax.axhline(ceiling, color=plots.INK, linestyle=":")
    ax.set(xscale="log", xlabel=xlabel, ylabel="R²")
    ax.set_xticks(sizes, sizes)
    ax.minorticks_off()
    ax.legend(legend, loc="lower right")
    plots.show()
