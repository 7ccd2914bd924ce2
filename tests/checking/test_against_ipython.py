"""Notebooks put together from the ways that beginners write, run by the grader and by IPython."""

import json
import random
import re
import subprocess
import sys

import pytest

from r2book.sandbox.limits import Limits
from tests.grading.marking import notebook, quick_marker

pytestmark = pytest.mark.slow

NOTEBOOKS = 200
#: Runs each notebook in a real shell. ``probe()`` notes whether the answer is right just then.
ORACLE = """
import importlib, json, os, sys, tempfile
import numpy as np
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

config = Config({"HistoryManager": {"enabled": False}})
shell, verdicts = InteractiveShell.instance(config=config), []
shell.showtraceback = shell.showsyntaxerror = lambda *a, **k: None
shell.enable_gui = lambda gui=None: None
sys.dont_write_bytecode = True

def probe(kind):
    function = shell.user_ns.get("r2_by_hand")
    if not callable(function):
        return
    try:
        got = function(np.array([1.0, 2, 6]), np.array([1.0, 4, 3]))
        right = np.allclose(list(got.values()), [3, 14, 13, 1 / 14])
    except Exception:
        right = False
    seen.append((kind, function, bool(right)))

for number, cells in enumerate(json.load(open("notebooks.json"))):
    seen = []
    shell.reset()
    shell.user_ns["probe"] = probe
    sys.modules.pop("tools", None)
    if os.path.exists("tools.py"):
        os.remove("tools.py")
    np.seterr(all="warn")
    for cell in cells:
        importlib.invalidate_caches()
        shell.run_cell(cell)
        probe("between")
    probe("end")
    last = [(kind, right) for kind, function, right in seen if function is seen[-1][1]]
    verdicts.append([
        any(right for kind, right in last if kind != "between"),
        bool(seen) and not any(right for _, _, right in seen),
    ])
json.dump(verdicts, open("verdicts.json", "w"))
"""
IMPORTS = [
    "import numpy as np",
    "import numpy as np\nfrom numpy import *",
    "%matplotlib agg\nimport os, numpy as np",
    "try:\n    import numpy as np\nexcept ImportError:\n    pass",
    "%pylab agg",
]
#: Each sets the power, in a place that the answer reads as the expression beside it.
POWERS = {
    "POWER": [
        "POWER = N",
        "%time POWER = N",
        "%%time\nPOWER = N",
        "%%capture\nPOWER = N\nprint(POWER)",
        "for POWER in range(N + 1):\n    pass",
        "def setup():\n    global POWER\n    POWER = N\nsetup()",
        "if __name__ == '__main__':\n    POWER = N",
        "exec('POWER = N')",
        "POWER: int = N",
        "np.random.seed(42)\nPOWER = np.random.randint(100) - 51 + N",
        "%%writefile tools.py\nPOWER = N\0from tools import *",
        "%%writefile tools.py\nPOWER = N\0%run tools.py",
    ],
    "options['power']": [
        "options = {'power': N}",
        "options = {}\nalias = options\nalias.update(power=N)",
        "options = dict(power=0)\ndef put(d):\n    d['power'] = N\nput(options)",
    ],
    "Config.power": [
        "class Config:\n    power = N",
        "class Config: pass\nConfig.power = N",
        "import dataclasses, typing\n@dataclasses.dataclass\nclass Config:\n"
        "    power: typing.ClassVar[int] = N\n    other: int",
    ],
    "(2 if np.geterr()['under'] == 'print' else 3)": [
        "np.seterr(under='print' if N == 2 else 'warn')"
    ],
}
HELPERS = [
    "def total(a):\n    return np.sum(a) * N / 2",
    "total = lambda a: a.sum() * N / 2",
    "class Total:\n    def __call__(self, a):\n        return a.sum() * N / 2\ntotal = Total()",
]
ANSWER = """def r2_by_hand(y, p):
    t, r = total((y - y.mean()) ** POWER), total((y - p) ** POWER)
    return dict(mean=y.mean(), ss_tot=t, ss_res=r, r2=N - 1 - r / t)"""
DECORATOR = "def logged(f):\n    return lambda *a: f(*a)\n@logged\n"
TRIAL = "r2_by_hand(np.array([1.0, 2]), np.array([2.0, 2]))"
CALLS = [f"print({TRIAL})", f"%time {TRIAL}", f"shown = {TRIAL}", f"r2_by_hand = {TRIAL}"]
NOISE = [
    "!true",
    "print(undefined)",
    "print((1,",
    "x = np.arange(3)",
    "total = 15",
    "del total",
    "np = 3",
    "%timeit -n1 -r1 POWER = 5",
    "%%script false\nPOWER = 7",
]


def generate(rng):
    """Cells in which ``#probe`` marks where IPython is to try the answer."""

    def pick(ways, right):
        return re.sub(r"\bN\b", "2" if rng.random() < right else "3", rng.choice(ways))

    power = rng.choice([*POWERS, "POWER"])

    def answer():
        code = pick([ANSWER, ANSWER, DECORATOR + ANSWER], 0.85).replace("POWER", power)
        return code + "\n#probe('defined')"

    parts = [pick(POWERS[power], 0.75), pick(HELPERS, 0.75), answer()]
    rng.shuffle(parts)
    for _ in range(rng.randrange(7)):
        extras = [pick(POWERS[power], 0.4), pick(HELPERS, 0.4), rng.choice(NOISE), answer()]
        call = "#probe('called')\n" + rng.choice(CALLS)
        (extra,) = rng.choices([*extras, call], [3, 2, 3, 1, 4])
        parts.insert(rng.randint(max(0, len(parts) - 2), len(parts)), extra)
    parts.insert(0 if rng.random() < 0.9 else rng.randrange(len(parts)), rng.choice(IMPORTS))
    cells = []
    for part in "\0".join(parts).split("\0"):
        if cells and "%%" not in cells[-1] + part and rng.random() < 0.2:
            cells[-1] += f"\n#probe('between')\n{part}"
        else:
            cells.append(part)
    return cells


def test_the_grader_agrees_with_ipython(tmp_path):
    rng = random.Random(2)
    notebooks = [generate(rng) for _ in range(NOTEBOOKS)]
    probed = [[cell.replace("#probe", "probe") for cell in cells] for cells in notebooks]
    (tmp_path / "notebooks.json").write_text(json.dumps(probed))
    (tmp_path / "oracle.py").write_text(ORACLE)
    oracle = subprocess.run([sys.executable, "oracle.py"], cwd=tmp_path, capture_output=True)
    assert oracle.returncode == 0, oracle.stderr[-2000:]
    verdicts = json.loads((tmp_path / "verdicts.json").read_text())
    with quick_marker(seconds=10, limits=Limits()) as marker:
        items = ((n, [notebook(*cells)], ["r2_by_hand"]) for n, cells in enumerate(notebooks))
        marks = {number: found["r2_by_hand"][0] for number, found in marker.mark(items)}
    right = [n for n, (somewhere, _) in enumerate(verdicts) if somewhere]
    # The grader also runs what Jupyter skips after an error, which may make an answer right.
    failing = ("undefined", "((1,", "np = 3", "del total", TRIAL)
    wrong = [
        n
        for n, (_, nowhere) in enumerate(verdicts)
        if nowhere and notebooks[n][0].startswith(tuple(IMPORTS))
        if not any(
            sign in cell and cell.count("\n") > 1 for cell in notebooks[n] for sign in failing
        )
    ]
    assert min(len(right), len(wrong)) > NOTEBOOKS / 6
    assert [notebooks[n] for n in right if marks[n].score < 8] == []
    assert [notebooks[n] for n in wrong if marks[n].score == 8] == []
    assert not any(c.status == "environment" for each in marks.values() for c in each.checks)
