"""Right results that were then clipped, rounded or made positive must lose marks."""

from functools import cache

import pytest

from r2book.checking.calls import call
from r2book.checking.judging import judge
from r2book.checking.outcomes import Outcome
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import load_exercises

#: The parts of each result that can be negative. None stands for the whole.
SIGNED = {
    "r2_by_hand": ["r2"],
    "repair_r2": [None],
    "negative_r2": ["r2"],
    "polynomial_overfit": ["test"],
    "adjusted_r2_noise": ["first5", "all", "with_noise"],
    "pick_by_residuals": ["r2"],
    "beat_the_baseline": ["r2", "naive_r2", "skill"],
    "error_audit": ["r2", "r2_inside"],
    "find_the_leak": ["reported", "no_late", "inside", "grouped"],
    "collinearity_audit": ["standardized"],
    "complete_table": ["adjusted_r2", "t"],
    "pseudo_r2_by_hand": ["ll", "ll0", "mcfadden", "nagelkerke"],
    "evaluation_report": ["r2", "interval", "gain", "gain_interval"],
    "error_metrics": [],
}


@cache
def made(name):
    maker = KeyMaker(load_exercises([name])[0], "vi")
    return maker, maker.public()


def changed(value, change):
    if isinstance(value, dict):
        return {key: changed(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [changed(each, change) for each in value]
    return change(value) if isinstance(value, float) else value


def passes(name, part, change):
    """Whether the change goes unnoticed on the public examples, which the grader runs too."""
    key = made(name)[1]
    right = [case["expected"] for case in key["cases"]]
    wrong = [v | {part: changed(v[part], change)} if part else changed(v, change) for v in right]
    return judge(key, [Outcome(value) for value in wrong]).passed


@pytest.mark.parametrize(("name", "part"), [(n, p) for n, parts in SIGNED.items() for p in parts])
def test_the_sign_counts(name, part):
    assert passes(name, part, float)
    assert not passes(name, part, abs)
    assert not passes(name, part, lambda x: max(x, 0))
    assert name == "adjusted_r2_noise" or not passes(name, part, lambda x: max(x, -1))


@pytest.mark.parametrize("name", SIGNED)
def test_rounding_any_part_counts(name):
    first = made(name)[1]["cases"][0]["expected"]
    for part in first if isinstance(first, dict) else [None]:
        if not part or changed(first[part], str) != first[part]:
            assert not passes(name, part, lambda x: round(x, 4)), part


@pytest.mark.parametrize("cap", range(4, 13))
def test_a_capped_degree_loses_marks(cap):
    maker, _ = made("polynomial_overfit")
    key, task = maker.seeded(cap)
    solution = maker.folder.function("solution", task.id)
    outcomes = [call(solution, (*data, min(degree, cap))) for *data, degree in task.inputs]
    result = judge(key, outcomes)
    assert result.score <= 2
    assert result.checks[2].mistake == (f"capped_at_{cap}" if cap in (9, 10) else None)
