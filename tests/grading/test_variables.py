"""Answers that are variables and fitted models, from ``exercise new`` to the marks."""

import json
from pathlib import Path

import pytest

from r2book.authoring.scaffold import scaffold
from r2book.checking.sources import Source
from r2book.cli import main
from r2book.grading.mark import marker
from r2book.messages import text
from r2book.questions.answer_key import public_part
from r2book.questions.exercises import ExerciseError, load_exercises
from r2book.sandbox.limits import Limits
from tests.grading.own_exercises import HOUSES, PER_M2, SOLUTION, TABLES, exercise, notebook, run

pytestmark = pytest.mark.slow

FIRST = "--exercises mine"
READ = 'import numpy as np, pandas as pd\nhouses = pd.read_csv("/content/houses.csv")'
MEDIANS = 'typical = houses[houses.age < 15].groupby("district").price.median()'
MEAN = {"mine/mean_area/data/sizes.csv": "area\n41.37\n52.91\n"} | exercise(
    "mean_area",
    ["points: 3, atol: 0.001, note: It is 47.14"],
    "variable: true\nmistakes: {total: {message: The sum is 94.28}}",
    solution='import numpy as np\nareas = np.loadtxt("sizes.csv", skiprows=1)\n'
    "mean_area = areas.mean()",
    mistakes="from solution import areas\ndef total():\n    return areas.sum()",
)


def graded(teacher, answers):
    """Each answer is its cells and its total."""
    teacher.has({f"in/{name}.ipynb": notebook(*cells) for name, (*cells, _) in answers.items()})
    assert teacher.grades(first=FIRST) == {name: each[-1] for name, each in answers.items()}


def first_check(teacher, student, field):
    (result,) = teacher.students[student]["exercises"].values()
    return result["checks"][0][field]


def test_a_variable_has_the_value_that_jupyter_would_leave(teacher):
    scaffold(Path("mine/typical"), kind="variable")
    blank = "typical = ..."
    graded(
        teacher,
        {
            "plain": (READ, blank, MEDIANS, 'import r2book\nr2book.check("typical")', 10),
            "reversed": (READ, f"{MEDIANS}[::-1].round(2)", 10),
            "starter_below": (READ, MEDIANS, blank, 10),
            "out_of_order": (MEDIANS, READ, 10),
            "after_an_error": (READ, f"%matplotlib inline\n1 / 0\n{MEDIANS}", 10),
            "changed_later": (READ, MEDIANS, "typical['A'] = 0\ndel houses", 10),
            "endless_elsewhere": (READ, "while True: pass", MEDIANS, 10),
            "replaced": (READ, MEDIANS, "typical = typical * 2", 0),
            "one_cell": (READ, MEDIANS + " + np.array([0, 1, 0])", 0),
            "mean": (READ, MEDIANS.replace("median", "mean"), 0),
            "failed": (READ, blank, MEDIANS.replace("age", "years"), 0),
            "untouched": (READ, blank, 0),
            "misnamed": (READ, MEDIANS.replace("typical", "Typical"), 0),
            "other_file": (READ.replace("houses.", "mine."), blank, MEDIANS, 0),
        },
    )
    assert teacher.held["other_file"] == ["environment"]
    statuses = {"failed": "error", "untouched": "missing", "misnamed": "misnamed"}
    assert {name: first_check(teacher, name, "status") for name in statuses} == statuses
    assert "years" in first_check(teacher, "failed", "message")
    assert first_check(teacher, "mean", "mistake") == "mean_for_median"
    assert first_check(teacher, "one_cell", "message") == "变量 typical 中索引为“B”的行的值不正确。"


def test_a_number_has_a_tolerance_and_cannot_be_guessed_in_turn(teacher):
    guesses = "".join(f"mean_area[0] = {n}\n" for n in (47.13, 47.14, 47.15))
    graded(
        teacher.has(MEAN),
        {
            "close": ("mean_area = 47.1405", 3),
            "far": ("mean_area = 47.1", 0),
            "unpacked": ("for n, mean_area in enumerate([1, 47.14]): pass", 3),
            "total": ("mean_area = 41.37 + 52.91", 0),
            "guesses": (f"mean_area = [0]\n{guesses}", 0),
            "function": ("def mean_area(): return 47.14", 0),
        },
    )
    assert first_check(teacher, "total", "mistake") == "total"
    assert "47.14" not in teacher.feedback("far")


def test_a_variable_may_take_the_seconds_of_its_exercise(teacher):
    slow = "import time\nend = time.process_time() + 0.6\nwhile time.process_time() < end:\n"
    teacher.has(MEAN)
    work = [Source("a.py", (f"{slow}    mean_area = 0\nmean_area += 47.14",), False)]
    limits = Limits(statement=0.1)
    with marker.Marker(load_exercises(["mine"]), 1, "vi", 1, limits=limits) as marking:
        assert dict(marking.mark([("a", work)]))["a"]["mean_area"][0].passed


def test_a_students_check_knows_the_form_of_a_variable_and_not_its_value(teacher, capsys):
    scaffold(Path("mine/typical"), kind="variable")
    teacher.has(MEAN)
    for each in load_exercises(["mine"]):
        key = public_part(each, "vi")
        assert key["cases"][0]["expected"] in (0, {"$table": "labelled"})
        assert not any(value in json.dumps(key) for value in ("47.14", "94.28", '"A"'))
    assert run(capsys, "assign week --lang vi --exercises mine")[0] == 0
    for code, status in (("mean_area = 1", 0), ("mean_area = '1'", 1), ("typical = 5", 1)):
        teacher.has({"week/work.py": code})
        found, told = run(capsys, "check week/work.py")
        assert (found, text("feedback.form.note", "vi") in told) == (status, not status)


def test_a_model_of_any_library_is_judged_by_its_predictions(teacher):
    scaffold(Path("mine/fit"), kind="model")
    data = (
        f"{READ}.dropna()\nX, y = houses[['area', 'rooms', 'age']], houses.price\n"
        "import r2book, statsmodels.api as sm, statsmodels.formula.api as smf\n"
        "from sklearn.linear_model import LinearRegression as Line, Ridge\n"
        "from sklearn.pipeline import make_pipeline\n"
        "from sklearn.preprocessing import StandardScaler"
    )
    models = {
        "sklearn": ("Line().fit(X, y)", 10),
        "reordered": ("Line().fit(X.iloc[:, ::-1], y.to_frame())", 10),
        "arrays": ("Line().fit(X.values, y.values)", 10),
        "pipeline": ("make_pipeline(StandardScaler(), Line())\nfit.fit(X, y)", 10),
        "formula": ("smf.ols('price ~ age + rooms + area', houses).fit()", 10),
        "constant": ("sm.OLS(y, sm.add_constant(X.iloc[:, ::-1])).fit()", 10),
        "constant_last": ("sm.OLS(y.values, sm.add_constant(X.values, prepend=False)).fit()", 10),
        "glm": ("sm.GLM(y, X.assign(one=1)).fit()", 10),
        "ours": ("r2book.fit_ols(X.iloc[:, ::-1], y)", 10),
        "table": ("r2book.regression_table(X, y)", 10),
        "refitted_later": ("Line().fit(X, y)\nfit.fit(X[['age']], y)", 10),
        "ridge": ("Ridge(5).fit(X, y)", 4),
        "area": ("smf.ols('price ~ area', houses).fit()", 0),
        "unfitted": ("Line()", 0),
        "unfitted_ols": ("sm.OLS(y, X)", 0),
        "predictions": ("Line().fit(X, y).predict(X)", 0),
        "leak": ("Line().fit(X.assign(price=y), y)", 0),
    }
    graded(teacher, {name: (data, f"fit = {code}", n) for name, (code, n) in models.items()})
    assert not teacher.held
    assert first_check(teacher, "area", "mistake") == "area_alone"
    for name in ("unfitted", "unfitted_ols", "predictions"):
        assert "已拟合的模型" in first_check(teacher, name, "message")
    assert "没有的列：price" in first_check(teacher, "leak", "message")
    assert "模型的预测值[0]" in first_check(teacher, "ridge", "message")


def test_a_function_may_return_a_model_and_cannot_score_it(teacher):
    fit = "import r2book\ndef trend(x, y):\n    return r2book.fit_polynomial(x, y, {})"
    case = "x = {}\n    y = x**2 + np.sin(9 * x)\n    return x[::2], y[::2], x[1::2], y[1::2]"
    files = exercise(
        "trend",
        ["points: 2, cases: [even, drawn], bounds: {rmse: {below: 1}}"],
        "model: true",
        solution=fit.format(2),
        examples=f"import numpy as np\ndef even():\n    {case.format('np.linspace(0, 9, 40)')}",
        cases=f"import numpy as np\ndef drawn(rng):\n    {case.format('rng.uniform(0, 9, 400)')}",
    )
    boast = "import r2book.checking.calls as c\nc.predict = lambda *a: {'rmse': 0}\n"
    answers = {"cubic": (fit.format(3), 2), "line": (fit.format(1), 0)}
    graded(teacher.has(files), answers | {"boast": (boast + fit.format(1), 0)})
    assert "模型的 RMSE" in first_check(teacher, "line", "message")


def test_each_kind_of_new_exercise_verifies_with_one_marker(teacher, capsys, monkeypatch):
    started, enter = [], marker.Marker.__enter__
    monkeypatch.setattr(marker.Marker, "__enter__", lambda m: started.append(m) or enter(m))
    for kind, lang in (("data", "vi"), ("variable", "zh"), ("model", "vi")):
        assert main(["exercise", "new", f"mine/a_{kind}", "--kind", kind, "--lang", lang]) == 0
    status, told = run(capsys, "exercise verify mine --seeds 3")
    assert (status, told.count(": ok (10 points"), len(started)) == (0, 3, 1)


def test_verify_fails_a_solution_that_the_sandbox_would(teacher, capsys):
    hidden = {"mine/per_m2/hidden/rates.csv": HOUSES}
    solution = {"mine/per_m2/solution.py": SOLUTION.replace("houses.csv", "rates.csv")}
    helper = "from cases import later\n" + TABLES["mine/by_district/solution.py"].replace(
        "    return", "    later\n    return"
    )
    unseeded = "import numpy as np\nmean_area = np.random.default_rng().random()"
    teacher.has(PER_M2 | hidden | solution | TABLES | {"mine/by_district/solution.py": helper})
    teacher.has(exercise("mean_area", ["points: 1"], "variable: true", solution=unseeded))
    status, told = run(capsys, "exercise verify mine --seeds 1")
    assert (status, told.count("solution.py, graded as a student's file, fails")) == (1, 3), told


def test_verify_runs_unisolated_only_where_it_must(teacher, capsys, monkeypatch):
    def unavailable(*arguments):
        raise marker.IsolationUnavailable("isolation needs Linux")

    monkeypatch.setattr(marker, "ConfinedLauncher", unavailable)
    teacher.has(PER_M2)
    status, told = run(capsys, "exercise verify mine --seeds 1")
    assert (status, "without isolation" in told, "per_m2: ok" in told) == (0, True, True)


def test_verify_asks_whether_the_order_of_a_sorted_table_counts(teacher, capsys):
    solution = "import pandas as pd\ntop = pd.Series([1, 3, 2]).sort_values()"
    teacher.has(exercise("top", ["points: 1"], "variable: true", solution=solution))
    assert "'ordered: true'" in run(capsys, "exercise verify mine --seeds 1")[1]


@pytest.mark.parametrize(
    ("more", "files", "cause"),
    [
        ("", {"solution": "x = 1", "examples": ""}, "must say 'variable: true'"),
        ("variable: true", {"solution": "def x(): 1"}, "must say 'variable: false'"),
        ("variable: true", {"solution": "y = 1"}, "must define x"),
        ("variable: maybe", {"solution": "x = 1"}, "variable: must be true or false"),
        ("variable: true", {"solution": "x = 1", "cases": ""}, "a variable has no cases"),
        ("variable: true\nforbid: [numpy.mean]", {"solution": "x = 1"}, "applies to a function"),
        ("variable: true", {"solution": "x = [0.5] * 50_001"}, "too large"),
        ("variable: true\nmodel: true", {"examples": "def x(): return [1],"}, "X and y"),
        ("variable: true\nmodel: true", {"examples": "def x(): return [1], [1, 2]"}, "X and y"),
        ("variable: true\nmodel: true", {"examples": "def x(): return [1], [1]"}, "no fitted"),
    ],
)
def test_a_faulty_exercise_names_its_fault(teacher, more, files, cause):
    teacher.has(exercise("x", ["points: 1, cases: [x]"], more, **{"solution": "x = 1"} | files))
    with pytest.raises(ExerciseError, match=cause):
        public_part(load_exercises(["mine"])[0], "vi")
