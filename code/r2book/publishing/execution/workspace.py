"""Where a page's cells run: a scratch copy of the page's folder, filled as they ask for files.

So relative paths work as they do in JupyterLab, while what a cell writes never reaches the book.
Everything in the copy is noted as an input. A file that is opened unseen (see ``access``) is not
in the copy, so it gives an error instead of a number that could go stale.
"""

import importlib
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import TypedDict

from r2book.paths import PACKAGE, cache_folder
from r2book.publishing.cache import inputs
from r2book.publishing.cache.access import Use


class CellFiles(TypedDict):
    """The author's paths that a cell used. A reader needs them in order to run it."""

    #: Files whose content it read.
    read: list[str]
    #: What else has to exist: folders that it listed or wrote to, files that it asked about, and
    #: files that an earlier cell wrote.
    needed: list[str]
    written: list[str]


class Workspace:
    def __init__(self, folder: Path, scratch: Path) -> None:
        """Move this process into the copy of ``folder``, which is made under ``scratch``."""
        self._folder, self._anchor = folder, Path(folder.anchor)
        self._root = scratch.resolve()
        self._cache = cache_folder()
        self._inputs: inputs.Inputs = {}
        self._copied = {self._root}
        self._written: set[Path] = set()
        self._cell = CellFiles(read=[], needed=[], written=[])
        self._copy(here := self._root / folder.relative_to(self._anchor))
        os.chdir(here)
        sys.path.insert(0, "")

    def _original(self, path: Path) -> Path:
        inside = path.is_relative_to(self._root)
        return self._anchor / path.relative_to(self._root) if inside else path

    def _copy(self, path: Path) -> None:
        """Only once, since a cell may have changed or removed the copy."""
        if path in self._copied:
            return
        self._copied.add(path)
        self._copy(path.parent)
        inputs.add(self._inputs, original := self._original(path))
        if os.path.isdir(path.parent) and not os.path.lexists(path):
            if os.path.isdir(original):
                path.mkdir()
            elif os.path.isfile(original) and os.access(original, os.R_OK):
                shutil.copyfile(original, path)

    def observe(self, use: Use, path: Path) -> None:
        original = self._original(path)
        is_copy, is_own = original != path, not self._written.isdisjoint([path, *path.parents])
        if not is_copy and path.is_relative_to(self._cache):
            return
        if use != "write" and not is_own:
            inputs.add(self._inputs, original, listed=use == "list")
        if is_copy:
            self._copy(path.parent if use == "write" else path)
            for name in os.listdir(original) if use == "list" and original.is_dir() else ():
                self._copy(path / name)
            if use == "import" and os.path.exists(path):
                importlib.invalidate_caches()
        if not original.is_relative_to(PACKAGE):
            self._note(use, path, is_own)

    def _note(self, use: Use, path: Path, is_own: bool) -> None:
        original, cell = self._original(path), self._cell
        is_file = os.path.isfile(path)
        if is_file and not is_own and use in ("read", "import", "update"):
            cell["read"].append(str(original))
        elif use == "list" or (is_file and use != "write"):
            cell["needed"].append(str(original))
        if use == "write" or (use == "update" and not os.path.isdir(path)):
            if original.parent not in (self._folder, Path(tempfile.tempdir or self._folder)):
                cell["needed"].append(str(original.parent))
            cell["written"].append(str(original))
            self._written.add(path)
            self._copied.add(path)

    def end_cell(self) -> CellFiles:
        """What was used since the last call."""
        cell, self._cell = self._cell, CellFiles(read=[], needed=[], written=[])
        needed = {*cell["needed"]} - {*cell["read"], *cell["written"]}
        read, written = sorted({*cell["read"]}), sorted({*cell["written"]})
        return CellFiles(read=read, needed=sorted(needed), written=written)

    def inputs(self) -> inputs.Inputs:
        """A file that the page itself changed, by its absolute path, counts as it is now."""
        changed = self._inputs.keys() & set(map(str, self._written))
        return {**self._inputs, **inputs.current(changed)}
