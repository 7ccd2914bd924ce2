"""A teacher writes and hands out an exercise, and a student checks an answer to it."""

import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import r2book
from r2book import messages
from r2book.authoring.check import CheckError
from r2book.cli import main
from r2book.grading.mark.marker import Marker
from r2book.questions.exercises import load_exercises
from tests.grading.marking import CORE, FIRST, mark, script

ANSWER = """
def mean_error(y_true, y_pred):
    return {"mean": (y_true - y_pred).mean(), "largest": abs(y_true - y_pred).max()}
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(messages, "_chosen", None)

    def run(command):
        status = main(command.split())
        return status, "".join(capsys.readouterr())

    assert run("exercise new mine/mean_error")[0] == 0
    return run


def edit(name, old, new):
    file = Path("mine/mean_error", name)
    content = file.read_text(encoding="utf-8") if file.exists() else ""
    assert old in content
    file.write_text(content.replace(old, new, 1), encoding="utf-8")


@pytest.mark.slow
def test_from_a_new_exercise_to_marks(run):
    assert run("exercise verify mine") == (
        0,
        "mean_error: ok (10 points, 2 known mistakes, 20 seeds)\n",
    )
    assert run("assign week --lang zh --exercises mine,r2_by_hand")[0] == 0
    nbformat.validate(nbformat.read("week/exercises-zh.ipynb", 4))
    assert not any("np.max" in file.read_text(encoding="utf-8") for file in Path("week").iterdir())
    with Marker(load_exercises(["mine"]), 5, "vi", jobs=1) as marker:
        assert mark(marker, script(ANSWER, "mean_error_why = 'b'"))["mean_error"].score == 10

    shutil.rmtree("mine")  # a student has only what was handed out
    assert run("check week/exercises-zh.ipynb")[0] == 1
    work = Path("week/exercises-zh.py")
    blank = "raise NotImplementedError"
    content = work.read_text(encoding="utf-8").replace(blank, ANSWER.split("\n")[2].strip(), 1)
    work.write_text(content, encoding="utf-8")
    status, output = run(f"check {work}")
    assert status == 0
    assert "尚未作答：r2_by_hand" in output
    ran = subprocess.run([sys.executable, "-Xutf8", work], capture_output=True, encoding="utf-8")
    assert (ran.stdout.count("[通过]"), ran.stderr) == (2, "")
    work.write_text(content.replace("y_true - y_pred", "y_pred - y_true"), encoding="utf-8")
    status, output = run(f"check {work}")
    assert status == 1
    assert "符号反了" in output


def test_an_exercise_in_one_language_serves_both(run):
    assert run("exercise new solo --lang vi")[0] == 0
    (exercise,) = load_exercises(["solo"])
    assert exercise.title["zh"] == exercise.title["vi"]
    assert run("exercise verify solo --seeds 1")[0] == 0


def test_nothing_is_overwritten(run):
    assert run("exercise new mine/mean_error")[0] == 2
    assert run("exercise new bài-1")[0] == 2
    command = "assign week --exercises mine"
    assert run(command)[0] == run(command)[0] == 0
    work = Path("week/exercises-vi.py")
    work.write_text("my work")
    status, output = run(command)
    assert (status, work.read_text(), str(work) in output) == (2, "my work", True)
    assert run(f"{command} --force")[0] == 0
    assert work.read_bytes() != b"my work"


@pytest.mark.parametrize(
    ("name", "old", "new", "status", "said"),
    [
        ("exercise.yml", "format: 1", "format: 2", 2, "format 1 only"),
        ("exercise.yml", "hints:", "forbid: [np.percentile]\nhints:", 2, "numpy.percentile"),
        ("exercise.yml", "hints:", "forbid: [sklern.r2_score]\nhints:", 2, "no package sklern"),
        ("exercise.yml", "hints:", "forbid: [sklearn.r2score]\nhints:", 2, "mean r2_score?"),
        ("exercise.yml", "hints:", "forbid: [sklearn.LinearSVR]\nhints:", 2, "no function"),
        ("exercise.yml", "hints:", "forbid: [numpy.percentile, math.fsum]\nhints:", 0, "ok"),
        ("exercise.yml", "hints:", "hint:", 2, "Did you mean hints?"),
        ("exercise.yml", "hints:", "title:", 2, "title is given twice"),
        ("exercise.yml", "points: 4", "points: 4,5", 2, "checks[1].points: must be a number"),
        ("exercise.yml", "points: 4", "points: 0", 2, "0.01 or more"),
        ("exercise.yml", "points: 4", "points: [4", 2, "not valid YAML"),
        ("exercise.yml", "points: 4", "points: " + "[" * 10_000, 2, "brackets"),
        ("exercise.yml", "correct: true", "correct: false", 2, "exactly one"),
        ("exercise.yml", "too_high]", "too_hi]", 2, "Did you mean too_high?"),
        ("exercise.yml", "keys: [mean]", "keys: [average]", 2, "no key average"),
        ("exercise.yml", "id: largest", "id: mean", 2, "its own id"),
        ("exercise.yml", "<<worked", "<<wroked", 2, "wroked"),
        ("exercise.yml", "format: 1", "format: 1\nreread: errors/nowhere", 1, "no section"),
        (
            "exercise.yml",
            "keys: [mean]",
            "bounds: {mean: {above: 99}}",
            1,
            "solution fails check mean",
        ),
        ("exercise.yml", "keys: [mean]", "keys: [mean]\n    atol: 1e2", 1, "always returning"),
        ("solution.py", "def mean_error", "def other", 2, "must define mean_error"),
        ("solution.py", "y_pred):", "y_pred)", 2, "solution.py, line 4"),
        ("solution.py", "y_true - y_pred", "y_true[99]", 2, "IndexError"),
        ("solution.py", "np.mean(residuals)", "np.mean", 2, "not made of numbers"),
        ("cases.py", "return y,", "return", 2, "must return a tuple"),
        (
            "examples.py",
            "np.array([2.0, 4, 6, 8])",
            "np.random.default_rng().random(4)",
            1,
            "every time",
        ),
        ("mistakes.py", "def reversed_sign", "def other", 2, "needs both a function"),
        ("mistakes.py", "(y_pred, y_true)", "(y_true, y_pred)", 1, "reversed_sign loses no marks"),
        ("mistakes.py", "(y_pred, y_true)", "(y_true)", 1, "reversed_sign raises"),
        ("starter.py", "", ANSWER, 1, "the starter passes"),
        ("alternatives.py", "", "def other(a, b): return 1", 1, "the alternative other fails"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_verify_names_the_fault(run, name, old, new, status, said):
    edit(name, old, new)
    found, output = run("exercise verify mine --seeds 2")
    assert (found, said in output) == (status, True), output


def test_files_as_windows_saves_them_are_the_same_exercise(run):
    (before,) = load_exercises(["mine"])
    for file in before.folder.iterdir():
        file.write_text(file.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert load_exercises(["mine"]) == [before]
    cases = before.folder / "cases.py"
    cases.write_text(before.code["cases"].replace("30", "31"))
    assert load_exercises(["mine"])[0].fingerprint != before.fingerprint


def test_a_folder_without_its_manifest_is_not_passed_over(run):
    Path("mine/mean_error/exercise.yml").unlink()
    status, output = run("assign week --exercises mine")
    assert (status, "exercise.yml" in output) == (2, True)


def test_check_stops_an_endless_answer(run):
    edit("exercise.yml", "format: 1", "format: 1\nseconds: 0.2")
    Path("work.py").write_text(
        "def mean_error(a, b):\n    while True: pass\n" + FIRST, encoding="utf-8"
    )
    status, output = run("check work.py --lang zh --exercises mine,r2_by_hand")
    assert (status, "超时" in output, "其中 1 题通过" in output) == (1, True, True)


def test_check_explains_bad_input(run):
    Path("cut.ipynb").write_text('{"cells": [')
    Path("work.py").write_text(FIRST, encoding="utf-8")
    Path("r2book-checks.json").write_text("[{}]")
    for name, said in (
        ("none.py", "none.py"),
        ("cut.ipynb", "cut.ipynb"),
        ("work.py", "r2book-checks"),
    ):
        status, output = run(f"check {name}")
        assert (status, said in output) == (2, True)


def test_a_function_is_checked_in_a_notebook(run, capsys):
    def negative_r2(y_true, constant):
        return {"ratio": ((y_true - constant) ** 2).mean() / y_true.var(), "r2": 0}

    r2book.set_language("vi")
    r2book.check(negative_r2)
    assert CORE["negative_r2"].mistakes["clipped"].message["vi"] in capsys.readouterr().out
    with pytest.raises(CheckError, match="sum"):
        r2book.check(sum)
    with pytest.raises(TypeError, match="r2_by_hand"):
        r2book.check("negative_r2")
