"""Tail areas of the normal, t, F and chi-square distributions, which give p-values."""

from functools import cache, lru_cache
from itertools import count
from math import erfc, exp, fsum, inf, isnan, lgamma, log, log1p, nan, pi, sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

normal_quantile = NormalDist().inv_cdf


def normal_quantiles(p: NDArray[np.float64]) -> NDArray[np.float64]:
    """Many quantiles at once, to nine decimals, for chances from 1e-13 to a half."""
    if len(p) < 500:
        return np.fromiter(map(normal_quantile, p.tolist()), float)
    nearest = (0.5 - np.log(2 * p) / 0.03).astype(int)
    chance, z, slope, second, third, fourth = _quantile_table().take(nearest, axis=1)
    u = (p - chance) * slope
    return z + u * (1 + u * (second + u * (third + u * fourth)))


@cache
def _quantile_table() -> NDArray[np.float64]:
    """Chances 3% apart, their exact quantiles, and the terms of Taylor's series about each."""
    chances = np.exp(-0.03 * np.arange(1000)) / 2
    z = np.fromiter(map(normal_quantile, chances.tolist()), float)
    slope = sqrt(2 * pi) * np.exp(z**2 / 2)
    return np.array([chances, z, slope, z / 2, (1 + 2 * z**2) / 6, z * (7 + 6 * z**2) / 24])


def normal_tails(z: float) -> float:
    """The chance that a standard normal value lies further from 0 than z."""
    return erfc(abs(z) / sqrt(2))


def t_tails(t: float, df: int) -> float:
    """The chance that Student's t lies further from 0 than t: the two-sided p-value."""
    return f_tail(t * t, 1, df)


def f_tail(f: float, df1: int, df2: int) -> float:
    """The chance that F exceeds f."""
    if isnan(f):
        return nan
    odds, a, b = f * df1 / df2, df2 / 2, df1 / 2
    if not 0 < odds < inf:
        return float(odds <= 0)
    # This is the incomplete beta function at x = 1 / (1 + odds).
    front = exp(lgamma(a + b) - lgamma(a) - lgamma(b) - a * log1p(odds) - b * log1p(1 / odds))
    if odds > (b + 1) / (a + 1):
        return front / a / _beta_fraction(a, b, 1 / (1 + odds))
    return 1 - front / b / _beta_fraction(b, a, odds / (1 + odds))  # the other tail is quicker


def _beta_fraction(a: float, b: float, x: float) -> float:
    """The incomplete beta function's continued fraction 1 + d₁/(1 + d₂/(1 + …)), by Lentz."""
    value, above, below = 1.0, 1.0, 0.0
    for m in count(0.0):
        middle, before = a + 2.0 * m + 1.0, value
        odd = -(a + m) * (a + b + m) * x / ((middle - 1.0) * middle)
        even = (m + 1.0) * (b - m - 1.0) * x / (middle * (middle + 1.0))
        for term in odd, even:
            above, below = (1.0 + term / above) or 1e-300, 1.0 / ((1.0 + term * below) or 1e-300)
            value *= above * below
        if abs(value - before) <= 1e-15 * abs(value):
            break
    return value


@lru_cache(maxsize=256)
def t_critical(level: float, df: int) -> float:
    """The t such that Student's t lies between −t and t with chance ``level``."""
    t = -normal_quantile((1 - level) / 2)  # too small, and Newton's method climbs from there
    peak = exp(lgamma((df + 1) / 2) - lgamma(df / 2) - lgamma(0.5)) / sqrt(df)
    for _ in range(100):
        density = peak * exp(-(df + 1) / 2 * log1p(t * t / df))
        step = (t_tails(t, df) - (1 - level)) / (2 * density)
        t += step
        if step <= 1e-9 * t:
            break
    return t


def chi2_tail(x: float, df: int) -> float:
    """The chance that chi-square exceeds x. For a whole ``df`` it is a finite sum."""
    if not 0 < x < inf:
        return nan if isnan(x) else float(x <= 0)
    powers = (df / 2 - j for j in range(1, df // 2 + 1))
    terms = fsum(exp(power * log(x / 2) - x / 2 - lgamma(power + 1)) for power in powers)
    return min(terms + (normal_tails(sqrt(x)) if df % 2 else 0), 1.0)
