"""A hand-in as hashed runs (n-grams) of tokens and words, and the lines where they stand."""

import builtins
import keyword
import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple, TypedDict
from unicodedata import normalize
from zlib import crc32

import numpy as np

from r2book.checking.sources import EMBEDDED, Source
from r2book.storage import digest

CODE, PROSE, NAMES = range(3)
#: Tokens, words (or Chinese characters) and names in one run.
LENGTH = {CODE: 24, PROSE: 4, NAMES: 1}
#: Of one hand-in: the characters that are read, and the runs that are kept of each kind.
MAX_CHARACTERS, MAX_RUNS = 100_000, 5_000
#: The characters that are shown of one passage.
MAX_SHOWN = 1_500

# A string that is never closed ends with its line or cell, so any text splits, in linear time.
_PROSE = re.compile(
    r"""(\#.*|\"""(?s:.*?)(?:\"""|\Z)|'''(?s:.*?)(?:'''|\Z)"""
    r"""|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)"""
)
_SET_UP = re.compile(r"^[ \t]*(?:import |from |[%!]).*", re.MULTILINE)
_TOKEN = re.compile(r"\d[\w.]*|\.?\w+|[^\s,;\\]|\n")
_WORD = re.compile(r"[^\W\u3400-\u9fff]+|[\w\n\0]")
#: Words of Python itself, which are not blanked as names are.
_KEPT = {*keyword.kwlist, *filter(str.islower, dir(builtins))} - {"_", "display"}
#: A run's hash is a polynomial in its tokens' hashes, with these powers.
_FACTORS = np.array([pow(0x9E3779B97F4A7C15, i + 1, 2**64) for i in range(LENGTH[CODE])], np.uint64)
_LINE, _BREAK = crc32(b"\n"), crc32(b"\0")


class Cell(NamedTuple):
    file: str
    kind: str
    number: int
    text: str


class Passage(TypedDict):
    file: str
    #: "code" or "markdown". Cells count from 1 among those of their kind, and a script is one.
    kind: str
    cell: int
    line: int
    text: str


class Given:
    """The runs in what everyone had. Any of it may be code, prose or a page with both."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = {"", *(text.strip() for text in texts)}
        self.lines = {line.strip() for text in self.texts for line in text.split("\n")}
        kinds = ("code", "markdown")
        ngrams = Ngrams([Cell("", kind, 0, text) for text in self.texts for kind in kinds])
        # The 0 keeps each array from being empty.
        self.runs = {k: np.union1d(ngrams.runs[k][0], np.zeros(1, np.uint64)) for k in LENGTH}

    def holds(self, kind: int, runs: np.ndarray) -> np.ndarray:
        known = self.runs[kind]
        return known.take(np.searchsorted(known, runs), mode="clip") == runs


def cells_of(sources: Sequence[Source], given: Given) -> list[Cell]:
    """The cells to compare, up to the limit. Those left as they were given do not use it up."""
    cells, room = [], MAX_CHARACTERS
    for source in sources:
        notes = [block["text"] for block in source.blocks if block["kind"] == "markdown"]
        for kind, texts in ("code", source.cells), ("markdown", notes):
            for number, text in enumerate(texts, 1):
                if room > 0 and text.strip() not in given.texts and EMBEDDED not in text:
                    cells.append(Cell(source.name, kind, number, text[:room]))
                    room -= len(text) + 10
    return cells


def _split(cell: Cell) -> tuple[str, str]:
    """A cell's code and its prose, each on the lines where it stood. No run crosses a NUL."""
    if cell.kind != "code":
        return "\n" * cell.text.count("\n"), cell.text
    code, prose = _PROSE.split(cell.text), []
    for at, part in enumerate(code):
        lines = "\n" * part.count("\n")
        prose.append(part if at % 2 else "\0" + lines)
        if at % 2:
            code[at] = "" if part[0] == "#" else '"' + lines
    return _SET_UP.sub("", "".join(code)), "".join(prose)


def _hashed(tokens: list[str]) -> np.ndarray:
    hashes = {token: crc32(token.encode(errors="replace")) for token in set(tokens)}
    return np.fromiter(map(hashes.__getitem__, tokens), np.uint64, len(tokens))


def _runs(tokens: np.ndarray, length: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each run's hash and its first token's place, and each token's line."""
    ends = tokens == _LINE
    tokens, lines = (
        np.append(tokens[~ends], np.full(length, _BREAK, np.uint64)),
        ends.cumsum()[~ends],
    )
    starts = np.flatnonzero(np.correlate(tokens == _BREAK, np.ones(length, bool)) == 0)
    return np.correlate(tokens, _FACTORS[:length])[starts], starts, lines


class Ngrams:
    """The runs of some cells. Lines are counted through all the cells, from 0."""

    def __init__(self, cells: list[Cell]) -> None:
        self.cells = cells
        self.first_lines = [0, *accumulate(cell.text.count("\n") + 1 for cell in cells)]
        parts = [_split(cell) for cell in cells]
        code, prose = ("\0\n".join(part[kind] for part in parts) for kind in (CODE, PROSE))
        tokens = _TOKEN.findall(normalize("NFC", code))
        words = _hashed(_WORD.findall(normalize("NFKC", prose).lower()))
        distinct = list(set(tokens))
        place = dict(zip(distinct, range(len(distinct)), strict=True))
        at = np.fromiter(map(place.__getitem__, tokens), int, len(tokens))
        exact = _hashed(distinct)[at]
        named = np.array([t.isidentifier() and t not in _KEPT for t in distinct], bool)[at]
        chosen = named | np.array([t[0] in "0123456789\n" for t in distinct], bool)[at]
        streams = {CODE: np.where(named, np.uint64(1), exact), PROSE: words, NAMES: exact[chosen]}
        self.runs = {kind: _runs(stream, LENGTH[kind]) for kind, stream in streams.items()}
        bare = "\0".join(sorted("".join(cell.text.split()) for cell in cells))
        #: The same for hand-ins that differ only in spacing and the order of their cells.
        self.digest = digest(bare)

    def own(self, kind: int, given: Given) -> np.ndarray:
        """The distinct runs that are not made of given runs and lines, in order of hash."""
        runs, starts, lines = self.runs[kind]
        window = np.ones(LENGTH[kind], bool)
        marked = np.zeros(len(lines) + 1, bool)
        marked[starts[given.holds(kind, runs)]] = True
        # Where two given pieces are pasted together, the seam is not the student's either.
        fresh = ~np.convolve(marked, window)
        texts = (line for cell in self.cells for line in cell.text.split("\n"))
        fresh[: len(lines)] &= np.array([t.strip() not in given.lines for t in texts], bool)[lines]
        return np.unique(runs[np.correlate(fresh, window)[starts]])[:MAX_RUNS]

    def passages(
        self, other: "Ngrams", common: dict[int, np.ndarray], most: int
    ) -> list[list[Passage]]:
        """The longest stretches of ``common`` runs, here and in ``other``, on different lines."""
        stretches = []
        for kind in [k for k in (CODE, PROSE) if len(common[k])] or [NAMES]:
            sides = np.hstack([side._places(kind, common[kind]) for side in (self, other)])
            sides = sides[np.lexsort(sides.T[::-1])]
            step = np.abs(np.diff(sides, axis=0))
            apart = step[:, [0, 3]].any(axis=1) | (step[:, [1, 4]] > 4).any(axis=1)
            stretches += np.split(sides, np.flatnonzero(apart) + 1)
        shown: list[list[Passage]] = []
        for stretch in sorted(stretches, key=len, reverse=True)[: 2 * most]:
            here, there = self._passage(stretch[:, :3]), other._passage(stretch[:, 3:])
            if not any(here["text"] in earlier["text"] for earlier, _ in shown):
                shown.append([here, there])
        return shown[:most]

    def _places(self, kind: int, wanted: np.ndarray) -> np.ndarray:
        """A row for each run: the cell where it first occurs, and its first and last lines."""
        runs, starts, lines = self.runs[kind]
        distinct, first = np.unique(runs, return_index=True)
        at = starts[first[np.searchsorted(distinct, wanted)]]
        cell = np.searchsorted(self.first_lines, lines[at], "right") - 1
        return np.column_stack([cell, lines[at], lines[at + LENGTH[kind] - 1]])

    def _passage(self, places: np.ndarray) -> Passage:
        cell, top = self.cells[places[0, 0]], self.first_lines[places[0, 0]]
        first, last = int(places[:, 1].min()) - top, int(places[:, 2].max()) - top
        text = "\n".join(cell.text.split("\n")[first : last + 1])[:MAX_SHOWN]
        return Passage(file=cell.file, kind=cell.kind, cell=cell.number, line=first + 1, text=text)
