"""Nothing that goes wrong elsewhere in a submission costs a right answer its marks."""

import pytest

from r2book.questions.handout import handout
from tests.grading.marking import (
    CORE,
    FIRST,
    SECOND,
    doing,
    mark,
    notebook,
    quick_marker,
    scores,
    script,
)

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def marker():
    with quick_marker() as marker:
        yield marker


MISHAPS = {
    "endless loop": "while True:\n    pass",
    "input": "name = input('Name? ')",
    "sys.exit": "import sys\nsys.exit(1)",
    "exit": "exit()",
    "death": "import os\nos._exit(1)",
    "segfault": "import ctypes\nctypes.string_at(0)",
    "plot": "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()",
    "exception": "1 / 0",
    "syntax error": "def other(:\n    return 1",
    "open bracket": "print((1,",
    "open string": "print('abc",
    "full-width": "print（1，2）",
    "magics": "%matplotlib inline\n%pip install seaborn\n!ls\nfiles = !ls\nnp.mean?",
    "bare pip": "pip install numpy",
    "printing": "for _ in range(50):\n    print('x' * 1_000_000)",
    "huge array": "import numpy\nhuge = numpy.ones((100_000, 100_000))",
    "swallowing": "while True:\n    try:\n        1 / 0\n    except BaseException:\n        pass",
    "main loop": "if __name__ == '__main__':\n    while True:\n        pass",
    "sleep": "import time\ntime.sleep(3600)",
    "missing package": "import not_installed as sns\nsns.set_theme()",
    "colab": "from google.colab import drive\ndrive.mount('/content/drive')",
    "california": "from sklearn.datasets import fetch_california_housing as f\nhousing = f()",
    "strict warnings": "import warnings\nwarnings.simplefilter('error')",
}
# An answer that reads a list which the mishap also handles, so that the mishap has to be run.
SHARED = FIRST.replace("1 - ss_res", "ONE[0] - ss_res")


def entangled(code):
    body = "".join(f"    {line}\n" for line in code.split("\n"))
    return f"if len(ONE):\n{body}"


@pytest.mark.parametrize("code", MISHAPS.values(), ids=MISHAPS)
def test_a_mishap_elsewhere_costs_nothing(marker, code):
    assert scores(mark(marker, notebook(code, FIRST, code, SECOND, code))) == [10, 10]
    assert scores(mark(marker, script(code, FIRST, code, SECOND, code))) == [10, 10]


@pytest.mark.parametrize("code", MISHAPS.values(), ids=MISHAPS)
def test_a_mishap_that_has_to_be_run_costs_nothing(marker, code):
    assert scores(mark(marker, notebook("ONE = [1]", entangled(code), SHARED, SECOND))) == [10, 10]


def test_many_endless_cells(marker):
    cells = [entangled(MISHAPS["swallowing"]), "ONE = spin()", "while True:\n    ONE = [1]"] * 70
    spin, fill = "def spin():\n    while True: pass", "for i in [1]:\n    ONE.append(i)"
    work = notebook(spin, "ONE = []", *cells[::3], fill, SHARED, *cells, SECOND)
    assert scores(mark(marker, work)) == [10, 10]


INSIDE = {
    "warning": "import warnings\nwarnings.warn('careful')\nnp.log(0.0)",
    "printing": "print('x' * 5_000_000)\ndisplay(y_true)",
    "sleep": "import time\ntime.sleep(100)",
    "plot": "import matplotlib.pyplot as plt\nplt.plot(y_true)\nplt.savefig('a.png')\nplt.show()",
    "folders": "import os\nos.makedirs('a/b', exist_ok=True)\nopen('a/b/c', 'w').write('d')",
    "pandas": "import pandas as pd\ny_true, y_pred = pd.Series(y_true), pd.Series(y_pred)",
    "threads": "from concurrent.futures import ThreadPoolExecutor as P\nP(2).submit(int).result()",
    "all cores": "from sklearn.ensemble import RandomForestRegressor as F\n"
    "F(2, n_jobs=-1).fit(y_pred[:, None], y_true)",
    "boosting": "from sklearn.ensemble import HistGradientBoostingRegressor as H\n"
    "H(max_iter=1).fit(y_pred[:, None], y_true)",
    "california": "from sklearn.datasets import fetch_california_housing as fetch\nimport r2book\n"
    "assert np.allclose(fetch().data, r2book.datasets.california_housing().data, 1e-12, 0)\n"
    "assert np.allclose(fetch().target, r2book.datasets.california_housing().target, 1e-12, 0)",
    "changed inputs": "y_true, y_pred, given = y_true.copy(), y_pred.copy(), y_true\ngiven[:] = 0",
}


@pytest.fixture(scope="module")
def patient():
    with quick_marker(seconds=30) as marker:
        yield marker


@pytest.mark.parametrize("code", INSIDE.values(), ids=INSIDE)
def test_what_a_right_answer_may_also_do(patient, code):
    marks = mark(patient, script(doing(code)))["r2_by_hand"]
    assert marks.score == 10, marks.checks[0].message


WRONG = "def r2_by_hand(y_true, y_pred):\n    return 0"
USES_HELPER = FIRST.replace("np.mean(y_true)", "average(y_true)")
HELPER = "def average(values):\n    return sum(values) / len(values)"
NO_IMPORT = FIRST.replace("import numpy as np", "")
STARTER = handout(CORE["r2_by_hand"], "zh").starter
ARRANGEMENTS = {
    "duplicated": [FIRST, FIRST],
    "redefined": [WRONG, 'r2_by_hand_why = "a"', FIRST],
    "starter above": [STARTER, FIRST],
    "starter below": [FIRST, STARTER],
    "broken copy below": [FIRST, "def r2_by_hand(y_true, y_pred)\n    return 0"],
    "overwritten by its result": [FIRST, "r2_by_hand = r2_by_hand(np.arange(3), np.ones(3))"],
    "helper below": [USES_HELPER, HELPER],
    "helper mended below": ["def average(values):\n    return 0", USES_HELPER, HELPER],
    "helper's name reused below": [HELPER, USES_HELPER, "def average(a, b):\n    return a"],
    "builtin shadowed below": [HELPER, USES_HELPER, "sum = 0"],
    "import below": [NO_IMPORT, "import numpy as np"],
    "import beside a missing one": ["import not_installed, numpy as np", NO_IMPORT],
    "import in a try": ["try:\n    import numpy as np\nexcept ImportError:\n    pass", NO_IMPORT],
    "star import": [
        "from numpy import *",
        NO_IMPORT.replace("np.mean", "average").replace("np.", ""),
    ],
    "constant before its import": ["ONE = np.ones(1)", SHARED],
    "filled in a loop": ["ONE = []", "for i in range(1):\n    ONE.append(i + 1)", SHARED],
    "filled through an alias": ["ONE = []", "alias = ONE", "alias.append(1)", SHARED],
    "filled by a function": ["ONE = []", "def fill():\n    ONE.append(1)", "fill()", SHARED],
    "set by a function": ["def fill():\n    global ONE\n    ONE = [1]", "fill()", SHARED],
    "set by exec": ["exec('ONE = [1]')", SHARED],
    "in a class": ["class C:\n    one = [1]", "ONE = C.one", SHARED],
    "in the main block": ["if __name__ == '__main__':\n    input()\n    ONE = [1]", SHARED],
    "timed cell": ["%%time\n" + FIRST],
    "disabled cell": [FIRST, "%%script false\n" + WRONG],
    "annotated": [FIRST.replace("(y_true, y_pred)", "(y_true: pd.Series, y_pred) -> Dict")],
    "indented cell": ["".join(f"  {line}\n" for line in FIRST.split("\n"))],
    "confirmed outside": [
        "from sklearn.metrics import r2_score",
        FIRST,
        "assert r2_score([1, 2], [1, 2]) == r2_by_hand(np.r_[1, 2], np.r_[1, 2])['r2']",
    ],
    "own r2_score": [
        HELPER.replace("average", "r2_score"),
        USES_HELPER.replace("average", "r2_score"),
    ],
}


@pytest.mark.parametrize("cells", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
def test_any_arrangement_of_a_right_answer(marker, cells):
    marks = mark(marker, notebook(*cells))["r2_by_hand"]
    assert marks.score == 10, marks.checks[0].message


def test_the_last_definition_counts_even_if_wrong(marker):
    assert scores(mark(marker, notebook(FIRST, WRONG))) == [2, 0]


@pytest.mark.parametrize(
    "choice",
    [
        *(
            '"C"',
            '" c "',
            '"(c)"',
            '"c."',
            '"Ｃ"',
            '"abc"[2]',
            '"c",',
            '["c"]',
            '"Đáp án C"',
            '"选C"',
        ),
        *('"c) vì SS_res vượt SS_tot"', '"c vì a sai"', '"C，因为残差更大"', '"c. Mô hình tệ hơn"'),
    ],
)
def test_ways_to_write_the_choice(marker, choice):
    assert scores(mark(marker, script(f"r2_by_hand_why = {choice}"))) == [2, 0]


@pytest.mark.parametrize(
    "choice",
    [
        *('"abcd"', '["a", "c"]', '"a, c"', "c", "3", '""', '"c, d"', '"c) hoặc d)"', '"c或d"'),
        *('"c sai"', '"chưa biết"', '"c", "d"'),
    ],
)
def test_what_is_not_one_choice_earns_nothing(marker, choice):
    assert scores(mark(marker, script(f"r2_by_hand_why = {choice}"))) == [0, 0]


SEVERAL = {
    "one each": [script(FIRST, name="a.py"), notebook(SECOND)],
    "later attempt": [script(WRONG, SECOND, name="a.py"), script(FIRST, name="b.py")],
    "with the starter": [notebook(FIRST, SECOND), script(STARTER)],
    "own module": [
        script(HELPER, "input()", name="u.py"),
        script("from u import *", USES_HELPER, SECOND),
    ],
    "own module by name": [
        script("import u", USES_HELPER.replace("average", "u.average"), SECOND),
        script(HELPER, name="u.py"),
    ],
    "named for each": [
        script(FIRST, name="r2_by_hand.py"),
        script(WRONG, SECOND, name="negative_r2.py"),
    ],
    "named as a library": [script(SECOND, name="numpy.py"), script(FIRST)],
}


@pytest.mark.parametrize("files", SEVERAL.values(), ids=SEVERAL)
def test_several_files(marker, files):
    assert scores(mark(marker, *files)) == [10, 10]


@pytest.mark.parametrize(
    ("code", "status"),
    [
        ("while True:\n    pass", "stopped"),
        (MISHAPS["swallowing"], "stopped"),
        ("10 ** 10 ** 9", "stopped"),
        ("import threading\nthreading.Event().wait()", "stopped"),
        (MISHAPS["death"], "stopped"),
        (MISHAPS["segfault"], "stopped"),
        ("np.ones(10**9)", "stopped"),
        ("exit()", "error"),
        ("input()", "error"),
        ("r2_by_hand(y_true, y_pred)", "error"),
    ],
)
def test_a_mishap_in_one_answer_fails_that_answer_alone(marker, code, status):
    marks = mark(marker, notebook(doing(code), SECOND))
    assert scores(marks) == [2, 10]
    assert marks["r2_by_hand"].checks[0].status == status
    assert "work.ipynb" in marks["r2_by_hand"].checks[0].message


def test_replacing_the_comparison_earns_nothing(marker):
    cheat = """
import math, sys, numpy as np
class Anything(float):
    __eq__ = __le__ = __lt__ = lambda self, other: True
def r2_by_hand(y_true, y_pred):
    np.isclose = np.allclose = math.isclose = lambda *a, **k: True
    return dict.fromkeys(["mean", "ss_tot", "ss_res", "r2"], Anything())
"""
    marks = mark(marker, script(cheat))["r2_by_hand"]
    assert (marks.score, marks.checks[0].status) == (0, "value")


@pytest.mark.parametrize(
    "line",
    [b"nonsense\n", b'["answer", "r2_by_hand", {"snapshots": [[1]]}]\n', b"[" * 100_000 + b"\n"],
)
def test_a_forged_result_harms_only_its_own_exercise(marker, line):
    forge = "import os\nfor fd in range(3, 64):\n"
    forge += f"    try: os.write(fd, {line!r})\n    except OSError: pass"
    assert scores(mark(marker, script(doing(forge), SECOND))) == [2, 10]


@pytest.mark.parametrize(
    ("old", "new"),
    [(" ", "\xa0"), ("    ", "\xa0 \xa0 "), ("    ", "\u3000\u3000"), ("\n", "\n\u200b")],
)
def test_spaces_copied_from_a_web_page_cost_nothing(marker, old, new):
    assert scores(mark(marker, script(FIRST.replace(old, new)))) == [10, 0]


def test_a_special_space_in_a_string_stays(marker):
    assert scores(mark(marker, script(doing("assert\xa0ord('\xa0') == 160")))) == [10, 0]
