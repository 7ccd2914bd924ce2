"""The figures of the chapter ``diagnostics``."""

import numpy as np

import r2book
from r2book import plots
from r2book.fitting import Model
from r2book.inputs import Array


def draw_fit_and_residuals(x: Array, y: Array, model: Model) -> None:
    _, (left, right) = plots.figure(2)
    plots.fit_plot(x, y, model, ax=left)
    plots.residual_plot(y, model.predict(x), ax=right)
    plots.show()


def draw_funnel(
    original: tuple[Array, Array],
    logged: tuple[Array, Array],
    titles: list[str],
) -> None:
    _, (left, right) = plots.figure(2)
    plots.residual_plot(*original, ax=left)
    plots.residual_plot(*logged, ax=right)
    left.set(title=titles[0], xlim=(0, 25), ylim=(-15, 15))
    right.set(title=titles[1], ylabel="")
    plots.show()


# ``cases`` has the data and its fit, under the index of the point that was moved.
def draw_leverage(
    x: Array, cases: dict[int, tuple[Array, Model]], titles: list[str]
) -> None:
    _, axes = plots.figure(2, sharey=True)
    for ax, title, moved in zip(axes, titles, cases):
        y, model = cases[moved]
        ax.plot(x, x, "--", color=plots.GREY)
        ax.plot(x, model.predict(x), "-", color=plots.ORANGE)
        ax.scatter(x, y, color=plots.BLUE, zorder=3)
        ring = {"facecolor": "none", "edgecolor": plots.RED}
        ax.scatter(x[moved], y[moved], s=220, **ring)
        ax.set(title=title, xlabel="$x$", ylabel="$y$")
        ax.set(ylim=(-6.5, 11), yticks=range(-5, 11, 5))
        ax.label_outer()
    plots.show()


def draw_anscombe(quartet: list[tuple[Array, Array]]) -> None:
    _, axes = plots.figure(2, 2, sharex=True, sharey=True)
    ends, titles = np.array([3, 20]), ["I", "II", "III", "IV"]
    for ax, title, (x, y) in zip(axes.flat, titles, quartet):
        line = r2book.fit_ols(x, y).predict(ends)
        ax.plot(ends, line, color=plots.ORANGE)
        ax.scatter(x, y, color=plots.BLUE, zorder=3)
        ax.set(title=title, xlabel="$x$", ylabel="$y$")
        ax.set_xticks(range(5, 21, 5))
        ax.label_outer()
    plots.show()
