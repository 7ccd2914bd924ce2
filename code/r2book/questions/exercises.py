"""Exercise folders, as docs/exercises.md describes them. Loading one runs none of its code."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self, get_origin

from pydantic import Field, create_model, model_validator

from r2book.questions.choice import MarkedChoice
from r2book.questions.data import DataFile, require_distinct
from r2book.questions.folder import BOOK_EXERCISES, MANIFEST, Folder
from r2book.questions.question import Question
from r2book.questions.reading import ExerciseError, read_yaml, suggestion
from r2book.questions.schema import AS_NUMBER, NO_TEXT, AnswerType, Text, has_repeats, validate
from r2book.questions.sections import Section
from r2book.questions.translations import Translations
from r2book.questions.variable import Variable
from r2book.questions.written import Written
from r2book.storage import digest

__all__ = ["BOOK_EXERCISES", "Exercise", "ExerciseError", "load_exercises", "split_selection"]

#: The kinds of question that may follow the function, each under its key of the manifest.
KINDS: dict[str, Any] = {
    "why": MarkedChoice,
    "written": list[Written],
}


# The function or variable is a question whose keys stand at the top of the file, beside these.
class _Manifest(Variable):
    format: Annotated[int, AS_NUMBER] = Field(json_schema_extra={"const": 1})
    title: Text
    prompt: Text = Field(description="The signature, the keys and all that full marks need")
    chapter: Annotated[int, Field(ge=0, description="Orders the exercises"), AS_NUMBER] = 0
    reread: Section = ""
    hints: list[Text] = Field([], description="From a nudge to nearly the answer")
    explanation: Text = Field(NO_TEXT, description="The worked solution, for the instructor")
    marking: Text = Field(NO_TEXT, description="Marking notes, for the instructor")

    @model_validator(mode="before")
    @classmethod
    def _known_format(cls, data: Any) -> Any:
        """Comes first, since the keys of another format are unknown too."""
        if isinstance(data, dict) and data.get("format", "1") not in ("1", "1.0"):
            raise ValueError("format: this r2book reads format 1 only")
        return data

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        parts = [part.id for part in getattr(self, "written", ())]
        if not self.checks and not parts:
            raise ValueError("checks: is missing")
        if has_repeats(["why", *parts, *(check.id for check in self.checks)]):
            raise ValueError("written: each part needs its own id, other than 'why' or a check's")
        return self


_FIELDS: dict[str, Any] = {
    name: (kind, [] if get_origin(kind) else None) for name, kind in KINDS.items()
}
Manifest = create_model("Exercise", __base__=_Manifest, **_FIELDS)


@dataclass(frozen=True)
class Exercise:
    """Its texts still hold their ``<<fields>>``: the handout and the key fill them in."""

    id: str
    folder: Path
    #: Changes whenever one of the folder's files does.
    fingerprint: str
    #: The source of each Python file, by its stem.
    code: dict[str, str]
    seconds: float
    manifest: _Manifest
    data: tuple[DataFile, ...]
    translations: Translations = field(compare=False)

    def __getattr__(self, name: str) -> Any:
        """Each key of the manifest is an attribute."""
        if name not in Manifest.model_fields:
            raise AttributeError(name)
        return getattr(self.manifest, name)

    @property
    def questions(self) -> list[Question]:
        given = filter(None, (getattr(self, name) for name in KINDS))
        lists = (each if isinstance(each, list) else [each] for each in given)
        return [self.manifest, *(question for each in lists for question in each)]

    @property
    def points(self) -> float:
        return round(sum(question.total for question in self.questions), 6)

    @property
    def functions(self) -> dict[str, tuple[str, ...]]:
        return self.open().functions

    @property
    def in_book(self) -> bool:
        return self.folder.parent == BOOK_EXERCISES.resolve()

    def open(self) -> Folder:
        """Its Python files, ready to run afresh."""
        return Folder(self.folder, self.code, self.manifest, self.translations, self.data)


def load_exercise(path: Path) -> Exercise:
    path = path.resolve()
    data = read_yaml(path / MANIFEST)
    written_only = isinstance(data, dict) and "written" in data and "checks" not in data
    given = {
        key: data[key] for key in AnswerType.model_fields if isinstance(data, dict) and key in data
    }
    folder = Folder.read(path, validate(AnswerType, given, path / MANIFEST), not written_only)
    if written_only and "solution" in folder.code:
        raise ExerciseError(f"{path / MANIFEST}: checks: is missing, although there is a solution")
    translations = folder.translations
    manifest = validate(Manifest, data, path / MANIFEST, folder=folder, translations=translations)
    files = [(file.name, file.hidden, file.digest) for file in folder.data]
    version = digest(repr((folder.id, data, folder.code, *files)), *translations.contents.values())
    return Exercise(
        folder.id, path, version, folder.code, manifest.seconds, manifest, folder.data, translations
    )


def split_selection(text: str | None) -> list[str] | None:
    """The ids and folders in an ``--exercises`` option."""
    if text is None:
        return None
    if text and Path(text).is_dir():
        return [text]
    return [item.strip() for item in re.split("[,，]", text) if item.strip()]


def load_exercises(selection: Iterable[str | Path] | None = None) -> list[Exercise]:
    """The exercises named by ids, folders and folders of folders. None stands for the book's."""
    exercises: list[Exercise] = []
    for item in [BOOK_EXERCISES] if selection is None else selection:
        found = map(load_exercise, find_folders(item))
        exercises += sorted(found, key=lambda each: (each.chapter, each.id))
    if not exercises:
        raise ExerciseError("No exercise was named.")
    return require_compatible(exercises)


def require_compatible(exercises: Iterable[Exercise]) -> list[Exercise]:
    """Each exercise once, if they can share a notebook."""
    by_id: dict[str, Exercise] = {}
    for exercise in exercises:
        other = by_id.setdefault(exercise.id, exercise)
        if other.folder != exercise.folder:
            raise ExerciseError(f"Two exercises share an id: {other.folder}, {exercise.folder}")
    require_distinct(file for exercise in by_id.values() for file in exercise.data)
    return list(by_id.values())


def find_folders(item: str | Path) -> list[Path]:
    """The exercise folders that an id or path stands for. A path that exists comes first."""
    path = Path(item).expanduser()
    for folder in (path, BOOK_EXERCISES / path):
        if (folder / MANIFEST).is_file():
            return [folder]
        if folder.is_dir():
            inside = [each for each in sorted(folder.iterdir()) if _looks_like_exercise(each)]
            if inside:
                return inside
    if path.is_dir():
        raise ExerciseError(f"{path}: no {MANIFEST} in this folder or in those directly inside it")
    known = sorted(each.parent.name for each in BOOK_EXERCISES.glob(f"*/{MANIFEST}"))
    hint = suggestion(str(item), known)
    raise ExerciseError(f"{item} is neither a folder nor one of the book's exercises. {hint}")


def _looks_like_exercise(folder: Path) -> bool:
    """One that has lost its manifest counts, so that it is reported and not left out."""
    marks = (MANIFEST, "examples.py")
    return not folder.name.startswith(".") and any((folder / name).is_file() for name in marks)
