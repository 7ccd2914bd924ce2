"""What the user is told about their table, before a language is chosen."""

from collections.abc import Sequence

from r2book.columns import listed
from r2book.inputs import Array
from r2book.messages import text
from r2book.tables import TableError


class DataError(TableError):
    """A table that cannot be evaluated as it stands."""

    domain = "evaluation.errors"


class Note:
    """Something that was dropped or should be kept in mind."""

    def __init__(self, cause: str, /, **values: object) -> None:
        self.cause, self.values = cause, values

    def message(self, lang: str | None = None) -> str:
        return text(f"evaluation.notes.{self.cause}", lang, **self.values)


def rows_note(cause: str, lines: Array | Sequence[int], **values: object) -> Note:
    """A note on the rows at these lines of the file."""
    return Note(cause, n=len(lines), lines=listed(list(lines[:13])), **values)
