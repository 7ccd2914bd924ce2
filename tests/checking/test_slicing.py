import ast

import pytest

from r2book.checking.parsing import parse
from r2book.checking.script import Script
from r2book.checking.slicing import Slice
from r2book.checking.syntax import backport
from tests.grading.marking import script


def shortcut(code):
    statements = Slice(Script(script(code)), "f").shortcut()
    return [ast.unparse(statement.node).split("\n")[0] for statement in statements]


def test_experiments_and_plots_are_left_out():
    code = """
import numpy as np, seaborn as sns
SCALE = 2
def f(y):
    x = [v * SCALE for v in y]
    return np.mean(x)
x = y = v = np.ones(SCALE)
print(f(y))
sns.histplot(y)
"""
    assert shortcut(code) == ["import numpy as np", "SCALE = 2", "def f(y):"]


def test_a_chapters_set_up_cell_keeps_the_shortcut():
    code = "try:\n    import r2book\nexcept ImportError:\n    import sys\n    install(sys.path)\n"
    assert shortcut(code + "def f(y): r2book.mae(y, y)\nr2book.check(f)") == ["try:", "def f(y):"]


@pytest.mark.parametrize(
    "code",
    [
        "rows = []\ndef f(): return rows",
        "a = 1\ndef f(): return globals()['a']",
        "a = 1\nexec('a = 2')\ndef f(): return a",
        "a = 1\n%run other.py\ndef f(): return a",
        "a = 1\ndef g():\n    global a\n    a = 2\ng()\ndef f(): return a",
        "import math\nmath.pi = 3\ndef f(): return math.pi",
    ],
)
def test_an_answer_with_any_state_has_no_shortcut(code):
    assert shortcut(code) == []


@pytest.mark.parametrize(
    "function",
    [
        'def f():\n    """One\nline at the margin\n%d"""',
        "def f():\n    return (5\n% 2)",
        "def f():\n    return [\n1,\n2]",
        "@np.vectorize\ndef f():\n    pass",
        "def f():\n    return 1 + \\\n2",
    ],
)
@pytest.mark.parametrize("broken", ["print((", "'''never closed", "if x\n    y", "!ls", "\0"])
def test_a_statement_survives_a_broken_neighbour(function, broken):
    for code in (f"{broken}\n{function}", f"{function}\n{broken}"):
        (statement,) = [each for each in parse(code) if "f" in each.names.binds]
        assert ast.dump(statement.node) == ast.dump(ast.parse(function).body[0])


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ('f"{d["a"]:.2f}"', "1.00"),
        ("f'{d['a']:{d['w']}d}|{{}}'", "  1|{}"),
        (r'''f"{"\n".join("xy")!r}"''', r"'x\ny'"),
        ('f"{f"{d["a"] != 1}"}" "!" f"{d["w"]}"', "False!3"),
        ('(f"{d["a"]}"\n "}")', "1}"),
        ('f"{d[\n"a"  # a comment }\n]}"', "1"),
        (r'rf"\{d["a"]}"', r"\1"),
        ('f"""{ {"k": d["w"]}["""k"""] }"""', "3"),
        ('"a" if"{" else f"{d["a"]}"', "a"),
    ],
)
def test_the_f_strings_of_newer_pythons(code, text):
    assert eval(backport(code), {"d": {"a": 1, "w": 3}}) == text
    assert backport(code).count("\n") == code.count("\n")


@pytest.mark.parametrize(
    "cell",
    [
        "import os\n%matplotlib inline\nx = 1",
        "%pip install -q seaborn==0.13\n!pip install a b\nx = (",
        "%matplotlib inline\n%time x = 1",
        'x = """\n%matplotlib inline\n"""',
        "x = 'a\\\n%pip install b\\\n'",
        "%%writefile a.py\n%matplotlib inline",
    ],
)
def test_set_up_magics_are_read_as_ipython_reads_them(cell, monkeypatch):
    def read():
        return [(each.outline(), each.line, each.error, each.skipped) for each in parse(cell)]

    quickly = read()
    monkeypatch.setattr("r2book.checking.parsing.drop_set_up_magics", str)
    assert read() == quickly
