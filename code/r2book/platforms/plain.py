"""No platform: files that students named themselves, and the teacher's own class list."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from r2book.platforms import headings
from r2book.platforms.claims import Claim
from r2book.platforms.gradebook import (
    NEW_COLUMN,
    Gradebook,
    GradebookOptions,
    Row,
    is_blank,
    people_columns,
)
from r2book.platforms.refusal import Refusal
from r2book.platforms.sheets import Sheet

_ENDING = re.compile(r"(?<=.)(\.(py|ipynb|tar))?\.[A-Za-z0-9]{1,6}\s*$", re.IGNORECASE)
#: What Google Drive adds to a folder that it zips.
_DRIVE = re.compile(r"-\d{8}T\d{6}Z(-\d+)*$")
#: What a browser, a file manager or Colab adds to a second file of the same name.
_COPY = re.compile(
    r"^(Copy of|Bản sao của) |( ?[(（]\d{1,2}[)）]| - (Copy|副本|Bản sao)|-Copy\d)+$"
)


def without_ending(name: str, is_folder: bool = False) -> str:
    """A name without its ending."""
    return name if is_folder else _ENDING.sub("", name)


def stem(name: str, is_folder: bool = False) -> str:
    """A name without its ending and the marks of a copy."""
    return _DRIVE.sub("", _COPY.sub("", without_ending(name, is_folder))) or name


def claims(names: Sequence[tuple[str, bool]], book: Gradebook | None) -> list[Claim | None]:
    return [Claim("plain", "", stem(*each)) for each in names]


def gradebook(
    path: Path, sheet: Sheet, rows: list[Row], options: GradebookOptions
) -> Gradebook | None:
    heading, title = sheet.heading, options.column or NEW_COLUMN
    group = headings.first(heading, "group")
    groups = [cells[group] if group is not None else "" for cells in sheet.rows]
    rows = [replace(row, group=groups[row.index]) for row in rows if row.id]
    chosen, grades = headings.columns_titled(heading, title), headings.columns(heading, "grade")
    if not chosen and not options.column and len(grades) == 1 and is_blank(sheet, rows, grades[0]):
        chosen = grades
    # A heading may have a second row, as with 作业1 and 作业2 under 平时成绩.
    below = sheet.rows[sheet.header + 1 : rows[0].index] if rows else []
    lower = [column for cells in below for column in headings.columns_titled(cells, options.column)]
    chosen = chosen or lower
    ids, names = people_columns(path, sheet, options)
    if len(chosen) > 1 or set(chosen).intersection(ids + names):
        raise Refusal("which_column", path=path, choices=sheet.listed_headings)
    if not names and not options.name_column and _may_hold_names(sheet, rows, ids):
        raise Refusal("which_name_column", path=path, choices=sheet.listed_headings)
    column = chosen[0] if chosen else sheet.width
    return Gradebook(
        path, sheet, rows, column, heading[column] if chosen and chosen != lower else title
    )


def _may_hold_names(sheet: Sheet, rows: list[Row], ids: list[int]) -> bool:
    """Whether another column has words without digits, which mostly differ from row to row."""
    for column in set(range(sheet.width)) - set(ids):
        cells = {sheet.rows[row.index][column] for row in rows}
        if 2 * sum(bool(re.fullmatch(r"\D{2,}", cell)) for cell in cells) > len(rows):
            return True
    return False
