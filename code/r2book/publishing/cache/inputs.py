"""The files that a result was made from, which are known only once it has been made."""

import contextlib
import json
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from r2book.paths import CONTENT, PACKAGE, cache_folder
from r2book.publishing.cache import access
from r2book.publishing.cache.store import stored
from r2book.storage import digest, write_whole

#: The ``state`` of each absolute path when it was used. A folder that was listed ends in a slash.
Inputs = dict[str, str]

#: What pages have used in this process, also those that failed. A preview watches these.
watched: Inputs = {}
#: Where modules were looked for during a recording.
_module_files: set[str] = set()
#: The modules that ``_forget_own_modules`` has looked at and left.
_installed_modules: set[str] = set()


@lru_cache(20_000)
def _content(path: str, *version: int) -> str:
    return digest(Path(path))


def _file_state(path: str) -> str:
    """A preview asks this of every file at each save, so an untouched one is not read again."""
    file = os.stat(path)
    if time.time() - file.st_ctime < 2:  # a second write might not have changed its dates
        return digest(Path(path))
    return _content(path, file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns)


def state(path: str) -> str:
    """A text that changes when the file's content, or the listed folder's names, do."""
    try:
        if path.endswith("/"):
            return digest(*sorted(set(os.listdir(path)) - {"__pycache__"}))
        if os.path.isfile(path):
            return _file_state(path)
        return "not a file" if os.path.exists(path) else "missing"
    except OSError:
        return "unreadable"


def current(paths: Iterable[str]) -> Inputs:
    return {path: state(path) for path in paths}


def unchanged(inputs: Inputs) -> bool:
    return all(state(path) == before for path, before in inputs.items())


def add(inputs: Inputs, path: Path, listed: bool = False) -> None:
    """Note a path's state, before its first use."""
    if (name := f"{path}/" if listed else str(path)) not in inputs:
        inputs[name] = state(name)


def _forget_own_modules() -> None:
    """An author's module runs again, so that it is current and what it reads is seen."""
    for name in sys.modules.keys() - _installed_modules:
        file = str(getattr(sys.modules.get(name), "__dict__", {}).get("__file__"))
        is_own = file in _module_files or file.startswith(f"{CONTENT / 'book'}{os.sep}")
        if is_own and not file.startswith(f"{PACKAGE}{os.sep}"):
            del sys.modules[name]
        else:
            _installed_modules.add(name)


@contextlib.contextmanager
def recording(inputs: Inputs) -> Iterator[None]:
    """Add to ``inputs`` what this thread reads, apart from r2book itself and its cache."""
    thread, ours = threading.get_ident(), (PACKAGE, cache_folder())

    def observe(use: access.Use, path: Path) -> None:
        if threading.get_ident() != thread or any(map(path.is_relative_to, ours)):
            return
        if use not in ("write", "update"):
            add(inputs, path, listed=use == "list")
        if use == "import":
            _module_files.add(str(path))

    _forget_own_modules()
    try:
        with access.observed(observe):
            yield
    finally:
        watched.update(inputs)


def save(inputs: Inputs, folder: Path) -> None:
    write_whole(folder / "inputs.json", json.dumps(inputs, sort_keys=True).encode())


def load(folder: Path) -> Inputs:
    return dict(json.loads((folder / "inputs.json").read_bytes()))


def stored_with_inputs(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """As ``stored``, for a ``make`` that also reads files and ``save``s which ones.

    The result is stored under ``key`` and the state of those files.
    """

    def full_key(inputs: Inputs) -> str:
        return digest(key, json.dumps(inputs, sort_keys=True))

    latest = stored("inputs", digest(kind, key), lambda folder: save({}, folder))
    known = full_key(current(load(latest)))
    if (cache_folder() / kind / known).exists():
        return stored(kind, known, make)
    with tempfile.TemporaryDirectory(prefix="draft-", dir=latest.parent) as name:
        make(made := Path(name))
        save(inputs := load(made), latest)
        files = list(made.iterdir())
        return stored(kind, full_key(inputs), lambda to: [f.rename(to / f.name) for f in files])
