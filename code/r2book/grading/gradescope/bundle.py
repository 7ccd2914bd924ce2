"""The autograder zip. r2book is on no package index, so the zip carries it."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from r2book.grading.record.folder import disk_errors
from r2book.paths import CONTENT, PACKAGE
from r2book.questions.exercises import Exercise
from r2book.storage import write_whole, zip_bytes

SETTINGS = "settings.json"
_HEADING = re.compile(r"^\([\w-]+\)=\s*\n#.*", re.MULTILINE)
_SCRIPTS = ("setup.sh", "run_autograder")
#: ``content`` holds the book's solutions, and students' code can read the package.
_LEFT_OUT = {
    "content",
    "publishing",
    "cli",
    "desk",
    "template",
    "__main__.py",
    "__pycache__",
    *_SCRIPTS,
}


def write_bundle(path: Path, exercises: Sequence[Exercise], lang: str, seed: int) -> Path:
    """Write the zip at ``path``, or in it if it is a folder. One seed serves every student."""
    if path.is_dir() or not path.suffix:
        path /= "autograder.zip"
    settings = {
        "lang": lang,
        "seed": seed,
        "exercises": [exercise.id for exercise in exercises],
    }
    content = zip_bytes(dict(_members(exercises, settings)), executable=_SCRIPTS)
    with disk_errors(path):
        write_whole(path, content)
    return path


def _members(exercises: Sequence[Exercise], settings: object) -> Iterator[tuple[str, str | bytes]]:
    for name in _SCRIPTS:
        yield name, Path(__file__).with_name(name).read_text(encoding="utf-8")
    yield SETTINGS, json.dumps(settings)
    yield "python-version", "{}.{}\n".format(*sys.version_info)
    yield "requirements.txt", "".join(f"{line}\n" for line in _requirements())
    for file in sorted(PACKAGE.rglob("*")):
        inner = file.relative_to(PACKAGE)
        if file.is_file() and not _LEFT_OUT.intersection(inner.parts):
            yield f"r2book/{inner.as_posix()}", file.read_bytes()
    # Feedback names sections of the book, so their headings come along, and nothing else of it.
    for file in sorted(CONTENT.glob("book/*/*.md")):
        headings = _HEADING.findall(file.read_text(encoding="utf-8"))
        yield f"r2book/content/{file.relative_to(CONTENT).as_posix()}", "\n".join(headings)
    for exercise in exercises:
        for file in sorted(exercise.folder.iterdir()):
            if file.suffix in (".py", ".yml", ".po"):
                yield f"exercises/{exercise.id}/{file.name}", file.read_bytes()
        for each in exercise.data:
            inner = each.path.relative_to(exercise.folder)
            yield f"exercises/{exercise.id}/{inner.as_posix()}", each.content


def _requirements() -> Iterator[str]:
    """The grader's libraries at the versions installed here, so that the marks agree."""
    for requirement in metadata.requires("r2book") or []:
        if "extra ==" not in requirement:
            name = re.split(r"[^\w.-]", requirement)[0]
            try:
                yield f"{name}=={metadata.version(name)}"
            except metadata.PackageNotFoundError:  # One for Linux alone, and this is not Linux.
                yield requirement
