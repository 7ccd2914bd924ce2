"""A run as a whole: its outputs, what it does again, and how it fails."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing

import pytest
from openpyxl import load_workbook

from r2book.grading import grade_submission
from r2book.grading.mark import cache
from r2book.grading.mark.marker import IsolationUnavailable, Marker
from r2book.grading.record import folder
from r2book.grading.record.store import Store
from r2book.questions import sections
from r2book.questions.exercises import load_exercises
from tests.grading.handins import BOTH, RIGHT, TWO, WRONG, moodle, notebook, under, zipped

pytestmark = pytest.mark.slow


@pytest.fixture
def marked(monkeypatch):
    """What a marker of the run's own has marked: (file name, exercise)."""
    seen = set()

    class Watched(Marker):
        def mark(self, items):
            items = list(items)
            seen.update((sources[0].name, id_) for _, sources, ids in items for id_ in ids)
            return super().mark(items)

    monkeypatch.setattr(cache, "Marker", Watched)
    return seen


def test_the_outputs_agree(teacher):
    files = {
        moodle("Lê An", 11, "BÀI.IPYNB"): notebook(RIGHT).encode("utf-16"),
        moodle("Lê An", 12): WRONG.encode("gb18030"),
        moodle("张三", 13, "a.ipynb"): notebook(RIGHT)[:300],
        moodle("李四", 14): WRONG,
        moodle("李四", 14, "b.rar"): "Rar!",
    }
    teacher.has({"class.zip": zipped(files)}).grades("class.zip", first=TWO)
    assert (teacher.out / "grades.csv").read_text("utf-8-sig").splitlines() == [
        "student,name,r2_by_hand,negative_r2,total,max,status,attention",
        "11,Lê An,10,0,10,20,graded,",
        "12,Lê An,6,0,6,20,graded,",
        "13,张三,,,,20,damaged_notebook,unreadable",
        "14,李四,6,0,6,20,incomplete,unreadable",
    ]
    assert "需要查看（2）" in teacher.told
    check = teacher.students["12"]["exercises"]["r2_by_hand"]["checks"][0]
    assert {"name", "kind", "score", "max", "message"} <= set(check)
    page, report = teacher.feedback("12"), (teacher.out / "report.html").read_text("utf-8")
    assert check["mistake_message"] and check["mistake_message"] in page
    assert check["mistake_message"] in report
    assert "6 / 20" in page and "np.sum" not in page


def test_students_text_stays_text(teacher):
    attack = "def r2_by_hand(a, b):\n    raise ValueError('<script>alert(1)<' + '/script>')"
    teacher.has(under("in", {"=1+1.py": attack, "<img src=x>;@a.docx": "", "007.py": RIGHT}))
    teacher.grades()
    table = (teacher.out / "grades.csv").read_text("utf-8-sig")
    assert "\n'=1+1," in table and "\n<img src=x>;'@a," in table
    cells = load_workbook(teacher.out / "grades.xlsx").active["A"][1:]
    assert {cell.value for cell in cells} == {"=1+1", "<img src=x>;@a", "007"}
    assert {cell.data_type for cell in cells} == {"s"}
    pages = "".join(path.read_text("utf-8") for path in teacher.out.rglob("*.html"))
    assert "&lt;script&gt;" in pages and "<script" not in pages and "<img" not in pages


def test_only_what_changed_is_marked_again_and_nobody_is_lost(teacher, marked, monkeypatch):
    def again(line, **options):
        marked.clear()
        teacher.grades(line, **options)
        return marked

    for exercise in load_exercises(["r2_by_hand", "negative_r2"]):
        shutil.copytree(exercise.folder, teacher.folder / "mine" / exercise.id)
    teacher.has({"in/an.py": BOTH, "in/binh.py": WRONG, "late/chi.py": RIGHT})
    assert len(again("in", first="--exercises mine")) == 4
    first = (teacher.out / "results.json").read_bytes()
    assert again("in") == set()
    assert (teacher.out / "results.json").read_bytes() == first

    teacher.has({"in/binh.py": BOTH})
    assert {name for name, _ in again("in late")} == {"binh.py", "chi.py"}
    shutil.rmtree("in")
    with open("mine/negative_r2/solution.py", "a") as solution:
        solution.write("# edited\n")
    assert again("") == {(f"{name}.py", "negative_r2") for name in ("an", "binh", "chi")}
    monkeypatch.setattr(cache, "grader_digest", lambda lang: "a later release")
    assert len(again("late")) == 6

    (teacher.out / ".r2book.sqlite").unlink()
    assert teacher.grades("") == {"an": 20, "binh": 20, "chi": 10} and teacher.held == {}
    assert teacher.grades("late --seed 6") == {"an": 20, "binh": 20, "chi": 10}
    assert teacher.held == {"an": ["outdated"], "binh": ["outdated"]}
    teacher.grades("late --forget-others")
    assert os.listdir("out/feedback") == ["chi.html"]


def test_a_renamed_section_reaches_earlier_feedback(teacher, marked, monkeypatch):
    teacher.has({"in/an.py": WRONG}).grades()
    shutil.copytree(sections.CONTENT / "book", "edited/book")
    page = teacher.folder / "edited/book/zh/r-squared.md"
    page.write_text(page.read_text("utf-8").replace("\n## ", "\n## A new title "), "utf-8")
    monkeypatch.setattr(sections, "CONTENT", teacher.folder / "edited")
    teacher.grades("")
    assert "A new title" in teacher.feedback("an")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_keeps_earlier_results_and_resumes(teacher, marked, stop):
    teacher.has({"in/a.py": RIGHT}).grades()
    before = teacher.outputs()
    teacher.has({f"in/{name}.py": RIGHT for name in "bcd"})
    stopped_after_one = (
        "import os, signal, sys, tqdm; from r2book.cli import main\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"tqdm.tqdm.update = lambda b, n: n and b.total == 3 and os.kill(os.getpid(), {stop:d})\n"
        "sys.exit(main(['grade', 'in', '--out', 'out']))"
    )
    run = subprocess.run([sys.executable, "-c", stopped_after_one], capture_output=True, text=True)
    assert run.returncode in (130, -signal.SIGKILL) and "Traceback" not in run.stderr
    assert teacher.outputs() == before
    marked.clear()
    assert teacher.grades() == dict.fromkeys("abcd", 10) and len(marked) == 2


def test_all_outputs_change_or_none_whichever_write_fails(teacher, monkeypatch):
    teacher.has({"in/an.py": WRONG, "list.csv": "name\nan\nha\n"}).grades("in --gradebook list.csv")
    teacher.has({"in/an.py": RIGHT, "in/ha.py": RIGHT})
    replace, left = os.replace, 0

    def failing(source, target):
        nonlocal left
        if (left := left - 1) == 0:
            raise PermissionError(13, "Permission denied", str(target))
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    for left in range(1, 14):  # noqa: B007
        assert "Permission denied" in teacher.is_refused()
    assert teacher.grades() == {"an": 10, "ha": 10}


def test_a_feedback_folder_that_cannot_be_written_changes_nothing(teacher):
    teacher.has({"in/an.py": WRONG}).grades()
    shutil.rmtree("out/feedback")
    assert "feedback" in teacher.has({"out/feedback": "a file", "in/an.py": RIGHT}).is_refused()


def test_a_run_killed_while_it_swaps_the_outputs_is_completed(tmp_path):
    (tmp_path / ".r2book.ready/feedback").mkdir(parents=True)
    (tmp_path / ".r2book.ready/feedback/an.html").write_text("new")
    (tmp_path / ".r2book.ready/results.json").write_text("new")
    (tmp_path / "results.json").write_text("old")
    folder.finish_writing(tmp_path)
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["new", "new"]


@pytest.mark.parametrize("out", ["in/out", "in"])
def test_results_and_gradebook_among_the_submissions_are_not_students(teacher, out):
    teacher.has({"in/an.docx": "", "in/list.csv": "name\nan\n"}).out = teacher.folder / out
    for line in "in --gradebook in/list.csv", "in":
        assert list(teacher.grades(line)) == ["an"]


def test_a_submission_cannot_read_classmates_results_or_the_gradebook(teacher, marked):
    paths = [str(teacher.folder / name) for name in ("in/an.py", "list.csv", "out/.r2book.sqlite")]
    peek = f"""
def readable(path):
    try:
        return bool(open(path, "rb").read())
    except OSError:
        return False
def r2_by_hand(a, b):
    raise ValueError([readable(path) for path in {paths}])"""
    teacher.has({"in/an.py": RIGHT, "in/binh.py": peek, "list.csv": "name\nan\n"})
    teacher.grades("in --gradebook list.csv")
    assert "[False, False, False]" in teacher.feedback("binh")


@pytest.mark.parametrize(
    ("files", "line", "told"),
    [
        ({}, "nowhere", "找不到 nowhere"),
        ({}, "", "还没有作业"),
        ({"empty/": ""}, "empty", "没有任何作业"),
        ({"c.zip": zipped({"an.py": RIGHT})[:-40]}, "c.zip", "从平台重新下载"),
        ({"c.rar": "Rar!"}, "c.rar", "无法打开 c.rar"),
        ({"out/results.json": '{"format": 1, "stud'}, "an.py", "已损坏"),
        ({"out/results.json": "[1]"}, "an.py", "已损坏"),
        ({"out/results.json": '{"format": 1, "students": [{"id": "an"}]}'}, "an.py", "已损坏"),
        ({"out/results.json": '{"format": 7}'}, "an.py", "格式版本是 7"),
        ({"out/grades.csv": "the teacher's own"}, "an.py", "会覆盖"),
        ({"out/.r2book.sqlite": "not a database" * 99}, "an.py", "工作文件"),
        ({"out/adjustments.csv": "who,what"}, "an.py", "表头"),
        ({"out": "a file"}, "an.py", "无法读写"),
        ({"b.csv": "x,y\n"}, "an.py --gradebook b.csv", "找不到表头"),
        ({}, "an.py --column x", "--gradebook"),
        ({}, "an.py --exercises r2_by_hnad", "r2_by_hand"),
    ],
)
def test_bad_input_is_explained_before_any_marking(teacher, marked, files, line, told):
    assert told in teacher.has(files | {"an.py": RIGHT}).is_refused(line)
    assert marked == set()


def test_names_survive_a_system_that_knows_only_ascii(teacher):
    teacher.has({"in/Lê An.docx": ""})
    command = [sys.executable, "-m", "r2book", "grade", "in", "--out", "out", "--exercises", "all"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run(command, env=ascii_only, check=True)
    assert teacher.each("status") == {"Lê An": "wrong_format"}
    assert os.listdir("out/feedback") == ["Lê An.html"]
    assert len(json.loads(teacher.outputs()[teacher.out / "results.json"])["selection"]) > 11


def test_installing_a_package_has_everyone_marked_again(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    before = cache.grader_digest.__wrapped__("vi")
    (tmp_path / "plotly-6.0.dist-info").mkdir()
    assert cache.grader_digest.__wrapped__("vi") != before


def test_two_runs_cannot_share_a_folder(teacher):
    teacher.has({"an.py": RIGHT, "out/": ""})
    with closing(Store(teacher.out / ".r2book.sqlite")):
        assert "另一条评分命令" in teacher.is_refused("an.py")


@pytest.mark.parametrize(("drive", "cure"), [(None, "--no-isolation"), ("/mnt/c/r2", "主目录")])
def test_without_isolation_nothing_runs_unless_asked(teacher, monkeypatch, drive, cure):
    def on_windows(exercises, seed, lang, jobs, isolation, *rest):
        if isolation != "none":
            raise IsolationUnavailable("no Landlock", drive)
        return Marker(exercises, seed, lang, jobs, isolation, *rest)

    monkeypatch.setattr(cache, "Marker", on_windows)
    assert cure in teacher.has({"an.py": RIGHT}).is_refused("an.py") and "WSL2" in teacher.told
    assert teacher.grades("an.py --no-isolation") == {"an": 10}


def test_one_submission_from_python(teacher):
    teacher.has({"an.zip": zipped({"old.py": WRONG, "new.py": RIGHT}), "an.pdf": "%PDF"})
    student = grade_submission("an.zip", ["r2_by_hand", "negative_r2"], lang="zh", seed=1)
    assert (student.total, student.status, student.attention) == (10, "graded", [])
    assert student.marks["r2_by_hand"].result.file == "new.py"
    unread = grade_submission("an.pdf", ["r2_by_hand"])
    assert (unread.total, unread.status) == (None, "wrong_format")
    assert sorted(os.listdir()) == ["an.pdf", "an.zip"]
