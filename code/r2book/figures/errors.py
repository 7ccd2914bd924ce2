"""The figures of the chapter ``errors``."""

import numpy as np

from r2book import plots
from r2book.inputs import Array


def draw_residuals(
    x: Array, y: Array, y_pred: Array, xlabel: str, ylabel: str
) -> None:
    _, ax = plots.figure()
    plots.residual_segments(x, y, y_pred, ax=ax)
    for km, minutes, gap in zip(x, y, y - y_pred):
        below = minutes - 0.5 - 0.5 * (gap == 0)
        ax.text(km + 0.08, below, f"${gap}$")
    ax.set(xlabel=xlabel, xticks=x, xlim=(0.7, 5.4))
    ax.set(ylabel=ylabel, ylim=(10, 31))
    plots.show()


def draw_penalties(legend: list[str], xlabel: str, ylabel: str) -> None:
    _, ax = plots.figure()
    grid = np.linspace(-4.2, 4.2, 169)
    ax.plot(grid, np.abs(grid), label=legend[0])
    ax.plot(grid, grid**2, label=legend[1])
    ax.scatter([2, 4], [2, 4], color=plots.BLUE)
    ax.scatter([2, 4], [4, 16], color=plots.ORANGE, marker="D")
    ax.set(xlabel=xlabel, ylabel=ylabel, yticks=range(0, 17, 4))
    ax.legend(loc="upper center")
    plots.show()


def draw_losses(
    y: Array, mean_label: str, median_label: str, xlabel: str
) -> None:
    _, axes = plots.figure(ncols=2)
    grid = np.linspace(13, 27, 141)
    gaps = y - grid[:, None]
    for ax, loss, title, best in [
        (axes[0], np.mean(gaps**2, axis=1), "MSE", mean_label),
        (axes[1], np.mean(np.abs(gaps), axis=1), "MAE", median_label),
    ]:
        ax.plot(grid, loss)
        bottom = grid[loss.argmin()]
        label = f"{best} = {bottom:g}"
        ax.axvline(bottom, color=plots.GREY, ls=":", ymax=0.8)
        ax.text(bottom, loss.max(), label, ha="center", va="top")
        ax.set(title=title, xlabel=xlabel)
    plots.show()


def draw_markets(
    prices: dict[str, Array], rmse: float, legend: str, ylabel: str
) -> None:
    _, ax = plots.figure()
    spreads = [each.std() for each in prices.values()]
    ax.bar_label(ax.bar([-0.2, 0.8], rmse, 0.38, label="RMSE"))
    bars = ax.bar([0.2, 1.2], spreads, 0.38, hatch="//", label=legend)
    ax.bar_label(bars)
    ax.set_xticks([0, 1], list(prices))
    ax.set(ylabel=ylabel, ylim=(0, 560_000))
    ax.legend(loc="upper left")
    plots.show()
