"""Least-squares fits whose answer does not depend on the units of the features."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial
from numpy.polynomial.chebyshev import chebval

from r2book import columns, display, inputs
from r2book.arithmetic import centred, exponent, mean
from r2book.design import SEVERE, column_means, factorise, inverse_root, is_ordinary, row_squares
from r2book.inputs import Array, Data, refusal
from r2book.metrics import r2_score

#: Residuals this small beside the spread of their target are the rounding error of a perfect fit.
PERFECT = 1e-11
MAX_DEGREE = 1000


class Model(ABC):
    """What every fit returns: something that predicts, and so can be scored."""

    @property
    @abstractmethod
    def coef_(self) -> Array:
        """The coefficient of each term."""

    @abstractmethod
    def predict(self, X: Data) -> Array:
        """One prediction for each row of X."""

    @property
    @abstractmethod
    def intercept_(self) -> float:
        """The prediction when every feature is 0."""

    def __repr__(self) -> str:
        coef: object = self.coef_
        if isinstance(coef, display.NamedValues):
            coef = {name: float(f"{value:g}") for name, value in coef.to_dict().items()}
        return f"{type(self).__name__}(intercept_={self.intercept_:g}, coef_={coef})"

    def score(self, X: Data, y: Data) -> float:
        """The R² of the predictions for X."""
        columns.same_index(X=X, y=y)
        predictions, y = self.predict(X), inputs.numbers(y, "y")
        inputs.same_length(X=predictions, y=y)
        return r2_score(y, predictions)


@dataclass(frozen=True, eq=False, repr=False)
class LinearModel(Model):
    """ŷ = intercept_ + X @ coef_, held in terms of centred features, which round less."""

    slopes: Array
    x_centre: Array
    x_scale: Array
    y_centre: float
    feature_names: list[str] | None = None

    @property
    def coef_(self) -> Array:
        """How much the prediction rises for one unit more of each feature."""
        coef = self.slopes / self.x_scale
        return display.named(coef, self.feature_names) if self.feature_names else coef

    @property
    def intercept_(self) -> float:
        """The prediction when every feature is 0."""
        return float(self.y_centre - (self.x_centre / self.x_scale) @ self.slopes)

    def predict(self, X: Data) -> Array:
        """One prediction for each row of X."""
        rows = inputs.new_rows(X, self.feature_names, len(self.slopes)) - self.x_centre
        if (self.x_scale != 1).any():
            rows /= self.x_scale
        return self.y_centre + rows @ self.slopes


@dataclass(frozen=True, eq=False, repr=False)
class PolynomialModel(Model):
    """ŷ = intercept_ + coef_[0] x + coef_[1] x² + …, held in a form that rounds less."""

    #: The weight of each Chebyshev polynomial, and the range of x that they span.
    weights: Array
    domain: tuple[float, float]
    feature_names: list[str] | None = None

    @property
    def curve(self) -> Chebyshev:
        """The same curve as NumPy's polynomial."""
        return Chebyshev(self.weights, self.domain)

    @property
    def coef_(self) -> Array:
        """The coefficients of x, x², and so on up to the degree."""
        powers = self.curve.convert(kind=Polynomial).coef
        return np.pad(powers, (0, len(self.curve) - len(powers)))[1:]

    @property
    def intercept_(self) -> float:
        """The prediction at x = 0."""
        return float(self.predict([0])[0])

    def predict(self, X: Data) -> Array:
        """The height of the curve at each x."""
        x = inputs.vector(columns.select(X, self.feature_names, "x"), "x")
        return chebval(_to_unit_range(x, self.domain), self.weights)


def fit_ols(X: Data, y: Data, intercept: bool = True) -> LinearModel:
    """Ordinary least squares. X has a column per feature, or is a flat list for one feature.

    When many fits are equally good (repeated features, or more features than rows), this is the
    one whose standardised coefficients are smallest.
    """
    return _fit(*inputs.features_and_target(X, y), intercept)


def fit_ridge(X: Data, y: Data, alpha: float) -> LinearModel:
    """Ridge regression: minimises SS_res + alpha × Σ coef². The intercept is not penalised."""
    alpha = inputs.number(alpha, "alpha")
    if alpha < 0:
        raise refusal("negative_alpha", alpha=alpha)
    return _fit(*inputs.features_and_target(X, y), True, alpha)


def fit_polynomial(x: Data, y: Data, degree: int) -> PolynomialModel:
    """The least-squares polynomial of a given degree in one feature.

    High powers of x are almost copies of each other, which ruins the arithmetic. Chebyshev
    polynomials of x, moved to [-1, 1], make the same curves and are far from being copies.
    """
    names = columns.names_of(x)
    x, y = inputs.vectors(x=x, y=y)
    degree = inputs.count(degree, "degree", 0)
    if degree > MAX_DEGREE:
        raise refusal("degree", most=MAX_DEGREE, given=degree)
    low, high = float(x[x.argmin()]), float(x[x.argmax()])
    margin = 0 if high > low else max(abs(low), 1)
    domain = low - margin, high + margin
    terms = np.empty((degree + 2, len(x)))
    terms[0], terms[1] = 1, _to_unit_range(x, domain)
    twice = 2 * terms[1]
    for j in range(2, degree + 1):
        row = np.multiply(twice, terms[j - 1], out=terms[j])
        row -= terms[j - 2]
    line = _fit(terms[1 : degree + 1].T, y, None, True)
    return PolynomialModel(np.concatenate([[line.intercept_], line.coef_]), domain, names)


def _to_unit_range(x: Array, domain: tuple[float, float]) -> Array:
    low, high = domain
    return (x - (low + high) / 2) / ((high - low) / 2)


def _fit(
    X: Array, y: Array, names: list[str] | None, intercept: bool, alpha: float = 0
) -> LinearModel:
    y_centre = float(mean(y)) if intercept else 0.0
    target = y - y_centre
    if intercept:
        target -= mean(target)  # the rounding error of the first mean
    unknowns = X.shape[1] + (intercept and not alpha)
    if unknowns > len(X) and (wide := _fit_wide(X, target, intercept, alpha)):
        return LinearModel(*wide, np.ones(X.shape[1]), y_centre, names)
    design = factorise(X, intercept, alpha, tolerated=SEVERE)
    slopes = design.solve(target)
    if intercept and np.count_nonzero(design.scale != 1):  # far from 0, a mean's rounding matters
        y_centre += float(mean(y - y_centre - ((X - design.centre) / design.scale) @ slopes))
    return LinearModel(slopes, design.centre, design.scale, y_centre, names)


@np.errstate(all="ignore")
def _fit_wide(X: Array, target: Array, intercept: bool, alpha: float) -> tuple[Array, Array] | None:
    """Coefficients and means for more features than rows, or None if the data need more care.

    The coefficients are then a mixture of the rows, so there is one unknown per row to solve for.
    """
    n, k = X.shape
    centre = column_means(X) if intercept else np.zeros(k)
    rows = X - centre
    squares = row_squares(rows.T)
    varies = slice(None) if squares.all() else rows.any(axis=0)
    if not is_ordinary(squares[varies], centre[varies], n):
        return _ridge_by_rotation(X, target, alpha) if alpha else None
    scale = 1 if alpha else np.where(squares > 0, np.sqrt(squares), np.inf)
    if not alpha:
        rows /= scale
    gram = rows @ rows.T
    gram += intercept * gram.trace() / n**2  # centred rows add up to 0; this fills that gap
    gram.flat[:: n + 1] += alpha
    root, condition = inverse_root(gram)
    if not condition < SEVERE / 100:
        return _ridge_by_rotation(X, target, alpha) if alpha else None
    power = exponent(target)
    target = np.ldexp(target, -power)
    mixture = root @ (target @ root)
    for _ in range(2):  # each round fits what rounding left over from the last
        mixture += root @ ((target - rows @ (mixture @ rows) - alpha * mixture) @ root)
    return np.ldexp(mixture @ rows, power) / scale, centre


def _ridge_by_rotation(X: Array, target: Array, alpha: float) -> tuple[Array, Array]:
    """Rotating the features changes no ridge fit, and leaves only as many as there are rows."""
    rows = centred(X)
    order = np.argsort(-np.abs(rows).max(axis=0))  # largest first, or small ones are rounded away
    rotation, rotated = np.linalg.qr(rows[:, order].T)
    coef = np.empty(X.shape[1])
    coef[order] = rotation @ _fit(rotated.T, target, None, True, alpha).coef_
    return coef, mean(X)
