"""The teacher's decisions, which outlive every regrade."""

import csv
from zipfile import ZipFile

import pytest

from tests.grading.handins import BOTH, RIGHT, SECOND, TWO, WRONG, moodle, under, worksheet

pytestmark = pytest.mark.slow

WITH_LIST = "in --gradebook list.csv"


@pytest.fixture
def course(teacher):
    late = {"status": "Submitted for grading - 2 days 3 hours late"}
    sheet = worksheet((11, "An"), (12, "Hà", late), (13, "Chi"))
    files = {moodle("An", 11): WRONG + SECOND, moodle("Hà", 12): BOTH}
    teacher.has(under("in", files) | {"list.csv": sheet})
    assert teacher.grades(WITH_LIST, first=TWO) == {"11": 16, "12": 20}
    return teacher


def test_an_override_shows_everywhere_and_outlives_a_regrade(course):
    assert course.decides('11,r2_by_hand,"8,5",Phúc khảo <b>') == {"11": 18.5, "12": 20}
    course.grades("in --seed 2 --lang vi")
    mark = course.students["11"]["exercises"]["r2_by_hand"]
    assert (mark["score"], mark["automatic"]) == (8.5, 6)
    assert course.filled("Grade") == ["9.25", "10", ""]
    for told in course.feedback("11"), course.filled("Feedback comments")[0]:
        assert "8.5 điểm (trước khi sửa: 6). Phúc khảo &lt;b&gt;" in told
    assert "11,An,8.5,10,18.5,20,graded" in (course.out / "grades.csv").read_text("utf-8")
    assert course.decides() == {"11": 16, "12": 20}


def test_a_student_who_handed_in_on_paper_can_be_given_a_mark(course):
    assert course.decides("13,negative_r2,7,纸质")["13"] == 7
    assert course.decides("Chi,,15,纸质")["13"] == 15
    assert course.filled("Grade")[2] == "7.5" and "纸质" in course.feedback("13")


def test_new_work_after_a_decision_is_noted_until_the_teacher_looks_again(course):
    course.decides("11,total,17,Appeal")
    course.has({"in/" + moodle("An", 11): BOTH})
    for _ in range(2):
        assert course.grades()["11"] == 17 and course.noted == {"11": ["resubmitted"]}
    course.decides("11,total,17,Appeal", "11,accept,,")
    assert course.noted == {}


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ([], 20),
        (["*,late penalty,25%,"], 15),
        (["*,Late penalty per day,10 %,"], 14),
        (["*,late penalty per day,40%,"], 0),
        (["*,late penalty per day,10%,", "12,extension,2,Ốm"], 18),
        (["*,late penalty per day,10%,", "*,extension,1,"], 16),
        (["*,late penalty,50%,", "12,extension,,Ốm"], 20),
        (["*,late penalty,50%,", "12,days late,0,"], 20),
        (["*,late penalty,50%,", "12,r2_by_hand,9,"], 14),
    ],
)
def test_lateness_costs_only_what_the_teacher_declares(course, lines, total):
    assert course.decides(*lines) == {"11": 16, "12": total}
    assert course.each("late")["11"] is False and course.noted == {}
    assert ("因迟交扣除" in course.feedback("12")) == (total < 20)
    assert ("不足一天" in course.feedback("12")) == ("per day" in "".join(lines))
    assert ("Ốm" in course.feedback("12")) == ("Ốm" in "".join(lines))


def test_only_the_exercise_that_came_late_is_penalised(course):
    sheet = worksheet((11, "An", {"status": "已经提交 - 3 小时 5 分钟之后 - 已评分"}), (12, "Hà"))
    course.decides("*,late penalty,10%,")
    course.has({"fix/" + moodle("An", 11): RIGHT, "new.csv": sheet})
    assert course.grades("fix --gradebook new.csv")["11"] == 19
    assert course.grades(WITH_LIST) == {"11": 19, "12": 18}


def test_canvas_does_not_say_how_late(teacher):
    teacher.has({"in/lean_LATE_101_9001_hw.py": RIGHT}).grades()
    assert teacher.decides("*,late penalty,10%,") == {"101": 9}
    teacher.decides("*,late penalty per day,10%,")
    assert teacher.held == {"101": ["how_late"]}
    assert teacher.decides("*,late penalty per day,10%,", "101,days late,2,") == {"101": 8}
    assert teacher.held == {}


def test_a_hold_is_released_by_a_score_or_by_accepting(teacher):
    files = {f"in/0021001/{c}.py": RIGHT.replace('why = "c"', f'why = "{c}"') for c in "ac"}
    teacher.has(files | {"in/0021002.py": RIGHT}).grades()
    assert list(teacher.held) == ["0021001"]
    for line, total in ("accept,,", 8), ("r2_by_hand,9,", 9), ("total,7,", 7):
        assert teacher.decides(f"21001,{line}")["0021001"] == total  # Excel drops the zeros.
        assert teacher.noted == {}


def test_a_score_does_not_say_whose_the_work_is(teacher):
    teacher.has({"in/0021002-李四.py": RIGHT, "in/0021002-张三.py": WRONG}).grades()
    teacher.decides("0021002-李四,total,9,", "0021002-张三,accept,,")
    assert len(teacher.held) == 2


@pytest.mark.parametrize(
    "lines",
    [
        ["99,total,1,"],
        ["11,r2_by_hnad,1,"],
        ["11,total,21,"],
        ["11,r2_by_hand,+1,"],
        ["11,r2_by_hand,,"],
        ["11,total,nan,"],
        ["11,total,8,5"],
        ["11,total,8,5,ok"],
        ["*,total,1,"],
        ["*,late penalty,0.1,"],
        ["2.02101E+11,total,1,"],
        ["11,belongs to,99,"],
        ["11,total,1,", "11,,2,"],
    ],
)
def test_a_faulty_line_is_named_and_nothing_changes(course, lines):
    course.has({"out/adjustments.csv": "\n".join(["student,exercise,score,reason", *lines])})
    assert "第 2 行" in course.is_refused()


def test_the_file_as_excel_saves_it_keeps_the_teachers_own_columns(course):
    saved = (
        "Ghi chú;;;;\r\nReason;Student;Exercise;Score;Ngày\r\n'=ok;11;total;17,5;2/1\r\n;;;;\r\n"
    )
    course.has({"out/adjustments.csv": saved.encode("utf-16")})
    course.has({"list.csv": worksheet((11, "An"), (12, "Hà", {"grade": "9.25"}))})
    assert course.grades(WITH_LIST) == {"11": 17.5, "12": 18.5}
    assert (course.out / "adjustments.csv").read_bytes() == (saved + ";12;total;18,5;\r\n").encode(
        "utf-8-sig"
    )


@pytest.mark.parametrize("edited", ["list.csv", "out/list-filled.csv"])
@pytest.mark.parametrize("comment", ["Appeal accepted", None])
def test_a_mark_changed_by_hand_stays(course, edited, comment):
    with (course.out / "list-filled.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    rows[1][4], rows[1][-1] = "9.00", comment or rows[1][-1]
    with (course.folder / edited).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    for line in WITH_LIST, "in --seed 2":
        assert course.grades(line) == {"11": 18, "12": 20}
        assert course.filled("Grade")[:2] == ["9", "10"]
        assert (comment or "教师评定总分为 18/20") in course.filled("Feedback comments")[0]
    course.decides("11,total,19,")
    course.grades(WITH_LIST)
    assert course.filled("Grade")[0] == "9.5"


def edit_copy(course, change):
    with (course.out / "list-filled.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    change(rows)
    with (course.out / "list-filled.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def test_a_comment_and_an_absent_students_mark_typed_into_the_copy_stay(course):
    def change(rows):
        rows[1][-1], rows[3][4] = "Xem lại công thức", "5"

    edit_copy(course, change)
    for _ in range(2):
        assert course.grades(WITH_LIST) == {"11": 16, "12": 20, "13": 10}
        assert course.filled("Grade") == ["8", "10", "5"]
        assert course.filled("Feedback comments")[0] == "Xem lại công thức"


def test_going_back_to_an_earlier_mark_by_hand_is_a_decision(course):
    course.has(
        {"in/" + moodle("An", 11): BOTH, "old.csv": (course.out / "list-filled.csv").read_text()}
    )
    course.grades()
    edit_copy(course, lambda rows: rows[1].__setitem__(4, "8"))
    assert course.grades()["11"] == 16
    course.decides()
    assert course.grades("in --gradebook old.csv")["11"] == 20  # Merely an old worksheet.


def test_our_own_mark_is_replaced_even_under_a_teachers_comment(course):
    sheet = worksheet((11, "An", {"grade": "8.00", "comment": "Keep going"}))
    course.has({"list.csv": sheet, "in/" + moodle("An", 11): BOTH})
    for _ in range(2):
        course.grades(WITH_LIST)
        assert course.filled("Grade") + course.filled("Feedback comments") == ["10", "Keep going"]


def test_a_mark_that_was_there_before_is_the_teachers_or_holds(teacher):
    rows = [(1, "An", {"grade": "7", "comment": "Oral"}), (2, "Hà", {"grade": "0"})]
    files = {moodle("An", 1): RIGHT, moodle("Hà", 2): RIGHT}
    teacher.has(under("in", files) | {"list.csv": worksheet(*rows)})
    assert teacher.grades(WITH_LIST) == {"1": 7, "2": 10}
    assert teacher.filled("Grade") == ["7", "0"] and teacher.held == {"2": ["other_mark"]}
    teacher.decides("2,accept,,")
    assert teacher.filled("Grade")[1] == "10"


def test_feedback_goes_back_under_the_downloads_own_folders(teacher):
    rows = [(id_, f"S{id_}", {"group": f"Team {name}"}) for id_, name in enumerate("AABBC", 1)]
    files = {moodle("Team A", 7): RIGHT, moodle("Team B", 8): WRONG}
    files |= {moodle("Team C", 9, f"{c}.py"): RIGHT.replace('y = "c"', f'y = "{c}"') for c in "ac"}
    teacher.has(under("in", files) | {"list.csv": worksheet(*rows, group=True)}).grades(WITH_LIST)
    teacher.decides("3,total,1,Did not take part")
    with ZipFile(teacher.out / "feedback.zip") as archive:
        pages = {name: archive.read(name).decode() for name in archive.namelist()}
    assert list(pages) == [moodle(f"Team {c}", n, "feedback.html") for n, c in enumerate("AB", 7)]
    second = list(pages.values())[1]
    assert "6 / 10" in second and "Did not" not in second and "Did not" in teacher.feedback("3")
