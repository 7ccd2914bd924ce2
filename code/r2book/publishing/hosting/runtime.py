"""The browser's Python, served from the site itself: Pyodide, its packages and the library."""

import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from r2book.publishing.hosting import library

#: Files by the name under which they are published. A name's content never changes.
Files = Mapping[str, Path]


@dataclass(frozen=True)
class Bundle:
    """Archives that are loaded when one of some modules is imported, or a request names them."""

    modules: Sequence[str]
    files: Files


@dataclass(frozen=True)
class Python:
    version: str
    #: What every first Run needs.
    start: Files
    bundles: Mapping[str, Bundle]
    #: Pyodide's lock file, cut down to the packages that the site has.
    lock: Mapping[str, Any]
    licenses: str

    @property
    def files(self) -> Files:
        later = {name: file for each in self.bundles.values() for name, file in each.files.items()}
        return {**self.start, **later}


def interpreter(pyodide: Path, script: str) -> dict[str, Path]:
    """Pyodide's own files, under endings that every file host knows."""
    files = {name: pyodide / name for name in ("pyodide.asm.wasm", "python_stdlib.zip")}
    return {"pyodide.js": pyodide / "pyodide.mjs", "pyodide.asm.js": pyodide / script, **files}


def _sizes(files: Files) -> dict[str, int]:
    return {name: file.stat().st_size for name, file in files.items()}


def publish(static: Path, release: str, python: Python) -> None:
    """Write Python, in a folder named after its version, and the list that the worker starts from.

    Readers keep that folder's files from one release to the next for as long as its name stays.
    """
    folder = static / f"python-{python.version}"
    folder.mkdir()
    for name, source in python.files.items():
        shutil.copyfile(source, folder / name)
    (static / "r2book.zip").write_bytes(library.archive())
    manifest = {
        "release": release,
        "folder": folder.name,
        "sizes": _sizes(python.start),
        "bundles": {
            name: {"modules": each.modules, "sizes": _sizes(each.files)}
            for name, each in python.bundles.items()
        },
        "library": len(library.archive()),
        "lock": python.lock,
    }
    (static / "python.json").write_text(json.dumps(manifest), encoding="utf-8")
