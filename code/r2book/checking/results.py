"""The marks of one answer, as the grader, the student's check and the browser all report them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

Status = Literal[
    "passed",
    "missing",  # not defined, or the starter was left as it is
    "misnamed",  # not defined, but a name close to it is
    "syntax",
    "error",  # it raised an exception
    "environment",  # the grader lacks a package, file or feature that the student may have had
    "stopped",  # it passed a limit, or its process died
    "forbidden",  # it called a function that the exercise rules out
    "type",  # wrong type, keys or length
    "value",
    "unclear",  # a choice was answered, but not so that one option can be read from it
    "unmarked",  # a written answer that the teacher has yet to mark
]


@dataclass(frozen=True)
class CheckResult:
    """One line of feedback. Its texts are plain text in the student's language."""

    id: str
    name: str
    kind: Literal["code", "concept", "written"]
    score: float
    max: float
    status: Status
    message: str = ""
    #: The id of the known mistake that the answer matches. ``message`` explains it.
    mistake: str | None = None
    #: Whether the check includes cases drawn from the seed.
    seeded: bool = False
    #: The letter that a choice was read as, or the text of a written answer.
    answer: str = ""
    #: The text of the known mistake alone, without this student's values.
    mistake_message: str = ""
    #: The ``blocks.picture_id`` of each picture in a written answer.
    pictures: tuple[str, ...] = ()
    #: Whether the file has neither the marker nor the variable of this written part.
    no_place: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "pictures", tuple(self.pictures))

    @property
    def passed(self) -> bool:
        return self.status == "passed"


@dataclass(frozen=True)
class ExerciseResult:
    """All the checks of one exercise."""

    checks: tuple[CheckResult, ...]
    #: A sentence naming the section of the book to reread; empty when there is no need.
    reread: str = ""
    #: The student's file whose answer was marked.
    file: str = ""
    title: str = ""

    @cached_property
    def score(self) -> float:
        return round(sum(check.score for check in self.checks), 6)

    @property
    def max(self) -> float:
        return round(sum(check.max for check in self.checks), 6)

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    @cached_property
    def attempted(self) -> bool:
        return any(check.status != "missing" for check in self.checks)

    def to_json(self) -> dict[str, Any]:
        checks = [dict(vars(check)) for check in self.checks]
        marks = {"score": self.score, "max": self.max}
        return marks | {
            "reread": self.reread,
            "file": self.file,
            "title": self.title,
            "checks": checks,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        checks = tuple(CheckResult(**check) for check in data["checks"])
        return cls(checks, data["reread"], data.get("file", ""), data.get("title", ""))
