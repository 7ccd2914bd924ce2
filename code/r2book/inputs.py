"""Checks that turn what a caller passes into arrays of numbers, or say why they cannot."""

import sys
import warnings
from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import isfinite
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from r2book import columns
from r2book.columns import refusal, same_index
from r2book.messages import notice

Array = NDArray[Any]
#: A list, an array, a pandas Series or DataFrame, or a dict of columns.
Data = ArrayLike | Mapping[str, Any]


class UndefinedMetricWarning(UserWarning):
    """The data give a metric no value, so it is NaN."""


def undefined(cause: str, /, **values: object) -> float:
    """NaN, with a warning that says why and points at the caller's own line."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("r2book."):
        frame, level = frame.f_back, level + 1
    warnings.warn(notice(f"library.{cause}", **values), UndefinedMetricWarning, stacklevel=level)
    return float("nan")


def numbers(values: Any, name: str) -> Array:
    """A non-empty list or table of real numbers, in the type that they came in."""
    if type(values) is not np.ndarray:
        if columns.is_table(values):
            return (
                numbers(values.to_numpy(), name)
                if _is_plain_frame(values)
                else _stacked(values, name)
            )
        if isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values):
            raise refusal("masked", name=name)
    try:
        array = np.asarray(values)
    except ValueError:
        raise refusal("ragged", name=name) from None
    if array.size == 0:
        raise refusal("empty", name=name)
    if array is not values and hasattr(getattr(values, "dtype", None), "categories"):
        raise refusal("category", **_place(values, name, (0,)), value=repr(array.tolist()[0]))
    if array.dtype.kind not in "fiub":
        _check_real(array, values, name)
    if array.ndim not in (1, 2):
        raise refusal("dimensions", name=name, shape=array.shape)
    return array


def _is_plain_frame(table: Any) -> bool:
    """Whether it is a DataFrame that NumPy can convert whole, and so much sooner."""
    return not isinstance(table, Mapping) and all(
        isinstance(kind, np.dtype) and kind.kind in "fiu" for kind in set(table.dtypes.tolist())
    )


def _stacked(table: Any, name: str) -> Array:
    """A table's columns side by side. A single number in a dict stands for a whole column."""
    parts = {columns.column_label(name, key): column for key, column in table.items()}
    if not columns.names_of(table):
        raise refusal("empty", name=name)
    arrays = {label: numbers(part, label) for label, part in parts.items() if not np.isscalar(part)}
    for label, array in arrays.items():
        if array.size != len(array):
            raise refusal("one_column", name=label, shape=array.shape)
    if arrays:
        same_length(**arrays)
        same_index(**parts)
    n = max(map(len, arrays.values()), default=1)
    whole = (arrays[k].ravel() if k in arrays else numbers([v] * n, k) for k, v in parts.items())
    return np.array(list(whole)).T


def _check_real(array: Array, values: Any, name: str) -> None:
    """Refuse what is no number. One ``?`` turns a whole column into text, so that is looked for."""
    first_text = None
    for position, value in np.ndenumerate(array):
        if isinstance(value, str | bytes):
            try:
                float(value)
            except ValueError:
                first_text = position
                break
            first_text = position if first_text is None else first_text
        elif value is None or type(value).__name__ == "NAType":  # the second is pandas.NA
            raise refusal("missing", **_place(values, name, position))
        elif isinstance(value, complex | np.complexfloating):
            raise refusal("complex", name=name)
        elif isinstance(value, list | tuple | np.ndarray):
            raise refusal("ragged", name=name)
        elif isinstance(value, np.timedelta64) or not isinstance(value, Real | Decimal | np.bool_):
            raise refusal("not_numbers", name=name, kind=type(value).__name__)
    if first_text is not None:
        shown = repr(str(array[first_text])[:40])
        raise refusal("text", **_place(values, name, first_text), value=shown)


def _place(values: Any, name: str, position: tuple[int, ...]) -> dict[str, str]:
    """The column and the row of one entry, as a message names them."""
    row, column = (*position, 0, 0)[:2]
    if names := columns.names_of(values):
        if not name.endswith("]"):  # a column taken from a table is named already
            name = columns.column_label(name, names[column])
    elif len(position) == 2 and np.shape(values)[1] > 1:
        name = f"{name}[:, {column}]"
    return {"name": name, "row": columns.row_label(values, row)}


def finite(values: Any, name: str) -> Array:
    """A list or table as 64-bit floats, none of them NaN or infinite."""
    try:
        array = numbers(values, name).astype(float, copy=False)
    except OverflowError:
        raise refusal("too_large", name=name) from None
    flat = array.ravel("K")
    # The sum of squares is the quickest test, but very large numbers fail it too.
    if not isfinite(np.vdot(flat, flat)) and not np.isfinite(flat).all():
        first = tuple(np.argwhere(~np.isfinite(array))[0])
        raise refusal(
            "nan" if np.isnan(array[first]) else "infinite", **_place(values, name, first)
        )
    return array


def matrix(values: Data, name: str = "X") -> Array:
    """Finite floats with a row per sample. A flat list is one column."""
    array = finite(values, name)
    return array.reshape(len(array), -1)


def vector(values: Data, name: str) -> Array:
    """Finite floats, one per sample. A single column is flattened."""
    array = finite(values, name)
    if array.size != len(array):
        raise refusal("one_column", name=name, shape=array.shape)
    return array if array.ndim == 1 else array[:, 0]


def vectors(**named: Data) -> list[Array]:
    """Several vectors that describe the same samples."""
    arrays = {name: vector(values, name) for name, values in named.items()}
    same_length(**arrays)
    same_index(**named)
    return list(arrays.values())


def features_and_target(
    X: Data, y: Data, names: Sequence[str] | None = None
) -> tuple[Array, Array, list[str] | None]:
    """X and y for the same rows, and the features' names if they have any.

    ``names`` names the columns of an array, or picks columns from a table that has names.
    """
    if names is not None:
        names = [names] if isinstance(names, str) else [str(name) for name in names]
        columns.check_distinct(names)
        X = columns.select(X, names)
    features, target = matrix(X), vector(y, "y")
    same_length(X=features, y=target)
    same_index(X=X, y=y)
    if names is not None and len(names) != features.shape[1]:
        raise refusal("names", n=len(names), k=features.shape[1])
    return features, target, list(names) if names else columns.names_of(X)


def new_rows(X: Data, names: Sequence[str] | None, k: int) -> Array:
    """Rows for a model that was fitted to k features with these names."""
    rows = matrix(columns.select(X, names))
    if rows.shape[1] != k:
        raise refusal("features", k=k, given=rows.shape[1])
    return rows


def same_length(**named: Any) -> None:
    """Refuse inputs with different numbers of rows."""
    first, rows = next(iter(named.items()))
    for name, other in named.items():
        if len(other) != len(rows):
            raise refusal("lengths", first=first, n=len(rows), second=name, m=len(other))


def weights(values: ArrayLike, name: str) -> Array:
    """A vector with no negative entry and at least one positive."""
    array = vector(values, name)
    if array.min() < 0:
        raise refusal("negative_weight", name=name)
    if array.max() == 0:
        raise refusal("zero_weights", name=name)
    return array


def number(value: Any, name: str) -> float:
    """One finite number."""
    if type(value) is float and isfinite(value):
        return value
    if np.ndim(value) != 0:
        raise refusal("one_number", name=name)
    return float(finite(np.reshape(value, 1), name)[0])


def confidence_level(value: Any) -> float:
    """A number strictly between 0 and 1."""
    if not 0 < number(value, "confidence_level") < 1:
        raise refusal("confidence_level", given=value)
    return float(value)


def count(value: Any, name: str, minimum: int) -> int:
    """One whole number, at least ``minimum``."""
    whole = type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))
    if not whole or int(value) < minimum:
        raise refusal("count", name=name, minimum=minimum, given=repr(value))
    return int(value)


def seed(random_state: int | None) -> int:
    """The given seed, or a new one for ``None``."""
    if random_state is None:
        return int(np.random.default_rng().integers(2**31))
    return count(random_state, "random_state", 0)


def paired(
    y_true: Data, y_pred: Data, sample_weight: ArrayLike | None = None
) -> tuple[Array, Array, Array | None]:
    """Targets and predictions as tables of one shape, a column per output, and their weights.

    Rows of weight zero are left out. Finding NaN in the others is the caller's job.
    """
    if not (type(y_true) is type(y_pred) is np.ndarray and sample_weight is None):
        same_index(y_true=y_true, y_pred=y_pred, sample_weight=sample_weight)
        if columns.is_table(y_true) and len(outputs := columns.names_of(y_true) or []) > 1:
            y_pred = columns.select(y_pred, outputs, "y_pred")
        for name, values in ("y_true", y_true), ("y_pred", y_pred):
            if columns.is_table(values) or hasattr(values, "iloc"):
                finite(values, name)  # while a NaN's column and row label are still known
    y, p = numbers(y_true, "y_true"), numbers(y_pred, "y_pred")
    y, p = y.reshape(len(y), -1), p.reshape(len(p), -1)
    if y.shape != p.shape:
        same_length(y_true=y, y_pred=p)
        raise refusal("outputs", n=y.shape[1], m=p.shape[1])
    if sample_weight is None:
        return y, p, None
    w = weights(sample_weight, "sample_weight")
    same_length(y_true=y, sample_weight=w)
    if w.min() > 0:
        return y, p, w
    finite(y, "y_true")
    finite(p, "y_pred")
    return y[w > 0], p[w > 0], w[w > 0]
