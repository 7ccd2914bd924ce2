"""Scores for a set of predictions: R², its relatives, and errors in the unit of y.

Arguments follow scikit-learn. ``y_true`` and ``y_pred`` have a row per sample and may have a
column per output. ``sample_weight`` says how much each row counts. ``multioutput`` says how the
outputs' scores are combined: ``"uniform_average"``, ``"raw_values"`` (an array, not combined), a
list of weights, or, for R² and explained variance, ``"variance_weighted"``.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from r2book import inputs
from r2book.arithmetic import (
    difference,
    exponent,
    mean,
    r2_sums,
    reference_row,
    root_mean_square,
    unit_sized,
)
from r2book.inputs import Array, refusal, undefined

#: A float, or an array of them with ``multioutput="raw_values"``.
Score = Any


class SumsOfSquares(NamedTuple):
    """The three sums behind R². Each is an array when there are several outputs."""

    ss_res: Score
    ss_reg: Score
    ss_tot: Score


def r2_score(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    sample_weight: ArrayLike | None = None,
    multioutput: ArrayLike = "uniform_average",
) -> Score:
    """R² = 1 − SS_res / SS_tot. NaN, with a warning, for a constant target or one sample."""
    y, p, w = inputs.paired(y_true, y_pred, sample_weight)
    sums = [r2_sums(y[:, j], p[:, j], w) for j in range(y.shape[1])]
    scores = [
        1 - ss_res / ss_tot if ss_tot else undefined("one_sample" if len(y) == 1 else "constant")
        for ss_res, ss_tot, _ in sums
    ]
    if isinstance(multioutput, str) and multioutput == "variance_weighted":
        multioutput = _variance_weights(sums)
    return _combine(scores, multioutput)


def explained_variance(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    sample_weight: ArrayLike | None = None,
    multioutput: ArrayLike = "uniform_average",
) -> Score:
    """1 − Var(residuals) / Var(y): like R², but blind to a constant bias in the predictions."""
    y, p, w = inputs.paired(y_true, y_pred, sample_weight)
    y, p = _deviations(y, "y_true", w), _deviations(p, "y_pred", w)
    return r2_score(y, p, sample_weight=w, multioutput=multioutput)


def adjusted_r2(r2: float, n: int, k: int) -> float:
    """1 − (1 − R²)(n − 1) / (n − k − 1), for a linear model with n rows and k features."""
    r2, n, k = inputs.number(r2, "r2"), inputs.count(n, "n", 1), inputs.count(k, "k", 0)
    if r2 > 1:
        raise refusal("r2_above_one", r2=r2)
    if n <= k + 1:
        raise refusal("degrees_of_freedom", n=n, k=k)
    return 1 - (1 - r2) * (n - 1) / (n - k - 1)


def out_of_sample_r2(y_true: ArrayLike, y_pred: ArrayLike, train_mean: float) -> float:
    """R² against a baseline that predicts the mean of the training set, not of ``y_true``."""
    inputs.vectors(y_true=y_true, y_pred=y_pred)
    inputs.number(train_mean, "train_mean")
    y = inputs.numbers(y_true, "y_true").ravel()
    baseline_error = float(root_mean_square(difference(y, np.array([train_mean]))))
    if baseline_error == 0:
        return undefined("perfect_baseline", baseline=train_mean)
    ratio = rmse(y_true, y_pred) / baseline_error
    return 1 - ratio * ratio


def uncentered_r2(y_true: ArrayLike, y_pred: ArrayLike) -> float:
    """1 − SS_res / Σy²: R² against a baseline that predicts zero."""
    return out_of_sample_r2(y_true, y_pred, 0)


def sums_of_squares(
    y_true: ArrayLike, y_pred: ArrayLike, *, sample_weight: ArrayLike | None = None
) -> SumsOfSquares:
    """SS_res = Σ(y − ŷ)², SS_reg = Σ(ŷ − ȳ)² and SS_tot = Σ(y − ȳ)²."""
    y, p, w = inputs.paired(y_true, y_pred, sample_weight)
    errors = _errors(y, p)
    deviations = _deviations(y, "y_true", w)
    parts = errors, deviations - errors, deviations
    sums = [(part * (part if w is None else w[:, None] * part)).sum(axis=0) for part in parts]
    return SumsOfSquares(*(float(ss[0]) if len(ss) == 1 else ss for ss in sums))


def residuals(y_true: ArrayLike, y_pred: ArrayLike) -> Array:
    """y − ŷ for each sample, as floats: positive where the prediction is too low."""
    y, p, _ = inputs.paired(y_true, y_pred)
    errors = _errors(y, p)
    return errors[:, 0] if errors.shape[1] == 1 else errors


def mse(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    sample_weight: ArrayLike | None = None,
    multioutput: ArrayLike = "uniform_average",
) -> Score:
    """Mean squared error, in the unit of y squared."""
    y, p, w = inputs.paired(y_true, y_pred, sample_weight)
    errors = _errors(y, p)
    if w is None and errors.shape[1] == 1 and 1e-250 < (total := np.vdot(errors, errors)) < np.inf:
        return _combine([total / len(errors)], multioutput)
    return _combine(np.ldexp(mean(unit_sized(errors) ** 2, w), 2 * exponent(errors)), multioutput)


def rmse(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    sample_weight: ArrayLike | None = None,
    multioutput: ArrayLike = "uniform_average",
) -> Score:
    """Root mean squared error, in the unit of y."""
    y, p, w = inputs.paired(y_true, y_pred, sample_weight)
    return _combine(root_mean_square(_errors(y, p), w), multioutput)


def mae(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    sample_weight: ArrayLike | None = None,
    multioutput: ArrayLike = "uniform_average",
) -> Score:
    """Mean absolute error, in the unit of y."""
    y, p, w = inputs.paired(y_true, y_pred, sample_weight)
    errors = _errors(y, p)
    return _combine(mean(np.abs(errors, out=errors), w), multioutput)


def median_absolute_error(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    sample_weight: ArrayLike | None = None,
    multioutput: ArrayLike = "uniform_average",
) -> Score:
    """The size of the middle error: half of the predictions are closer than this."""
    y, p, w = inputs.paired(y_true, y_pred, sample_weight)
    return _combine([_median(sizes, w) for sizes in np.abs(_errors(y, p)).T], multioutput)


def mape(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    sample_weight: ArrayLike | None = None,
    multioutput: ArrayLike = "uniform_average",
) -> Score:
    """The mean of |y − ŷ| / |y|, as a fraction (0.1 is 10%). NaN, with a warning, if a y is 0."""
    y, p, w = inputs.paired(y_true, y_pred, sample_weight)
    scores: list[Score] = []
    for errors, actual in zip(_errors(y, p).T, y.astype(float, copy=False).T, strict=True):
        if (actual == 0).any():
            scores.append(undefined("zero_target"))
        else:
            errors /= actual
            scores.append(mean(np.abs(errors, out=errors), w))
    return _combine(scores, multioutput)


def _errors(y: Array, p: Array) -> Array:
    inputs.finite(y, "y_true")
    inputs.finite(p, "y_pred")
    return difference(y, p)


def _deviations(values: Array, name: str, w: Array | None) -> Array:
    inputs.finite(values, name)
    deviations = difference(values, reference_row(values, w))
    deviations -= mean(deviations, w)
    return deviations


def _median(values: Array, w: Array | None) -> float:
    if w is None:
        half = len(values) // 2
        values = np.partition(values, half)
        return float(
            values[half] if len(values) % 2 else values[half] / 2 + values[:half].max() / 2
        )
    order = np.argsort(values)
    share = np.cumsum(unit_sized(w)[order])
    # When exactly half of the weight lies on each side, these are the two middle values.
    middle = np.searchsorted(share / share[-1], [0.5 - 1e-13, 0.5 + 1e-13])
    return float(values[order[middle]].mean())


def _variance_weights(sums: list[tuple[float, float, int]]) -> list[float]:
    """Each output's SS_tot on a common scale, or equal weights if every output is constant."""
    powers = [power for _, ss_tot, power in sums if ss_tot]
    return [np.ldexp(ss_tot, power - max(powers)) if powers else 1 for _, ss_tot, power in sums]


def _combine(scores: Array | list[Any], multioutput: ArrayLike) -> Score:
    """One score from those of the outputs."""
    if not isinstance(multioutput, str):
        w = inputs.weights(multioutput, "multioutput")
        if len(w) != len(scores):
            raise refusal("output_weights", n=len(scores), m=len(w))
        return float(mean(np.asarray(scores)[w > 0], w[w > 0]))
    if multioutput == "uniform_average":
        return float(sum(scores) / len(scores))
    if multioutput == "raw_values":
        return np.array(scores)
    raise refusal("multioutput", given=repr(multioutput))
