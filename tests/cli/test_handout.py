"""The handout, as a student gets it: one notebook, where r2book is not installed."""

import base64
import io
import json
import re
import shutil
import sysconfig
import venv
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from r2book import messages
from r2book.authoring.assign import assign
from r2book.authoring.notebook import notebook
from r2book.authoring.scaffold import scaffold
from r2book.checking.script import Script
from r2book.checking.slicing import Slice
from r2book.checking.sources import read_source
from r2book.cli import main
from r2book.grading import grade_submission
from r2book.grading.assignment import assigned
from r2book.messages import LANGUAGES, text
from r2book.questions.cells import code
from r2book.questions.exercises import load_exercises
from r2book.questions.handout import handout
from tests.grading.marking import FIRST

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[1] / "questions/released"


@pytest.fixture
def exercises(tmp_path):
    scaffold(tmp_path / "mine/mean_error")
    scaffold(tmp_path / "mine/reading", kind="written")
    return load_exercises([tmp_path / "mine", "evaluation_report"])


@pytest.fixture
def execute(tmp_path, monkeypatch):
    """Runs a notebook in a Python that has our libraries, but not the .pth file of r2book."""
    venv.create(home := tmp_path / "python")
    packages = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    (kernel := tmp_path / "kernels/bare").mkdir(parents=True)
    argv = [str(home / "bin/python"), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (kernel / "kernel.json").write_text(json.dumps({"argv": argv, "display_name": "bare"}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    (student := tmp_path / "student").mkdir()
    (student / "r2book").mkdir()  # a folder for the course, which is not the package

    def execute(book):
        NotebookClient(book, kernel_name="bare", timeout=120).execute(cwd=student)
        return "".join(out.get("text", "") for c in book.cells for out in c.get("outputs", []))

    return execute


def embedded(content):
    (found,) = re.findall(r'"(UEsD[\w+/=]+)\\?"', content)
    return found, zipfile.ZipFile(io.BytesIO(base64.b64decode(found)))


def test_it_runs_alone_and_is_checked_and_graded(exercises, execute, tmp_path, capsys):
    assign(tmp_path / "week", exercises, ["zh"])
    assert load_exercises(assigned(tmp_path / "week")) == exercises
    book = nbformat.read(tmp_path / "week/exercises-zh.ipynb", 4)
    nbformat.validate(book)
    typed = {
        text("feedback.written.placeholder.cell", "zh"): "残差呈 U 形。",
        text("feedback.written.placeholder.plot", "zh"): (
            "import matplotlib.pyplot as plt\nplt.plot([2, -1, -2, -1, 2])\nplt.title('残差')\n"
            "print(r2book.__file__)"
        ),
    }
    for sheet in (handout(each, "zh") for each in exercises if each.checks):
        letter = next(option.letter for option in sheet.options if option.correct)
        typed[sheet.starter] = f'{sheet.solution}\n{sheet.id}_why = "{letter}"'
    for cell in book.cells:
        cell.source = typed.get(cell.source, cell.source)
    printed = execute(book)
    assert re.search(r"r2book-\w+/r2book/__init__.py", printed) and "Glyph" not in printed
    assert [printed.count(text(f"feedback.{w}", "zh")) for w in ("pass", "fail")] == [7, 0]
    nbformat.write(book, work := tmp_path / "student/work.ipynb")

    student = grade_submission(work, [each.folder for each in exercises], lang="zh")
    assert (student.total, student.attention) == (20, ["unmarked"])
    plot, verdict = student.marks["reading"].result.checks
    assert (len(plot.pictures), plot.answer, verdict.answer) == (1, *["残差呈 U 形。"] * 2)

    shutil.rmtree(tmp_path / "mine")
    assert main(["check", str(work)]) == 0
    assert "已作答 3 题，其中 3 题" in capsys.readouterr().out


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("ending", ["ipynb", "py"])
def test_an_untouched_handout_attempts_nothing(exercises, tmp_path, lang, ending):
    assign(tmp_path, exercises, [lang])
    student = grade_submission(tmp_path / f"exercises-{lang}.{ending}", [tmp_path])
    checks = [check for mark in student.marks.values() for check in mark.result.checks]
    assert {(check.status, check.no_place) for check in checks} == {("missing", False)}
    assert student.attention == ["no_answer"]


def test_it_holds_no_secret(exercises, tmp_path):
    assign(tmp_path / "week", exercises, ["vi"])
    content = (tmp_path / "week/exercises-vi.ipynb").read_text("utf-8")
    _, archive = embedded(content)
    assert not [name for name in archive.namelist() if re.search("questions|content/", name)]
    keys = json.loads(archive.read("r2book-checks.json"))
    assert all("why" not in key and all(c["public"] for c in key["cases"]) for key in keys)
    shown = content + "".join(archive.read(n).decode(errors="replace") for n in archive.namelist())
    for sheet in (handout(each, "vi") for each in exercises):
        secrets = [each.why for each in sheet.options] + sheet.solution.splitlines()[-2:-1]
        secrets += [item for part in sheet.written for item, _ in part.rubric]
        assert not [secret for secret in secrets if secret in shown]


def test_the_set_up_is_small_and_costs_the_grader_nothing(tmp_path):
    assign(tmp_path, load_exercises(["r2_by_hand"]), ["vi"])
    content = (tmp_path / "exercises-vi.ipynb").read_text("utf-8")
    assert len(content) < 300_000
    assert json.loads(content)["cells"][1]["metadata"]["jupyter"] == {"source_hidden": True}
    content = content.replace("raise NotImplementedError", "return r2book.r2_score(y_true, y_pred)")
    source = read_source("a.ipynb", content.encode())
    assert len(json.dumps([source.cells, source.blocks])) < 15_000
    assert Slice(Script(source), "r2_by_hand").shortcut()


def test_files_and_named_data_sets_come_along(execute, tmp_path):
    (tmp_path / "student/mine.csv").write_text("edited")
    files = {"data/giá nhà.csv": b"1,2", "mine.csv": b"original"}
    cell = code("print(open('data/giá nhà.csv').read(), len(r2book.datasets.gapminder()['pop']))")
    content = notebook("# Title", [cell], "vi", [], files)
    assert "r2book/data/california.npz" not in embedded(content)[1].namelist()
    assert execute(nbformat.reads(content, 4)) == "1,2 1704\n"
    assert (tmp_path / "student/mine.csv").read_text() == "edited"


def test_a_damaged_set_up_cell_stops_the_check_but_not_the_mark(tmp_path, capsys):
    assign(tmp_path / "week", load_exercises(["r2_by_hand"]), ["vi"])
    content = (tmp_path / "week/exercises-vi.ipynb").read_text("utf-8")
    book = nbformat.reads(content.replace(embedded(content)[0], "UEsDBAAA"), 4)
    book.cells.append(nbformat.v4.new_code_cell(FIRST))
    nbformat.write(book, work := tmp_path / "work.ipynb")
    assert main(["check", str(work)]) == 2
    assert "_R2BOOK_FILES" in capsys.readouterr().err
    assert grade_submission(work, ["r2_by_hand"]).total == 10


@pytest.mark.parametrize("name", ["exercises-vi.ipynb", "r-squared.ipynb"])
def test_released_notebooks_still_grade_and_run(tmp_path, name, monkeypatch, capsys):
    """Of the chapter, only the set-up (without its archive), one cell and the exercise remain."""
    book = nbformat.read(RELEASED / name, 4)
    (starter,) = [cell for cell in book.cells if cell.source.endswith('r2_by_hand_why = ""')]
    starter.source = FIRST
    nbformat.write(book, work := tmp_path / name)
    student = grade_submission(work, ["r2_by_hand"])
    assert (student.total, student.attention, main(["check", str(work)])) == (10, [], 0)
    capsys.readouterr()
    monkeypatch.setattr(messages, "_chosen", None)
    exec("\n".join(cell.source for cell in book.cells if cell.cell_type == "code"), {})
    assert re.search(r"\[(đạt|通过)\]", capsys.readouterr().out)


def test_it_carries_public_data_and_checks_tables_variables_and_models(execute, tmp_path):
    for kind in ("data", "variable", "model"):
        scaffold(tmp_path / f"mine/a_{kind}", kind=kind)
    exercises = load_exercises([tmp_path / "mine"])
    written = assign(tmp_path / "week", exercises, ["vi"])
    houses = (exercises[0].folder / "data/houses.csv").read_bytes()
    assert [path.read_bytes() for path in written if path.suffix == ".csv"] == [houses]
    book = nbformat.read(tmp_path / "week/exercises-vi.ipynb", 4)
    archive = embedded(book.cells[1].source)[1]
    assert not any("later_sales.csv" in name for name in archive.namelist())
    assert b"later_sales" not in archive.read("r2book-checks.json")
    assert execute(book).count("bạn chưa làm bài này") == 3
    typed = {each.starter: each.solution for each in (handout(e, "vi") for e in exercises)}
    for cell in book.cells:
        cell.source = typed.get(cell.source, cell.source)
    printed = execute(book)
    assert [printed.count(text(f"feedback.{w}", "vi")) for w in ("pass", "fail")] == [4, 0]
    nbformat.write(book, work := tmp_path / "work.ipynb")
    assert grade_submission(work, [each.folder for each in exercises], lang="vi").total == 30
    assert main(["check", str(work)]) == 0
