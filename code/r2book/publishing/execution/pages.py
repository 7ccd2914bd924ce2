"""A page's source as a notebook, with hidden cells that compute the numbers in its prose."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import nbformat
from myst_nb.core.read import read_myst_markdown_notebook
from myst_parser.config.main import MdParserConfig
from nbformat import NotebookNode

from r2book.fields import FIELD
from r2book.publishing.cache import fingerprints
from r2book.publishing.cache.store import stored
from r2book.publishing.cells import NUMBERS_MARK
from r2book.publishing.execution.figure_code import expand_imports
from r2book.storage import digest

_MARKDOWN = MdParserConfig(enable_extensions={"colon_fence", "dollarmath"})


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def _numbers_cell(fields: list[str]) -> NotebookNode:
    """A hidden cell that prints the text of each ``<<field>>``."""
    source = (
        "import r2book.publishing.cells as _cells\n"
        f"_cells.print_numbers({list(dict.fromkeys(fields))!r}, globals())"
    )
    return nbformat.v4.new_code_cell(source, metadata={"tags": ["remove-input", "numbers"]})


def _with_numbers_cells(notebook: NotebookNode) -> Iterator[tuple[int, NotebookNode]]:
    """Each cell with its line, and a hidden cell before any prose that has fields."""
    for line, cell in zip(notebook.metadata.source_map, notebook.cells, strict=True):
        if cell.cell_type == "markdown" and (fields := FIELD.findall(cell.source)):
            yield line, _numbers_cell(fields)
        yield line, cell


def set_cells(notebook: NotebookNode, cells: list[tuple[int, NotebookNode]]) -> None:
    """Replace a notebook's cells, each given with its line in the source file."""
    notebook.metadata.source_map = [line for line, _ in cells]
    notebook.cells = [cell for _, cell in cells]
    for index, cell in enumerate(notebook.cells):
        cell.id = f"cell-{index}"


def _parse(text: str, folder: Path) -> None:
    """Write the page's notebook into a folder of the cache."""
    notebook = read_myst_markdown_notebook(text, _MARKDOWN, add_source_map=True)
    notebook.metadata.pop("jupytext", None)
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "python"}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = expand_imports(cell.source)
    set_cells(notebook, list(_with_numbers_cells(notebook)))
    (folder / "page.json").write_text(json.dumps(notebook), encoding="utf-8")


def read(text: str) -> NotebookNode:
    """The page, not yet executed, with its figures' code written out.

    Prose with fields is preceded by a cell tagged ``numbers``.
    """
    folder = stored("parsed", digest(text, fingerprints.of_tools()), partial(_parse, text))
    return nbformat.from_dict(json.loads((folder / "page.json").read_bytes()))


def parse_numbers(printed: str) -> dict[str, str]:
    """Each field's text, from what a ``numbers`` cell printed."""
    return dict(json.loads(printed.removeprefix(NUMBERS_MARK)))


def fill_numbers(notebook: NotebookNode) -> None:
    """Write the computed numbers into an executed page's prose, and drop the hidden cells."""
    numbers: dict[str, str] = {}
    kept = []
    for line, cell in zip(notebook.metadata.source_map, notebook.cells, strict=True):
        if "numbers" in tags(cell):
            numbers.update(parse_numbers(cell.outputs[0].text))
        elif "remove-cell" not in tags(cell):
            if cell.cell_type == "markdown":
                cell.source = FIELD.sub(lambda field: numbers[field[1]], cell.source)
            kept.append((line, cell))
    set_cells(notebook, kept)
