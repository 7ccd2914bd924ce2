"""What the steps of grading hand on to each other: hand-ins, students, and notes on them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from r2book.checking.results import ExerciseResult
from r2book.checking.sources import Unreadable
from r2book.messages import text
from r2book.platforms.claims import Claim
from r2book.platforms.gradebook import Row

#: Reasons to doubt whose the work is. Only the decision ``belongs to`` settles them.
IDENTITY_DOUBTS = {"wrong_number", "which_row", "same_number", "same_name"}
IDENTITY_DOUBTS |= {"holds_others", "unnamed"}
#: Reasons that hold a mark. Any other only asks for a look. docs/decisions.md explains each.
HOLDING_REASONS = IDENTITY_DOUBTS | {"environment", "two_choices", "which_is_later", "outdated"}
HOLDING_REASONS |= {"how_late", "other_mark", "unmarked", "written_elsewhere"}


class Note(NamedTuple):
    """A reason for the teacher's attention. It names an entry of ``locales/*/attention.toml``."""

    reason: str
    exercise: str = ""
    detail: str = ""

    def message(self, lang: str) -> str:
        return text(f"attention.{self.reason}", lang, exercise=self.exercise, detail=self.detail)


@dataclass
class File:
    """A file that holds code, or else the problem that kept it from being read."""

    name: str
    #: Where it was found. This may lead through zips.
    origin: str
    #: The same for the same content.
    digest: str
    #: As in ``Claim``.
    upload: int = 0
    problem: Unreadable | None = None


@dataclass(eq=False)
class Handin:
    """The files that one run found under one name. They are run together."""

    claim: Claim
    #: The folder or zip that held it, which tells namesakes apart.
    place: str
    files: list[File]
    #: The key of its code in the store; empty if none could be read.
    code: str = ""
    #: The run that first saw it, counted from 1.
    run: int = 0
    #: The name of the student's own folder, where the student number was on a file inside it.
    folder: str = ""
    notes: list[Note] = field(default_factory=list)
    #: None if it was late, but the platform does not say by how much.
    days_late: float | None = 0
    #: The ids of the students whom its name stands for, before any decision of the teacher's.
    owners: list[str] = field(default_factory=list)
    #: A digest of its student's overrides when it came. While they stay the same, the teacher
    #: has not looked at this work.
    overrides: str = ""
    #: It comes from results of format 1, which do not say what work came before it.
    migrated: bool = False


@dataclass
class Mark:
    """What counts for one exercise."""

    result: ExerciseResult
    handin: Handin | None = None
    #: Whether other files answer the exercise too.
    repeated: bool = False
    #: The result's key in the store: a digest of everything that it depends on.
    stamp: str = ""
    #: The teacher's score and reason.
    override: tuple[float, str] | None = None
    #: The share that is lost for lateness.
    penalty: float = 0

    @property
    def score(self) -> float:
        if self.override:
            return self.override[0]
        return round(self.result.score * (1 - self.penalty), 6)


@dataclass(eq=False)
class Student:
    #: Unique in the class.
    id: str
    name: str
    handins: list[Handin] = field(default_factory=list)
    row: Row | None = None
    #: What identifies the student in other assignments too, best first.
    keys: list[str] = field(default_factory=list)
    #: Earlier ids of work that the teacher gave to this student.
    aliases: list[str] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    #: The files that could not be read, and still matter.
    problems: list[Unreadable] = field(default_factory=list)
    #: ``graded``, ``incomplete``, ``earlier_work``, or the reason why nothing could be read.
    reading: str = "no_files"
    #: All that the steps have noted.
    findings: list[Note] = field(default_factory=list)
    #: The findings that the teacher's decisions have not settled.
    notes: list[Note] = field(default_factory=list)
    #: The teacher's total and reason.
    override: tuple[float, str] | None = None
    #: What the teacher decided beside scores, each as a key of ``classroom.decided`` with values.
    remarks: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    days_late: float | None = 0
    #: The name of the feedback page.
    page: str = ""

    @property
    def label(self) -> str:
        return self.id if self.name in self.id else f"{self.id} {self.name}"

    @cached_property
    def order(self) -> str:
        """A key for sorting, by which sv2 comes before sv10."""
        return re.sub(r"\d+", lambda found: found[0].zfill(20), self.id.casefold())

    @property
    def is_present(self) -> bool:
        """Whether there is work or a mark. A decision such as an extension is not enough."""
        return bool(self.handins) or self.total is not None

    @property
    def attention(self) -> list[str]:
        return list(dict.fromkeys(note.reason for note in self.notes))

    @property
    def held(self) -> bool:
        return any(note.reason in HOLDING_REASONS for note in self.notes)

    @property
    def late(self) -> bool:
        return self.days_late != 0

    @property
    def total(self) -> float | None:
        """None, never 0, when the work could not be read. A held student's is provisional."""
        if self.override:
            return self.override[0]
        if self.reading in ("graded", "incomplete", "earlier_work") or self._overridden:
            return round(sum(mark.score for mark in self.marks.values()), 6)
        return None

    @property
    def status(self) -> str:
        if self.held:
            return "held"
        return "graded" if self.override or self._overridden else self.reading

    @property
    def _overridden(self) -> bool:
        return any(mark.override for mark in self.marks.values())

    @property
    def files(self) -> list[str]:
        found = (file for handin in self.handins for file in handin.files)
        return list(dict.fromkeys(file.name for file in found if not file.problem))


def first_few(names: Sequence[str], most: int = 6) -> str:
    """Names for a message, with an ellipsis for those that are left out."""
    return ", ".join([*names[:most], "…"] if len(names) > most else names)
