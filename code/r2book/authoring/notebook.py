"""A notebook that runs alone, with or without r2book installed: a handout, or a chapter.

It is written as plain JSON, since importing nbformat takes half a second.
"""

import base64
import itertools
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import PurePosixPath

from r2book.authoring.library import PUBLISHED, package_files
from r2book.checking.key import CHECKS_FILE, Key
from r2book.checking.sources import EMBEDDED
from r2book.messages import text
from r2book.questions.cells import Cell, code, markdown
from r2book.storage import zip_bytes

#: A larger data set of the book's comes along only if the notebook names it.
MAX_UNNAMED_DATA_BYTES = 20_000
_CHECK = ("authoring/__init__.py", "authoring/check.py", "locales/*/check.toml")
#: A pattern in the notebook's text, the module that it calls for, and that module's package.
_PACKAGES = (
    ("", "numpy", "numpy"),
    (r"(import|from) matplotlib|\bplots\b", "matplotlib", "matplotlib"),
    (r"\bplots\b", "pylopdf_fonts_zh_cn", "pylopdf-fonts-zh-cn==0.1.1"),
    ("(import|from) sklearn", "sklearn", "scikit-learn"),
    *((f"(import|from) {n}", n, n) for n in ("scipy", "pandas", "statsmodels", "seaborn")),
)
#: The notebook's first code cell. The grader empties the embedded zip, and then it does nothing.
#: Its work is inside a function, so that no answer can depend on its variables.
_SETUP = """\
# @title {title}
def _set_up(embedded):
    if not embedded:
        return
    import base64, importlib.util, io, json, os, subprocess, sys, tempfile, zipfile

    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(embedded)))
    needs = json.loads(archive.read("needs.json"))
    missing = [name for module, name in needs["packages"] if not importlib.util.find_spec(module)]
    if missing:
        print("pip install", *missing)
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *missing])
        importlib.invalidate_caches()
    for name in needs["files"]:
        if not os.path.exists(name):
            archive.extract(name)
    if not getattr(importlib.util.find_spec("r2book"), "origin", None):  # a mere folder has none
        sys.path.insert(0, tempfile.mkdtemp(prefix="r2book-"))
        archive.extractall(sys.path[0], [n for n in archive.namelist() if n.startswith("r2book/")])
    if needs["style"]:
        importlib.import_module("r2book.plots").use_style()


{name} = "{embedded}"
_set_up({name})
import r2book

r2book.set_language("{lang}")"""


def notebook(
    opening: str,
    parts: Iterable[str | Cell],
    lang: str,
    keys: Sequence[Key],
    files: Mapping[str, bytes] | None = None,
) -> str:
    """The opening, the set-up cell, then the parts. Strings are Markdown, and run together.

    ``keys`` are the public ones. The set-up cell writes ``files`` beside the notebook, under
    their relative names, unless they are there already.
    """
    cells = [markdown(opening)]
    for kind, group in itertools.groupby(parts, type):
        if kind is str:
            # Colab and Jupyter fold a notebook at the headings that start a cell.
            cells += map(markdown, re.split(r"\n\n(?=## |###+ \d)", "\n\n".join(map(str, group))))
        else:
            cells += group  # type: ignore[arg-type]
    cells.insert(1, _setup(cells, lang, keys, files or {}))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    content = {
        "cells": [{**cell, "id": f"cell-{number}"} for number, cell in enumerate(cells)],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(content, ensure_ascii=False, indent=1) + "\n"


@lru_cache(8)
def _zipped_library(*files: tuple[str, bytes]) -> bytes:
    """Most notebooks carry the same files, and compressing them is most of making one."""
    return zip_bytes(dict(files))


def _setup(cells: list[Cell], lang: str, keys: Sequence[Key], files: Mapping[str, bytes]) -> Cell:
    words = "\n".join([*(cell["source"] for cell in cells), *(key["examples"] for key in keys)])
    # A student's own plot needs the style's font for its labels.
    style = any(part["plot"] for key in keys for part in key.get("written", []))
    if style:
        words += " plots"
    library = {
        name: content
        for name, content in package_files([*PUBLISHED, *_CHECK, f"locales/{lang}/fonts/*"]).items()
        if "/data/" not in name
        or len(content) <= MAX_UNNAMED_DATA_BYTES
        or PurePosixPath(name).stem in words
    }
    packages = [each for pattern, *each in _PACKAGES if re.search(pattern, words)]
    needs = {"packages": packages, "files": list(files), "style": style}
    listed = {CHECKS_FILE: keys, "needs.json": needs}
    members = {name: json.dumps(each, ensure_ascii=False).encode() for name, each in listed.items()}
    own = {name: content for name, content in files.items() if name not in library}
    archive = zip_bytes(own | members, added_to=_zipped_library(*library.items()))
    embedded = base64.b64encode(archive).decode()
    values = {"title": text("check.setup", lang), "name": EMBEDDED, "lang": lang}
    return code(_SETUP.format(embedded=embedded, **values), folded=True)
