"""Dates as people write them: 2024-12-31, 31/12/2024 08:30, 2024年12月31日, 31 Dec 2024."""

import re
from collections.abc import Sequence
from datetime import date
from math import nan

import numpy as np

from r2book.evaluation.notes import DataError
from r2book.evaluation.numerals import is_missing
from r2book.evaluation.spelling import folded
from r2book.inputs import Array

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_NAME = rf"(?P<m>{'|'.join(_MONTHS)})[a-z]*\.?"
_YEAR = r"(?P<y>\d{4}|\d\d)"
_TIME = (
    r"(?:,?[ t](?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
    r" ?(?P<half>am|pm|sa|ch)?(?:z|(?P<zone>[-+]\d\d):?(?P<zone_minutes>\d\d))?)?"
)
#: In the second form, ``a`` and ``b`` are the day and the month in either order.
_FORMS = [
    re.compile(form + _TIME)
    for form in (
        r"(?P<y>\d{4}) ?[-/.年] ?(?P<m>\d\d?) ?(?:月|[-/.月] ?(?P<d>\d\d?) ?日?)?",
        rf"(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.]{_YEAR}",
        r"(?P<m>\d\d?)[-/](?P<y>\d{4})",
        rf"(?:(?P<d>\d\d?)[- ])?{_NAME}[- ]{_YEAR}",
        rf"{_NAME} (?P<d>\d\d?),? {_YEAR}",
        r"(?:ngày )?(?P<d>\d\d?) tháng (?P<m>\d\d?),? (?:năm )?(?P<y>\d{4})",
    )
]


def date_parts(cell: str) -> dict[str, str] | None:
    """The named parts of a cell that has the form of a date."""
    cell = folded(cell)
    found = next(filter(None, (form.fullmatch(cell) for form in _FORMS)), None)
    return found.groupdict("") if found else None


def days(name: str, cells: Sequence[str], lines: Array, order: str | None) -> Array:
    """Days since the earliest date. ``order`` is ``"dmy"``, ``"mdy"``, or None to find out."""
    readings: list[dict[str, float]] = []
    faults = []
    distinct = dict.fromkeys(cells)
    for tried in [order] if order else ["dmy", "mdy"]:
        reading = {}
        try:
            for cell in distinct:
                reading[cell] = nan if is_missing(cell) else _day(cell, tried)
            readings.append(reading)
        except ValueError:
            faults.append(cells.index(cell))
    if not readings:
        raise DataError("date", column=name, line=lines[max(faults)], value=cells[max(faults)])
    first, last = (np.array([readings[i][cell] for cell in cells]) for i in (0, -1))
    if (differs := np.abs(first - last) > 0).any():
        row = int(differs.argmax())
        raise DataError("ambiguous_date", column=name, line=lines[row], value=cells[row])
    return first - np.nanmin(first)


def _day(cell: str, order: str) -> float:
    parts = date_parts(cell)
    if parts is None:
        raise ValueError(cell)
    if "a" in parts:
        parts[order[0]], parts[order[1]] = parts["a"], parts["b"]
    year = int(parts["y"])
    if year < 100:
        year += 2000 if year < 30 else 1900  # as Excel does
    month = _MONTHS.index(parts["m"]) + 1 if parts["m"] in _MONTHS else int(parts["m"])
    hour, minute, second = (float(parts[key] or 0) for key in ("hour", "minute", "second"))
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"] in ("pm", "ch"))
    if parts["zone"]:
        hour, minute = (
            hour - int(parts["zone"]),
            minute - int(parts["zone"][0] + parts["zone_minutes"]),
        )
    midnight = date(year, month, int(parts.get("d") or 1)).toordinal()
    return midnight + (hour + minute / 60 + second / 3600) / 24
