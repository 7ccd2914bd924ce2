"""An answer that is right in Jupyter earns its marks, or the environment takes the blame."""

from dataclasses import replace

import pytest

from r2book.checking.public import check_source
from r2book.checking.sources import Source
from r2book.questions.answer_key import public_part
from r2book.questions.handout import handout
from r2book.sandbox.limits import Limits
from tests.grading.marking import CORE, FIRST, SECOND, doing, mark, notebook, quick_marker, script

pytestmark = pytest.mark.slow

POWERED = FIRST.replace("** 2", "** POWER")
USES_SS = FIRST.replace("np.sum((y_true - y_pred) ** 2)", "ss(y_true - y_pred)")
SS = "def ss(a):\n    return (a**2).sum()"
BARE = FIRST.replace("import numpy as np", "")
STARRED = """from numpy import *
def r2_by_hand(y, p):
    t, r = sum((y - mean(y)) ** 2), sum((y - p) ** 2)
    return dict(mean=mean(y), ss_tot=t, ss_res=r, r2=1 - r / t)
r2_by_hand_why = "c"
"""
CALL = "print(r2_by_hand(np.array([1.0, 2, 4]), np.array([1.0, 3, 4])))"
WRONG = FIRST.replace("1 - ss_res", "2 - ss_res")
AS_FRAME = "import sklearn\nsklearn.set_config(transform_output='pandas')"
NEEDS_FRAME = doing(
    "from sklearn.preprocessing import StandardScaler\n"
    "StandardScaler().fit_transform(y_true[:, None])['x0']"
)


@pytest.fixture(scope="module")
def marker():
    with quick_marker(seconds=10, limits=Limits()) as marker:
        yield marker


def result(marker, *sources):
    return mark(marker, *sources)["r2_by_hand"]


def assert_right(marker, *sources):
    found = result(marker, *sources)
    assert found.score == 10, [check.message for check in found.checks]


RIGHT = {
    "pandas": [doing("import pandas as pd\ny_true = pd.Series(y_true)")],
    "statsmodels": [
        "import statsmodels.api as sm, statsmodels.formula.api as smf, pandas as pd",
        doing(
            "sm.OLS(y_true, sm.add_constant(y_pred)).fit()\n"
            "smf.ols('a ~ b', pd.DataFrame(dict(a=y_true, b=y_pred))).fit()"
        ),
    ],
    "seaborn": ["import seaborn as sns\nsns.set_theme()", doing("sns.scatterplot(y=y_true)")],
    "rich display": ["from IPython.display import display, Math", doing("display(Math('R^2'))")],
    "set_config": [AS_FRAME, NEEDS_FRAME],
    "setting undone below": [
        AS_FRAME,
        NEEDS_FRAME,
        "sklearn.set_config(transform_output='default')",
    ],
    "seterr": [
        "import numpy as np\nnp.seterr(all='raise')",
        doing("try:\n    np.log(0.0)\n    return\nexcept FloatingPointError:\n    pass"),
    ],
    "seed": [
        "import numpy as np\nnp.random.seed(42)\nPOWER = np.random.randint(100) - 49",
        POWERED,
    ],
    "seed for the first call": [
        "import numpy as np\nnp.random.seed(42)",
        doing("assert np.random.get_state()[1][0] == 42"),
    ],
    "ClassVar": [
        "from dataclasses import dataclass\nfrom typing import ClassVar",
        "@dataclass\nclass C:\n    two: ClassVar[int] = 2\n    other: float\nPOWER = C(0).two",
        POWERED,
    ],
    "postponed ClassVar": [
        "from __future__ import annotations\nimport dataclasses, typing",
        "@dataclasses.dataclass\nclass C:\n    two: typing.ClassVar[int] = 2\n    other: Unknown",
        "POWER = C(0).two",
        POWERED,
    ],
    "type hints": [
        "from typing import get_type_hints\nfrom numpy.typing import ArrayLike",
        "def hinted(a: ArrayLike): pass",
        doing("assert hinted.__annotations__['a'] == get_type_hints(hinted)['a']"),
    ],
    "pickled class": ["import pickle\nclass C: pass", doing("pickle.dumps(C())")],
    "star import's name reused": [STARRED, "mean = mean([3, 5])"],
    "helper mended, called and reused": [
        "def ss(a): return a.sum()",
        USES_SS,
        SS,
        CALL,
        "ss = ss(np.ones(2))",
    ],
    "list changed below": ["P = [2]", FIRST.replace("** 2", "** P[0]"), "Q = P\nQ[0] = 3"],
    "called among many changes": [
        POWERED,
        *(f"POWER = {n}" for n in range(3, 30)),
        f"POWER = 2\n{CALL}\nPOWER = 1",
    ],
    "deleted": [FIRST, "del r2_by_hand, np"],
    "rest of a failed cell": ["POWER = 2", "1 / 0\nPOWER = 3", POWERED],
    "cell that does not parse": [FIRST, WRONG + "\nprint(("],
    "pylab": ["%pylab inline", BARE],
    "time": ["%time POWER = 2", POWERED],
    "time's value": ["POWER = %time 1 + 1", POWERED],
    "time in the answer": [FIRST.replace("    mean = ", "    %time mean = ")],
    "timeit": ["POWER = 2", "%timeit -n 1 -r1 POWER = 3", "%%timeit\nPOWER = 4", POWERED],
    "capture": ["%%capture out\n%pip install x\n!ls\nPOWER = 2", POWERED],
    "exported magics": ["get_ipython().run_line_magic('time', 'POWER = 2')", POWERED],
    "prompts": [">>> POWER = 2", POWERED],
    "writefile": [f"%%writefile tools.py\n{SS}", "from tools import ss", USES_SS],
    "writefile and reload": [
        "%%writefile tools.py\nPOWER = 1",
        "import tools, importlib",
        "%%writefile -a tools.py\nPOWER += 1",
        "importlib.reload(tools)\nPOWER = tools.POWER",
        POWERED,
    ],
    "only written to a file": [f"%%writefile answer.py\n{FIRST}"],
    "handout": ["import r2book\nr2book.set_language('zh')", f"{FIRST}\nr2book.check(r2_by_hand)"],
    "plotted with an effect": [
        "import matplotlib.pyplot as plt\nP = [2, 3]\nplt.plot(P.pop())",
        FIRST.replace("** 2", "** P[-1]"),
    ],
    "nested quotes": [doing('d = {"r2": 1}\nprint(f"{d["r2"]:.4f}")')],
    "type parameters": [
        "type Vector = list[float]",
        FIRST.replace("hand(y_true, y_pred)", "hand[T](y_true: T, y_pred: Vector | None)"),
    ],
    "except without brackets": [doing("try:\n    1 / 0\nexcept KeyError, ArithmeticError:\n    0")],
    "float of one element": [doing("e = y_true[:, None]\nfloat(e.T @ e), int(y_true[:1])")],
    "squared": [
        "from sklearn.metrics import *",
        doing("assert mean_squared_error([0], [3], squared=False) == 3"),
    ],
    "removed aliases": ["from numpy import *", doing("np.float(np.NaN), trapz(y_true), np.in1d")],
    "position in a Series": ["import pandas as pd\nPOWER = pd.Series({'a': 2})[0]", POWERED],
    "spare return": [FIRST + "\nreturn 1"],
}


@pytest.mark.parametrize("cells", RIGHT.values(), ids=RIGHT)
def test_right_in_jupyter(marker, cells):
    assert_right(marker, notebook(*cells))


def file(path, *code):
    return Source(f"shown {path}", ("\n".join(code),), False, path)


MODULES = {
    "package": [file("main.py", "from utils.sums import ss", USES_SS), file("utils/sums.py", SS)],
    "relative import": [
        file("hw/main.py", "from utils import ss", USES_SS),
        file("hw/utils/__init__.py", "from .sums import *"),
        file("hw/utils/sums.py", SS),
    ],
    "the one beside it": [
        file("a/main.py", "from utils import ss", USES_SS),
        file("a/utils.py", SS),
        file("b/utils.py", "ss = len"),
    ],
    "the later of one path": [
        file("utils.py", "ss = len"),
        file("utils.py", SS),
        file("main.py", "from utils import ss", USES_SS),
    ],
    "on Colab's drive": [
        notebook("import sys\nsys.path.append('/content/drive')\nfrom utils import ss", USES_SS),
        file("src/utils.py", SS),
    ],
    "main guard": [
        file("utils.py", SS, "if __name__ == '__main__':\n    ss = len"),
        file("main.py", "import importlib\nss = importlib.import_module('utils').ss", USES_SS),
    ],
    "run": [notebook("%run utils.py", USES_SS), file("utils.py", SS)],
    "run a notebook": [notebook("%run a.ipynb", USES_SS), notebook(SS, name="a.ipynb")],
    "only imported": [
        file("main.py", "from work import *", "r2_by_hand_why = 'c'"),
        file("work.py", FIRST.partition("r2_by_hand_why")[0]),
    ],
    "odd paths": [file("../../a.py", "x = 1"), file("/b/\0.py", "y"), file("c" * 300, FIRST)],
    "another file's setting": [
        script(AS_FRAME, WRONG),
        script(
            "P = [0]",
            doing("import sklearn\nassert P and 'pandas' not in str(sklearn.get_config())"),
        ),
    ],
}


@pytest.mark.parametrize("files", MODULES.values(), ids=MODULES)
def test_own_modules(marker, files):
    assert_right(marker, *files)


def test_an_error_in_an_own_module_is_placed_there(marker):
    files = file("main.py", "from u import ss", USES_SS), file("u.py", SS.replace("):", ")"))
    check = result(marker, *files).checks[0]
    assert check.status == "syntax"
    assert "shown u.py" in check.message


def test_each_file_that_attempts_an_exercise_has_its_own_result(marker):
    files = [
        script(WRONG.replace('why = "c"', 'why = "a"'), name="old.py"),
        script(SECOND, name="other.py"),
        script("r2_by_hand_why = 'b'", name="scratch.py"),
        script("def r2_by_hand(:", name="broken.py"),
        script(FIRST, name="new.py"),
    ]
    ((_, marks),) = marker.mark([(0, files)])
    found = [(each.file, each.checks[-1].answer, each.passed) for each in marks["r2_by_hand"]]
    wrong = [("old.py", "a", False), ("scratch.py", "b", False), ("broken.py", "", False)]
    assert found == [*wrong, ("new.py", "c", True)]
    assert [each.file for each in marks["negative_r2"]] == ["other.py"]


@pytest.mark.parametrize(
    ("code", "status"), [("x = 1", "missing"), ("def r2_byhand(a, b): pass", "misnamed")]
)
def test_no_attempt_gives_one_result(marker, code, status):
    ((_, marks),) = marker.mark([(0, [script(code), script(SECOND, name="b.py")])])
    assert [each.checks[0].status for each in marks["r2_by_hand"]] == [status]


@pytest.mark.parametrize("last", ['"a"', '"abc"[0]'])
@pytest.mark.parametrize("between", ["1 / 0", "print((", "pass"])
def test_stages_offer_no_second_choice(marker, between, last):
    found = result(marker, notebook(WRONG, f"{between}\nr2_by_hand_why = {last}"))
    assert found.checks[-1].answer == "a"


def test_a_starters_helper_and_a_chapters_of_the_same_name():
    starter = f"{SS}\n{USES_SS.replace('1 - ss_res', 'ss_res')}"
    key = public_part(CORE["r2_by_hand"], "vi") | {"starter": starter}
    chapter = "def ss(a): return 0"
    assert not check_source(key, f"{chapter}\n{starter}").attempted
    assert check_source(key, f"{chapter}\n{SS}\n{USES_SS}").passed
    key["starter"] = starter = f"{chapter}\n{USES_SS}"
    assert check_source(key, f"{SS}\n{USES_SS}\n{starter}").passed


def test_a_syntax_error_below_the_starter_is_named(marker):
    starter = handout(CORE["r2_by_hand"], "vi").starter
    found = result(marker, notebook(starter, "def r2_by_hand(a, b)\n    0", "r2_by_hand_why = “c”"))
    assert {check.status for check in found.checks} == {"syntax"}


def test_a_new_definition_replaces_one_that_was_called(marker):
    assert not result(marker, notebook(FIRST, CALL, WRONG)).passed


@pytest.mark.parametrize(
    "cells",
    [
        [FIRST.replace("    return {", "return {")],
        [FIRST.replace("    ss_res =", "ss_res =").replace("    return {", "return {")],
        [SS.replace("    return", "    a = a\nreturn"), USES_SS],
    ],
)
def test_a_return_that_is_not_indented_is_a_syntax_error(marker, cells):
    check = result(marker, notebook(*cells)).checks[0]
    assert check.status == "syntax"
    assert "'return' outside function" in check.message


HELD = {
    "package": [doing("import not_installed")],
    "package above": ["import not_installed as lib\nhelper = lib.mean", doing("helper()")],
    "star import": ["from not_installed import *", USES_SS],
    "module not handed in": ["from utils.sums import ss", USES_SS],
    "run not handed in": ["%run utils.py", USES_SS],
    "optional dependency": [doing("import pandas\npandas.DataFrame().to_parquet('a')")],
    "file": [doing("open('data.csv')")],
    "drive": [doing("import pandas\npandas.read_csv('/content/drive/a.csv')")],
    "file above": ["import numpy as np\nT = np.loadtxt('a.txt')\nPOWER = T[0]", POWERED],
    "old value left": ["POWER = 1", "POWER = int(open('a.txt').read())", POWERED],
    "left unfilled": ["P = []\nP.append(open('a'))", FIRST.replace("** 2", "** P[0]")],
    "method": [doing("y_true.ptp()")],
    "pandas method": [doing("import pandas\npandas.DataFrame().applymap(abs)")],
    "function": ["from scipy.integrate import simps", doing("simps(y_true)")],
    "said by the library": [doing("np.asfarray(y_true)")],
    "dataset": ["from sklearn.datasets import load_boston", doing("load_boston")],
    "argument": [doing("np.percentile(y_true, 50, interpolation='linear')")],
    "estimator's argument": [doing("import sklearn.linear_model as m\nm.Ridge(normalize=False)")],
    "element": [doing("out = np.zeros(2)\nout[0] = y_true[:1] * 2")],
    "math": [doing("import math\nmath.sqrt(abs(y_true[:1]))")],
    "format": [doing("'%f %f' % (1, y_true[:1])")],
    "newer function": [doing("import math\nmath.sumprod(y_true, y_pred)")],
    "template string": [doing('t"{y_true}"')],
}
SLIPS = {
    "attribute": [doing("np.maen(y_true)")],
    "method": [doing("y_true.append(1)")],
    "submodule": ["from sklearn.linear_models import Ridge", doing("Ridge")],
    "member": ["from sklearn.metrics import r2score", doing("r2score")],
    "argument": [doing("np.sum(y_true, axes=0)")],
    "another function's argument": [doing("np.sum(y_true, method=0)")],
    "float of many": [doing("float(y_true)")],
    "math of many": [doing("import math\nmath.sqrt(y_true - y_pred)")],
    "element of many": [doing("y_pred[0] = y_true")],
    "name": [doing("y_ture")],
    "syntax": [doing("print 'a'")],
    "open f-string": [doing('print(f"{y_true")')],
    "unrelated package": ["from google.colab import drive\nimport numpy as np", WRONG],
    "unrelated file": ["import numpy as np\ny = np.loadtxt('a.txt')\nnp.save('/a/b', 1)", WRONG],
}


@pytest.mark.parametrize("cells", HELD.values(), ids=HELD)
def test_the_environments_faults(marker, cells):
    failed = [check for check in result(marker, notebook(*cells)).checks if not check.passed]
    assert {check.status for check in failed} == {"environment"}, failed


@pytest.mark.parametrize("cells", SLIPS.values(), ids=SLIPS)
def test_a_students_own_slips(marker, cells):
    found = result(marker, notebook(*cells))
    assert not found.passed
    assert "environment" not in {check.status for check in found.checks}


def test_a_library_is_loaded_once_and_only_for_a_class_that_names_it():
    loaded = "import sys\nassert ('sea' 'born' in sys.modules) == ('pan' 'das' in sys.modules) == "
    with quick_marker() as marker:
        assert_right(marker, script(doing(loaded + "False")))
        assert_right(marker, replace(script(FIRST), cells=(FIRST, "import seaborn")))
        assert_right(marker, script(doing(loaded + "True")))
