"""One edition as ``r2book serve`` shows it, in a worker that lasts from save to save."""

import gc
import shutil
import traceback
from collections.abc import Callable
from pathlib import Path

from r2book.publishing.cache import fingerprints
from r2book.publishing.edition import Edition
from r2book.publishing.errors import BuildError
from r2book.publishing.execution import runner
from r2book.publishing.hosting import release
from r2book.publishing.serve.status import Status
from r2book.publishing.settings import Settings
from r2book.publishing.site.assembly import write_shared
from r2book.storage import digest


def _message(error: Exception) -> str:
    """Even a fault in r2book is shown, and does not end the preview."""
    if isinstance(error, BuildError):
        return str(error)
    return "".join(traceback.format_exception(error))


def _collect_garbage() -> None:
    """What is left is not looked at again, so that this takes no longer in a long book."""
    gc.collect()
    gc.freeze()


class Preview:
    def __init__(self, lang: str, settings: Settings, shared: Path) -> None:
        """``shared`` is filled with the site's files that belong to no edition."""
        runner.warm_up()
        shutil.rmtree(shared, ignore_errors=True)
        self._release = write_shared(shared, settings)
        self.edition = Edition(lang, settings)
        self.site = self.edition.site
        self._version = self._reading_error = ""
        self._writing_errors: dict[str, str] = {}
        self._unwritten: list[str] = []
        self._undrawn: list[str] = []

    def update(self, saved: bool) -> Status | None:
        """Read what has changed. None means that only a new worker can show the book as it is.

        What failed is tried again once any file is ``saved``, since it may have lacked that one.
        """
        if fingerprints.of_edition(self.edition.lang) != self.edition.fingerprint:
            return None
        if saved or self.edition.has_changed():
            self._update()
        return self._status()

    def _update(self) -> None:
        failed = list(self._writing_errors)
        self._writing_errors, self._unwritten, self._undrawn = {}, [], []
        try:
            changed = self.edition.update()
        except Exception as error:
            self._reading_error = _message(error)
            return
        self._reading_error = ""
        if not self._version:
            _collect_garbage()
        self._version = digest(self.edition.fingerprint, *self.site.versions.values())
        # These are written at once, so that their faults are known before a browser reloads.
        urgent = dict.fromkeys([*changed[:1], *failed])
        self._unwritten = [name for name in self.site.unwritten() if name not in urgent]
        self._undrawn = self.site.undrawn()
        for name in urgent:
            self._try(self.site.page, name)

    def _try(self, step: Callable[[str], object], name: str) -> None:
        try:
            step(name)
        except Exception as error:
            self._writing_errors[name] = _message(error)

    def catch_up(self) -> Status:
        """Take one of the steps that a save left to do, which is how their faults are found."""
        if self._unwritten:
            self._try(self.site.page, self._unwritten.pop(0))
        elif self._undrawn:
            self._try(self.site.variants, self._undrawn.pop(0))
        _collect_garbage()
        return self._status()

    def _status(self) -> Status:
        error = self._reading_error or "\n".join(self._writing_errors.values())
        version = digest(self._version, error)
        return Status(version, error, len(self._unwritten), len(self._undrawn))

    def read(self, file: str) -> bytes | None:
        """A file of the edition's folder, as a build would publish it."""
        if self._reading_error:
            raise BuildError(self._reading_error)
        try:
            content = self.site.read(file)
        except Exception as error:
            raise BuildError(_message(error)) from None
        if content and file.endswith(".html") and "/" not in file:
            is_full = bool(self.edition.settings.full_python)
            return release.stamped(content.decode(), "../", self._release, is_full).encode()
        return content

    def close(self) -> None:
        self.edition.close()
