"""Hand-ins that share material which is rare in the class and was not given to everyone.

A *run* is an n-gram. Code is compared as runs of tokens with the names and strings blanked, and
prose (text cells, comments and strings) as runs of words. Each is compared on its own, so that
changing one cannot hide the other. Hand-ins are known by their index in the input.

Honest students share a little with many different people, while a copy shares a lot with the same
few. Those few are its *cluster*, and only runs that are rare outside the cluster are evidence.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import log2, log10
from tempfile import TemporaryFile
from typing import Any, TypedDict
from zlib import compress, decompress

import numpy as np

from r2book.checking.sources import Source
from r2book.grading.similar.tokens import (
    CODE,
    NAMES,
    PROSE,
    Cell,
    Given,
    Ngrams,
    Passage,
    cells_of,
)

#: Rare is what five students hold at most, or one in twenty.
RARE_COUNT, RARE_ONE_IN = 5, 20
#: Pairs are found through runs that at most so many hand-ins hold, which keeps the time linear.
MAX_HOLDERS = 60
#: A hand-in is compared in full with so many others at most.
MAX_NEAREST = 30
#: The runs that a pair must share, and the part of their rare material that must be common.
MIN_RUNS, MIN_SHARE = {CODE: 30, PROSE: 30}, 0.65
#: Chance has more pairs to choose from in a larger class: the share rises by 0.1 for each tenfold.
LARGE_CLASS = 300
#: A pair that shares this many times ``MIN_RUNS`` is listed, however small a part that is.
LONG_COPY = 10
#: Identical hand-ins need less: a line or so of code, five words, or a few names and numbers.
MIN_RUNS_IF_IDENTICAL = {CODE: 20, PROSE: 2, NAMES: 1.5}
#: The runs in one short answer. So little code is often alike by chance, and counts for nothing
#: unless it is identical and the class is large enough to show that it is unusual.
SHORT_ANSWER = 100
#: Code and names count in full where one student in 2 ** 6 holds them. A small class shows less of
#: what is usual, so it takes more there. Nobody writes another's sentences by chance in any class.
FULL_BITS = 6
#: The passages of a pair, and the partners of a hand-in, that are enough to show a copy.
MAX_PASSAGES, MAX_PARTNERS = 3, 4

_Found = tuple[int, int, float]


class Pair(TypedDict):
    keys: list[Any]
    #: The part of their rare code, or else prose, that is in both: 0 to 1.
    share: float
    #: The longest first, each with its two sides in the order of ``keys``.
    passages: list[list[Passage]]


class _Index:
    """An inverted index of the runs of one kind. A run is known by its place in ``run``.

    ``holder[start[r] : start[r] + copies[r]]`` are the hand-ins that hold the run ``r``.
    ``held[h]`` are the runs of the hand-in ``h``: all at first, and the rare after ``keep_rare``.
    """

    def __init__(self, runs: list[np.ndarray]) -> None:
        self.all_sizes = sizes = np.array([len(own) for own in runs])
        every = np.concatenate(runs)
        self.run, place, self.copies = np.unique(every, return_inverse=True, return_counts=True)
        self.holder = np.repeat(np.arange(len(runs)), sizes)[np.argsort(place, kind="stable")]
        self.start = self.copies.cumsum() - self.copies
        self.held = np.split(place, sizes.cumsum()[:-1])

    def others(self, who: int) -> tuple[np.ndarray, np.ndarray]:
        """Each run of a hand-in beside each other hand-in that holds it, unless many do."""
        own = self.held[who][self.copies[self.held[who]] <= MAX_HOLDERS]
        copies = self.copies[own]
        first = np.repeat(self.start[own] - (copies.cumsum() - copies), copies)
        holder = self.holder[first + np.arange(len(first))]
        return np.repeat(own, copies)[holder != who], holder[holder != who]

    def keep_rare(self, student: np.ndarray, few: int) -> None:
        """Drop runs that more than ``few`` students hold. ``student`` has each hand-in's."""
        run = np.repeat(np.arange(len(self.run)), self.copies)
        both = np.sort(run * len(student) + student[self.holder])
        students = np.bincount(run[np.diff(both, prepend=-1) > 0], minlength=len(self.run))
        self.held = [own[students[own] <= few] for own in self.held]
        self.sizes = np.array([len(own) for own in self.held])

    def exclusive(self, a: int, b: int, cluster: np.ndarray, allowed: int) -> int:
        """The runs of a pair that at most ``allowed`` hand-ins outside their cluster hold too."""
        run, holder = self.others(a)
        outside, times = np.unique(run[~cluster[holder]], return_counts=True)
        return int(
            np.isin(self.common(a, b), self.run[outside[times > allowed]], invert=True).sum()
        )

    def nearest(self, who: int) -> tuple[np.ndarray, np.ndarray]:
        """The hand-ins that are most like one, and how many runs each shares with it."""
        other, shared = np.unique(self.others(who)[1], return_counts=True)
        other = other[np.argsort(-shared, kind="stable")[:MAX_NEAREST]]
        theirs = [self.held[at] for at in other]
        whose = np.repeat(np.arange(len(other)), [len(own) for own in theirs])
        mine = np.isin(np.concatenate([other[:0], *theirs]), self.held[who], kind="table")
        return other, np.bincount(whose[mine], minlength=len(other))

    def common(self, a: int, b: int) -> np.ndarray:
        return self.run[np.intersect1d(self.held[a], self.held[b], assume_unique=True)]


def similar_pairs(
    work: Iterable[tuple[Any, Sequence[Source]]],
    given: Iterable[str],
    related: Callable[[Any, Any], bool],
) -> list[Pair]:
    """The pairs that a teacher should look at, the most telling first.

    ``given`` is the code and prose that everyone had, the book's included. ``related`` tells
    whether two keys belong to one student or group. The code waits in a temporary file.
    """
    known = Given(given)
    keys, places = [], []
    runs: dict[int, list[np.ndarray]] = {CODE: [], PROSE: [], NAMES: []}
    identical = defaultdict(list)
    with TemporaryFile() as spool:
        for who, (key, sources) in enumerate(work):
            cells = cells_of(sources, known)
            ngrams = Ngrams(cells)
            for kind, held in runs.items():
                held.append(ngrams.own(kind, known))
            identical[ngrams.digest].append(who)
            keys.append(key)
            places.append((spool.tell(), spool.write(compress(json.dumps(cells).encode(), 1))))
        if not keys:
            return []

        @lru_cache(MAX_HOLDERS)
        def reread(who: int) -> Ngrams:
            start, size = places[who]
            spool.seek(start)
            return Ngrams([Cell(*cell) for cell in json.loads(decompress(spool.read(size)))])

        indexes = {kind: _Index(held) for kind, held in runs.items()}
        student = _students(indexes, keys, related)
        size = len(set(student.tolist()))
        for index in indexes.values():
            index.keep_rare(student, max(RARE_COUNT, size // RARE_ONE_IN))
        shares: dict[tuple[int, int], float] = {}
        found = [_alike(indexes[kind], kind, student, size) for kind in MIN_RUNS]
        found += [_identical(indexes[k], k, identical.values(), student, size) for k in indexes]
        for a, b, share in chain(*found):
            if not related(keys[a], keys[b]):
                shares[a, b] = max(share, shares.get((a, b), 0))
        ranked = []
        for (a, b), share in sorted(shares.items()):
            common = {kind: index.common(a, b) for kind, index in indexes.items()}
            passages = reread(a).passages(reread(b), common, MAX_PASSAGES)
            pair = Pair(keys=[keys[a], keys[b]], share=round(share, 2), passages=passages)
            ranked.append((-share * sum(map(len, common.values())), a, b, pair))
    return [pair for *_, pair in sorted(ranked)]


def _students(
    indexes: dict[int, _Index], keys: list[Any], related: Callable[[Any, Any], bool]
) -> np.ndarray:
    """A number for each hand-in, the same for related ones that are alike enough to matter."""
    student = np.arange(len(keys))
    for who, key in enumerate(keys):
        holders = np.concatenate([indexes[kind].others(who)[1] for kind in MIN_RUNS])
        earlier, shared = np.unique(holders[holders < who], return_counts=True)
        nearest = earlier[np.argsort(-shared, kind="stable")[:MAX_NEAREST]].tolist()
        student[who] = student[next((at for at in nearest if related(keys[at], key)), who)]
    return student


def _alike(index: _Index, kind: int, student: np.ndarray, size: int) -> Iterator[_Found]:
    """Pairs that share enough rare runs, each with its share. The class has ``size`` students."""
    enough, least = MIN_RUNS[kind], MIN_SHARE + 0.1 * log10(max(size / LARGE_CLASS, 1))
    long = index.all_sizes > (SHORT_ANSWER if kind == CODE else 0)
    for a in np.flatnonzero(long & (index.sizes >= enough)).tolist():
        other, shared = index.nearest(a)
        share = 2 * shared / (index.sizes[a] + index.sizes[other])
        close = (share >= least) & (shared >= enough)
        likely = (
            long[other] & (student[other] != student[a]) & (close | (shared >= LONG_COPY * enough))
        )
        for at in np.flatnonzero(likely)[:MAX_PARTNERS]:
            b = int(other[at])
            cluster = np.unique(student[[a, b, *other[close]]])
            amount = index.exclusive(a, b, np.isin(student, cluster), size // RARE_ONE_IN)
            if amount * _weight(kind, size, len(cluster)) >= enough * (
                1 if close[at] else LONG_COPY
            ):
                yield min(a, b), max(a, b), float(share[at])


def _identical(
    index: _Index, kind: int, clusters: Iterable[list[int]], student: np.ndarray, size: int
) -> Iterator[_Found]:
    """Pairs of identical hand-ins, which are listed on less evidence."""
    for cluster in (cluster for cluster in clusters if 1 < len(cluster) <= MAX_HOLDERS):
        a, b, weight = cluster[0], cluster[1], _weight(kind, size, 2)
        if kind == CODE and index.all_sizes[a] <= SHORT_ANSWER and weight < 1:
            continue
        amount = index.exclusive(a, b, np.isin(student, student[cluster]), 0)
        if amount * weight >= MIN_RUNS_IF_IDENTICAL[kind]:
            for a in cluster:
                partners = [b for b in cluster if student[a] != student[b]][:MAX_PARTNERS]
                yield from ((min(a, b), max(a, b), 1.0) for b in partners)


def _weight(kind: int, size: int, cluster: int) -> float:
    """How much a shared run counts, from 0 to 1. See ``FULL_BITS``."""
    return 1 if kind == PROSE else min(max(log2(size / cluster), 1) / FULL_BITS, 1)
