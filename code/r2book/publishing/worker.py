"""A Python process of its own for one object, whose methods the starting process calls.

Editions then share the cores and nothing else, and a new worker runs r2book's code as it is now.
"""

import contextlib
import gc
import os
import pickle
import pkgutil
import signal
import subprocess
import sys
import tempfile
from typing import Any

from r2book.publishing.errors import BuildError

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Worker:
    def __init__(self, target: str, *arguments: object) -> None:
        """``target`` is ``"module:Class"`` in this package. The class has a ``close`` method."""
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (open until ``close``)
        command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, target]
        env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}  # its threads would spin on busy cores
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process: Any = subprocess.Popen(command, stderr=self._errors, env=env, **pipes)
        self._busy = False
        self._unsent = pickle.dumps(arguments)

    def call(self, method: str, *arguments: object) -> Any:
        """The method's result. Whatever goes wrong is a ``BuildError``. One call at a time."""
        self._busy = True
        try:
            self._process.stdin.write(self._unsent + pickle.dumps((method, arguments)))
            self._unsent = b""
            self._process.stdin.flush()
            result = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._process.wait()
            self._errors.seek(0)
            printed = self._errors.read().decode(errors="replace").strip()
            raise BuildError(printed or "The build was killed.") from None
        self._busy = False
        if isinstance(result, BuildError):
            raise result
        return result

    def give_way(self) -> None:
        """Lower its priority, where the system allows that."""
        if hasattr(os, "setpriority"):
            os.setpriority(os.PRIO_PROCESS, self._process.pid, max(os.nice(0), 5))

    def interrupt(self) -> None:
        """End the worker if it is in a call. Any thread may do so."""
        if self._busy:
            self._process.terminate()

    def close(self) -> None:
        self.interrupt()
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        self._process.wait()
        self._process.stdout.close()
        self._errors.close()


def _ignore_signals() -> None:
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def _stop(*_: object) -> None:
    _ignore_signals()  # Ctrl-C comes from the terminal, and again from the starting process
    raise SystemExit


def _answer_calls(target: str) -> None:
    calls, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A cell, or a program that it starts, must neither read the calls nor print among the replies.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    instance = pkgutil.resolve_name(f"r2book.publishing.{target}")(*pickle.load(calls))
    try:
        while calls.peek(1):
            method, arguments = pickle.load(calls)
            try:
                result = getattr(instance, method)(*arguments)
            except BuildError as error:
                result = error
            replies.write(pickle.dumps(result))
            replies.flush()
    finally:
        _ignore_signals()
        instance.close()


if __name__ == "__main__":
    gc.disable()  # collecting among doctrees would take a third of a build
    for number in _SIGNALS:
        signal.signal(number, _stop)
    try:
        _answer_calls(sys.argv[1])
    except BuildError as error:
        sys.exit(str(error))
    gc.freeze()  # or Python would walk every doctree once more as it ends
