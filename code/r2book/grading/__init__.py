"""Grading: read, identify, mark, record, report. ``classroom`` takes a class through these."""

from importlib import import_module
from typing import Any

#: The values of ``--layout``. They are here so that the command line need not load the grader.
LAYOUTS = ("auto", "plain", "single", "inner")


def __getattr__(name: str) -> Any:
    """Load ``grade_submission`` on first use. Chapter notebooks of 0.1.0 import ``public``."""
    if name == "public":
        return import_module("r2book.checking.public")
    if name != "grade_submission":
        raise AttributeError(f"module 'r2book.grading' has no attribute {name!r}")
    from r2book.grading.submission import grade_submission

    return grade_submission
