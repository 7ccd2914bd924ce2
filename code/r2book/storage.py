"""Digests of texts and files, reproducible zips, and writing a file whole or not at all."""

import hashlib
import io
import os
import stat
import sys
import threading
import zipfile
from collections.abc import Container, Mapping
from pathlib import Path


def files_under(path: Path) -> list[Path]:
    """A file itself, or the files below a folder in a stable order, without bytecode."""
    found = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [file for file in found if file.is_file() and "__pycache__" not in file.parts]


def digest(*inputs: str | bytes | Path) -> str:
    """A short hash of texts, files and folders."""
    total = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path):
            parts = [
                part
                for file in files_under(item)
                for part in (file.relative_to(item).as_posix().encode(), file.read_bytes())
            ]
        else:
            parts = [item.encode(errors="replace") if isinstance(item, str) else item]
        for part in parts:
            total.update(len(part).to_bytes(8) + part)
    return total.hexdigest()[:20]


def environment_digest() -> str:
    """Of the versions of Python and of every installed package."""
    folders = [folder for folder in sys.path if os.path.isdir(folder)]
    names = {name for folder in folders for name in os.listdir(folder)}
    return digest(sys.version, *sorted(name for name in names if name.endswith(".dist-info")))


def write_whole(path: Path, content: bytes) -> None:
    """The file has its old content or the new, even after a power cut or with several writers."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".r2book.partial-{os.getpid()}-{threading.get_ident()}")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def zip_bytes(
    files: Mapping[str, str | bytes], executable: Container[str] = (), added_to: bytes = b""
) -> bytes:
    """A zip without dates, so that the same files give the same bytes on any system."""
    with zipfile.ZipFile(content := io.BytesIO(added_to), "a") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, whose modes these are
            member.external_attr = (stat.S_IFREG | (0o755 if name in executable else 0o644)) << 16
            method = zipfile.ZIP_STORED if name.endswith(".npz") else zipfile.ZIP_DEFLATED
            archive.writestr(member, data, method)
    return content.getvalue()
