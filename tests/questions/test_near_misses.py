"""Answers one edit away from the solution, which no known mistake describes.

Each must fail the student's own check. The grader runs those examples too, so it then loses marks
under every seed. Neither may put it down to a mistake that the student did not make.
"""

import re
from functools import cache

import pytest

from r2book.checking.calls import call
from r2book.checking.judging import judge
from r2book.checking.public import check_function
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import load_exercises
from r2book.questions.handout import handout

BOOK = {each.id: each for each in load_exercises()}
#: For each exercise, a piece of its solution and the wrong things to put in its place.
EDITS = {
    "error_metrics": {
        "np.mean(np.abs(residuals))": ["np.median(np.abs(residuals))"],
        '"mse": mse': ['"mse": round(mse, 4)'],
        "rmse < baseline_rmse": ["rmse < 0.99 * baseline_rmse", "rmse > baseline_rmse"],
    },
    "fit_line": {
        "np.sqrt(s_xx * s_yy)": ["np.sqrt(s_xx + s_yy)", "s_xx"],
        "slope = s_xy / s_xx": ["slope = round(s_xy / s_xx, 3)", "slope = np.sqrt(s_yy / s_xx)"],
        "slope * np.mean(x)": ["slope * np.median(x)"],
        "np.sum(residuals**2)": ["np.sum(np.abs(residuals))", "s_yy"],
    },
    "r2_by_hand": {
        "np.mean(y_true)": ["np.mean(y_pred)", "np.median(y_true)"],
        '"ss_tot": ss_tot': ['"ss_tot": round(ss_tot, 4)'],
    },
    "repair_r2": {
        "sample_weight * (y_true - mean)": ["(y_true - mean)"],
        "dtype=float": ["dtype=np.float32", "dtype=int"],
    },
    "negative_r2": {"np.mean(y_true)": ["np.median(y_true)"], "1 - ratio": ["-ratio"]},
    "polynomial_overfit": {"y_train, degree)\n": ["y_train, min(degree, 3))\n"]},
    "adjusted_r2_noise": {"X[:, :5]": ["X[:, :4]", "X[:, :6]", "X[:, 1:6]", "X[:, -5:]"]},
    "pick_by_residuals": {
        "residuals[order]": ["residuals[np.argsort(y_pred)]"],
        "np.split(residuals[order], 4)": [
            "np.split(residuals[order], 2)",
            "[residuals[np.minimum(4 * (x - x.min()) // np.ptp(x), 3) == k] for k in range(4)]",
        ],
        "part.mean()": ["np.median(part)"],
        "<= limit": ["<= 1", "<= 1.01 * limit", "<= limit and r2[name] > -1"],
        "max(passed, key=r2.get)": [
            "passed[0]",
            "passed[-1]",
            "min(passed, key=lambda name: abs(y - predictions[name]).mean())",
        ],
    },
    "beat_the_baseline": {
        "actual.mean()": ["series.mean()"],
        "skill > 0": [
            "skill > 0.01",
            "skill > 0 and ss_model < ss_tot",
            "abs(actual - forecast).sum() < abs(actual - naive).sum()",
        ],
    },
    "error_audit": {
        "squared.sum() / 2": ["squared.sum() * 0.48", "squared.sum() * 0.51"],
        "count > 3": ["count > 4", "count > 5", "count > len(y_test) / 2"],
        ".any(axis=1)": [".all(axis=1)", "[:, 0]", "[:, -1]"],
        "X_train.min(axis=0)": ["X_train.min()"],
        "X_train.max(axis=0)": ["X_train.max()"],
        "np.flatnonzero(outside)": ["np.nonzero(below | above)[0]"],
        "outside[culprits].all()": ["set(culprits) == set(np.flatnonzero(outside))"],
    },
    "find_the_leak": {
        "> 0.2": ["> 0.1", "> 0.19", "> 0.21", "> 0.4"],
        "falls.max()": ["falls.sum()", "falls.mean()"],
        "falls.argmax()": ["max(np.flatnonzero(falls > 0.2), default=0)"],
        " / X.std(axis=0)": [""],
        "X, late, axis": ["X, late[:1], axis", "X, [j for j in late if j], axis"],
        "groups % 4": ["np.unique(groups, return_inverse=True)[1] % 4"],
    },
    "collinearity_audit": {
        "> limit": ["> 10", "> 0.99 * limit", "> 1.01 * limit"],
        "np.argmax(factors)": [
            "np.argmax(np.array(factors) > limit)",
            "np.argmax(np.array(vif)[kept])",
        ],
        "coef_[0] < 0": ["coef_[0] < 0 and weights[j] < 0"],
        "(1 - reduced)": ["(1 - full)"],
    },
    "complete_table": {
        "> t_critical": ["> 1.96", "> 2", ">= t_critical", "> 1.01 * t_critical"],
        "range(1, k + 1)": ["range(1, k)", "range(2, k + 1)"],
        "(ss_tot / (n - 1))": ["(ss_tot / n)"],
        "(ss_tot - ss_res) / k": ["ss_tot / k", "(ss_tot - ss_res) / 2"],
        "t = coef / std_error": ["t = np.clip(coef / std_error, -10, 10)"],
        "np.sqrt(ms_res)": ["np.sqrt(ss_res / (n - 2))", "round(np.sqrt(ms_res), 4)"],
    },
    "pseudo_r2_by_hand": {
        "np.log(given)": ["np.log(np.clip(given, 1e-4, 1))", "np.log(given + 1e-6)"],
        "np.sum(np.log": ["np.mean(np.log"],
        "np.mean(y)": ["0.4", "round(np.mean(y), 2)"],
        "1 - ll / ll0": ["1 - ll0 / ll", "ll / ll0"],
        "2 * (ll0 - ll) / n": ["(ll0 - ll) / n", "2 * (ll0 - ll) / (n - 1)"],
        "(1 - np.exp(2 * ll0 / n))": ["0.75"],
        "np.mean(p[y == 0])": ["np.median(p[y == 0])", "np.mean(p)"],
    },
    "evaluation_report": {
        "if low <= 0": [
            "if low < 0",
            "if high <= 0",
            "if low <= 0.01",
            "if low <= 0 and gain_high >= 0",
        ],
        "gain_low > 0": ["gain_low >= 0", "gain_low > 0.05"],
        "gain_high < 0": ["gain_high <= 0", "gain_high < -0.01", "np.mean(gains) < 0"],
        "np.ceil": ["np.floor"],
        "(high - low) / 2": ["high - low", "high - r2_score(y_test, new)"],
        '"r2": r2_score(y_test, new)': ['"r2": np.mean(scores)'],
    },
}
NEAR_MISSES = [
    (name, right, wrong)
    for name, edits in EDITS.items()
    for right, wrongs in edits.items()
    for wrong in wrongs
]


@cache
def keys(name):
    maker = KeyMaker(BOOK[name], "vi")
    return maker.public(), *maker.seeded(1)


def test_every_exercise_has_near_misses():
    assert EDITS.keys() == BOOK.keys()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("name", "right", "wrong"), NEAR_MISSES)
def test_a_near_miss_fails_without_being_taken_for_another_mistake(name, right, wrong):
    solution, namespace = BOOK[name].code["solution"], {}
    assert right in solution
    exec(solution.replace(right, wrong), namespace)
    public, key, task = keys(name)
    graded = judge(key, [call(namespace[name], each) for each in task.inputs])
    for result in (check_function(public, namespace[name]), graded):
        assert {check.status for check in result.checks} & {"value", "type"}
        assert {check.mistake for check in result.checks} == {None}


@pytest.mark.parametrize("lang", ["vi", "zh"])
def test_the_report_s_self_test_runs_from_the_prompt_alone(lang):
    exercise, namespace = BOOK["evaluation_report"], {}
    prompt = handout(exercise, lang).prompt
    exec(re.search(r"```python\n(.*?)```", prompt, re.DOTALL)[1], namespace)
    exec(exercise.code["solution"], namespace)
    report = eval("evaluation_report(y_train, y_test, new, old, resamples)", namespace)
    for end in report["gain_interval"]:
        assert f"{end:.3f}".replace("-", "−") in prompt
