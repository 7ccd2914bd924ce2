"""Turning hand-ins into students. Whoever may be somebody else is held, and takes no row."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import combinations, count
from pathlib import PurePosixPath

from r2book.grading.students import IDENTITY_DOUBTS, Handin, Note, Student
from r2book.platforms.gradebook import Gradebook, Row
from r2book.platforms.names import fold, full_names, may_be_same_person, personal_words, syllables
from r2book.platforms.roster import DATE, Roster, id_key, id_pattern


@dataclass
class _Owner:
    """One person that a hand-in is from. Owners with equal keys are one student."""

    key: Hashable
    id: str
    name: str
    handin: Handin
    row: Row | None = None
    number: str = ""
    #: The row was found by its name alone.
    by_name: bool = False
    notes: list[Note] = field(default_factory=list)

    @property
    def doubted(self) -> bool:
        return any(note.reason in IDENTITY_DOUBTS for note in [*self.notes, *self.handin.notes])

    def doubt(self, reason: str, detail: str) -> None:
        """Set it apart under its whole name, so that the number stays free for its true owner."""
        claim = self.handin.claim
        if claim.platform in ("plain", "chaoxing") and self.number:
            self.id = "/".join(filter(None, [self.handin.folder, claim.name]))
            self.key = ("doubted", self.id, self.number)
        self.row, self.number = None, ""
        self.notes.append(Note(reason, "", detail))


def identify(handins: list[Handin], book: Gradebook | None) -> list[Student]:
    """The students, in the order in which they were first seen. Sets each hand-in's ``owners``."""
    roster = Roster(book, (handin.claim.name for handin in handins))
    numbers = _student_numbers(handins, roster)
    owners = [each for one in handins for each in _owners(one, numbers[one], roster)]
    _doubt_shared_numbers(owners)
    _doubt_namesakes(owners)
    _share_rows(owners)
    students = _students(owners)
    for student in students if book else []:
        if not student.row and not any(note.reason in IDENTITY_DOUBTS for note in student.findings):
            student.findings.append(Note("unlisted"))
    return students


def _student_numbers(handins: list[Handin], roster: Roster) -> dict[Handin, list[str]]:
    """A date or a course's code is nobody's number: it is not listed, and several people have it.

    Of several numbers in one name, those shaped like the class's are its members'.
    """
    found = {handin: roster.numbers(handin.claim) for handin in handins}
    beside: dict[str, set[str]] = defaultdict(set)
    for handin, numbers in found.items():
        name = _name(handin, numbers)
        for number in numbers if not handin.claim.id else []:
            known, others = beside[id_key(number)], sorted(set(numbers) - {number})
            if others:
                known.add(others[0])
            elif (
                len(known) < 3
                and name
                and not any(may_be_same_person(name, each) for each in known)
            ):
                known.add(name)

    def is_code(number: str) -> bool:
        enough = 2 if roster.has_numbers or DATE.fullmatch(number) else 3
        return not roster.with_id(number) and len(beside[id_key(number)]) >= enough

    shapes = Counter(map(id_pattern, {each for numbers in found.values() for each in numbers}))
    for numbers in found.values():
        own = [number for number in numbers if not is_code(number)]
        ranks = {n: (bool(roster.with_id(n)), shapes[id_pattern(n)], len(n)) for n in own}
        best = id_pattern(max(own, key=ranks.__getitem__, default=""))
        numbers[:] = [number for number in own if ranks[number][0] or id_pattern(number) == best]
    return found


def _name(handin: Handin, numbers: list[str]) -> str:
    return " ".join(personal_words(_label(handin, numbers)) or personal_words(handin.folder))


def _label(handin: Handin, numbers: list[str]) -> str:
    """The words beside the numbers."""
    pattern = "|".join(map(re.escape, numbers))
    return re.sub(pattern, " ", handin.claim.name) if numbers else handin.claim.name


def _owners(handin: Handin, numbers: list[str], roster: Roster) -> list[_Owner]:
    claim, book = handin.claim, roster.book
    label = _label(handin, numbers)
    if claim.platform in ("moodle", "canvas"):
        owner = _Owner((claim.platform, claim.id), claim.id, claim.name, handin)
        if book and book.platform == claim.platform:
            if not (members := book.rows_of(claim)):
                owner.key = (claim.platform, claim.id, claim.name)
                taken = [row.label for row in book.rows if row.platform_id == claim.id]
                owner.notes += [Note("which_row", "", each) for each in taken]
            return [
                _Owner((claim.platform, row.id), row.id, name or claim.name, handin, row)
                for row in members
                for name in [row.name if row.group else claim.name]
            ] or [owner]
        owners = [owner]
        owner.number = numbers[0] if len(numbers) == 1 else ""
    elif numbers:
        name = _name(handin, numbers)
        owners = [_Owner(id_key(each), each, name or each, handin, number=each) for each in numbers]
        if (
            len(numbers) > 1 == len(full_names(label))
            and not roster.rows
            and len(syllables(name)) < 5
        ):
            for owner in owners:
                owner.notes.append(Note("one_name", "", claim.name))
    elif members := roster.group(claim.name):
        return [_Owner(id_key(row.id), row.id, row.name, handin, row, row.id) for row in members]
    else:
        label = claim.name if roster.named(claim.name) else handin.folder or claim.name
        owners = [_Owner((label, handin.place), label, label, handin)]
    listed = set().union(*map(roster.with_id, numbers))
    for owner in owners:
        rows = roster.with_id(owner.number) if owner.number else set()
        if not rows and len(owners) == 1:
            rows, owner.by_name = roster.named(label), True
        if owner.by_name and rows and owner.number and roster.has_numbers:
            owner.doubt("wrong_number", _labels(rows))
        elif len(rows) > 1:
            owner.doubt("which_row", _labels(rows))
        elif rows:
            (owner.row,) = rows
            words = f"{label} - {handin.folder}"
            named = None if owner.by_name else roster.contradicts(words, listed)
            if named is not None:
                owner.doubt("wrong_number", _labels(rows | named))
            elif owner.number and not claim.id:
                owner.name = owner.row.name or owner.name
    return owners


def _labels(rows: set[Row]) -> str:
    return "; ".join(row.label for row in sorted(rows, key=lambda row: row.index))


def _doubt_shared_numbers(owners: list[_Owner]) -> None:
    """With no listed name to check them against, two names beside one number are two people."""
    sharing = defaultdict(list)
    for owner in owners:
        if owner.key == id_key(owner.number) and not (owner.row and owner.row.name):
            sharing[owner.key].append(owner)
    for group in sharing.values():
        names = sorted(
            {o.name for o in group if o.name != o.number and (o.handin.code or full_names(o.name))}
        )
        if not all(may_be_same_person(*pair) for pair in combinations(names, 2)):
            for owner in group:
                owner.doubt("same_number", "; ".join(names))


def _doubt_namesakes(owners: list[_Owner]) -> None:
    """One plain name in two folders is one student who came back, or two students."""
    unnumbered = [owner for owner in owners if owner.key == (owner.id, owner.handin.place)]
    places: dict[str, dict[str, int]] = defaultdict(dict)
    spellings = defaultdict(set)
    for owner in unnumbered:
        places[owner.id].setdefault(owner.handin.place, owner.handin.run)
        spellings[fold("".join(personal_words(owner.id))) or owner.id].add(owner.id)
    mostly_numbered = 2 * len({owner.key for owner in unnumbered}) < len({o.key for o in owners})
    for owner in unnumbered:
        # The list has one student of this name, so work from a later run is theirs too.
        runs = places[owner.id].values()
        if len(runs) > 1 and not (owner.row and len(set(runs)) == len(runs)):
            owner.doubt("same_name", "; ".join(sorted(places[owner.id])))
        elif mostly_numbered and not owner.row:
            owner.notes.append(Note("no_number"))
        elif not owner.row and not re.fullmatch(r"[^\W\d_]+[\W_]?\d+", owner.id):
            # sv1 and sv2 are no one's two spellings
            alike = spellings[fold("".join(personal_words(owner.id))) or owner.id] - {owner.id}
            if alike and len(alike) < 4:
                owner.notes.append(Note("like_name", "", "; ".join(sorted(alike))))


def _share_rows(owners: list[_Owner]) -> None:
    """Work that picks one row is one student's. Two accounts on a platform are two people."""
    wanting = defaultdict(list)
    for owner in owners:
        if owner.doubted:
            owner.row = None
        elif owner.row:
            wanting[owner.row].append(owner)
    for row, group in wanting.items():
        if len({owner.key for owner in group}) == 1:
            continue
        accounts = {o.key for o in group if o.handin.claim.platform in ("moodle", "canvas")}
        key = group[0].key
        for owner in group:
            if len(accounts) > 1:
                owner.doubt("which_row", row.label)
            else:
                owner.key = key


def _students(owners: list[_Owner]) -> list[Student]:
    students: dict[Hashable, Student] = {}
    ids: set[str] = set()
    for owner in owners:
        owner.handin.owners = []
    for owner in owners:
        key = (owner.key, owner.doubted)
        if key not in students:
            id_ = next(each for each in _ids(owner) if each not in ids)
            ids.add(id_)
            students[key] = Student(id_, owner.name, row=owner.row, keys=_keys(owner))
        student = students[key]
        student.handins.append(owner.handin)
        owner.handin.owners.append(student.id)
        notes = [*student.findings, *owner.handin.notes, *owner.notes]
        student.findings = list(dict.fromkeys(notes))
    return list(students.values())


def _ids(owner: _Owner) -> Iterator[str]:
    claim = owner.handin.claim
    other = claim.name if claim.id else PurePosixPath(owner.handin.place).name
    yield owner.id
    yield f"{owner.id} ({other})"
    yield from (f"{owner.id} ({other} {number})" for number in count(2))


def _keys(owner: _Owner) -> list[str]:
    """Moodle's participant ids differ between assignments, so they are no key."""
    claim = owner.handin.claim
    keys = [*(owner.row.ids if owner.row else ()), owner.number]
    return [
        *dict.fromkeys(filter(None, keys)),
        *[f"canvas {claim.id}"] * (claim.platform == "canvas"),
    ]
