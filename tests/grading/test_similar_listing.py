"""Similar submissions in a real run."""

import json

import pytest

from r2book.cli import main
from r2book.paths import PACKAGE
from tests.grading import similar_class as made
from tests.grading.handins import RIGHT, moodle, notebook, under

pytestmark = pytest.mark.slow


def test_a_copy_is_listed_with_its_passage_and_no_mark_changes(teacher):
    work, planted = made.make_class(40, 2, 1)
    files = {moodle(f"S{key}", 100 + key, "a.ipynb"): notebook(*s[0].cells) for key, s in work}
    teacher.has(under("in", files)).grades()
    pairs = json.loads((teacher.out / "results.json").read_bytes())["similar"]
    expected = {frozenset(str(100 + key) for key in pair) for pair in planted}
    listed = {frozenset(pair["students"]) for pair in pairs}
    assert listed and listed <= expected and teacher.held == {}
    noted = {id_ for id_, reasons in teacher.noted.items() if "similar" in reasons}
    assert noted == set().union(*listed)
    assert (teacher.out / "report.html").read_text("utf-8").count('class="sides"') >= len(pairs)
    first, second = pairs[0]["students"]
    assert teacher.students[second]["name"] + "<" not in teacher.feedback(first)


@pytest.mark.parametrize("starter", ["exercises-vi.ipynb", "exercises-zh.ipynb", "exercises-vi.py"])
def test_what_was_handed_out_is_no_copy_even_in_a_class_of_three(teacher, starter):
    assert main(["assign", "week", "--exercises", "r2_by_hand,evaluation_report"]) == 0
    content = (teacher.folder / "week" / starter).read_text("utf-8")
    teacher.has({f"in/{name}/{starter}": content for name in ("an", "binh")} | {"in/chi.py": RIGHT})
    teacher.grades(first="--exercises week")
    assert "similar" not in str(teacher.noted)


def test_the_drawing_code_in_a_chapters_notebook_is_no_copy(teacher):
    drawing = (PACKAGE / "figures" / "r_squared.py").read_text("utf-8").split("\n\n\n")[1:]
    files = {f"in/{name}.ipynb": notebook(*drawing, RIGHT) for name in ("an", "binh")}
    teacher.has(files | {"in/chi.py": RIGHT}).grades()
    assert "similar" not in str(teacher.noted)
