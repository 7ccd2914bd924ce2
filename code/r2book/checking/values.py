"""What an answer returns, as plain JSON values."""

import math
import numbers
import sys
from collections import Counter
from collections.abc import Mapping, ValuesView
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

MAX_ITEMS = 50_000
MAX_DEPTH = 8
MAX_TEXT = 2_000
_LONG = 100
#: An argument of more characters than this is cut short in feedback.
_SHOWN_WHOLE = 80
#: ``{"$": "nan"}`` stands for what JSON cannot hold: NaN, an infinity, or an object by its type.
TAG = "$"
#: Marks a dict as a Series, which maps its rows' labels to values, or as a ``frame``, which maps
#: its columns' names to Series. A Series is ``labelled``, or its rows are merely ``numbered``.
TABLE = "$table"
_NOT_FINITE = ("nan", "inf", "-inf")
_KINDS = {bool: "bool", int: "number", float: "number", str: "text", list: "list"}


class _Allowance:
    left = MAX_ITEMS


def plain(value: object) -> Any:
    """The value as JSON can hold it. A part that is too large is reduced to its type's name."""
    return _plain(value, MAX_DEPTH, [_Allowance(), _Allowance()])


def _plain(value: Any, depth: int, rooms: list[_Allowance]) -> Any:
    if value is None or isinstance(value, bool) or (type(value) is float and math.isfinite(value)):
        return value
    opaque = {TAG: type(value).__name__}
    if isinstance(value, str):
        return clip(value, MAX_TEXT)
    if isinstance(value, numbers.Integral) and abs(int(value)) < 2**53:
        return int(value)
    if isinstance(value, numbers.Real | Decimal):
        too_big = isinstance(value, int | Fraction) and abs(int(value)) > sys.float_info.max
        real = math.inf if too_big else float(value)
        return real if math.isfinite(real) else {TAG: str(real)}
    if type(value) is dict and len(value) == 1 and isinstance(value.get(TAG), str):
        return {TAG: clip(value[TAG], 100)}  # it is plain already, and takes no room
    if depth == 0:
        return opaque
    if is_table(value):
        if value.size > MAX_ITEMS:
            return opaque
        value = _table(value)
    elif hasattr(value, "__array__") and not isinstance(value, type):
        array = np.asarray(value)
        return _plain(array.tolist(), depth - 1, rooms) if array.size <= MAX_ITEMS else opaque
    if not isinstance(value, Mapping | list | tuple | range | set | frozenset | ValuesView):
        return opaque
    # Long parts share their own room, so that an extra key full of data crowds out no other.
    size = len(value)
    if size > _LONG:
        rooms = rooms[-1:]
    if isinstance(value, Mapping) and TABLE in value:  # a table takes the room of its cells
        size = 0 if value[TABLE] == "frame" else size - 1
    if size > rooms[0].left:
        return opaque
    rooms[0].left -= size
    if isinstance(value, Mapping):
        return {clip(str(k), 100): _plain(v, depth - 1, rooms) for k, v in value.items()}
    parts = [_plain(item, depth - 1, rooms) for item in value]
    return sorted(parts, key=order) if isinstance(value, set | frozenset) else parts


def is_table(value: object) -> bool:
    """Whether it is a DataFrame or a Series, which it cannot be before pandas is imported."""
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.DataFrame | pandas.Series)


def _table(table: Any) -> dict[str, Any]:
    numbered = table.index.dtype.kind in "iu" and table.index.name is None
    rows = _labels(table.index)

    def column(series: Any) -> dict[str, Any]:
        cells = zip(series.tolist(), series.isna().tolist(), strict=True)
        values = (math.nan if missing else _cell(cell) for cell, missing in cells)
        return {TABLE: "numbered" if numbered else "labelled"} | dict(
            zip(rows, values, strict=True)
        )

    if table.ndim == 1:
        return column(table)
    columns = (column(series) for _, series in table.items())
    return {TABLE: "frame"} | dict(zip(_labels(table.columns), columns, strict=True))


def _cell(value: Any) -> Any:
    """Dates, periods and intervals count as their text."""
    dated = type(value).__module__.startswith(("pandas", "datetime")) and not is_table(value)
    return str(value) if dated else value


def _labels(index: Any) -> list[str]:
    """Each as text. The second of two equal ones ends in (2)."""

    def spelt(label: Any) -> str:
        if isinstance(label, tuple):
            return ", ".join(map(spelt, label))
        return f"{label:.12g}" if isinstance(label, float) else clip(str(label), 90)

    seen, labels = Counter[str](), []
    for label in map(spelt, index.tolist()):
        seen[label] += 1
        labels.append(f"{label} ({seen[label]})" if seen[label] > 1 else label)
    return labels


def items(value: dict[str, Any]) -> dict[str, Any]:
    """The columns of a plain DataFrame, the rows of a plain Series, or the items of a dict."""
    return {key: each for key, each in value.items() if key != TABLE}


def clip(text: str, length: int) -> str:
    """Text that is short enough and can be written as UTF-8."""
    short = text if len(text) <= length else text[: length - 1] + "…"
    return short.encode(errors="replace").decode()


def kind(value: Any) -> str:
    """One of number, bool, text, list, dict, series, frame, none and other."""
    if not isinstance(value, dict):
        return _KINDS.get(type(value), "none")
    if len(value) == 1 and TAG in value:
        return "number" if value[TAG] in _NOT_FINITE else "other"
    if value.get(TABLE) == "frame":  # a student's process may have forged it
        columns = items(value).values()
        whole = all(isinstance(each, dict) and TABLE in each for each in columns)
        return "frame" if whole and len({tuple(each) for each in columns}) < 2 else "dict"
    return "series" if TABLE in value else "dict"


def number(value: Any) -> float:
    """The float that a value of the kind number or bool stands for."""
    return float(value[TAG] if isinstance(value, dict) else value)


def order(value: Any) -> tuple[str, float, str]:
    """A sort key for values of any kind."""
    if kind(value) == "number":
        return ("number", number(value), "")
    return (kind(value), 0, str(value).strip().casefold())


def show(value: Any, digits: int = 9) -> str:
    """A short, readable form for feedback."""
    match kind(value):
        case "number":
            return f"{number(value):.{digits}g}"
        case "list":
            return clip("[" + ", ".join(show(item, digits) for item in value[:20]) + "]", 120)
        case "dict" | "series" | "frame":
            pairs = (f"{key!r}: {show(each)}" for key, each in list(items(value).items())[:20])
            return clip("{" + ", ".join(pairs) + "}", 120)
        case "other":
            return clip(str(value[TAG]), 40)
    return clip(repr(value), 60)


def show_argument(value: Any) -> str:
    """An argument as a student would type it. A long one is cut short, and gives its shape."""
    if isinstance(value, dict):
        pairs = (f"{key!r}: {show_argument(item)}" for key, item in value.items())
        return "{" + clip(", ".join(pairs), 300) + "}"
    if is_table(value):
        names = clip(", ".join(map(str, value.columns if value.ndim > 1 else [value.name])), 120)
        return f"{type(value).__name__}({names}; shape={value.shape})"
    if not isinstance(value, np.ndarray | list | tuple) or not np.iterable(value):
        return show(plain(value))
    shape, dtype = getattr(value, "shape", (len(value),)), str(getattr(value, "dtype", ""))
    notes = [dtype] if dtype[:3] in ("int", "uin", "flo") and dtype[-2:] != "64" else []
    small = math.prod(shape) <= 32 and len(value) <= 20
    if small and "…" not in (shown := show(plain(value))) and len(shown) <= _SHOWN_WHOLE:
        return f"{shown} ({notes[0]})" if notes else shown
    start = value[(slice(3),) * len(shape)] if isinstance(value, np.ndarray) else value[:3]
    first = show(plain(start[0] if len(shape) > 1 else start), digits=4)
    if len(shape) > 1:
        first = f"[{first[:-1]}, …]]" if shape[-1] > 3 else f"[{first}]"
    return f"{first[:-1]}, …] ({', '.join([f'shape={shape}', *notes])})"
