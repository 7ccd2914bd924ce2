"""Seeing one submission through: watching its child from outside, and starting again after a stop.

No timer runs in the child, where a student's ``except:`` could swallow it. The child says which
step it is about to take. If that step passes a limit or kills the process, the next child leaves
it out, and the answers already received are kept.
"""

import contextlib
import itertools
import json
import pickle
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

import psutil

from r2book.checking.calls import Task, statement_seconds
from r2book.checking.outcomes import Answer, Outcome, Problem
from r2book.checking.sources import Source
from r2book.sandbox import libraries
from r2book.sandbox.launchers import Child, Launcher

_POLL = 0.05
#: While several answers are still to come, steps are left to gather for so many seconds, since
#: waking for each costs more than many a step does.
_GATHER = 0.003
_ASLEEP = (psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED)


class Cancelled(Exception):
    """The run was called off."""


class _Stop(Exception):
    """Its argument is the kind of problem."""


class Supervisor:
    """Runs the stages of a submission's files, inside a ``with`` block."""

    def __init__(
        self,
        launcher: Launcher,
        slot: int,
        tasks: Sequence[Task],
        sources: Sequence[Source],
        cancelled: threading.Event | None = None,
    ) -> None:
        self._launcher, self._slot, self._limits = launcher, slot, launcher.limits
        self._tasks = {task.id: task for task in tasks}
        self._sources = [replace(source, blocks=()) for source in sources]
        self._cancelled, self._wanted = cancelled or threading.Event(), libraries.needed_by(sources)
        self._stopped: dict[int, dict[str, tuple[str, str]]] = defaultdict(dict)
        self._stack, self._last = contextlib.ExitStack(), (0, "")
        self._cpu_before, self._cpu, self._stops = 0.0, 0.0, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    def run(self, file: int, stage: str, ids: Sequence[str]) -> dict[str, Answer]:
        """An answer for each of some exercises, whatever the file does."""
        self._waiting, self._answers = list(ids), dict[str, Answer]()
        stopped, limits, reason = self._stopped[file], self._limits, "time"
        while self._waiting and self._stops < limits.stops and self._spent() <= limits.total:
            job = b""
            # A whole run may change the libraries' settings, so nothing else follows it in a child.
            if self._last != (file, "shortcut"):
                self._stack.close()
                self._cpu_before, self._cpu, self._heard = self._spent(), 0.0, False
                child = self._launcher.start(self._slot, self._wanted)
                self._child = self._stack.enter_context(child)
                job = pickle.dumps((self._sources, file, stopped, self._wanted))
            with contextlib.suppress(OSError):  # it has died, as reading will show
                self._child.write(job + pickle.dumps((stage, self._waiting)))
            try:
                self._follow(self._child)
                self._last = (file, stage)
            except _Stop as stop:
                if not self._heard:  # no code of the student's has run
                    raise ChildProcessError("Python could not be started") from None
                (reason,), (role, key) = stop.args, self._step
                self._stops, self._last = self._stops + 1, (file, "")
                if key == "file":
                    break
                if key in stopped:  # leaving the step out has not helped
                    self._give_up(self._waiting[0], reason)
                stopped[key] = (role, reason)
        for name in list(self._waiting):
            self._give_up(name, reason)
        return self._answers

    def _spent(self) -> float:
        return self._cpu_before + self._cpu

    def _give_up(self, name: str, reason: str) -> None:
        stop = Outcome(problem=Problem(reason))
        self._answers[name] = Answer([[stop] * len(self._tasks[name].inputs)], stop)
        self._waiting.remove(name)

    def _follow(self, child: Child) -> None:
        self._started = time.monotonic()
        self._begin("start", "")
        try:
            for event in self._events(child):
                match event:
                    case ["step", str(role), str(key)]:
                        self._begin(role[:20], key[:200])
                    case ["answer", str(name), data] if name in self._waiting:
                        cases = len(self._tasks[name].inputs)
                        self._answers[name] = Answer.from_json(data, cases)
                        self._waiting.remove(name)
                if not self._waiting:
                    return
        except (
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            raise _Stop("died") from None  # the child wrote something that is no result

    def _begin(self, role: str, key: str) -> None:
        self._step, self._asleep = (role, key), 0.0
        self._step_cpu: float | None = None

    def _events(self, child: Child) -> Iterator[Any]:
        pending, size, due = bytearray(), 0, time.monotonic() + _POLL
        while (chunk := child.read(_POLL)) != b"":
            if chunk:
                self._heard = True
                size += len(chunk)
                if size > self._limits.output:
                    raise _Stop("resources")
                pending += chunk
                if b"\n" in chunk:
                    *lines, pending = pending.split(b"\n")
                    yield from map(json.loads, lines)
                    if len(self._waiting) > 1 and len(chunk) < 4096:
                        time.sleep(_GATHER)
            if not chunk or time.monotonic() > due:
                self._inspect(child)
                due = time.monotonic() + _POLL
        raise _Stop("died")

    def _inspect(self, child: Child) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        limits, before = self._limits, self._cpu
        with contextlib.suppress(psutil.Error):  # it has just ended, as the next read will show
            processes = child.processes()
            self._cpu = sum(sum(each.cpu_times()[:2]) for each in processes)
            if self._cpu == before and all(each.status() in _ASLEEP for each in processes):
                self._asleep += _POLL
            if self._exceeds_resources(child, processes):
                raise _Stop("resources")
        if self._step_cpu is None:
            self._step_cpu = self._cpu
        late = time.monotonic() - self._started > limits.wall
        spent = self._spent() > limits.total
        if late or spent or self._cpu - self._step_cpu > self._allowance():
            raise _Stop("time")
        if self._asleep > limits.asleep and self._heard:
            raise _Stop("waiting")

    def _allowance(self) -> float:
        match self._step[0]:
            case "start" | "read" | "import":
                return self._limits.loading
            case "call":
                return self._tasks[self._step[1].partition(" ")[0]].seconds
            case "unneeded":
                return self._limits.unneeded
        return max(self._limits.statement, statement_seconds(self._tasks.values()))

    def _exceeds_resources(self, child: Child, processes: list[psutil.Process]) -> bool:
        limits = self._limits
        counters = (each.io_counters() for each in processes if hasattr(each, "io_counters"))
        written = sum(max(getattr(each, "write_chars", 0), each.write_bytes) for each in counters)
        # The kernel holds a confined child to less; this is for one that is not confined.
        memory = sum(each.memory_info().rss for each in processes)
        threads = sum(each.num_threads() for each in processes)
        if written > limits.written or memory > 2 * limits.memory or threads > limits.threads:
            return True
        try:
            files = list(itertools.islice(child.scratch.rglob("*"), limits.files + 1))
            blocks = sum(getattr(file.lstat(), "st_blocks", 0) for file in files)
        except FileNotFoundError:
            return False
        except (OSError, RecursionError):  # nested past any use
            return True
        return len(files) > limits.files or 512 * blocks > limits.written
