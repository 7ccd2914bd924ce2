"""Ways to divide rows into training and test sets. Each picks the rows that scikit-learn does."""

import heapq
import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from r2book import columns, inputs
from r2book.inputs import Array, refusal

#: The row numbers of a training set and of its test set.
Split = tuple[Array, Array]
#: The most row numbers, over all its splits, that a list of splits may hold.
MAX_INDICES = 50_000_000


def train_test_split(
    *arrays: Any, test_size: float = 0.25, random_state: int | None = None, shuffle: bool = True
) -> list[Any]:
    """The training and test part of each array: ``X_train, X_test, y_train, y_test``.

    ``test_size`` is a share of the rows, or a whole number of rows.
    """
    if not arrays:
        raise refusal("empty", name="arrays")
    n = row_count(**{f"arrays[{i}]": array for i, array in enumerate(arrays)})
    size = inputs.number(test_size, "test_size")
    n_test = int(size) if isinstance(test_size, Integral) else math.ceil(np.clip(size, 0, 1) * n)
    if not 0 < n_test < n:
        raise refusal("test_size", given=test_size, n=n)
    order = _order(n, shuffle, random_state)
    train, test = (order[n_test:], order[:n_test]) if shuffle else np.split(order, [n - n_test])
    return [take(array, rows) for array in arrays for rows in (train, test)]


def kfold(
    n: int, n_splits: int = 5, shuffle: bool = False, random_state: int | None = None
) -> list[Split]:
    """Cut n rows into folds of nearly equal size. Each fold is the test set once."""
    _check_folds(inputs.count(n, "n", 1), n_splits, n, "too_many_folds")
    if random_state is not None and not shuffle:
        raise refusal("seed_without_shuffle")
    order, (size, extra) = _order(n, shuffle, random_state), divmod(n, n_splits)
    edges = list(pairwise(fold * size + min(fold, extra) for fold in range(n_splits + 1)))
    if not shuffle:
        return [(np.concatenate([order[:a], order[b:]]), order[a:b]) for a, b in edges]
    fold_of_row = np.empty(n, dtype=int)
    for fold, (a, b) in enumerate(edges):
        fold_of_row[order[a:b]] = fold
    return _splits(fold_of_row, n_splits)


def group_kfold(groups: ArrayLike, n_splits: int = 5) -> list[Split]:
    """Folds that keep each group's rows together, so no group is in both training and test."""
    labels = np.asarray(groups)
    if labels.ndim != 1:
        raise refusal("one_column", name="groups", shape=labels.shape)
    try:
        names, group_of_row, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    except TypeError:
        raise refusal("groups") from None
    if (names != names).any():  # only NaN differs from itself
        raise refusal("groups")
    _check_folds(len(labels), n_splits, len(names), "too_few_groups")
    fold_of_group, folds = np.empty(len(names), dtype=int), [(0, fold) for fold in range(n_splits)]
    order = np.argsort(sizes, kind="stable")[::-1]  # largest first, into the emptiest fold
    for group, size in zip(order.tolist(), sizes[order].tolist(), strict=True):
        filled, fold = folds[0]
        fold_of_group[group] = fold
        heapq.heapreplace(folds, (filled + size, fold))
    return _splits(fold_of_group[group_of_row], n_splits)


def time_series_split(n: int, n_splits: int = 5) -> list[Split]:
    """Splits for rows in time order: train on the past, test on the stretch that follows.

    The splits are read-only, since they are all slices of one array.
    """
    _check_folds(inputs.count(n, "n", 1), n_splits, n - 1, "too_many_folds")
    rows, size = np.arange(n), n // (n_splits + 1)
    rows.setflags(write=False)
    starts = range(n - n_splits * size, n, size)
    return [(rows[:start], rows[start : start + size]) for start in starts]


def leave_one_out(n: int) -> Sequence[Split]:
    """n splits, each of which tests on a single row. Each is made only when it is used."""
    return LeaveOneOut(inputs.count(n, "n", 2))


class LeaveOneOut(Sequence[Split]):
    """Reads like a list of splits, without holding their n² row numbers."""

    def __init__(self, n: int) -> None:
        self._rows = np.arange(n)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, key: Any) -> Any:
        row: Any = range(len(self))[key]
        if isinstance(row, range):
            return [self[each] for each in row]
        return np.concatenate([self._rows[:row], self._rows[row + 1 :]]), np.array([row])

    def __iter__(self) -> Iterator[Split]:
        train = self._rows[1:].copy()
        for row in range(len(self)):
            if row:
                train[row - 1] = row - 1  # the last row to be tested takes this one's place
            yield train.copy(), np.array([row])

    def __repr__(self) -> str:
        return f"leave_one_out({len(self)})"


def row_count(**named: Any) -> int:
    """How many rows some inputs have in common. What the rows hold is not looked at."""
    for name, table in list(named.items()):
        if isinstance(table, Mapping) and table:
            del named[name]
            named |= {columns.column_label(name, key): column for key, column in table.items()}
    for name, rows in named.items():
        if isinstance(rows, str):
            raise refusal("text", name=name, row=0, value=repr(rows[:40]))
        if not isinstance(rows, Sequence) and not getattr(rows, "ndim", 0):
            raise refusal("dimensions", name=name, shape=())
        if len(rows) == 0:
            raise refusal("empty", name=name)
    inputs.same_length(**named)
    columns.same_index(**named)
    return len(rows)


def take(data: Any, rows: Array) -> Any:
    """Some rows, by position, of an array, a list, a pandas table or a dict of columns."""
    if isinstance(data, np.ndarray):
        if data.flags.c_contiguous:
            return data.take(rows, axis=0)
        return data.T.take(rows, axis=-1).T if data.flags.f_contiguous else data[rows]
    if isinstance(data, Mapping):
        return {name: take(column, rows) for name, column in data.items()}
    return data.iloc[rows] if hasattr(data, "iloc") else [data[row] for row in rows]


def _order(n: int, shuffle: bool, random_state: int | None) -> Array:
    if not shuffle:
        return np.arange(n)
    if random_state is None:  # NumPy's shared generator, which np.random.seed controls
        return np.random.permutation(n)
    return np.random.RandomState(inputs.seed(random_state)).permutation(n)


def _check_folds(n: int, n_splits: int, most: int, cause: str) -> None:
    if inputs.count(n_splits, "n_splits", 2) > most:
        raise refusal(cause, n_splits=n_splits, most=most)
    if int(n) * int(n_splits) > MAX_INDICES:
        raise refusal("too_large_split", n=n, n_splits=n_splits, most=MAX_INDICES)


def _splits(fold_of_row: Array, n_splits: int) -> list[Split]:
    return [
        (np.flatnonzero(fold_of_row != fold), np.flatnonzero(fold_of_row == fold))
        for fold in range(n_splits)
    ]
