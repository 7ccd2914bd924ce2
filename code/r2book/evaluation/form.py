"""What the website's form asks of the browser's Python: ``preview`` a table, then ``report``.

Each request carries the file, since stopping a run ends the Python that had read the last one.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from math import isnan
from typing import Any

from r2book.datasets import csv_path
from r2book.evaluation.analysis import evaluate
from r2book.evaluation.dataset import Column, Dataset, Limits, read_dataset
from r2book.evaluation.notes import DataError
from r2book.evaluation.page import render
from r2book.evaluation.selection import reason_to_skip
from r2book.evaluation.spelling import tidy
from r2book.evaluation.variables import Reader, kind_of
from r2book.evaluation.wording import fixed
from r2book.messages import catalogue, set_language, text
from r2book.tables import MEGABYTE, TableError, read_tables

#: The page refuses a larger file before it starts Python.
FILE_MEGABYTES = 5
#: What a phone can bear.
LIMITS = Limits(size=25 * MEGABYTE, rows=50_000, cells=500_000, design=2_000_000)
#: Each column is a line of the form.
MAX_COLUMNS = 200
SHOWN_ROWS = 5
SHOWN_CHARACTERS = 40
#: The control that settles each of these refusals.
_CONTROLS = {
    "encoding": "encoding",
    "which_sheet": "sheet",
    "ambiguous_number": "decimal",
    "ambiguous_date": "dates",
}

Reply = dict[str, Any]


def limits(lang: str) -> str:
    """The form's limits, as a sentence."""
    sizes = {"file": FILE_MEGABYTES, "unpacked": LIMITS.size // MEGABYTE, "columns": MAX_COLUMNS}
    counts = {"rows": fixed(LIMITS.rows, 0), "cells": fixed(LIMITS.cells, 0)}
    return text("own_data.limits", lang, **sizes, **counts)


@contextmanager
def _replying(lang: str) -> Iterator[Reply]:
    """A refusal joins the reply, in the form's words where the command's would name an option."""
    set_language(lang)
    reply: Reply = {}
    try:
        yield reply
    except TableError as error:
        if error.cause in catalogue("own_data", lang)["errors"]:
            reply["error"] = text(f"own_data.errors.{error.cause}", lang, **error.values)
        else:
            reply["error"] = error.message(lang)
        reply["control"] = _CONTROLS.get(error.cause)
    except ValueError as error:  # one of the library's refusals
        reply["error"] = str(error)


@lru_cache(1)
def _dataset(data: str, sheet: str | None, encoding: str | None, header: str | None) -> Dataset:
    dataset = read_dataset(
        b64decode(data), target=header, sheet=sheet, encoding=encoding, limits=LIMITS
    )
    if len(dataset.columns) > MAX_COLUMNS:
        raise DataError("large")
    return dataset


def _described(column: Column, reader: Reader, only: bool) -> Reply:
    """Numbers are shown as they were understood. A column with a fault is shown as it is."""
    kind, cells = kind_of(column), [tidy(cell) for cell in column.cells[:SHOWN_ROWS]]
    if kind == "numbers":
        with suppress(TableError):
            values = reader.numbers(column).values[:SHOWN_ROWS]
            cells = ["" if isnan(value) else f"{value:.12g}" for value in values]
    return {
        "name": column.name,
        "kind": kind,
        "cells": [cell[:SHOWN_CHARACTERS] + "…" * (len(cell) > SHOWN_CHARACTERS) for cell in cells],
        "skipped": reason_to_skip(column, reader, only),
    }


def sample(emit: Callable[..., object], lang: str) -> Reply:
    """The file and the model with which the last chapter tries the command."""
    file = csv_path("vietnam_households")
    model = {"target": "lntotal", "features": ["age", "educyr", "urban", "hhsize"]}
    return {"name": file.name, "data": b64encode(file.read_bytes()).decode(), "model": model}


def preview(
    emit: Callable[..., object],
    lang: str,
    data: str,
    sheet: str | None = None,
    encoding: str | None = None,
    header: str | None = None,
    decimal: str | None = None,
) -> Reply:
    """How a file, given in base 64, is read. ``header`` is any one name in its header row."""
    with _replying(lang) as reply:
        reply["sheets"] = [t.title for t in read_tables(b64decode(data), encoding, LIMITS.size)]
        dataset = _dataset(data, sheet, encoding, header)
        reader, only = Reader(dataset, decimal, None), len(dataset.columns) == 2
        reply["table"] = {
            "sheet": dataset.sheet,
            "rows": fixed(len(dataset.lines), 0),
            "lines": dataset.lines[:SHOWN_ROWS].tolist(),
            "columns": [_described(column, reader, only) for column in dataset.columns],
            "dropped": [note.message(lang) for note in dataset.dropped],
        }
    return reply


def report(
    emit: Callable[..., object],
    lang: str,
    data: str,
    name: str,
    sheet: str | None = None,
    encoding: str | None = None,
    header: str | None = None,
    **choices: Any,
) -> Reply:
    """The report on the table that ``preview`` showed. ``choices`` are those of ``evaluate``."""
    with _replying(lang) as reply:
        if not (choices.get("features") or choices.get("predictions")):
            raise DataError("no_features")  # or ``evaluate`` would choose them
        result = evaluate(_dataset(data, sheet, encoding, header), **choices)
        reply["html"] = render(result, lang, name)
    return reply
