"""The checklist to run before believing an R²: whether the model beats the mean, then four points.

Each point measures something and compares it with a limit. The limits are rules of thumb with a
floor, below which nobody would care, and they widen for small samples, where chance does more.
They stop at 1: an R² that moves further than that says nothing, whether or not by chance.
"""

from math import exp, nan, sqrt
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from r2book import inputs
from r2book.arithmetic import centred, root_mean_square, unit_sized
from r2book.fitting import PERFECT, fit_ols
from r2book.inputs import Array, refusal
from r2book.metrics import r2_score, rmse
from r2book.splits import kfold, train_test_split
from r2book.uncertainty import jackknife_r2
from r2book.validation import CrossValidation, Fit, cross_validate, fit_and_predict
from r2book.verdicts import Checklist, Point

FOLDS = 5
#: The stability point drops each of this many parts in turn: 10% of the rows at a time.
PARTS = 10
#: One for each part.
MIN_ROWS = PARTS
#: How often pure noise may be taken for a pattern in the residuals.
FALSE_ALARMS = 0.01
#: Below this, a fold has five rows or fewer, and its R² can be almost anything.
FEW_ROWS = 30
#: The most curves that are subtracted from the residuals before looking for a funnel.
CURVES = 3


def checklist(
    X: Any, y: ArrayLike, fit: Fit = fit_ols, *, test_size: float = 0.2, random_state: int = 0
) -> Checklist:
    """Ask whether a model beats the mean, then check it four ways; print the result to read it.

    The model is fitted 17 times. ``fit`` is a function ``fit(X, y)`` that returns a model, or a
    scikit-learn estimator. Rows are shuffled, so they must be independent: not a time series, not
    in groups.
    """
    features, y, _ = inputs.features_and_target(X, y)
    if len(y) < MIN_ROWS:
        raise refusal("too_few_rows", n=len(y), minimum=MIN_ROWS)
    if y.min() == y.max():
        raise refusal("nothing_to_check")
    folds = cross_validate(fit, X, y, kfold(len(y), FOLDS, True, random_state))
    return Checklist(
        baseline=beats_mean(y, folds.predictions),
        gap=_train_test_gap(fit, X, y, test_size, random_state),
        folds=_fold_spread(folds),
        residuals=residual_pattern(features, y, folds.predictions),
        stability=_stability(fit, X, y, random_state),
    )


def beats_mean(y: Array, predicted: Array) -> Point:
    """The R² of predictions for unseen rows, which must be above what luck could give.

    The limit is the R² at which a 95% interval as wide as this one would just reach 0.
    """
    interval, n = jackknife_r2(y, predicted), len(y)
    r2 = interval.estimate
    limit = 1 - (1 - r2) / (1 - interval.low) if r2 < 1 else 0.0
    floor = 7 / n  # a line through pure noise scores more than this less than 1% of the time
    # How low a model worth having, at R² = 0.1, could score.
    unlucky = 0.1 - _small_sample_factor(n) * 10 / n
    advice = "few_rows" if r2 > min(floor, unlucky) else "advice"
    return Point("baseline", r2, min(max(limit, floor), 0.95), {}, advice, at_least=True)


def _small_sample_factor(n: int) -> int:
    """The factor by which a small sample widens what is put down to chance."""
    return 4 if n < FEW_ROWS else 1


def _train_test_gap(fit: Fit, X: Any, y: Array, test_size: float, seed: int) -> Point:
    """Training R² minus test R².

    The limit is the gap there would be if test MSE exceeded training MSE by as much as luck allows.
    """
    rows = np.arange(len(y))
    train, test = train_test_split(rows, test_size=test_size, random_state=seed)
    predicted = fit_and_predict(fit, X, y, train, rows)
    on_train, on_test = (r2_score(y[part], predicted[part]) for part in (train, test))
    luck = exp(2.5 * sqrt(2 / len(train) + 2 / len(test)))
    lowest = 1 - luck * _unexplained(rmse(y[train], predicted[train]), y[test])
    details = {"train": on_train, "test": on_test}
    return _point_limited_by_chance("gap", on_train - on_test, on_train - lowest, len(y), details)


def _fold_spread(folds: CrossValidation) -> Point:
    """The standard deviation of the folds' R².

    The limit is the spread there would be if all folds had the median MSE, give or take luck.
    """
    scores, y, predicted = folds.fold_r2, folds.y, folds.predictions
    typical = float(np.median([rmse(y[rows], predicted[rows]) for rows in folds.test_rows]))
    shares = np.array([_unexplained(typical, y[rows]) for rows in folds.test_rows])
    luck = 2 * sqrt(2 * FOLDS / len(y))
    by_chance = float(shares.std() + luck * shares.mean())
    details = {"low": float(scores.min()), "high": float(scores.max())}
    return _point_limited_by_chance("folds", float(scores.std()), by_chance, len(y), details)


def _point_limited_by_chance(
    name: str, value: float, by_chance: float, n: int, details: dict[str, float]
) -> Point:
    """A point whose limit is ``by_chance``, kept within [0.1, 1].

    If chance alone could explain a failure, the advice is to get more rows.
    """
    advice = "few_rows" if value <= _small_sample_factor(n) * by_chance else "advice"
    return Point(name, value, float(np.clip(by_chance, 0.1, 1)), details, advice)


def _unexplained(error: float, y: Array) -> float:
    """1 − R² for predictions of y whose RMSE is ``error``."""
    return (error / float(root_mean_square(centred(y)))) ** 2 if np.ptp(y) else nan


def residual_pattern(features: Array, y: Array, predicted: Array) -> Point:
    """The strongest curve or funnel in the test residuals, along the predictions or a feature.

    Both are correlations from 0 to 1, between ranks, so that a few outliers cannot make one.
    The curve is that of the residuals with a U or an S; the funnel, that of their sizes with a
    slope or a U. A curve makes the sizes uneven too, so it is subtracted before they are measured.
    """
    errors = y - predicted
    # Noise correlates above r with two given shapes with probability (1 − r²)^((n − 3) / 2).
    chance = FALSE_ALARMS / (2 * (features.shape[1] + 1))
    limit = max(0.2, sqrt(1 - chance ** (2 / (len(y) - 3))))
    curve = funnel = 0.0
    if root_mean_square(errors) > PERFECT * root_mean_square(centred(y)):
        axes, signed = [predicted, *features.T], _ranks(errors)
        shapes = [_polynomial_basis(_ranks(along)) for along in axes]
        curves = [_multiple_correlation(signed, along[:, 1:3]) for along in shapes]
        bent = [j for j in np.argsort(curves)[::-1][:CURVES] if curves[j] > limit]
        if bent:
            powers = [np.vander(unit_sized(centred(axes[j])), 5)[:, :-1] for j in bent]
            terms = np.hstack([*powers, *(shapes[j] for j in bent)])
            errors = errors - fit_ols(terms, errors).predict(terms)
        sizes = _ranks(np.abs(errors - np.median(errors)))
        curve, funnel = (
            max(curves),
            max(_multiple_correlation(sizes, along[:, 0:2]) for along in shapes),
        )
    advice = "curve" if curve > limit else "funnel" if funnel > limit else "no_shape"
    details = {"curve": curve, "funnel": funnel}
    return Point("residuals", max(curve, funnel), limit, details, advice)


def _ranks(values: Array) -> Array:
    """Each value's place in sorted order, from -1 to 1. Equal values share a place."""
    _, group, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (2 * counts.cumsum() - counts)[group] / len(values) - 1


def _polynomial_basis(t: Array) -> Array:
    """A slope, a U and an S along t, as perpendicular unit columns, as far as t has the values."""
    shapes, sizes = np.linalg.qr(np.vander(t, 4, increasing=True))
    return (shapes * (np.abs(sizes.diagonal()) > 1e-9))[:, 1:]


def _multiple_correlation(ranks: Array, shapes: Array) -> float:
    """The correlation of some ranks with the mix of the shapes that suits them best."""
    return float(np.linalg.norm(ranks @ shapes) / np.linalg.norm(ranks)) if ranks.any() else 0.0


def _stability(fit: Fit, X: Any, y: Array, seed: int) -> Point:
    """The most that training R² moves when a tenth of the rows is dropped."""
    subsets = [np.arange(len(y))] + [kept for kept, _ in kfold(len(y), PARTS, True, seed)]
    whole, *scores = (r2_score(y[rows], fit_and_predict(fit, X, y, rows, rows)) for rows in subsets)
    changes = np.abs(np.subtract(scores, whole))
    details = {"whole": whole, "dropped": scores[changes.argmax()]}
    change, luck = float(changes.max()), 1 / sqrt(len(y))
    advice = "few_rows" if len(y) < FEW_ROWS and change <= 2 * luck else "advice"
    return Point("stability", change, max(0.05, luck), details, advice)
