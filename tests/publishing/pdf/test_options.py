"""``--chapters`` takes numbers, page names and ranges of either, and ``--appendices`` names."""

import pytest

from r2book.cli import main
from r2book.publishing import contents
from r2book.publishing.errors import BuildError
from r2book.publishing.pdf.options import appendix_names, chapter_numbers

LAST = len(contents.chapters("vi"))


@pytest.mark.parametrize(
    ("given", "numbers"),
    [
        ("1-4,7", (1, 2, 3, 4, 7)),
        (" 07 , 2 – 3,2", (2, 3, 7)),
        ("least-squares", (2,)),
        ("errors..r-squared", (1, 2, 3)),
        ("negative-r2, 1 .. least-squares", (1, 2, 5)),
        ("errors..uncertainty", tuple(range(1, LAST + 1))),
    ],
)
def test_a_list_gives_its_chapters_in_order(given, numbers):
    assert chapter_numbers(given) == numbers


@pytest.mark.parametrize(
    "given", ["", "0", "1,", "1..", "1..2..3", f"1-{LAST + 1}", "errors-r-squared", "glossary"]
)
def test_what_is_no_chapter_is_refused_with_the_names(given):
    with pytest.raises(BuildError, match=r"no chapter .*errors, least-squares, r-squared"):
        chapter_numbers(given)


def test_the_command_refuses_a_backward_range_before_building(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["build", "--chapters", "r-squared..errors"]) == 1
    assert "backwards, from 3 to 1" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_appendices_go_by_name_in_the_books_order(capsys, tmp_path, monkeypatch):
    assert appendix_names("none") == ()
    assert appendix_names("credits, formulas,credits") == ("formulas", "credits")
    monkeypatch.chdir(tmp_path)
    assert main(["build", "--appendices", "formulas,errors"]) == 1
    assert "no appendix 'errors'. Use none, or some of: own-data" in capsys.readouterr().err
