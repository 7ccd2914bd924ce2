"""``adjustments.csv``: the teacher's decisions, as a spreadsheet and the desk both edit them."""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from r2book.grading.record.spreadsheets import csv_bytes, unescape_formula
from r2book.platforms.gradebook import ROUNDED_ID
from r2book.platforms.refusal import Refusal
from r2book.platforms.sheets import number_text
from r2book.tables import TableError, read_tables

COLUMNS = ["student", "exercise", "score", "reason"]
EVERYONE = "*"
#: What the column ``exercise`` may hold in place of an exercise's id.
TOTAL, ACCEPT, BELONGS_TO = "total", "accept", "belongs to"
EXTENSION, DAYS_LATE = "extension", "days late"
PENALTY, PENALTY_PER_DAY = "late penalty", "late penalty per day"


class Decision(NamedTuple):
    """One line. ``subject`` is its cell under ``exercise``, and ``value`` that under ``score``."""

    student: str
    subject: str
    value: str
    reason: str
    line: int

    def refusal(self, key: str, **values: object) -> Refusal:
        cause = Refusal(f"adjustments.{key}", **self._asdict(), **values)
        return Refusal("adjustments.line", line=self.line, cause=cause)

    def number(self, most: float = math.inf) -> float:
        """A decimal comma is read too. A sign is not: +1 would be taken for a bonus."""
        text = unicodedata.normalize("NFKC", self.value).replace(",", ".")
        if self.subject in (PENALTY, PENALTY_PER_DAY):
            if not text.endswith("%"):
                raise self.refusal("percent")
            text = text.rstrip("% ")
        if not text.replace(".", "", 1).isdecimal():
            raise self.refusal("number")
        if float(text) > most:
            raise self.refusal("too_high", most=f"{most:g}")
        return float(text)


@dataclass
class Adjustments:
    """Columns of the teacher's own, and rows above the headings, are kept."""

    rows: list[list[str]]
    header: int = 0
    delimiter: str = ","
    changed: bool = False

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            table = read_tables(path.read_bytes() if path.exists() else b"")[0]
            rows = [list(map(unescape_formula, row)) for row in table.rows()]
        except TableError as error:
            key = "adjustments.encoding" if error.cause == "encoding" else "table"
            raise Refusal(key, path=path, cause=error) from error
        if not any(map(any, rows)):
            return cls([list(COLUMNS)], changed=not path.exists())
        for index, row in enumerate(rows):
            if set(COLUMNS) <= {cell.strip().lower() for cell in row}:
                return cls(rows, index, table.delimiter or ",")
        raise Refusal("adjustments.headings", path=path, columns=",".join(COLUMNS))

    @property
    def _columns(self) -> list[int]:
        heading = [cell.strip().lower() for cell in self.rows[self.header]]
        return [heading.index(name) for name in COLUMNS]

    def decisions(self) -> list[Decision]:
        found, columns = [], self._columns
        for line, row in enumerate(self.rows[self.header + 1 :], self.header + 2):
            cells = ["".join(row[column : column + 1]).strip() for column in columns]
            student, subject, value, reason = (unicodedata.normalize("NFC", c) for c in cells)
            if any(cells):
                found.append(Decision(student, subject or TOTAL, value, reason, line))
                # An unquoted 8,5 among commas turns into the score 8 and the reason 5.
                split = self.delimiter == "," and value.isdecimal() and reason.isdecimal()
                if split or any(row[len(self.rows[self.header]) :]):
                    raise found[-1].refusal("comma")
                if ROUNDED_ID.fullmatch(student):
                    raise found[-1].refusal("rounded")
        return found

    def add(self, student: str, subject: str, value: str | float, reason: str) -> None:
        row = [""] * len(self.rows[self.header])
        if not isinstance(value, str):
            value = number_text(value, decimal_comma=self.delimiter == ";")
        for column, cell in zip(self._columns, (student, subject, value, reason), strict=True):
            row[column] = cell
        self.rows.append(row)
        self.changed = True

    def remove(self, decisions: Iterable[Decision]) -> None:
        """Later lines move up, so ask for ``decisions`` again afterwards."""
        for line in sorted({decision.line for decision in decisions}, reverse=True):
            del self.rows[line - 1]
            self.changed = True

    def to_bytes(self) -> bytes:
        return csv_bytes(self.rows, self.delimiter)
