"""See which paths Python code uses, just before it uses them.

Python's audit hook reports opening, listing, renaming and removing. It reports neither ``os.stat``,
which is how code asks whether a file exists, nor where an import looks, so those are added here.
Nothing reports a file that a library opens in C, or that another program opens.
"""

import contextlib
import functools
import os
import re
import site
import sys
import sysconfig
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

#: ``update`` writes to what is there, and ``write`` replaces it. ``import`` is a place where a
#: module is looked for.
Use = Literal["read", "stat", "list", "import", "update", "write"]
Observer = Callable[[Use, Path], None]

#: Audit events, and the use of each of their leading arguments.
_EVENTS: dict[str, tuple[Use, ...]] = {
    "os.listdir": ("list",),
    "os.scandir": ("list",),
    "os.chdir": ("stat",),
    "os.mkdir": ("update",),
    "os.rmdir": ("update",),
    "os.remove": ("update",),
    "os.truncate": ("update",),
    "os.rename": ("update", "write"),
    "sqlite3.connect": ("read",),
}
#: On Windows, the functions of ``os.path`` do not call ``os.stat``.
_STATS = {os: ("stat", "lstat", "access"), os.path: ("exists", "isfile", "isdir")}
#: These read bytecode, and list every folder of ``sys.path``. ``_Imports`` reports what matters.
_IMPORT_SYSTEM = re.compile(r"(_frozen_)?importlib[._](_bootstrap|external|metadata)")

_observers: list[Observer] = []
_busy: set[int] = set()  # the threads that are inside an observer


@functools.cache
def _installed() -> tuple[str, ...]:
    python = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib")]
    packages = [*site.getsitepackages(), site.getusersitepackages()]
    system = ["/dev", "/etc", "/proc", "/sys", "/usr/lib", "/usr/share"]
    return tuple(os.path.join(folder, "") for folder in (*python, *packages, *system))


def _report(use: Use, path: object) -> None:
    thread = threading.get_ident()
    if thread in _busy or not isinstance(path, str | bytes | os.PathLike):
        return
    _busy.add(thread)
    try:
        name = os.path.abspath(os.fsdecode(path))
        if not (name + os.sep).startswith(_installed()) and "\0" not in name:
            for observer in _observers:
                observer(use, Path(name))
    finally:
        _busy.remove(thread)


def _use_of(flags: int) -> Use:
    if flags & (os.O_TRUNC | os.O_EXCL):
        return "write"
    return "update" if flags & (os.O_WRONLY | os.O_RDWR) else "read"


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if not _observers or (event != "open" and event not in _EVENTS):
        return
    if _IMPORT_SYSTEM.match(str(sys._getframe(1).f_globals.get("__name__"))):
        return
    uses = (_use_of(arguments[2]),) if event == "open" else _EVENTS[event]
    for use, path in zip(uses, arguments, strict=False):
        _report(use, "." if path is None else path)


def _reporting(stat: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(stat)
    def report_and_stat(*arguments: Any, **options: Any) -> Any:
        if _observers and arguments:
            _report("stat", arguments[0])
        return stat(*arguments, **options)

    return report_and_stat


class _Imports:
    """A finder that finds nothing, and reports where the usual ones are about to look."""

    @staticmethod
    def find_spec(name: str, folders: Sequence[str] | None, target: object = None) -> None:
        for folder in (folders or sys.path) if _observers else ():
            stem = os.path.join(folder, name.rpartition(".")[2])
            for path in f"{stem}.py", stem, os.path.join(stem, "__init__.py"):
                _report("import", path)


@functools.cache
def _install() -> None:
    sys.addaudithook(_audit)
    sys.meta_path.insert(0, _Imports)
    for module, names in _STATS.items():
        for name in names:
            setattr(module, name, _reporting(getattr(module, name)))


@contextlib.contextmanager
def observed(observer: Observer) -> Iterator[None]:
    """Call ``observer`` before any thread uses a path outside the installed software."""
    _install()
    _observers.append(observer)
    try:
        yield
    finally:
        _observers.remove(observer)
