"""Choosing problems, and variants of them, for an exam, an export or the site."""

from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from r2book.messages import LANGUAGES
from r2book.publishing import contents
from r2book.publishing.errors import BuildError
from r2book.questions.bank.files import Entry, chapter_problems, load_bank
from r2book.questions.bank.variant import Variant, draw

#: How often a problem is drawn again in search of numbers that it has not had yet.
_TRIES = 4


def pool(chapters: tuple[int, ...], bank: Path | None, book: bool = True) -> list[Entry]:
    """A teacher's own problems, then the book's. One of their own replaces the book's of its key.

    No chapters means all. A bank's file that is not named for a chapter is always included.
    """
    pages = contents.chapters(LANGUAGES[0])
    left_out = {page.name for page in pages if chapters and page.number not in chapters}
    found = {each.key: each for each in load_bank(bank)} if bank else {}
    for page in pages if book else ():
        for entry in chapter_problems(page.name) if page.name not in left_out else ():
            found.setdefault(entry.key, entry)
    if not (entries := [each for each in found.values() if each.chapter not in left_out]):
        raise BuildError("There are no problems for these chapters.")
    return entries


def sequence(entry: Entry, seed: str, lang: str) -> Iterator[Variant]:
    """Endless variants of a problem, with numbers that differ while it has others to give."""
    seen = set[object]()
    for number in count(1):
        for attempt in range(_TRIES if entry.numbers else 1):
            variant = draw(entry, f"{seed} {number} {attempt}", lang)
            if variant.asked not in seen:
                break
        seen.add(variant.asked)
        yield variant


def distinct(variants: Iterable[Variant], most: int) -> list[Variant]:
    """The first variants that ask different things. A problem with fixed numbers has one."""
    found: dict[object, Variant] = {}
    for variant in variants:
        found.setdefault(variant.asked, variant)
        if len(found) == most or not variant.entry.numbers:
            break
    return list(found.values())
