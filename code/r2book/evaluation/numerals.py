"""Numbers as people write them: 1.234,5 ₫, ¥1,234.50, 12%, (300), １２, 3万."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import nan
from typing import NamedTuple

import numpy as np

from r2book.evaluation.notes import DataError
from r2book.evaluation.spelling import folded
from r2book.inputs import Array
from r2book.tables import Number

_MISSING = re.compile(
    r"|n/?a|n\.a\.?|<na>|nan|nat|null|\\n|[-–—−.?…/]+|#(n/a|[a-z/0]+[!?])|missing|缺失"
)
#: In a column of categories these are answers, not gaps.
_MISSING_NUMBER = {"none", "nil", "无", "暂无", "không có"}
_CURRENCIES = {"$": "$", "us$": "$", "usd": "$", "€": "€", "eur": "€", "£": "£", "gbp": "£"}
_CURRENCIES |= dict.fromkeys(["₫", "đ", "vnd", "vnđ", "đồng"], "₫")
_CURRENCIES |= dict.fromkeys(["¥", "元", "rmb", "cny"], "¥")
_POWERS = {"%": -2, "nghìn": 3, "ngàn": 3, "万": 4, "triệu": 6, "亿": 8, "tỷ": 9, "tỉ": 9}
_CURRENCY = "|".join(map(re.escape, _CURRENCIES))
_NUMERAL = re.compile(
    rf"'?(?P<sign>[-+]?) ?(?P<before>{_CURRENCY})? ?(?P<inner>[-+(]?)"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,'’ ]{0,60}[0-9])?\.?)(?P<exponent>e[-+]?[0-9]{1,3})?"
    rf" ?(?P<power>{'|'.join(_POWERS)})? ?(?P<after>{_CURRENCY})?(?P<end>[-)]?)"
)
#: The digits of a number, for each decimal mark.
_DIGITS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([,'’ ]\d{3})+)(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([.'’ ]\d{3})+)(,\d+)?"),
}
_PLAIN = {".": str.maketrans("", "", ",'’ "), ",": str.maketrans(",", ".", ".'’ ")}
#: Points and commas as they may be typed, and what each is.
_TYPED_MARKS = {".": ".", ",": ",", "．": ".", "，": ","}
_DIGIT_RUN = re.compile(r"[0-9.,]+")


class Numeral(NamedTuple):
    """A cell's value under each decimal mark that it allows, and its currency or percent sign."""

    values: dict[str, float]
    unit: str


def is_missing(cell: str) -> bool:
    """Whether the cell stands for a gap in a column of any kind."""
    return bool(_MISSING.fullmatch(folded(cell)))


def is_missing_number(cell: str) -> bool:
    """Whether the cell stands for a gap in a column of numbers."""
    return is_missing(cell) or folded(cell) in _MISSING_NUMBER


@lru_cache(maxsize=4096)
def numeral(cell: str) -> Numeral | None:
    """The cell as a number, or None if it is not one."""
    cell = folded(cell).replace("−", "-").replace("–", "-")
    if cell.startswith("(") and cell.endswith(")"):
        cell = "-" + cell[1:-1].strip()
    parts = _NUMERAL.fullmatch(cell)
    sign = parts["sign"] + parts["inner"] + parts["end"] if parts else ""
    if not parts or sign not in ("", "+", "-", "()"):
        return None
    values, minus = {}, "-" if sign in ("-", "()") else ""
    power = int(parts["exponent"][1:] if parts["exponent"] else 0) + _POWERS.get(parts["power"], 0)
    for mark, pattern in _DIGITS.items():
        if pattern.fullmatch(parts["digits"]):
            values[mark] = float(f"{minus}{parts['digits'].translate(_PLAIN[mark])}e{power}")
    unit = "%" if parts["power"] == "%" else _CURRENCIES.get(parts["before"] or parts["after"], "")
    if parts["exponent"] and len(values) == 2 and values["."] != values[","]:
        del values["," if "." in parts["digits"] else "."]  # 1.234e5 has no thousands
    return Numeral(values, unit) if values else None


def provisional_values(cells: Sequence[str]) -> Array:
    """Each cell's number, or NaN. A lone point or comma is taken for the decimal mark."""
    try:
        read = _provisional_value if "_" in "".join(cells) else float  # Python reads 1_0 as 10
        values = np.fromiter(map(read, cells), float, len(cells))
    except ValueError:  # not every cell is a plain number
        values = np.fromiter(map(_provisional_value, cells), float, len(cells))
    values[np.isinf(values)] = nan
    return values


def _provisional_value(cell: str) -> float:
    try:
        return float(cell.replace(",", ".")) if cell and "_" not in cell else nan
    except ValueError:
        found = numeral(cell)
        return min(found.values.values(), key=abs) if found else nan


def _marks_in(cells: Sequence[str]) -> list[str]:
    joined = "".join(cells)
    return [sign for sign in _TYPED_MARKS if sign in joined]


def decimal_marks(cells: Sequence[str]) -> set[str]:
    """The decimal marks that some cell proves: 1.5 and 1,234,567 both prove the point."""
    marks: set[str] = set()
    for sign in _marks_in(cells):
        typed = (cell for cell in cells if sign in cell and not isinstance(cell, Number))
        proofs = (found.values for found in map(numeral, typed) if found and len(found.values) == 1)
        marks.update(next(proofs, ()))
    return marks


def exact_values(
    name: str, cells: Sequence[str], provisional: Array, lines: Array, mark: str | None
) -> Array:
    """The values with cells such as 1.234 settled by the decimal mark, which they need."""
    values = provisional.copy()
    thousands = [sign for sign in _marks_in(cells) if _TYPED_MARKS[sign] != mark]
    for row in [i for sign in thousands for i, cell in enumerate(cells) if cell.count(sign) == 1]:
        found = None if isinstance(cells[row], Number) else numeral(cells[row])
        if found and len(set(found.values.values())) == 2:
            if mark is None:
                raise DataError("ambiguous_number", column=name, line=lines[row], value=cells[row])
            values[row] = found.values[mark]
    return values


def unit_of(name: str, cells: Sequence[str], values: Array, lines: Array) -> str:
    """The column's currency or percent sign. Two currencies, or 12% beside 12, are refused."""
    counted = np.abs(values) > 0
    characters = "".join(compress(cells, counted.tolist())).encode(errors="replace")
    if not characters.translate(None, delete=b"-+0123456789.,eE "):
        return ""
    first_row: dict[str, int] = {}
    seen = set()
    for row in np.flatnonzero(counted).tolist():
        if (signs := _DIGIT_RUN.sub("", cells[row])) not in seen:
            seen.add(signs)
            found = numeral(cells[row])
            first_row.setdefault(found.unit if found else "", row)
    if "%" not in first_row:
        first_row.pop("", None)
    if len(first_row) > 1:
        one, row = list(first_row.values())[:2]
        raise DataError("units", column=name, line=lines[row], value=cells[row], other=cells[one])
    return next(iter(first_row), "")
