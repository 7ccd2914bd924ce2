"""A student's own check, against the public examples alone.

Notebooks carry this module without ``questions`` and ``sandbox``, so those are imported late.
"""

import base64
import io
import json
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from r2book import messages
from r2book.checking.attempts import attempts
from r2book.checking.choices import read_choice
from r2book.checking.key import CHECKS_FILE, FORMAT, Key
from r2book.checking.public import ExamplesDiffer, check_function, public_task, report
from r2book.checking.sources import EMBEDDED, Source, Unreadable, admit, read_source
from r2book.messages import text

_BAD_ZIP = (zipfile.BadZipFile, zlib.error)
_EMBEDDED = re.compile(rf'{EMBEDDED} = \\?"([\w+/=]+)'.encode())


class CheckError(Exception):
    """The check could not be made. Its text is for the student."""


def check(function: Callable[..., Any] | str, exercises: str | Path | None = None) -> None:
    """Print the feedback on an exercise's function, or on the variable whose name is given."""
    if not (callable(function) or isinstance(function, str)):
        raise TypeError(messages.notice("check.not_function"))
    lang = messages.language()
    name = function if isinstance(function, str) else getattr(function, "__name__", "")
    folders = [Path.cwd()]
    if script := getattr(main := sys.modules.get("__main__"), "__file__", None):
        folders.insert(0, Path(script).parent)
    selection = None if exercises is None else str(exercises)
    keys = _keys_from_handout(selection, getattr(main, EMBEDDED, ""), folders, lang) or []
    known = _is_checks_file(selection) or any(key["id"] == name for key in keys)
    if not known and find_spec("r2book.questions"):
        keys = _keys_from_folders(selection, lang, name)
    key = next((key for key in keys if key["id"] == name), None)
    if key is None:
        raise CheckError(messages.notice("check.unknown", name=name, file=CHECKS_FILE))
    if isinstance(function, str) != key.get("variable", False):
        raise TypeError(messages.notice("check.not_function"))
    answer = sys._getframe(1).f_globals.get(name, ...) if isinstance(function, str) else function
    print(report(key, check_function(key, answer)))


def check_files(paths: Sequence[Path], lang: str | None, selection: str | None) -> bool:
    """Print the feedback on some files. True if something was attempted, and all of that passes."""
    from r2book.sandbox.launchers import PlainLauncher
    from r2book.sandbox.limits import Limits
    from r2book.sandbox.supervisor import Supervisor

    sources = [_read(path, lang) for path in paths]
    lang = lang or _language_of(sources)
    carried = {found for path in paths for found in _EMBEDDED.findall(path.read_bytes())}
    embedded = carried.pop().decode() if len(carried) == 1 else ""
    keys = _keys_from_handout(selection, embedded, [paths[0].parent, Path.cwd()], lang)
    keys = keys or _keys_from_folders(selection, lang or messages.language())
    try:
        tasks = [public_task(key) for key in keys]
    except ExamplesDiffer as error:
        raise CheckError(error) from error
    launcher = PlainLauncher(1, Limits())
    try:
        launcher.load(tasks, ())
        with Supervisor(launcher, 0, tasks, sources) as supervisor:
            found = attempts(keys, sources, supervisor.run)
    finally:
        launcher.close()
    best = {
        id_: max(files[::-1], key=lambda each: each.result.score) for id_, files in found.items()
    }
    results = [(key, best[key["id"]].result) for key in keys]
    attempted = [(key, result) for key, result in results if result.attempted]
    lang = keys[0]["lang"]
    for key, result in attempted:
        why = read_choice(key, best[key["id"]].why) if key["letters"] else None
        print(report(key, result, why and (why[2] or text("check.chosen", lang, letter=why[0]))))
        print()
    if left := [key["id"] for key, result in results if not result.attempted]:
        print(text("check.not_attempted", lang, names=", ".join(left)))
    # Nothing here can pass a written answer, so it is enough that there is one.
    done = ("passed", "unmarked")
    passed = sum(all(check.status in done for check in result.checks) for _, result in attempted)
    print(text("check.summary", lang, passed=passed, attempted=len(attempted)))
    return 0 < passed == len(attempted)


def _read(path: Path, lang: str | None) -> Source:
    languages = [lang] if lang else messages.LANGUAGES
    try:
        size = path.stat().st_size
        admit(path.name, size)
        return read_source(path.name, path.read_bytes())
    except OSError as error:
        lines = (text("check.no_file", each, path=path) for each in languages)
        raise CheckError("\n".join(lines)) from error
    except Unreadable as error:
        raise CheckError("\n".join(map(error.message, languages))) from error


def _language_of(sources: Sequence[Source]) -> str | None:
    """The language that a starter's first cell sets."""
    code = "".join(cell for source in sources for cell in source.cells).replace("'", '"')
    return next((lang for lang in messages.LANGUAGES if f'set_language("{lang}")' in code), None)


def _is_checks_file(selection: str | None) -> bool:
    return bool(selection and selection.lower().endswith(".json"))


def _keys_from_folders(selection: str | None, lang: str, only: str | None = None) -> list[Key]:
    """Public keys, made from the exercises' own folders. This needs r2book installed."""
    from r2book.questions.answer_key import public_part
    from r2book.questions.exercises import load_exercises, split_selection

    chosen = load_exercises(split_selection(selection))
    return [public_part(each, lang) for each in chosen if only in (None, each.id)]


def _keys_from_handout(
    selection: str | None, embedded: str, folders: list[Path], lang: str | None
) -> list[Key] | None:
    """The keys in the notebook, or else in the file beside it, if they include those chosen."""
    if selection and _is_checks_file(selection):
        return _read_keys(Path(selection), lang)
    file = next(filter(Path.is_file, (folder / CHECKS_FILE for folder in folders)), None)
    if not (origin := embedded or file):
        return None
    keys = {key["id"]: key for key in _read_keys(origin, lang)}
    ids = [name.strip() for name in re.split("[,，]", selection or "") if name.strip()] or [*keys]
    return [keys[name] for name in ids] if set(ids) <= keys.keys() else None


def _read_keys(origin: Path | str, lang: str | None) -> list[Key]:
    """From a file, or from the zip that a notebook has embedded."""
    file = origin if isinstance(origin, Path) else EMBEDDED
    try:
        if isinstance(origin, Path):
            keys = json.loads(origin.read_bytes())
        else:
            archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(origin)))
            if not (keys := json.loads(archive.read(CHECKS_FILE))):  # a chapter without an exercise
                return []
        wanted = Key.__required_keys__ | {"examples", "checksums"}
        if not keys or any(key["format"] != FORMAT or wanted - key.keys() for key in keys):
            raise ValueError("not the keys of this format")
    except (OSError, ValueError, LookupError, TypeError, RecursionError, *_BAD_ZIP) as error:
        raise CheckError(messages.notice("check.bad_checks", file=file)) from error
    shown = lang if any(key["lang"] == lang for key in keys) else keys[0]["lang"]
    return [key for key in keys if key["lang"] == shown]
