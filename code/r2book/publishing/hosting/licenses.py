"""The licence texts of the Python that a site hosts, gathered from the packages that carry them."""

import re
import zipfile
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from r2book.paths import PACKAGE
from r2book.publishing import node
from r2book.publishing.hosting.runtime import Python

_LICENSE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$")


def joined(texts: Iterable[str]) -> str:
    return "\n\n\n".join(texts)


def of_wheel(wheel: Path) -> str:
    with zipfile.ZipFile(wheel) as archive:
        found = filter(_LICENSE.search, archive.namelist())
        return joined(f"{name}\n\n{archive.read(name).decode(errors='replace')}" for name in found)


def of_openblas() -> str:
    """Its archive has no licence file, but the installed SciPy's has a part for it."""
    parts = _of_installed("scipy").split("\nName: ")
    return joined(each for each in parts if each.startswith(("OpenBLAS", "LAPACK")))


def _of_installed(name: str) -> str:
    files = (each for each in distribution(name).files or () if _LICENSE.search(str(each)))
    return joined(each.read_text(encoding="utf-8") for each in files)


def add(file: Path, python: Python) -> None:
    """Add to the licences of the site's scripts and fonts."""
    # npm's Pyodide has no licence file. axe-core has the same, and typing_extensions Python's.
    mozilla = (node.modules() / "axe-core" / "LICENSE").read_text(encoding="utf-8")
    texts = [
        f"Pyodide (source: https://github.com/pyodide/pyodide)\n\n{mozilla}",
        f"CPython\n\n{_of_installed('typing_extensions')}",
        Path(__file__).with_name("notices.txt").read_text(encoding="utf-8"),
        python.licenses,
        f"Noto Sans SC, in the figures\n\n{_of_installed('pylopdf_fonts_zh_cn')}",
        (PACKAGE / "data" / "CREDITS.md").read_text(encoding="utf-8"),
        Path(__file__).with_name("gpl-2.txt").read_text(encoding="utf-8"),  # of some data sets
    ]
    file.write_text(joined([file.read_text(encoding="utf-8"), *texts]), encoding="utf-8")
