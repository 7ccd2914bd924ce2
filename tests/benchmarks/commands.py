"""Each command, start-up included, on a usual input and on one ten times as large.

A command is timed beside the nearest thing that another tool has. ``grading.py`` and ``build.py``
have the peers of ``grade`` and ``build``. Name some of ``GROUPS`` to time only those.
"""

import re
import shutil
import sys
import tempfile
from itertools import product
from pathlib import Path

from r2book.paths import CONTENT
from tests.benchmarks import evaluate
from tests.benchmarks.build import copy_of_the_book, edit, lengthen
from tests.benchmarks.classroom import peers
from tests.benchmarks.classroom.students import CORE, make_class, write_download
from tests.benchmarks.measure import R2BOOK, seconds

STUDENTS, ROWS, HOMEWORKS = 300, 2_000, 5
PANDAS_TOTAL = """
import sys, pandas as pd
marks = pd.concat([pd.read_csv(f"{each}/grades.csv", index_col=0).total for each in sys.argv[1:]],
                  axis=1)
marks["term"] = marks.sum(axis=1)
marks.to_csv("term.csv")
marks.to_excel("term.xlsx")
"""
STATSMODELS_REPORT = """
import pandas as pd, statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
X = pd.read_csv("table.csv")
y = X.pop("y")
scores = cross_val_score(LinearRegression(), X, y)
open("peer.html", "w").write(sm.OLS(y, sm.add_constant(X)).fit().summary().as_html() + str(scores))
"""


class RepeatedTests(peers.Peers):
    """The peers' form of more exercises: each test is there ``times`` times."""

    times = 1

    def tests(self, exercise):
        for copy, (name, *rest) in product(range(self.times), super().tests(exercise)):
            yield f"{name}_{copy}", *rest


def r2book(folder, line, **options):
    return seconds([*R2BOOK, *line.split()], **{"cwd": folder, **options})


def exercise_times(folder, times):
    """Four exercises."""
    for copy, name in product(range(times), CORE):
        own = shutil.copytree(CONTENT / "exercises" / name, folder / "own" / f"{name}{copy}")
        for file in own.glob("*.*"):
            text = file.read_text(encoding="utf-8")
            file.write_text(re.sub(rf"\b{name}\b", own.name, text), encoding="utf-8")
    solutions = [file.read_text(encoding="utf-8") for file in folder.glob("own/*/solution.py")]
    (folder / "work.py").write_text("\n".join(solutions), encoding="utf-8")

    tools = RepeatedTests(peers.install(), folder, seed=1, jobs=1)
    tools.times, (pupil,) = times, make_class(1, mistake_rate=0)
    course, otter = tools.nbgrader_course(folder / "course", pupil), tools.otter_folder()
    answers = [pupil.imports, *(answer for answer, _ in pupil.cells.values())]
    (otter / "work.py").write_text("\n".join(answers), encoding="utf-8")
    for name, rest, (there, peer) in [
        ("exercise new", "mine/mean_error", (folder, "nbgrader quickstart new")),
        ("exercise verify", "own", (course / "source/hw", "nbgrader validate hw.ipynb")),
        ("assign", "starters --exercises own", (course, "nbgrader generate_assignment hw")),
        ("check", "work.py --exercises own", (otter, "otter check work.py")),
        ("gradescope", "--out grader.zip --exercises own", (otter, "otter generate")),
    ]:
        theirs = tools.together([(there, *peer.split())])
        yield name, r2book(folder, f"{name} {rest}"), " ".join(peer.split()[:2]), theirs


def class_times(folder, times):
    """300 students."""
    write_download(folder / "class.zip", make_class(STUDENTS * times, seed=7))
    grade = f"grade class.zip --out marks --exercises {','.join(CORE)}"
    yield "grade", r2book(folder, grade)
    yield "grade, no change", r2book(folder, grade)
    names = [f"homework{n}" for n in range(HOMEWORKS)]
    for name in names:
        shutil.copytree(folder / "marks", folder / name, ignore=shutil.ignore_patterns("feedback*"))
    theirs = seconds([sys.executable, "-c", PANDAS_TOTAL, *names], cwd=folder)
    yield "total", r2book(folder, f"total {' '.join(names)} --out term"), "pandas", theirs


def table_times(folder, times):
    """2,000 rows."""
    evaluate.write(folder / "table.csv", ROWS * times, mixed=False)
    theirs = seconds([sys.executable, "-c", STATSMODELS_REPORT], cwd=folder)
    ours = r2book(folder, "evaluate table.csv --target y --out report.html")
    yield "evaluate", ours, "statsmodels", theirs


def problem_times(folder, times):
    """A bank of one file, 20 versions of an exam, and 10 variants of each problem."""
    yield "bank new", r2book(folder, "bank new bank")
    for copy, file in product(range(1, times), list((folder / "bank").glob("my-problems.*"))):
        shutil.copy(file, file.with_stem(f"copy-{copy}"))
    for action in ("verify", "show"):
        yield f"bank {action}", r2book(folder, f"bank {action} bank")
    yield "exam", r2book(folder, f"exam --out exam --versions {20 * times}")
    for kind, ending in {"moodle": "xml", "qti": "zip", "xlsx": "xlsx"}.items():
        line = f"export {kind} --out quiz.{ending} --variants {10 * times}"
        yield f"export {kind}", r2book(folder, line)


def book_times(folder, times):
    """15 chapters, in one language."""
    there = copy_of_the_book(folder)
    lengthen(folder, times)
    yield "build", r2book(folder, "build --lang vi", **there)
    yield "build, no change", r2book(folder, "build --lang vi", **there)
    edit(folder / "book/vi/errors.md", "\n## ", "\n## Sửa: ")
    yield "build, one edit", r2book(folder, "build --lang vi", **there)


GROUPS = {
    "exercises": exercise_times,
    "class": class_times,
    "table": table_times,
    "problems": problem_times,
    "book": book_times,
}


def rows(group, times):
    with tempfile.TemporaryDirectory() as folder:
        return list(group(Path(folder), times))


def main(names):
    print(f"{'seconds':<18}{'usual':>8}{'ten times':>11}   peer")
    for group in map(GROUPS.__getitem__, names or GROUPS):
        for usual, large in zip(rows(group, 1), rows(group, 10), strict=True):
            line = f"{usual[0]:<18}{usual[1]:>8.2f}{large[1]:>11.2f}"
            if usual[2:]:
                ratios = (f"{row[3] / row[1]:.1f}×" for row in (usual, large))
                line += f"   {usual[2]}: {usual[3]:.2f} and {large[3]:.2f}, {' and '.join(ratios)}"
            print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
