"""The one factorisation behind every fit, standard error, leverage and VIF.

With Z the centred features, Z.T @ Z is their Gram matrix, and ``root`` is a square root of its
inverse: root @ root.T. The slopes are then root @ root.T @ Z.T @ y.
Ordinary data take the quick route, Cholesky's. Features that are redundant or of extreme
size take the careful one, the singular value decomposition.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from r2book.arithmetic import centred, exponent, is_moderate, mean, root_mean_square
from r2book.inputs import Array

EPSILON = float(np.finfo(float).eps)
#: Up to this variance inflation, Cholesky's factor keeps about 12 digits.
MILD = 1e3
#: Up to this one, a second Cholesky step restores them.
SEVERE = 1e10
#: From this many numbers on, it is worth avoiding a centred copy of a table.
LARGE = 50_000


@dataclass(eq=False)
class Design:
    """Features ready for least squares: ``columns`` is (X − centre) / scale."""

    #: The columns, or X itself if ``offset`` has yet to be subtracted from it.
    table: Array
    offset: Array | None
    centre: Array
    scale: Array
    root: Array
    #: Each column's sum of squares.
    squares: Array
    #: Which columns are constant, or are determined by the others.
    redundant: Array
    #: By how much rounding is magnified: the largest variance inflation of ``table``.
    condition: float
    #: Ridge's alpha, in the unit of each column.
    penalty: Array | float = 0.0

    @cached_property
    def columns(self) -> Array:
        """The centred and scaled features."""
        return self.table if self.offset is None else self.table - self.offset

    def inverse_diagonal(self) -> Array:
        """The diagonal of the inverse of Z.T @ Z."""
        return row_squares(self.root)

    def inflation(self) -> Array:
        """Each column's variance inflation factor."""
        return np.where(self.redundant, np.inf, self.inverse_diagonal() * self.squares)

    def solve(self, target: Array) -> Array:
        """The best slopes. Each further round fits what rounding left over from the last."""
        power = 0 if is_moderate(target) else exponent(target)
        target = np.ldexp(target, -power) if power else target
        slopes = self.root @ (self._products(target) @ self.root)
        for _ in range(0 if self.condition < 30 else 1 if self.condition < 1e6 else 4):
            gradient = self._products(target - self.fitted(slopes)) - self.penalty * slopes
            slopes += self.root @ (gradient @ self.root)
        return np.ldexp(slopes, power) if power else slopes

    def fitted(self, slopes: Array) -> Array:
        """``columns @ slopes``."""
        fitted = self.table @ slopes
        return fitted if self.offset is None else fitted - self.offset @ slopes

    def _products(self, vector: Array) -> Array:
        """``vector @ columns``."""
        products = vector @ self.table
        return products if self.offset is None else products - vector.sum() * self.offset


def factorise(
    X: Array, intercept: bool = True, alpha: float = 0, tolerated: float = MILD
) -> Design:
    """The design for these features, with ridge's penalty ``alpha``.

    Above the ``tolerated`` variance inflation, the root is corrected. A caller that only needs
    ``solve`` can tolerate any, since that corrects the slopes itself.
    """
    design = _by_cholesky(X, intercept, alpha)
    if design and design.condition > tolerated and not alpha:
        basis = design.columns @ design.root  # nearly perpendicular, so its own factor is accurate
        correction, condition = inverse_root(basis.T @ basis)
        design = replace(design, root=design.root @ correction) if condition < MILD else None
    return design or _by_svd(X, intercept, alpha)


def row_squares(table: Array) -> Array:
    """Each row's sum of squares."""
    return np.einsum("ij,ij->i", table, table)


def column_means(X: Array) -> Array:
    """The plain means, as a matrix product, which is the quickest way to add up columns."""
    return np.ones(len(X)) @ X / len(X)


def is_ordinary(squares: Array, centre: Array, n: int) -> bool:
    """Whether every column's spread is of moderate size, and is not dwarfed by its mean."""
    wide_enough = squares > 1e-100 + 1e-8 * n * centre * centre
    return np.count_nonzero(wide_enough) == len(squares) and bool(squares.dot(squares) < 1e200)


def inverse_root(gram: Array, squares: Array | None = None) -> tuple[Array, float]:
    """A root of the inverse of ``gram``, and the largest variance inflation: inf if it has none.

    The inflation is measured against ``squares``, by default the diagonal.
    """
    try:
        root = _invert_triangle(np.linalg.cholesky(gram)).T
    except np.linalg.LinAlgError:
        return gram, np.inf
    inflation = np.vecdot(root, root) * (gram.diagonal() if squares is None else squares)
    return root, float(inflation[inflation.argmax()])


def _invert_triangle(lower: Array) -> Array:
    """The inverse of a lower triangle, by halves, since NumPy's would not use the zeros."""
    if len(lower) <= 48:
        return np.linalg.inv(lower.T).T  # an upper triangle needs no exchange of rows
    half, inverse = len(lower) // 2, np.zeros_like(lower)
    top = inverse[:half, :half] = _invert_triangle(lower[:half, :half])
    bottom = inverse[half:, half:] = _invert_triangle(lower[half:, half:])
    inverse[half:, :half] = -bottom @ (lower[half:, :half] @ top)
    return inverse


def _centred_gram(X: Array, centre: Array) -> tuple[Array, Array | None, Array]:
    """A design's ``table`` and ``offset``, and Z.T @ Z.

    If no mean is more than a few standard deviations, as a sample of the rows shows, the means
    can be taken out of the products afterwards, at the cost of about one digit.
    """
    if X.size >= LARGE and X.flags.forc:
        sample = X[:: len(X) // 32 + 1] - centre
        if (len(sample) * centre**2 < 16 * row_squares(sample.T)).all():
            gram = X.T @ X
            gram -= len(X) * centre * centre[:, None]
            return X, centre, gram
    columns = X - centre
    return columns, None, columns.T @ columns


@np.errstate(all="ignore")
def _by_cholesky(X: Array, intercept: bool, alpha: float) -> Design | None:
    n, k = X.shape
    if not k or (n < k + intercept and not alpha):
        return None
    centre = column_means(X) if intercept else np.zeros(k)
    table, offset, gram = _centred_gram(X, centre)
    squares, constant = gram.diagonal().copy(), np.zeros(k, bool)
    if not is_ordinary(squares, centre, n):  # an exactly constant feature is set aside: slope 0
        constant = squares <= 1e-20 * n * centre**2
        constant[constant] = (X[:, constant] == X[0, constant] * intercept).all(axis=0)
        if constant.all() or not is_ordinary(squares[~constant], centre[~constant], n):
            return None
        table[:, constant] = squares[constant] = gram[constant] = gram[:, constant] = 0
        gram[constant, constant] = 1
    if alpha:
        gram.flat[:: k + 1] += alpha
    root, condition = inverse_root(gram, squares if offset is None else squares + n * offset**2)
    if not condition < SEVERE:
        return None
    if np.count_nonzero(constant):
        root = root[:, ~constant]
    return Design(table, offset, centre, np.ones(k), root, squares, constant, condition, alpha)


@np.errstate(all="ignore")
def mild_inflation(X: Array) -> Array | None:
    """The variance inflation factors by one plain inverse, or None if they need more care."""
    centre = column_means(X)
    columns = X - centre
    gram = columns.T @ columns
    squares = gram.diagonal()
    try:
        factors = np.linalg.inv(gram).diagonal() * squares
    except np.linalg.LinAlgError:
        return None
    mild = factors.dot(factors) < MILD**2 and is_ordinary(squares, centre, len(X))
    return factors if mild else None


def _by_svd(X: Array, intercept: bool, alpha: float) -> Design:
    X, (n, k) = np.asfortranarray(X), X.shape  # stored by column, which is how it is summed
    centre, columns = (mean(X), centred(X)) if intercept else (np.zeros(k), X)
    if alpha:  # ridge is least squares with a made-up row per feature that pulls it to zero
        columns = np.hstack([columns.T, np.sqrt(alpha) * np.eye(k)]).T
    spread, rounding = root_mean_square(columns), EPSILON * np.abs(centre)
    scale = np.where(spread > rounding, spread, np.inf)  # a constant feature becomes all zeros
    columns = columns / scale
    compact = np.linalg.qr(columns, mode="r") if len(columns) > k else columns
    _, s, vt = np.linalg.svd(compact, full_matrices=False)
    # A direction no longer than the rounding error of the solver and of the data is dropped.
    error = 4 * EPSILON * s.max(initial=1) + np.linalg.norm(vt * (rounding / scale), axis=1)
    error *= max(columns.shape) ** 0.5
    real = s > error
    root, dropped = vt[real].T / s[real], vt[~real].T / error[~real]
    root[np.isinf(scale)] = 0
    redundant = row_squares(dropped) > row_squares(root)
    penalty = (np.sqrt(alpha) / scale) ** 2
    squares = row_squares(columns[:n].T)
    condition = float((row_squares(root) * squares).max(initial=0))
    return Design(columns[:n], None, centre, scale, root, squares, redundant, condition, penalty)
