"""What a student is told, stage by stage, and what they are never told."""

import re

import numpy as np
import pytest

from r2book.checking.public import check_source
from r2book.checking.values import show, show_argument
from r2book.messages import text
from r2book.questions.answer_key import KeyMaker, public_part
from r2book.questions.sections import section_title
from tests.grading.marking import CORE, FIRST, SECOND, doing, mark, notebook, quick_marker, scores


@pytest.fixture(scope="module", params=["vi", "zh"])
def lang(request):
    return request.param


@pytest.fixture(scope="module")
def marker(lang):
    with quick_marker(seconds=5, lang=lang) as marker:
        yield marker


def returning(value):
    return f"def r2_by_hand(y_true, y_pred):\n    return {value}"


STAGES = {
    "missing": ("x = 1", "missing", "problems.missing", "r2_by_hand"),
    "near miss": (
        FIRST.replace("def r2_by_hand", "def R2_byHand"),
        "misnamed",
        "problems.misnamed",
        "R2_byHand",
    ),
    "not a function": ("r2_by_hand = 0.9965", "type", "problems.not_function", "def"),
    "syntax": (FIRST.replace("y_pred):", "y_pred)"), "syntax", "problems.syntax", "y_pred)"),
    "full-width": (FIRST.replace("y_pred):", "y_pred)："), "syntax", "feedback.full_width", "："),
    "exception": (doing("y_true[99]"), "error", "problems.error", "IndexError"),
    "no return": (returning("print(1)"), "type", "feedback.no_return", "None"),
    "type": (returning("0.5"), "type", "feedback.wrong.type", "dict"),
    "text": (FIRST.replace('": mean', '": str(mean)'), "type", "feedback.wrong.type", '["mean"]'),
    "keys": (FIRST.replace('"r2":', '"score":'), "type", "feedback.wrong.key", '"r2"'),
    "twice": (FIRST.replace('"r2":', '"R2": 0, "r2":'), "type", "feedback.wrong.key_twice", "R2"),
    "value": (FIRST.replace("1 - ss", "2 - ss"), "value", "feedback.wrong.value", "0.9965"),
    "feedback.rounded": (
        FIRST.replace("1 - ss_res / ss_tot", "round(1 - ss_res / ss_tot, 3)"),
        "value",
        "feedback.rounded",
        "",
    ),
    "library": (
        doing("from sklearn.metrics import r2_score as f\nf(y_true, y_pred)"),
        "forbidden",
        "problems.forbidden",
        "f(y_true",
    ),
    "our library": (
        doing("import r2book\nr2book.fit_ols(y_pred, y_true).score(y_pred, y_true)"),
        "forbidden",
        "problems.forbidden",
        "r2_score",
    ),
}


@pytest.mark.parametrize(("code", "status", "key", "detail"), STAGES.values(), ids=STAGES)
def test_stages(marker, lang, code, status, key, detail):
    check = mark(marker, notebook(code))["r2_by_hand"].checks[0]
    assert (check.score, check.status) == (0, status)
    blanks = dict.fromkeys(
        ["wanted", "name", "error", "what", "got", "keys", "example", "found"], "\0"
    )
    for words in [*text(key, lang, **blanks).split("\0"), detail]:
        assert words in check.message


def test_the_place_is_the_innermost_line_of_the_students_own(marker, lang):
    cells = "x = 1", "%time 1\ndef helper():\n    return np.ones(-1)", doing("helper()")
    message = mark(marker, notebook(*cells))["r2_by_hand"].checks[0].message
    place = {"file": "work.ipynb", "cell": 2, "line": 3, "code": "return np.ones(-1)"}
    assert text("feedback.place.cell", lang, **place) in message


def test_code_typed_into_the_site_is_placed_without_a_file_name(lang):
    key = public_part(CORE["r2_by_hand"], lang)
    message = check_source(key, returning("1 / 0")).checks[0].message
    assert text("feedback.place.editor", lang, line=2, code="return 1 / 0") in message
    assert ".py" not in message


@pytest.mark.parametrize(
    ("wanted", "defined", "status"),
    [
        ("negative_r2", "naive_r2", "missing"),
        ("negative_r2", "NegativeR2", "misnamed"),
        ("negative_r2", "negatvie_r2", "misnamed"),
        ("negative_r2", "my_negative_r2", "misnamed"),
        ("polynomial_overfit", "poly_overfit", "misnamed"),
        ("polynomial_overfit", "polinomial_overfitting", "misnamed"),
    ],
)
def test_a_helper_with_another_word_in_its_name_is_no_misspelling(wanted, defined, status):
    result = check_source(public_part(CORE[wanted], "vi"), f"def {defined}(y, c): return 0")
    assert result.checks[0].status == status


@pytest.mark.parametrize("value", ['{"train": 0.123, "test": 0.123}', "0.123", "1 / 0"])
def test_what_is_wrong_comes_before_the_inputs(lang, value):
    key = public_part(CORE["polynomial_overfit"], lang)
    message = check_source(key, f"def polynomial_overfit(*all): return {value}").checks[0].message
    inputs = text("feedback.tried", lang, example=key["cases"][0]["inputs"])
    assert message.endswith(inputs) and "x_train" not in message.removesuffix(inputs)
    assert len(inputs) < 250


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("import not_installed as lib\nhelper = lib.mean", "not_installed"),
        ("def helper（）:\n    pass", "（"),
        ("helper = open('data.csv')", "FileNotFoundError"),
    ],
)
def test_an_undefined_name_is_traced_to_its_cause(marker, cell, cause):
    marks = mark(marker, notebook(cell, doing("helper()"), SECOND))
    assert scores(marks) == [2, 10]
    assert cause in marks["r2_by_hand"].checks[0].message
    assert "NameError" not in marks["r2_by_hand"].checks[0].message


def test_the_section_to_reread_follows_the_mistake(marker, lang):
    def reread(code):
        return mark(marker, notebook(code))["r2_by_hand"].reread

    clipped = FIRST.replace("1 - ss_res / ss_tot", "max(0, 1 - ss_res / ss_tot)")
    assert reread(FIRST) == ""
    for code, section in ((returning(1), "r-squared/formula"), (clipped, "negative-r2/range")):
        assert reread(code) == text("feedback.reread", lang, section=section_title(section, lang))


@pytest.mark.parametrize(
    "code",
    [
        doing("if len(y_true) > 5: y_pred = y_pred + 1e-3"),
        doing("assert len(y_true) < 6, y_true.mean()"),
    ],
)
def test_no_value_of_a_seeded_case_is_shown(marker, lang, code):
    result = mark(marker, notebook(code))["r2_by_hand"]
    assert result.checks[0].passed
    assert not result.checks[3].passed
    said = " ".join(check.message for check in result.checks)
    key, _ = KeyMaker(CORE["r2_by_hand"], lang).seeded(1)
    for case in key["cases"]:
        assert not any(
            show(value)[:5] in said for value in case["expected"].values() if not case["public"]
        )


def test_a_wrong_choice_is_explained_without_the_right_one(marker, lang):
    options = CORE["r2_by_hand"].why.options
    check = mark(marker, notebook('r2_by_hand_why = "a"'))["r2_by_hand"].checks[-1]
    assert (check.kind, check.score) == ("concept", 0)
    assert options["a"].why[lang] in check.message
    assert options["c"].why[lang] not in check.message
    assert not re.search(r"""["(（]c[")）]""", check.message)


def test_a_choice_in_typographic_quotes_gets_the_hint(marker):
    check = mark(marker, notebook("r2_by_hand_why = “c”"))["r2_by_hand"].checks[-1]
    assert check.status == "syntax"


@pytest.mark.parametrize(
    "code", [FIRST.replace("1 - ss", "2 - ss"), doing("y_true[99]"), returning("{}"), returning(1)]
)
def test_a_failed_example_is_shown_by_its_inputs(marker, code):
    message = mark(marker, notebook(code))["r2_by_hand"].checks[3].message
    assert "y_true = [1, 2, 4, 9], y_pred = [3, 5, 6, 10]" in message or "y_true = [3, 5" in message
    assert not re.search("biased|worked", message)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (np.array([20_000_001, 2], dtype=np.int32), "[20000001, 2] (int32)"),
        (np.arange(500) / 3, "[0, 0.3333, 0.6667, …] (shape=(500,))"),
        (np.ones((90, 8)), "[[1, 1, 1, …], …] (shape=(90, 8))"),
        (np.ones((90, 1)), "[[1], …] (shape=(90, 1))"),
        (list(range(99)), "[0, 1, 2, …] (shape=(99,))"),
        ({"A": np.array([1.5]), "B": None}, "{'A': [1.5], 'B': None}"),
        (np.array(2.5), "2.5"),
        ([], "[]"),
    ],
)
def test_long_inputs_are_shortened(value, shown):
    assert show_argument(value) == shown


def test_the_ratio_for_r2_is_named(marker, lang):
    result = mark(marker, notebook(FIRST.replace("1 - ss_res /", "ss_res /")))["r2_by_hand"]
    check, exercise = result.checks[3], CORE["r2_by_hand"]
    assert check.mistake == "ratio_alone"
    assert check.mistake_message == exercise.mistakes["ratio_alone"].message[lang]
    assert (result.score, result.title) == (6, exercise.title[lang])


def test_keys_in_another_case_earn_their_marks(marker):
    code = FIRST.replace('"ss_', '"SS_').replace('"r2"', '"R2"')
    assert mark(marker, notebook(code))["r2_by_hand"].score == 10
    wrong = mark(marker, notebook(code.replace("1 - ss", "2 - ss")))["r2_by_hand"].checks[3]
    assert not any(text("feedback.constant", each) in wrong.message for each in ("vi", "zh"))


def test_work_never_started_is_said_to_be_so(marker, lang):
    result = mark(marker, notebook("x = 1"))["r2_by_hand"]
    assert result.checks[0].message.startswith({"vi": "Chưa làm.", "zh": "未作答。"}[lang])
    assert CORE["r2_by_hand"].why.question[lang] in result.checks[-1].message
    assert "_why" not in result.checks[-1].message


def test_an_answered_choice_shows_the_question_and_the_option_in_plain_text(marker, lang):
    message = mark(marker, notebook(FIRST))["r2_by_hand"].checks[-1].message
    assert CORE["r2_by_hand"].why.question[lang] in message
    assert {"vi": "vì SS_res vượt SS_tot", "zh": "因为 SS_res 超过了 SS_tot"}[lang] in message
