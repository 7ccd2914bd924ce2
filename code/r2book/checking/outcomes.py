"""What came of running an answer, before it is judged."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from r2book.checking.results import Status
from r2book.checking.values import clip, plain

#: Each kind of problem, which names its message, and the status that it gives a check.
STATUS: dict[str, Status] = {
    "missing": "missing",
    "untouched": "missing",
    "misnamed": "misnamed",
    "not_function": "type",
    "not_model": "type",
    "columns": "error",
    "syntax": "syntax",
    "error": "error",
    "package": "environment",
    "file": "environment",
    "version": "environment",
    "forbidden": "forbidden",
    "time": "stopped",
    "waiting": "stopped",
    "resources": "stopped",
    "died": "stopped",
}
MAX_SNAPSHOTS = 40


@dataclass(frozen=True)
class Place:
    """A line of the student's own code.

    ``cell`` counts code cells, and is 0 in a script. Code typed into the site has no ``file``.
    """

    file: str
    cell: int
    line: int
    code: str


@dataclass(frozen=True)
class Problem:
    """Why there is no value. ``name`` is that of the exception, package or function concerned."""

    kind: str
    name: str = ""
    detail: str = ""
    place: Place | None = None


@dataclass(frozen=True)
class Outcome:
    """A plain value, or the problem that stood in its way."""

    value: Any = None
    problem: Problem | None = None

    @classmethod
    def from_json(cls, data: Any) -> Self:
        """Rebuild an outcome from JSON that a student's process may have forged."""
        problem = data.get("problem")
        if problem is None:
            return cls(plain(data["value"]))
        if problem["kind"] not in STATUS:
            raise ValueError("unknown kind of problem")
        place = problem.get("place")
        if place is not None:
            cell, line = (min(abs(int(place[key])), 10**7) for key in ("cell", "line"))
            place = Place(clip(str(place["file"]), 200), cell, line, clip(str(place["code"]), 200))
        name, detail = clip(str(problem["name"]), 80), clip(str(problem["detail"]), 300)
        return cls(problem=Problem(problem["kind"], name, detail, place))

    def to_json(self) -> dict[str, Any]:
        return {"problem": asdict(self.problem)} if self.problem else {"value": self.value}


MISSING = Outcome(problem=Problem("missing"))


@dataclass(frozen=True)
class Answer:
    """A student's answer to one exercise.

    A snapshot holds one outcome per case, from one point of the file. The last is from its end.
    """

    snapshots: list[list[Outcome]]
    why: Outcome = MISSING
    #: The next stage of ``stages.STAGES`` that could give other outcomes, if any could.
    next_stage: str = ""
    #: Whether ``why`` is known only after that stage.
    why_pending: bool = False

    @classmethod
    def from_json(cls, data: Any, cases: int) -> Self:
        snapshots = [
            [Outcome.from_json(one) for one in each] for each in data["snapshots"][:MAX_SNAPSHOTS]
        ]
        if any(len(snapshot) != cases for snapshot in snapshots):
            raise ValueError("an outcome is missing")
        why = Outcome.from_json(data["why"])
        return cls(snapshots, why, str(data["next_stage"]), bool(data["why_pending"]))

    def to_json(self) -> dict[str, Any]:
        snapshots = [[outcome.to_json() for outcome in snapshot] for snapshot in self.snapshots]
        return vars(self) | {"snapshots": snapshots, "why": self.why.to_json()}
