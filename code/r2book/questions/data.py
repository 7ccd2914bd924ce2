"""Which files of an exercise's folder are its data, and which of those students get."""

import ast
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from r2book.checking.data import file_name
from r2book.questions.csv_files import require_readable
from r2book.questions.reading import ExerciseError
from r2book.storage import digest

#: For the public files of a handout together, and for the hidden ones of each exercise.
MAX_BYTES = 10_000_000
_HANDED_OUT = ("examples", "starter")
_NOT_DATA = (".py", ".pyc", ".ipynb", ".yml", ".po")
#: What file managers and spreadsheets leave in a folder.
_JUNK = (".", "~$", "thumbs.db", "desktop.ini")
_WRITER = re.compile(r"to_(csv|excel|json|parquet|pickle|html)|save\w*|write_\w+|dump|\w*Writer")


@dataclass(frozen=True)
class DataFile:
    name: str
    path: Path
    hidden: bool
    digest: str
    #: Read once: on Gradescope, the grader may give up its right to the file.
    content: bytes = field(repr=False)


def find_data(folder: Path, trees: Mapping[str, ast.Module]) -> tuple[DataFile, ...]:
    """Those in ``data`` and ``hidden``, and those beside the code that it names and does not write.

    So the teacher's notes and answer sheets, which no code reads, are never handed out.
    """
    files = _files(folder.iterdir())
    inner = {name: _files((folder / name).rglob("*")) for name in ("data", "hidden")}
    if not files and not any(inner.values()):
        return ()
    named = {module: _names(tree) for module, tree in trees.items()}
    shown = {name for module in ("solution", *_HANDED_OUT) for name in named.get(module, ())}
    written = {name for tree in trees.values() for name in _written(tree)}
    inputs = {name for names in named.values() for name in names} - written
    read = [file for file in files if file_name(file.name) in inputs]
    public = inner["data"] + [file for file in read if file_name(file.name) in shown]
    hidden = inner["hidden"] + [file for file in read if file not in public]
    for module, file in ((module, file) for module in _HANDED_OUT for file in hidden):
        if file_name(file.name) in named.get(module, ()):
            raise ExerciseError(f"{file}: is hidden, but students get {module}.py, which names it")
    _require_small(public)
    _require_small(hidden)
    found = tuple(_read(file, file in hidden) for file in public + hidden)
    require_distinct(found)
    for each, module in itertools.product(found, trees):
        if file_name(each.name) in named[module]:
            require_readable(each.path, each.content, module, trees[module])
    return found


def require_distinct(files: Iterable[DataFile]) -> None:
    """A notebook has one folder, and a file is found by its name alone."""
    seen: dict[str, DataFile] = {}
    for file in files:
        other = seen.setdefault(file_name(file.name), file)
        if (other.hidden, other.digest) != (file.hidden, file.digest):
            how = "differ" if other.digest != file.digest else "only one is hidden"
            raise ExerciseError(
                f"Two data files share a name, but {how}: {other.path}, {file.path}. Rename one."
            )
    _require_small([file.path for file in seen.values() if not file.hidden])


def _require_small(files: list[Path]) -> None:
    if (size := sum(file.stat().st_size for file in files)) > MAX_BYTES:
        raise ExerciseError(
            f"{', '.join(map(str, files))}: {size:,} bytes of data, and the limit is "
            f"{MAX_BYTES:,}. Keep fewer rows or columns."
        )


def _files(paths: Iterable[Path]) -> list[Path]:
    return sorted(
        path
        for path in paths
        if path.suffix not in _NOT_DATA
        and not path.name.lower().startswith(_JUNK)
        and ".ipynb_checkpoints" not in path.parts
        and path.is_file()
    )


def _written(tree: ast.Module) -> Iterator[str]:
    """The names of the files that some code writes, which are its output and not its data."""
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        name = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if _WRITER.fullmatch(name) or (name == "open" and _names(node) & {"w", "wb", "a", "x"}):
            # Not what stands before the dot, which may be where the data was read.
            whole = name.startswith(("write_", "open"))
            for part in [node] if whole else [*node.args[:2], *node.keywords]:
                yield from _names(part)


def _names(tree: ast.AST) -> set[str]:
    """Every string in some code, read as a file's name."""
    strings = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {file_name(each) for each in strings if isinstance(each, str)}


def _read(path: Path, hidden: bool) -> DataFile:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise ExerciseError(f"{path}: {error.strerror}") from error
    name = unicodedata.normalize("NFC", path.name)
    return DataFile(name, path, hidden, digest(content), content)
