"""The figures of the chapter ``scikit-learn``."""

import numpy as np

import r2book
from r2book import plots
from r2book.inputs import Array


def draw_spreads(
    series: dict[str, Array], title: str, xlabel: str
) -> None:
    _, axes = plots.figure(ncols=2, sharey=True)
    colours = plots.BLUE, plots.ORANGE
    for ax, (name, values), colour in zip(
        axes, series.items(), colours
    ):
        order = np.arange(len(values)) + 1
        ax.axhline(values.mean(), color=plots.GREY, ls="--")
        ax.vlines(order, values.mean(), values, color=colour)
        ax.scatter(order, values, color=colour, zorder=3)
        total = f"$SS_\\mathrm{{tot}}$ = {len(values) * values.var():g}"
        ax.set_title(title.format(name=name, total=total))
        ax.set(xlabel=xlabel, xticks=order, yticks=order)
    plots.show()


def draw_predictions(
    sets: dict[str, tuple[Array, Array]],
    title: str,
    xlabel: str,
    ylabel: str,
) -> None:
    _, axes = plots.figure(ncols=2, sharex=True, sharey=True)
    colours = plots.BLUE, plots.ORANGE
    for ax, name, colour, marker in zip(axes, sets, colours, "oD"):
        y_true, y_pred = sets[name]
        ax.plot([20, 350], [20, 350], color=plots.GREY, ls="--")
        ax.scatter(
            y_pred, y_true, s=9, color=colour, marker=marker, alpha=0.7
        )
        r2 = r2book.r2_score(y_true, y_pred)
        ax.set(title=title.format(name=name, r2=r2), xlabel=xlabel)
    axes[0].set_ylabel(ylabel)
    plots.show()


def draw_split_scores(
    train: Array, test: Array, legend: list[str], note: str, ylabel: str
) -> None:
    _, ax = plots.figure()
    bins = np.arange(0.2, 0.7, 0.0125)
    ax.hist(train, bins, alpha=0.6, label=legend[0])
    ax.hist(test, bins, histtype="step", lw=1.8, label=legend[1])
    arrow = {"arrowstyle": "->", "color": plots.GREY}
    ax.annotate(
        note,
        (test[0], 22),
        (test[0], 90),
        ha="center",
        arrowprops=arrow,
    )
    ax.set(xlabel="R²", ylabel=ylabel)
    ax.legend(loc="upper left")
    plots.show()
