"""Comparing a plain value with the expected one."""

import math
import unicodedata
from dataclasses import dataclass
from typing import Any

from r2book.checking.tables import Column, Row, coerced, pairings
from r2book.checking.values import TABLE, TAG, items, kind, number, order

Path = tuple[str | int, ...]
_STEPS = {"frame": Column, "series": Row}


@dataclass(frozen=True)
class Difference:
    """The first place where two values part. ``kind`` names the message under ``wrong``."""

    kind: str
    path: Path
    got: Any
    expected: Any


@dataclass(frozen=True)
class Tolerance:
    rtol: float
    atol: float
    any_order: bool = False
    #: Whether a table's rows must come in the expected order.
    ordered: bool = False

    def close(self, got: float, expected: float) -> bool:
        if not math.isfinite(expected):
            return got == expected or (math.isnan(got) and math.isnan(expected))
        return abs(got - expected) <= self.atol + self.rtol * abs(expected)


def part(value: Any, path: Path) -> Any:
    """The part of a value that a path of keys and indices leads to."""
    for step in path:
        value = value[step]
    return value


def compare(got: Any, expected: Any, path: Path, tolerance: Tolerance) -> Difference | None:
    """How the part of ``got`` at ``path`` differs from that of ``expected``, if it does."""
    walked: Path = ()
    for step in path:
        if _same_keys(got, expected):
            walked, got, expected = (*walked, step), got[step], expected[step]
            continue
        got = _flattened(coerced(got, expected), expected)
        if difference := _shape(got, expected, walked, [step]):
            return difference
        walked += (_STEPS[kind(expected)](step) if kind(expected) in _STEPS else step,)
        got, expected = item(got, step, expected), expected[step]
    return _compare(got, expected, walked, tolerance)


def _same_keys(got: Any, expected: Any) -> bool:
    """Whether both are ordinary dicts with the same keys, which then need no matching."""
    dicts = type(got) is type(expected) is dict
    return dicts and got.keys() == expected.keys() and TABLE not in got and TAG not in got


def _spellings(got: dict[str, Any], key: str, expected: dict[str, Any]) -> list[str]:
    """The keys that stand for ``key``. Case matters only where it tells expected keys apart."""
    wanted = key.casefold()
    if TABLE in expected or sum(each.casefold() == wanted for each in expected) > 1:
        return [key] if key in got else []
    return [each for each in got if each.casefold() == wanted]


def item(got: Any, step: Any, expected: Any) -> Any:
    """The item at an index, or under a key in any case; None if there is no such key."""
    if not isinstance(got, dict):
        return got[step]
    return next((got[key] for key in _spellings(got, step, expected)), None)


def _flattened(got: Any, expected: Any) -> Any:
    """Where a flat list is wanted, a column, a row or a squeezed array is one, at any length."""
    if kind(expected) != "list" or any(isinstance(each, list) for each in expected):
        return got
    if kind(got) != "list":
        return [got] if [kind(each) for each in expected] == [kind(got)] else got
    while len(got) == 1 and isinstance(got[0], list):
        got = got[0]
    return [unwrapped(each) for each in got]


def _shape(got: Any, expected: Any, path: Path, keys: list[Any]) -> Difference | None:
    """A difference in type or length, or the lack of some keys."""
    kinds = {kind(got), kind(expected)}
    if len(kinds) > 1 and not (kind(expected) == "bool" and got in (0, 1)):
        return Difference("type", path, got, expected)
    if kinds == {"dict"}:
        found = {key: _spellings(got, key, expected) for key in keys}
        if missing := [key for key in keys if not found[key]]:
            return Difference("key", path, got, missing)
        if twice := [names for names in found.values() if len(names) > 1]:
            return Difference("key_twice", path, got, twice[0])
    if kinds <= _STEPS.keys() and (missing := [key for key in keys if key not in got]):
        return Difference("no_column" if kinds == {"frame"} else "no_row", path, got, missing)
    if kinds == {"list"} and len(got) != len(expected):
        return Difference("length", path, got, expected)
    return None


def _compare(got: Any, expected: Any, path: Path, tolerance: Tolerance) -> Difference | None:
    if type(got) is type(expected) is float:  # by far the commonest
        return None if tolerance.close(got, expected) else Difference("value", path, got, expected)
    wanted, got = kind(expected), coerced(got, expected)
    got = _flattened(got, expected) if wanted == "list" else unwrapped(got)
    keys: list[Any] = list(items(expected)) if wanted in ("dict", "frame") else []
    if difference := _shape(got, expected, path, keys):
        return difference
    if wanted in _STEPS:
        return _compare_tables(got, expected, path, tolerance)
    if wanted == "list":
        keys = list(range(len(expected)))
        if tolerance.any_order:
            got, expected = sorted(got, key=order), sorted(expected, key=order)
    if wanted in ("dict", "list"):
        found = (
            _compare(item(got, key, expected), expected[key], (*path, key), tolerance)
            for key in keys
        )
        return next(filter(None, found), None)
    if wanted == "number":
        same = tolerance.close(number(got), number(expected))
    else:
        same = folded(got) == folded(expected) if wanted == "text" else got == expected
    return None if same else Difference("value", path, got, expected)


def _compare_tables(got: Any, expected: Any, path: Path, tolerance: Tolerance) -> Difference | None:
    columns = {path: (got, expected)}
    if kind(expected) == "frame":
        if extra := [name for name in got if name not in expected]:
            return Difference("extra_column", path, got, extra)
        columns = {(*path, Column(name)): (got[name], expected[name]) for name in items(expected)}
    if not columns:
        return None
    ours, theirs = map(list, zip(*columns.values(), strict=True))
    if not (ways := pairings(ours, theirs, tolerance.any_order)):
        missing = [label for label in theirs[0] if label not in ours[0]]
        extra = [label for label in ours[0] if label not in theirs[0]]
        return Difference("no_row" if missing else "extra_row", path, got, missing or extra)

    def first_difference(rows: dict[str, str]) -> Difference | None:
        for where, (cells, wanted) in columns.items():
            for row, own in rows.items():
                if not _same_cell(cells[own], wanted[row], tolerance):
                    return Difference("value", (*where, Row(own)), cells[own], wanted[row])
        in_order = not tolerance.ordered or list(rows.values()) == list(items(ours[0]))
        return None if in_order else Difference("order", path, got, expected)

    found = [first_difference(rows) for rows in ways]
    return found[0] if all(found) else None


def _same_cell(got: Any, expected: Any, tolerance: Tolerance) -> bool:
    """Text counts as it is written, since cleaning it may be the task. True is 1."""
    if got == expected:
        return True
    got = unwrapped(got)
    if {kind(got), kind(expected)} <= {"number", "bool"}:
        return tolerance.close(number(got), number(expected))
    return bool(got == expected)


def compare_form(got: Any, blank: Any) -> Difference | None:
    """Like ``compare``, against a value that is empty but for the keys that must be there."""
    got = coerced(got, blank)
    if kind(blank) == "list":  # of any length, and a list of one may come as its item
        return None if kind(got) in ("list", "number", "text") else _shape(got, blank, (), [])
    return _shape(unwrapped(got), blank, (), list(items(blank)) if isinstance(blank, dict) else [])


def within(
    got: Any, expected: Any, path: Path, above: float | None, below: float | None
) -> Difference | None:
    """Like ``compare``, for a number that only has to lie strictly between two bounds."""
    difference = compare(got, expected, path, Tolerance(0, 0))
    if difference and difference.kind != "value":
        return difference
    value = difference.got if difference else part(expected, path)
    if above is not None and not number(value) > above:
        return Difference("above", path, value, above)
    if below is not None and not number(value) < below:
        return Difference("below", path, value, below)
    return None


def unwrapped(value: Any) -> Any:
    """The item of a one-item list, which matrix arithmetic leaves in place of a number."""
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    return value


def folded(text: str) -> str:
    """Text without its case, outer spaces and full-width forms."""
    return unicodedata.normalize("NFKC", text).strip().casefold()
