"""``results.json``: the marks, and all that a later run needs to know of this one."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from r2book.checking.results import ExerciseResult
from r2book.checking.sources import Unreadable
from r2book.grading.record import folder, format_1
from r2book.grading.record.store import Store
from r2book.grading.students import File, Handin, Mark, Note, Student
from r2book.platforms.claims import Claim

FORMAT = 2


@dataclass
class Record:
    seed: int
    lang: str
    #: Each exercise's id if it is the book's, or else its folder.
    selection: list[str]
    isolation: str = "full"
    #: A digest of the teacher's decisions as these results have them.
    decisions: str = ""
    handins: list[Handin] = field(default_factory=list)
    #: The last gradebook's ``path`` and ``choices`` (its options), and of its filled copy the
    #: name (``copy``), ``column`` and ``digest``.
    gradebook: dict[str, Any] = field(default_factory=dict)
    #: For each cell of marks, the ``totals`` and ``comments`` put there, and what was ``seen``.
    cells: dict[str, dict[str, list[Any]]] = field(default_factory=dict)
    #: For a hand-in's code and an exercise, the result that counted and its stamp.
    saved: dict[tuple[str, str], tuple[ExerciseResult, str]] = field(default_factory=dict)
    #: The feedback pages that were last written.
    pages: list[str] = field(default_factory=list)

    def to_bytes(self, students: list[Student], maximum: float, **more: Iterable[Any]) -> bytes:
        """One student to a line, which keeps the file readable and quick to write."""
        head = {"format": FORMAT, "seed": self.seed, "lang": self.lang, "max": maximum}
        kept = ("selection", "isolation", "decisions", "gradebook")
        head |= {name: getattr(self, name) for name in kept}
        lists = {
            "students": (_student(student, maximum) for student in students),
            **more,
            "handins": map(_handin, self.handins),
            "cells": self.cells.items(),
        }
        parts = (f'"{name}": [\n' + ",\n".join(map(_json, lists[name])) + "\n]" for name in lists)
        return f"{_json(head)[:-1]}, {', '.join(parts)}}}\n".encode(errors="replace")

    @classmethod
    def load(cls, path: Path, store: Store) -> Self | None:
        """What earlier runs left, if there were any."""
        if not path.exists():
            return None
        data = read_results(path)
        with folder.damage_errors(path):
            if data["format"] == 1:
                data = format_1.upgrade(data, store)
            else:
                data["handins"] = list(map(_handin_from, data["handins"]))
            record = cls(int(data["seed"]), data["lang"], data["selection"], data["isolation"])
            record.handins = data["handins"]
            record.gradebook, record.cells = data["gradebook"], dict(data["cells"])
            for student in data["students"]:
                record.pages.append(Path(student["feedback"]).name)
                for id_, mark in student["exercises"].items():
                    result = ExerciseResult.from_json(mark)
                    record.saved[mark["stamp"].split(" ")[0], id_] = result, mark["stamp"]
        return record


def read_results(path: Path) -> dict[str, Any]:
    with folder.damage_errors(path):
        return folder.read_json(path, FORMAT)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _student(student: Student, maximum: float) -> dict[str, Any]:
    return {
        "id": student.id,
        "name": student.name,
        "status": student.status,
        "total": student.total,
        "max": maximum,
        "attention": student.attention,
        "exercises": {id_: _mark(mark) for id_, mark in student.marks.items()},
        "override": student.override,
        "notes": [note._asdict() for note in student.notes],
        "late": student.late,
        "files": student.files,
        "problems": list(map(_problem, student.problems)),
        "feedback": student.page,
        "keys": student.keys,
    }


def _mark(mark: Mark) -> dict[str, Any]:
    decided = {"override": mark.override, "penalty": mark.penalty, "stamp": mark.stamp}
    return mark.result.to_json() | {"score": mark.score, "automatic": mark.result.score} | decided


def _problem(problem: Unreadable) -> dict[str, Any]:
    return {"status": problem.status, "name": problem.name, **problem.values}


def _handin(handin: Handin) -> dict[str, Any]:
    files = [
        vars(each) | {"problem": each.problem and _problem(each.problem)} for each in handin.files
    ]
    return vars(handin) | {"claim": vars(handin.claim), "files": files}


def _handin_from(data: dict[str, Any]) -> Handin:
    files = [
        File(**each | {"problem": each["problem"] and Unreadable(**each["problem"])})
        for each in data["files"]
    ]
    notes = [Note(*note) for note in data["notes"]]
    return replace(Handin(**data), claim=Claim(**data["claim"]), files=files, notes=notes)
