"""The figures of the chapter ``negative-r2``."""

import numpy as np

from r2book import plots
from r2book.fitting import Model
from r2book.inputs import Array


def draw_shift(
    x: Array,
    y_pred: Array,
    days: dict[str, Array],
    xlabel: str,
    ylabel: str,
) -> None:
    _, axes = plots.figure(ncols=2, sharey=True)
    colours = plots.BLUE, plots.ORANGE
    for ax, title, colour, marker in zip(axes, days, colours, "oD"):
        y = days[title]
        ax.axhline(y.mean(), color=plots.GREY, ls="--")
        ax.plot(x, y_pred, color=plots.GREEN)
        ax.vlines(x, y_pred, y, color=colour, lw=1)
        ax.scatter(x, y, color=colour, marker=marker, zorder=3)
        ax.set(title=title, xlabel=xlabel, xticks=x)
    axes[0].set_ylabel(ylabel)
    plots.show()


def draw_overfit(
    train: tuple[Array, Array],
    test: tuple[Array, Array],
    line: Model,
    curve: Model,
    legend: list[str],
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    grid = np.linspace(0.5, 5.5, 101)
    ax.scatter(*train, zorder=3)
    ax.scatter(*test, marker="D", zorder=3)
    ax.plot(grid, line.predict(grid), "-", color=plots.GREEN)
    ax.plot(grid, curve.predict(grid), "--", color=plots.RED)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.legend(legend, loc="upper center", ncols=2)
    plots.show()


def draw_means(
    y_true: Array,
    y_pred: Array,
    means: dict[str, float],
    legend: list[str],
    xlabel: str,
) -> None:
    _, ax = plots.figure()
    order = np.arange(len(y_true)) + 1
    ax.scatter(order, y_true, color="C1", marker="D", label=legend[0])
    ax.plot(order, y_pred, "s-", color=plots.GREEN, label=legend[1])
    for (label, level), style in zip(means.items(), ["--", ":"]):
        ax.axhline(level, color=plots.GREY, ls=style)
        ax.text(0.85, level + 0.12, label)
    ax.set(xlabel=xlabel, ylabel="$y$", xticks=order)
    ax.set(xlim=(0.8, 3.2), ylim=(1.5, 6.5))
    ax.legend(loc="lower right", bbox_to_anchor=(1, 0.13))
    plots.show()
