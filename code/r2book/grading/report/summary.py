"""The facts about a class that the terminal, the report and the desk all tell."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from r2book.grading.identify.index import StudentIndex
from r2book.grading.record.results import Record
from r2book.grading.similar.listing import SimilarPair
from r2book.grading.students import Mark, Student, first_few
from r2book.messages import text
from r2book.platforms.gradebook import Row
from r2book.questions.exercises import Exercise


@dataclass
class FilledCopy:
    """What was written into the gradebook's copy."""

    name: str
    column: str
    out_of: float
    marks: int = 0
    #: Rows in which an earlier mark was replaced, and rows that take none.
    changed: list[Row] = field(default_factory=list)
    locked: list[Row] = field(default_factory=list)
    #: Keys of ``classroom.advice``.
    advice: list[str] = field(default_factory=list)


@dataclass
class Summary:
    record: Record
    register: StudentIndex
    exercises: Sequence[Exercise]
    out: Path
    #: How many hand-ins this run had to mark.
    marked: int
    similar: list[SimilarPair]
    filled: FilledCopy | None = None

    def say(self, key: str, /, **values: object) -> str:
        return text(f"classroom.{key}", self.record.lang, **values)

    @cached_property
    def points(self) -> dict[str, float]:
        return {exercise.id: exercise.points for exercise in self.exercises}

    @cached_property
    def maximum(self) -> float:
        return round(sum(self.points.values()), 6)

    @cached_property
    def students(self) -> list[Student]:
        present = (each for each in self.register.students if each.is_present)
        return sorted(present, key=lambda each: each.order)

    @cached_property
    def graded(self) -> list[Student]:
        """Those whose mark stands."""
        return [each for each in self.students if each.total is not None and not each.held]

    @cached_property
    def held(self) -> list[Student]:
        return [student for student in self.students if student.held]

    @cached_property
    def to_look_at(self) -> list[Student]:
        """Those who are not held, but whose mark a teacher should not take on trust."""
        noted = (student for student in self.students if student.notes and not student.held)
        return sorted(noted, key=lambda student: student.total is not None)

    @cached_property
    def totals(self) -> list[float]:
        return [student.total or 0 for student in self.graded]

    @property
    def mean(self) -> float:
        return round(statistics.fmean(self.totals), 2)

    @property
    def median(self) -> float:
        return round(statistics.median(self.totals), 2)

    def title(self, id_: str, mark: Mark | None = None) -> str:
        """An exercise's title, with its numbers filled in if it was ever marked."""
        plain = next(each.title[self.record.lang] for each in self.exercises if each.id == id_)
        return (mark and mark.result.title) or plain

    @property
    def unattempted_notice(self) -> str:
        """Exercises that nobody attempted were probably never set, yet they count."""
        marks = [student.marks for student in self.students if student.marks]
        tried = {i for i in self.points if any(m[i].result.attempted for m in marks if i in m)}
        idle = [id_ for id_ in self.points if id_ not in tried]
        if not idle or not marks:
            return ""
        if not tried:
            return self.say("notice.none_attempted")
        given = zip(self.points, self.record.selection, strict=True)
        rest = ",".join(name for id_, name in given if id_ in tried)
        return self.say("notice.unattempted", ids=", ".join(idle), rest=rest, max=self.maximum)

    def reasons(self, student: Student) -> list[str]:
        """For the teacher: why a student is held, or needs a look."""
        lang = self.record.lang
        causes = " ".join(problem.message(lang) for problem in student.problems[:5])
        notes = (
            n._replace(detail=causes) if n.reason == "unreadable" else n for n in student.notes
        )
        return [note.message(lang) for note in notes]

    def lateness(self, student: Student) -> str:
        if not student.days_late:
            return self.say("feedback.late") if student.late else ""
        hours, minutes = divmod(math.ceil(round(student.days_late * 24 * 60, 6)), 60)
        units = {"days": hours // 24, "hours": hours % 24, "minutes": minutes}
        time = " ".join(self.say(f"feedback.{unit}", n=n) for unit, n in units.items() if n)
        return self.say("feedback.time_late", time=time)

    def notices(self, student: Student) -> Iterator[str]:
        """For the student: what bears on the whole of their mark."""
        if student.held:
            yield self.say("feedback.provisional")
        if student.reading != "graded" and student.status != "graded":
            yield from (problem.message(self.record.lang) for problem in student.problems[:5])
        if student.reading == "earlier_work":
            yield self.say("feedback.earlier_work")
        yield from filter(None, [self.lateness(student)])
        yield from (self.say(f"decided.{key}", **values).strip() for key, values in student.remarks)
        if student.override:
            score, reason = student.override
            yield self.say("decided.total", score=score, max=self.maximum, reason=reason).strip()

    def decided(self, mark: Mark) -> str:
        """For the student: why an exercise's score is not the sum of its checks."""
        if mark.override:
            values = {"automatic": mark.result.score, "reason": mark.override[1]}
            return self.say("decided.exercise", score=mark.score, **values).strip()
        if percent := round(100 * mark.penalty, 2):
            return self.say("decided.penalty", percent=percent, automatic=mark.result.score)
        return ""

    @property
    def special_cases(self) -> list[tuple[str, list[str]]]:
        """Who is absent or late, and whose row was locked or changed, under a heading each."""
        late = [f"{each.label}: {self.lateness(each)}" for each in self.students if each.late]
        rows = {"absent": self.register.absent}
        if self.filled:
            rows = {"locked": self.filled.locked, "changed": self.filled.changed, **rows}
        groups = {key: [row.label for row in each] for key, each in rows.items()} | {"late": late}
        return [
            (self.say(f"list.{key}", count=len(people)), people)
            for key, people in groups.items()
            if people
        ]

    @property
    def gradebook_notices(self) -> list[str]:
        if not (filled := self.filled):
            return []
        values = {"count": filled.marks, "column": filled.column, "max": filled.out_of}
        advice = [self.say(f"advice.{key}") for key in filled.advice]
        return [self.say("advice.filled", path=filled.name, **values), *advice]

    def how_identified(self) -> list[str]:
        """How the class was read: how many students were known in each way, with examples."""
        ways: dict[str, list[str]] = {}
        for student in self.students:
            for handin in student.handins[:1]:
                way = handin.claim.platform
                if len(handin.owners) > 1:
                    way = "group"
                elif way in ("plain", "chaoxing"):
                    way = "number" if student.id in student.keys or handin.claim.id else "name"
                ways.setdefault(way, []).append(student.label)
        return [
            self.say(f"reading.{way}", count=len(who), who=first_few(who, 3))
            for way, who in ways.items()
        ]
