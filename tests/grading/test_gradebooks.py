"""Filling in a copy of the teacher's gradebook."""

import csv
import io

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font

from r2book.messages import LANGUAGES
from r2book.platforms import open_gradebook
from r2book.platforms.gradebook import GradebookOptions
from r2book.platforms.refusal import Refusal
from tests.grading.handins import RIGHT, WRONG, moodle, under, worksheet

MOODLE = {
    "Participant ": "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments",
    "参与人": "标识符,姓名,状态,成绩,最高分,允许更改成绩,"
    "上次修改（作业）,上次修改（评分）,反馈评语",
    "Người tham gia": "Mã định danh,Họ và tên,Trạng thái,Điểm,Điểm tối đa,Có thể đổi,"
    "Sửa lần cuối (bài nộp),Sửa lần cuối (điểm),Lời nhận xét",
    "Thành viên": "Identifier,Tên đầy đủ,Trạng thái,Điểm,Điểm tối đa,Điểm có thể sửa,"
    "Lần cuối sửa (bài làm),Lần cuối sửa (điểm),Bình luận phản hồi,Outcomes",
    "参与者": "识别码,全名,状态,成绩,最高成绩,允许更改成绩,"
    "最后修改（学生）,最后修改（教师）,反馈意见,学习成果",
    "Teilnehmer/in": "Kennung,Person,Status,Bewertung,Bestwertung,Änderbar,"
    "Geändert (Abgabe),Geändert (Bewertung),Kommentar",
}
CANVAS = (
    "Student,ID,SIS User ID,Section,Quiz (7),Homework 1 (8),Current Score\n"
    ",,,,Manual Posting,,\n"
    "    Points Possible,,,,5.00,20.00,(read only)\n"
    '"An, Lê",101,0021001,A,4.00,,80\n'
    '"An, Lê",102,0021002,A,3.00,EX,60\n'
    '"Student, Test",103,,A,,,\n'
)


def filled(teacher, content, files, options=""):
    """The copy's bytes. The teacher's own file is left as it was."""
    content = content.encode() if isinstance(content, str) else content
    teacher.has(under("in", files) | {"list.csv": content})
    teacher.grades(["in", "--gradebook", "list.csv", *filter(None, options.split("|"))])
    assert (teacher.folder / "list.csv").read_bytes() == content
    (copy,) = teacher.out.glob("list-filled.*")
    return copy.read_bytes()


@pytest.mark.parametrize("prefix", MOODLE)
@pytest.mark.parametrize(("maximum", "mark"), [("100.00", "60"), ('"2,50"', "1,5")])
def test_moodle_worksheet(teacher, prefix, maximum, mark):
    lines = [f'"{prefix}{n}","Lê An",x,,{maximum},Yes,"1 May, 9:00",-,' for n in (11, 12, 13, 14)]
    lines[2] += "Well done"
    files = {moodle("Lê An", 11): WRONG, moodle("Lê An", 12, "<b>.docx"): "x"}
    files |= {moodle(prefix.strip().replace("/", ""), 13): WRONG, moodle("Lê An", 99): RIGHT}
    copy = filled(teacher, "\ufeff" + "\r\n".join([MOODLE[prefix], *lines, ""]), files).decode()
    rows, original = list(csv.reader(io.StringIO(copy)))[1:], list(csv.reader(lines))
    assert [row[3] for row in rows] == [mark, "", mark, ""]
    assert [row[:3] + row[4:8] for row in rows] == [row[:3] + row[4:8] for row in original]
    assert rows[0][8].startswith("r2book<br>") and "(6/10)" in rows[0][8]
    assert "&lt;b&gt;.docx" in rows[1][8] and rows[2][8] == "Well done"
    assert copy.startswith(f"\ufeff{MOODLE[prefix]}\r\n") and copy.endswith(f"\n{lines[3]}\r\n")
    assert teacher.noted["99"] == ["unlisted"] and "没有对应的作业（1）\n  14" in teacher.told


@pytest.mark.parametrize(
    ("status", "days"),
    [
        ("Submitted for grading - 2 days 3 hours late", "2 天 3 小时"),
        ("Submitted for grading - 1 day late - Graded", "1 天"),
        ("Đã nộp để chấm điểm - Muộn 12 giờ 2 phút", "12 小时 2 分钟"),
        ("已经提交 - 3 天 6 小时之后 - 已评分", "3 天 6 小时"),
        ("Submitted for grading - Extension granted until: Monday, 4 January 2027, 1:00 PM", None),
        ("No submission - Assignment is overdue by: 2 days", None),
    ],
)
def test_late_rows_are_labelled(teacher, status, days):
    filled(teacher, worksheet((1, "An", {"status": status})), {moodle("An", 1): RIGHT})
    assert teacher.each("late") == {"1": bool(days)} and teacher.filled("Grade") == ["10"]
    for told in (
        teacher.told,
        teacher.feedback("1"),
        (teacher.out / "report.html").read_text("utf-8"),
    ):
        assert (f"迟交 {days}。" in told) == bool(days)


def test_a_folder_with_another_row_s_very_name_fills_neither(teacher):
    files = {moodle("王小明", 7): RIGHT, moodle("小 王", 8): WRONG}
    filled(teacher, worksheet((7, "小 王"), (8, "王小明")), files)
    assert teacher.filled("Grade") == ["", ""]
    assert teacher.noted == {"7": ["which_row"], "8": ["which_row"]}


@pytest.mark.parametrize("no", ["No", "Không", "否"])
def test_a_locked_row_is_listed_and_not_counted_as_filled(teacher, no):
    sheet = worksheet((1, "An", {"editable": no}), (2, "Hà"))
    filled(teacher, sheet, {moodle("An", 1): RIGHT, moodle("Hà", 2): RIGHT})
    assert teacher.filled("Grade") == ["", "10"]
    assert "批注（1）\n  1 An" in teacher.told and "已将 1 个成绩" in teacher.told


def test_the_box_that_a_regrade_needs_is_named_when_it_applies(teacher):
    box, files = "Allow updating records", {moodle("An", 1): RIGHT}
    filled(teacher, worksheet((1, "An")), files)
    assert box not in teacher.told
    filled(teacher, worksheet((1, "An")), files)
    assert box in teacher.told and box in (teacher.out / "report.html").read_text("utf-8")
    teacher.out = teacher.folder / "elsewhere"
    filled(teacher, worksheet((1, "An"), (2, "Hà", {"graded": "Thứ Bảy, 2 tháng 1"})), files)
    assert box in teacher.told


@pytest.mark.parametrize("column", ["Homework 1 (8)", "homework 1", "8"])
@pytest.mark.parametrize("file", ["lean_101_9001_hw.py", "0021001.py"])
def test_a_canvas_copy_carries_no_other_assignment(teacher, column, file):
    copy = filled(
        teacher, CANVAS, {file: WRONG, "lean_102_9002_hw.py": RIGHT}, f"--column|{column}"
    )
    assert copy.decode().splitlines() == [
        "Student,ID,SIS User ID,Section,Homework 1 (8),Current Score",
        ",,,,,",
        "Points Possible,,,,20.00,(read only)",
        '"An, Lê",101,0021001,A,12,80',
        '"An, Lê",102,0021002,A,EX,60',
        '"Student, Test",103,,A,,',
    ]


@pytest.mark.parametrize(
    ("export", "before", "after"),
    [
        ("Student,ID,Section,作业（8）\n满分,,,5\nAn,101.0,A,{}\n", [""], [3]),
        (
            "Student,ID,Section{}\nPoints Possible,,{}\nAn,101,A{}\n",
            [""] * 3,
            [",r2book", ",10", ",6"],
        ),
    ],
)
def test_canvas_with_one_empty_assignment_or_none(teacher, export, before, after):
    copy = filled(teacher, export.format(*before), {"an_101_9001_hw.py": WRONG})
    assert copy.decode() == export.format(*after)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_vietnamese_list_with_titles_semicolons_and_split_names(teacher, encoding):
    content = (
        "DANH SÁCH LỚP;;;\r\n\r\nSTT;Mã SV;Họ đệm;Tên{}\r\n1;21001;Lê;An{}\r\n2;21002;Võ;Hà{}\r\n"
    )
    files = {"0021001.py": WRONG, moodle("Hà Võ", 1): RIGHT}
    copy = filled(teacher, content.format("", "", "").encode(encoding), files, "--out-of|4")
    assert copy == content.format(";r2book", ";2,4", ";4").encode(encoding)


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("MSSV,Ho ten,Diem\n2021001,Trân Vân Anh,{}\n", "cp1258"),
        ("学号,姓名,成绩\n2021001,张三,{}\n", "gbk"),
    ],
)
def test_an_old_encoding_is_never_guessed_and_no_name_changes(teacher, content, encoding):
    files, saved = {"2021001.py": RIGHT}, content.format("").encode(encoding)
    teacher.has(under("in", files) | {"list.csv": saved})
    assert "--encoding" in teacher.is_refused("in --gradebook list.csv")
    copy = filled(teacher, saved, files, f"--encoding|{encoding}")
    assert copy.decode("utf-8-sig") == content.format(10)


def test_a_heading_of_two_rows(teacher):
    content = "学号,姓名,平时成绩,\n,,作业1,作业2\n0021001,张三,9,{}\n"
    copy = filled(teacher, content.format(""), {"0021001.py": WRONG}, "--column|作业2")
    assert copy.decode() == content.format(6)


def test_other_headings_can_be_named(teacher):
    copy = filled(teacher, "Wer,Note\nan,1\n", {"an.py": WRONG}, "--id-column|wer")
    assert copy == b"Wer,Note,r2book\nan,1,6\n"


def workbook(*titles):
    book = Workbook()
    book.active.append(["Ghi chú"])
    for title in titles:
        sheet = book.create_sheet(title)
        for row in (
            ["Lớp 1"],
            ["MSSV", "Họ và tên", None, "Tổng"],
            [21001, "Lê Văn", "An", "=1+1"],
        ):
            sheet.append(row)
        sheet.append([21002, "Lê Văn", "Hà"])
        sheet.merge_cells("B2:C2")
        sheet["A1"].font = Font(bold=True)
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_xlsx_keeps_its_formulas_styles_and_sheets(teacher):
    copy = filled(
        teacher, workbook("A", "B"), {"0021001.py": RIGHT, "LeVanHa.py": WRONG}, "--sheet|B"
    )
    book = load_workbook(io.BytesIO(copy))
    assert list(book["B"].values)[2:] == [
        (21001, "Lê Văn", "An", "=1+1", 10),
        (21002, "Lê Văn", "Hà", None, 6),
    ]
    assert book["B"]["A1"].font.bold and str(book["B"].merged_cells) == "B2:C2"
    assert book["A"].max_column == 4


@pytest.mark.parametrize(
    ("key", "content", "choices"),
    [
        ("gradebook_headings", "", {}),
        ("gradebook_headings", "a,b\n1,2\n", {}),
        ("gradebook_halves", "学号,姓名,学号,姓名\n0021001,张三,0021002,李四\n", {}),
        ("gradebook_empty", "MSSV,Họ tên\n", {}),
        ("table", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", {}),
        ("table", workbook("A")[:900], {}),
        ("table", 'id,name\n1,"An\n2,Binh\n', {}),
        ("gradebook_rounded", "学号,姓名\n2.02101E+11,张三\n", {}),
        ("gradebook_maximum", CANVAS.replace("20.00", "0.00"), {"column": "8"}),
        ("gradebook_formula", workbook("A"), {"column": "Tổng"}),
        ("which_sheet", workbook("A", "B"), {}),
        ("which_column", CANVAS, {}),
        ("which_column", CANVAS, {"column": "Homework 2"}),
        ("which_column", CANVAS, {"column": "Section"}),
        ("which_column", "MSSV,Họ tên\n1,An\n", {"column": "MSSV"}),
        ("which_column", "Student,ID,Section,Midterm (3)\nAn,1,A,7\n", {}),
        ("moodle_scale", MOODLE["参与人"].replace("最高分", "量表") + "\n参与人1,张,,,优", {}),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_a_bad_gradebook_is_refused_with_its_cause(tmp_path, key, content, choices):
    data = content.encode() if isinstance(content, str) else content
    with pytest.raises(Refusal) as caught:
        open_gradebook(tmp_path / "book.csv", data, GradebookOptions(**choices))
    assert caught.value.key == key
    assert all("book.csv" in caught.value.message(lang) for lang in LANGUAGES)
