"""A table of students whose cells can be changed while the rest stays as it is."""

import csv
import io
import unicodedata
import warnings
from itertools import islice
from pathlib import Path

from r2book.platforms.headings import heading_score
from r2book.platforms.refusal import Refusal
from r2book.tables import CsvTable, Table, TableError, read_tables

MAX_ROWS = 100_000
MAX_TITLE_ROWS = 50


def number_text(value: float, decimal_comma: bool = False) -> str:
    """A mark as it is written in a CSV file."""
    return f"{value:.10g}".replace(".", "," if decimal_comma else ".")


class Sheet:
    """``rows`` is the text of every cell, trimmed, in rows of one length."""

    ending: str
    decimal_comma = False

    def __init__(self, table: Table, id_column: str | None) -> None:
        self.title, self._cells = table.title, list(islice(table.rows(), MAX_ROWS + 1))
        rows = [[unicodedata.normalize("NFC", cell).strip() for cell in row] for row in self._cells]
        self.width = max((i + 1 for row in rows for i, cell in enumerate(row) if cell), default=0)
        self.rows = [(row + [""] * self.width)[: self.width] for row in rows]
        scores = [heading_score(row, id_column) for row in self.rows[:MAX_TITLE_ROWS]]
        self.heading_score = max(scores, default=0)
        self.header = scores.index(self.heading_score) if scores else 0
        #: Columns that the copy leaves out.
        self.dropped: set[int] = set()

    @property
    def heading(self) -> list[str]:
        return self.rows[self.header]

    @property
    def listed_headings(self) -> str:
        """For a message that asks the teacher to choose a column."""
        return "; ".join(filter(None, self.heading))

    def is_fixed(self, row: int, column: int) -> bool:
        """Whether a cell cannot take a value of its own."""
        return False

    def put(self, row: int, column: int, value: str | float) -> None:
        raise NotImplementedError

    def to_bytes(self) -> bytes:
        raise NotImplementedError


class _TextSheet(Sheet):
    """Lines in which nothing is put stay as they are, to the byte."""

    ending = ".csv"

    def __init__(self, table: CsvTable, id_column: str | None) -> None:
        super().__init__(table, id_column)
        self._table, self._changed = table, set[int]()
        self.decimal_comma = table.delimiter == ";"

    def put(self, row: int, column: int, value: str | float) -> None:
        if not isinstance(value, str):
            value = number_text(value, self.decimal_comma)
        cells = self._cells[row]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = value
        self._changed.add(row)

    def to_bytes(self) -> bytes:
        table, done, content = self._table, 0, io.StringIO()
        lines = io.StringIO(table.text, newline="").readlines()
        reader = csv.reader(lines, delimiter=table.delimiter, skipinitialspace=True)
        for index, _ in enumerate(reader):
            record, done = "".join(lines[done : reader.line_num]), reader.line_num
            if index in self._changed or (self.dropped and index >= self.header):
                kept = [cell for i, cell in enumerate(self._cells[index]) if i not in self.dropped]
                csv.writer(line := io.StringIO(), delimiter=table.delimiter).writerow(kept)
                start = "\ufeff" if record.startswith("\ufeff") else ""
                end = record[len(record.rstrip("\r\n")) :]
                record = start + line.getvalue().removesuffix("\r\n") + end
            content.write(record)
        # An old encoding may lack letters of the feedback. Excel needs a BOM to see UTF-8.
        unicode = table.encoding.lower().startswith("utf")
        return content.getvalue().encode(table.encoding if unicode else "utf-8-sig")


class _ExcelSheet(Sheet):
    ending = ".xlsx"

    def open(self, data: bytes) -> Sheet:
        """Load the workbook a second time, with its formulas in place of their values."""
        from openpyxl import load_workbook

        with warnings.catch_warnings(action="ignore"):
            self._book = load_workbook(io.BytesIO(data), rich_text=True)
        self._sheet = self._book[self.title]
        return self

    def is_fixed(self, row: int, column: int) -> bool:
        from openpyxl.cell import MergedCell

        cell = self._sheet.cell(row + 1, column + 1)
        return isinstance(cell, MergedCell) or cell.data_type == "f"

    def put(self, row: int, column: int, value: str | float) -> None:
        cell = self._sheet.cell(row + 1, column + 1)
        cell.value = value
        if isinstance(value, str):
            cell.data_type = "s"

    def to_bytes(self) -> bytes:
        for column in sorted(self.dropped, reverse=True):
            self._sheet.delete_cols(column + 1)
        self._book.save(content := io.BytesIO())
        return content.getvalue()


def open_sheet(
    path: Path, data: bytes, title: str | None, id_column: str | None, encoding: str | None
) -> Sheet:
    """The table of students in a file: the worksheet called ``title``, or the only one."""
    try:
        sheets = [
            _TextSheet(each, id_column)
            if isinstance(each, CsvTable)
            else _ExcelSheet(each, id_column)
            for each in read_tables(data, encoding)
        ]
    except TableError as error:
        raise Refusal("table", path=path, cause=error) from error
    lists = [sheet for sheet in sheets if sheet.heading_score]
    chosen = [sheet for sheet in lists if not title or sheet.title in ("", title)]
    if not lists:
        raise Refusal("gradebook_headings", path=path)
    if len(chosen) != 1:
        raise Refusal("which_sheet", path=path, choices=", ".join(sheet.title for sheet in lists))
    if len(chosen[0].rows) > MAX_ROWS:
        raise Refusal("gradebook_large", path=path, limit=MAX_ROWS)
    return chosen[0].open(data) if isinstance(chosen[0], _ExcelSheet) else chosen[0]
