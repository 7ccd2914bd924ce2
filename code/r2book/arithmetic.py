"""Sums and differences that stay right at any magnitude, offset and number type.

Scaling is always by a power of two, which changes no digit of a binary float.
"""

from fractions import Fraction
from math import inf, isfinite, sqrt

import numpy as np

from r2book.inputs import Array, finite

#: Rows summed at a time: few enough for the intermediate arrays to stay in the CPU's cache.
BLOCK = 10_000
_ONES = np.ones(BLOCK)


def exponent(values: Array) -> Array:
    """For each column, the power of two just above its largest magnitude."""
    return np.frexp(np.maximum(values.max(axis=0), -values.min(axis=0)))[1]


def is_moderate(values: Array) -> bool:
    """Whether a vector is so far from overflow and underflow that it needs no scaling."""
    return bool(1e-100 < np.vdot(values, values) < 1e100)


def unit_sized(values: Array) -> Array:
    """Each column scaled into (-1, 1), where sums and squares cannot overflow."""
    return np.ldexp(values, -exponent(values))


def mean(values: Array, w: Array | None = None) -> Array:
    """The weighted mean of each column."""
    if w is None:
        average = _column_sums(values) / len(values)
        # If the sum did not overflow, there is no need to scale.
        if isfinite(average) if values.ndim == 1 else np.isfinite(average).all():
            return average
    power = exponent(values)
    scaled = np.ldexp(values, -power)
    average = scaled.mean(axis=0) if w is None else np.average(scaled, 0, unit_sized(w))
    return np.ldexp(average, power)


@np.errstate(over="ignore", invalid="ignore")
def _column_sums(values: Array) -> Array:
    return np.add.reduce(values, 0, float)


def centred(values: Array, w: Array | None = None) -> Array:
    """Each column minus its mean. The second pass removes the rounding error of the first."""
    values = values - mean(values, w)
    values -= mean(values, w)
    return values


def root_mean_square(values: Array, w: Array | None = None) -> Array:
    """The square root of each column's mean square."""
    if w is None and values.size == len(values):  # one column, whose squares seldom overflow
        total = np.vdot(values, values)
        if 1e-250 < total < inf:
            return np.array(sqrt(total / len(values)), ndmin=values.ndim - 1)
    power = exponent(values)
    squares = np.ldexp(values, -power)
    squares *= squares
    return np.ldexp(np.sqrt(mean(squares, w)), power)


def difference(a: Array, b: Array) -> Array:
    """``a - b`` as floats, even for whole numbers with more digits than a float holds."""
    if _fits_float(a) and _fits_float(b):
        return np.subtract(a, b, dtype=float)
    exact = np.frompyfunc(lambda v: Fraction(v.item() if isinstance(v, np.generic) else v), 1, 1)
    return np.asarray(exact(a) - exact(b), dtype=float)


def _fits_float(values: Array) -> bool:
    if values.dtype.kind in "iu":
        return max(int(values.max()), -int(values.min())) <= 2**53
    return values.dtype.kind != "O"


def reference_row(values: Array, w: Array | None) -> Array:
    """The first row, or the heaviest. Subtracting it removes an offset, and does so exactly."""
    row = 0 if w is None else int(w.argmax())
    return values[row : row + 1]


def rescaled(y: Array, p: Array, w: Array | None = None) -> tuple[Array, Array, int]:
    """One output's targets and predictions, moved and scaled together to lie near zero.

    R² is the same afterwards. The third result is the power of two that was divided out.
    """
    floats = finite(y, "y_true"), finite(p, "y_pred")
    if not (_fits_float(y) and _fits_float(p)):
        floats = difference(y, reference_row(y, w)), difference(p, reference_row(y, w))
    power = int(exponent(floats[0]))
    with np.errstate(over="ignore"):
        y, p = np.ldexp(floats[0], -power), np.ldexp(floats[1], -power)
    return y - reference_row(y, w), p - reference_row(y, w), power


@np.errstate(all="ignore")
def r2_sums(y: Array, p: Array, w: Array | None) -> tuple[float, float, int]:
    """SS_res and SS_tot of one output, both divided by 2 to the power of the third result.

    Ordinary data take one quick pass. A NaN, an overflow, an underflow or a constant target all
    show in its sums, and only then are the values inspected and rescaled.
    """
    kinds = y.dtype.kind + p.dtype.kind
    if "O" not in kinds:
        sample = y[:: len(y) // 1000 + 1]
        guess = float(sample.sum(dtype=float)) / len(sample)
        if kinds == "ff" or abs(guess) < 2**52:  # larger whole numbers would be rounded
            ss_res, ss_guess, excess = _sums_about(guess, y, p, w)
            if ss_res < inf and 1e-250 + 1.1 * excess < ss_guess < inf:
                return ss_res, ss_guess - excess, 0
    y, p, power = rescaled(y, p, w)
    ss_res, ss_tot, _ = _sums_about(float(mean(y, w)), y, p, w if w is None else unit_sized(w))
    return ss_res, ss_tot, 2 * power + (0 if w is None else int(exponent(w)))


def _sums_about(guess: float, y: Array, p: Array, w: Array | None) -> tuple[float, float, float]:
    """SS_res; the sum of squares about a guess at the mean; and by how much that exceeds SS_tot."""
    ss_res = ss_guess = net_deviation = total = 0.0
    for start in range(0, len(y), BLOCK):
        rows = slice(start, start + BLOCK)
        actual = y[rows].astype(float, copy=False)
        errors, deviations = actual - p[rows].astype(float, copy=False), actual - guess
        weight = _ONES[: len(actual)] if w is None else w[rows]
        ss_res += float(errors.dot(errors if w is None else weight * errors))
        ss_guess += float(deviations.dot(deviations if w is None else weight * deviations))
        net_deviation += float(deviations.dot(weight))
        total += len(actual) if w is None else float(weight.sum())
    return ss_res, ss_guess, net_deviation / total * net_deviation if total < inf else inf
