"""Naming the cause when an exercise's code would misread one of its CSV files.

Excel often saves with semicolons or in GBK. pandas then raises an error that names neither the
file nor the cure, or quietly reads one wide column.
"""

import ast
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from r2book.questions.reading import ExerciseError
from r2book.tables import CsvTable, TableError

_READERS = ("read_csv", "loadtxt", "genfromtxt")
_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*", re.ASCII)


def require_readable(path: Path, content: bytes, module: str, tree: ast.Module) -> None:
    """``module`` names the file. Its calls must have the options that the file's form needs."""
    calls = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and getattr(node.func, "attr", getattr(node.func, "id", "")) in _READERS
    ]
    given = {keyword.arg for call in calls for keyword in call.keywords}
    if path.suffix.lower() != ".csv" or not calls or None in given:  # None stands for **options
        return
    for options, cause in _needed_options(content):
        if given.isdisjoint(options):
            raise ExerciseError(f"{path}: {cause} where {module}.py reads it")


def _needed_options(content: bytes) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each way in which a file is no plain CSV, after the options that would allow for it."""
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        cure = 'Save it as "CSV UTF-8", or give its encoding, as in encoding="gbk",'
        yield ("encoding",), f"is not in UTF-8. {cure}"
    sign, rows = _rows(content, "latin-1", 20)  # Any bytes will do to count cells.
    widths = [sum(map(bool, row)) for row in rows]
    if sign != "," and min(widths[-2:], default=0) > 1:
        cure = f"Give sep={sign!r}, and decimal=',' if its numbers have decimal commas,"
        yield ("sep", "delimiter"), f"has {sign!r} between its cells. {cure}"
    if widths[:1] == [1] and min(widths[-2:]) > 2:
        cause = "has a line above its headings. Delete it, or give skiprows"
        yield ("skiprows", "skip_header", "header", "comment", "comments", "names"), cause


def clues(path: Path, content: bytes) -> Iterator[str]:
    """What may explain a KeyError or a TypeError: the exact headings, and text among numbers."""
    _, rows = _rows(content, "utf-8", None) if path.suffix.lower() == ".csv" else ("", [])
    if not rows:
        return
    yield f"{path.name} has the columns {rows[0]}"
    for heading, *cells in zip(*rows, strict=False):
        filled = [cell for cell in cells if cell not in ("", "NA", "NaN", "nan")]
        words = [cell for cell in filled if not _NUMBER.fullmatch(cell)]
        decimal_commas = all(_NUMBER.fullmatch(word.replace(",", ".")) for word in words)
        if words and (2 * len(words) < len(filled) or decimal_commas):
            yield f"{path.name} has the text {words[0]!r} among the numbers of {heading!r}"


def _rows(content: bytes, encoding: str, most: int | None) -> tuple[str, list[list[str]]]:
    """The sign between cells, and the first rows that are not blank. Spaces are kept."""
    try:
        table = CsvTable(content, encoding)
        rows = csv.reader(io.StringIO(table.text, newline=""), delimiter=table.delimiter)
        return table.delimiter, list(islice(filter(any, rows), most))
    except (TableError, csv.Error):
        return ",", []
