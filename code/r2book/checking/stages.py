"""Running one of a student's files in stages, and collecting what its answers return."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from r2book.checking.calls import (
    Task,
    as_function,
    call,
    keeping_random_state,
    reseed,
    statement_seconds,
)
from r2book.checking.inspection import absence, as_choice, literal_choice, undefined
from r2book.checking.outcomes import MAX_SNAPSHOTS, STATUS, Answer, Outcome, Problem
from r2book.checking.running import Announce, Run, only_displays
from r2book.checking.script import Script
from r2book.checking.slicing import Slice
from r2book.checking.sources import Source
from r2book.checking.statements import ANY, Statement

#: The ways to run a file, each tried only for the answers that are not yet right.
#: ``shortcut``: only the imports, functions and constants of an answer that needs nothing else.
#: ``jupyter``: every cell in order, each up to its first error; answers are called at the end.
#: ``earlier``: the same, calling an answer also before each statement that may change it.
#: ``lenient``: the same, going on after an error, and trying again what came before its need.
STAGES = ("shortcut", "jupyter", "earlier", "lenient")
#: After so many snapshots, an answer is called again only if the file has called it since.
_UNCALLED_SNAPSHOTS = 8


def starters(tasks: Sequence[Task]) -> Script:
    """What was handed out, to tell it from what a student wrote."""
    return Script(Source("", tuple(f'{task.starter}\n{task.id}_why = ""' for task in tasks), True))


@dataclass
class _Tracked:
    """What a run has seen of one answer."""

    task: Task
    slice: Slice
    #: The function, or the variable's value.
    answer: Any = None
    #: Those of ``answer`` alone: a new definition or assignment replaces it.
    snapshots: list[list[Outcome]] = field(default_factory=list)
    #: Whether a statement below the answer may have changed it.
    changed: bool = False
    #: Whether the file has called it since the last such statement.
    called: bool = False

    def is_in(self, names: dict[str, Any]) -> bool:
        return self.task.id in names and (self.task.variable or callable(names[self.task.id]))


class FileRunner:
    """``prepare`` is told of each run before it starts, to add the student's other files."""

    def __init__(
        self,
        source: Source,
        starter: Script,
        announce: Announce,
        stopped: Mapping[str, Sequence[str]],
        prepare: Callable[[Run], None] = lambda run: None,
    ) -> None:
        announce("read", "file")
        self._script = Script(source, starter)
        self._announce, self._stopped, self._prepare = announce, stopped, prepare

    def run(self, tasks: Sequence[Task], stage: str) -> Iterator[tuple[str, Answer]]:
        self._stage, self._run = stage, Run(self._announce, self._stopped, statement_seconds(tasks))
        self._prepare(self._run)
        tracked = [_Tracked(task, Slice(self._script, task.id)) for task in tasks]
        if stage == "shortcut":
            yield from ((each.task.id, self._shortcut(each)) for each in tracked)
            return
        with self._main() as names:
            complete = self._run_file(tracked, names)
            for each in tracked:
                yield each.task.id, self._final(each, names, complete)

    @contextlib.contextmanager
    def _main(self) -> Iterator[dict[str, Any]]:
        """Dataclasses, pickle and type hints look for a student's names in ``__main__``."""
        reseed()
        before, sys.modules["__main__"] = sys.modules["__main__"], self._run.module(self._script)
        try:
            yield vars(sys.modules["__main__"])
        finally:
            sys.modules["__main__"] = before

    def _shortcut(self, tracked: _Tracked) -> Answer:
        name, snapshots = tracked.task.id, []
        why = literal_choice(self._script, f"{name}_why")
        if absent := absence(self._script, tracked.task, tracked.slice):
            snapshots, more = [[Outcome(problem=absent)] * len(tracked.task.inputs)], not why
        else:
            with self._main() as names:
                for statement in tracked.slice.shortcut():
                    self._run.execute(statement, names, "needed")
                if tracked.is_in(names):
                    snapshots.append(self._calls(tracked.task, names[name], "end"))
            more = True
        return Answer(snapshots, why or Outcome(), "jupyter" if more else "", not why)

    def _run_file(self, tracked: list[_Tracked], names: dict[str, Any]) -> bool:
        """Run the file. False if the lenient stage would run more of it."""
        lenient, failed_cell, complete = self._stage == "lenient", "", True
        slices = [each.slice for each in tracked]
        slices += [Slice(self._script, f"{each.task.id}_why") for each in tracked]
        waiting = self._script.statements
        while waiting:
            early = []
            for statement in waiting:
                if not lenient and (statement.skipped or statement.label == failed_cell):
                    complete = False
                    continue
                for each in tracked:
                    self._observe(statement, each, names)
                needed = any(
                    statement in each.direct or statement in each.settings for each in slices
                )
                if problem := self._run.execute(
                    statement, names, "needed" if needed else "unneeded"
                ):
                    failed_cell = statement.label
                    if problem.name == "NameError" and any(statement in each for each in slices):
                        early.append(statement)
            # Cells that are out of order get another turn, for as long as that helps any.
            complete &= not early
            early = [
                s for s in early if not s.names.binds or s.names.binds & self._run.causes.keys()
            ]
            waiting = early if lenient and len(early) < len(waiting) else []
        return complete or lenient

    def _observe(
        self, statement: Statement | None, tracked: _Tracked, names: dict[str, Any]
    ) -> None:
        """Note the answer as it stands before a statement, or at the end of the file."""
        name = tracked.task.id
        if not tracked.is_in(names):
            return
        if (answer := names[name]) is not tracked.answer:
            tracked.answer, tracked.snapshots, tracked.changed = answer, [], False
        if statement is None:
            tracked.snapshots.append(self._calls(tracked.task, answer, "end"))
            return
        affects = statement in tracked.slice and not only_displays(statement, names)
        tracked.changed |= affects
        if self._stage != "jupyter":
            calls = name in self._script.reach(statement.names.uses)
            room = MAX_SNAPSHOTS - 2 if tracked.called or calls else _UNCALLED_SNAPSHOTS
            if affects and len(tracked.snapshots) < room:
                snapshot = self._calls(tracked.task, answer, statement.key)
                if not (tracked.task.variable and snapshot in tracked.snapshots):
                    tracked.snapshots.append(snapshot)
            tracked.called = calls or (tracked.called and not affects)

    def _final(self, tracked: _Tracked, names: dict[str, Any], complete: bool) -> Answer:
        name, causes = tracked.task.id, self._run.causes
        if not (problem := absence(self._script, tracked.task, tracked.slice)):
            self._observe(None, tracked, names)
            # A name that it uses may have an old value, because a later statement failed.
            stale = (
                causes[each] for each in sorted(tracked.slice.names & causes.keys() & {*names})
            )
            problem = next((p for p in stale if STATUS[p.kind] in ("environment", "syntax")), None)
            problem = problem or (causes.get(name) if tracked.task.variable else None)
        if not tracked.snapshots and not problem:
            other = (
                Problem("not_function")
                if name in names
                else undefined(self._script, name, not tracked.task.variable)
            )
            problem = causes.get(name) or causes.get(ANY) or other
        if problem:
            tracked.snapshots.append([Outcome(problem=problem)] * len(tracked.task.inputs))
        why = f"{name}_why"
        choice = as_choice(names[why]) if why in names else Outcome(problem=causes.get(why))
        earlier = self._stage == "jupyter" and tracked.changed
        next_stage = "earlier" if earlier else "" if complete else "lenient"
        return Answer(tracked.snapshots, choice, next_stage, not complete)

    def _calls(self, task: Task, answer: Any, point: str) -> list[Outcome]:
        run, outcomes = self._run, list[Outcome]()
        function = as_function(answer, task.variable, task.model)
        with keeping_random_state():
            for index, arguments in enumerate(task.inputs):
                key = f"{task.id} {self._stage} {point} {index}"
                if reason := run.stopped.get(key):
                    code = getattr(answer, "__code__", None)
                    place = code and run.locate(code.co_filename, code.co_firstlineno)
                    stop = Outcome(problem=Problem(reason, place=place))
                    return outcomes + [stop] * (len(task.inputs) - index)
                with run.step("call", key):
                    try:
                        outcomes.append(call(function, arguments, task.forbid, run.locate))
                    except BaseException as error:
                        outcomes.append(Outcome(problem=run.explain(error)))
        return outcomes
