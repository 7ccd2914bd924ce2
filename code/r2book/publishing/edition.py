"""One language's edition: its pages, executed and read by Sphinx, kept in step with their files.

``r2book build`` updates an edition once, and ``r2book serve`` at every save.
"""

import contextlib
import itertools
import math
import multiprocessing
import os
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from filelock import FileLock, Timeout
from nbformat import NotebookNode

from r2book.paths import CONTENT, PACKAGE, cache_folder
from r2book.publishing import contents
from r2book.publishing.cache import dependencies, fingerprints, inputs
from r2book.publishing.doctrees import Doctrees
from r2book.publishing.errors import BuildError
from r2book.publishing.execution.runner import execute
from r2book.publishing.settings import Settings
from r2book.publishing.site.files import SiteFiles
from r2book.publishing.site.templates import ROOT, Theme
from r2book.publishing.staging import stage
from r2book.storage import digest


class _SavedAgainError(Exception):
    """A page changed while its cells ran."""


def _claim_folder(lang: str) -> tuple[Path, FileLock]:
    """The first work folder that is free, so that a build need not wait for a preview to end."""
    (cache_folder() / "sphinx").mkdir(parents=True, exist_ok=True)
    for number in itertools.count():
        folder = cache_folder() / "sphinx" / f"{digest(str(CONTENT))}-{lang}-{number}"
        with contextlib.suppress(Timeout):
            lock = FileLock(folder.with_suffix(".lock"))
            lock.acquire(blocking=False)
            break
    return folder, lock


class Edition:
    """If ``fingerprint`` changes, a new process is needed: this one has cached the old files."""

    def __init__(self, lang: str, settings: Settings) -> None:
        self.lang, self.settings = lang, settings
        self.fingerprint = fingerprints.of_edition(lang)
        self.names = [*(page.name for page in contents.pages(lang)), contents.TEACHING]
        self.work, self._lock = _claim_folder(lang)
        # Only ``close`` writes this file, so a process that was killed leaves nothing to trust.
        self._memory = self.work / f"{self.fingerprint}.pickle"
        #: For each page that is read, a fingerprint of what it was read from.
        self._readings: dict[str, str] = {}
        written = {}
        if self._memory.exists():
            self._readings, written = pickle.loads(self._memory.read_bytes())
            self._memory.unlink()
        else:
            shutil.rmtree(self.work, ignore_errors=True)
        options = {**Theme.CONFIGURATION, "r2book_solutions": settings.solutions}
        self.doctrees = Doctrees(lang, self.work, options)
        if self.doctrees.app.fresh_env_used:
            self._readings = {}
        self.site = SiteFiles(self.doctrees, settings, written)
        #: The files as they were when the last update began.
        self._seen: inputs.Inputs = {}

    def _source(self, name: str) -> Path:
        return CONTENT / "book" / self.lang / f"{name}.md"

    def used(self) -> inputs.Inputs:
        """The files that the pages were made from."""
        return dependencies.of_edition(self.doctrees.env)

    def has_changed(self) -> bool:
        """Whether any file differs from what the last ``update`` saw, even one that failed."""
        return not inputs.unchanged(self.used() | self._seen)

    def update(self) -> list[str]:
        """Execute and read the pages that have changed, and return their names."""
        while True:
            try:
                return self._update()
            except _SavedAgainError:
                continue
            except Exception:
                self._seen = inputs.watched | self._seen
                raise

    def _update(self) -> list[str]:
        env = self.doctrees.env
        self._seen = inputs.current({*self.used(), *(str(self._source(n)) for n in self.names)})
        inputs.watched.clear()
        for name in list(self._readings):
            if not dependencies.of_page(env, name).items() <= self._seen.items():
                del self._readings[name]
        changed = [name for name in (*self.names, ROOT) if name not in self._readings]
        if changed:
            notebooks = self._execute([name for name in changed if name != ROOT])
            stage(self.doctrees.source, self.lang, notebooks)
            self._read(changed)
        self.doctrees.number()
        self.site.follow(self._readings)
        return changed

    def _execute(self, names: list[str]) -> dict[str, NotebookNode]:
        """Side by side. However this ends, no cell is left running."""
        cores = math.ceil((os.cpu_count() or 1) / len(self.settings.languages))
        threads, jobs = ThreadPoolExecutor(cores), {}
        try:
            for name in names:
                called = f"book/{self.lang}/{name}.md"
                jobs[name] = threads.submit(execute, self._source(name), called)
            for name, job in jobs.items():
                source = str(self._source(name))
                while not wait([job], timeout=0.1).done:
                    if inputs.state(source) != self._seen[source]:
                        raise _SavedAgainError  # perhaps to mend an endless loop
                job.result()
            return {name: job.result() for name, job in jobs.items()}
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            while not all(job.done() for job in jobs.values()):
                for kernel in multiprocessing.active_children():
                    kernel.kill()
                wait(jobs.values(), timeout=0.05)

    def _read(self, names: list[str]) -> None:
        """Read every one, so that an author learns of all the faults at once."""
        self.doctrees.forget(names)
        faults = []
        for name in names:
            self.site.written.pop(name, None)
            try:
                self.doctrees.read(name)
            except BuildError as error:
                faults.append(str(error))
            else:
                self._readings[name] = digest(repr(sorted(self._note_inputs(name).items())))
        if faults:
            raise BuildError("\n".join(faults))

    def _note_inputs(self, name: str) -> inputs.Inputs:
        """Add the page's source, and what Sphinx knows that it used, to the page's inputs."""
        env = self.doctrees.env
        used = dependencies.of_page(env, name)
        if name != ROOT:
            used[str(self._source(name))] = self._seen[str(self._source(name))]
        for dependency in env.dependencies[name]:
            file = Path(os.path.normpath(self.doctrees.source / dependency))
            if not (file.is_relative_to(self.work) or file.is_relative_to(PACKAGE)):
                inputs.add(used, file)
        return used

    def close(self) -> None:
        """Leave what is known for the next process to start from."""
        self.doctrees.save()
        draft = self._memory.with_suffix(".partial")
        draft.write_bytes(pickle.dumps((self._readings, self.site.written)))
        draft.replace(self._memory)
        self._lock.release()
