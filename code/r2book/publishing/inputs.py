"""The files that a result was made from, which are known only once it has been made."""

import contextlib
import json
import os
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from r2book.paths import CONTENT, PACKAGE, cache_folder
from r2book.publishing import access
from r2book.publishing.store import stored
from r2book.storage import digest

#: The ``state`` of each absolute path when it was used. A folder that was listed ends in a slash.
Inputs = dict[str, str]

_NOT_A_FILE = "not a file"
#: What modules read while they were imported. Python will not run them a second time.
_of_modules: set[str] = set()


def state(path: str) -> str:
    """A text that changes when the file's content, or the listed folder's names, do."""
    try:
        if path.endswith("/"):
            return digest(*sorted(set(os.listdir(path)) - {"__pycache__"}))
        if os.path.isfile(path):
            return digest(Path(path))
        return _NOT_A_FILE if os.path.exists(path) else "missing"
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


def _is_importing() -> bool:
    frames = traceback.walk_stack(sys._getframe())
    return any(frame.f_code.co_name == "_find_and_load" for frame, _ in frames)


@contextlib.contextmanager
def recording(inputs: Inputs) -> Iterator[None]:
    """Add to ``inputs`` what this thread reads, apart from r2book itself and its cache."""
    thread, ours = threading.get_ident(), (PACKAGE, cache_folder())

    def observe(use: access.Use, path: Path) -> None:
        if threading.get_ident() != thread or any(map(path.is_relative_to, ours)):
            return
        if use not in ("write", "update"):
            add(inputs, path, listed=use == "list")
            if _is_importing():
                _of_modules.add(f"{path}/" if use == "list" else str(path))

    try:
        with access.observed(observe):
            yield
    finally:
        inputs.update(current(_of_modules - inputs.keys()))


def save(inputs: Inputs, folder: Path) -> None:
    _replace(folder / "inputs.json", json.dumps(inputs, sort_keys=True))


def load(folder: Path) -> Inputs:
    return dict(json.loads((folder / "inputs.json").read_bytes()))


def _replace(file: Path, content: str) -> None:
    """Several builds may write and read it at once."""
    draft = file.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    draft.write_text(content, encoding="utf-8")
    os.replace(draft, file)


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


def _watch_lists() -> Path:
    return stored("watched", digest(str(CONTENT)), lambda folder: None)


def watch(page: str, inputs: Inputs) -> None:
    """Keep what one step of a page used, whether or not it succeeded, for ``watched``."""
    paths = [path for path, state in inputs.items() if state != _NOT_A_FILE]
    _replace(_watch_lists() / f"{digest(page)}.json", json.dumps(paths))


def watched() -> set[Path]:
    """The paths that this book's pages used when they were last built, even by a failed build.

    They can be anywhere on the disk. Some do not exist, and a folder matters only for the names
    directly in it.
    """
    lists = _watch_lists().glob("*.json")
    return {Path(path) for file in lists for path in json.loads(file.read_bytes())}
