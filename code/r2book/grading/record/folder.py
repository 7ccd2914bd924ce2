"""The files of an output folder, which change all together or not at all."""

import json
import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from r2book.grading.record.store import Store, database_refusal
from r2book.platforms.refusal import Refusal
from r2book.storage import digest

RESULTS = "results.json"
GRADES_CSV = "grades.csv"
GRADES_XLSX = "grades.xlsx"
REPORT = "report.html"
FEEDBACK = "feedback"
FEEDBACK_ZIP = "feedback.zip"
ADJUSTMENTS = "adjustments.csv"
WRITTEN = "written.json"
FILLED = "-filled"
#: Those that every run writes anew.
OUTPUTS = (RESULTS, GRADES_CSV, GRADES_XLSX, REPORT, FEEDBACK, FEEDBACK_ZIP)
STORE = ".r2book.sqlite"
#: The gradebook as it was last given.
GRADEBOOK = ".r2book.gradebook"
_DRAFT, _READY, _OLD = ".r2book.draft", ".r2book.ready", ".r2book.old"

#: A name within the folder, and the file's content, or None to remove it.
Output = tuple[str, bytes | None]


@contextmanager
def open_folder(out: Path) -> Iterator[Store]:
    """Create or lock an output folder, and give its store."""
    with disk_errors(out):
        if not (out / RESULTS).exists() and not (out / STORE).exists():
            for path in filter(Path.exists, map(out.joinpath, OUTPUTS)):
                raise Refusal("in_the_way", path=path)
        out.mkdir(parents=True, exist_ok=True)
        with closing(Store(out / STORE)) as store:
            finish_writing(out)
            yield store


@contextmanager
def disk_errors(out: Path) -> Iterator[None]:
    """Turn errors of the disk into refusals."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise database_refusal(error, out / STORE) from error
    except OSError as error:
        where = error.filename2 or error.filename or out
        raise Refusal("system", path=where, reason=error.strerror) from error


@contextmanager
def damage_errors(path: Path) -> Iterator[None]:
    """Turn the errors that come from using a damaged JSON file into a refusal."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Refusal("results_damaged", path=path) from error


def read_json(path: Path, newest_format: int) -> dict[str, Any]:
    """One of our own files, unless a later version of r2book wrote it."""
    data = json.loads(path.read_bytes())
    if data["format"] > newest_format:
        raise Refusal("results_newer", path=path, found=data["format"], known=newest_format)
    return data


def filled_copies(out: Path) -> list[Path]:
    return [path for ending in ("csv", "xlsx") for path in out.glob(f"*{FILLED}.{ending}")]


def decisions_digest(out: Path, coming: Mapping[str, bytes] | None = None) -> str:
    """Changes with any of the teacher's decisions. ``coming`` are files about to be written."""
    files = {name: out / name for name in (ADJUSTMENTS, WRITTEN)}
    saved = {name: file.read_bytes() if file.is_file() else b"" for name, file in files.items()}
    return digest(*((coming or {}).get(name, content) for name, content in saved.items()))


def write_together(out: Path, outputs: Iterable[Output]) -> None:
    """Write beside the old files, then swap them. After an error, the old ones are put back."""
    draft, ready, removed = out / _DRAFT, out / _READY, []
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir()
        for name, content in outputs:
            name = os.fsdecode(name.encode())  # UTF-8 even where the locale has no such letters
            if content is None:
                removed.append(out / name)
            elif not ((out / name).is_file() and (out / name).read_bytes() == content):
                (draft / name).parent.mkdir(exist_ok=True)
                with (draft / name).open("wb") as file:
                    file.write(content)
                    if name in (RESULTS, ADJUSTMENTS):  # These cannot be made again.
                        file.flush()
                        os.fsync(file.fileno())
        draft.rename(ready)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _swap(out, removed)


def finish_writing(out: Path) -> None:
    """Complete a swap in which a run was killed."""
    if (out / _READY).is_dir():
        _swap(out, [])


def _swap(out: Path, removed: list[Path]) -> None:
    ready, old, moves = out / _READY, out / _OLD, list[tuple[Path, Path]]()

    def move(source: Path, target: Path) -> None:
        os.replace(source, target)
        moves.append((source, target))

    old.mkdir(exist_ok=True)
    new = {out / file.relative_to(ready): file for file in ready.rglob("*") if file.is_file()}
    try:
        for number, path in enumerate([*removed, *new]):
            if path.is_file():
                move(path, old / str(number))
            if path in new:
                path.parent.mkdir(exist_ok=True)
                move(new[path], path)
    except BaseException:
        for source, target in reversed(moves):
            os.replace(target, source)
        raise
    finally:
        shutil.rmtree(ready)
        shutil.rmtree(old)
