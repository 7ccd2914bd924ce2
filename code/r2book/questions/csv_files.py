"""Refusing an exercise whose code would misread one of its CSV files.

Excel often saves with semicolons or in GBK. pandas then raises an error that names neither the
file nor the cure, or quietly reads one wide column.
"""

import ast
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from r2book.questions.schema import ExerciseError
from r2book.tables import CsvTable, TableError

_READERS = ("read_csv", "loadtxt", "genfromtxt")
_SAVE = 'Save it as "CSV UTF-8"'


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
    for options, cause in _departures(content):
        if given.isdisjoint(options):
            raise ExerciseError(f"{path}: {cause} where {module}.py reads it")


def _departures(content: bytes) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each way in which a file is no plain CSV, with the options that would allow for it."""
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        yield (
            ("encoding",),
            f'is not in UTF-8. {_SAVE}, or give its encoding, as in encoding="gbk",',
        )
    try:
        table = CsvTable(content, "latin-1")  # Only the signs between its cells matter here.
        rows = list(islice(filter(any, table.rows()), 20))
    except TableError:
        return  # The reader may be more lenient, and otherwise it names the line.
    widths = [sum(map(bool, row)) for row in rows]
    if table.delimiter != "," and all(width > 1 for width in widths[-2:]):
        cure = f"sep={table.delimiter!r} (and decimal=',' if it has decimal commas)"
        cause = f"has {table.delimiter!r} between its cells. {_SAVE} with commas, or give {cure}"
        yield ("sep", "delimiter"), cause
    if len(widths) > 1 and widths[0] == 1 and min(widths[-2:]) > 2:
        cause = "has a line above its headings. Delete it, or give skiprows"
        yield ("skiprows", "skip_header", "header", "comment", "comments", "names"), cause
