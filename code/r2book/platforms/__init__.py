"""Learning platforms: whose a file is, and how to fill in the gradebook.

A platform is a module with ``claims``, ``gradebook``, or both, and a place in these lists.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from r2book.platforms import canvas, chaoxing, moodle, plain
from r2book.platforms.claims import Claim
from r2book.platforms.gradebook import Gradebook, GradebookOptions, student_rows
from r2book.platforms.refusal import Refusal
from r2book.platforms.sheets import open_sheet

#: Asked in this order. ``plain`` takes whatever is left.
_FILE_NAMES = (moodle.claims, canvas.claims, chaoxing.claims, plain.claims)
_GRADEBOOKS = (moodle.gradebook, canvas.gradebook, plain.gradebook)


def claims(names: Sequence[tuple[str, bool]], book: Gradebook | None) -> list[Claim]:
    """What each name in one folder says. Each is given with whether it is itself a folder's."""
    readings = zip(*(read(names, book) for read in _FILE_NAMES), strict=True)
    return [next(filter(None, each)) for each in readings]


def open_gradebook(path: Path, data: bytes, options: GradebookOptions) -> Gradebook:
    """Read a gradebook and settle where marks will go, so that any doubt comes before grading."""
    sheet = open_sheet(path, data, options.sheet, options.id_column, options.encoding)
    rows = student_rows(path, sheet, options)
    book = next(filter(None, (read(path, sheet, rows, options) for read in _GRADEBOOKS)))
    book.rows = [replace(row, maximum=row.maximum or options.out_of) for row in book.rows]
    if not book.rows:
        raise Refusal("gradebook_empty", path=path)
    for row in book.rows:
        if sheet.is_fixed(row.index, book.column):
            raise Refusal("gradebook_formula", path=path, line=row.index + 1, column=book.title)
    return book
