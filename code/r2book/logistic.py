"""Logistic regression, and the scores that stand in for R² when y is 0 or 1, or a count."""

from dataclasses import dataclass
from math import expm1, log, nan
from typing import NamedTuple

import numpy as np

from r2book import columns, display, inputs
from r2book.design import SEVERE, factorise, inverse_root, row_squares
from r2book.distributions import chi2_tail, normal_tails
from r2book.fitting import LinearModel, Model
from r2book.inference import check_independent
from r2book.inputs import Array, Data, refusal, undefined
from r2book.messages import text
from r2book.metrics import r2_score

#: The most steps that estimate the curvature, which is much cheaper than computing it.
BFGS_STEPS = 25
#: Newton's method needs under ten more. It never settles if the features separate the classes.
NEWTON_STEPS = 50


@dataclass(frozen=True, eq=False, repr=False)
class LogisticModel(Model):
    """The log-odds of y = 1 are intercept_ + X @ coef_."""

    log_odds: LinearModel
    #: Standard errors and two-sided p-values, with the intercept first.
    std_error: Array
    p: Array
    log_likelihood: float
    #: That of the model with an intercept alone.
    null_log_likelihood: float

    @property
    def coef_(self) -> Array:
        """How much the log-odds rise for one unit more of each feature."""
        return self.log_odds.coef_

    @property
    def intercept_(self) -> float:
        """The log-odds when every feature is 0."""
        return self.log_odds.intercept_

    @property
    def chi2(self) -> float:
        """The likelihood-ratio statistic of the hypothesis that no feature matters."""
        return 2 * (self.log_likelihood - self.null_log_likelihood)

    @property
    def chi2_p(self) -> float:
        """Its p-value."""
        return chi2_tail(self.chi2, len(self.coef_))

    def predict(self, X: Data) -> Array:
        """The probability of y = 1 for each row of X."""
        return _probability(self.log_odds.predict(X))


class PseudoR2(NamedTuple):
    """Four scores of the same probabilities. None of them is a share of variance."""

    mcfadden: float
    cox_snell: float
    nagelkerke: float
    tjur: float

    def __repr__(self) -> str:
        return str(display.named(self, ["McFadden", "Cox-Snell", "Nagelkerke", "Tjur"]))


def fit_logistic(X: Data, y: Data) -> LogisticModel:
    """Logistic regression by maximum likelihood, with no penalty. y holds 0s and 1s."""
    X, y, names = inputs.features_and_target(X, y)
    _check_binary(y, "y")
    if y.min() == y.max():
        raise refusal("nothing_to_check")
    if len(X) <= X.shape[1] + 1:
        raise refusal("degrees_of_freedom", n=len(X), k=X.shape[1])
    design = factorise(X)
    check_independent(design, names)
    basis = np.empty((X.shape[1] + 1, len(y)))  # a row for each term, all perpendicular
    basis[0] = 1
    np.matmul(design.root.T, design.columns.T, out=basis[1:])
    weights, root, log_likelihood = _maximise_likelihood(basis, y)
    slopes, spread = design.root @ weights[1:], design.root @ root[1:]
    line = LinearModel(slopes, design.centre, design.scale, float(weights[0]), names)
    at_zero = root[0] - (design.centre / design.scale) @ spread
    errors = np.append(np.linalg.norm(at_zero), np.sqrt(row_squares(spread)) / design.scale)
    p = [normal_tails(z) for z in np.append(line.intercept_, line.coef_) / errors]
    terms = [text("inference.intercept"), *(names or columns.numbered(len(slopes)))]
    tests = display.named(errors, terms), display.named(p, terms)
    return LogisticModel(line, *tests, log_likelihood, _null_log_likelihood(y))


def _maximise_likelihood(basis: Array, y: Array) -> tuple[Array, Array, float]:
    """The best weights of the terms, a root of their covariance, and the log-likelihood.

    Each step is the inverse of the curvature times the gradient. The inverse is known at the
    start, where all rows have one probability, then estimated, and computed again at the end.
    """
    sign, share, weights = 2 * y - 1, y.mean(), np.zeros(len(basis))
    weights[0] = log(share / (1 - share))
    margin = sign * weights[0]
    inverse = np.eye(len(basis)) / (share * (1 - share))
    inverse[0, 0] /= len(y)
    gradient = step = np.zeros(len(basis))
    moved, exact = np.inf, False
    for steps in range(BFGS_STEPS + NEWTON_STEPS):
        wrong = _probability(-margin)  # the probability given to what did not happen
        previous, gradient = gradient, basis @ (sign * wrong)
        if exact := exact or moved <= 1e-9 or steps == BFGS_STEPS:
            weighted = basis * np.sqrt(wrong * (1 - wrong))
            root, condition = inverse_root(weighted @ weighted.T)
            if not condition < SEVERE:
                break
            step = root @ (gradient @ root)
        else:
            _update_inverse(inverse, step, previous - gradient)
            step = inverse @ gradient
        change = sign * (step @ basis)
        moved = (np.abs(change) / (1 + np.abs(margin))).max()
        if exact and moved <= 1e-8:
            return weights + step, root, _log_likelihood(margin)
        if moved > 0.01:  # a long step may overshoot
            lowest = _log_likelihood(margin) * (1 + 1e-10)
            while _log_likelihood(margin + change) < lowest:
                step, change = step / 2, change / 2
        weights, margin = weights + step, margin + change
    raise refusal("separation")


def _update_inverse(inverse: Array, step: Array, fall: Array) -> None:
    """BFGS's update: the least change by which this fall of the gradient gives this step."""
    if (curvature := step @ fall) > 1e-100:
        guess = inverse @ fall
        other = ((1 + fall @ guess / curvature) / 2 * step - guess) / curvature
        pair = np.array([step, other])
        inverse += pair.T @ pair[::-1]


def pseudo_r2(y_true: Data, probability: Data) -> PseudoR2:
    """McFadden's, Cox and Snell's, Nagelkerke's and Tjur's R², from the probabilities of y = 1."""
    y, p = inputs.vectors(y_true=y_true, probability=probability)
    _check_binary(y, "y_true")
    _check_range(p, (p >= 0) & (p <= 1), "probability", "[0, 1]")
    if y.min() == y.max():
        return PseudoR2(undefined("constant"), nan, nan, nan)
    with np.errstate(divide="ignore"):  # a confident mistake scores minus infinity
        fitted = float(np.log(np.where(y == 1, p, 1 - p)).mean())
    null = _null_log_likelihood(y) / len(y)
    cox_snell = -float(np.expm1(2 * (null - fitted)))
    tjur = float(p @ y / y.sum() - p @ (1 - y) / (1 - y).sum())
    return PseudoR2(1 - fitted / null, cox_snell, cox_snell / -expm1(2 * null), tjur)


def d2_score(y_true: Data, y_pred: Data, family: str = "poisson") -> float:
    """D² = 1 − deviance / the deviance of predicting the mean.

    ``family`` is ``"poisson"`` (counts), ``"gamma"`` (positive amounts), ``"binomial"`` (where D²
    is McFadden's R²) or ``"normal"`` (where it is R²).
    """
    y, p = inputs.vectors(y_true=y_true, y_pred=y_pred)
    if family == "normal":
        return r2_score(y, p)
    if family == "binomial":
        return pseudo_r2(y, p).mcfadden
    if family not in ("poisson", "gamma"):
        raise refusal("family", given=repr(family))
    counts = family == "poisson"
    _check_range(y, y >= 0 if counts else y > 0, "y_true", "[0, ∞)" if counts else "(0, ∞)")
    _check_range(p, p > 0, "y_pred", "(0, ∞)")
    if y.min() == y.max():
        return undefined("constant")

    def deviance(mean: Array) -> float:
        ratio = y / mean
        logs = np.log(ratio + (y == 0))  # y log y is 0 at y = 0
        return float((y * logs - (y - mean) if counts else ratio - 1 - logs).sum())

    return 1 - deviance(p) / deviance(y.mean())


@np.errstate(over="ignore")
def _probability(log_odds: Array) -> Array:
    return 1 / (1 + np.exp(-log_odds))


def _log_likelihood(margin: Array) -> float:
    """From each row's log-odds of what did happen."""
    return float(np.minimum(margin, 0).sum() - np.log1p(np.exp(-np.abs(margin))).sum())


def _null_log_likelihood(y: Array) -> float:
    share = float(y.mean())
    return len(y) * (share * log(share) + (1 - share) * log(1 - share))


def _check_binary(y: Array, name: str) -> None:
    _check_range(y, (y == 0) | (y == 1), name, "{0, 1}")


def _check_range(values: Array, valid: Array, name: str, allowed: str) -> None:
    if not valid.all():
        row = int(valid.argmin())
        raise refusal("range", name=name, allowed=allowed, row=row, value=f"{values[row]:g}")
