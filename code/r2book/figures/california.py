"""The figures of the chapter ``california``."""

import numpy as np

from r2book import plots
from r2book.inputs import Array


def draw_prices(y: Array, note: str, xlabel: str, ylabel: str) -> None:
    _, ax = plots.figure()
    ax.hist(y, bins=50, color=plots.BLUE)
    arrow = {"arrowstyle": "->"}
    ax.annotate(
        note, (4.9, 950), (3.3, 950), va="center", arrowprops=arrow
    )
    ax.set(xlabel=xlabel, ylabel=ylabel)
    plots.show()


def draw_capped_residuals(
    y_true: Array, y_pred: Array, legend: str, xlabel: str, ylabel: str
) -> None:
    _, ax = plots.figure()
    errors, capped = y_true - y_pred, y_true > 5
    dots = {"color": plots.BLUE, "alpha": 0.35, "rasterized": True}
    ax.scatter(y_pred[~capped], errors[~capped], s=5, lw=0, **dots)
    crosses = {"color": plots.ORANGE, "marker": "x", "label": legend}
    ax.scatter(y_pred[capped], errors[capped], s=14, lw=0.8, **crosses)
    far = np.argmax(np.abs(errors))
    ring = {"facecolors": "none", "edgecolors": plots.RED}
    ax.scatter(y_pred[far], errors[far], s=90, **ring)
    ax.axhline(0, color=plots.GREY, linewidth=1)
    ax.set(xlabel=xlabel, ylabel=ylabel)
    ax.legend(loc="upper right")
    plots.show()


def draw_map(
    longitude: Array,
    latitude: Array,
    residuals: Array,
    san_francisco: str,
    los_angeles: str,
) -> None:
    ax = plots.residual_map(longitude, latitude, residuals)
    for name, city, label in [
        (san_francisco, (-122.5, 37.7), (-124.55, 33.9)),
        (los_angeles, (-118.5, 33.9), (-122.0, 32.6)),
    ]:
        ax.annotate(name, city, label, arrowprops={"arrowstyle": "-"})
    plots.show()


def draw_scores_by_seed(
    logged: Array, raw: Array, legend: list[str], ylabel: str
) -> None:
    _, ax = plots.figure()
    seeds, low = np.arange(len(raw)), raw < 0.5
    ax.scatter(seeds, logged, s=14, marker="s", color=plots.GREEN)
    rings = {"facecolors": "none", "edgecolors": plots.BLUE}
    ax.scatter(seeds[~low], raw[~low], s=14, **rings)
    for seed in seeds[low]:
        ax.scatter(seed, 0.507, marker="v", color=plots.RED)
        ax.text(seed, 0.517, f"{raw[seed]:.2f}", ha="center")
    ax.set(xlabel="random_state", ylabel=ylabel, ylim=(0.5, 0.73))
    ax.legend(legend, loc="upper center", ncols=2)
    plots.show()
