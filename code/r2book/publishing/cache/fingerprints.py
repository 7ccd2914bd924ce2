"""What each kind of result is known to depend on before it is made. See also ``inputs``."""

from functools import cache

from r2book.paths import CONTENT, PACKAGE
from r2book.storage import digest, environment_digest

#: The packages above the library that a build calls.
_TOOLS = ("authoring", "checking", "figures", "questions", "locales", "publishing")
_KERNEL = ("cache", "cells.py", "execution")


_environment = cache(environment_digest)


@cache
def _library() -> str:
    """The library that cells call, with its data."""
    others = {*_TOOLS, "cli", "content", "desk", "grading", "platforms", "sandbox", "__pycache__"}
    parts = sorted(path for path in PACKAGE.iterdir() if path.name not in others)
    return digest(_environment(), *parts)


@cache
def of_tools() -> str:
    """All the code that turns executed pages into a site and packs."""
    return digest(_library(), *(PACKAGE / name for name in _TOOLS))


@cache
def of_kernel() -> str:
    """What a kernel has loaded before a page starts. The rest is among the page's ``inputs``."""
    modules = (PACKAGE / "publishing" / name for name in _KERNEL)
    return digest(_library(), str(PACKAGE), *modules)


def of_edition(lang: str) -> str:
    """What all the pages of an edition share. Its place counts, since ``inputs`` are absolute."""
    files = sorted((CONTENT / "book").glob("[!.~]*"))  # not an editor's swap and lock files
    shared = [file for file in files if file.suffix in (".csv", ".po", ".yml")]
    settings = CONTENT / "_toc.yml", CONTENT / "_config.yml"
    return digest(lang, of_tools(), str(CONTENT), *settings, *shared)


def of_sources(lang: str) -> str:
    """An edition's own sources. What they read in turn is among its ``inputs``."""
    book = CONTENT / "book"
    folders = (book / name for name in (lang, "quizzes", "problems"))
    return digest(of_edition(lang), *folders, CONTENT / "exercises")
