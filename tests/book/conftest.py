import re
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import pytest

from r2book.fields import FIELD
from r2book.publishing.execution import pages
from r2book.publishing.execution.runner import execute
from tests.book.reading import BOOK


class Executed(NamedTuple):
    """What a page has computed. Minus signs are ASCII."""

    #: The text of each field, passage by passage.
    passages: list[dict[str, str]]
    #: What each visible cell printed.
    outputs: list[str]
    #: Each section's prose and outputs, by its label. A digit typed in the prose stands as "?".
    sections: dict[str, str]

    @property
    def fields(self):
        return {field: text for passage in self.passages for field, text in passage.items()}


def _take_apart(cells):
    passages, outputs, text = [], [], ""
    for cell in cells:
        printed = "".join(output.get("text", "") for output in cell.get("outputs", []))
        if cell.cell_type == "markdown":
            for place, part in enumerate(FIELD.split(cell.source)):  # fields are at odd places
                text += passages[-1][part] if place % 2 else _without_digits(part)
        elif "numbers" in pages.tags(cell):
            numbers = pages.parse_numbers(printed)
            passages.append({field: each.replace("−", "-") for field, each in numbers.items()})
        elif "remove-cell" not in pages.tags(cell):
            outputs.append(printed.replace("−", "-"))
            text += f"\n{outputs[-1]}\n"
    _, *parts = re.split(r"\(([\w-]+)\)=\n(?=##? )", text)
    return Executed(passages, outputs, dict(zip(parts[::2], parts[1::2], strict=True)))


def _without_digits(prose):
    return re.sub(r"(?<![A-Za-z])\d", "?", prose)  # but not those of a name, such as r2


@pytest.fixture(scope="session")
def executed(built):
    """Gives a page's ``Executed``, from the cache that the build has filled."""

    @cache
    def run(lang, name):
        with patch.object(pages, "fill_numbers"):  # which would drop the cells with the fields
            return _take_apart(execute(BOOK / lang / f"{name}.md", f"{lang}/{name}").cells)

    return run
