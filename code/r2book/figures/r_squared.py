"""The figures of the chapter ``r-squared``."""

import numpy as np

import r2book
from r2book import plots
from r2book.inputs import Array


def draw_baseline(
    x: Array, y: Array, legend: str, xlabel: str, ylabel: str
) -> None:
    _, ax = plots.figure()
    ax.axhline(y.mean(), color=plots.GREY, ls="--", label=legend)
    ax.vlines(x, y.mean(), y, color=plots.BLUE)
    ax.scatter(x, y, zorder=3)
    for km, minutes in zip(x, y):
        gap = minutes - y.mean()
        ax.text(km + 0.08, minutes, f"${gap:g}$", va="center")
    ax.set(xlabel=xlabel, xticks=x, xlim=(0.7, 5.4))
    ax.set(ylabel=ylabel, ylim=(10, 31))
    ax.legend(loc="upper left")
    plots.show()


def draw_squares(
    x: Array, y: Array, y_pred: Array, xlabel: str, ylabel: str
) -> None:
    _, axes = plots.figure(ncols=2, sharex=True, sharey=True)
    for ax, line, colour, name in [
        (axes[0], np.full(len(y), y.mean()), plots.BLUE, "tot"),
        (axes[1], y_pred, plots.ORANGE, "res"),
    ]:
        side = np.abs(y - line)
        style = {"color": colour, "edgecolor": colour, "alpha": 0.35}
        ax.bar(x, y - line, side / 4, line, align="edge", **style)
        ax.plot(x, line, color=plots.GREY, ls="-")
        ax.scatter(x, y, color=colour, zorder=3)
        ax.set_title(f"$SS_\\mathrm{{{name}}}$ = {np.sum(side**2):g}")
        ax.set(aspect=1 / 4, xlim=(0.5, 7.5), ylim=(10, 31), xticks=x)
        ax.set_xlabel(xlabel)
    axes[0].set_ylabel(ylabel)
    plots.show()


def draw_landmarks(
    x: Array,
    y: Array,
    predictions: dict[str, Array],
    title: str,
    xlabel: str,
    ylabel: str,
) -> None:
    _, axes = plots.figure(2, 2, sharex=True, sharey=True)
    for ax, (name, pred) in zip(axes.flat, predictions.items()):
        ax.vlines(x, pred, y, color=plots.GREY)
        ax.plot(x, pred, color=plots.ORANGE)
        ax.scatter(x, y, zorder=3)
        r2 = r2book.r2_score(y, pred)
        ax.set(title=title.format(name=name, r2=r2), xticks=x)
    for ax in axes[1]:
        ax.set_xlabel(xlabel)
    for ax in axes[:, 0]:
        ax.set_ylabel(ylabel)
    plots.show()


def draw_parabola(x: Array, y: Array, legend: str) -> None:
    _, ax = plots.figure()
    ax.scatter(x, y, label="$y = x^2$")
    line = r2book.fit_ols(x, y).predict(x)
    ax.plot(x, line, color=plots.ORANGE, label=legend)
    ax.set(xlabel="$x$", ylabel="$y$")
    ax.legend(loc="upper center")
    plots.show()
