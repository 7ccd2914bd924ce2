"""Which entries of the paths are one student's, by the rules in docs/grading.md."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice
from pathlib import Path

from r2book import platforms
from r2book.checking.sources import CODE_ENDINGS, Source, Unreadable, ending
from r2book.grading.read.tree import Entry, Tree
from r2book.grading.read.work import OTHER_ARCHIVES, read_work
from r2book.grading.students import Handin, Note, first_few
from r2book.platforms.claims import Claim
from r2book.platforms.names import (
    fold,
    full_names,
    is_generic,
    may_be_same_person,
    personal_words,
    syllables,
)
from r2book.platforms.plain import stem, without_ending
from r2book.platforms.refusal import Refusal
from r2book.platforms.roster import ROW, Roster, id_pattern

#: How far inside a folder ids are looked for, in levels and in entries.
MAX_DEPTH, MAX_ENTRIES = 8, 100_000
#: What the site calls its download of all the reader's answers.
SITE_ZIP = "r2book-exercises"
_CLASS_WORDS = {"lop", "class", "section", "班"}
_DOCUMENTS = (".pdf", ".doc", ".docx")
_WORK_ENDINGS = (*CODE_ENDINGS, *OTHER_ARCHIVES, *_DOCUMENTS)


@dataclass
class Found:
    """Entries, each with its upload's number, that are one hand-in."""

    claim: Claim
    place: str
    entries: list[tuple[Entry, int]]
    folder: str = ""
    notes: list[Note] = field(default_factory=list)

    def read(self, tree: Tree) -> tuple[Handin, list[Source]]:
        work = read_work(tree, self.claim.name or self.claim.id, self.entries)
        handin = Handin(self.claim, self.place, work.files, folder=self.folder, notes=self.notes)
        handin.days_late = None if self.claim.late else 0
        return handin, work.sources


@dataclass(frozen=True)
class _Item:
    """An entry, with the ids that its name holds: a platform's, student numbers, or a row's."""

    entry: Entry
    claim: Claim
    ids: frozenset[str]

    @property
    def by_name(self) -> bool:
        return all(id_.startswith(ROW) for id_ in self.ids)

    @property
    def is_work(self) -> bool:
        return self.entry.is_container or ending(self.entry.name) in _WORK_ENDINGS


@dataclass
class Layout:
    tree: Tree
    roster: Roster
    #: The stems of the files that r2book hands out and that the site downloads.
    handouts: Collection[str]
    exercise_ids: Collection[str]

    def find(self, paths: Sequence[Path], layout: str) -> list[Found]:
        """With a single path, a download that cannot be opened raises ``Unreadable``."""
        for path in filter(lambda path: not path.exists(), paths):
            raise Refusal("missing", path=path)
        roots = [self.tree.root(path) for path in {p.resolve(): p for p in paths}.values()]
        if len(roots) == 1 and layout != "single" and not self._items(roots)[0].ids:
            if roots[0].is_container:
                self.tree.children(roots[0])
            elif ending(roots[0].name) in OTHER_ARCHIVES:
                raise Unreadable("unsupported_archive", roots[0].name)
        found: dict[tuple[str, ...], Found] = {}
        for item in self._items(roots):
            for one in self._path(item, layout, alone=len(roots) == 1):
                claim = one.claim
                where = one.place + one.folder if claim.platform == "plain" else ""
                known = found.setdefault((claim.platform, claim.id, claim.name, where), one)
                if known is not one:
                    known.entries += one.entries
                    known.notes += one.notes
                    known.claim = replace(known.claim, late=known.claim.late or claim.late)
        if not found:
            raise Refusal("nobody", path=", ".join(map(str, paths)))
        return list(found.values())

    def _path(self, item: _Item, layout: str, alone: bool) -> Iterator[Found]:
        inner = self._inside(item.entry)
        if layout == "inner":
            while len(work := [each for each in inner if each.is_work]) == 1 and (
                deeper := self._inside(work[0].entry)
            ):
                inner = deeper
        if layout == "single" or not (inner or (alone and item.entry.listing)):
            yield self._student(item)
        elif layout != "auto":
            yield from map(self._student, inner)
        elif inner:
            yield from self._folder(item, top=True, alone=alone)

    def _folder(self, item: _Item, top: bool, alone: bool) -> Iterator[Found]:
        """A folder or zip. It is at the ``top`` if it is a path, or all that a path holds."""
        if item.claim.platform in ("moodle", "canvas"):
            yield self._student(item)
            return
        below = list(islice(self._identified(item.entry, MAX_DEPTH), MAX_ENTRIES))
        if item.by_name and any(not each.by_name for each in below):
            item = replace(item, ids=frozenset())  # The number decides, and is checked against it.
        others = {each.ids: each for each in below if each.ids.isdisjoint(item.ids)}
        if item.ids and not self._only_looks_numbered(item, list(others.values()), top and alone):
            shapes = set(map(id_pattern, item.ids))
            names = [
                each.entry.name
                for each in others.values()
                if each.claim.id
                or len(others) > 1
                or shapes & set(map(id_pattern, each.ids))
                or full_names(each.claim.name)
                or each.claim.name.isdigit()
            ]
            notes = (
                [Note("holds_others", "", first_few(names))]
                if names
                else self._several_people(item)
            )
            yield self._student(item, notes)
        elif len(others) > 1 or any(each.claim.id for each in others.values()):
            yield from self._class(item)
        elif others:
            yield from self._one_id_inside(item, next(iter(others.values())), top)
        elif top:
            yield from self._no_id_inside(item, alone)
        else:
            yield self._student(item, self._several_people(item))

    def _only_looks_numbered(self, item: _Item, others: list[_Item], alone: bool) -> bool:
        """A class's, a course's or a term's code in a folder's name looks like a student number."""
        if self.roster.has_numbers or item.by_name:
            return bool(others) and not self.roster.lists(item.ids)
        inner = {id_pattern(id_) for each in others for id_ in each.ids}
        person = bool(full_names(item.claim.name))
        unlike = not person and inner.isdisjoint(map(id_pattern, item.ids))
        if (len(others) > 1 and unlike and not any(each.claim.id for each in others)) or (
            alone and (len(others) > 1 or any(each.claim.id for each in others))
        ):
            return True
        if alone and (others or (not person and self._several_people(item, True))):
            raise self._two_readings(item, "single", "plain")
        return False

    def _several_people(self, item: _Item, any_names: bool = False) -> list[Note]:
        """Whether answers inside lie under names that cannot be one person's."""
        inner = self._inside(item.entry)
        named = self._answering(list(filter(self._is_personal, inner)), 2)
        names = [each.claim.name for each in named]
        if all(may_be_same_person(*pair) for pair in combinations(names[:20], 2)):
            return []
        if _CLASS_WORDS & set(map(fold, syllables(item.claim.name))) or all(map(full_names, names)):
            return [Note("holds_others", "", first_few(names))]
        return [Note("several_names", "", first_few(names))] * (any_names or not item.ids)

    def _class(self, item: _Item) -> Iterator[Found]:
        """Each entry is a student, or holds some. Our own files, loose among them, are one."""
        inner = self._inside(item.entry)
        lone = sum(each.is_work for each in inner) == 1
        loose = [each.entry for each in inner if self._is_handout(each)]
        for each in inner:
            if each.entry.is_container and not self._is_handout(each):
                yield from self._folder(each, top=lone and self._wraps(item, each), alone=lone)
            elif self.roster.rows and not each.ids and ending(each.entry.name) in (".csv", ".xlsx"):
                continue  # The homework's data, or the list itself.
            elif not self._is_handout(each):
                yield self._student(each)
        if loose:
            note = Note("unnamed", "", first_few([entry.name for entry in loose]))
            claim = Claim("plain", "", stem(loose[0].name))
            yield Found(claim, loose[0].place, [(entry, 0) for entry in loose], notes=[note])

    def _wraps(self, parent: _Item, item: _Item) -> bool:
        """Whether a lone folder is just its parent zipped or unzipped. Refuses if it may be one."""
        inner = [each for each in self._inside(item.entry) if each.is_work]
        if item.ids or item.claim.name == parent.claim.name:
            return True
        if any(self._identified(item.entry, MAX_DEPTH)):
            return True
        while len(inner) == 1 and inner[0].entry.is_container:
            inner = [each for each in self._inside(inner[0].entry) if each.is_work]
        unknown = [each for each in inner if not self._is_handout(each)]
        if sum(map(self._is_personal, unknown)) > 1 or len(self._answering(unknown)) > 1:
            raise self._two_readings(item, "plain", "inner", inner)
        return False

    def _one_id_inside(self, item: _Item, owner: _Item, top: bool) -> Iterator[Found]:
        """The folder is that student's, with its modules, unless the rest may be somebody's."""
        rest = [
            each
            for each in self._inside(item.entry)
            if each.is_work and not each.ids and not any(self._identified(each.entry, MAX_DEPTH))
        ]
        named, answering = list(filter(self._is_personal, rest)), self._answering(rest)
        if top and (named or answering or not rest):
            yield from self._class(item)
            return
        doubtful = [each.entry.name for each in named if each in answering]
        notes = [Note("holds_others", "", first_few(doubtful))] if doubtful else []
        yield Found(owner.claim, item.entry.place, [(item.entry, 0)], item.claim.name, notes)

    def _no_id_inside(self, item: _Item, alone: bool) -> Iterator[Found]:
        """Each entry is a student, unless no entry is named for anybody."""
        work = [each for each in self._inside(item.entry) if each.is_work]
        unknown = [each for each in work if not self._is_handout(each)]
        named = list(filter(self._is_personal, unknown))
        own = frozenset(map(fold, personal_words(item.claim.name)))
        inner = {frozenset(map(fold, personal_words(each.claim.name))) for each in named}
        if (
            inner == {own}
            and not _CLASS_WORDS & own
            and not any(e.entry.is_container for e in work)
        ):
            yield self._student(item)
            return
        if work and not named:
            folders = [each for each in unknown if each.entry.is_container]
            if len(work) == 1 and folders and alone:
                self._wraps(item, folders[0])
            elif alone and len(self._answering(unknown)) > 1:
                raise self._two_readings(item, "single", "plain")
            if len(work) > 1 or not folders or not self._wraps(item, folders[0]):
                yield self._student(item)
                return
        elif (len(named) == 1 and len(unknown) < len(work)) or (
            # Of several zips, each may as well be one student's.
            not alone and item.entry.is_zip and not any(full_names(e.claim.name) for e in named)
        ):
            raise self._two_readings(item, "single", "plain")
        yield from self._class(item)

    def _two_readings(
        self, item: _Item, one: str, several: str, inner: list[_Item] | None = None
    ) -> Refusal:
        names = [each.claim.name for each in inner or self._inside(item.entry)]
        values = {"path": item.entry.origin, "name": item.claim.name, "names": first_few(names)}
        return Refusal("two_readings", one=one, several=several, **values)

    def _student(self, item: _Item, notes: Sequence[Note] = ()) -> Found:
        entry, claim = item.entry, replace(item.claim, file="", upload=0)
        if not claim.id and not item.ids and self._is_nameless(claim.name):
            # With nobody's name on them, hw.py and hw (1).py may well be two students'.
            claim = replace(claim, name=without_ending(entry.name, entry.listing is not None))
        if item.claim.file:
            entry = replace(entry, name=item.claim.file, place=entry.origin)
        return Found(claim, item.entry.place, [(entry, item.claim.upload)], notes=list(notes))

    def _items(self, entries: list[Entry]) -> list[_Item]:
        names = [(entry.name, entry.listing is not None) for entry in entries]
        pairs = zip(entries, platforms.claims(names, self.roster.book), strict=True)
        return [_Item(entry, claim, self.roster.ids_in(claim)) for entry, claim in pairs]

    def _inside(self, entry: Entry) -> list[_Item]:
        """What is wrong with an entry comes out when it is read as a student's."""
        try:
            return self._items(self.tree.children(entry)) if entry.is_container else []
        except Unreadable:
            return []

    def _identified(self, entry: Entry, depth: int) -> Iterator[_Item]:
        """The topmost entries below a folder whose names hold an id."""
        inner = self._inside(entry) if depth > 0 else []
        # Beside code with no number, the digits in a document's name are a scanner's.
        unnumbered = any(not each.ids and ending(each.entry.name) in CODE_ENDINGS for each in inner)
        for each in inner:
            scan = unnumbered and ending(each.entry.name) in _DOCUMENTS
            counts = each.is_work and (not scan or self.roster.lists(each.ids))
            if each.claim.id or (each.ids and counts):
                yield each
            else:
                yield from self._identified(each.entry, depth - 1 - 2 * each.entry.is_zip)

    def _is_handout(self, item: _Item) -> bool:
        """A teacher, too, may name a folder or zip after an exercise."""
        names = [SITE_ZIP] if item.entry.is_container else self.handouts
        return item.claim.name in names

    def _is_nameless(self, name: str) -> bool:
        return name == SITE_ZIP or name in self.handouts or is_generic(name)

    def _is_personal(self, item: _Item) -> bool:
        return item.is_work and not self._is_nameless(item.claim.name)

    def _answering(self, items: list[_Item], least: int = 1) -> list[_Item]:
        """Code never says who is who. It only shows that there are two readings to choose from."""
        answer = re.compile(rf"\b({'|'.join(self.exercise_ids)})\b")
        return [
            item
            for item in (items if len(items) >= least else [])
            for work in [read_work(self.tree, "", [(item.entry, 0)])]
            if any(answer.search(cell) for source in work.sources for cell in source.cells)
        ]
