"""The term's marks, from the output folders of its assignments."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from r2book.grading.classroom import Classroom, RunOptions
from r2book.grading.mark.marker import Isolation
from r2book.grading.record import folder
from r2book.grading.record.folder import disk_errors, open_folder
from r2book.grading.record.results import FORMAT, read_results
from r2book.grading.record.spreadsheets import Cell, csv_bytes, xlsx_bytes
from r2book.grading.students import IDENTITY_DOUBTS, first_few
from r2book.messages import text
from r2book.platforms.names import is_han, may_be_same_person, words
from r2book.platforms.refusal import Refusal
from r2book.platforms.roster import id_key

#: A student, or an absent row, as ``results.json`` has it; and its folder's index.
_Entry = tuple[int, dict[str, Any]]


@dataclass(eq=False)
class Person:
    """One student through the term."""

    #: Their entry in each folder's results, by the folder's index.
    records: dict[int, dict[str, Any]] = field(default_factory=dict)
    #: Another row of the table may be the same person.
    namesake: bool = False

    @property
    def keys(self) -> list[str]:
        return [key for record in self.records.values() for key in record["keys"]]

    @property
    def id(self) -> str:
        return next(iter(self.keys), self.name).removeprefix("canvas ")

    @property
    def name(self) -> str:
        """The longest of their names, preferring one without digits."""
        names = (record["name"] for record in self.records.values())
        return max(names, key=lambda name: (not any(map(str.isdigit, name)), len(name.encode())))

    def total(self, worth: Sequence[float]) -> float | None:
        """``worth`` is what one point of each assignment adds."""
        marks = {index: self.mark(index) for index in self.records}
        earned = [mark * worth[index] for index, mark in marks.items() if mark is not None]
        return round(sum(earned), 2) if earned and self.status(len(worth)) != "held" else None

    def mark(self, index: int) -> float | None:
        record = self.records.get(index, {})
        return None if record.get("status") == "held" else record.get("total")

    def status(self, count: int) -> str:
        if any(record.get("status") == "held" for record in self.records.values()):
            return "held"
        if all(self.mark(index) is not None for index in range(count)):
            return "complete"
        return "namesake" if self.namesake else "incomplete"


def write_totals(
    folders: Sequence[Path],
    out: Path,
    weights: Sequence[float] | None,
    out_of: float | None,
    lang: str | None,
) -> list[str]:
    """Write the table, and return the lines that tell the teacher about it.

    The CSV file is for programs, so its headings and statuses are the same in every language.
    The workbook is for people, and has them in ``lang``, or else in the first folder's language.
    """
    if weights and len(weights) != len(folders):
        raise Refusal("weights", count=len(folders), given=len(weights))
    for path, uses in Counter(path.resolve() for path in folders).items():
        if uses > 1:
            raise Refusal("folder_twice", path=path)
    results, titles = list(map(_current_results, folders)), _titles(folders)
    people = _match([each["students"] + each["absent"] for each in results])
    weights = weights or [each["max"] for each in results]
    full = out_of or sum(weights)
    worth = [
        full * weight / sum(weights) / each["max"]
        for weight, each in zip(weights, results, strict=True)
    ]

    def say(key: str, **values: object) -> str:
        return text(f"classroom.total.{key}", lang or results[0]["lang"], **values)

    def table(word: Callable[[str], str]) -> list[list[Cell]]:
        heading = [*map(word, ("student", "name")), *titles]
        rows: list[list[Cell]] = [[*heading, *map(word, ("total", "max", "status", "missing"))]]
        for person in people:
            marks, status = list(map(person.mark, range(len(titles)))), person.status(len(titles))
            missing = ", ".join(t for t, mark in zip(titles, marks, strict=True) if mark is None)
            rows.append(
                [person.id, person.name, *marks, person.total(worth), full, word(status), missing]
            )
        return rows

    translated = table(lambda key: say(f"table.{key}"))
    files = {"totals.csv": csv_bytes(table(str)), "totals.xlsx": xlsx_bytes(translated, "totals")}
    with disk_errors(out):
        out.mkdir(parents=True, exist_ok=True)
        folder.write_together(out, files.items())
    lines = [say("written", students=len(people), count=len(folders), max=full, out=out)]
    for status in "held", "namesake", "incomplete":
        if names := [each.name for each in people if each.status(len(folders)) == status]:
            lines += ["", say(status, count=len(names)), f"  {first_few(names, 15)}"]
    return lines


def _current_results(out: Path) -> dict[str, Any]:
    """A folder of an older format, or with decisions not yet applied, is updated first."""
    if not (path := out / folder.RESULTS).is_file():
        raise Refusal("missing", path=path)
    results = read_results(path)
    if results["format"] == FORMAT and results.get("decisions") == folder.decisions_digest(out):
        return results
    with open_folder(out) as store:
        isolation: Isolation = "none" if results.get("isolation") == "none" else "full"
        classroom = Classroom(out, store, RunOptions(isolation=isolation))
        classroom.identify()
        classroom.mark(lambda step, done, total: None)
        classroom.write()
    return read_results(path)


def _titles(folders: Sequence[Path]) -> list[str]:
    names = [path.resolve().name for path in folders]
    return names if len(set(names)) == len(names) else list(map(str, folders))


def _match(classes: list[list[dict[str, Any]]]) -> list[Person]:
    """By student number, email or Canvas's id; then by a name that nobody else has anywhere."""
    entries = [(index, record) for index, records in enumerate(classes) for record in records]
    people = {id(record): Person({index: record}) for index, record in entries}
    by_key, by_name = defaultdict(list), defaultdict(list)
    for index, record in entries:
        if not IDENTITY_DOUBTS.intersection(record.get("attention", ())):
            for key in {id_key(form) for each in record["keys"] for form in _spellings(each)}:
                by_key[key].append((index, record))
            by_name[_name_key(record["name"])].append((index, record))

    def join(group: list[_Entry]) -> bool:
        """Make the entries one person's, unless two of them are in the same assignment."""
        first, *others = dict.fromkeys(people[id(record)] for _, record in group)
        if max(Counter(i for each in (first, *others) for i in each.records).values()) > 1:
            return False
        for other in others:
            first.records = dict(sorted((first.records | other.records).items()))
            people.update(dict.fromkeys(map(id, other.records.values()), first))
        return True

    for group in by_key.values():
        names = [record["name"] for _, record in group if record["name"] != record["id"]]
        if not all(may_be_same_person(names[0], other) for other in names[1:]) or not join(group):
            for _, record in group:
                people[id(record)].namesake = True
    for name, group in by_name.items():
        named = list(dict.fromkeys(people[id(record)] for _, record in group))
        kinds = Counter(kind for each in named for kind in set(map(_kind, each.keys)))
        # People with different numbers are different, whatever their names.
        apart = max(kinds.values(), default=0) > 1
        if name and len(named) > 1 and (apart or not join(group)):
            for each in named:
                each.namesake |= not all(other.keys for other in named)
    return list(dict.fromkeys(people.values()))


def _spellings(key: str) -> list[str]:
    """An email address that starts with a student number stands for that number too."""
    local = key.partition("@")[0]
    return [key, local] if sum(map(str.isdigit, local)) > 2 else [key]


def _kind(key: str) -> str:
    return "email" if "@" in key else "canvas" if key.startswith("canvas ") else "number"


def _name_key(name: str) -> str:
    """The same with the family name first or last, but not with other accents."""
    parts = words(unicodedata.normalize("NFC", name).casefold())
    parts = [each for part in parts for each in (part if is_han(part) else [part])]
    return min((" ".join(parts[i:] + parts[:i]) for i in range(len(parts))), default="")
