import pytest

from r2book.checking.judging import judge, mistake_outcomes
from r2book.checking.outcomes import Outcome
from r2book.messages import text
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import load_exercises


def key_of(name):
    return KeyMaker(load_exercises([name])[0], "vi").seeded(1)[0]


def judged(key, **parts):
    """The failed checks of an answer that takes each named part from a known mistake."""
    values = [dict(case["expected"]) for case in key["cases"]]
    for name, mistake in parts.items():
        for value, outcome in zip(values, mistake_outcomes(key, mistake), strict=True):
            value[name] = outcome.value[name]
    checks = judge(key, [Outcome(value) for value in values]).checks
    return {c.id: c.mistake for c in checks if c.kind == "code" and not c.passed}


def test_matching_labels_do_not_name_a_mistake_that_a_passed_check_rules_out():
    assert judged(key_of("error_audit"), verdict="stops_short") == {"verdict": None}


def test_matching_labels_do_not_name_a_mistake_whose_other_values_differ():
    found = judged(key_of("error_audit"), verdict="stops_short", culprits="absolute_shares")
    assert found["verdict"] is None


def test_two_independent_mistakes_are_both_named():
    found = judged(key_of("error_audit"), verdict="any_culprit", r2_inside="drops_culprits")
    assert found == {"verdict": "any_culprit", "inside": "drops_culprits"}


def test_matching_numbers_name_a_mistake_made_in_one_place_only():
    found = judged(key_of("evaluation_report"), interval="ninety_percent")
    assert found == {"interval": "ninety_percent"}


@pytest.mark.parametrize("constant", [True, False])
def test_only_an_unchanging_value_is_said_to_ignore_the_arguments(constant):
    key = key_of("r2_by_hand")
    first = key["cases"][0]["expected"]
    values = [
        first if constant else case["expected"] | ({} if case["public"] else {"mean": n + 0.5})
        for n, case in enumerate(key["cases"])
    ]
    checks = judge(key, [Outcome(value) for value in values]).checks
    said = " ".join(check.message for check in checks if check.kind == "code" and not check.passed)
    assert said and (text("feedback.constant", "vi") in said) == constant
