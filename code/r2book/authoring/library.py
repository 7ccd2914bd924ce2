"""The part of r2book that students get, inside a notebook or in the browser."""

from collections.abc import Iterable

from r2book.paths import PACKAGE

_DOMAINS = ("common", "library", "inference", "diagnostics", "plots", "feedback", "problems")
#: No exercise is among these, and nothing that loads one.
PUBLISHED = (
    "[!_]*.py",
    "__init__.py",
    "data/*",
    "plots/*.py",
    "checking/*.*",
    *(f"locales/*/{domain}.toml" for domain in _DOMAINS),
)


def package_files(patterns: Iterable[str]) -> dict[str, bytes]:
    found = (path for pattern in patterns for path in sorted(PACKAGE.glob(pattern)))
    return {f"r2book/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes() for path in found}
