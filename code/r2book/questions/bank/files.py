"""Reading problems: the book's quizzes and problems, and a teacher's own folder."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from r2book.paths import CONTENT
from r2book.questions.bank.printing import bracketed, printed
from r2book.questions.bank.problem import Problem
from r2book.questions.reading import ExerciseError, read_text, read_yaml
from r2book.questions.schema import validate
from r2book.questions.translations import Translations

QUIZZES, PROBLEMS = CONTENT / "book" / "quizzes", CONTENT / "book" / "problems"


@dataclass(frozen=True, eq=False)
class Entry:
    """A problem, with the code that belongs to it."""

    problem: Problem
    id: str
    file: Path
    names: dict[str, Any]  # all that the .py file beside ``file`` defines

    @property
    def chapter(self) -> str:
        """A page of the book, or any other topic that a teacher named a file for."""
        return self.file.stem

    @property
    def key(self) -> str:
        """Its name in a bank."""
        return f"{self.chapter}/{self.id}"

    @property
    def numbers(self) -> Callable[..., Any] | None:
        """The function that draws its numbers, unless they are fixed."""
        return self._function(self.id)

    @property
    def check(self) -> Callable[..., Any] | None:
        """The function that solves it again from what the question prints."""
        return self._function(f"check_{self.id}")

    def _function(self, name: str) -> Callable[..., Any] | None:
        found = self.names.get(name)
        return found if getattr(found, "__globals__", None) is self.names else None


@contextmanager
def reporting(file: Path, what: str) -> Iterator[None]:
    """An error in a problem's code or fields, as a message that gives its place."""
    try:
        yield
    except ExerciseError:
        raise
    except (Exception, SystemExit) as error:
        code = file.with_suffix(".py")
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(code)]
        where = f" ({code.name}, line {lines[-1]})" if lines else ""
        raise ExerciseError(f"{file}: {what}: {type(error).__name__}: {error}{where}") from error


def load_file(file: Path) -> list[Entry]:
    """The problems of one file. One without an id is named for its place."""
    if not isinstance(items := read_yaml(file), list):
        raise ExerciseError(f"{file}: must be a list of questions")
    names: dict[str, Any] = {"__name__": "builtins", "bracketed": bracketed, "printed": printed}
    if (code := file.with_suffix(".py")).exists():
        names["__file__"] = str(code)
        with reporting(file, code.name):
            exec(compile(read_text(code), code, "exec"), names)
    entries, translations = [], Translations(file)
    for n, item in enumerate(items, 1):
        problem = validate(Problem, item, file, f"[{n}]", translations=translations)
        entries.append(Entry(problem, problem.id or f"q{n}", file, names))
    return _distinct(entries)


def _distinct(entries: list[Entry]) -> list[Entry]:
    seen: dict[str, Entry] = {}
    for entry in entries:
        if (first := seen.setdefault(entry.key, entry)) is not entry:
            raise ExerciseError(f"{entry.file}: the id {entry.id} is also used in {first.file}")
    return entries


def chapter_problems(page: str) -> list[Entry]:
    """The book's problems for one chapter, its quiz first."""
    files = (folder / f"{page}.yml" for folder in (QUIZZES, PROBLEMS))
    return _distinct([entry for file in files if file.exists() for entry in load_file(file)])


def load_bank(folder: Path) -> list[Entry]:
    """A teacher's own problems: every .yml file in the folder."""
    if not folder.is_dir():
        raise ExerciseError(f"{folder}: there is no such folder")
    files = (file for file in sorted(folder.iterdir()) if file.suffix.lower() in (".yml", ".yaml"))
    entries = [entry for file in files if file.name[0] != "." for entry in load_file(file)]
    if not entries:
        raise ExerciseError(f"{folder}: holds no .yml file of problems")
    return _distinct(entries)
