"""Taking each file through the stages until its answers are right, and choosing what counts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from r2book.checking.judging import judge
from r2book.checking.key import Key, is_value
from r2book.checking.outcomes import Answer, Outcome, Problem
from r2book.checking.results import CheckResult, ExerciseResult
from r2book.checking.sources import Source
from r2book.checking.stages import STAGES
from r2book.checking.values import kind
from r2book.checking.written import written_checks

#: Runs the file with this index, in this stage, for these exercises.
RunStage = Callable[[int, str, list[str]], dict[str, Answer]]
_CAUSES = ("environment", "syntax")
_LONG = ("list", "series", "frame")


class Attempt:
    """One file's answer to one exercise."""

    def __init__(self, key: Key, file: str, written: tuple[CheckResult, ...] = ()) -> None:
        self._key, self._file, self.written = key, file, written
        self.next_stage = STAGES[0] if key["checks"] or key["letters"] else ""
        self._why: Outcome | None = None
        self._snapshots: list[list[Outcome]] = []
        self._results: list[ExerciseResult] = []

    def add(self, answer: Answer) -> None:
        if self._why is None and not answer.why_pending:
            self._why, self._results = answer.why, []
        snapshots, key = answer.snapshots, self._key
        if is_value(key) and key["cases"] and kind(key["cases"][0]["expected"]) not in _LONG:
            # A short value could be guessed, so only the last that it had counts.
            values = [each for each in snapshots if not each[0].problem]
            snapshots = values[-1:] + [each for each in snapshots[-1:] if each[0].problem]
        self._snapshots += snapshots
        for snapshot in self._snapshots[len(self._results) :]:
            same = self._snapshots.index(snapshot)
            known = self._results[same : same + 1]
            self._results += known or [judge(self._key, snapshot, self.why, self._file)]
        done = self._why is not None and any(map(_is_right, self._results))
        self.next_stage = "" if done else answer.next_stage

    @property
    def why(self) -> Outcome:
        return self._why or Outcome()

    @property
    def outcomes(self) -> list[Outcome]:
        """Those of the last snapshot, unless the answer is right."""
        return [] if _is_right(self.result) else self._snapshots[-1]

    @property
    def result(self) -> ExerciseResult:
        """The best snapshot's. Its failed checks take a cause that kept the last from running."""
        if not self._results:
            self.add(Answer([[Outcome(problem=Problem("died"))] * len(self._key["cases"])]))
        best = max(reversed(self._results), key=lambda result: (result.score, _is_right(result)))
        pairs = zip(best.checks, self._results[-1].checks, strict=True)
        checks = (b if b.status in _CAUSES and not a.passed else a for a, b in pairs)
        return replace(best, checks=(*checks, *self.written))


def _is_right(result: ExerciseResult) -> bool:
    return all(check.passed for check in result.checks if check.kind == "code")


def attempts(
    keys: Sequence[Key], sources: Sequence[Source], run: RunStage
) -> dict[str, list[Attempt]]:
    """For each exercise, the files that attempt it, or else one that tells why none does."""
    found: dict[str, list[Attempt]] = {key["id"]: [] for key in keys}
    for index, source in enumerate(sources):
        own = {key["id"]: Attempt(key, source.name, written_checks(key, source)) for key in keys}
        for stage in STAGES:
            if ids := [id_ for id_, each in own.items() if each.next_stage == stage]:
                for id_, answer in run(index, stage, ids).items():
                    own[id_].add(answer)
        for id_, each in own.items():
            found[id_].append(each)
    return {key["id"]: _attempted(key, found[key["id"]]) for key in keys}


def _attempted(key: Key, files: list[Attempt]) -> list[Attempt]:
    absent = ("missing", "misnamed")
    if made := [a for a in files if any(c.status not in absent for c in a.result.checks)]:
        return made
    if misnamed := [each for each in files if each.result.attempted]:
        return misnamed[-1:]
    kinds = {first.problem for each in files for first in each.outcomes[:1]}
    reason = Outcome(problem=Problem("untouched" if Problem("untouched") in kinds else "missing"))
    blanks = [*(each.written for each in files), written_checks(key, Source("", (), False))]
    nothing = Attempt(key, "", min(blanks, key=lambda parts: sum(p.no_place for p in parts)))
    nothing.add(Answer([[reason] * len(key["cases"])]))
    return [nothing]
