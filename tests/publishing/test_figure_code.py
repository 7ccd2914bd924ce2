"""A cell's import from ``r2book.figures`` is replaced by the code that it names."""

import re

import pytest

from r2book.publishing.execution import figure_code
from r2book.publishing.execution.figure_code import expand_imports
from r2book.publishing.live.page_code import shown_cells
from tests.publishing.small_book import SmallBook

MODULE = r'''"""Not for readers."""

import functools
import math
from r2book import plots

SIDES = 4


# Not for readers either.
@functools.cache
def perimeter(side):
    return SIDES * side


def describe(side):
    plots = r"\d"
    return plots, perimeter(math.floor(side))


def draw(side):
    plots.show()
'''
CHAPTERS = ("errors", "r-squared")
CELL = """\
```{code-cell} ipython3
from r2book.figures.errors import draw_penalties

draw_penalties(["a", "b"], "x", "y")
```"""


@pytest.fixture
def shapes(tmp_path, monkeypatch):
    (tmp_path / "figures").mkdir()
    (tmp_path / "figures" / "shapes.py").write_text(MODULE, encoding="utf-8")
    monkeypatch.setattr(figure_code, "PACKAGE", tmp_path)


@pytest.mark.parametrize("names", ["describe", "(\n    describe,\n    perimeter,\n)"])
def test_a_function_comes_with_what_it_uses_and_no_more(shapes, names):
    cell = expand_imports(f"from r2book.figures.shapes import {names}\n\nfound = describe(2.5)")
    exec(cell, variables := {})
    assert variables["found"] == (r"\d", 8)
    assert cell.count("@functools.cache\ndef perimeter") == 1
    assert not re.findall("r2book|draw|readers", cell)


def test_an_ordinary_plotting_cell_is_left_alone():
    cell = "from r2book import plots\n# see r2book.figures\nplots.figure()[1].plot([1, 2]"
    assert expand_imports(cell) == cell


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("from r2book.figures.solids import draw", "no module r2book.figures.solids"),
        ("from r2book.figures.shapes import draw, area", "shapes has no area"),
        ("from r2book.figures.shapes import draw as sketch", "PAGE import NAME"),
        ("from r2book.figures.shapes import *", "PAGE import NAME"),
        ("if True:\n    from r2book.figures.shapes import draw", "PAGE import NAME"),
        ("from r2book.figures import shapes", "PAGE import NAME"),
        ("from r2book import figures", "PAGE import NAME"),
        ("import r2book.figures.shapes", "PAGE import NAME"),
    ],
)
def test_an_import_that_would_fail_for_a_reader_is_refused(shapes, cell, cause):
    with pytest.raises(ValueError, match=cause):
        expand_imports(cell)


def test_a_figure_does_not_need_an_earlier_one_that_imported_the_same(shapes):
    figure = expand_imports("from r2book.figures.shapes import draw\n\ndraw(side)")
    page = ["from sklearn import metrics\nside = metrics.x", figure, "side = 1", figure]
    cells = shown_cells([(source, []) for source in page])
    assert [cell.packages for cell in cells[1::2]] == [{"sklearn", "matplotlib"}, {"matplotlib"}]


@pytest.mark.slow
def test_editing_a_function_redraws_its_figure_and_runs_no_other_page(tmp_path):
    def result(build, site):
        build()
        page, other = ((site / f"{name}.html").read_text("utf-8") for name in CHAPTERS)
        image = re.findall(r'src="[./]*_images/\w+', page)[-1]
        return image, ">4.25<" in page, re.search(r"ran at \d+", other)[0]

    book = SmallBook(tmp_path)
    book.append("book/vi/errors.md", CELL)
    builds = [(book.build, book.site / "vi"), (book.stock_build, book.root / "_build/html/book/vi")]
    before = [result(*each) for each in builds]
    book.edit("code/r2book/figures/errors.py", "-4.2, 4.2", "-4.25, 4.25")
    for each, (old_image, _, old_run) in zip(builds, before, strict=True):
        image, shows_new_code, run = result(*each)
        assert (image != old_image, shows_new_code, run) == (True, True, old_run)
