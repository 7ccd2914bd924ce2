"""Exercises with data files and DataFrames, through the real commands."""

import json
import shutil
import zipfile

import pytest

from r2book.cli import main
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import load_exercises
from tests.grading.own_exercises import HOUSES, PER_M2, SOLUTION, TABLES, notebook, run

pytestmark = pytest.mark.slow

FIRST = "--exercises mine"


def test_a_copy_of_a_solution_that_reads_a_csv_beside_it_earns_full_marks(teacher):
    teacher.has(
        PER_M2 | {"in/copy.py": SOLUTION, "in/b.py": SOLUTION, "houses.csv": "area,price\n1,1\n"}
    )
    assert main(["exercise", "verify", "mine", "--seeds", "2"]) == 0
    assert teacher.grades(first=FIRST) == {"copy": 4, "b": 4}


def test_every_path_that_ends_in_the_name_reads_the_file(teacher):
    paths = [
        '"./houses.csv"',
        '"data/houses.csv"',
        '"../houses.csv"',
        '"~/Downloads/houses.csv"',
        '"/content/houses.csv"',
        '"/content/drive/MyDrive/Bài tập/houses.csv"',
        r'r"C:\Users\张三\Desktop\Houses.CSV"',
        'Path("D:/week 1") / "houses.csv"',
    ]
    readers = [f"pd.read_csv({path})" for path in paths] + [
        'pd.DataFrame(np.genfromtxt("/content/houses.csv", delimiter=",", names=True))',
        'pd.read_csv(io.StringIO(Path("data/houses.csv").read_text()))',
        'pd.read_csv(open(file="data/houses.csv"))',
        'pd.read_csv(glob.glob("*.csv")[0])',
        'os.path.exists("/content/houses.csv") and pd.read_csv("houses.csv")',
    ]
    head = "import glob, io, os, numpy as np, pandas as pd\nfrom pathlib import Path\n"
    drive = 'from google.colab import drive\ndrive.mount("/content/drive")\n'
    body = "    return (h.price / h.area).mean() * area\n"
    work = {}
    for n, reader in enumerate(readers):
        work[f"in/inside{n}.py"] = f"{head}def per_m2(area):\n    h = {reader}\n{body}"
        cells = (f"{head}{drive}h = {reader}", f"def per_m2(area):\n{body}")
        work[f"in/top{n}.ipynb"] = notebook(*cells)
    work["in/other.py"] = SOLUTION.replace("houses.csv", "houses (1).csv")
    totals = teacher.has(PER_M2 | work).grades(first=FIRST)
    assert teacher.held == {"other": ["environment"]}
    assert {id_ for id_, total in totals.items() if total != 4} == {"other"}


def test_a_student_changes_only_their_own_copy(teacher):
    spoil = 'open("houses.csv", "w").write("area,price\\n1,1\\n")\n'
    saved = (
        'import os, pandas as pd\nos.mkdir("out")\nh = pd.read_csv("houses.csv")\n'
        '(h.price / h.area).to_frame("unit").to_csv("out/houses.csv")\n'
        'def per_m2(area):\n    return pd.read_csv("out/houses.csv").unit.mean() * area'
    )
    work = {
        "in/a.py": SOLUTION.replace("    houses =", f"    {spoil}    houses ="),
        "in/b.py": SOLUTION.replace(
            "    return", '    __import__("os").remove("houses.csv")\n    return'
        ),
        "in/c.py": SOLUTION,
        "in/d.py": saved,
    }
    assert teacher.has(PER_M2 | work).grades(first=FIRST) == {"a": 0, "b": 0, "c": 4, "d": 4}
    assert (teacher.folder / "mine/per_m2/houses.csv").read_text() == HOUSES


def test_changed_data_is_graded_again(teacher):
    typed = "def per_m2(area):\n    return 2.5 * area\n"
    assert teacher.has(PER_M2 | {"in/a.py": typed}).grades(first=FIRST) == {"a": 4}
    assert teacher.has({"mine/per_m2/houses.csv": HOUSES + "10,90\n"}).grades("") == {"a": 0}


def test_hidden_data_reaches_the_sandbox_only_as_an_argument(teacher):
    hidden = teacher.folder / "mine/by_district/hidden/later.csv"
    solution = TABLES["mine/by_district/solution.py"]
    work = {"in/copy.py": solution}
    for name, path in {"name": "later.csv", "path": str(hidden)}.items():
        work[f"in/{name}.py"] = solution.replace("    return", f"    open({path!r})\n    return")
    assert teacher.has(TABLES | work).grades(first=FIRST) == {"copy": 5, "name": 0, "path": 0}


def test_tables_are_fresh_for_each_call_and_compared_by_label(teacher):
    solution = TABLES["mine/by_district/solution.py"]
    kept = (
        '    assert houses.district.dtype == "category" and houses.index.name == "id"\n'
        "    result = houses.groupby('district', observed=True)[['area', 'price']].mean()\n"
        "    houses.drop(columns='price', inplace=True)\n    return result.iloc[::-1, ::-1]"
    )
    work = {
        "in/shuffled.py": f"def by_district(houses):\n{kept}",
        "in/median.py": solution.replace("mean", "median"),
        "in/array.py": solution.replace("mean()", "mean().to_numpy()"),
    }
    assert teacher.has(TABLES | work).grades(first=FIRST) == {
        "shuffled": 5,
        "median": 0,
        "array": 0,
    }
    assert "返回值的“area”列中索引为“north”的行是 50，正确的值是 60" in teacher.feedback("median")
    assert "SECRET" not in teacher.feedback("median")


def test_the_bundle_carries_the_data(teacher):
    teacher.has(TABLES | PER_M2 | {"mine/per_m2/marks.csv": "the teacher's own"})
    assert main(["gradescope", "--out", "bundle.zip", "--lang", "vi", "--exercises", "mine"]) == 0
    names = {name for name in zipfile.ZipFile("bundle.zip").namelist() if name.startswith("exer")}
    assert {name for name in names if name.endswith(".csv")} == {
        "exercises/per_m2/houses.csv",
        "exercises/by_district/data/sales.csv",
        "exercises/by_district/hidden/later.csv",
    }


def test_a_file_that_the_solution_writes_is_not_handed_out(teacher):
    writes = (
        'def _save():\n    pd.read_csv("houses.csv").to_csv("a.csv")\n    open("b.csv", "w")\n'
        '    np.savetxt(fname="c.csv", X=[1])\n    Path("d.csv").write_text("")\n'
    )
    outputs = {f"mine/per_m2/{name}.csv": "the answer" for name in "abcd"}
    teacher.has(PER_M2 | outputs | {"mine/per_m2/solution.py": SOLUTION + writes})
    assert [file.name for file in load_exercises(["mine"])[0].data] == ["houses.csv"]


def test_a_loaded_exercise_needs_its_folder_no_more(teacher):
    """So it is on a Gradescope host without Landlock."""
    teacher.has(TABLES)
    (loaded,) = load_exercises(["mine"])
    shutil.rmtree("mine")
    _, task = KeyMaker(loaded, "vi").seeded(1)
    assert ([len(each[0]) for each in task.inputs], list(task.files)) == ([5, 4, 4], ["sales.csv"])


def test_a_students_check_needs_no_file_beside_it(teacher, capsys):
    teacher.has(TABLES | PER_M2 | {"mine/per_m2/answers.csv": "SECRET"})
    assert run(capsys, "assign week --lang vi --exercises mine")[0] == 0
    keys = json.loads((teacher.folder / "week/r2book-checks.json").read_bytes())
    assert [list(key["files"]) for key in keys] == [["sales.csv"], ["houses.csv"]]
    teacher.has({"home/work.py": SOLUTION + TABLES["mine/by_district/solution.py"]})
    status, told = run(capsys, "check home/work.py --exercises week/r2book-checks.json")
    assert (status, told.count("[đạt]")) == (0, 2)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"mine/by_district/data/Houses.csv": "other"}, "share a name, but differ"),
        ({"mine/by_district/hidden/houses.csv": HOUSES}, "only one is hidden"),
        ({"mine/per_m2/data/large.csv": "0" * 10_000_001}, "the limit is 10,000,000"),
        ({"mine/by_district/starter.py": "def by_district(h): 'later.csv'"}, "is hidden, but"),
    ],
    ids=["differ", "hidden", "large", "named"],
)
def test_data_that_cannot_be_handed_out_is_refused(teacher, files, cause):
    assert cause in teacher.has(TABLES | PER_M2 | files | {"in/a.py": SOLUTION}).is_refused(
        first=FIRST
    )


NAMED = "区,area,price\n东,40,80\n西,50,150\n南,20,50\n"
SEMICOLONS = "district;area;price\nA;40;80,0\nB;50;150,0\nC;20;50,0\n"


@pytest.mark.parametrize(
    ("content", "cause", "options"),
    [
        (NAMED.encode("gbk"), "houses.csv: is not in UTF-8", 'encoding="gbk"'),
        (NAMED.encode("utf-16"), "houses.csv: is not in UTF-8", 'encoding="utf-16"'),
        (SEMICOLONS, "houses.csv: has ';' between its cells", 'sep=";", decimal=","'),
        (NAMED.replace(",", "\t"), r"houses.csv: has '\t' between its cells", r'sep="\t"'),
        ("Prices,,\n" + NAMED, "houses.csv: has a line above its headings", "skiprows=1"),
        (NAMED.replace(",", ", "), "columns ['区', ' area', ' price']", "skipinitialspace=True"),
        (NAMED + "北,30,?\n", "the text '?' among the numbers of 'price'", 'na_values="?"'),
    ],
    ids=["gbk", "utf-16", "semicolons", "tabs", "title", "spaces", "text"],
)
def test_a_csv_that_the_code_would_misread_is_named_with_its_cause(
    teacher, capsys, content, cause, options
):
    solution = SOLUTION.replace("houses.price / houses.area", 'houses["price"] / houses["area"]')
    teacher.has(PER_M2 | {"mine/per_m2/houses.csv": content, "mine/per_m2/solution.py": solution})
    status, told = run(capsys, "exercise verify mine")
    assert status == 2 and cause in told
    teacher.has({"mine/per_m2/solution.py": solution.replace('.csv"', f'.csv", {options}')})
    assert load_exercises(["mine"])[0].open().results == {"small": 75}
