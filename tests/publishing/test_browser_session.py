"""The browser's kernel, run in this Python."""

import json

import numpy as np
import pytest

from r2book import messages
from r2book.messages import LANGUAGES, text
from r2book.publishing.browser import hints, session
from r2book.questions.answer_key import public_part
from r2book.questions.exercises import load_exercises


@pytest.fixture(autouse=True)
def stopped_afterwards(monkeypatch):
    monkeypatch.setattr(messages, "_chosen", None)
    yield
    session._kernel.stop()


def ask(offered="{}", **request):
    events = []
    reply = json.loads(session.handle(json.dumps(request), lambda *e: events.append(e), offered))
    printed = "".join(event[1] for event in events if event[0] in ("stdout", "stderr"))
    return {**reply, "out": printed.strip(), "events": [event[0] for event in events]}


def run(*cells, lang="vi", offered="{}"):
    """A cell is its source, or what the book has and what the reader made of it."""
    pairs = [(cell, cell) if isinstance(cell, str) else cell for cell in cells]
    cells = [
        {"original": a, "source": b, "raises": False, "aside": "#aside" in b} for a, b in pairs
    ]
    return ask(offered, action="run", lang=lang, cells=cells)


def test_going_down_the_page_runs_each_cell_once_and_an_edit_above_starts_again():
    assert run("n = 1", "n += 1", "print(n)")["events"].count("replaying") == 2
    for last in ("m = n * 2\nprint(m)", "print(n + 2)"):
        reply = run("n = 1", "n += 1", "print(n)", last)
        assert (reply["out"], "replaying" in reply["events"]) == ("4", False)
    assert "NameError" in run("n = 1", "n += 1", "print(n)", "m")["error"]
    assert run(("n = 1", "n = 5"), "n += 1", "print(n)")["out"] == "6"


@pytest.mark.parametrize(
    "cell",
    [
        "print(rng.integers(100))",
        "print(draw())",
        "a += 1; print(a)",
        "b = a[:1]; b[0] += 1; print(a)",
        "b = np.asarray(a); b *= 2; print(a)",
        "items.append(1); print(items)",
        "print(items.pop())",
        "print(a / 3); np.set_printoptions(precision=1)",
    ],
)
def test_a_cell_prints_the_same_each_time(cell):
    above = "import numpy as np\nrng = np.random.default_rng(0)\na = np.ones(2)\nitems = [1, 2]"
    cells = (above, "def draw():\n    return rng.normal()", cell)
    assert run(*cells)["out"] == run(*cells)["out"] != ""


def test_a_large_package_or_a_figure_above_waits_until_it_is_needed():
    above = ("x = 1", "import sklearn\nmodel = 2", "x\nlabel = 3 #aside")
    offered = '{"sklearn": "scikit-learn"}'
    assert run(*above, "print(x)", offered=offered)["events"].count("replaying") == 1
    assert run(*above, "print(label)", offered=offered)["out"] == "3"
    assert run(*above, "print(model)", offered=offered)["load"] == ["scikit-learn"]
    assert run("__import__('absent')", offered='{"absent": "late"}')["load"] == ["late"]


@pytest.mark.parametrize(
    ("edited", "last", "edits"),
    [
        ("a = 0\nb = 1", "print(b)\n1 / a", [0]),
        ("a = 0\nb = 1", "print(a)\nb / 0", []),
        ("a = 0\nb = 1", "c / 0", [0]),
        ("a = 0\nb = 1", "print(a", []),
        ("a = 1\nb = 1  # mine", "a / 0", []),
        ("a = 1", "print(b)", [0]),
    ],
)
def test_an_edit_is_blamed_only_if_the_failing_line_used_it(edited, last, edits):
    reply = run(("a = 1\nb = 1", edited), "c = a", last)
    assert (bool(reply["error"]), reply["edits"]) == (True, edits)


def test_a_broken_cell_stops_only_those_that_use_it():
    above = ("a = 1", ("b = 2", "b = ("))
    assert run(*above, "print(a)")["out"] == "1"
    assert run(*above, "print(b)")["cell"] == 1


SQUARES = ["np.sum(a**2)", "(a * a).sum()", "a @ a", "a.dot(a)", "np.square(a).sum()"]
SQUARES += ["np.dot(a, a)", "np.power(a, 2).sum()", "a[0] ** 2 + a[1] ** 2", "sum(a * a)"]


@pytest.mark.parametrize("total", SQUARES)
def test_32_bits_give_what_64_would_and_beyond_that_overflow_is_reported(total):
    reply = run(f"import numpy as np\na = np.array([3_000_000, 4], 'i4')\nprint({total})")
    assert (reply["out"], reply["notes"]) == ("9000000000016", [])
    reply = run("import numpy as np\na = np.array([5 * 10**9, 4])", f"t = {total}", "print(t)")
    assert reply["notes"] == [text("hints.overflow", "vi", dtype="int64")]


@pytest.mark.parametrize(
    ("dtype", "code"),
    [("uint8", "a - 9"), ("uint8", "a *= 200"), ("int8", "a[:] **= 9"), ("int32", "a**40")],
)
def test_a_type_that_the_reader_chose_overflows_as_anywhere_but_not_in_silence(dtype, code):
    source = f"import numpy as np\na = np.array([1, 3], np.{dtype})\n{code}\nprint(a)"
    exec(source, plain := {})
    reply = run(source)
    assert reply["out"] == str(plain["a"])
    assert reply["notes"] == [text("hints.overflow", "vi", dtype=dtype)]


def test_other_arithmetic_is_left_alone():
    source = "s = 'a' * 2; s += 'b'\nd = {0: [1]}; d[0] += [2]\nprint(s, d, 10**30, sum([1, 2]))"
    reply = run(
        f"import numpy as np\n{source}\nprint(np.arange(4).reshape(2, 2).sum(0), pow(2, 3))"
    )
    assert (reply["out"], reply["notes"]) == (f"aab {{0: [1, 2]}} {10**30} 3\n[2 4] 8", [])
    assert np.geterr()["over"] == "warn"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_common_errors_are_explained(lang):
    for key, code in {
        "name": "name",
        "local": "def f():\n    name += 1\nf()",
        "indentation": "if 1:\npass",
        "return": "return 1",
        "bracket": "print((1)",
        "quote": "'a",
        "colon": "if 1\n    pass",
        "syntax": "a b",
        "dimensions": "a[0, 0]",
        "index_type": "a[1 / 2]",
        "index": "a[3]",
        "key": "{}['a']",
        "caret": "a ^ 2",
        "shape": "a + a[1:]",
        "truth": "if a > 1: pass",
        "none": "print() + 1",
        "list": "[1] - [2]",
        "arguments": "(lambda x: x)()",
        "callable": "a(0)",
        "type": "1 + 'a'",
        "attribute": "a.name",
        "file": "np.genfromtxt('no-such-data.csv')",
        "zero": "1 / 0",
        "unwritten": "raise NotImplementedError",
        "module": "import name",
        "exit": "raise SystemExit",
    }.items():
        reply = run("import numpy as np\na = np.ones(3)", code, lang=lang)
        assert reply["notes"][0] == text(f"hints.{key}", lang, name="name"), code
    assert run("np", lang=lang)["notes"][0] == text("hints.import", lang, module="numpy as np")
    assert run("3 ^ 2", lang=lang)["notes"] == [text("hints.caret", lang)]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("code", ["print(e²)", "R² = 0.5"])
def test_a_raised_two_is_explained_as_a_power(code, lang):
    said = run(code, lang=lang)["notes"][0]
    assert said == text("feedback.superscript", lang, found="²", wanted="2")
    assert "** 2" in said


def test_check_shows_once_what_the_answer_prints_for_each_example():
    key = public_part(*load_exercises(["r2_by_hand"]), "vi")
    code = "print('top')\ndef r2_by_hand(y, p):\n    print('n =', len(y))\n    return y[99]"
    reply = ask(action="check", public_key=json.dumps(key), code=code, stopped={})
    assert [each["inputs"] for each in reply["printed"]] == [c["inputs"] for c in key["cases"]]
    assert all(each["text"].count("n =") == 1 for each in reply["printed"])
    assert reply["hints"] == [text("hints.index", "vi")]


def test_a_request_can_name_a_function_of_another_module():
    reply = session.handle('{"action": "builtins:callable"}', print)
    assert reply == "true"


def test_an_import_is_advised_only_if_the_site_has_the_package(monkeypatch):
    monkeypatch.setattr(hints, "find_spec", lambda name: name == "numpy")
    assert run("pd")["notes"][0] == text("live.no_package", "vi", name="pandas")
    advice = text("hints.import", "vi", module="pandas as pd")
    assert run("pd", offered='{"pandas": "pandas"}')["notes"][0] == advice
