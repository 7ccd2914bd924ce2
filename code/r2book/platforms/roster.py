"""The teacher's list, if there is one, as a way to recognise student numbers and names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import accumulate

from r2book.platforms.claims import Claim
from r2book.platforms.gradebook import Gradebook, Row
from r2book.platforms.names import (
    fold,
    full_names,
    given_name,
    is_generic,
    is_han,
    personal_words,
    pinyin,
    rotations,
    same_accents,
    syllables,
)

#: Five digits or more, or the shape of N22DCCN901.
_NUMBER = re.compile(r"(?:(?<![a-z])[a-z])?(?<!\d)\d\d[a-z]{1,5}\d{3,}|\d{5,}", re.I | re.A)
#: A word that is an id from end to end: in capitals, or with only short runs of letters.
_WHOLE = re.compile(r"(?:[A-Z\d]*|(?:[A-Za-z]{0,3}\d)*[A-Za-z]{0,3})\d{3}")
_DAY, _MONTH, _YEAR = r"(0[1-9]|[12]\d|3[01])", r"(0[1-9]|1[0-2])", r"20[23]\d"
DATE = re.compile(rf"{_YEAR}{_MONTH}{_DAY}(\d{{4}}|\d{{6}})?|{_DAY}{_MONTH}{_YEAR}")
#: A name of fewer letters is found in a text only as whole words.
_LONG_NAME = 7
_LONGEST_NAME = 32
#: Starts the id of a row that was found by its name.
ROW = "row "


def id_key(id_: str) -> str:
    """The same for 0021001, 21001, 21,001 and ="0021001", as spreadsheets may rewrite an id."""
    id_ = re.sub(r"^='?\"|\"$|^'|[.,]00?$", "", unicodedata.normalize("NFKC", id_).strip())
    if re.fullmatch(r"\d{1,3}([.,\s]\d{3})+", id_):
        id_ = re.sub(r"\D", "", id_)
    return id_.lstrip("0") if id_.isdigit() else id_.casefold()


def id_pattern(number: str) -> str:
    """What the student numbers of one school have in common: a99a999 for N22DCCN901."""
    return re.sub("[a-z]+", "a", re.sub(r"\d", "9", number.casefold()))


class Roster:
    def __init__(self, book: Gradebook | None, names: Iterable[str] = ()) -> None:
        """``names`` are those of a whole class, which show what its student numbers look like."""
        self.book, self.rows = book, book.rows if book else []
        self._by_id: dict[str, set[Row]] = defaultdict(set)
        for row in self.rows:
            for id_ in row.ids:
                self._by_id[id_key(id_)].add(row)
                self._by_id[id_key(id_.partition("@")[0])].add(row)
        self.has_numbers = any(re.search(r"\d{3}", id_) for id_ in self._by_id)
        seen = [number for name in names for number in _NUMBER.findall(name)]
        self._patterns = {id_pattern(each) for each in seen if not DATE.fullmatch(each)}
        self._lengths = {len(id_) + more for id_ in self._by_id for more in range(-1, 3)}
        ids = (id_.partition("@")[0] for row in self.rows for id_ in row.ids)
        dashed = sorted((id_ for id_ in ids if re.search(r"\w[-.]\w", id_)), key=len, reverse=True)
        choices = "|".join(map(re.escape, dashed)) or "(?!)"
        #: Listed ids such as BI12-001, and otherwise words.
        self._token = re.compile(rf"(?i)(?<![a-z\d.])(?:{choices})(?![a-z\d])|[a-z\d]+", re.A)

    def with_id(self, id_: str) -> set[Row]:
        return self._by_id.get(id_key(id_), set())

    def lists(self, ids: Iterable[str]) -> bool:
        """Whether any of the ids from ``ids_in`` is on the list."""
        return any(id_.startswith(ROW) or self.with_id(id_) for id_ in ids)

    def ids_in(self, claim: Claim) -> frozenset[str]:
        """All that identifies somebody in a name."""
        if claim.platform in ("moodle", "canvas"):
            return frozenset([f"{claim.platform} {claim.id}"])
        numbers = self.numbers(claim)
        rows = [] if self.lists(numbers) else self.named(claim.name) or self.group(claim.name)
        return frozenset([f"{ROW}{row.index}" for row in rows] or map(id_key, numbers))

    def numbers(self, claim: Claim) -> list[str]:
        """The student numbers in a name, as typed."""
        name = unicodedata.normalize("NFKC", claim.name)
        if claim.platform == "chaoxing" or (claim.platform == "plain" and self.with_id(name)):
            return [claim.id or name]
        found = []
        for token in self._token.findall(re.sub(r"\d+[班级]", " ", name)):
            shaped = _NUMBER.findall(token)
            parts = [token, *shaped, *re.findall(r"\d+", token)]
            listed = [part for part in parts if re.search(r"\d{3}|\W", part) and self.with_id(part)]
            shaped = [token] if shaped and len(token) < 20 and _WHOLE.fullmatch(token) else shaped
            found += listed[:1] or [each for each in shaped if self._may_be_number(each, name)]
        return list(dict.fromkeys(found))

    def _may_be_number(self, number: str, name: str) -> bool:
        """Whether a number that is not listed may still be a student's.

        Without listed numbers, a date counts if it starts the name or the class has its pattern.
        """
        if self.has_numbers:
            return len(id_key(number)) in self._lengths and not DATE.fullmatch(number)
        return (
            not DATE.fullmatch(number)
            or name.startswith(number)
            or id_pattern(number) in self._patterns
        )

    def named(self, name: str) -> set[Row]:
        """The rows whose whole name is this text, or a part of it between signs or numbers."""
        if not self.rows:
            return set()
        cuts = (r"[-+()]|[A-Za-z]*\d+", r"[-+()_]|[A-Za-z]*\d+")
        parts = [part for cut in cuts for part in re.split(cut, name) if len(syllables(part)) > 1]
        return self._whole(name) or set().union(*map(self._whole, parts))

    def _whole(self, name: str) -> set[Row]:
        found = self._matches("".join(syllables(name))) or self._matches(
            "".join(personal_words(name))
        )
        return {row for row, exact in found if exact}

    def group(self, name: str) -> list[Row]:
        """The members of the group that a file is named for, as in Nhóm 1."""
        return self._by_group.get(fold("".join(re.split(r"[_-]\D*$", name))), [])

    def others_named(self, name: str, rows: set[Row]) -> set[Row] | None:
        """Whom the words beside some numbers name, if not the numbers' ``rows``.

        None if they name nobody else. An empty set if they name somebody who is not listed.
        """
        if is_generic(name) or not all(row.name for row in rows) or self.named(name) & rows == rows:
            return None
        whole = self._within(name)
        if others := [found for found in whole if found.isdisjoint(rows)]:
            return set().union(*others)
        left = [fold(word) for word in personal_words(name) if not is_han(word)]
        given = [self._by_given_name[word] for word in left if word in self._by_given_name]
        unnamed = rows - set().union(*whole, *given)
        own = {fold(piece) for row in rows for piece in syllables(row.name)}
        if unnamed and (others := [found for found in given if found.isdisjoint(rows)]):
            return None if own.issuperset(left) else set().union(*others)
        strangers = (each for each in full_names(name) if not any(_may_name(each, r) for r in rows))
        return set() if unnamed == rows and any(strangers) else None

    def _within(self, name: str) -> list[set[Row]]:
        """For each listed name inside a text, its rows. A longer name hides a shorter."""
        parts = syllables(name)
        letters, bounds = "".join(map(fold, parts)), [0, *accumulate(len(fold(p)) for p in parts)]
        spans: dict[tuple[int, int], set[Row]] = {}
        for start in range(len(letters)):
            for end in range(start + 1, min(start + _LONGEST_NAME, len(letters)) + 1):
                if aligned := start in bounds and end in bounds:
                    spelt = "".join(parts[bounds.index(start) : bounds.index(end)])
                elif end - start < _LONG_NAME:
                    continue
                if found := self._matches(spelt if aligned else letters[start:end]):
                    best = max(exact for _, exact in found)
                    spans[start, end] = {row for row, exact in found if exact == best}
        hidden = {a for a in spans for b in spans if a != b and b[0] <= a[0] and a[1] <= b[1]}
        return [rows for span, rows in spans.items() if span not in hidden]

    def _matches(self, spelt: str) -> set[tuple[Row, bool]]:
        """The rows that some letters spell, each with whether their accents agree too."""
        key = fold(spelt)
        found = {(row, same_accents(spelt, row.name)) for row in self._by_name.get(key, ())}
        if key.isascii():
            return found | {(row, True) for row in self._by_pinyin.get(key, ())}
        latin = pinyin(key) if is_han(key) and len(key) < 5 and not self._has_han else []
        return found | {(row, True) for each in latin for row in self._by_name.get(each, ())}

    def _index(self, keys: Callable[[Row], Iterable[str]]) -> dict[str, set[Row]]:
        index = defaultdict(set)
        for row in self.rows:
            for key in filter(None, keys(row)):
                index[key].add(row)
        return dict(index)

    @cached_property
    def _by_name(self) -> dict[str, set[Row]]:
        return self._index(_spellings)

    @cached_property
    def _by_pinyin(self) -> dict[str, set[Row]]:
        return self._index(lambda r: (p for s in _spellings(r) if is_han(s) for p in pinyin(s)))

    @cached_property
    def _by_given_name(self) -> dict[str, set[Row]]:
        """Bình, and binhtt with the initials of Trần Thị."""

        def short(row: Row) -> list[str]:
            given, parts = given_name(row.name), map(fold, syllables(row.name))
            return [given, given + "".join(part[:1] for part in parts if part != given)]

        return self._index(lambda row: [] if is_han(row.name) else short(row))

    @cached_property
    def _by_group(self) -> dict[str, list[Row]]:
        def names(row: Row) -> list[str]:
            shapes = ("nhom{}", "group{}", "第{}组", "{}组") if row.group.isdigit() else ("{}",)
            return [each.format(fold(row.group)) for each in shapes]

        return {k: sorted(rows, key=lambda r: r.index) for k, rows in self._index(names).items()}

    @cached_property
    def _has_han(self) -> bool:
        return any(map(is_han, self._by_name))


def _spellings(row: Row) -> set[str]:
    return rotations([*map(fold, syllables(row.name))])


def _may_name(name: str, row: Row) -> bool:
    """Whether a name that is not listed may still be a row's: shortened, or in another script."""
    if is_han(name) != is_han(row.name):
        return True
    if is_han(name):
        return not pinyin(name).isdisjoint(pinyin("".join(syllables(row.name))))
    return set(map(fold, syllables(name))) <= set(map(fold, syllables(row.name)))
