"""Marking written answers, as the desk does it."""

import base64
import json
from contextlib import contextmanager
from zipfile import ZipFile

import pytest

from r2book.authoring.scaffold import scaffold
from r2book.cli import main
from r2book.grading.classroom import Classroom, RunOptions
from r2book.grading.gradescope import autograder
from r2book.grading.mark.written import Item
from r2book.grading.record import rubrics
from r2book.grading.record.folder import open_folder
from r2book.grading.record.rubrics import Marking
from r2book.platforms.refusal import Refusal
from tests.grading.handins import moodle, under, worksheet

pytestmark = pytest.mark.slow

VERDICT, PLOT = "reading/verdict", "reading/plot"
RED, BLUE = (base64.b64encode(b"\x89PNG\r\n\x1a\n" + each).decode() for each in (b"red", b"blue"))


def work(verdict, picture=None):
    outputs = [{"data": {"image/png": picture}}] if picture else []
    cells = [
        {"cell_type": "markdown", "source": "`[reading_plot]`"},
        {"cell_type": "code", "source": "x = 1" * bool(picture), "outputs": outputs},
        {"cell_type": "markdown", "source": f"`[reading_verdict]`\n{verdict}"},
    ]
    return json.dumps({"cells": cells})


@pytest.fixture(scope="module")
def reading(tmp_path_factory):
    scaffold(folder := tmp_path_factory.mktemp("mine") / "reading", kind="written")
    return folder


@pytest.fixture
def course(teacher, reading):
    files = {
        moodle("An", 11, "a.ipynb"): work("Hình  chữ U", RED),
        moodle("Hà", 12, "a.py"): 'reading_plot = ""\nreading_verdict = """Hình chữ\nU """',
        moodle("Chi", 13, "a.ipynb"): work("直线很好", BLUE),
    }
    teacher.has(under("in", files) | {"list.csv": worksheet((11, "An"), (12, "Hà"), (13, "Chi"))})
    teacher.grades("in --gradebook list.csv", first=f"--exercises {reading}")
    return teacher


@contextmanager
def desk(teacher):
    with open_folder(teacher.out) as store:
        room = Classroom(teacher.out, store, RunOptions())
        room.identify()
        room.mark(lambda *progress: None)
        yield room
        room.decide()
        room.write()


def mark(room, part, student, *ticked, comment=""):
    answers = room.written.answers(part, room.register.students)
    (answer,) = [each for each in answers if student in [s.id for s in each.students]]
    room.written.set_marking(part, answer.key, Marking(ticked, comment))
    room.decide(answer.students)
    return answer


def test_identical_answers_are_marked_once_and_outlive_a_regrade(course):
    assert course.held == {id_: ["unmarked"] for id_ in ("11", "12", "13")}
    assert course.filled("Grade") == [""] * 3
    with desk(course) as room:
        assert [(name, p.points, p.plot) for name, p in room.written.parts.items()] == [
            (PLOT, 3, True),
            (VERDICT, 3, False),
        ]
        shared = mark(room, VERDICT, "11", "pattern", comment="Tốt <b>")
        assert {s.id: (s.total, s.held) for s in shared.students} == {
            "11": (2, True),
            "12": (2, False),
        }
        drawn = mark(room, PLOT, "11", "points", "axes", comment="Đẹp")
        assert room.written.pictures(drawn) == [{"type": "image/png", "data": RED}]
        mark(room, VERDICT, "13")
    assert course.grades("in --seed 2 --lang vi") == {"11": 5, "12": 2, "13": 0}
    assert (course.held, course.filled("Grade")) == ({"13": ["unmarked"]}, ["8.33", "3.33", ""])
    assert course.decides("11,reading,6,Phúc khảo")["11"] == 6
    for told in course.feedback("11"), course.filled("Feedback comments")[0]:
        for words in ("✓ Chỉ ra rằng", "✗ Nêu rằng R² cao", "Nhận xét: Tốt &lt;b&gt;", "Đẹp"):
            assert words in told


def test_a_change_of_rubric_applies_to_everyone(course):
    with desk(course) as room:
        mark(room, VERDICT, "11", "pattern")
        pattern, high = room.written.rubric(VERDICT)
        (student,) = [each for each in room.register.students if each.id == "12"]
        for items, total in [
            ([pattern._replace(points=1.5), high], 1.5),
            ([pattern._replace(points=9), high], 3),
            ([pattern._replace(points=-1), high], 0),
            ([high], 0),
            ([pattern._replace(text="弯曲"), high, Item("", "错字", -0.5)], 2),
        ]:
            room.written.replace_rubric(VERDICT, items)
            room.decide()
            assert (student.total, student.held) == (total, False)
        mark(room, VERDICT, "11", "pattern", room.written.rubric(VERDICT)[2].id)
        for bad in ([high, high], [Item("", " ", 1)], [Item("", "x", float("nan"))]):
            with pytest.raises(Refusal, match="rubric_item"):
                room.written.replace_rubric(VERDICT, bad)
        with pytest.raises(Refusal, match="rubric_changed"):
            mark(room, VERDICT, "11", "gone")
    assert course.grades("--lang vi")["12"] == 1.5
    assert all(each in course.feedback("12") for each in ("✓ 弯曲", "✗ Nêu rằng", "错字 (−0.5)"))


@pytest.mark.parametrize("again", [work("Khác", RED), work("Hình  chữ U", BLUE)])
def test_a_changed_answer_is_unmarked_again(course, again):
    with desk(course) as room:
        mark(room, VERDICT, "11", "pattern")
        mark(room, PLOT, "11", "points")
    assert "11" not in course.held
    course.has({"in/" + moodle("An", 11, "a.ipynb"): again})
    assert (course.grades()["11"], course.held["11"]) == (2, ["unmarked"])


def test_a_marking_can_be_taken_back_and_a_failed_write_changes_nothing(course, monkeypatch):
    with desk(course) as room:
        answer = mark(room, VERDICT, "12", "pattern")
        with monkeypatch.context() as patch, pytest.raises(TypeError):
            patch.setattr(rubrics, "write_whole", None)
            mark(room, VERDICT, "12")
        assert room.written.answers(VERDICT, answer.students)[0].marking == Marking(("pattern",))
        room.written.set_marking(VERDICT, answer.key, None)
    assert (course.each("total")["12"], course.held["12"]) == (0, ["unmarked"])


def test_an_answer_that_may_be_elsewhere_holds_the_mark(teacher, reading):
    files = {
        "blank/a.ipynb": work(""),
        "document/a.ipynb": work(""),
        "document/báo cáo.docx": "x",
        "lost/a.ipynb": work("U").replace("`[reading_plot]`", ""),
    }
    teacher.has(under("in", files)).grades(first=f"--exercises {reading}")
    assert teacher.students["document"]["total"] is None
    assert teacher.held == {"lost": ["unmarked", "written_elsewhere"]}
    teacher.has({"in/document/a.ipynb": work("U")}).grades()
    assert teacher.held["document"] == ["unmarked", "written_elsewhere"]
    teacher.decides("lost,accept,,", "document,reading,5,")
    assert teacher.held == {"lost": ["unmarked"]}


@pytest.mark.parametrize("content", ["", '{"format": 2}', '{"format": 1, "parts": {"a": 1}}'])
def test_a_damaged_file_is_refused_and_kept(course, content):
    assert "written.json" in course.has({"out/written.json": content}).is_refused()


def test_gradescope_is_left_to_mark_written_parts_by_hand(teacher, reading, capsys):
    assert main(f"gradescope --exercises r2_by_hand,{reading} --lang zh".split()) == 0
    told = capsys.readouterr().out
    assert "设为 10，" in told and "的 6 分" in told
    with ZipFile("autograder.zip") as archive:
        archive.extractall("source")
    autograder.main(teacher.has({"submission/a.ipynb": work("U", RED)}).folder)
    results = json.loads((teacher.folder / "results/results.json").read_bytes())
    assert sum(test["max_score"] for test in results["tests"]) == 10
    assert results["output"] == "书面作答由老师另行评分，不计入这里的分数。"
