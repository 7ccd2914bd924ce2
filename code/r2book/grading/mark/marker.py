"""The coordinator: it holds the answer keys, has children run the submissions, and compares."""

import itertools
import os
import queue
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal, Self

from r2book.checking.attempts import attempts
from r2book.checking.results import ExerciseResult
from r2book.checking.sources import Source
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import BOOK_EXERCISES, Exercise
from r2book.sandbox import selftest
from r2book.sandbox.launchers import ConfinedLauncher, IsolationUnavailable, PlainLauncher
from r2book.sandbox.limits import Limits
from r2book.sandbox.supervisor import Supervisor

__all__ = ["Isolation", "IsolationUnavailable", "Marker"]

#: "filter" is everything but Landlock: files are then guarded by their permissions alone.
Isolation = Literal["full", "filter", "none"]
#: For each exercise, a result for each file that attempts it, or else one that says why none does.
Marks = dict[str, list[ExerciseResult]]
#: Any label, a student's files, and optionally the ids of some exercises.
Item = tuple[Any, Sequence[Source]] | tuple[Any, Sequence[Source], Sequence[str]]


class Marker:
    """Marks submissions, ``jobs`` at a time, inside a ``with`` block.

    Entering starts the fork server and makes the keys meanwhile. The first submission waits for
    it and for the self-test. Either may raise ``IsolationUnavailable``.
    """

    def __init__(
        self,
        exercises: Sequence[Exercise],
        seed: int,
        lang: str,
        jobs: int | None = None,
        isolation: Isolation = "full",
        hidden: Iterable[str | Path] = (),
        limits: Limits | None = None,
    ) -> None:
        self._exercises, self._seed, self._lang = exercises, seed, lang
        self._jobs, self._isolation = jobs or os.cpu_count() or 1, isolation
        self._hidden = [*map(Path, hidden), BOOK_EXERCISES, *(each.folder for each in exercises)]
        self._limits = limits or Limits()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._launcher = (
                PlainLauncher(self._jobs, self._limits)
                if self._isolation == "none"
                else ConfinedLauncher(self._jobs, self._limits, self._isolation == "full")
            )
            stack.callback(self._launcher.close)
            made = [KeyMaker(each, self._lang).seeded(self._seed) for each in self._exercises]
            self._keys = {key["id"]: key for key, _ in made}
            self._tasks = [task for _, task in made]
            self._slots: queue.SimpleQueue[int] = queue.SimpleQueue()
            for slot in range(self._jobs):
                self._slots.put(slot)
            self._cancelled = threading.Event()
            self._pool = ThreadPoolExecutor(self._jobs)
            stack.callback(self._pool.shutdown, cancel_futures=True)
            stack.callback(self._cancelled.set)
            self._ready = self._pool.submit(self._prepare)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    def _prepare(self) -> None:
        self._launcher.load([*self._tasks, selftest.TASK], self._hidden)
        if self._isolation != "none":
            selftest.self_test(self._launcher, self._isolation == "full")

    def mark(self, items: Iterable[Item]) -> Iterator[tuple[Any, Marks]]:
        """Each label with its marks, as they finish. The first few items start at once."""
        remaining = iter(items)
        running: dict[Future[Marks], Any] = {}

        def read_ahead() -> None:
            for item in itertools.islice(remaining, 4 * self._jobs - len(running)):
                ids = item[2] if len(item) > 2 else list(self._keys)
                running[self._pool.submit(self._mark, item[1], ids)] = item[0]

        def finished() -> Iterator[tuple[Any, Marks]]:
            while running:
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
                read_ahead()

        read_ahead()
        return finished()

    def _mark(self, sources: Sequence[Source], ids: Sequence[str]) -> Marks:
        self._ready.result()
        keys, slot = [key for id_, key in self._keys.items() if id_ in ids], self._slots.get()
        try:
            with Supervisor(self._launcher, slot, self._tasks, sources, self._cancelled) as child:
                found = attempts(keys, sources, child.run)
        finally:
            self._slots.put(slot)
        return {id_: [each.result for each in files] for id_, files in found.items()}
