"""The part of r2book that the browser gets, as a zip."""

from functools import cache

from r2book.authoring.library import PUBLISHED, package_files
from r2book.storage import zip_bytes

_LIVE = (
    "publishing/__init__.py",
    "publishing/cells.py",
    "publishing/browser/*.py",
    "locales/*/hints.toml",
    "locales/*/live.toml",
)


@cache
def archive() -> bytes:
    return zip_bytes(package_files([*PUBLISHED, *_LIVE]))
