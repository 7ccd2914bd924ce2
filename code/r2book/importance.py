"""How much each feature matters: its share of R², and what shuffling it costs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import comb
from typing import Any

import numpy as np

from r2book import columns, display, inputs
from r2book.arithmetic import centred, unit_sized
from r2book.design import factorise, row_squares
from r2book.display import NamedValues, figure
from r2book.fitting import LinearModel
from r2book.inference import check_independent
from r2book.inputs import Array, Data, refusal, undefined
from r2book.messages import text
from r2book.metrics import r2_score
from r2book.splits import row_count, take

#: Shares of R² need a fit for every subset of the features, so each one more doubles the work.
MAX_FEATURES = 16


def r2_shares(X: Data, y: Data) -> NamedValues:
    """Each feature's gain in R², averaged over every order of adding them (Shapley, or LMG).

    The shares add up to the R² of the least-squares fit. X may have at most 16 features.
    """
    X, y, names = inputs.features_and_target(X, y)
    (n, k), names = X.shape, names or columns.numbered(X.shape[1])
    if k > MAX_FEATURES:
        raise refusal("too_many_features", k=k, most=MAX_FEATURES)
    if n <= k + 1:
        raise refusal("degrees_of_freedom", n=n, k=k)
    if y.min() == y.max():
        return display.named(np.full(k, undefined("constant")), names)
    design = factorise(X)
    check_independent(design, names)
    left = _unexplained_by_subsets(np.column_stack([design.columns, unit_sized(centred(y))]))
    subsets = np.arange(2**k)
    # The share of the orders in which a feature comes right after a given subset of each size.
    chance = np.array([1 / (k * comb(k - 1, size)) for size in range(k)])
    shares = []
    for j in range(k):
        before = subsets[subsets & 2**j == 0]
        shares.append(chance[np.bitwise_count(before)] @ (left[before] - left[before + 2**j]))
    return display.named(shares, names)


def _unexplained_by_subsets(table: Array) -> Array:
    """1 − R² of the last column on each subset of the others. Bit j of its place is feature j."""
    # The triangle of a QR factorisation has the columns' lengths and angles, in few numbers.
    stack = np.asarray(np.linalg.qr(table, mode="r")).T[None]
    while stack.shape[1] > 1:
        feature, rest = stack[:, :1], stack[:, 1:]
        slopes = (rest * feature).sum(2, keepdims=True) / (feature**2).sum(2, keepdims=True)
        stack = np.concatenate([rest, rest - slopes * feature])  # left out, then taken in
    squares = row_squares(stack[:, 0])
    return squares / squares[0]


@dataclass(frozen=True, eq=False, repr=False)
class Importance:
    """The fall in R² for each feature: its mean and standard deviation over the shuffles."""

    mean: NamedValues
    std: NamedValues
    #: A row for each feature and a column for each shuffle.
    samples: Array

    def __repr__(self) -> str:
        cells = zip(self.mean.to_dict().items(), self.std, strict=True)
        rows = [[name, figure(mean), figure(std)] for (name, mean), std in cells]
        return display.as_text([["", text("inference.fall"), text("inference.std")], *rows])


def permutation_importance(
    model: Any, X: Any, y: Data, *, n_repeats: int = 10, random_state: int | None = 0
) -> Importance:
    """How far a fitted model's R² falls when one column of X is shuffled. Use test rows."""
    if not hasattr(model, "predict"):
        raise refusal("model")
    target, n = inputs.vector(y, "y"), row_count(X=X, y=y)
    names = columns.names_of(X)
    rng = np.random.default_rng(inputs.seed(random_state))
    orders = [rng.permutation(n) for _ in range(inputs.count(n_repeats, "n_repeats", 1))]
    if type(model) is LinearModel and (not names or model.feature_names in (None, names)):
        shuffled = _shuffled_linear_predictions(model, X, orders)
    else:
        shuffled = _shuffled_predictions(model, X, orders)
    whole, *scores = (r2_score(target, predictions) for predictions in shuffled)
    samples = whole - np.reshape(scores, (-1, len(orders)))
    names = names or columns.numbered(len(samples))
    mean, std = (display.named(values, names) for values in (samples.mean(1), samples.std(1)))
    return Importance(mean, std, samples)


def _shuffled_predictions(model: Any, X: Any, orders: list[Array]) -> Iterator[Array]:
    """The predictions for X, and then for X with each column in each of the orders."""
    if columns.is_table(X):
        shuffled, keys = dict(X) if isinstance(X, Mapping) else X.copy(), list(X)
    else:
        X = np.asfortranarray(inputs.matrix(X))
        shuffled, keys = X.copy("F"), [np.s_[:, j] for j in range(X.shape[1])]
    yield model.predict(X)
    for key in keys:
        column = X[key]
        for order in orders:
            # A Series would be put back in order by its index.
            shuffled[key] = column.array[order] if hasattr(column, "iloc") else take(column, order)
            yield model.predict(shuffled)
        shuffled[key] = column


def _shuffled_linear_predictions(
    model: LinearModel, X: Any, orders: list[Array]
) -> Iterator[Array]:
    """The same for a linear model, where a shuffle changes only that column's term of the sum."""
    predictions = model.predict(rows := inputs.matrix(X))
    yield predictions
    for column, centre, coef in zip(rows.T, model.x_centre, model.coef_, strict=True):
        term = (column - centre) * coef
        for order in orders:
            yield predictions + (term[order] - term)
