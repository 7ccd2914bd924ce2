"""The figures of the chapter ``overfitting``."""

import numpy as np

import r2book
from r2book import plots
from r2book.fitting import Model
from r2book.inputs import Array


def draw_five_points(
    train: tuple[list[int], list[int]],
    test: tuple[list[int], list[int]],
    legend: list[str],
) -> None:
    fig, ax = plots.figure()
    grid = np.linspace(-0.2, 4.2, 100)
    line = r2book.fit_polynomial(*train, 1).predict(grid)
    parabola = r2book.fit_polynomial(*train, 2).predict(grid)
    ax.plot(grid, line, "-", color=plots.GREEN)
    ax.plot(grid, parabola, "--", color=plots.RED)
    ax.scatter(*train, color=plots.BLUE, zorder=3)
    ax.scatter(*test, color=plots.ORANGE, marker="D", zorder=3)
    ax.set(xlabel="$x$", ylabel="$y$")
    fig.legend(
        legend, loc="outside upper center", ncols=4, columnspacing=1
    )
    plots.show()


def draw_fits(
    train: tuple[Array, Array],
    test: tuple[Array, Array],
    models: dict[str, Model],
    true_title: str,
) -> None:
    _, axes = plots.figure(2, 2, sharex=True, sharey=True)
    grid = np.linspace(0, 1, 400)
    curves = {true_title: np.sin(2 * np.pi * grid)}
    for title, model in models.items():
        curves[title] = model.predict(grid)
    for ax, (title, curve) in zip(axes.flat, curves.items()):
        ax.plot(grid, curve, color=plots.GREEN)
        ax.scatter(*train, s=14, color=plots.BLUE)
        ax.scatter(*test, s=14, marker="D", color=plots.ORANGE)
        ax.set(title=title, xlabel="$x$", ylabel="$y$", ylim=(-2.6, 2))
        ax.label_outer()
    plots.show()


def draw_scores_by_degree(
    train: dict[int, float], test: dict[int, float], xlabel: str
) -> None:
    ax = plots.train_test_curve(
        list(train), list(train.values()), list(test.values())
    )
    ax.set(xlabel=xlabel, xticks=range(1, 16, 2))
    plots.show()


def draw_ridge_fits(
    train: tuple[Array, Array],
    test: tuple[Array, Array],
    grid: Array,
    curves: dict[float, Array],
) -> None:
    _, ax = plots.figure()
    styles = [(":", plots.RED), ("-", plots.GREEN), ("--", plots.GREY)]
    for alpha, (dashes, colour) in zip(curves, styles):
        label = rf"$\alpha = {alpha}$"
        ax.plot(grid, curves[alpha], dashes, color=colour, label=label)
    ax.scatter(*train, color=plots.BLUE)
    ax.scatter(*test, marker="D", color=plots.ORANGE)
    ax.set(xlabel="$x$", ylabel="$y$", ylim=(-2.6, 2))
    ax.legend(loc="lower left")
    plots.show()
