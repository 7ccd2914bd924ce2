"""Which exercises an output folder is for. It belongs to one assignment."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from r2book.checking.key import CHECKS_FILE
from r2book.checking.sources import Source
from r2book.checking.written import notebook_answers
from r2book.grading.record.results import Record
from r2book.messages import LANGUAGES
from r2book.paths import CONTENT
from r2book.platforms.refusal import Refusal
from r2book.questions.exercises import BOOK_EXERCISES, Exercise, load_exercises

EVERY_EXERCISE = "all"
#: ``assign`` lists its exercises in this file. A folder from 0.1.0 has only ``CHECKS_FILE``.
ASSIGNED = ".r2book-assignment.json"
_DEFINED = re.compile(r"^(?:def (\w+)\(|(\w+)_why *=|r2book\.check\((\w+)\))", re.MULTILINE)


def select(selection: Sequence[str]) -> list[Exercise]:
    """The exercises of ``--exercises``: ids, folders, ``all``, or what ``assign`` wrote."""
    if list(selection) == [EVERY_EXERCISE]:
        return load_exercises()
    return load_exercises(each for item in selection for each in assigned(Path(item)) or [item])


def exercises_of(record: Record, selection: Sequence[str] | None, out: Path) -> list[Exercise]:
    """The folder's exercises, which are noted in ``record``. Empty if none were ever named.

    Once there are marks, a selection may only drop exercises that nobody attempted.
    """
    if not (selection := selection or record.selection or assigned(out)):
        return []
    exercises = select(selection)
    ids, before = {each.id for each in exercises}, {Path(each).name for each in record.selection}
    attempted = {id_ for (_, id_), (result, _) in record.saved.items() if result.attempted}
    if attempted and not attempted <= ids <= before:
        raise Refusal("other_exercises", path=out, ids=", ".join(sorted(before)))
    record.selection = absolute_selection(exercises)
    return exercises


def assigned(folder: Path) -> list[str]:
    """The selection that ``assign`` wrote the handouts in a folder for, if it did."""
    files = [folder] if folder.suffix == ".json" else [folder / ASSIGNED, folder / CHECKS_FILE]
    for file in filter(Path.is_file, files):
        try:
            items = json.loads(file.read_bytes())
            return list(dict.fromkeys(i if isinstance(i, str) else i["id"] for i in items))
        except (ValueError, KeyError, TypeError) as error:
            raise Refusal("assignment_damaged", path=file) from error
    return []


def absolute_selection(exercises: Iterable[Exercise]) -> list[str]:
    """The selection in a form that means the same from any working folder."""
    return [each.id if each.in_book else str(each.folder) for each in exercises]


def book_ids() -> set[str]:
    return {file.parent.name for file in BOOK_EXERCISES.glob("*/exercise.yml")}


def handout_names(ids: Iterable[str]) -> set[str]:
    """The stems of all that ``assign`` writes, and that the site downloads."""
    pages = {file.stem for file in CONTENT.glob("book/*/*.md")}
    starters = {f"exercises-{lang}" for lang in LANGUAGES}
    return {*ids, *book_ids(), *pages, *starters}


class Mentions:
    """Counts which exercises the hand-ins name, to tell when they are for another assignment."""

    def __init__(self, ids: Sequence[str]) -> None:
        self._ours = re.compile(rf"\b({'|'.join(ids)})\b") if ids else None
        self._book, self._others = book_ids(), Counter[str]()
        self._handins = self._with_ours = self._foreign = 0

    def add(self, sources: Sequence[Source]) -> None:
        code = "\n".join(cell for source in sources for cell in source.cells)
        self._handins += bool(sources)
        markers = (name for source in sources for name in notebook_answers(source))
        if self._ours and (self._ours.search(code) or any(map(self._ours.search, markers))):
            self._with_ours += 1
        else:
            found = _DEFINED.findall(code)
            names = {why or checked or name for name, why, checked in found}
            marked = {why or checked for _, why, checked in found}
            self._others.update(others := sorted(names & (self._book | marked)))
            self._foreign += bool(others)

    @property
    def others(self) -> str:
        """For a message: the other exercises, each with how many hand-ins name it."""
        return ", ".join(f"{name} ({count})" for name, count in self._others.most_common()) or "—"

    @property
    def option(self) -> str:
        """For a message: the value of ``--exercises`` that would grade them."""
        return ",".join(self._others) or "ID,ID"

    @property
    def are_foreign(self) -> bool:
        """More hand-ins have only other exercises than have ours, or several have none of ours."""
        return self._foreign > self._with_ours or (not self._with_ours and self._handins > 1)
