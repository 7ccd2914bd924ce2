"""The regression table: least squares with its standard errors, tests and intervals."""

from collections.abc import Sequence
from functools import cached_property
from math import log, nan, pi
from typing import NamedTuple

import numpy as np

from r2book import columns, display, inputs, regression_summary
from r2book.arithmetic import centred, mean, root_mean_square
from r2book.design import EPSILON, MILD, Design, factorise, row_squares
from r2book.display import NamedValues
from r2book.distributions import f_tail, t_critical, t_tails
from r2book.fitting import PERFECT, LinearModel
from r2book.inputs import Array, Data, refusal, undefined
from r2book.messages import text
from r2book.refinement import REFINABLE, refined


class Prediction(NamedTuple):
    """Predictions for new rows, with the two ends of an interval around each."""

    estimate: Array
    low: Array
    high: Array


def regression_table(
    X: Data,
    y: Data,
    *,
    intercept: bool = True,
    names: Sequence[str] | None = None,
    confidence_level: float = 0.95,
) -> "RegressionTable":
    """Least squares as a statistics package reports it. Print the result to read it.

    X is a DataFrame, a dict of columns or an array. ``names`` names the columns of an array, or
    picks columns from the other two.
    """
    level = inputs.confidence_level(confidence_level)
    features, target, names = inputs.features_and_target(X, y, names)
    n, k = features.shape
    if n <= k + intercept:
        raise refusal("degrees_of_freedom", n=n, k=k)
    if target.min() == target.max() and (intercept or target[0] == 0):
        raise refusal("nothing_to_check")
    design = factorise(features, intercept)
    check_independent(design, names)
    return RegressionTable(design, features, target, bool(intercept), names, level)


def check_independent(design: Design, names: Sequence[str] | None) -> None:
    """Refuse features whose coefficients the data cannot tell apart, and name them."""
    if design.redundant.any():
        every = np.array(names or columns.numbered(len(design.redundant)))
        raise refusal("collinear", columns=columns.listed(every[design.redundant].tolist()))


class RegressionTable:
    """A fit and its statistics. Arrays of terms follow ``names``, with the intercept first.

    Without an intercept, sums of squares are taken about 0, so R² is the uncentred one. AIC and BIC
    count the coefficients, as statsmodels and Stata do; R counts the error variance as well.
    """

    def __init__(
        self,
        design: Design,
        X: Array,
        y: Array,
        intercept: bool,
        names: list[str] | None,
        level: float,
    ) -> None:
        self._design, self.has_intercept, self.confidence_level = design, intercept, level
        self.n, self.df_reg = X.shape
        self.df_tot = self.n - intercept
        self.df_res = self.df_tot - self.df_reg
        self.names = [text("inference.intercept")] * intercept + (
            names or columns.numbered(self.df_reg)
        )

        deviations = centred(y) if intercept else y
        slopes = design.solve(deviations)
        model = LinearModel(slopes, design.centre, design.scale, float(mean(y)) * intercept, names)
        coef = np.append([model.intercept_] * intercept, model.coef_)
        explained = design.columns @ slopes
        self.residuals = deviations - explained
        if MILD < design.inflation().max() < REFINABLE:
            coef, self.residuals = refined(design, X, y, model.coef_, intercept)
        self._model, self.coef = model, self._named(coef)
        self.fitted = y - self.residuals

        # Root mean squares, unlike sums of squares, neither overflow nor underflow.
        parts = explained, self.residuals, deviations
        reg, res, self._spread = (float(root_mean_square(part)) for part in parts)
        if res <= PERFECT * self._spread + EPSILON * abs(model.y_centre):
            undefined("perfect_fit")
            reg, res, self.residuals = self._spread, 0.0, np.zeros(self.n)
        self.ss_reg, self.ss_res, self.ss_tot = (self.n * v * v for v in (reg, res, self._spread))
        self.ms_reg, self.ms_res = self.ss_reg / self.df_reg, self.ss_res / self.df_res
        self.r2 = min((reg / self._spread) ** 2, 1.0)
        self.adjusted_r2 = 1 - (res / self._spread) ** 2 * self.df_tot / self.df_res
        self.residual_std_error = res * (self.n / self.df_res) ** 0.5
        self.f = (reg / res) ** 2 * self.df_res / self.df_reg if res else np.inf
        self.f_p = f_tail(self.f, self.df_reg, self.df_res)
        self.log_likelihood = -self.n * (log(2 * pi) / 2 + log(res) + 0.5) if res else np.inf
        self.aic = 2 * len(coef) - 2 * self.log_likelihood
        self.bic = log(self.n) * len(coef) - 2 * self.log_likelihood

    @cached_property
    def std_error(self) -> NamedValues:
        """Each coefficient's standard error."""
        factors = np.sqrt(self._design.inverse_diagonal()) / self._design.scale
        if self.has_intercept:  # the intercept is the prediction where every feature is 0
            factors = np.append(np.sqrt(self._leverage_at(np.zeros((1, self.df_reg)))), factors)
        return self._named(self.residual_std_error * factors)

    @cached_property
    def t(self) -> NamedValues:
        """Each coefficient divided by its standard error."""
        return self._named(self.coef / (self.std_error if self.residual_std_error else nan))

    @cached_property
    def p(self) -> NamedValues:
        """The two-sided p-value of the hypothesis that each coefficient is 0."""
        return self._named([t_tails(t, self.df_res) for t in self.t.tolist()])

    @property
    def low(self) -> NamedValues:
        """The lower confidence limit of each coefficient."""
        return self._named(self.coef - self._t_critical * self.std_error)

    @property
    def high(self) -> NamedValues:
        """The upper confidence limit of each coefficient."""
        return self._named(self.coef + self._t_critical * self.std_error)

    @property
    def standardized_coef(self) -> NamedValues:
        """SPSS's Beta: the coefficients when every variable has spread 1. The intercept has NaN."""
        beta = self._model.slopes / self._spread * np.sqrt(self._design.squares / self.n)
        return self._named(np.append([nan] * self.has_intercept, beta))

    @property
    def durbin_watson(self) -> float:
        """Near 2 if neighbouring residuals are unrelated, and near 0 if they move together."""
        scaled = self._scaled_residuals
        return float((np.diff(scaled) ** 2).sum() / (scaled @ scaled))

    @cached_property
    def leverage(self) -> Array:
        """The pull of each row on its own fitted value."""
        distance = row_squares(self._design.columns @ self._design.root)
        return np.minimum(self.has_intercept / self.n + distance, 1)

    @property
    def standardized_residuals(self) -> Array:
        """Each residual divided by its own standard error (internally studentised)."""
        return self._scaled_residuals / np.sqrt(self._one_minus_leverage)

    @property
    def studentized_residuals(self) -> Array:
        """The same, with the error variance estimated without that row (externally studentised)."""
        if self.df_res < 2:
            raise refusal("too_few_rows", minimum=self.n + 1, n=self.n)
        r = self.standardized_residuals
        with np.errstate(divide="ignore"):  # infinite if the other rows fit perfectly
            return r * np.sqrt((self.df_res - 1) / np.maximum(self.df_res - r * r, 0))

    @property
    def cooks_distance(self) -> Array:
        """How far the fitted values move when each row is left out."""
        left_out = self._scaled_residuals / self._one_minus_leverage
        return left_out**2 * self.leverage / len(self.coef)

    @property
    def press(self) -> float:
        """The sum of squared errors when each row is predicted by a fit to all the others."""
        return float(((self.residuals / self._one_minus_leverage) ** 2).sum())

    @property
    def q2(self) -> float:
        """Q² = 1 − PRESS / SS_tot, also called predicted R²."""
        return 1 - float(((self.residuals / self._spread / self._one_minus_leverage) ** 2).mean())

    def predict(self, X: Data) -> Array:
        """One prediction for each row of X."""
        return self._model.predict(X)

    def score(self, X: Data, y: Data) -> float:
        """The R² of the predictions for X."""
        return self._model.score(X, y)

    def confidence_interval(self, X: Data) -> Prediction:
        """For each new row, the interval for the mean of y among all such rows."""
        return self._interval(X, noise=0)

    def prediction_interval(self, X: Data) -> Prediction:
        """For each new row, the wider interval for that one row's y."""
        return self._interval(X, noise=1)

    def _interval(self, X: Data, noise: int) -> Prediction:
        rows = inputs.new_rows(X, self._model.feature_names, self.df_reg)
        margin = (
            self._t_critical * self.residual_std_error * np.sqrt(noise + self._leverage_at(rows))
        )
        estimate = self.predict(rows)
        return Prediction(estimate, estimate - margin, estimate + margin)

    def _leverage_at(self, rows: Array) -> Array:
        design = self._design
        distance = row_squares((rows - design.centre) / design.scale @ design.root)
        return self.has_intercept / self.n + distance

    @property
    def _t_critical(self) -> float:
        return t_critical(self.confidence_level, self.df_res)

    @property
    def _scaled_residuals(self) -> Array:
        return self.residuals / (self.residual_std_error or nan)

    @cached_property
    def _one_minus_leverage(self) -> Array:
        """It is NaN for a row that the others cannot predict at all."""
        rest = 1 - self.leverage
        if (alone := rest < 1e-10).any():
            rest[alone] = undefined(
                "full_leverage", rows=columns.listed(np.flatnonzero(alone).tolist())
            )
        return rest

    def _named(self, values: Array | list[float]) -> NamedValues:
        return display.named(values, self.names)

    def __repr__(self) -> str:
        return "\n\n".join(
            f"{title}\n{display.as_text(rows)}" for title, rows in regression_summary.blocks(self)
        )

    def _repr_html_(self) -> str:
        blocks = enumerate(regression_summary.blocks(self))
        html = "".join(display.as_html(rows, title, header=i > 0) for i, (title, rows) in blocks)
        return f'<div class="regression-table" style="overflow-x:auto">{html}</div>'
