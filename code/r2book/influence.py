"""What each feature and each row contributes to a least-squares fit with an intercept."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from r2book import display, inputs
from r2book.arithmetic import centred, root_mean_square
from r2book.columns import listed, names_of
from r2book.design import LARGE, factorise, mild_inflation, row_squares
from r2book.distributions import normal_quantiles
from r2book.fitting import PERFECT
from r2book.inputs import Array, Data, refusal, undefined


def vif(X: Data) -> Array:
    """Each feature's variance inflation factor 1 / (1 − R²), with R² from the other features.

    Infinite for a feature that the others determine; NaN, with a warning, for a constant one.
    """
    names, X = names_of(X), inputs.matrix(X)
    _check_rows(X)
    if X.size >= LARGE or (factors := mild_inflation(X)) is None:
        design = factorise(X, tolerated=1e8)  # a factor keeps seven digits or more
        factors = design.inflation()
        for j in np.flatnonzero(design.squares == 0):
            factors[j] = undefined("constant_feature", column=names[j] if names else j)
    factors = np.maximum(factors, 1.0)
    return display.named(factors, names) if names else factors


def partial_r2(X: Data, y: Data, columns: int | str | Sequence[int | str]) -> float:
    """The share of the SS_res left by the other features that adding ``columns`` removes.

    ``columns`` holds names or positions. In a table labelled with numbers, a number is a label.
    """
    X, y, names = inputs.features_and_target(X, y)
    _check_rows(X)
    chosen, k = np.ravel(columns), X.shape[1]
    wanted = [str(column) for column in chosen]
    if names and wanted and (chosen.dtype.kind in "UO" or set(wanted) & set(names)):
        if missing := [column for column in wanted if column not in names]:
            raise refusal("missing_columns", name="X", missing=listed(missing), given=listed(names))
        chosen = np.array([names.index(column) for column in wanted])
    if chosen.dtype.kind not in "iu" or not chosen.size or chosen.min() < -k or chosen.max() >= k:
        raise refusal("columns", last=k - 1, given=columns)
    if y.min() == y.max():
        return undefined("constant")
    without = _unexplained(np.delete(X, chosen, axis=1), y)
    if without == 0:
        return undefined("nothing_left")
    return max(0.0, 1 - _unexplained(X, y) / without)


def leverage(X: Data) -> Array:
    """How far each row's features are from the rest, from 1/n to 1: the pull it has on the fit."""
    design = factorise(inputs.matrix(X))
    return np.minimum(1 / len(design.columns) + row_squares(design.columns @ design.root), 1)


class QQPoints(NamedTuple):
    """The points of a Q–Q plot. They lie near a line if the values are normal."""

    theoretical: Array
    observed: Array


def qq_points(values: Data) -> QQPoints:
    """The sorted values, and the normal quantiles at Blom's positions (i − 3/8) / (n + 1/4)."""
    observed = np.sort(inputs.vector(values, "values"))
    n = len(observed)
    positions = (np.arange(1, n // 2 + 1) - 0.375) / (n + 0.25)
    lower = normal_quantiles(positions)
    return QQPoints(np.concatenate([lower, np.zeros(n % 2), -lower[::-1]]), observed)


def _unexplained(X: Array, y: Array) -> float:
    """1 − R² of the fit of y on X."""
    design, deviations = factorise(X), centred(y)
    errors = deviations - design.fitted(design.solve(deviations))
    ratio = float(root_mean_square(errors) / root_mean_square(deviations))
    if ratio < 1e-3 and factorise(np.column_stack([X, y])).redundant[-1]:  # only rounding is left
        return 0.0
    return ratio**2 if ratio > PERFECT else 0.0


def _check_rows(X: Array) -> None:
    n, k = X.shape
    if n <= k + 1:
        raise refusal("degrees_of_freedom", n=n, k=k)
