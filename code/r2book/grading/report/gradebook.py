"""Writing the marks into a copy of the teacher's gradebook."""

import html
from collections.abc import Iterator

from r2book.grading.mark.typed_marks import SIGNATURE, Cell, scaled
from r2book.grading.record.folder import FILLED
from r2book.grading.report.summary import FilledCopy, Summary
from r2book.grading.students import Student
from r2book.platforms.gradebook import Gradebook


def fill(book: Gradebook, summary: Summary) -> tuple[FilledCopy, bytes]:
    """A student who is held or has no mark keeps whatever the cell had."""
    sheet, maximum, regraded = book.sheet, summary.maximum, False
    name = f"{book.path.stem}{FILLED}{sheet.ending}"
    filled = FilledCopy(name, book.title, book.rows[0].maximum or maximum)
    book.prepare(filled.out_of)
    for student in summary.students:
        if not (row := student.row) or student.held:
            continue
        cell, total = Cell(book, row, student, summary.record.cells, maximum), student.total
        regraded |= cell.was_filled
        if not cell.takes_mark:
            filled.locked.append(row)
            continue
        if total is not None:
            sheet.put(row.index, book.column, mark := scaled(total, row, maximum))
            filled.marks += 1
            if cell.mark not in (None, mark):
                filled.changed.append(row)
        comment = ""
        if book.comment_column is not None and not cell.has_own_comment:
            if not cell.kept_comment:
                lines = (part for line in _comment(student, summary) for part in line.splitlines())
                comment = "<br>".join(map(html.escape, lines))
            sheet.put(row.index, book.comment_column, cell.kept_comment or comment)
        cell.note_written(total, comment)
    filled.advice = book.advice(regraded)
    return filled, sheet.to_bytes()


def _comment(student: Student, summary: Summary) -> Iterator[str]:
    """The feedback in brief. Moodle shows a comment as HTML."""
    yield SIGNATURE
    yield from summary.notices(student)
    for id_, mark in student.marks.items() if student.total is not None else ():
        result = mark.result
        yield f"{summary.title(id_, mark)} ({mark.score:g}/{summary.points[id_]:g})"
        yield summary.decided(mark)
        written = [check for check in result.checks if check.kind == "written"]
        if not mark.override:
            failed = [c.message for c in result.checks if not c.passed and c not in written]
            yield from dict.fromkeys([*failed, result.reread]) if result.attempted else failed[:1]
        yield from (f"{c.name} ({c.score:g}/{c.max:g})\n{c.message}" for c in written)
