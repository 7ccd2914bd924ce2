import pytest

from r2book.messages import LANGUAGES
from r2book.publishing import contents
from r2book.publishing.live.page_code import shown_cells
from r2book.publishing.live.pages import _code_cells


def test_a_cell_needs_the_packages_of_those_that_its_variables_come_from():
    page = {
        "import r2book, textwrap\nimport numpy as np\nrng = np.random.default_rng(0)": set(),
        "from sklearn import metrics\nimport numpy as np\nscore = 1": {"sklearn"},
        "print(score)": {"sklearn"},
        "score = np.pi\nprint(score)": set(),
        "for score in [1]:\n    print(score + 1)": set(),
        "from r2book import plots": {"matplotlib"},
        "r2book.plots.figure(rng.normal())": {"matplotlib"},
        "print(rng.normal())": {"matplotlib"},
        "print(r2book.mse([1], [2]))": set(),
    }
    cells = shown_cells([(source, []) for source in page])
    assert dict(zip(page, (cell.packages for cell in cells), strict=True)) == page


def test_a_hidden_cell_is_kept_only_if_a_shown_one_needs_it():
    hidden = ["remove-cell"]
    cells = [("a = 1", hidden), ("b = 2", hidden), ("c = 3", []), ("print(a)", [])]
    assert [cell.hidden for cell in shown_cells(cells)] == [["a = 1"], []]


def test_a_cell_keeps_its_key_when_another_is_added_above():
    before = [cell.key for cell in shown_cells([("a = 1", []), ("a = 2", [])])]
    after = [cell.key for cell in shown_cells([("b = 0", []), ("a = 1", []), ("a = 3", [])])]
    assert after[1:] == before
    assert len(set(after)) == 3


@pytest.mark.parametrize("page", [page.name for page in contents.pages(LANGUAGES[0])])
def test_a_cell_has_the_same_key_in_every_language(page):
    editions = (shown_cells(_code_cells(lang, page)) for lang in LANGUAGES)
    assert len({tuple(cell.key for cell in cells) for cells in editions}) == 1
