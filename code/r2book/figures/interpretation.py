"""The figures of the chapter ``interpretation``."""

import numpy as np

import r2book
from r2book import plots
from r2book.inputs import Array


def draw_gold_price(
    price: Array,
    forecast: Array,
    legend: list[str],
    xlabels: list[str],
    ylabel: str,
) -> None:
    _, (left, right) = plots.figure(2)
    years = np.linspace(1978, 2013, len(price))
    for series, label in zip([price, forecast], legend):
        left.plot(years[::10], series[::10], lw=1.4, label=label)
        right.plot(series[-40:], lw=1.4)
    left.set(xlabel=xlabels[0], ylabel=ylabel)
    right.set(xlabel=xlabels[1])
    left.legend()
    plots.show()


# An arrow is two letters: its cause, then its effect.
def draw_causal_diagrams(diagrams: dict[str, list[str]]) -> None:
    _, ax = plots.figure(figsize=(5.2, 1.9))
    arrow = {"arrowstyle": "-|>", "shrinkA": 14, "shrinkB": 14}
    arrow |= {"color": plots.BLUE, "lw": 1.8}
    centred = {"ha": "center", "va": "center"}
    for i, (title, arrows) in enumerate(diagrams.items()):
        at = {"x": (3 * i - 0.8, 0), "y": (3 * i + 0.8, 0)}
        at |= {"z": (3 * i, 1), "s": (3 * i, 1)}
        for node in sorted(set("".join(arrows))):
            shape = "square" if node == "s" else "circle"
            box = {"boxstyle": shape, "fill": False}
            ax.text(
                *at[node], f"${node}$", size=14, bbox=box, **centred
            )
        for cause, effect in map(tuple, arrows):
            ax.annotate("", at[effect], at[cause], arrowprops=arrow)
        ax.text(3 * i, -0.7, title, ha="center")
    ax.set(xlim=(-1.5, 7.3), ylim=(-0.8, 1.35))
    ax.axis("off")
    plots.show()


def draw_selection(
    x: Array,
    y: Array,
    chosen: Array,
    legend: list[str],
    xlabel: str,
    ylabel: str,
) -> None:
    fig, ax = plots.figure()
    faint = {"color": plots.GREY, "alpha": 0.35, "rasterized": True}
    ax.scatter(x[~chosen], y[~chosen], s=6, lw=0, **faint)
    ax.scatter(x[chosen], y[chosen], s=12, lw=0, color=plots.BLUE)
    trend = r2book.fit_ols(x[chosen], y[chosen])
    ax.plot([58, 98], trend.predict([58, 98]), color=plots.ORANGE)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    fig.legend(
        legend, loc="outside upper center", ncols=2, markerscale=2
    )
    plots.show()
