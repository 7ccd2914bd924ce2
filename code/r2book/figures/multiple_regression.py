"""The figures of the chapter ``multiple-regression``."""

import numpy as np

import r2book
from r2book import plots
from r2book.fitting import Model
from r2book.inputs import Array


def draw_flats(
    area: Array,
    rooms: Array,
    price: Array,
    model: Model,
    label: str,
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    ends = np.array([36, 84])
    for count, marker in zip([1, 2, 3], "os^"):
        fitted = model.predict(np.column_stack([ends, [count] * 2]))
        (line,) = ax.plot(ends, fitted, linewidth=1.3)
        style = {"marker": marker, "color": line.get_color()}
        flats = rooms == count
        ax.scatter(area[flats], price[flats], 50, zorder=3, **style)
        ax.text(85, fitted[1], label.format(count), va="center")
    for letter, x, y in zip("ABCDE", area, price):
        ax.text(x - 1, y + 0.6, letter, ha="right")
    ax.set(xlabel=xlabel, ylabel=ylabel, xlim=(34, 94))
    plots.show()


def draw_estimates(clouds: dict[str, Array]) -> None:
    _, axes = plots.figure(2, sharex=True, sharey=True)
    for ax, (title, cloud) in zip(axes, clouds.items()):
        ax.scatter(*cloud.T, s=10, alpha=0.5, color=plots.BLUE)
        ax.scatter(1, 1, s=160, marker="+", color=plots.RED)
        ax.set(title=title, xlabel="$w_1$")
    axes[0].set_ylabel("$w_2$")
    plots.show()


def draw_added_variable(
    kept: Array,
    added: Array,
    residuals: Array,
    legend: str,
    xlabel: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    own = added - r2book.fit_ols(kept, added).predict(kept)
    line = r2book.fit_ols(own, residuals)
    r2 = line.score(own, residuals)
    label = legend.format(slope=line.coef_[0], r2=r2)
    ends = np.array([-0.5, 0.5])
    ax.plot(ends, line.predict(ends), color=plots.ORANGE, label=label)
    ax.scatter(own, residuals, color=plots.BLUE, zorder=3)
    for letter, x, y in zip("ABCDE", own, residuals):
        ax.text(x + 0.015, y + 0.08, letter)
    ax.set(xlabel=xlabel, ylabel=ylabel, ylim=(-2.2, 2))
    ax.legend(loc="lower left")
    plots.show()


# Each of ``fits`` is a coefficient and an R².
def draw_effects(
    fits: list[tuple[float, float]],
    effect: float,
    names: list[str],
    legend: str,
    ylabel: str,
) -> None:
    _, ax = plots.figure()
    coefficients, scores = zip(*fits)
    ticks = [f"{n}\nR² = {r2:.2f}" for n, r2 in zip(names, scores)]
    ax.bar(ticks, coefficients, 0.5, color=plots.BLUE)
    ax.axhline(0, color=plots.GREY, linewidth=1)
    ax.axhline(effect, color=plots.RED, linestyle="--", label=legend)
    ax.set_ylabel(ylabel)
    ax.legend(loc="lower right")
    plots.show()
