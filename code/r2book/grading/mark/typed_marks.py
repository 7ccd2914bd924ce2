"""Marks that the teacher typed into the gradebook. r2book replaces only what it wrote itself."""

import html
import re
from typing import Any

from r2book.grading.identify.index import StudentIndex
from r2book.grading.record.adjustments import TOTAL, Adjustments
from r2book.grading.students import Note, Student
from r2book.platforms.gradebook import Gradebook, Row, number
from r2book.platforms.names import fold
from r2book.storage import digest

#: Starts each comment, which keeps it from being a formula.
SIGNATURE = "r2book"
Cells = dict[str, dict[str, list[Any]]]


def scaled(total: float, row: Row, maximum: float) -> float:
    return round(total * (row.maximum or maximum) / maximum, 2)


def plain_text(comment: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", comment)).split())


class Cell:
    """A student's cell of marks, with what r2book has written and seen there."""

    def __init__(
        self, book: Gradebook, row: Row, student: Student, cells: Cells, maximum: float
    ) -> None:
        self._row, self._maximum = row, maximum
        self.text = book.cell(row, book.column)
        self.mark = number(self.text)
        self.comment = plain_text(book.cell(row, book.comment_column))
        # Results of format 1 know only the total that each hand-in had.
        earlier = (cells[each.code]["totals"] for each in student.handins if each.code in cells)
        fresh = {"totals": list(next(earlier, [])), "comments": [], "seen": []}
        self._history = cells.setdefault(f"{book.title} {row.id}", fresh)

    @property
    def was_filled(self) -> bool:
        return bool(self._history["totals"])

    @property
    def has_own_comment(self) -> bool:
        """Whether the teacher wrote the comment, or added to it."""
        known = self._history["comments"]
        ours = digest(fold(self.comment)) in known if known else self.comment.startswith(SIGNATURE)
        return bool(self.comment) and not ours

    @property
    def takes_mark(self) -> bool:
        """A word, such as Canvas's EX for excused, always stays."""
        return not self._row.locked and (self.mark is not None or self.text in ("", "-"))

    def is_by_hand(self, total: float | None) -> bool:
        """Whether it holds a mark that r2book did not write, and has not taken over before."""
        if self.mark is None or self._digest in self._history["seen"]:
            return False
        ours = [scaled(each, self._row, self._maximum) for each in self._history["totals"]]
        if total is not None and self.mark == scaled(total, self._row, self._maximum):
            return False
        # An old worksheet has an old mark with the comment that was written beside it.
        known = self.comment and (self.has_own_comment or self._history["comments"])
        return self.mark not in (ours[-1:] if known else ours)

    def note_seen(self) -> None:
        if self.mark is not None and self._digest not in self._history["seen"]:
            self._history["seen"].append(self._digest)

    def note_written(self, total: float | None, comment: str) -> None:
        totals, comments = self._history["totals"], self._history["comments"]
        if total is not None and totals[-1:] != [total]:
            totals.append(total)
        if comment and (key := digest(fold(plain_text(comment)))) not in comments:
            comments.append(key)
        if total is not None and comment:
            self.mark, self.comment = scaled(total, self._row, self._maximum), plain_text(comment)
            self.note_seen()

    @property
    def kept_comment(self) -> str:
        """One that the teacher typed into an earlier copy."""
        return "".join(self._history.get("typed", []))

    def keep_comment(self, comment: str) -> None:
        self._history["typed"] = [comment] * self.has_own_comment

    @property
    def _digest(self) -> str:
        return digest(f"{self.mark} {fold(self.comment)}")


def take_over_marks(
    book: Gradebook,
    copy: Gradebook | None,
    register: StudentIndex,
    cells: Cells,
    adjustments: Adjustments,
    most: float,
) -> None:
    """A mark changed by hand, or given with a comment, becomes an override of the total.

    ``copy`` is the filled copy, if it was edited. Any other mark that was in the gradebook before
    may be the teacher's or a leftover, and holds the student.
    """
    listed = {student.row.id: student for student in register.students if student.row}
    before = {row.id: book.cell(row, book.column) for row in book.rows}
    for source, row in [(each, row) for each in (book, copy) if each for row in each.rows]:
        typed = source is copy and source.cell(row, source.column) != before.get(row.id, "")
        student = listed.get(row.id) or (register.find(row.id) if typed else None)
        if not student or not (student.handins or typed):
            continue
        cell = Cell(source, row, student, cells, most)
        if source is copy:
            cell.keep_comment(source.cell(row, source.comment_column))
        if cell.mark is not None and cell.is_by_hand(student.total):
            total = round(cell.mark * most / (row.maximum or most), 6)
            if total > most or not (typed or cell.was_filled or cell.has_own_comment):
                student.findings.append(Note("other_mark", "", cell.text))
                continue
            totals = (each for each in adjustments.decisions() if each.subject.lower() == TOTAL)
            adjustments.remove([each for each in totals if register.of(each) is student])
            own = cell.has_own_comment and not cell.comment.startswith(SIGNATURE)
            reason = cell.comment if own and not cell.comment.isdecimal() else ""
            adjustments.add(student.id, TOTAL, total, reason)
        cell.note_seen()
