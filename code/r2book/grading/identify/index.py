"""The students by the ids that a teacher types, and the decisions on whose work is whose."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from r2book.grading.record.adjustments import BELONGS_TO, Adjustments, Decision
from r2book.grading.students import IDENTITY_DOUBTS, Handin, Student
from r2book.platforms.gradebook import Gradebook, Row
from r2book.platforms.roster import Roster, id_key

_UNSAFE = re.compile(r"[^\w\-() ]+")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
#: What the decision ``belongs to`` settles.
_SETTLED = IDENTITY_DOUBTS | {"unlisted", "no_number", "like_name", "several_names", "one_name"}


class StudentIndex:
    """``students`` handed in work or were given a mark. The list's other rows are ``absent``."""

    def __init__(self, students: list[Student], book: Gradebook | None) -> None:
        self.students = students
        self._by_id = {student.id: student for student in students}
        self._by_row = {student.row: student for student in students if student.row}
        self._roster, self._pages = Roster(book), set[str]()
        self._rows = {id_key(row.platform_id): row for row in self._roster.rows if row.platform_id}
        self._by_key = defaultdict(list)
        for student in students:
            self._by_key[id_key(student.id)].append(student.id)
            self._name_page(student)

    @property
    def absent(self) -> list[Row]:
        present = {student.row for student in self.students if student.is_present}
        return [row for row in self._roster.rows if row not in present]

    def find(self, typed: str) -> Student | None:
        """By id, with or without its leading zeros, or by an id or name on the teacher's list.

        Somebody on the list who handed in nothing is added to ``students`` when first asked for.
        """
        ids = [typed] if typed in self._by_id else self._by_key.get(id_key(typed), [])
        if ids:
            return self._by_id[ids[0]] if len(ids) == 1 else None
        row = self._rows.get(id_key(typed))
        rows = {row} if row else self._roster.with_id(typed) or self._roster.named(typed)
        if len(rows) != 1:
            return None
        (row,) = rows
        if row not in self._by_row:
            id_ = row.label if row.id in self._by_id else row.id
            self._by_row[row] = self._by_id[id_] = Student(id_, row.name, row=row, keys=[*row.ids])
            self.students.append(self._by_row[row])
            self._name_page(self._by_row[row])
        return self._by_row[row]

    def of(self, decision: Decision) -> Student:
        if not (student := self.find(decision.student)):
            raise decision.refusal("student")
        return student

    def give_work(self, decisions: list[Decision]) -> None:
        """Apply ``belongs to``. Giving work to its own id confirms that it is a student apart."""
        for decision in decisions:
            if decision.subject != BELONGS_TO:
                continue
            source, target = self.of(decision), self.find(decision.value)
            if not target:
                raise decision.refusal("owner")
            source.findings = [note for note in source.findings if note.reason not in _SETTLED]
            if target is not source:
                target.handins += source.handins
                target.findings = [note for note in target.findings if note.reason != "same_name"]
                target.aliases += [source.id, *source.aliases]
                self._by_id |= dict.fromkeys(target.aliases, target)
                self._by_row.pop(source.row, None)  # type: ignore[arg-type]
                self.students.remove(source)

    def _name_page(self, student: Student) -> None:
        student.page = next(
            each for each in _page_names(student) if each.casefold() not in self._pages
        )
        self._pages.add(student.page.casefold())


def follow_renamed(adjustments: Adjustments, before: dict[Handin, list[str]]) -> None:
    """Move decisions to their students' new ids, as when a list turns a group into its members.

    ``before`` has each hand-in's owners as they were in the last run.
    """
    now: dict[str, set[str]] = defaultdict(set)
    for handin, old in before.items():
        for id_ in old:
            now[id_] |= set(handin.owners) - (set(old) - {id_})
    by_by_key = {id_key(id_): ids for id_, ids in now.items()}
    moved = {
        decision: ids
        for decision in adjustments.decisions()
        if (ids := now.get(decision.student) or by_by_key.get(id_key(decision.student)))
        and set(map(id_key, ids)) != {id_key(decision.student)}
    }
    adjustments.remove(moved)
    for decision, ids in moved.items():
        for id_ in sorted(ids):
            adjustments.add(id_, decision.subject, decision.value, decision.reason)


def _page_names(student: Student) -> Iterator[str]:
    """File names that are safe, and distinct, on every system."""
    words = student.id if student.name in student.id else f"{student.id}-{student.name}"
    base = _UNSAFE.sub("_", words)[:60].strip() or "_"
    base += "_" if _WINDOWS_DEVICE.fullmatch(base) else ""
    yield f"{base}.html"
    yield from (f"{base}-{number}.html" for number in count(2))
