"""Moodle: "Download all submissions", the grading worksheet, and the zip of feedback files."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from r2book.platforms import headings
from r2book.platforms.claims import Claim
from r2book.platforms.gradebook import Gradebook, GradebookOptions, Row, read_maximum
from r2book.platforms.names import fold, words
from r2book.platforms.refusal import Refusal
from r2book.platforms.sheets import Sheet

_NAME = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_(?P<plugin>[a-z]+)(?:_(?P<file>.*))?"
)
_PARTICIPANT = re.compile(r"(\D+)(\d+)")
_ANONYMOUS = set(map(fold, ["Participant", "Thành viên", "Người tham gia", "参与人", "参与者"]))
_NO = set(map(fold, ["No", "Không", "否", "不"]))
_DAYS = {"year|năm|年": 365, "day|ngày|天|日": 1, "hour|giờ|小时": 1 / 24}
_DAYS |= {"min|phút|分": 1 / 1440, "sec|giây|秒": 1 / 86400}


def claims(names: Sequence[tuple[str, bool]], book: Gradebook | None) -> list[Claim | None]:
    """A group's folder looks like a student's. Only the default group's has no id."""
    found = (_NAME.fullmatch(name) for name, _ in names)
    return [
        each and Claim("moodle", each["id"] or each["name"], each["name"], each["file"] or "")
        for each in found
    ]


def feedback_folder(claim: Claim) -> str:
    """Where "Upload multiple feedback files in a zip" looks for this student's or group's files."""
    id_ = claim.id if claim.id.isdecimal() else "0"
    return f"{claim.name.replace('_', ' ')}_{id_}_assignsubmission_file"


@dataclass
class Worksheet(Gradebook):
    platform = "moodle"
    knows_lateness = True

    @cached_property
    def _rows(self) -> dict[tuple[str, str], list[Row]]:
        index = defaultdict(list)
        grouped = any(row.group for row in self.rows)
        for row in self.rows:
            index[("group", fold(row.group)) if grouped else ("id", row.platform_id)].append(row)
            index["name", fold(row.name)].append(row)
        return dict(index)

    def rows_of(self, claim: Claim) -> list[Row]:
        """A group's id may equal a participant's, so a group is found by its name alone."""
        if members := self._rows.get(("group", fold(claim.name))):
            return members if len({row.group for row in members}) == 1 else []
        rows = self._rows.get(("id", claim.id), [])
        name = fold(claim.name)
        if name and name not in _ANONYMOUS and (named := self._rows.get(("name", name))):
            return [row for row in rows if row in named]
        return [row for row in rows if self._is_named(row, claim)]

    def _is_named(self, row: Row, claim: Claim) -> bool:
        name, parts = fold(claim.name), words(row.name)
        if name in _ANONYMOUS or fold(self.cell(row, 0)) == name + claim.id:
            return True
        # A worksheet without names can only tell that "Team 2" is nobody's name.
        if not parts:
            return not any(map(str.isdigit, name))
        inside = (fold(word) in fold(row.name) for word in words(claim.name))
        return all(fold(part) in name for part in parts) or all(inside)

    def advice(self, regraded: bool) -> list[str]:
        """Moodle skips a row graded since the date in it, and cannot read a translated date."""
        dates = headings.modified_columns(self.sheet.heading)[-1:]
        cells = (self.cell(row, column) for row in self.rows for column in [self.column, *dates])
        return ["moodle_regrade"] if regraded or any(cell.strip("-") for cell in cells) else []


def gradebook(
    path: Path, sheet: Sheet, rows: list[Row], options: GradebookOptions
) -> Gradebook | None:
    """Moodle's columns keep their order, so those with unknown headings are found by place."""
    table, heading = sheet.rows, sheet.heading
    modified, named = headings.modified_columns(heading), headings.first(heading, "participant")
    found = {row: _PARTICIPANT.fullmatch(table[row.index][named or 0]) for row in rows}
    ids = {row: match[2] for row, match in found.items() if match}
    if not ids or (named is None and not modified):
        return None
    maximum = headings.first(heading, "maximum")
    if maximum is None and modified:
        maximum = _constant_column([table[row.index][: modified[0]] for row in ids])
        if maximum is None:
            raise Refusal("moodle_scale", path=path)
    if maximum is None:
        return None
    grade, comment = headings.first(heading, "grade"), headings.first(heading, "comment")
    grade = maximum - 1 if grade is None else grade
    if comment is None and modified and modified[-1] + 2 == len(heading):
        comment = modified[-1] + 1
    book = Worksheet(path, sheet, [], grade, heading[grade], comment)
    group, status = headings.first(heading, "group"), headings.first(heading, "status")
    editable = modified[0] - 1 if modified else None
    book.rows = [
        replace(
            row,
            platform_id=id_,
            name=_real_name(row.name, book.cell(row, named or 0)),
            maximum=read_maximum(path, sheet, row.index, maximum),
            group=book.cell(row, group),
            days_late=_days_late(book.cell(row, status)),
            locked=fold(book.cell(row, editable)) in _NO,
        )
        for row, id_ in ids.items()
    ]
    sheet.decimal_comma = bool(re.search(r",\d+$", book.cell(book.rows[0], maximum)))
    return book


def _real_name(name: str, participant: str) -> str:
    """An anonymous assignment may show a manager "Participant 14 (Lê An)"."""
    found = re.fullmatch(rf"{re.escape(participant)} ?[(（](.*)[)）]", name)
    return found[1] if found else name


def _days_late(status: str) -> float:
    """The second part of "Submitted - 2 days 3 hours late". A date, or "overdue", has a colon."""
    part = "".join(status.split(" - ")[1:2])
    if re.search("[:：]", part):
        return 0
    spans = ((re.search(rf"(\d+) ?(?:{unit})", part), days) for unit, days in _DAYS.items())
    return sum(int(found[1]) * days for found, days in spans if found)


def _constant_column(rows: list[list[str]]) -> int | None:
    """The last column that holds one decimal number throughout."""
    for index, cells in reversed(list(enumerate(zip(*rows, strict=True)))):
        if len(set(cells)) == 1 and re.fullmatch(r"[\d.,]+[.,]\d\d", cells[0]):
            return index
    return None
