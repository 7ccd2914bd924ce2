"""Matching the columns and rows of a DataFrame or Series with those of the expected one."""

from typing import Any

from r2book.checking.values import TABLE, items, kind, order


class Column(str):
    """A step of a path, which feedback calls a column."""


class Row(str):
    """A step of a path, which feedback calls a row."""


def coerced(got: Any, expected: Any) -> Any:
    """A table as the list or dict that is wanted, or one of those as the Series that is."""
    found, wanted = kind(got), kind(expected)
    if found == wanted:
        return got
    if wanted == "series":
        if found == "frame" and len(columns := list(items(got).values())) == 1:
            return columns[0]
        if found == "dict":
            return got | {TABLE: "labelled"}
        if found == "list" and expected[TABLE] == "numbered":
            return {TABLE: "numbered"} | {str(n): each for n, each in enumerate(got)}
    elif found in ("series", "frame") and wanted != "frame":
        cells = list(items(got).values())
        if wanted == "dict":
            return items(got)
        if wanted == "list" or len(cells) == 1:
            return cells if found == "series" else list(map(list, _rows(cells)))
    return got


def pairings(got: list[Any], expected: list[Any], any_order: bool) -> list[dict[str, str]]:
    """Given the columns of each, the ways in which each expected row may have a row of ``got``.

    Rows go by label. Row numbers that start again from 0 say nothing, so they also go by position.
    """
    ours, theirs = list(items(got[0])), list(items(expected[0]))
    ways = [{label: label for label in theirs}] if set(ours) == set(theirs) else []
    if got[0][TABLE] == expected[0][TABLE] == "numbered" and len(ours) == len(theirs):
        if any_order:
            return [*ways, dict(zip(_sorted(expected), _sorted(got), strict=True))]
        if ours != theirs and list(map(str, range(len(ours)))) in (ours, theirs):
            ways.append(dict(zip(theirs, ours, strict=True)))
    return ways


def _rows(columns: list[Any]) -> Any:
    return zip(*(items(column).values() for column in columns), strict=True)


def _sorted(columns: list[Any]) -> list[str]:
    rows = dict(zip(items(columns[0]), _rows(columns), strict=True))
    return sorted(rows, key=lambda label: list(map(order, rows[label])))
