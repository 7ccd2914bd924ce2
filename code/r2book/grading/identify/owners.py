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
    notes: list[Note] = field(default_factory=list)

    @property
    def doubted(self) -> bool:
        return any(note.reason in IDENTITY_DOUBTS for note in [*self.notes, *self.handin.notes])

    def doubt(self, reason: str, detail: str) -> None:
        """Hold it under its whole name, so that the number stays free for its true owner."""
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
    _merge_by_row(owners)
    students = _students(owners)
    for student in students if book else []:
        if not student.row and not any(note.reason in IDENTITY_DOUBTS for note in student.findings):
            student.findings.append(Note("unlisted"))
    return students


def _student_numbers(handins: list[Handin], roster: Roster) -> dict[Handin, list[str]]:
    """The student numbers in each hand-in's name.

    A number that is not listed and that several people have is a date or a course's code, and is
    dropped. Of those left in one name, the listed ones count, and those of the commonest pattern.
    """
    found = {handin: roster.numbers(handin.claim) for handin in handins}
    people_with: dict[str, set[str]] = defaultdict(set)
    for handin, numbers in found.items():
        name = _personal_name(handin, numbers)
        for number in numbers if not handin.claim.id else []:
            known, others = people_with[id_key(number)], sorted(set(numbers) - {number})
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
        return not roster.with_id(number) and len(people_with[id_key(number)]) >= enough

    patterns = Counter(map(id_pattern, {each for numbers in found.values() for each in numbers}))
    for numbers in found.values():
        own = [number for number in numbers if not is_code(number)]
        ranks = {n: (bool(roster.with_id(n)), patterns[id_pattern(n)], len(n)) for n in own}
        best = id_pattern(max(own, key=ranks.__getitem__, default=""))
        numbers[:] = [number for number in own if ranks[number][0] or id_pattern(number) == best]
    return found


def _personal_name(handin: Handin, numbers: list[str]) -> str:
    return " ".join(
        personal_words(_without_numbers(handin, numbers)) or personal_words(handin.folder)
    )


def _without_numbers(handin: Handin, numbers: list[str]) -> str:
    pattern = "|".join(map(re.escape, numbers))
    return re.sub(pattern, " ", handin.claim.name) if numbers else handin.claim.name


def _owners(handin: Handin, numbers: list[str], roster: Roster) -> list[_Owner]:
    """One owner, or the members of a group."""
    claim, book = handin.claim, roster.book
    label = _without_numbers(handin, numbers)
    if claim.platform in ("moodle", "canvas"):
        if book and book.platform == claim.platform:
            return _owners_on_platform(handin, book)
        number = numbers[0] if len(numbers) == 1 else ""
        owners = [_Owner((claim.platform, claim.id), claim.id, claim.name, handin, number=number)]
    elif numbers:
        name = _personal_name(handin, numbers)
        owners = [_Owner(id_key(each), each, name or each, handin, number=each) for each in numbers]
        one_name = len(full_names(label)) == 1 and len(syllables(name)) < 5
        if len(numbers) > 1 and one_name and not roster.rows:
            for owner in owners:
                owner.notes.append(Note("one_name", "", claim.name))
    elif members := roster.group(claim.name):
        return [_Owner(id_key(row.id), row.id, row.name, handin, row, row.id) for row in members]
    else:
        label = claim.name if roster.named(claim.name) else handin.folder or claim.name
        owners = [_Owner((label, handin.place), label, label, handin)]
    listed = set().union(*map(roster.with_id, numbers))
    for owner in owners:
        _find_row(owner, label, listed, roster, in_group=len(owners) > 1)
    return owners


def _owners_on_platform(handin: Handin, book: Gradebook) -> list[_Owner]:
    """The download and the gradebook are from one platform, so its own ids match them."""
    claim = handin.claim
    if rows := book.rows_of(claim):
        names = ((row.group and row.name) or claim.name for row in rows)
        return [
            _Owner((claim.platform, row.id), row.id, name, handin, row)
            for row, name in zip(rows, names, strict=True)
        ]
    notes = [Note("which_row", "", row.label) for row in book.rows if row.platform_id == claim.id]
    key = (claim.platform, claim.id, claim.name)
    return [_Owner(key, claim.id, claim.name, handin, notes=notes)]


def _find_row(owner: _Owner, label: str, listed: set[Row], roster: Roster, in_group: bool) -> None:
    """By number, or else by name. ``listed`` are the rows of all the numbers in the file's name."""
    rows = roster.with_id(owner.number) if owner.number else set()
    if by_name := not rows and not in_group:
        rows = roster.named(label)
    if by_name and rows and owner.number and roster.has_numbers:
        owner.doubt("wrong_number", _row_labels(rows))
    elif len(rows) > 1:
        owner.doubt("which_row", _row_labels(rows))
    elif rows:
        (owner.row,) = rows
        words = f"{label} - {owner.handin.folder}"
        named = None if by_name else roster.others_named(words, listed)
        if named is not None:
            owner.doubt("wrong_number", _row_labels(rows | named))
        elif owner.number and not owner.handin.claim.id:
            owner.name = owner.row.name or owner.name


def _row_labels(rows: set[Row]) -> str:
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
            # The pattern leaves out sv1, sv2 and so on, which are not spellings of one name.
            alike = spellings[fold("".join(personal_words(owner.id))) or owner.id] - {owner.id}
            if alike and len(alike) < 4:
                owner.notes.append(Note("like_name", "", "; ".join(sorted(alike))))


def _merge_by_row(owners: list[_Owner]) -> None:
    """Owners with one row are one student, unless they have two accounts on a platform."""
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
            id_ = next(each for each in _candidate_ids(owner) if each not in ids)
            ids.add(id_)
            students[key] = Student(id_, owner.name, row=owner.row, keys=_keys(owner))
        student = students[key]
        student.handins.append(owner.handin)
        owner.handin.owners.append(student.id)
        notes = [*student.findings, *owner.handin.notes, *owner.notes]
        student.findings = list(dict.fromkeys(notes))
    return list(students.values())


def _candidate_ids(owner: _Owner) -> Iterator[str]:
    """Its own id, then ever longer ones in case that is taken."""
    claim = owner.handin.claim
    other = claim.name if claim.id else PurePosixPath(owner.handin.place).name
    yield owner.id
    yield f"{owner.id} ({other})"
    yield from (f"{owner.id} ({other} {number})" for number in count(2))


def _keys(owner: _Owner) -> list[str]:
    """What identifies a student in other assignments too. Moodle's ids change, so they do not."""
    claim = owner.handin.claim
    keys = [*(owner.row.ids if owner.row else ()), owner.number]
    keys.append(f"canvas {claim.id}" if claim.platform == "canvas" else "")
    return list(dict.fromkeys(filter(None, keys)))
