"""Reading one hand-in's files, within limits that refuse only that hand-in."""

import posixpath
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from r2book.checking import sources
from r2book.checking.sources import MEGABYTE, Source, Unreadable, ending
from r2book.checking.written import notebook_answers
from r2book.grading.read.tree import Entry, Tree
from r2book.grading.students import File
from r2book.storage import digest

MAX_UNPACKED_BYTES = 400 * MEGABYTE
MAX_FILES = 5_000
MAX_CODE_FILES = 100
MAX_CODE_CHARACTERS = 5 * MEGABYTE
MAX_FOLDER_DEPTH = 20
MAX_ZIP_DEPTH = 3

#: Causes that are normal beside a readable answer: a report, a typed comment, an empty module.
HARMLESS = ("wrong_format", "online_text", "no_code")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
#: Beside code these are its data, and nobody's attempt at an answer.
DATA_ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".npy", ".npz", ".parquet", ".pkl", ".json")
_SHORTCUTS = (".lnk", ".url", ".webloc")


@dataclass
class Work:
    """The code that could be read, and a record of every file."""

    sources: list[Source] = field(default_factory=list)
    files: list[File] = field(default_factory=list)


class _OverLimit(Unreadable):
    """Ends the reading of the whole hand-in, not only of one file."""


def read_work(tree: Tree, name: str, entries: Iterable[tuple[Entry, int]]) -> Work:
    """Read the entries, each given with its upload's number. ``name`` is for error messages."""
    entries = sorted(entries, key=lambda each: each[1])
    reader, origin = _Reader(tree, name), entries[0][0].origin
    try:
        for entry, upload in entries:
            reader.upload = upload
            reader.visit(entry, "", 0, 0)
    except _OverLimit as refusal:
        return Work([], [_unread(refusal, origin)])
    if not reader.code:
        return Work([], reader.unread or [_unread(Unreadable("no_files", name), origin)])
    # Leave out of the files' names any folders that hold them all.
    top = posixpath.commonpath([posixpath.dirname(source.name) for source, _ in reader.code])
    work, uses = Work(), Counter[str]()
    for source, file in reader.code:
        path = source.name.removeprefix(f"{top}/")
        uses[path] += 1
        file.name = path if uses[path] == 1 else f"{path} ({uses[path]})"
        work.sources.append(replace(source, name=file.name, path=path))
        work.files.append(file)
    work.files += (file for file in reader.unread if ending(file.name) not in DATA_ENDINGS)
    return work


def _unread(problem: Unreadable, origin: str, size: int = 0, upload: int = 0) -> File:
    # A copy, because the traceback of the error that was caught keeps the file's bytes in memory.
    fresh = Unreadable(problem.status, problem.name, **problem.values)
    return File(fresh.name, origin, digest(f"{fresh.status} {fresh.name} {size}"), upload, fresh)


@dataclass
class _Reader:
    tree: Tree
    name: str
    code: list[tuple[Source, File]] = field(default_factory=list)
    unread: list[File] = field(default_factory=list)
    upload: int = 0
    visited: int = 0
    unpacked: int = 0
    characters: int = 0

    def visit(self, entry: Entry, prefix: str, folders: int, zips: int) -> None:
        """``folders`` and ``zips`` count how deep the entry lies."""
        self.visited += 1
        self._limit("too_many_files", self.visited, MAX_FILES)
        try:
            if entry.is_container:
                self._enter(entry, prefix, folders + 1, zips + entry.is_zip)
            else:
                self._read(entry, prefix)
        except _OverLimit:
            raise
        except Unreadable as problem:
            self.unread.append(_unread(problem, entry.origin, entry.size, self.upload))

    def _enter(self, entry: Entry, prefix: str, folders: int, zips: int) -> None:
        self._limit("too_deep", folders, MAX_FOLDER_DEPTH)
        self._limit("too_deep", zips, MAX_ZIP_DEPTH)
        if not entry.on_disk:
            self._unpack(entry)
        for child in self.tree.children(entry):
            self.visit(child, f"{prefix}{entry.name}/", folders, zips)

    def _read(self, entry: Entry, prefix: str) -> None:
        kind = ending(entry.name)
        if entry.load is None or kind in _SHORTCUTS:
            raise Unreadable("link", entry.name)
        if kind in OTHER_ARCHIVES:
            raise Unreadable("unsupported_archive", entry.name)
        if entry.name.endswith("onlinetext.html"):
            raise Unreadable("online_text", entry.name)
        sources.admit(entry.name, entry.size)
        self._unpack(entry)
        source = sources.read_source(entry.name, entry.read())
        written = map(repr, notebook_answers(source).items())
        file = File("", entry.origin, digest(*source.cells, *written), self.upload)
        self.code.append((replace(source, name=prefix + entry.name), file))
        self.characters += sum(map(len, source.cells))
        self._limit("too_many_files", len(self.code), MAX_CODE_FILES)
        self._limit("too_much_code", self.characters, MAX_CODE_CHARACTERS, MEGABYTE)

    def _unpack(self, entry: Entry) -> None:
        self.unpacked += entry.size
        self._limit("too_large", self.unpacked, MAX_UNPACKED_BYTES, MEGABYTE)

    def _limit(self, status: str, reached: int, limit: int, unit: int = 1) -> None:
        if reached > limit:
            raise _OverLimit(status, self.name, limit=limit // unit)
