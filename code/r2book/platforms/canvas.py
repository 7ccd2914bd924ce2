"""Canvas: "Download Submissions", and the gradebook's export and import."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from r2book.platforms import headings
from r2book.platforms.claims import Claim
from r2book.platforms.gradebook import (
    NEW_COLUMN,
    Gradebook,
    GradebookOptions,
    Row,
    is_blank,
    read_maximum,
)
from r2book.platforms.names import fold, is_generic
from r2book.platforms.refusal import Refusal
from r2book.platforms.sheets import Sheet

_REST = (
    r"(?P<late>LATE_)?(?P<id>[1-9]\d*|anon_[A-Za-z0-9]{5})_"
    r"(?:(?P<upload>[1-9]\d*)_(?P<file>.+)|(?:text|link)\.html)"
)
_NAME = r"[^\x00-/:-^`{-\x7f]*?"
_STUDENT = re.compile(rf"(?:(?P<name>{_NAME})_)?{_REST}")
_GROUP = re.compile(rf"(?P<name>{_NAME}_\d+)_{_REST}")
_REPEAT = re.compile(r"-\d+(?=\.\w+$)")
_ASSIGNMENT = re.compile(r"(.*?) ?[(（](\d+)[)）]", re.DOTALL)


def claims(names: Sequence[tuple[str, bool]], book: Gradebook | None) -> list[Claim | None]:
    """A number that stands beside several names, as in ``an_2024_11_hw.py``, is not an id."""
    export = book if isinstance(book, Export) else None
    found = [None if is_folder else _claim(name, export) for name, is_folder in names]
    if book and not export:  # A class list knows its own student numbers.
        listed = {id_.lstrip("0") for row in book.rows for id_ in row.ids if len(id_) > 4}
        found = [None if c and listed & {c.id, str(c.upload)} else c for c in found]
    uses = Counter(id_ for id_, _ in {(each.id, each.name) for each in found if each})
    return [each if each and uses[each.id] == 1 else None for each in found]


def _claim(name: str, export: "Export | None") -> Claim | None:
    """In ``team_2_103_9002_hw.py``, a number below 100 ends the name, unless the export has it."""
    if not (found := _STUDENT.fullmatch(name)):
        return None
    rows = export.by_id if export else {}
    row, group = rows.get(found["id"]), _GROUP.fullmatch(name)
    if not (row and fold(row.name) == fold(found["name"] or "")):
        short = len(found["id"]) < 3
        if group and (short or (not row and group["id"] in rows)):
            found = group
        # Without a person's name, it may as well be 2024_11_hw.py or bai_1_2021001_an.py.
        surely_canvas = found["late"] or found["id"].startswith("anon") or found["id"] in rows
        id_, upload = found["id"], found["upload"] or ""
        classmates = len(id_) == len(upload) > 5 and id_[:4] == upload[:4]
        student_numbers = classmates or (len(id_) < 3 and len(upload) > 5)
        nameless = not found["name"] or is_generic(found["name"])
        if not surely_canvas and (nameless or student_numbers):
            return None
    file = _REPEAT.sub("", found["file"] or "onlinetext.html")
    order = int(found["upload"] or 0)
    return Claim("canvas", found["id"], found["name"] or "", file, order, bool(found["late"]))


@dataclass
class Export(Gradebook):
    platform = "canvas"
    #: The row "Points Possible".
    points_row: int | None = None

    @cached_property
    def by_id(self) -> dict[str, Row]:
        return {row.platform_id: row for row in self.rows}

    def rows_of(self, claim: Claim) -> list[Row]:
        return [self.by_id[claim.id]] if claim.id in self.by_id else []

    def prepare(self, out_of: float) -> None:
        """Canvas imports every column that differs, so an old export would undo newer marks."""
        super().prepare(out_of)
        if self.column == self.sheet.width and self.points_row is not None:
            self.sheet.put(self.points_row, self.column, out_of)
        self.sheet.dropped = set(_assignments(self.sheet)) - {self.column}


def _assignments(sheet: Sheet) -> dict[int, list[str]]:
    """Each assignment's column, with its heading, title and id."""
    found = ((index, _ASSIGNMENT.fullmatch(cell)) for index, cell in enumerate(sheet.heading))
    return {index: [each[0], *each.groups()] for index, each in found if each}


def gradebook(
    path: Path, sheet: Sheet, rows: list[Row], options: GradebookOptions
) -> Gradebook | None:
    heading, assignments = sheet.heading, _assignments(sheet)
    known = set(map(fold, heading))
    if not ({"id", "section"} <= known and known & {"student", "lastname"}):
        return None
    id_column = headings.columns_titled(heading, "ID")[0]
    ids = {row: sheet.rows[row.index][id_column] for row in rows}
    # The row "Points Possible" is known by its label or, once translated, by its place.
    above = takewhile(lambda row: not ids[row], rows)
    top = max((row.index for row in above if row.name), default=None)
    top = next((row.index for row in rows if fold(row.name) == "pointspossible"), top)
    if top is None and not assignments and "sisloginid" not in known:
        return None
    rows = [
        replace(row, platform_id=id_.removesuffix(".0"), ids=tuple(i for i in row.ids if i != id_))
        for row, id_ in ids.items()
        if id_
    ]
    title = options.column or NEW_COLUMN
    if not assignments:
        chosen = headings.columns_titled(heading, title)
        if not chosen:
            return Export(path, sheet, rows, sheet.width, title, points_row=top)
    elif options.column:
        chosen = [
            index for index, names in assignments.items() if headings.columns_titled(names, title)
        ]
    else:  # A column that already has marks may well be another assignment's.
        chosen = [i for i in assignments if len(assignments) == 1 and is_blank(sheet, rows, i)]
    if len(chosen) != 1:
        titles = "; ".join(names[0] for names in assignments.values())
        raise Refusal("which_column", path=path, choices=titles)
    maximum = None if top is None else read_maximum(path, sheet, top, chosen[0])
    rows = [replace(row, maximum=maximum) for row in rows]
    return Export(path, sheet, rows, chosen[0], heading[chosen[0]], points_row=top)
