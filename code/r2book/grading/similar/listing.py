"""The similar pairs of a class, as students."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from r2book.grading.record.store import Store
from r2book.grading.similar.pairs import Pair, similar_pairs
from r2book.grading.similar.tokens import Passage
from r2book.grading.students import Handin, Note, Student
from r2book.messages import LANGUAGES, text
from r2book.paths import CONTENT, PACKAGE
from r2book.questions.cells import notebook_parts, script
from r2book.questions.exercises import Exercise
from r2book.questions.handout import handout
from r2book.questions.translations import TranslationError
from r2book.questions.written import blank
from r2book.storage import digest

#: The key under which the store keeps the last pairs found.
SIMILAR = "similar"
#: The owners of each of two hand-ins, and how those are alike.
Match = tuple[list[Student], list[Student], Pair]


class SimilarPair(NamedTuple):
    students: tuple[Student, Student]
    share: float
    passages: list[list[Passage]]


def find_similar(
    students: Sequence[Student], exercises: Sequence[Exercise], store: Store
) -> list[Match]:
    """Needs no marks, and compares only if the work has changed."""
    owners: dict[Handin, list[Student]] = {}
    for student in students:
        for handin in filter(lambda each: each.code, student.handins):
            owners.setdefault(handin, []).append(student)
    handins, ids = list(owners), [{each.id for each in own} for own in owners.values()]
    state = [f"{handin.code} {sorted(own)}" for handin, own in zip(handins, ids, strict=True)]
    stamp = digest(Path(__file__).parent, *state, *(each.fingerprint for each in exercises))
    if (found := store.get(SIMILAR) or {}).get("stamp") != stamp:
        work = ((index, store.code(handin.code)) for index, handin in enumerate(handins))
        pairs = similar_pairs(work, _given(exercises), lambda a, b: not ids[a].isdisjoint(ids[b]))
        store.put({SIMILAR: (found := {"stamp": stamp, "pairs": pairs})})
    groups = list(owners.values())
    return [(groups[each["keys"][0]], groups[each["keys"][1]], each) for each in found["pairs"]]


def list_similar(matches: Sequence[Match]) -> list[SimilarPair]:
    """Adds the note ``similar`` to both of each pair, and to the rest of their groups."""
    listed: dict[frozenset[Student], SimilarPair] = {}
    partners: dict[Student, dict[str, None]] = {}
    for first, second, pair in matches:
        similar = SimilarPair((first[0], second[0]), pair["share"], pair["passages"])
        listed.setdefault(frozenset(similar.students), similar)
        for group, other in (first, second), (second, first):
            for student in group:
                partners.setdefault(student, {})[other[0].label] = None
    for student, labels in partners.items():
        student.findings.append(Note("similar", "", "; ".join(labels)))
    return list(listed.values())


def _given(exercises: Sequence[Exercise]) -> Iterator[str]:
    """What every student had: the book with its solutions, and the handout."""
    yield from (page.read_text("utf-8") for page in sorted(CONTENT.glob("book/*/*.md")))
    yield from (code.read_text("utf-8") for code in sorted(PACKAGE.glob("figures/*.py")))
    public = [each for each in exercises if each.in_book]
    yield from (each.code["solution"] for each in public)
    for lang in LANGUAGES:
        try:
            sheets = [handout(exercise, lang) for exercise in exercises]
        except TranslationError:
            continue  # then nobody was handed it
        parts = notebook_parts(sheets, lang)
        yield from (script(sheets, lang), text("check.introduction.notebook", lang))
        for kind, group in groupby(parts, type):
            texts = [part if isinstance(part, str) else part["source"] for part in group]
            yield from ["\n\n".join(texts)] if kind is str else texts
        yield from (sheet.solution for sheet in sheets if sheet.id in {each.id for each in public})
        for sheet in sheets:  # as the site downloads it
            yield from (sheet.starter, *(blank(part.name, lang) for part in sheet.written))
