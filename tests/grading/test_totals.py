"""``r2book total``."""

import csv

import pytest
from openpyxl import load_workbook

from r2book.cli import main
from tests.grading.handins import BOTH, RIGHT, TWO, WRONG, moodle, under, worksheet
from tests.grading.test_format_1 import released  # noqa: F401


def graded(teacher, name, files, sheet=None, **options):
    teacher.out = teacher.folder / name
    teacher.has(under(f"in-{name}", files) | {"list.csv": sheet or ""})
    teacher.grades(f"in-{name}" + " --gradebook list.csv" * bool(sheet), **options)


def totals(line):
    assert main(["total", *line.split(), "--out", "term"]) == 0
    with open("term/totals.csv", encoding="utf-8-sig") as file:
        return [",".join(row) for row in csv.reader(file)]


def test_a_row_per_student_though_moodles_ids_differ(teacher):
    def sheet(*ids):
        people = zip(ids, ["Lê An", "Lê An", "张三", "Võ Hà"], "abcd", strict=True)
        return worksheet(*[(n, name, {"email": f"{c}@school.example"}) for n, name, c in people])

    files = {moodle("Lê An", 1): RIGHT, moodle("Lê An", 2): WRONG, moodle("张三", 3): "x = 1"}
    graded(teacher, "hw1", files, sheet(1, 2, 3, 4))
    files = {moodle("Lê An", 2): BOTH, moodle("Lê An", 3, "a.pdf"): "", moodle("张三", 1): WRONG}
    graded(teacher, "hw2", files, sheet(2, 3, 1, 9), first=TWO)
    assert totals("hw1 hw2 --weights 40%,60% --out-of 10") == [
        "student,name,hw1,hw2,total,max,status,missing",
        "a@school.example,Lê An,10,20,10,10,complete,",
        "b@school.example,Lê An,6,,2.4,10,incomplete,hw2",
        "c@school.example,张三,0,6,1.8,10,complete,",
        "d@school.example,Võ Hà,,,,10,incomplete,hw1, hw2",
    ]
    assert totals("hw1 hw2")[1] == "a@school.example,Lê An,10,20,30,30,complete,"
    # A decision that no run has applied yet counts too.
    teacher.has({"hw2/adjustments.csv": "student,exercise,score,reason\n3,total,4,"})
    assert totals("hw1 hw2")[2] == "b@school.example,Lê An,6,4,10,30,complete,"


def test_names_join_only_where_nobody_shares_them(teacher):
    files = {moodle("An Lê", 1): RIGHT, moodle("三 张", 2): RIGHT, moodle("Võ Hà", 3): RIGHT}
    graded(teacher, "hw1", files | {moodle("Võ Hà", 4): WRONG, moodle("Lê Ân", 5): WRONG})
    names = ["0021001 Lê An.py", "0021002-张三.py", "0021003_Võ Hà.py"]
    graded(teacher, "hw2", dict.fromkeys(names, WRONG))
    assert totals("hw1 hw2")[1:] == [
        "0021001,An Lê,10,6,16,20,complete,",
        "0021002,三 张,10,6,16,20,complete,",
        "Võ Hà,Võ Hà,10,,10,20,namesake,hw2",
        "Võ Hà,Võ Hà,6,,6,20,namesake,hw2",
        "Lê Ân,Lê Ân,6,,6,20,incomplete,hw2",
        "0021003,Võ Hà,,6,6,20,namesake,hw1",
    ]


def test_numbers_keep_namesakes_apart_and_a_held_mark_leaves_no_total(teacher):
    graded(teacher, "hw1", {"0021001-张三.py": RIGHT, "0021003-李四.py": RIGHT})
    unsure = {f"21003/{c}.py": RIGHT.replace('why = "c"', f'why = "{c}"') for c in "ac"}
    graded(teacher, "hw2", {"0021002-张三.py": WRONG} | unsure)
    assert totals("hw1 hw2")[1:] == [
        "0021001,张三,10,,10,20,incomplete,hw2",
        "0021003,李四,10,,,20,held,hw2",
        "0021002,张三,,6,6,20,incomplete,hw1",
    ]


def test_the_workbook_is_in_the_teachers_language_and_the_csv_in_none(teacher):
    def workbook():
        return list(load_workbook("term/totals.xlsx").active.values)

    graded(teacher, "hw1", {"0021001-张三.py": RIGHT})
    for_programs = totals("hw1")
    assert workbook() == [
        ("学号", "姓名", "hw1", "总分", "满分", "状态", "缺成绩的作业"),
        ("0021001", "张三", 10, 10, 10, "成绩齐全", None),
    ]
    assert totals("hw1 --lang vi") == for_programs
    assert [row[5] for row in workbook()] == ["Trạng thái", "Đủ điểm"]


def test_one_number_with_two_names_is_not_added_up(teacher):
    graded(teacher, "hw1", {"0021001_LeAn.py": RIGHT})
    graded(teacher, "hw2", {"0021001_VoBinh.py": WRONG})
    assert [row.split(",")[4:7] for row in totals("hw1 hw2")[1:]] == [
        ["10", "20", "namesake"],
        ["6", "20", "namesake"],
    ]


def test_a_folder_of_the_first_release_counts(released):  # noqa: F811
    graded(released, "hw2", {"0021002.py": RIGHT})
    assert "0021002,王五,6,10,16,20,complete," in totals("out hw2")


@pytest.mark.parametrize("line", ["hw1 --weights 1,2", "hw1 ./hw1", "hw1 nowhere"])
def test_bad_input_writes_nothing(teacher, line):
    graded(teacher, "hw1", {"an.py": RIGHT})
    assert main(["total", *line.split(), "--out", "term"]) == 2
    assert not (teacher.folder / "term").exists()
