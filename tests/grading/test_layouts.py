"""Which entries are one student's, with no list to go by."""

import os
import unicodedata

import pytest

from tests.grading.handins import RIGHT, SECOND, TWO, WRONG, moodle, notebook, under, zipped

LAYOUTS = {
    "plain": (
        {"an.py": RIGHT, "binh/x.py": WRONG, "chi.docx": "x", "dung/": "", "007.IPYNB": RIGHT},
        {"an": 10, "binh": 6, "chi": None, "dung": None, "007": 10},
    ),
    "moodle folders": (
        {
            moodle("Nguyễn Văn An", 11, "bài.py"): RIGHT,
            "Nguyễn Văn An_11_assignsubmission_onlinetext/onlinetext.html": "<p>x",
            "Nguyễn Văn An_12_assignsubmission_file_/hw.zip": zipped({"hw/0021001.py": WRONG}),
            "张 三_13_assignsubmission_onlinetext_/onlinetext.html": "<p>x",
        },
        {"11": 10, "12": 6, "13": None},
    ),
    "moodle flat": (
        {
            "Lê Hà_21_assignsubmission_file_bai_1.py": RIGHT,
            "Lê Hà_21_assignsubmission_file_bai_2.py": SECOND,
            "李四_22_assignsubmission_file_作业.rar": "Rar!",
        },
        {"21": 10, "22": None},
    ),
    "canvas": (
        {
            "nguyễnan_101_9010_a.py": RIGHT,
            "nguyễnan_101_999_z.py": WRONG,
            "张三_LATE_102_9003_hw_1_2_final.ipynb": notebook(WRONG),
            "leha_103_text.html": "x",
            "LATE_anon_x7Kq2_9004_hw.py": RIGHT,
            "team_2_104_9005_hw.py": WRONG,
            "ศรีสุข_105_9006_2021001_hw.py": RIGHT,
        },
        {"101": 10, "102": 6, "103": None, "anon_x7Kq2": 10, "104": 6, "105": 10},
    ),
    "chaoxing": (
        {
            "0021001-张三.zip": zipped({"作业.py": RIGHT, "答题.doc": "x"}, "gbk"),
            "0021002-张三.zip": zipped({"附件.zip": zipped({"0021002-张三/a.py": WRONG})}),
            "0021003-李四.zip": b"PK\x03\x04 cut short",
            "0012-王五.zip": zipped({"a.py": RIGHT}),
        },
        {"0021001": 10, "0021002": 6, "0021003": None, "0012": 10},
    ),
    "classes": (
        {
            "1班/0021001-张三.py": RIGHT,
            "1班/0021002-李四.py": WRONG,
            "2班/0021003-王五.py": RIGHT,
            "K66/to 1/N22DCCN901_An/hw.py": WRONG,
            "K66/to 2/bai1_he170123.py": RIGHT,
        },
        {"0021001": 10, "0021002": 6, "0021003": 10, "N22DCCN901": 6, "he170123": 10},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("form", ["folder", "zip", "zip in a folder", "zip in a zip"])
@pytest.mark.parametrize(
    ("layout", "wrapper"),
    [(name, "") for name in LAYOUTS]
    + [("plain", "CS101-homework/")]
    + [(name, w) for name in list(LAYOUTS)[1:] for w in ("Lớp 01/", "20241-hw/inner/")],
)
def test_every_layout_in_every_form(teacher, layout, wrapper, form):
    files, expected = LAYOUTS[layout]
    files = {wrapper + name: content for name, content in files.items()}
    files |= {"__MACOSX/._an.py": "x", f"{wrapper}.ipynb_checkpoints/an.py": WRONG}
    path = "CS101-homework"
    if form == "folder":
        teacher.has(under(path, files))
    else:
        content = zipped({"in.zip": zipped(files)}) if form == "zip in a zip" else zipped(files)
        teacher.has({f"downloads/{path}.zip": content})
        path = "downloads" if form == "zip in a folder" else f"downloads/{path}.zip"
    if layout == "plain" and " in " in form:
        assert "--layout inner" in teacher.is_refused(path)
        path += " --layout inner"
    assert teacher.grades(path) == expected
    assert teacher.held == {}


def test_the_run_says_how_it_read_the_class(teacher):
    teacher.has(under("in", LAYOUTS["classes"][0] | {"dapan.py": RIGHT})).grades()
    assert "按学号识别 5 人：0021001 张三, 0021002 李四, 0021003 王五, …" in teacher.told
    assert "名字识别 1 人：dapan" in teacher.told
    assert teacher.noted == {"dapan": ["no_number"]}


SITE = {"r2_by_hand.py": RIGHT, "error_metrics.py": "def error_metrics(y, p): return 1"}


@pytest.mark.parametrize(
    "inside",
    [
        SITE,
        under("r2book-exercises", SITE),
        {"r2book-exercises (1).zip": zipped(SITE)},
        {"exercises-vi (2).ipynb": notebook(RIGHT), "r2book-checks.json": "[]", "utils.py": "x=1"},
        {"r-squared.ipynb": notebook(RIGHT), "errors.ipynb": notebook("x = 1")},
        {"bai tap 1.py": RIGHT, "报告.pdf": "%PDF"},
    ],
)
def test_a_zip_of_what_we_handed_out_is_one_student(teacher, inside):
    teacher.has({f"{name}.zip": zipped(inside) for name in ("an", "binh", "chi")})
    assert teacher.grades("an.zip binh.zip") == {"an": 10, "binh": 10}
    assert teacher.grades("chi.zip") == {"an": 10, "binh": 10, "chi": 10}
    assert teacher.noted == {}


@pytest.mark.parametrize(
    ("files", "path", "options"),
    [
        ({"lop/an.py": RIGHT, "lop/binh.py": SECOND}, "in", {"plain": 1, "inner": 2}),
        ({"lop/an.py": RIGHT, "lop/binh.docx": "x"}, "in", {"plain": 1, "inner": 2}),
        ({"an/bai1.py": WRONG, "an/bai1_sua.py": RIGHT}, "in", {"plain": 1, "inner": 2}),
        ({"an/bai1.py": WRONG, "an/bai1_sua.py": RIGHT}, "in/an", {"single": 1, "plain": 2}),
        ({"r2_by_hand.py": RIGHT, "binh.py": WRONG}, "in", {"single": 1, "plain": 2}),
        ({"INT34051/an.py": RIGHT, "INT34051/binh.py": WRONG}, "in/INT34051", {"single": 1}),
    ],
)
def test_two_readings_are_refused_and_each_can_be_chosen(teacher, files, path, options):
    told = teacher.has(under("in", files)).is_refused(path, first=TWO)
    for layout, students in options.items():
        assert f"--layout {layout}" in told
        # The students of the other reading do not stay.
        assert len(teacher.grades(f"{path} --layout {layout}", first=TWO)) == students


@pytest.mark.parametrize(
    ("names", "id_"),
    [
        (["0021003-王五.py", "0021003-王五-修改.py"], "0021003"),
        (["0021003-王五-改正.py", "王五_21003_又一份.py"], "0021003"),
        (["0021003_bai1.py", "0021003 Lê An bai 1 (sửa).py"], "0021003"),
        (["1班/0021003-王五.py", "补交/0021003-王五.py"], "0021003"),
        (["n22dccn901.py", "N22DCCN901_NguyenVanAn/hw.py"], "N22DCCN901"),
        (["0021003_李四.py", "0021003_lisi.ipynb"], "0021003"),
        (["20210101_An.py", "20210101_An_sua.py"], "20210101"),
        (["binh.py", "binh (1).py"], "binh"),
        (["binh - 副本.py", "Copy of binh.py"], "binh"),
        (["binh/hw_old.py", "binh/hw_final.py"], "binh"),
    ],
)
def test_one_students_files_stay_together(teacher, names, id_):
    for first, second in (WRONG, RIGHT), (RIGHT, WRONG):
        teacher.has(under("in", {names[0]: first, names[1]: second, "1班/0021009.py": WRONG}))
        assert teacher.grades("in --forget-others") == {id_: 10, "0021009": 6}
        assert teacher.held == {}


def test_a_report_beside_the_code_is_the_same_students(teacher):
    files = {"0021003-王五.py": WRONG, "0021003-王五-报告.pdf": "%PDF"}
    teacher.has(under("in", files | {"0021004/hw.py": RIGHT, "0021004.docx": "x"}))
    assert teacher.grades() == {"0021003": 6, "0021004": 10}
    assert teacher.noted == {}


@pytest.mark.parametrize(
    "names",
    [
        ["bai_1_2021001_an.py", "bai_1_2021002_binh.py"],
        ["python_1_2021001_an.py", "python_1_2021002_binh.py"],
        ["2024_11_an.py", "2024_11_binh.py"],
        ["an_2024_11_hw.py", "binh_2024_11_hw.py"],
        ["CS101-an/a.py", "CS101-binh/a.py"],
        ["an_20240105.py", "binh_20240105.py"],
        ["an/hw_20240105.py", "binh/hw_20240105.py"],
        ["20241_0021001.py", "20241_0021002.py"],
        ["20213456_20240105.py", "20213457_20240105.py"],
        ["HE170123.py", "SE170123.py"],
        ["an.py", "An.py"],
        ["A1B21001.py", "a2b21001.py"],
        ["BABAIU21001_An.py", "ITITIU21001_An.py"],
        ["1班/20210101-张三.py", "2班/20210201-王五.py"],
        ["An-20270102T101500Z-001/hw.py", "Hà-20270102T101500Z-001/hw.py"],
    ],
)
def test_dates_and_codes_merge_nobody_and_invent_nobody(teacher, names):
    totals = teacher.has(under("in", dict(zip(names, [RIGHT, WRONG], strict=True)))).grades()
    assert sorted(totals.values()) == [6, 10] and teacher.held == {}


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["0021002-李四.py", "0021002-张三.py"], "same_number"),
        (["0021002 Lê Văn An.py", "0021002 Lê Văn Hà.py"], "same_number"),
        (["an/bt_240105.py", "binh/bt_240105.py"], "same_number"),
        (["0021001_张三_机器学习.py", "0021001_李四_机器学习.py"], "same_number"),
        (["0021001_NguyenVanAn.py", "0021001_NguyenVanAnh.py"], "same_number"),
        (["0021001_an.py", "0021001_tuan.py"], "same_number"),
        (["0021001_Hùng.py", "0021001_Hưng.py"], "same_number"),
    ],
)
def test_one_number_beside_two_names_holds_both(teacher, names, reason):
    totals = teacher.has(under("in", dict(zip(names, [RIGHT, WRONG], strict=True)))).grades()
    assert sorted(totals.values()) == [6, 10]
    assert list(teacher.held.values()) == [[reason]] * 2


def test_several_numbers_in_a_name_are_a_group(teacher):
    files = {"nhom1_0021001_0021002.py": RIGHT, "0021003-王五+0021004-赵六/hw.py": WRONG}
    totals = teacher.has(under("in", files)).grades()
    assert totals == {"0021001": 10, "0021002": 10, "0021003": 6, "0021004": 6}


def test_a_student_cannot_hand_in_for_a_classmate(teacher):
    inner = zipped({moodle(f"B{n}", n): RIGHT for n in (2, 3)})
    files = {moodle("A", 1, "x.zip"): inner, "0021001-C.zip": inner}
    files |= {"0021002/0021003.py": RIGHT, "0021003.py": WRONG}
    totals = teacher.has(under("in", files)).grades()
    assert totals == {"1": 10, "0021001": 10, "0021002": 10, "0021003": 6}
    assert teacher.held == {"0021001": ["holds_others"], "0021002": ["holds_others"]}


def test_doubtful_entries_are_noted(teacher):
    files = {"an.py": RIGHT, "an_final.py": RIGHT, "K2/chi.py": RIGHT, "K2/dung.py": WRONG}
    teacher.has(under("in", files | {"exercises-vi.py": WRONG, "sv1.py": RIGHT, "sv2.py": RIGHT}))
    teacher.grades()
    assert teacher.held == {"exercises-vi": ["unnamed"]}
    alike = {"an": ["like_name"], "an_final": ["like_name"]}
    assert teacher.noted == teacher.held | alike | {"K2": ["several_names"]}


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (
            ["210301班/0021001.py", "210301班/0021002.py", "210302班/0021003.py"],
            "0021001 0021002 0021003",
        ),
        (["22DTH001/2280601.py", "22DTH001/2280602.py", "2280603.py"], "2280601 2280602 2280603"),
        (["an/MAT10234_hw.py", "binh/MAT10234_hw.py", "chi/MAT10234_hw.py"], "an binh chi"),
        (["an/hw.py", "an/scan_00012.pdf", "binh/hw.py", "binh/scan_00012.pdf"], "an binh"),
        (["2021001_2021002.py", "2021001_2021002_2021003.py"], "2021001 2021002 2021003"),
        (["nhom_2021001_2021002_hw.py", "an_2021003.py"], "2021001 2021002 2021003"),
    ],
)
def test_codes_of_classes_courses_and_scanners_are_nobody(teacher, names, ids):
    totals = teacher.has(under("in", dict.fromkeys(names, RIGHT))).grades()
    assert totals == dict.fromkeys(ids.split(), 10) and teacher.held == {}


@pytest.mark.parametrize(
    "names",
    [["lop/an.py", "lop/binh.py"], ["K65/张三.py", "K65/李四.py"], ["210302/0021003-王五.py"]],
)
def test_what_may_be_a_class_among_students_is_held(teacher, names):
    teacher.has(under("in", dict.fromkeys([*names, "chi.py"], RIGHT))).grades()
    assert teacher.held == {names[0].split("/")[0]: ["holds_others"]}


def test_zips_of_files_with_their_own_names(teacher):
    teacher.has({f"{n}.zip": zipped({"r2.py": RIGHT, "neg.py": SECOND}) for n in ("an", "ha")})
    assert "--layout single" in teacher.is_refused("an.zip ha.zip")
    teacher.has({"MAT10234.zip": zipped({"an.py": RIGHT, "binh.py": WRONG})})
    assert "--layout plain" in teacher.is_refused("MAT10234.zip")
    teacher.has({"chi.zip": zipped({"chi_bai1.py": RIGHT, "chi_bai2.py": SECOND})})
    assert teacher.grades("chi.zip") == {"chi": 10}


def test_copies_of_a_name_that_is_nobodys_are_not_one_student(teacher):
    files = {"r2book-exercises.zip": RIGHT, "r2book-exercises (1).zip": WRONG}
    for name, code in files.items():
        teacher.has({name: zipped({"r2_by_hand.py": code})}).grades([name])
    assert sorted(teacher.each("total").values()) == [6, 10]


def test_a_lone_students_project_is_not_a_class(teacher):
    main = RIGHT.replace("import numpy as np", "from utils.tools.base import np")
    files = {"main.py": main, "utils/tools/base.py": "import numpy as np", "houses.csv": "1,2"}
    assert teacher.has(under("in/an", files)).grades() == {"an": 10}
    assert teacher.each("files") == {"an": ["main.py", "utils/tools/base.py"]}


def test_a_path_for_each_student(teacher):
    teacher.has(
        {"an/hw.py": RIGHT, "binh.zip": zipped({"hw.py": WRONG}), "chi/": "", "d.py": RIGHT}
    )
    assert teacher.grades("an binh.zip chi d.py") == {"an": 10, "binh": 6, "chi": None, "d": 10}


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["张三", "郑伟"], "gbk"),
        (["郑伟"], "gbk"),  # Also valid UTF-8.
        (["王錦", "乗"], "gbk"),  # Each holds a backslash byte.
        (["Lê", "张三"], "utf-8"),
        (["Lê An", "Đăng"], "cp1258"),
    ],
)
def test_names_without_the_utf8_flag(teacher, names, encoding):
    teacher.has({"c.zip": zipped({f"{name}.py": RIGHT for name in names}, encoding)})
    assert set(teacher.grades("c.zip")) == set(names)


def test_names_in_other_encodings_and_forms(teacher):
    teacher.has({"c.zip": zipped({"陳大文.py": RIGHT}, "big5")}).grades(
        "c.zip --name-encoding big5"
    )
    teacher.has({unicodedata.normalize("NFD", "a/Nguyễn.py"): RIGHT})
    teacher.has({os.fsdecode("b/张三.py".encode("gbk")): RIGHT})
    assert set(teacher.grades("a b")) == {"陳大文", "Nguyễn", "张三"}


def test_hostile_paths_are_only_names(teacher):
    names = ["../../an.py", "/binh.py", "chi\\a.py", "d\x1b[2J.py"]
    teacher.has({"c.zip": zipped(dict.fromkeys(names, RIGHT))})
    assert list(teacher.grades("c.zip")) == ["an", "binh", "chi", "d\ufffd[2J"]
    assert sorted(os.listdir(teacher.folder)) == ["c.zip", "out"]


def test_pages_have_names_that_are_safe_and_distinct_on_any_system(teacher):
    names = ["An", "an", "con", "a:b", "a?b", "张" * 80]
    teacher.has({"c.zip": zipped({f"{name}.pdf": "" for name in names})}).grades("c.zip")
    expected = ["An", "an-2", "con_", "a_b", "a_b-2", "张" * 60]
    assert [teacher.each("feedback")[name] for name in names] == [f"{p}.html" for p in expected]
