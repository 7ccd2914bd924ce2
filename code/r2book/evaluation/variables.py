"""What a column holds: numbers, dates or categories."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from r2book.evaluation import dates, numerals
from r2book.evaluation.dataset import Column, Dataset
from r2book.evaluation.notes import DataError
from r2book.evaluation.spelling import folded, tidy
from r2book.inputs import Array

_IDENTIFIER = re.compile(
    r"(.*[ _.-])?id|id[ _.-].*|stt|tt|số thứ tự|no\.?|#|index|row(names?)?|obs|unnamed: \d+"
    r"|m[ãa]([ _].*)?|mssv|msv|sbd|số báo danh|sđt|(số )?điện thoại|phone|cccd|cmnd"
    r"|(.*[ _])?code|zip|.*(序号|编号|学号|工号|代码|编码|电话|手机号|身份证号|[^\x00-\x7f]id)"
)


@dataclass(frozen=True, eq=False)
class Variable:
    """Floats, or labels for categories. ``values`` means nothing where ``missing`` is set."""

    name: str
    values: Array
    missing: Array
    unit: str = ""

    @property
    def categorical(self) -> bool:
        return self.values.dtype == object


class Reader:
    """Reads the columns of one table, which share a decimal mark and an order of dates."""

    def __init__(self, dataset: Dataset, decimal: str | None, date_order: str | None) -> None:
        self._dataset, self._decimal, self._date_order = dataset, decimal, date_order

    @cached_property
    def _marks(self) -> dict[str, set[str]]:
        return {
            column.name: numerals.decimal_marks(column.cells)
            for column in self._dataset.columns
            if 2 * np.isnan(column.provisional).sum() < len(column.cells)
            or kind_of(column) == "numbers"
        }

    def numbers(self, column: Column) -> Variable:
        cells, lines, missing = column.cells, self._dataset.lines, np.isnan(column.provisional)
        for cell in _text_cells(column):
            if not numerals.is_missing_number(cell):
                line = lines[cells.index(cell)]
                raise DataError("not_a_number", column=column.name, line=line, value=cell[:60])
        marks = self._marks.get(column.name) or set().union(*self._marks.values())
        mark = self._decimal or (min(marks) if len(marks) == 1 else None)
        values = numerals.exact_values(column.name, cells, column.provisional, lines, mark)
        unit = numerals.unit_of(column.name, cells, values, lines)
        return Variable(column.name, values, missing, unit)

    def dates(self, column: Column) -> Variable:
        values = dates.days(column.name, column.cells, self._dataset.lines, self._date_order)
        return Variable(column.name, values, np.isnan(values))

    def categories(self, column: Column) -> Variable:
        """Spellings that differ in case, width or spaces are one level, named by the commonest."""
        label_of: dict[str, str | None] = {}
        spelling: dict[str, str] = {}
        for cell, _ in Counter(column.cells).most_common():
            # Codes are the same level whether they were saved as 1, 01 or 1.0.
            label = re.sub(r"^0*(\d+)([.,]0{1,2})?$", r"\1", tidy(cell))
            level = spelling.setdefault(folded(label), label)
            label_of[cell] = None if numerals.is_missing(cell) else level
        labels = np.array([label_of[cell] for cell in column.cells], dtype=object)
        return Variable(column.name, labels, ~labels.astype(bool))


def kind_of(column: Column) -> str:
    """``"numbers"``, ``"dates"`` or ``"categories"``: what most of the filled cells are."""
    words = Counter(_text_cells(column, 2000))
    for cell in [cell for cell in words if numerals.is_missing_number(cell)]:
        del words[cell]
    gaps = np.flatnonzero(np.isnan(column.provisional))
    looked_at = gaps[2000] if len(gaps) > 2000 else len(column.cells)
    if words.total() < looked_at - min(len(gaps), 2000):
        return "numbers"
    dated = sum(n for cell, n in words.items() if dates.date_parts(cell))
    return "dates" if 2 * dated > words.total() else "categories"


def is_identifier(column: Column) -> bool:
    """Whether the header is a usual name for a code or a row number."""
    return bool(
        _IDENTIFIER.fullmatch(folded(column.header)) or re.search("[a-z]I[Dd]$", column.header)
    )


def is_time(column: Column) -> bool:
    return folded(column.header) in ("year", "năm", "年", "年份") or kind_of(column) == "dates"


def is_row_number(column: Column) -> bool:
    """Whether the column runs 1, 2, 3, … or 0, 1, 2, …"""
    return column.provisional[0] in (0, 1) and bool((np.diff(column.provisional) == 1).all())


def _text_cells(column: Column, most: int | None = None) -> list[str]:
    """The cells that are not numbers: the first ``most``, or else each distinct one."""
    cells = [
        column.cells[row] for row in np.flatnonzero(np.isnan(column.provisional))[:most].tolist()
    ]
    return cells if most else list(dict.fromkeys(cells))
