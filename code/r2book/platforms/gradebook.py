"""What every gradebook has: a row for each student, and a column for the marks."""

import re
from dataclasses import dataclass
from pathlib import Path

from r2book.platforms import headings
from r2book.platforms.claims import Claim
from r2book.platforms.refusal import Refusal
from r2book.platforms.sheets import Sheet

NEW_COLUMN = "r2book"
#: ``--name-column`` for a list that has no names.
NO_COLUMN = "none"
_NUMBER = re.compile(r"(\d[\d.,\s]*?)(?:[.,](\d+))?")
#: What Excel makes of a long student number.
ROUNDED_ID = re.compile(r"\d([.,]\d+)?E\+\d+")


@dataclass(frozen=True)
class GradebookOptions:
    """What the teacher said about the gradebook, where it could not be left to the file."""

    column: str | None = None
    sheet: str | None = None
    id_column: str | None = None
    name_column: str | None = None
    encoding: str | None = None
    out_of: float | None = None


@dataclass(frozen=True)
class Row:
    """A student's row."""

    index: int
    name: str
    #: Student numbers, logins and email addresses.
    ids: tuple[str, ...]
    #: Moodle's or Canvas's own id.
    platform_id: str = ""
    #: What full marks become, or None to leave marks as they are.
    maximum: float | None = None
    group: str = ""
    days_late: float = 0
    #: The platform will not take a mark for it.
    locked: bool = False

    @property
    def id(self) -> str:
        return self.platform_id or next(iter(self.ids), self.name)

    @property
    def label(self) -> str:
        return self.id if self.name in ("", self.id) else f"{self.id} {self.name}"


@dataclass
class Gradebook:
    """A plain class list. A platform's own gradebook is a subclass."""

    path: Path
    sheet: Sheet
    rows: list[Row]
    #: The column that takes the marks, and its heading. It may be one past the sheet's last.
    column: int
    title: str
    comment_column: int | None = None
    platform = "list"
    #: Whether its rows say how late each student was.
    knows_lateness = False

    def cell(self, row: Row, column: int | None) -> str:
        cells = self.sheet.rows[row.index]
        return cells[column] if column is not None and column < len(cells) else ""

    def rows_of(self, claim: Claim) -> list[Row]:
        """The rows that a name given by this gradebook's own platform stands for."""
        return []

    def prepare(self, out_of: float) -> None:
        """Make the copy ready to take marks."""
        sheet = self.sheet
        if self.column == sheet.width:
            for index in range(sheet.header + 1, self.rows[-1].index + 1):
                if any(sheet.rows[index]) and not sheet.is_fixed(index, self.column):
                    sheet.put(index, self.column, "")
            sheet.put(sheet.header, self.column, self.title)

    def advice(self, regraded: bool) -> list[str]:
        """Keys of what to say about importing the copy. ``regraded``: it was filled before."""
        return []


def number(cell: str) -> float | None:
    """A number as the platforms write it: the last point or comma is the decimal one."""
    found = _NUMBER.fullmatch(cell)
    return float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0")) if found else None


def read_maximum(path: Path, sheet: Sheet, row: int, column: int) -> float:
    cell = sheet.rows[row][column]
    if not (value := number(cell)):
        raise Refusal("gradebook_maximum", path=path, line=row + 1, value=cell)
    return value


def is_blank(sheet: Sheet, rows: list[Row], column: int) -> bool:
    return all(sheet.rows[row.index][column] in ("", "-", "EX") for row in rows)


def student_rows(path: Path, sheet: Sheet, options: GradebookOptions) -> list[Row]:
    heading = sheet.heading
    ids, names = people_columns(path, sheet, options)
    if len({heading[column] for column in ids}) < len(ids):
        raise Refusal("gradebook_halves", path=path)
    rows = []
    for index, cells in enumerate(sheet.rows[sheet.header + 1 :], sheet.header + 1):
        if not any(cells) or cells == heading:
            continue
        found = tuple(cells[column] for column in ids if cells[column])
        if rounded := next(filter(ROUNDED_ID.fullmatch, found), None):
            raise Refusal("gradebook_rounded", path=path, line=index + 1, value=rounded)
        rows.append(Row(index, " ".join(filter(None, (cells[each] for each in names))), found))
    return rows


def people_columns(
    path: Path, sheet: Sheet, options: GradebookOptions
) -> tuple[list[int], list[int]]:
    """The columns of ids, and those that together hold a name."""
    heading = sheet.heading
    ids = headings.columns_titled(heading, options.id_column) or headings.columns(heading, "id")
    full, family, given = (headings.first(heading, role) for role in ("name", "family", "given"))
    if options.name_column == NO_COLUMN:
        return ids, []
    if options.name_column:
        titles = [options.name_column]
        if not headings.columns_titled(heading, options.name_column):
            titles = options.name_column.split("+")
        found = [headings.columns_titled(heading, title) for title in titles]
        if not all(found):
            raise Refusal("which_name_column", path=path, choices=sheet.listed_headings)
        if len(found) > 1:
            return ids, [each[0] for each in found]
        full = found[0][0]
    elif full is None or (family is not None and given is not None):
        return ids, [column for column in (family, given) if column is not None]
    # Vietnamese lists often give the given name a second column, with a heading or without.
    spread = heading[full + 1 : full + 2] == [""] or given == full + 1
    return ids, [full, full + 1] if spread else [full]
