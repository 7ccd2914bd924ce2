"""Keeps one language's preview running, and gives it one thing to do at a time.

A save comes first, then the browser's requests, and what is left is done when both are quiet.
"""

import contextlib
import queue
import sys
import threading
import time
from concurrent.futures import Future
from pathlib import Path

from r2book.publishing.errors import BuildError
from r2book.publishing.serve.status import Status
from r2book.publishing.settings import Settings
from r2book.publishing.worker import Worker

#: After this long with nothing to do, it catches up, and looks at the files that no watcher covers.
_QUIET_SECONDS = 0.5

Answer = tuple[bytes | None, str]  # a file's content, and the version that it belongs to


class Supervisor(threading.Thread):
    def __init__(self, lang: str, settings: Settings, folder: Path) -> None:
        super().__init__(daemon=True)
        self.lang, self.settings = lang, settings
        self.shared, self._pack = folder / lang, folder / f"{lang}.pdf"
        self.status = Status()
        self.changed = threading.Condition()  # notified with each new ``status``
        self._requests: queue.Queue[tuple[str, Future[Answer]] | None] = queue.Queue()
        self._saved, self._outdated, self._stopped = (threading.Event() for _ in range(3))
        self._worker: Worker | None = None
        self._printer: Worker | None = None
        self._printing, self._printed = threading.Lock(), ""
        self._saved.set()

    def note_save(self, of_code: bool) -> None:
        """``of_code`` says that r2book itself has changed, which takes a new worker."""
        if of_code:
            self._outdated.set()
            if worker := self._worker:
                worker.interrupt()
        self._saved.set()
        self._requests.put(None)

    def read(self, file: str) -> Answer:
        """A file of the edition, as it is saved now. With no name, only the version."""
        answer: Future[Answer] = Future()
        self._requests.put((file, answer))
        return answer.result()

    def pack(self) -> bytes:
        """The site's PDF. Another process sets it, so that saves are still shown meanwhile."""
        _, version = self.read("")
        with self._printing:
            if version != self._printed and not self._stopped.is_set():
                self._printer = Worker("edition_build:EditionBuild", self.lang, self.settings)
                with contextlib.closing(self._printer):
                    self._printer.give_way()
                    self._printer.call("write_site_pack", self._pack)
                self._printed = version
            return self._pack.read_bytes()

    def stop(self) -> None:
        """Start to end its processes. ``join`` waits for that."""
        self._stopped.set()
        self._requests.put(None)
        for worker in filter(None, (self._worker, self._printer)):
            worker.interrupt()

    def run(self) -> None:
        patience = 0.0
        while not self._stopped.is_set():
            try:
                request, quiet = self._requests.get(timeout=patience), False
            except queue.Empty:
                request, quiet = None, True
            patience, version = _QUIET_SECONDS, self.status.version
            try:
                self._update()
                behind = self.status.unwritten or self.status.undrawn
                if quiet and behind and self.status.version == version:
                    self._catch_up()
                    patience = 0
            except BuildError as error:  # the worker has ended, and the next save starts another
                self._end_worker()
                if not (self._outdated.is_set() or self._stopped.is_set()):
                    self._publish(Status(str(time.time_ns()), str(error)))
            if request:
                self._answer(*request)
        self._end_worker()
        with self._printing:
            pass  # the PDF's process has ended too

    def _end_worker(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None

    def _update(self) -> None:
        """Have the worker read what changed. One that is out of date is replaced first."""
        started, saved = time.monotonic(), self._saved.is_set()
        if saved:
            self._saved.clear()
        status = None
        while not status and (saved or self._worker) and not self._stopped.is_set():
            if self._outdated.is_set() or not self._worker:
                self._outdated.clear()
                self._end_worker()
                arguments = self.lang, self.settings, self.shared
                self._worker = Worker("serve.preview:Preview", *arguments)
                saved = True
            if not (status := self._worker.call("update", saved)):
                self._outdated.set()
        if status:
            if status.version != self.status.version and not status.error:
                print(f"{self.lang}: built in {time.monotonic() - started:.1f} s", flush=True)
            self._publish(status)

    def _catch_up(self) -> None:
        assert self._worker
        self._publish(self._worker.call("catch_up"))

    def _publish(self, status: Status) -> None:
        if status.error and status.error != self.status.error:
            print(status.error, file=sys.stderr, flush=True)
        with self.changed:
            self.status = status
            self.changed.notify_all()

    def _answer(self, file: str, answer: Future[Answer]) -> None:
        try:
            if not self._worker:
                raise BuildError(self.status.error)
            if file == "search.js" and self.status.unwritten:
                self._catch_up()  # it needs every page, and a save must not wait for them all
                self._requests.put((file, answer))
            else:
                content = self._worker.call("read", file) if file else None
                answer.set_result((content, self.status.version))
        except BuildError as error:
            if self._outdated.is_set():
                self._requests.put((file, answer))  # for the next worker
            else:
                answer.set_exception(error)
