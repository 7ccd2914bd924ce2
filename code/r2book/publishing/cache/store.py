"""Content-addressed storage: a result is made once for each distinct set of inputs."""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from r2book.paths import cache_folder

#: How many results of each kind are worth their room. Downloads are never dropped.
_KEEP = {
    "editions": 6,
    "assets": 4,
    "explorables": 4,
    "parsed": 150,
    "pages": 150,
    "inputs": 400,
    "pictures": 300,
    "linked": 100,
    "checks": 100,
    "slides": 90,
    "variants": 100,
    "bundles": 4,
    "translations": 6,
}


def stored(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The cached folder for ``key``. ``make`` fills it the first time, wholly or not at all."""
    folder = cache_folder() / kind / key
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
        try:
            make(draft)
            try:
                os.rename(draft, folder)
            except OSError:
                if not folder.exists():  # otherwise another process made the same thing first
                    raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    os.utime(folder)
    return folder


def prune(kind: str, keep: int) -> None:
    """Forget results beyond the ``keep`` last used, unless a running build may still need them."""
    recent = time.time() - 3600
    with contextlib.suppress(FileNotFoundError):  # nothing stored yet, or another build is pruning
        used = {folder: folder.stat().st_mtime for folder in (cache_folder() / kind).iterdir()}
        for folder in sorted(used, key=used.__getitem__, reverse=True)[keep:]:
            if used[folder] < recent:
                shutil.rmtree(folder.rename(folder.with_name(f"draft-{folder.name}")))


def prune_all() -> None:
    for kind, keep in _KEEP.items():
        prune(kind, keep)
