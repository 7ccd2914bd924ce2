"""Every command and library function, on a usual input and on one ten times as large.

A ratio near 10 is linear growth, and one near 1 is start-up. The functions are also timed on
small, tall and wide tables, beside their peers; name some after ``library`` to time only those.
``serve`` is not listed, since each of its rebuilds is ``build --only site``.
"""

import re
import shutil
import sys
import tempfile
from itertools import product
from pathlib import Path

import yaml

from r2book.paths import CONTENT
from tests.benchmarks import functions
from tests.benchmarks.build import copy_of_the_book, edit
from tests.benchmarks.classroom.students import CORE, make_class, write_download
from tests.benchmarks.measure import R2BOOK, seconds

STUDENTS = 300


def long_book(folder, times):
    """The book with each of its chapters there ``times`` times."""
    there = copy_of_the_book(folder)
    toc = yaml.safe_load((folder / "_toc.yml").read_text(encoding="utf-8"))
    for part in filter(lambda part: part.get("numbered"), toc["parts"]):
        for copy, chapter in product(range(1, times), list(part["chapters"])):
            page = chapter["file"].rpartition("/")[2]
            name = f"{page}-{copy}"
            for source in folder.glob(f"book/*/{page}.md"):
                labels = rf"\b({source.parent.name}(?:-fig)?)-{page}\b"
                text = re.sub(labels, rf"\1-{name}", source.read_text(encoding="utf-8"))
                text = text.replace("import r2book\n", f"import r2book  # {copy}\n", 1)
                source.with_stem(name).write_text(text, encoding="utf-8")
            for bank in ("quizzes", "problems"):
                for file in (folder / "book" / bank).glob(f"{page}.*"):
                    shutil.copy(file, file.with_stem(name))
            part["chapters"].append({"file": f"{chapter['file']}-{copy}"})
    (folder / "_toc.yml").write_text(yaml.dump(toc), encoding="utf-8")
    return there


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
    there = long_book(folder, times)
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
