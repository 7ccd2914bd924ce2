"""The figures of the chapter ``cross-validation``."""

import numpy as np

import r2book
from r2book import plots
from r2book.inputs import Array


def draw_folds(
    splits: list[tuple[Array, Array]],
    legend: list[str],
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure(figsize=(5.2, 2.6))
    diamonds = {"color": plots.ORANGE, "marker": "D"}
    for turn, (train, test) in enumerate(splits, start=1):
        ax.scatter(train + 1, [turn] * len(train), 25, plots.BLUE)
        ax.scatter(test + 1, [turn] * len(test), 60, **diamonds)
    ax.set(xlabel=xlabel, xticks=[1, 5, 10, 15, 20])
    ax.set(ylabel=ylabel, yticks=range(1, 6), ylim=(5.6, -0.6))
    ax.grid(False)
    ax.legend(legend, loc="upper center", ncols=2)
    plots.show()


def draw_schemes(
    schemes: dict[str, list[tuple[Array, Array]]],
    xlabel: str,
    ylabel: str,
) -> None:
    _, axes = plots.figure(1, 3, figsize=(5.2, 4.4), sharex=True)
    diamonds = {"color": plots.ORANGE, "marker": "D"}
    for ax, (title, splits) in zip(axes, schemes.items()):
        for turn, (train, test) in enumerate(splits, start=1):
            ax.scatter(train + 1, [turn] * len(train), 18, plots.BLUE)
            ax.scatter(test + 1, [turn] * len(test), 40, **diamonds)
        ax.set(title=title, yticks=[1, 2, 3], ylim=(3.6, 0.4))
        ax.set_ylabel(ylabel)
        ax.grid(False)
    for edge in np.arange(4.5, 24, 4):
        axes[1].axvline(edge, color=plots.GREY, linewidth=0.8)
    axes[2].set_xlabel(xlabel)
    plots.show()


def draw_forecasts(
    year: Array,
    y: Array,
    forecast: Array,
    splits: list[tuple[Array, Array]],
    legend: list[str],
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    ax.scatter(year, y, s=12, color=plots.GREY)
    trend = r2book.fit_ols(year, y).predict(year)
    ax.plot(year, trend, "--", color=plots.BLUE)
    for _, test in splits:
        ax.plot(year[test], forecast[test], "-", color=plots.ORANGE)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.legend(ax.lines[:2], legend, loc="upper left")
    plots.show()


def draw_winner(
    test: list[float],
    fresh: list[float],
    winner: int,
    legend: str,
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    ax.scatter(test, fresh, s=12, alpha=0.5, color=plots.BLUE)
    star = {"marker": "*", "color": plots.RED, "label": legend}
    ax.scatter(test[winner], fresh[winner], s=140, **star)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.legend(loc="lower right")
    plots.show()
