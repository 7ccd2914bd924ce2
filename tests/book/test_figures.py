"""The code of each figure is written once, in ``r2book.figures``, and the editions only call it."""

import ast
import importlib
import re

import jupytext
import pytest

from r2book.checking.statements import scan
from r2book.messages import LANGUAGES
from r2book.paths import PACKAGE
from r2book.publishing.execution import pages
from r2book.publishing.execution.figure_code import expand_imports
from tests.book import reading
from tests.book.reading import CHAPTERS, FIRST, PAGES

MODULES = sorted(PACKAGE.glob("figures/[!_]*.py"))


def written_cells(lang, name):
    """The code cells as they stand in the file, before their imports are expanded."""
    return reading.code_cells(jupytext.reads(reading.source(lang, name), "md"))


def only_calls_figures(code):
    """Whether a cell has just imports, assignments, and calls of what ``r2book.figures`` has."""
    imported = set()
    for statement in ast.parse(code).body:
        match statement:
            case ast.ImportFrom(module, names) if module.startswith("r2book.figures."):
                imported.update(each.name for each in names)
            case ast.Expr(ast.Call(ast.Name(name))) if name in imported:
                pass
            case ast.Assign():
                pass
            case _:
                return False
    return bool(imported)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", PAGES)
def test_no_edition_has_drawing_code_of_its_own(lang, name):
    for cell in written_cells(lang, name):
        assert not re.search(r"\b(plots|plt|matplotlib)\b", cell.source), cell.source
        if "hide-input" in pages.tags(cell):
            assert only_calls_figures(cell.source), cell.source


@pytest.mark.parametrize("extra", ["ax.legend()", "print(1)", "for x in y:\n    draw(x)"])
def test_drawing_code_in_a_page_is_caught(extra):
    call = "from r2book.figures.errors import draw\n\ngrid = range(9)\ndraw(grid)\n"
    assert only_calls_figures(call)
    assert not only_calls_figures(call + extra)


@pytest.mark.parametrize("file", MODULES, ids=lambda file: file.stem)
def test_a_module_has_only_what_its_page_uses_and_no_words(file):
    published = reading.code_cells(reading.notebook(FIRST, file.stem.replace("_", "-")))
    module = importlib.import_module(f"r2book.figures.{file.stem}")  # as JupyterLab does
    source = file.read_text(encoding="utf-8")
    for function in (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)):
        code = ast.get_source_segment(source, function)
        assert any(code in cell.source for cell in published), function.name
        assert getattr(module, function.name).__doc__ is None, function.name
        assert "#" not in code and code.replace("R²", "").isascii(), function.name


@pytest.mark.parametrize("name", CHAPTERS)
def test_expanded_code_overwrites_no_variable_of_its_page(name):
    """If it did, the page would run differently in JupyterLab, where imports stay imports."""
    own, added = set(), set()
    for cell in written_cells(FIRST, name):
        body = ast.parse(cell.source).body
        imports = [each for each in body if isinstance(each, ast.Import | ast.ImportFrom)]
        own |= scan(each for each in body if each not in imports).binds
        added |= scan(ast.parse(expand_imports("\n".join(map(ast.unparse, imports)))).body).binds
    assert own & added == set()
