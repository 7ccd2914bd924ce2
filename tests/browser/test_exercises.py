import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from r2book.grading import grade_submission
from r2book.messages import LANGUAGES, text
from r2book.questions.exercises import load_exercises
from tests.browser import live
from tests.browser.reading import switch_language

RIGHT = """\
import numpy as np

def total(values):
    return np.sum(values**2)

def r2_by_hand(y_true, y_pred):
    y, p = np.array(y_true, float), np.array(y_pred, float)
    tot, res = total(y - y.mean()), total(y - p)  # tổng, 平方和
    return {"mean": y.mean(), "ss_tot": tot, "ss_res": res, "r2": 1 - res / tot}"""
WRONG = RIGHT.replace("1 - res / tot", "np.corrcoef(y, p)[0, 1] ** 2")


def right_letter(name):
    (exercise,) = load_exercises([name])
    return next(letter for letter, option in exercise.why.options.items() if option.correct)


def open_exercise(page, site_url, lang="vi", chapter="r-squared"):
    page.goto(f"{site_url}{lang}/{chapter}.html")
    return page.locator(".exercise")


def download(box, which, folder):
    with box.page.expect_download() as started:
        box.locator(f".live-downloads .{which}").click()
    started.value.save_as(folder / started.value.suggested_filename)
    return folder / started.value.suggested_filename


def r2book(*arguments):
    command = [sys.executable, "-m", "r2book", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def grade(path, out, exercises):
    done = r2book("grade", path, "--out", out, "--lang", "vi", "--exercises", exercises)
    assert done.returncode == 0, done.stderr
    students = json.loads((out / "results.json").read_bytes())["students"]
    return {
        student["id"]: {name: marks["score"] for name, marks in student["exercises"].items()}
        for student in students
    }


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_wrong_then_a_right_answer_is_checked_downloaded_and_graded(
    page, site_url, lang, tmp_path
):
    box = open_exercise(page, site_url, lang)
    assert not any(passed for passed, _ in live.check(box))
    expect(box).to_contain_text(text("problems.untouched", lang, wanted="r2_by_hand"))

    assert any(mistake for _, mistake in live.check(box, WRONG))
    said = box.locator(".live-verdict .fail p").all_inner_texts()
    in_terminal = r2book("check", download(box, "one", tmp_path / "class" / "an"), "--lang", lang)
    assert in_terminal.returncode == 1
    assert said
    assert all("".join(line.split()) in "".join(in_terminal.stdout.split()) for line in said)

    live.write(box, RIGHT)
    expect(box.locator(".live-result")).to_have_attribute(
        "data-stale", text("live.stale.edited", lang)
    )
    has_passed = "localStorage['r2book.work.1.r2_by_hand.passed']"
    assert page.evaluate(has_passed) is None
    assert all(passed for passed, _ in live.check(box))
    assert page.evaluate(has_passed) == "1"
    expect(box).to_contain_text(text("live.exercise.why_missing", lang))
    box.locator(f"input[value={right_letter('r2_by_hand')}]").check()
    download(box, "one", tmp_path / "class" / "binh")

    marks = grade(tmp_path / "class", tmp_path / "marks", "r2_by_hand")
    assert 0 < marks["an"]["r2_by_hand"] < marks["binh"]["r2_by_hand"] == 10


def test_one_answer_cannot_spoil_another_in_the_download_of_all(page, site_url, tmp_path):
    box = open_exercise(page, site_url)
    box.locator(".live-downloads .all").click()
    expect(box).to_contain_text(text("live.exercise.nothing", "vi"))
    live.write(box, RIGHT)
    box.locator(f"input[value={right_letter('r2_by_hand')}]").check()
    live.write(open_exercise(page, site_url, "zh", "errors"), 'np = 0\ndef error_metrics(:\n"""')
    box = open_exercise(page, site_url, "vi", "scikit-learn")
    live.write(box, "def total(v): return 0\ndef r2_by_hand(a, b): return 0\ndef repair_r2(): 1")
    archive = download(box, "all", tmp_path)

    (marks,) = grade(archive, tmp_path / "marks", "error_metrics,r2_by_hand,repair_r2").values()
    assert marks == {"error_metrics": 0, "r2_by_hand": 10, "repair_r2": 0}


def test_a_check_has_a_time_limit_and_can_be_stopped(page, site_url):
    page.clock.install()
    box = open_exercise(page, site_url)
    live.write(box, "def r2_by_hand(y_true, y_pred):\n    while True:\n        pass")
    status = box.locator(".live-status")
    box.locator(".check").click()
    expect(status).to_have_text(text("live.running", "vi"), timeout=live.PATIENCE)
    while box.locator(".stop").count():
        if status.text_content() == text("live.running", "vi"):
            page.wait_for_timeout(1000)  # a step that is not stuck has ended by now
            page.clock.fast_forward(15_000)
        page.wait_for_timeout(100)
    expect(box.locator(".live-verdict")).to_contain_text(text("problems.time", "vi"))

    box.locator(".check").click()
    box.locator(".stop").click()
    expect(status).to_have_text(text("live.stopped", "vi"))
    live.check(box, "import sklearn\ndef r2_by_hand(a, b):\n    return sklearn")
    expect(box).to_contain_text(text("live.no_package", "vi", name="sklearn"))


def test_work_survives_a_reload_and_a_change_of_language_until_reset(page, site_url):
    box = open_exercise(page, site_url)
    assert "_why" not in box.locator(".starter").inner_text()
    live.write(box, "answer = 'của tôi'")
    box.locator("input[value=b]").check()
    for move in (page.reload, lambda: switch_language(page, "zh")):
        with page.expect_navigation():
            move()
        expect(box.locator(".cm-content")).to_have_text("answer = 'của tôi'")
        expect(box.locator("input[value=b]")).to_be_checked()
    assert page.evaluate("localStorage['r2book.work.1.r2_by_hand.code']") == "answer = 'của tôi'"

    box.locator(".reset").click()
    expect(box.locator(".cm-content")).to_contain_text("raise NotImplementedError")
    page.reload()
    expect(box.locator(".starter pre")).to_contain_text("raise NotImplementedError")
    box.locator(".undo").click()
    expect(box.locator(".cm-content")).to_have_text("answer = 'của tôi'")


def test_what_the_prompt_suggests_runs_and_check_shows_inputs_and_printing(page, site_url):
    box = open_exercise(page, site_url)
    starter = live.public_key(box)["starter"]
    assert live.run(box, f"{starter}\nprint(r2book.r2_score([1, 2, 3], [1, 2, 4]))") == "0.5"
    live.run(box, f"{starter}\nr2_by_hand([1], [1])")
    expect(box).to_contain_text(text("hints.unwritten", "vi"))

    live.check(box, "def r2_by_hand(y, p):\n    print('n =', len(y))\n    return y[99]")
    inputs = live.public_key(box)["cases"][0]["inputs"]
    expect(box.locator(".fail p").first).to_contain_text(inputs)
    expect(box.locator(".live-printed p").first).to_contain_text(inputs)
    expect(box.locator(".live-printed pre").first).to_have_text(re.compile(r"^n = \d+$"))
    expect(box).to_contain_text(text("hints.index", "vi"))


def test_two_tabs_keep_each_others_work(page, site_url):
    first = open_exercise(page, site_url)
    second = open_exercise(page.context.new_page(), site_url, "zh")
    elsewhere = open_exercise(page.context.new_page(), site_url, "vi", "errors")
    live.write(first, "one = 1")
    live.write(elsewhere, "other = 2")
    second.locator("input[value=c]").check()
    second.locator(".edit").click()
    expect(second.locator(".cm-content")).to_be_focused()
    second.page.keyboard.type("0")
    expect(first.locator(".cm-content")).to_have_text("one = 10")
    expect(first.locator("input[value=c]")).to_be_checked()
    elsewhere.page.reload()
    expect(elsewhere.locator(".cm-content")).to_have_text("other = 2")


def test_with_storage_blocked_the_reader_is_told_and_can_still_download(page, site_url, tmp_path):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('') }})"
    )
    box = open_exercise(page, site_url)
    live.write(box, "kept = True")
    box.locator("input[value=a]").check()
    expect(box).to_contain_text(text("live.exercise.unsaved", "vi"))
    script = download(box, "one", tmp_path).read_text(encoding="utf-8")
    assert script == 'kept = True\n\n\nr2_by_hand_why = "a"\n'


def test_a_written_answer_is_kept_downloaded_and_read_as_typed(page, site_url, tmp_path):
    typed = 'R² = \\frac{1}{2} \\u \\\\ """ 他说“好”\n\nevaluation_report_why = "b""'
    open_exercise(page, site_url, "vi", "uncertainty").get_by_role("textbox").last.fill(typed)
    box = open_exercise(page, site_url, "zh", "uncertainty")
    expect(box.locator(".written textarea")).to_have_value(typed)
    for which in ("one", "all"):
        student = grade_submission(download(box, which, tmp_path), ["evaluation_report"])
        *others, report = student.marks["evaluation_report"].result.checks
        assert (report.status, report.answer) == ("unmarked", typed)
        assert {check.status for check in others} == {"missing"}
    names = {}
    exec((tmp_path / "evaluation_report.py").read_text("utf-8"), names)
    assert names["evaluation_report_report"].strip() == typed
