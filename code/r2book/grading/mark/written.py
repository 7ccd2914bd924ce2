"""Marking written answers by a rubric, each distinct answer once."""

import math
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from r2book.checking.blocks import Picture, picture_id
from r2book.checking.results import CheckResult
from r2book.grading.record.rubrics import Marking, Rubrics, StoredItem, StoredPart
from r2book.grading.record.store import Store
from r2book.grading.students import Note, Student
from r2book.messages import LANGUAGES, text
from r2book.platforms.refusal import Refusal
from r2book.questions.exercises import Exercise
from r2book.questions.translations import available, original
from r2book.questions.written import ShownPart
from r2book.storage import digest


class Item(NamedTuple):
    """An item of a rubric. A new one has an empty id, and negative points are a deduction."""

    id: str
    text: str
    points: float


@dataclass
class Answer:
    key: str
    text: str
    #: Ids, for ``WrittenMarking.pictures``.
    pictures: tuple[str, ...]
    students: list[Student]
    #: None until it is marked.
    marking: Marking | None


def answer_key(check: CheckResult) -> str:
    return digest(" ".join(check.answer.split()), *check.pictures)


def written_notes(student: Student) -> Iterator[Note]:
    """A part that seems unanswered may be in a document, or in a file that lost its marker."""
    problems = (file.problem for handin in student.handins for file in handin.files)
    documents = any(each and each.status in ("wrong_format", "online_text") for each in problems)
    for id_, mark in student.marks.items() if student.total is not None else ():
        written = [check for check in mark.result.checks if check.kind == "written"]
        if any(check.status == "unmarked" for check in written):
            yield Note("unmarked", id_)
        for check in written:
            lost = check.no_place and mark.result.attempted
            if check.status == "missing" and (documents or lost):
                yield Note("written_elsewhere", id_, check.name)


class WrittenMarking:
    """A part is named ``exercise/part``.

    A change is on disk when its method returns, and in the marks after ``Classroom.decide``.
    """

    def __init__(self, exercises: Sequence[Exercise], lang: str, path: Path, store: Store) -> None:
        self._lang, self._path, self._store, self._saved = lang, path, store, Rubrics.load(path)
        self._asked = {f"{e.id}/{part.id}": (e, part) for e in exercises for part in e.written}

    @cached_property
    def parts(self) -> dict[str, ShownPart]:
        """Each has ``title``, ``prompt`` (Markdown), ``points`` and ``plot``."""
        asked = self._asked.items()
        return {name: part.show(e.id, self._lang, e.open().fill) for name, (e, part) in asked}

    def answers(self, part: str, students: Iterable[Student]) -> list[Answer]:
        """In the order of their keys, which tells nothing of who wrote them."""
        (exercise, id_), marked = part.split("/"), self._stored(part).answers
        found: dict[str, Answer] = {}
        for student in students:
            for check in student.marks[exercise].result.checks if exercise in student.marks else ():
                if check.id == id_ and check.kind == "written" and check.status != "missing":
                    key = answer_key(check)
                    fresh = Answer(key, check.answer, check.pictures, [], marked.get(key))
                    found.setdefault(key, fresh).students.append(student)
        return [found[key] for key in sorted(found)]

    def pictures(self, answer: Answer) -> list[Picture | None]:
        """None for one that was too large, or neither PNG nor JPEG: it is in the file alone."""
        handins = answer.students[0].handins if answer.pictures else []
        blocks = (b for each in handins for s in self._store.code(each.code) for b in s.blocks)
        known = {picture_id(image["data"]): image for block in blocks for image in block["images"]}
        return [known.get(id_) for id_ in answer.pictures]

    def rubric(self, part: str) -> list[Item]:
        items = self._stored(part).rubric.items()
        return [
            Item(id_, item.text.get(self._lang) or original(item.text), item.points)
            for id_, item in items
        ]

    def score(self, part: str, marking: Marking) -> float:
        earned = sum(item.points for item in self.rubric(part) if item.id in marking.ticked)
        return round(min(max(earned, 0), self._asked[part][1].points), 6)

    def set_marking(self, part: str, key: str, marking: Marking | None) -> None:
        """None makes the answer unmarked again."""
        stored = self._stored(part)
        if marking and not stored.rubric.keys() >= set(marking.ticked):
            raise Refusal("rubric_changed")
        answers = {other: each for other, each in stored.answers.items() if other != key}
        if marking:
            answers[key] = Marking(tuple(marking.ticked), _storable(marking.comment))
        self._save(part, stored.rubric, answers)

    def replace_rubric(self, part: str, items: Sequence[Item]) -> None:
        """Ticks of a removed item are kept, and count again if it is put back under its id."""
        stored, rubric = self._stored(part), dict[str, StoredItem]()
        for id_, wording, points in items:
            if id_ in rubric or not wording.strip() or not math.isfinite(points):
                raise Refusal("rubric_item")
            texts = stored.rubric[id_].text if id_ in stored.rubric else {}
            if not texts or (texts.get(self._lang) or original(texts)) != wording:
                texts = dict.fromkeys(LANGUAGES, _storable(wording))
            rubric[id_ or secrets.token_hex(4)] = StoredItem(texts, points)
        self._save(part, rubric, stored.answers)

    def apply(self, student: Student) -> None:
        """Score the student's written answers, and note those that hold the mark."""
        if not self._asked:
            return
        for id_, mark in student.marks.items():
            if any(check.kind == "written" for check in mark.result.checks):
                checks = (self._marked(f"{id_}/{check.id}", check) for check in mark.result.checks)
                mark.result = replace(mark.result, checks=tuple(checks))
        kept = (n for n in student.findings if n.reason not in ("unmarked", "written_elsewhere"))
        student.findings = [*kept, *written_notes(student)]

    def _marked(self, part: str, check: CheckResult) -> CheckResult:
        if part not in self._asked or check.status == "missing":
            return check
        stored = self._saved.parts.get(part)
        if not (marking := stored and stored.answers.get(answer_key(check))):
            message = text("feedback.written.unmarked", self._lang)
            again = replace(check, score=0, status="unmarked", message=message)
            return check if check.status == "unmarked" else again
        lines = [
            self._say("earned" if item.id in marking.ticked else "missed", **item._asdict())
            if item.points > 0
            else self._say("deducted", text=item.text, points=-item.points)
            for item in self.rubric(part)
            if item.points > 0 or item.id in marking.ticked
        ]
        lines += [self._say("comment", comment=marking.comment)] * bool(marking.comment)
        score, message = self.score(part, marking), "\n".join(lines)
        status = "passed" if score == check.max else "value"
        return replace(check, score=score, message=message, status=status)  # type: ignore[arg-type]

    def _say(self, key: str, /, **values: object) -> str:
        return text(f"classroom.rubric.{key}", self._lang, **values)

    def _stored(self, part: str) -> StoredPart:
        """Until the teacher starts on a part, its rubric is the exercise's."""
        if part in self._saved.parts:
            return self._saved.parts[part]
        exercise, asked = self._asked[part]
        fill = exercise.open().fill
        texts = ({lang: fill(t) for lang, t in available(i.text).items()} for i in asked.items)
        return StoredPart(rubric={i.id: StoredItem(next(texts), i.points) for i in asked.items})

    def _save(self, part: str, rubric: dict[str, StoredItem], answers: dict[str, Marking]) -> None:
        """If the disk refuses a change, it is not made here either."""
        stored = StoredPart.model_construct(rubric=rubric, answers=answers)
        saved = Rubrics(parts=self._saved.parts | {part: stored})
        saved.save(self._path)
        self._saved = saved


def _storable(typed: str) -> str:
    return typed.strip().encode(errors="replace").decode()
