"""Pages run in the real kernel: what they show, what they depend on, and what they leave alone."""

import sqlite3

import pytest

from r2book.publishing.cache import inputs
from r2book.publishing.errors import BuildError
from r2book.publishing.execution.runner import execute
from r2book.publishing.notebook.files import MAX_BYTES, carried
from r2book.storage import digest

pytestmark = pytest.mark.slow
HEAD = "---\nkernelspec: {name: python3, display_name: Python 3}\n---\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "sách" / "data").mkdir(parents=True)
    return tmp_path / "sách"


def run(folder, *cells):
    page = HEAD + "".join(f"```{{code-cell}} python\n{cell}\n```\n" for cell in cells)
    (folder / "page.md").write_text(page, encoding="utf-8")
    return execute(folder / "page.md", "page.md")


def printed(folder, code):
    return run(folder, f"import glob, os, sys, time\n{code}").cells[0].outputs[0].text.strip()


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("print(open('data/n.py').read())", "data/n.py"),
        ("print(open('../n.py').read())", "../n.py"),
        ("print(open('ABSOLUTE/n.py').read())", "../n.py"),
        ("os.chdir('data'); print(open('n.py').read())", "data/n.py"),
        ("import n; print(n.n)", "n.py"),
        ("from data import n; print(n.n)", "data/n.py"),
        ("sys.path.append('ABSOLUTE'); import n; print(n.n)", "../n.py"),
        ("print([open(f).read() for f in glob.glob('data/*.py')])", "data/n.py"),
        ("open('n.py', 'a').write('#'); print(open('n.py').read())", "n.py"),
    ],
)
def test_a_changed_file_is_read_again(folder, code, name):
    code = code.replace("ABSOLUTE", str(folder.parent))
    for value in "1", "22":
        (folder / name).write_text(f"n = {value}")
        assert value in printed(folder, code)
    assert str((folder / name).resolve()) in inputs.watched


@pytest.mark.parametrize(
    "code",
    [
        "print(os.path.exists('data/n.py'))",
        "import pathlib; print(pathlib.Path('ABSOLUTE/data/n.py').is_file())",
        "print(bool(os.listdir('data')))",
        "print(bool(glob.glob('ABSOLUTE/data/*')))",
        "try: print(bool(open('data/n.py')))\nexcept OSError: print(False)",
        "try: import data.n; print(True)\nexcept ImportError: print(False)",
    ],
)
def test_a_file_that_appears_or_goes_is_noticed(folder, code):
    code, file = code.replace("ABSOLUTE", str(folder)), folder / "data" / "n.py"
    assert printed(folder, code) == "False"
    file.touch()
    assert printed(folder, code) == "True"
    file.unlink()
    assert printed(folder, code) == "False"


def test_writing_leaves_the_book_alone_and_causes_no_second_run(folder):
    for name in "kept.txt", "gone.txt":
        (folder / name).write_text("mine")
    sqlite3.connect(folder / "my.db").execute("create table t (n)").connection.close()
    code = f"""\
import colorsys, shutil, sqlite3
for name in "kept.txt", "new.txt", "data/new.txt", "../above.txt":
    open(name, "w").write("theirs")
os.remove("gone.txt")
os.makedirs("out/deep")
shutil.copy("new.txt", "out/deep")
with sqlite3.connect("my.db") as db:
    db.execute("insert into t values (1)")
open({str(folder.parent / "log.txt")!r}, "a").write("ran")
print(time.time_ns(), open("kept.txt").read(), os.path.exists("gone.txt"))"""
    before = [digest(folder / name) for name in ("kept.txt", "gone.txt", "my.db", "data")]
    first = printed(folder, code)
    assert first.endswith("theirs False")
    assert before == [digest(folder / name) for name in ("kept.txt", "gone.txt", "my.db", "data")]
    assert len([*folder.iterdir()]) == 5 and not (folder.parent / "above.txt").exists()
    (folder / "unrelated.csv").touch()
    assert printed(folder, code) == first


def test_a_file_that_is_opened_unseen_is_an_error_and_never_a_stale_number(folder):
    (folder / "n.txt").write_text("5")
    code = "import subprocess; print(subprocess.check_output(['cat', 'n.txt'], text=True))"
    with pytest.raises(BuildError, match=r"First call open\('n.txt'\)"):
        printed(folder, code)
    assert printed(folder, f"open('n.txt').close(); {code}") == "5"


def test_a_missing_file_is_named_with_its_page_and_watched(folder):
    with pytest.raises(BuildError, match=r"page.md:\d+: FileNotFoundError.*lost.csv"):
        printed(folder, "open('lost.csv')")
    assert str(folder / "lost.csv") in inputs.watched
    assert f"{folder.parent}/" not in inputs.watched


def test_installed_packages_are_no_files_of_the_authors(folder):
    code = "import importlib.metadata as m, r2book\nm.version('numpy'), r2book.datasets.galton();"
    assert run(folder, code).metadata.files == [{"read": [], "needed": [], "written": []}]


def test_outputs_are_those_of_a_notebook(folder):
    cells = {
        "display(1); print(2); 3": ["text/plain", "stream", "text/plain"],
        "4;  # hidden": [],
        "%matplotlib inline\nimport matplotlib.pyplot as plt\nplt.figure()": ["image/svg+xml"],
        "from sklearn.linear_model import Ridge\nRidge()": ["text/plain"],
        "import pandas as pd\npd.Series([1])": ["text/html text/plain"],
        "assert pd.get_option('display.max_columns') == 20": [],
        "import pickle\nclass Mine: pass\n_ = pickle.dumps(Mine())": [],
    }
    for cell, kinds in zip(run(folder, *cells).cells, cells.values(), strict=True):
        assert [" ".join(sorted(out.get("data", ["stream"]))) for out in cell.outputs] == kinds


def test_a_notebook_runs_only_the_cells_whose_files_it_can_carry(folder):
    for name in "small.txt", "secret.txt", "../outside.txt":
        (folder / name).write_text("1")
    (folder / "large.txt").write_bytes(bytes(MAX_BYTES))
    cells = {
        "import os; open('small.txt').read();": True,
        "open('made.txt', 'w').close()": True,
        "open('made.txt').read();": True,
        "open('large.txt').close()": False,
        "open('../outside.txt').close()": False,
        "os.path.getsize('secret.txt');": False,
        "os.listdir('data');": False,
        "open('data/made.txt', 'w').close()": False,
    }
    files = run(folder, *cells).metadata.files
    runnable, data = carried(folder, files, [{n} for n in range(len(cells))])
    assert [n in runnable for n in range(len(cells))] == [*cells.values()]
    assert data == {"small.txt": b"1"}
    assert carried(folder, files, [{0, 1}]) == (set(), {})  # the first cell is now a hidden one
