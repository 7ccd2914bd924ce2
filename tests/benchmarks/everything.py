"""Every command and library function, on a usual input and on one ten times as large.

A ratio near 10 is linear growth, and one near 1 is start-up. The functions are also timed on
small, tall and wide tables, beside their peers; name some after ``library`` to time only those.
``serve`` is timed in ``build.py``.
"""

import re
import shutil
import sys
import tempfile
from itertools import product
from pathlib import Path

from r2book.paths import CONTENT
from tests.benchmarks import functions
from tests.benchmarks.build import copy_of_the_book, edit, lengthen
from tests.benchmarks.classroom.students import CORE, make_class, write_download
from tests.benchmarks.measure import R2BOOK, seconds

STUDENTS = 300


def command_times(folder, times):
    """Four exercises, 300 students and 15 chapters, each multiplied by ``times``."""
    for copy, name in product(range(times), CORE):
        own = shutil.copytree(CONTENT / "exercises" / name, folder / "own" / f"{name}{copy}")
        for file in own.glob("*.*"):
            text = file.read_text(encoding="utf-8")
            file.write_text(re.sub(rf"\b{name}\b", own.name, text), encoding="utf-8")
    solutions = [file.read_text(encoding="utf-8") for file in folder.glob("own/*/solution.py")]
    (folder / "work.py").write_text("\n".join(solutions), encoding="utf-8")
    write_download(folder / "class.zip", make_class(STUDENTS * times, seed=7))
    grade = f"grade class.zip --out marks --exercises {','.join(CORE)}"
    commands = {
        "exercise new": "exercise new mine/mean_error",
        "exercise verify": "exercise verify own",
        "assign": "assign starters --exercises own",
        "check": "check work.py --exercises own",
        "gradescope": "gradescope --out autograder.zip --exercises own",
        "grade": grade,
        "grade, again": grade,
    }
    found = {name: seconds([*R2BOOK, *line.split()], cwd=folder) for name, line in commands.items()}
    there = copy_of_the_book(folder)
    lengthen(folder, times)
    found["build"] = seconds([*R2BOOK, "build"], **there)
    found["build, again"] = seconds([*R2BOOK, "build"], **there)
    edit(folder / "book/vi/errors.md", "\n## ", "\n## Sửa: ")
    found["build, one edit"] = seconds([*R2BOOK, "build"], **there)
    return found


def commands():
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as big:
        usual, large = command_times(Path(small), 1), command_times(Path(big), 10)
    print(f"{'milliseconds':<30}{'usual':>11}{'ten times':>12}{'ratio':>7}")
    for name, small in usual.items():
        times = f"{small * 1e3:>11,.2f}{large[name] * 1e3:>12,.2f}{large[name] / small:>7.1f}"
        print(f"{'r2book ' + name:<30}{times}")


def main():
    parts = sys.argv[1:] or ["library", "commands"]
    if "library" in parts:
        functions.main([name for name in parts if name not in ("library", "commands")])
    if "commands" in parts:
        commands()


if __name__ == "__main__":
    main()
