"""Grouping the entries of a download into hand-ins. "Who is who" in docs/grading.md has the rules.

A folder or zip is one student's or a class's, and the ids in names tell which:

- With an id in its own name, it is that student's.
- With several ids below it, it is a class, and each of its entries is looked at in the same way.
- With one id below it, it is that student's, unless other files there may be somebody else's.
- With none, a path that the teacher gave is a class, and any folder inside a class is a student.

Where both readings are likely, the run is refused, or the hand-in gets a note that holds it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice
from pathlib import Path

from r2book.checking.sources import Source, Unreadable, ending
from r2book.grading.read.items import Item, Scanner
from r2book.grading.read.tree import Entry, Tree
from r2book.grading.read.work import OTHER_ARCHIVES, read_work
from r2book.grading.students import Handin, Note, first_few
from r2book.platforms.claims import Claim
from r2book.platforms.names import fold, full_names, may_be_same_person, personal_words, syllables
from r2book.platforms.plain import stem, without_ending
from r2book.platforms.refusal import Refusal
from r2book.platforms.roster import id_pattern

#: How many entries with ids are looked at below one folder.
MAX_ENTRIES = 100_000
_CLASS_WORDS = {"lop", "class", "section", "班"}


@dataclass
class Found:
    """A hand-in whose files are not read yet. Each entry comes with its upload's number."""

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


class Layout(Scanner):
    """In these methods an item is at the ``top`` if it is a path, or all that a path holds.

    It is ``alone`` if no other path, or no other work in its folder, lies beside it.
    """

    def find(self, paths: Sequence[Path], layout: str) -> list[Found]:
        """With a single path, a download that cannot be opened raises ``Unreadable``."""
        for path in paths:
            if not path.exists():
                raise Refusal("missing", path=path)
        distinct = {path.resolve(): path for path in paths}.values()
        roots = self.items([self.tree.root(path) for path in distinct])
        if len(roots) == 1 and layout != "single" and not roots[0].ids:
            self._require_opens(roots[0].entry)
        found: dict[tuple[str, ...], Found] = {}
        for root in roots:
            for one in self._path(root, layout, alone=len(roots) == 1):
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

    def _require_opens(self, entry: Entry) -> None:
        if entry.is_container:
            self.tree.children(entry)
        elif ending(entry.name) in OTHER_ARCHIVES:
            raise Unreadable("unsupported_archive", entry.name)

    def _path(self, item: Item, layout: str, alone: bool) -> Iterator[Found]:
        inner = self.inside(item)
        while layout == "inner":
            work = [each for each in inner if each.is_work]
            if len(work) != 1 or not (deeper := self.inside(work[0])):
                break
            inner = deeper
        if layout == "single" or not (inner or (alone and item.entry.listing)):
            yield self._student(item)
        elif layout != "auto":
            yield from map(self._student, inner)
        elif inner:
            yield from self._folder(item, top=True, alone=alone)

    def _folder(self, item: Item, top: bool, alone: bool) -> Iterator[Found]:
        """A folder or zip, by the rules at the top of this file."""
        if item.claim.platform in ("moodle", "canvas"):
            yield self._student(item)
            return
        below = list(islice(self.identified_below(item), MAX_ENTRIES))
        if item.has_no_number and not all(each.has_no_number for each in below):
            # A number inside decides. It is checked against the folder's name later.
            item = replace(item, ids=frozenset())
        others = list({each.ids: each for each in below if each.ids.isdisjoint(item.ids)}.values())
        if item.ids and not self._has_class_code(item, others, top and alone):
            yield self._student(item, _strangers(item, others) or self._several_people(item))
        elif _are_a_class(others):
            yield from self._class(item)
        elif others:
            yield from self._one_id_inside(item, others[0], top)
        elif top:
            yield from self._no_id_inside(item, alone)
        else:
            yield self._student(item, self._several_people(item))

    def _has_class_code(self, item: Item, others: list[Item], only_path: bool) -> bool:
        """Whether the number in a folder's name is a class's or a course's, as in MAT10234."""
        if self.roster.has_numbers or item.has_no_number:
            return bool(others) and not self.roster.lists(item.ids)
        names_a_person = bool(full_names(item.claim.name))
        patterns = {id_pattern(id_) for each in others for id_ in each.ids}
        unlike_theirs = not names_a_person and patterns.isdisjoint(map(id_pattern, item.ids))
        if len(others) > 1 and unlike_theirs and not any(each.claim.id for each in others):
            return True
        if only_path and _are_a_class(others):
            return True
        if only_path and (others or (not names_a_person and self._several_people(item, True))):
            raise self._two_readings(item, "single", "plain")
        return False

    def _several_people(self, item: Item, despite_id: bool = False) -> list[Note]:
        """A note if the answers inside lie under names that cannot all be one person's."""
        named = list(filter(self.is_personal, self.inside(item)))
        names = [each.claim.name for each in self.with_answers(named)] if len(named) > 1 else []
        if all(may_be_same_person(*pair) for pair in combinations(names[:20], 2)):
            return []
        named_for_class = _CLASS_WORDS.intersection(map(fold, syllables(item.claim.name)))
        if named_for_class or all(map(full_names, names)):
            return [Note("holds_others", "", first_few(names))]
        return [Note("several_names", "", first_few(names))] if despite_id or not item.ids else []

    def _class(self, item: Item) -> Iterator[Found]:
        """Each entry is a student, or holds some. Loose handouts make one nameless hand-in."""
        inner, handouts = self.inside(item), []
        alone = sum(each.is_work for each in inner) == 1
        for each in inner:
            if self.is_handout(each):
                handouts.append(each.entry)
            elif each.entry.is_container:
                yield from self._folder(each, top=alone and self._wraps(item, each), alone=alone)
            elif self.roster.rows and not each.ids and ending(each.entry.name) in (".csv", ".xlsx"):
                continue  # The homework's data, or the list itself.
            else:
                yield self._student(each)
        if handouts:
            note = Note("unnamed", "", first_few([entry.name for entry in handouts]))
            claim = Claim("plain", "", stem(handouts[0].name))
            yield Found(claim, handouts[0].place, [(entry, 0) for entry in handouts], notes=[note])

    def _wraps(self, parent: Item, item: Item) -> bool:
        """Whether a lone folder is only a wrapper left by zipping, and not one student's.

        If it may be either, the run is refused.
        """
        if item.ids or item.claim.name == parent.claim.name or any(self.identified_below(item)):
            return True
        inner = self.work_inside(item)
        while len(inner) == 1 and inner[0].entry.is_container:
            inner = self.work_inside(inner[0])
        unknown = [each for each in inner if not self.is_handout(each)]
        if sum(map(self.is_personal, unknown)) > 1 or len(self.with_answers(unknown)) > 1:
            raise self._two_readings(item, "plain", "inner", inner)
        return False

    def _one_id_inside(self, item: Item, owner: Item, top: bool) -> Iterator[Found]:
        """The folder is that student's, with its modules, unless the rest may be somebody's."""
        rest = [
            each
            for each in self.work_inside(item)
            if not each.ids and not any(self.identified_below(each))
        ]
        named, answers = list(filter(self.is_personal, rest)), self.with_answers(rest)
        if top and (named or answers or not rest):
            yield from self._class(item)
            return
        doubtful = [each.entry.name for each in named if each in answers]
        notes = [Note("holds_others", "", first_few(doubtful))] if doubtful else []
        yield Found(owner.claim, item.entry.place, [(item.entry, 0)], item.claim.name, notes)

    def _no_id_inside(self, item: Item, alone: bool) -> Iterator[Found]:
        """Each entry is a student, unless none is named for anybody but the folder's owner."""
        work = self.work_inside(item)
        unknown = [each for each in work if not self.is_handout(each)]
        named = list(filter(self.is_personal, unknown))
        own_name = _person(item)
        flat = not any(each.entry.is_container for each in work)
        if set(map(_person, named)) == {own_name} and flat and not _CLASS_WORDS & own_name:
            yield self._student(item)  # chi/chi_bai1.py and chi/chi_bai2.py
        elif work and not named:
            lone_folder = len(work) == 1 and unknown and unknown[0].entry.is_container
            if lone_folder and self._wraps(item, unknown[0]):
                yield from self._class(item)
            elif not lone_folder and alone and len(self.with_answers(unknown)) > 1:
                raise self._two_readings(item, "single", "plain")
            else:
                yield self._student(item)
        else:
            beside_handouts = len(named) == 1 and len(unknown) < len(work)
            one_of_several_zips = not alone and item.entry.is_zip
            has_full_names = any(full_names(each.claim.name) for each in named)
            if beside_handouts or (one_of_several_zips and not has_full_names):
                raise self._two_readings(item, "single", "plain")
            yield from self._class(item)

    def _two_readings(
        self, item: Item, one: str, several: str, inner: list[Item] | None = None
    ) -> Refusal:
        """``one`` and ``several`` are the layouts that make it one student, and a class."""
        names = [each.claim.name for each in inner or self.inside(item)]
        values = {"path": item.entry.origin, "name": item.claim.name, "names": first_few(names)}
        return Refusal("two_readings", one=one, several=several, **values)

    def _student(self, item: Item, notes: Sequence[Note] = ()) -> Found:
        entry, claim = item.entry, replace(item.claim, file="", upload=0)
        if not claim.id and not item.ids and self.names_nobody(claim.name):
            # With nobody's name on them, hw.py and hw (1).py may well be two students'.
            claim = replace(claim, name=without_ending(entry.name, entry.listing is not None))
        if item.claim.file:
            entry = replace(entry, name=item.claim.file, place=entry.origin)
        return Found(claim, item.entry.place, [(entry, item.claim.upload)], notes=list(notes))


def _are_a_class(identified: list[Item]) -> bool:
    """Several people's ids, or one from a platform, which names nothing inside a hand-in."""
    return len(identified) > 1 or any(each.claim.id for each in identified)


def _strangers(item: Item, others: list[Item]) -> list[Note]:
    """A note if other ids inside a student's folder are likely to be people's, and not dates."""
    patterns = set(map(id_pattern, item.ids))
    names = [
        each.entry.name
        for each in others
        if len(others) > 1
        or each.claim.id
        or patterns.intersection(map(id_pattern, each.ids))
        or full_names(each.claim.name)
        or each.claim.name.isdigit()
    ]
    return [Note("holds_others", "", first_few(names))] if names else []


def _person(item: Item) -> frozenset[str]:
    return frozenset(map(fold, personal_words(item.claim.name)))
