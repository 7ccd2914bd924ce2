"""The entries of a download, each with what its name says about whose it is."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from r2book import platforms
from r2book.checking.sources import CODE_ENDINGS, Unreadable, ending
from r2book.grading.read.tree import Entry, Tree
from r2book.grading.read.work import OTHER_ARCHIVES, read_work
from r2book.platforms.claims import Claim
from r2book.platforms.names import is_generic
from r2book.platforms.roster import ROW, Roster

#: How many levels below a folder ids are looked for. A zip counts as three.
MAX_DEPTH = 8
#: What the site calls its download of all the reader's answers.
SITE_ZIP = "r2book-exercises"
_DOCUMENTS = (".pdf", ".doc", ".docx")
_WORK_ENDINGS = (*CODE_ENDINGS, *OTHER_ARCHIVES, *_DOCUMENTS)


@dataclass(frozen=True)
class Item:
    """An entry, with the ids in its name: a platform's, student numbers, or rows of the list."""

    entry: Entry
    claim: Claim
    ids: frozenset[str]

    @property
    def has_no_number(self) -> bool:
        """Its ids, if it has any, are only rows that were found by a person's or group's name."""
        return all(id_.startswith(ROW) for id_ in self.ids)

    @property
    def is_work(self) -> bool:
        """It may be or hold an answer, unlike a picture or a data file."""
        return self.entry.is_container or ending(self.entry.name) in _WORK_ENDINGS


@dataclass
class Scanner:
    """Answers questions about the entries of a tree. It decides nothing."""

    tree: Tree
    roster: Roster
    #: The stems of the files that r2book hands out and that the site downloads.
    handouts: Collection[str]
    exercise_ids: Collection[str]

    def items(self, entries: list[Entry]) -> list[Item]:
        """The entries must lie side by side, since a platform reads such names together."""
        names = [(entry.name, entry.listing is not None) for entry in entries]
        pairs = zip(entries, platforms.claims(names, self.roster.book), strict=True)
        return [Item(entry, claim, self.roster.ids_in(claim)) for entry, claim in pairs]

    def inside(self, item: Item) -> list[Item]:
        """Empty for a file, and for a damaged zip: that is reported when its work is read."""
        try:
            return self.items(self.tree.children(item.entry)) if item.entry.is_container else []
        except Unreadable:
            return []

    def work_inside(self, item: Item) -> list[Item]:
        return [each for each in self.inside(item) if each.is_work]

    def identified_below(self, item: Item, depth: int = MAX_DEPTH) -> Iterator[Item]:
        """The topmost entries below a folder whose names hold an id."""
        inner = self.inside(item) if depth > 0 else []
        # Beside code with no number, the digits in a document's name come from scanning it.
        unnumbered = any(not each.ids and ending(each.entry.name) in CODE_ENDINGS for each in inner)
        for each in inner:
            is_scan = unnumbered and ending(each.entry.name) in _DOCUMENTS
            counts = each.is_work and (not is_scan or self.roster.lists(each.ids))
            if each.claim.id or (each.ids and counts):
                yield each
            else:
                yield from self.identified_below(each, depth - (3 if each.entry.is_zip else 1))

    def is_handout(self, item: Item) -> bool:
        """A folder or zip that is named after an exercise is not one: it may be the teacher's."""
        return item.claim.name in ([SITE_ZIP] if item.entry.is_container else self.handouts)

    def names_nobody(self, name: str) -> bool:
        return name == SITE_ZIP or name in self.handouts or is_generic(name)

    def is_personal(self, item: Item) -> bool:
        """Work under a name that may be a person's, such as ``an.py`` but not ``bai1.py``."""
        return item.is_work and not self.names_nobody(item.claim.name)

    def with_answers(self, items: list[Item]) -> list[Item]:
        """Those whose code names an exercise. That may raise a doubt, but never says who is who."""
        answer = re.compile(rf"\b({'|'.join(self.exercise_ids)})\b")
        return [
            item
            for item in items
            for work in [read_work(self.tree, "", [(item.entry, 0)])]
            if any(answer.search(cell) for source in work.sources for cell in source.cells)
        ]
