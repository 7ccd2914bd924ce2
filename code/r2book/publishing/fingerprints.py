"""What each kind of build result depends on, as fingerprints for the cache."""

import os
import sys
from functools import cache

from r2book.paths import CONTENT, PACKAGE
from r2book.storage import digest

#: The packages above the library that a build calls.
_TOOLS = ("authoring", "checking", "figures", "questions", "locales", "publishing")


@cache
def _environment() -> str:
    """The version of Python and of every installed package."""
    folders = [folder for folder in sys.path if os.path.isdir(folder)]
    names = {name for folder in folders for name in os.listdir(folder)}
    return digest(sys.version, *sorted(name for name in names if name.endswith(".dist-info")))


@cache
def _library() -> str:
    """The library that cells call: its code, its data and the catalogues that it reads."""
    others = {*_TOOLS, "cli", "content", "desk", "grading", "platforms", "sandbox", "__pycache__"}
    parts = sorted(path for path in PACKAGE.iterdir() if path.name not in others)
    modules = [file for part in parts for file in (part, *part.rglob("*")) if file.suffix == ".py"]
    code = "".join(module.read_text(encoding="utf-8") for module in modules)
    catalogues = [file for file in sorted(PACKAGE.glob("locales/*/*")) if f'"{file.stem}.' in code]
    return digest(_environment(), *parts, *catalogues)


@cache
def of_tools() -> str:
    """All the code that turns executed pages into a site and packs."""
    return digest(_library(), *(PACKAGE / name for name in _TOOLS))


def of_execution(code: str) -> str:
    """Everything but its own code that decides a page's outputs."""
    if "r2book.check(" in code or "r2book.checking" in code:
        return digest(of_tools(), CONTENT / "exercises")
    return digest(
        _library(), *(PACKAGE / "publishing" / name for name in ("cells.py", "kernel.py"))
    )


def of_edition(lang: str) -> str:
    """What all the pages of an edition share."""
    shared = sorted(file for file in (CONTENT / "book").iterdir() if file.is_file())
    return digest(lang, of_tools(), CONTENT / "_toc.yml", CONTENT / "_config.yml", *shared)


def of_sources(lang: str) -> str:
    """Everything that an edition is made from."""
    book = CONTENT / "book"
    folders = (book / name for name in (lang, "quizzes", "problems"))
    return digest(of_edition(lang), *folders, CONTENT / "exercises")
