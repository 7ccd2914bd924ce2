"""Folders and zips as one lazy tree. Nothing is unpacked to disk and no link is followed."""

import io
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from r2book.checking.sources import MEGABYTE, Unreadable, ending
from r2book.grading.read.file_names import clean_name, detect_encoding, member_names

MAX_INNER_ZIP_BYTES = 200 * MEGABYTE
MAX_ZIP_MEMBERS = 100_000
_ZIP_INDEX_BYTES = 32 * MEGABYTE
_CLUTTER = re.compile(
    r"__MACOSX|__pycache__|site-packages|node_modules|Thumbs\.db|desktop\.ini|\._.*|~\$.*"
    r"|\.(ipynb_checkpoints|virtual_documents|DS_Store|git\w*|idea|vscode|venv|~lock\..*)"
    r"|.*:Zone\.Identifier|r2book-checks.*\.json|\.r2book.*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Entry:
    """A file, which has ``load``; a folder, which has ``listing``; or a link, with neither."""

    name: str
    #: The folder or zip that holds it, as a path that may lead through zips.
    place: str
    size: int = 0
    load: Callable[[], bytes] | None = None
    listing: Callable[[], list["Entry"]] | None = None
    on_disk: Path | None = None

    @property
    def origin(self) -> str:
        return f"{self.place}/{self.name}"

    @property
    def is_zip(self) -> bool:
        return self.load is not None and ending(self.name) == ".zip"

    @property
    def is_container(self) -> bool:
        return self.is_zip or self.listing is not None

    def read(self) -> bytes:
        if self.load is None:
            raise Unreadable("link", self.name)
        with _as_unreadable(self.name):
            return self.load()


@dataclass(frozen=True)
class Tree:
    """Opens paths and what is inside them, leaving out the paths in ``skip``."""

    name_encoding: str | None = None
    skip: frozenset[Path] = frozenset()

    def root(self, path: Path) -> Entry:
        """A path that the teacher named. It may be a link, and keeps the name it was given."""
        real, name = path.resolve(), Path(os.path.abspath(path)).name
        return self._disk_entry(real, self._disk_names([name])[0])

    def children(self, entry: Entry) -> list[Entry]:
        """What a folder or zip holds, without the clutter that systems and editors leave."""
        with _as_unreadable(entry.name):
            found = entry.listing() if entry.listing else self._unzip(entry)
        is_environment = any(child.name == "pyvenv.cfg" for child in found)
        if is_environment and not any(ending(child.name) in (".py", ".ipynb") for child in found):
            return []
        return [child for child in found if not _CLUTTER.fullmatch(child.name)]

    def _disk_entry(self, path: Path, name: str) -> Entry:
        place, status = clean_name(str(path.parent)), path.lstat()
        if stat.S_ISDIR(status.st_mode):
            return Entry(name, place, listing=partial(self._list_folder, path), on_disk=path)
        if stat.S_ISREG(status.st_mode):
            return Entry(name, place, status.st_size, path.read_bytes, on_disk=path)
        return Entry(name, place)

    def _list_folder(self, folder: Path) -> list[Entry]:
        paths = sorted(path for path in folder.iterdir() if path not in self.skip)
        return list(map(self._disk_entry, paths, self._disk_names([path.name for path in paths])))

    def _disk_names(self, names: list[str]) -> list[str]:
        """Unzipping on Linux leaves GBK names as raw bytes, which Python shows as surrogates."""
        if not re.search("[\udc80-\udcff]", "".join(names)):
            return [clean_name(name) for name in names]
        raw = [os.fsencode(name) for name in names]
        encoding = self.name_encoding or detect_encoding(raw)
        return [clean_name(name.decode(encoding, "replace")) for name in raw]

    def _unzip(self, entry: Entry) -> list[Entry]:
        archive = _open_zip(entry)
        members, top = archive.infolist(), _ZipFolder()
        for member, name in zip(members, member_names(members, self.name_encoding), strict=True):
            parts = [
                clean_name(part) for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")
            ]
            is_file = bool(parts) and not name.endswith(("/", "\\"))
            folder = top
            for part in parts[:-1] if is_file else parts:
                folder = folder.folders.setdefault(part, _ZipFolder())
            if is_file:
                folder.files.append((parts[-1], member))
        return top.entries(archive, entry.origin)


@dataclass
class _ZipFolder:
    folders: dict[str, "_ZipFolder"] = field(default_factory=dict)
    files: list[tuple[str, ZipInfo]] = field(default_factory=list)

    def entries(self, archive: ZipFile, place: str) -> list[Entry]:
        found = [
            Entry(name, place, listing=partial(folder.entries, archive, f"{place}/{name}"))
            for name, folder in self.folders.items()
        ]
        for name, member in self.files:
            link = stat.S_ISLNK(member.external_attr >> 16)
            load = None if link else partial(_read_member, archive, member, name)
            found.append(Entry(name, place, member.file_size, load))
        return sorted(found, key=lambda entry: entry.name)


def _open_zip(entry: Entry) -> ZipFile:
    if entry.on_disk:
        with entry.on_disk.open("rb") as file:
            _inspect_zip(entry, file)
        return ZipFile(entry.on_disk)
    if entry.size > MAX_INNER_ZIP_BYTES:
        raise Unreadable("too_large", entry.name, limit=MAX_INNER_ZIP_BYTES // MEGABYTE)
    content = io.BytesIO(entry.read())
    _inspect_zip(entry, content)
    return ZipFile(content)


def _inspect_zip(entry: Entry, file: BinaryIO) -> None:
    """Refuse a renamed RAR or 7z, and an index that would take long just to parse."""
    if file.read(4) in (b"Rar!", b"7z\xbc\xaf"):
        raise Unreadable("unsupported_archive", entry.name)
    file.seek(max(0, entry.size - _ZIP_INDEX_BYTES))
    if file.read().count(b"PK\x01\x02") > MAX_ZIP_MEMBERS:
        raise Unreadable("too_many_files", entry.name, limit=MAX_ZIP_MEMBERS)


def _read_member(archive: ZipFile, member: ZipInfo, name: str) -> bytes:
    if member.flag_bits & 1:
        raise Unreadable("encrypted_zip", name)
    # zipfile can stop these two at the declared size; a false size in any other could fill memory.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable("unsupported_archive", name)
    with archive.open(member) as file:
        return file.read(member.file_size)


@contextmanager
def _as_unreadable(name: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as e:
        raise Unreadable("damaged_zip", name) from e
    except OSError as error:
        raise Unreadable("cannot_open", name, reason=error.strerror) from error
