"""Categorical variables: their levels, and the dummy variables that stand for them."""

from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

import numpy as np

from r2book import columns, inputs
from r2book.inputs import Array, Data, refusal

#: The most levels that one variable may turn into dummies. More suggests an ID.
MAX_LEVELS = 1000


class Dummies(dict[str, Array]):
    """A dict of numeric columns, with one of 0s and 1s, named like ``sex=male``, for each level.

    ``reference`` has the level of each variable that got no column, and ``levels`` all of them.
    """

    def __init__(self, X: Any, levels: dict[str, list[str]], reference: dict[str, str]) -> None:
        self.levels, self.reference = levels, reference
        self.variables = list(X)
        self.row_index = columns.index_of(X)

    def encode(self, X: Data) -> "Dummies":
        """The same columns for new rows, whichever levels those rows happen to have."""
        if not columns.is_table(X):
            X = {(columns.names_of(X) or self.variables)[0]: X}
        table = _as_dict(columns.select(X, self.variables))
        found = {name: levels_and_codes(table[name], name) for name in self.levels}
        return Dummies(table, self.levels, self.reference)._filled(table, found)

    def _filled(
        self, table: dict[str, Any], found: dict[str, tuple[list[str], Array]]
    ) -> "Dummies":
        """Add the table's columns. ``found`` has ``levels_and_codes`` of each categorical one."""
        made = []
        for name, column in table.items():
            if name not in found:
                made.append((name, inputs.vector(column, columns.column_label("X", name))))
                continue
            labels, codes = found[name]
            code_of = {label: code for code, label in enumerate(labels)}
            if unknown := code_of.keys() - self.levels[name]:
                value = min(unknown)
                row = columns.row_label(column, int((codes == code_of[value]).argmax()))
                known = columns.listed(self.levels[name])
                raise refusal("new_level", name=name, row=row, value=repr(value), levels=known)
            for level in self.levels[name]:
                if level != self.reference[name]:
                    made.append(
                        (f"{name}={level}", (codes == code_of.get(level, -1)).astype(float))
                    )
        columns.check_distinct([name for name, _ in made])
        self.update(made)
        return self


def dummies(X: Data, reference: Any = None) -> Dummies:
    """Replace each categorical column by dummy variables, and keep the numeric columns.

    X is a table or a single column. ``reference`` maps a column to the level that the others are
    compared with, by default the first in order; naming a column of numbers there makes it
    categorical. For a single column, it is just that level.
    """
    single = not columns.is_table(X)
    table = _as_dict({(columns.names_of(X) or ["x"])[0]: X} if single else X)
    if not isinstance(reference, Mapping):
        if reference is not None and len(table) > 1:
            raise refusal("reference_dict")
        reference = dict.fromkeys(table, reference) if single or reference is not None else {}
    stated = {str(name): level for name, level in reference.items()}
    columns.select(table, list(stated))
    found, chosen = {}, {}
    for name, column in table.items():
        if name not in stated and _is_numeric(column):
            continue
        levels, codes = found[name] = levels_and_codes(column, name)
        if name not in stated and not hasattr(column, "cat"):
            _check_not_numbers(column, name, levels, codes)
        if not 2 <= len(levels) <= MAX_LEVELS:
            raise refusal("levels", name=name, n=len(levels), most=MAX_LEVELS)
        chosen[name] = levels[0] if stated.get(name) is None else _label(stated[name])
        if chosen[name] not in levels:
            raise refusal("reference", name=name, given=chosen[name], levels=columns.listed(levels))
    return Dummies(table, {name: found[name][0] for name in found}, chosen)._filled(table, found)


def levels_and_codes(values: Any, name: str) -> tuple[list[str], Array]:
    """A variable's distinct labels, in order, and the position of each row's label among them."""
    rows = values if hasattr(values, "dtype") else np.asarray(values, dtype=object)
    if rows.ndim != 1:
        raise refusal("one_column", name=name, shape=rows.shape)
    if isinstance(rows.dtype, np.dtype) and rows.dtype.kind in "iu":
        integers, codes = _unique_integers(np.asarray(rows))
        return list(map(str, integers.tolist())), codes
    distinct, codes = _distinct_and_codes(rows)
    labels = [_label(value) for value in distinct]
    if "" in labels or codes.min(initial=0) < 0:
        absent = np.array([*(not label for label in labels), True])[codes]
        raise refusal("missing", name=name, row=columns.row_label(values, int(absent.argmax())))
    merged = {label: code for code, label in enumerate(dict.fromkeys(labels))}
    if len(merged) < len(labels):
        codes = np.array([merged[label] for label in labels])[codes]
    return list(merged), codes


def _distinct_and_codes(rows: Any) -> tuple[list[Any], Array]:
    """The distinct values of an array or a Series, in order, and each row's place among them."""
    if hasattr(rows, "factorize"):  # pandas, which knows the order of a categorical
        from pandas import factorize

        is_python_text = getattr(rows.dtype, "storage", None) == "python"
        codes, distinct = factorize(np.asarray(rows.array) if is_python_text else rows, sort=True)
        return distinct.tolist(), codes
    if rows.dtype.kind in "fb":
        distinct, codes = np.unique(rows, return_inverse=True)
        return distinct.tolist(), codes
    cells = rows.tolist()
    ordered = sorted(
        set(cells), key=lambda v: (0, v) if isinstance(v, int | float) else (1, str(v))
    )
    code_of = {value: code for code, value in enumerate(ordered)}
    return ordered, np.fromiter(map(code_of.__getitem__, cells), int, len(cells))


def _unique_integers(numbers: Array) -> tuple[Array, Array]:
    """``np.unique`` with the inverse, for whole numbers. Small ones are counted, not sorted."""
    if not (len(numbers) and numbers.min() >= 0 and numbers.max() < 4 * len(numbers)):
        return np.unique(numbers, return_inverse=True)
    occurs = np.bincount(numbers.astype(np.intp, copy=False)) > 0
    return np.flatnonzero(occurs), (occurs.cumsum() - 1)[numbers]


def _label(value: Any) -> str:
    """A level as text, however its accents and spaces were typed. Empty if it is missing."""
    if value is None or type(value).__name__ == "NAType" or value != value:
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return normalize("NFC", str(value).strip())


def _as_dict(X: Any) -> dict[str, Any]:
    """Columns of one length, by name. A single value in a dict stands for a whole column."""
    table = dict(zip(columns.names_of(X) or [], (column for _, column in X.items()), strict=True))
    whole = {name: column for name, column in table.items() if not np.isscalar(column)}
    n = max(map(len, whole.values()), default=1)
    if not table or not n:
        raise refusal("empty", name="X")
    table = {name: column if name in whole else [column] * n for name, column in table.items()}
    inputs.same_length(**table)
    columns.same_index(**table)
    return table


def _is_numeric(column: Any) -> bool:
    if hasattr(column, "cat") or isinstance(next(iter(getattr(column, "array", column))), str):
        return False
    array = np.asarray(column)
    kind = array.dtype.kind
    return not any(isinstance(v, str) for v in array.flat) if kind == "O" else kind not in "US"


def _check_not_numbers(column: Any, name: str, levels: list[str], codes: Array) -> None:
    """Refuse numbers that were read as text, perhaps for one ``?``: they are no categories."""
    is_number = [_is_number(level) for level in levels]
    if 2 * sum(is_number) > len(levels):
        row = int(np.array(is_number)[codes].argmin())
        place = columns.row_label(column, row)
        raise refusal("numbers_as_text", name=name, row=place, value=repr(levels[codes[row]]))


def _is_number(level: str) -> bool:
    try:
        float(level.replace(",", ""))
    except ValueError:
        return False
    return True
