"""The default Python of a site: Pyodide from npm and NumPy from PyPI, made small."""

import hashlib
import importlib.util
import io
import json
import re
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

from r2book.publishing import node
from r2book.publishing.cache.store import stored
from r2book.publishing.errors import BuildError
from r2book.publishing.hosting import licenses
from r2book.publishing.hosting.runtime import Bundle, Python, interpreter
from r2book.storage import digest

#: The wheel must be built for the Python and the ABI of the Pyodide in ``web/package.json``.
NUMPY = "numpy==2.6.0"
NUMPY_TARGET = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
#: What no page can use: tests, type stubs, the C and Fortran interfaces, and other scripts' old
#: code pages.
_NEVER_RUN = (
    r"^numpy/(.*/)?tests/|\.(pyi|h|a|pxd)$|^numpy/f2py/|\.dist-info/(RECORD|licenses)"
    r"|^encodings/(cp(?!437|125[28])|mac_|iso(8859|2022)_|koi8|euc_|shift_jis)"
)
#: Two fifths of the standard library, which come only when one of these is imported.
_RARE = """_pydatetime _pyio _pyrepl argparse bdb compileall configparser doctest email ftplib http
imaplib mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools plistlib
poplib profile pstats pydoc smtplib socketserver trace unittest wave wsgiref xml xmlrpc""".split()  # noqa: SIM905


def _pip() -> list[str]:
    """The environment's pip, or else the copy that comes with Python."""
    bundled = sorted(Path(sysconfig.get_path("stdlib")).glob("ensurepip/_bundled/pip-*.whl"))
    if bundled and not importlib.util.find_spec("pip"):
        return [sys.executable, str(bundled[-1] / "pip")]
    return [sys.executable, "-m", "pip"]


def download_wheels(hashes: dict[str, str], folder: Path, *target: str) -> None:
    """Fill an empty folder with the wheel of each requirement, which must have its pinned hash."""
    flags = ["--no-deps", "--only-binary=:all:", "--no-cache-dir", "--disable-pip-version-check"]
    command = [*_pip(), "download", *flags, *target, "--dest", str(folder), *hashes]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        wanted = " and ".join(hashes)
        raise BuildError(f"pip could not download {wanted} for the browser:\n{done.stderr}")
    for wheel in folder.iterdir():
        if hashlib.sha256(wheel.read_bytes()).hexdigest() not in hashes.values():
            raise BuildError(f"The downloaded {wheel.name} does not have the pinned SHA-256 hash.")


def _download_numpy(folder: Path) -> None:
    download_wheels({NUMPY: NUMPY_SHA256}, folder, *NUMPY_TARGET)
    (wheel,) = folder.glob("*.whl")
    # One xz stream is a third smaller than a zip. A higher preset would add seconds to a build.
    with (
        zipfile.ZipFile(wheel) as whole,
        tarfile.open(folder / "numpy.tar.xz", "w:xz", preset=2) as slim,
    ):
        for member in whole.infolist():
            if not member.is_dir() and not re.search(_NEVER_RUN, member.filename):
                entry = tarfile.TarInfo(member.filename)
                entry.size = member.file_size
                slim.addfile(entry, io.BytesIO(whole.read(member)))
    (folder / "licenses.txt").write_text(licenses.of_wheel(wheel), encoding="utf-8")
    wheel.unlink()


def _split_stdlib(source: Path, folder: Path) -> None:
    with (
        zipfile.ZipFile(source) as whole,
        zipfile.ZipFile(folder / "python_stdlib.zip", "w") as common,
        zipfile.ZipFile(folder / "stdlib.zip", "w") as rare,
    ):
        for member in whole.infolist():
            if not re.search(_NEVER_RUN, member.filename):
                is_rare = re.split(r"[/.]", member.filename)[0] in _RARE
                (rare if is_rare else common).writestr(member, whole.read(member))


def python() -> Python:
    pyodide = node.modules() / "pyodide"
    version = digest(pyodide / "package.json", NUMPY_SHA256, _NEVER_RUN, *_RARE)

    def make(folder: Path) -> None:
        _download_numpy(folder)
        _split_stdlib(pyodide / "python_stdlib.zip", folder)

    folder = stored("wheels", version, make)
    start = interpreter(pyodide, "pyodide.asm.mjs")
    start |= {name: folder / name for name in ("python_stdlib.zip", "numpy.tar.xz")}
    return Python(
        version[:10],
        start,
        {"stdlib": Bundle(_RARE, {"stdlib.zip": folder / "stdlib.zip"})},
        {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
        (folder / "licenses.txt").read_text(encoding="utf-8"),
    )
