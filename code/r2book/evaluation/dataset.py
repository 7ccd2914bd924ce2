"""Finding the table in a file: its header, and the rows that are observations."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, compress, islice
from typing import NamedTuple

import numpy as np

from r2book.columns import listed
from r2book.evaluation import numerals
from r2book.evaluation.notes import DataError, Note, rows_note
from r2book.evaluation.spelling import folded, tidy
from r2book.evaluation.totals import total_rows
from r2book.inputs import Array
from r2book.tables import MAX_BYTES, Table, read_tables

#: The header is looked for among this many rows.
TOP = 100
#: Rows turned into columns at a time.
BATCH = 500


class Limits(NamedTuple):
    """The most that is read and fitted."""

    #: In bytes, counting an xlsx unpacked.
    size: int = MAX_BYTES
    rows: int = 2_000_000
    cells: int = 20_000_000
    #: Rows × terms.
    design: int = 40_000_000


LIMITS = Limits()


@dataclass(frozen=True, eq=False)
class Column:
    """A column of the file. With no header, it is named by its letter: ``(C)``."""

    name: str
    header: str
    cells: list[str]
    #: Each cell's number or NaN, before the decimal mark is known.
    provisional: Array


@dataclass(frozen=True, eq=False)
class Dataset:
    """The observations. ``lines`` has each one's row number in the file, from 1."""

    sheet: str
    columns: list[Column]
    lines: Array
    dropped: list[Note]
    limits: Limits

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def column(self, name: str) -> Column:
        """The column of this name, in any case if that is enough to tell."""
        found = [c for c in self.columns if tidy(name) in (c.header, c.name)] or [
            c for c in self.columns if folded(name) in (folded(c.header), folded(c.name))
        ]
        if not found:
            raise DataError("no_column", column=name, names=listed(self.names, 40))
        if len(found) > 1:
            raise DataError("repeated_column", column=name, names=listed([c.name for c in found]))
        return found[0]


def read_dataset(
    data: bytes,
    *,
    target: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    limits: Limits = LIMITS,
) -> Dataset:
    """The table in a CSV or xlsx file. ``target``, if known, helps to find its sheet and header."""
    table = _choose_sheet(read_tables(data, encoding, limits.size), sheet, target)
    if table.delimiter:
        line_ends = max(data.count(b"\n"), data.count(b"\r"))
        _check_size(line_ends, line_ends + data.count(table.delimiter.encode()), limits)
    rows = table.rows()
    top = list(islice(rows, TOP))
    start = _header_row(top, target) + 1
    width = len(top[start - 1]) if table.delimiter else max(map(len, top))
    headers = [tidy(cell) for cell in (top[start - 1] + [""] * width)[:width]]
    cells = _read_columns(chain(top[start:], rows), width, start, bool(table.delimiter), limits)
    lines = np.arange(len(cells[0])) + start + 1
    values = [numerals.provisional_values(column) for column in cells]

    numeric = ~np.all([np.isnan(column) for column in values], axis=0)
    totals = total_rows(cells, values, numeric)
    words = [row for row in np.flatnonzero(~numeric) if any(tidy(c[row]) for c in cells)]
    titles = [i for i, row in enumerate(top[: start - 1], 1) if any(map(tidy, row))]
    dropped = {"titles": np.array(titles), "no_numbers": lines[words], "totals": lines[totals]}
    kept = numeric & ~totals
    if not kept.any():
        raise DataError("no_data")
    flags, columns = kept.tolist(), []
    for j, header in enumerate(headers):
        cells[j][:] = compress(cells[j], flags)
        if header or any(map(tidy, cells[j])):
            name = header if header and headers.count(header) == 1 else f"{header} ({_letter(j)})"
            columns.append(Column(name.strip(), header, cells[j], values[j][kept]))
    notes = [rows_note(cause, where) for cause, where in dropped.items() if len(where)]
    return Dataset(table.title, columns, lines[kept], notes, limits)


def _choose_sheet(tables: list[Table], sheet: str | None, target: str | None) -> Table:
    """The worksheet that was asked for, or else the only visible one with the target in it."""
    if sheet is not None and tables and not tables[0].delimiter:
        found = [table for table in tables if folded(table.title) == folded(sheet)]
    elif len(tables) == 1:
        found = tables
    else:
        tops = {t: {folded(c) for row in islice(t.rows(), TOP) for c in row} for t in tables}
        found = [table for table in tables if tops[table] - {""} and not table.hidden]
        found = [table for table in found if target and folded(target) in tops[table]] or found
    if len(found) != 1:
        raise DataError("which_sheet", names=listed([table.title for table in tables], 40))
    return found[0]


def _header_row(top: list[list[str]], target: str | None) -> int:
    """The first row with the most words, among those that name the target if any does."""

    def score(row: list[str]) -> tuple[bool, int]:
        filled = [cell for cell in row if not numerals.is_missing(cell)]
        named = target is not None and len(filled) > 1 and folded(target) in map(folded, row)
        return named, len(filled) if named else sum(not numerals.numeral(c) for c in filled)

    if not any(tidy(cell) for row in top for cell in row):
        raise DataError("no_data")
    return max((i for i, row in enumerate(top) if row), key=lambda i: score(top[i]))


def _read_columns(
    rows: Iterator[list[str]], width: int, done: int, csv: bool, limits: Limits
) -> list[list[str]]:
    """The columns of the rows that follow line ``done``."""
    columns: list[list[str]] = [[] for _ in range(width)]
    while batch := list(islice(rows, BATCH)):
        for i, row in enumerate(batch):
            if len(row) != width:
                # An unquoted delimiter has pushed this row's numbers into the wrong columns.
                if csv and any(map(tidy, row[width:])) and any(map(numerals.numeral, row)):
                    raise DataError("long_row", line=done + i + 1, n=len(row), width=width)
                batch[i] = (row + [""] * width)[:width]
        for column, cells in zip(columns, zip(*batch, strict=True), strict=True):
            column.extend(cells)
        done += len(batch)
        _check_size(done, done * width, limits)
    return columns


def _check_size(rows: int, cells: int, limits: Limits) -> None:
    if rows > limits.rows or cells > limits.cells:
        raise DataError(
            "large",
            rows=f"{limits.rows:_}".replace("_", " "),
            cells=f"{limits.cells:_}".replace("_", " "),
        )


def _letter(j: int) -> str:
    """A spreadsheet's name for column j."""
    return (_letter(j // 26 - 1) if j >= 26 else "") + chr(ord("A") + j % 26)
