"""How far a test R² could be from the truth, judged by resampling the test set.

Rows must be independent. Both statistics here are the mean of a loss divided by the variance of
the target: 1 − R² for the squared errors, a gain in R² for the difference of two models' squares.
"""

import warnings
from dataclasses import dataclass, field
from math import inf, isnan, nan, sqrt

import numpy as np
from numpy.typing import ArrayLike

from r2book import inputs
from r2book.arithmetic import centred, rescaled, unit_sized
from r2book.distributions import normal_quantile
from r2book.inputs import Array, undefined
from r2book.messages import notice
from r2book.metrics import r2_score

#: Resampled values held in memory at a time.
BATCH = 100_000
METHODS = ("studentized", "percentile")


class SkewedDataWarning(UserWarning):
    """A few extreme rows decide R², so an interval holds the truth less often than it says."""


@dataclass(frozen=True, eq=False)
class Interval:
    """An estimate, the ends of its confidence interval, and its value on each resample.

    A resample whose targets are all equal has no R², and is left out of ``samples``.
    ``skewed`` says that the data are too skewed to trust the interval's level.
    """

    estimate: float
    low: float
    high: float
    samples: Array = field(repr=False)
    skewed: bool = False


def bootstrap_r2(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    method: str = "studentized",
    n_resamples: int = 2000,
    confidence_level: float = 0.95,
    random_state: int | None = 0,
) -> Interval:
    """A confidence interval for the R² of a fixed model, from its predictions on a test set.

    ``"percentile"`` takes the middle 95% of the resampled R². ``"studentized"`` measures each
    resample's log(1 − R²) in its own standard errors, and holds its level better on skewed data.
    """
    inputs.vectors(y_true=y_true, y_pred=y_pred)
    y, errors = _errors(y_true, y_pred)
    estimate, skewed = r2_score(y_true, y_pred), _too_skewed(y, errors)
    tail = _tail(confidence_level, method, skewed)
    ratios, std_errors = _resample(y, errors**2, n_resamples, random_state)
    ends = None
    if method == "studentized":
        with np.errstate(all="ignore"):
            centre, error = np.log(1 - estimate), _jackknife_error(y, errors**2, log=True)
            ends = _studentized(centre, error, np.log(ratios), std_errors / ratios, tail)
            ends = None if ends is None else 1 - np.exp(ends[::-1])
    return _interval(estimate, 1 - ratios, ends, tail, skewed)


def compare_r2(
    y_true: ArrayLike,
    y_pred_a: ArrayLike,
    y_pred_b: ArrayLike,
    *,
    method: str = "studentized",
    n_resamples: int = 2000,
    confidence_level: float = 0.95,
    random_state: int | None = 0,
) -> Interval:
    """A confidence interval for the R² of model a minus the R² of model b.

    Both are scored on the same resamples, so luck that they share cancels out.
    """
    inputs.vectors(y_true=y_true, y_pred_a=y_pred_a, y_pred_b=y_pred_b)
    (y, a), (_, b) = _errors(y_true, y_pred_a), _errors(y_true, y_pred_b)
    estimate = r2_score(y_true, y_pred_a) - r2_score(y_true, y_pred_b)
    gain, skewed = b**2 - a**2, _too_skewed(y, a, b)
    tail = _tail(confidence_level, method, skewed)
    gains, std_errors = _resample(y, gain, n_resamples, random_state)
    ends = None
    if method == "studentized":
        ends = _studentized(estimate, _jackknife_error(y, gain, log=False), gains, std_errors, tail)
    return _interval(estimate, gains, ends, tail, skewed)


def jackknife_r2(y: Array, predicted: Array) -> Interval:
    """A 95% interval with no resampling, from the standard error of log(1 − R²).

    On many thousands of rows it is the bootstrap's interval, at a thousandth of the cost.
    """
    estimate, (y, errors) = r2_score(y, predicted), _errors(y, predicted)
    skewed = _too_skewed(y, errors)
    error = _jackknife_error(y, errors**2, log=True) if estimate < 1 else 0.0
    margin = normal_quantile(1 - _tail(0.95, "studentized", skewed)) * error
    with np.errstate(over="ignore"):
        low, high = 1 - (1 - estimate) * np.exp([margin, -margin])
    return Interval(estimate, float(low), float(high), np.empty(0), skewed)


def _errors(y_true: ArrayLike, y_pred: ArrayLike) -> tuple[Array, Array]:
    """The targets less their median, and the errors, in a unit in which powers do not overflow."""
    y, p, _ = rescaled(np.ravel(y_true), np.ravel(y_pred))
    return y - np.median(y), y - p


def _too_skewed(*columns: Array) -> bool:
    """Whether a column is lopsided or long-tailed, with too few rows to have shown its tail.

    The limits come from simulations with normal, exponential, lognormal and Student's t data.
    """
    for values in columns:
        if np.ptp(values) > 1e-12:
            z = unit_sized(centred(values))
            z /= z.std()
            squares = z * z
            skewness, kurtosis = (squares * z).mean(), (squares * squares).mean()
            if (abs(skewness) > 1 or kurtosis > 6) and len(z) < 100 * kurtosis:
                return True
    return False


def _tail(level: float, method: str, skewed: bool) -> float:
    """The share of resamples to leave beyond each end."""
    if method not in METHODS:
        raise ValueError(notice("diagnostics.method", given=method, known=", ".join(METHODS)))
    # Resamples of skewed data vary less than new samples would: cut off only half as many.
    return (1 - inputs.confidence_level(level)) / (4 if skewed and method == "studentized" else 2)


@np.errstate(all="ignore")
def _resample(y: Array, loss: Array, n_resamples: int, seed: int | None) -> tuple[Array, Array]:
    """mean(loss) / Var(y), and its standard error, on sets of n rows drawn with replacement.

    Both follow from the means of a few products, and are NaN where the targets are all equal.
    """
    n, y2 = len(y), y * y
    products = np.column_stack([y, y2, y2 * y, y2 * y2, loss, loss * y, loss * y2, loss * loss])
    means = np.empty((inputs.count(n_resamples, "n_resamples", 2), 8))
    rng, step = np.random.default_rng(inputs.seed(seed)), max(1, BATCH // n)
    for batch in np.split(means, range(step, n_resamples, step)):
        rows = rng.integers(n, size=(len(batch), n)).astype(np.intp, copy=False)  # for a browser
        rows += n * np.arange(len(batch))[:, None]
        batch[:] = np.bincount(rows.ravel(), minlength=rows.size).reshape(-1, n) @ products / n
    m, m2, m3, m4, u, uy, uy2, uu = means.T
    variance = m2 - m**2
    variance[variance <= 1e-12 * m2] = nan
    ratio = u / variance
    # The mean square of loss − ratio × (y − m)², multiplied out.
    fourth = m4 - 4 * m * m3 + 6 * m**2 * m2 - 3 * m**4
    square = uu - 2 * ratio * (uy2 - 2 * m * uy + m**2 * u) + ratio**2 * fourth
    return ratio, np.sqrt(square / n) / variance


@np.errstate(all="ignore")
def _jackknife_error(y: Array, loss: Array, log: bool) -> float:
    """The standard error of mean(loss) / Var(y) or of its log, by leaving out each row in turn."""
    n, squares = len(y), centred(y) ** 2
    ratios = (loss.sum() - loss) / (squares.sum() - squares * n / max(n - 1, 1))
    error = float(np.std(np.log(ratios) if log else ratios)) * sqrt(n - 1)
    return inf if isnan(error) else error


@np.errstate(all="ignore")
def _studentized(
    centre: float, error: float, values: Array, errors: Array, tail: float
) -> Array | None:
    """The ends of a bootstrap-t interval; None if it has no scale, as for a perfect model."""
    t = (values - centre) / errors
    known = np.isfinite(t)
    if not 0 < error < inf or known.mean() < 1 - tail:
        return None
    upper, lower = np.quantile(t[known], [1 - tail, tail])
    return centre - error * np.array([max(upper, 0), min(lower, 0)])


def _interval(
    estimate: float, samples: Array, ends: Array | None, tail: float, skewed: bool
) -> Interval:
    """With no ``ends``, the percentile interval."""
    missing = np.isnan(samples)
    samples = samples[~missing]
    if missing.mean() > tail:  # the resamples with no R² could fill a whole tail
        end = nan if isnan(estimate) else undefined("few_values")
        return Interval(estimate, end, end, samples, skewed)
    if skewed:
        warnings.warn(notice("diagnostics.skewed"), SkewedDataWarning, stacklevel=3)
    low, high = np.quantile(samples, [tail, 1 - tail]) if ends is None else ends
    return Interval(estimate, float(low), float(high), samples, skewed)
