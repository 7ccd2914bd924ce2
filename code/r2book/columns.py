"""Named columns and row labels: pandas objects and dicts, recognised without importing pandas."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from r2book.messages import notice


def refusal(cause: str, /, **values: object) -> ValueError:
    """The error for bad input, in the reader's language."""
    return ValueError(notice(f"library.{cause}", **values))


def is_table(values: Any) -> bool:
    """Whether this is a DataFrame or a dict of columns."""
    return isinstance(values, Mapping) or (hasattr(values, "iloc") and values.ndim == 2)


def names_of(values: Any) -> list[str] | None:
    """The names of the columns, or None if they have none. A named Series is one column."""
    if type(values) is np.ndarray:
        return None
    if not is_table(values):
        return [str(values.name)] if hasattr(values, "iloc") and values.name is not None else None
    names = [str(key) for key in _keys(values)]
    check_distinct(names)
    return names


def _keys(table: Any) -> list[Any]:
    return list(table) if isinstance(table, Mapping) else table.columns.tolist()


def check_distinct(names: Sequence[str]) -> None:
    """Refuse a name that two columns share."""
    if len(set(names)) < len(names):
        raise refusal("repeated_name", column=Counter(names).most_common(1)[0][0])


def numbered(k: int) -> list[str]:
    """Names for k columns that have none: x1, x2, and so on."""
    return [f"x{j + 1}" for j in range(k)]


def select(values: Any, wanted: Sequence[str] | None, name: str = "X") -> Any:
    """The wanted columns, in that order. If either side has no names, position is all there is."""
    given = names_of(values)
    if wanted is None or given is None or given == list(wanted):
        return values
    if absent := set(wanted) - set(given):
        missing = [column for column in wanted if column in absent]
        raise refusal("missing_columns", name=name, missing=listed(missing), given=listed(given))
    key_of = dict(zip(given, _keys(values), strict=True))
    keys = [key_of[column] for column in wanted]
    return {key: values[key] for key in keys} if isinstance(values, Mapping) else values[keys]


def listed(names: Sequence[object], most: int = 12) -> str:
    """The first few names, for a message."""
    return ", ".join(map(str, names[:most])) + (", …" if len(names) > most else "")


def column_label(name: str, column: object) -> str:
    """A column as the caller would write it, such as ``X['age']``."""
    return f"{name}[{column!r}]"


def index_of(values: Any) -> Any:
    """The pandas index of a DataFrame, a Series or a dict that holds a Series; otherwise None."""
    if type(values) is np.ndarray:
        return None
    for part in values.values() if isinstance(values, dict) else [values]:
        if hasattr(part, "iloc"):
            return part.index
    return getattr(values, "row_index", None)  # dummy variables remember theirs


def row_label(values: Any, row: int) -> str:
    """A row's position, with its label in the index if that differs."""
    index = index_of(values)
    return (
        str(row) if index is None or str(index[row]) == str(row) else f"{row} (index {index[row]})"
    )


def same_index(**named: Any) -> None:
    """Refuse pandas inputs of one length whose rows are labelled differently."""
    indexes = [(name, i) for name, rows in named.items() if (i := index_of(rows)) is not None]
    for second, other in indexes[1:]:
        first, index = indexes[0]
        if len(index) == len(other) and not index.equals(other):
            differs = np.asarray(index.map(str)) != np.asarray(other.map(str))
            if differs.any():
                row = int(differs.argmax())
                raise refusal(
                    "index", first=first, second=second, row=row, a=index[row], b=other[row]
                )
