"""Applying the teacher's decisions to the marks: overrides, lateness, and released holds."""

import math
from collections import defaultdict
from collections.abc import Mapping

from r2book.checking.results import ExerciseResult
from r2book.grading.identify.index import StudentIndex
from r2book.grading.record.adjustments import (
    ACCEPT,
    BELONGS_TO,
    DAYS_LATE,
    EVERYONE,
    EXTENSION,
    PENALTY,
    PENALTY_PER_DAY,
    TOTAL,
    Decision,
)
from r2book.grading.students import IDENTITY_DOUBTS, Mark, Note, Student
from r2book.storage import digest

#: One student's decisions, or everyone's, by subject.
Decided = dict[str, Decision]
#: What accepting the automatic mark does not settle.
NOT_ACCEPTED = (*IDENTITY_DOUBTS, "unlisted", "unmarked", "similar")
#: The subjects of decisions, besides exercises: for one student, and for everyone.
_FOR_ONE = (TOTAL, ACCEPT, BELONGS_TO, EXTENSION, DAYS_LATE)
_FOR_ALL = (PENALTY, PENALTY_PER_DAY, EXTENSION)


def sort_decisions(
    decisions: list[Decision], register: StudentIndex, points: Mapping[str, float]
) -> dict[Student | None, Decided]:
    """Each student's decisions, and under None everyone's. Refuses a line that cannot be used."""
    most = {TOTAL: round(sum(points.values()), 6), PENALTY: 100, PENALTY_PER_DAY: 100, **points}
    found: dict[Student | None, Decided] = defaultdict(dict)
    for decision in decisions:
        student = None if decision.student == EVERYONE else register.of(decision)
        subjects = {each.lower(): each for each in ([*_FOR_ONE, *points] if student else _FOR_ALL)}
        if not (subject := subjects.get(decision.subject.lower())):
            raise decision.refusal("subject", choices=", ".join(subjects.values()))
        decision = decision._replace(subject=subject)
        if subject in most or subject == DAYS_LATE or (subject == EXTENSION and decision.value):
            decision.number(most.get(subject, math.inf))
        first = found[student].setdefault(subject, decision)
        if first.value != decision.value and subject != BELONGS_TO:
            raise decision.refusal("twice", first=first.line)
    return found


def overrides_digest(decided: Decided) -> str:
    """Empty if nothing was decided about the marks themselves."""
    others = (BELONGS_TO, DAYS_LATE, *_FOR_ALL)
    kept = (each for each in decided.values() if each.subject not in others)
    parts = sorted(f"{each.subject} {each.value} {each.reason}" for each in kept)
    return digest(*parts) if parts else ""


def apply_decisions(
    student: Student, own: Decided, everyone: Decided, blanks: Mapping[str, ExerciseResult]
) -> None:
    """Set all that decisions bear on. ``blanks`` stand for work that was marked by hand alone."""
    student.remarks, notes = [], list(student.findings)
    student.marks = {id_: mark for id_, mark in student.marks.items() if mark.handin}
    if own.keys() & blanks.keys():
        student.marks = {id_: student.marks.get(id_) or Mark(blanks[id_]) for id_ in blanks}
    for id_, mark in student.marks.items():
        mark.override = (own[id_].number(), own[id_].reason) if id_ in own else None
    student.override = (own[TOTAL].number(), own[TOTAL].reason) if TOTAL in own else None
    notes += _apply_lateness(student, own, everyone)
    decided = overrides_digest(own)
    if decided and any(handin.overrides == decided for handin in student.handins):
        # The teacher decided before this work came, and has not looked again.
        notes.append(Note("resubmitted"))
    elif TOTAL in own or blanks.keys() <= own.keys():
        notes = [note for note in notes if note.reason in (*IDENTITY_DOUBTS, "unlisted", "similar")]
    elif ACCEPT in own:
        notes = [note for note in notes if note.reason in NOT_ACCEPTED]
    student.notes = [
        note for note in notes if note.exercise not in own and not _overridden(note, own)
    ]


def _overridden(note: Note, own: Decided) -> bool:
    """Whether the note is about one exercise's mark, and the teacher has set the total."""
    return TOTAL in own and bool(note.exercise) and note.reason != "similar"


def _apply_lateness(student: Student, own: Decided, everyone: Decided) -> list[Note]:
    """An exercise loses its share if the file that counts was late. A day begun is a day."""
    once, daily = (everyone[k].number() if k in everyone else 0 for k in (PENALTY, PENALTY_PER_DAY))
    extension = own.get(EXTENSION) or everyone.get(EXTENSION)
    allowed = (extension.number() if extension.value else math.inf) if extension else 0
    declared = own[DAYS_LATE].number() if DAYS_LATE in own else None
    counted = [mark.handin for mark in student.marks.values() if mark.result.attempted]
    spans = [each.days_late for each in counted or student.handins if each]
    longest = None if None in spans else max(filter(None, spans), default=0)
    student.days_late = longest if declared is None else declared
    notes = []
    for mark in student.marks.values():
        days = mark.handin.days_late if mark.handin and declared is None else declared or 0
        mark.penalty = 0
        if mark.override or not mark.result.score or allowed == math.inf:
            continue
        if days is None and (daily or (once and allowed)):
            notes = [Note("how_late")]
        elif (over := 1 if days is None else math.ceil(round(days - allowed, 9))) > 0:
            mark.penalty = min(1, (once + daily * over) / 100)
    if daily and any(mark.penalty for mark in student.marks.values()):
        student.remarks.append(("per_day", {"percent": daily}))
    if extension and student.late:
        key = "extension" if extension.value else "excused"
        student.remarks.append((key, {"days": f"{allowed:g}", "reason": extension.reason}))
    return notes
