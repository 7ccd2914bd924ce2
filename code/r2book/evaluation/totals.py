"""Rows that sum up other rows, and so are no observations."""

import re
from collections.abc import Sequence

import numpy as np

from r2book.evaluation.spelling import folded
from r2book.inputs import Array

_TOTAL = re.compile(
    r"((.+ )?(sub-?)?totals?|sum|tổng( cộng| số)?|cộng|.*([合总小] ?计|汇总)|总和) ?:?"
)
#: These are also ordinary categories, so they count only once in a column, and below the data.
_STATISTIC = re.compile(
    r"(mean|average|avg|median|min|max|count|sd|std|stdev|trung bình( cộng)?|bình quân|trung vị"
    r"|độ lệch chuẩn|(nhỏ|lớn) nhất|平均[值数]?|均值|中位数|标准差|最[大小]值) ?:?"
)
#: With fewer other rows than this, one could equal their sum by chance.
MIN_SUMMED = 5


def total_rows(columns: Sequence[Sequence[str]], values: Sequence[Array], used: Array) -> Array:
    """Which of the ``used`` rows are labelled as totals, or are first or last and add up."""
    totals, statistics = np.zeros((2, len(used)), bool)
    for cells, numbers in zip(columns, values, strict=True):
        rows = np.flatnonzero(np.isnan(numbers) & used).tolist()
        labels = {cell: folded(cell) for cell in {cells[row] for row in rows}}
        if found := {cell for cell, label in labels.items() if _TOTAL.fullmatch(label)}:
            totals[[row for row in rows if cells[row] in found]] = True
        for cell, label in labels.items():
            if _STATISTIC.fullmatch(label) and cells.count(cell) == 1:
                statistics[cells.index(cell)] = True
    rest = np.flatnonzero(used & ~totals)
    while len(rest) and statistics[rest[-1]]:
        totals[rest[-1]], rest = True, rest[:-1]
    if len(rest) > MIN_SUMMED:
        for row, others in (rest[-1], rest[:-1]), (rest[0], rest[1:]):
            sums = [_adds_up(v[row], v[others]) for v in values if not np.isnan(v[row])]
            totals[row] = 2 * sum(sums) >= len(sums)
    return totals


def _adds_up(value: float, others: Array) -> bool:
    others = others[~np.isnan(others)]
    if len(others) < MIN_SUMMED or abs(value) <= 2 * np.abs(others).max():
        return False
    return bool(abs(others.sum() - value) <= 1e-3 * abs(value))
