"""What a case may hold, and what the solution may return on it."""

import hashlib
from typing import Any

import numpy as np

from r2book.checking.calls import Arguments
from r2book.checking.values import TABLE, is_table, items, kind, number, show


def from_plain(value: Any) -> Any:
    """A plain value as an expression of ``exercise.yml`` sees it: with its tables rebuilt."""
    match kind(value):
        case "number" if isinstance(value, dict):
            return number(value)
        case "list":
            return list(map(from_plain, value))
        case "dict":
            return {key: from_plain(each) for key, each in value.items()}
        case "frame" | "series" as table:
            import pandas

            label = (
                int if value[TABLE] == "numbered" and all(map(str.isdigit, items(value))) else str
            )
            parts = {label(key): from_plain(each) for key, each in items(value).items()}
            return pandas.DataFrame(parts) if table == "frame" else pandas.Series(parts)
    return value


def can_be_sent(value: Any) -> bool:
    """Whether a value can go to the sandbox, which has none of the exercise's code."""
    if isinstance(value, dict):
        return can_be_sent(list(value.items()))
    if isinstance(value, list | tuple):
        return type(value) in (list, tuple) and all(map(can_be_sent, value))
    if isinstance(value, np.ndarray | np.generic):
        return value.dtype != object
    return isinstance(value, str | int | float | None) or is_table(value)


def true_values(arguments: Arguments) -> list[float] | None:
    """The y of a model's case, which is its last argument."""
    return None if arguments[-1] is None else np.ravel(arguments[-1]).astype(float).tolist()


def has_rows_to_predict(arguments: Arguments, variable: bool) -> bool:
    """Whether a model's case ends in X and y."""
    if len(arguments) < 2 or (variable and len(arguments) > 2):
        return False
    try:
        rows, truth = len(arguments[-2]), true_values(arguments)
    except (TypeError, ValueError):
        return False
    return truth is None or (len(truth) == rows and bool(np.isfinite(truth).all()))


def unsupported_type(value: Any) -> str:
    """The type of the first part of a result that could not be made plain."""
    if kind(value) == "other":
        return show(value)
    parts = value.values() if isinstance(value, dict) else value if kind(value) == "list" else ()
    return next(filter(None, map(unsupported_type, parts)), "")


def seeded_rng(seed: str) -> np.random.Generator:
    """Random numbers that depend on this text alone."""
    return np.random.default_rng(int(hashlib.sha256(seed.encode()).hexdigest(), 16))
