"""nbgrader and otter-grader, set up to mark the same work with the same tests as r2book."""

import csv
import json
import os
import pickle
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

from r2book.paths import cache_folder
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import load_exercises
from tests.benchmarks.classroom.students import CORE, code_cell, notebook

PINNED = ["nbgrader==0.9.6", "otter-grader==7.0.0", "ipykernel==7.4.0"]
SHARED = ["numpy", "scikit-learn", "matplotlib", "pandas", "statsmodels", "seaborn"]
OTTER_RUN = """
import json, sys
from otter.api import grade_submission
marks = {path: grade_submission(path, "autograder.zip", quiet=True).total for path in sys.argv[2:]}
json.dump(marks, open(sys.argv[1], "w"))
"""


def install():
    """The folder of the peers' commands, in an environment of their own in the user's cache."""
    wanted = [*PINNED, *(f"{name}=={version(name)}" for name in SHARED)]
    home = cache_folder() / "benchmark-peers"
    record = home / "installed.json"
    if not record.exists() or json.loads(record.read_text()) != wanted:
        subprocess.run([sys.executable, "-m", "venv", "--clear", home], check=True)
        subprocess.run([home / "bin/python", "-m", "pip", "install", "-q", *wanted], check=True)
        record.write_text(json.dumps(wanted))
    return home / "bin"


class Peers:
    """Each method sets its peer up, untimed, then returns the seconds taken and the marks."""

    def __init__(self, commands, folder, seed, jobs):
        self.commands, self.folder, self.jobs = commands, folder, jobs
        self.keys = {}
        for exercise in load_exercises(CORE):
            key, task = KeyMaker(exercise, "vi").seeded(seed)
            self.keys[exercise.id] = key | {"inputs": task.inputs}

    def tests(self, exercise):
        """The name, points and condition of each test."""
        key = self.keys[exercise]
        for index, check in enumerate(key["checks"]):
            condition = f"__import__('peer_checks').passes({exercise}, '{exercise}', {index})"
            yield f"{exercise}_{index}", check["points"], condition
        why = key["why"]
        yield f"{exercise}_why", why["points"], f"{exercise}_why == '{why['correct']}'"

    def nbgrader(self, pupils):
        """One course folder per core, since one ``autograde`` takes its students in turn."""
        shares = self._shares(pupils)
        courses = [self.folder / f"nbgrader-{index}" for index in range(len(shares))]
        for course, share in zip(courses, shares, strict=True):
            self.nbgrader_course(course, share[0])
            self._run(course, "nbgrader", "generate_assignment", "hw")
            for pupil in share:
                handed_in = course / f"submitted/{pupil.number}/hw/hw.ipynb"
                handed_in.parent.mkdir(parents=True)
                handed_in.write_text(self._nbgrader_notebook(pupil), "utf-8")
        seconds = self.together([(course, "nbgrader", "autograde", "hw") for course in courses])
        marks = {}
        for course in courses:
            self._run(course, "nbgrader", "export")
            rows = csv.DictReader((course / "grades.csv").read_text().splitlines())
            marks |= {row["student_id"]: float(row["score"]) for row in rows}
        return seconds, marks

    def nbgrader_course(self, course, pupil):
        """A course with one assignment, ``hw``, whose solution is this pupil's work."""
        source = self._with_checks(course / "source/hw")
        (source / "hw.ipynb").write_text(self._nbgrader_notebook(pupil), "utf-8")
        return course

    def _nbgrader_notebook(self, pupil):
        def role(name, **flags):
            base = {"grade": False, "solution": False, "locked": False, "task": False}
            return {"nbgrader": base | {"schema_version": 3, "grade_id": name} | flags}

        cells = [code_cell(pupil.imports)]
        for exercise, (answer, trial) in pupil.cells.items():
            cells += [code_cell(answer, **role(exercise, solution=True)), code_cell(trial)]
            for name, points, condition in self.tests(exercise):
                graded = role(name, grade=True, locked=True, points=points)
                cells.append(code_cell(f"assert {condition}", **graded))
        return notebook(cells)

    def otter_folder(self):
        """An assignment with a file of tests for each exercise."""
        home = self._with_checks(self.folder / "otter")
        (home / "tests").mkdir()
        for exercise in CORE:
            cases = [
                {"code": f">>> bool({condition})\nTrue", "points": points, "hidden": True}
                for _, points, condition in self.tests(exercise)
            ]
            test = {"name": exercise, "suites": [{"type": "doctest", "cases": cases}]}
            (home / f"tests/{exercise}.py").write_text(f"OK_FORMAT = True\ntest = {test!r}\n")
        return home

    def otter(self, pupils):
        """Through its Python interface, which is quicker than its command, one process per core."""
        home = self.otter_folder()
        self._run(home, "otter", "generate", "peer_checks.py", "peer_keys.pickle")
        for pupil in pupils:
            (home / f"{pupil.number}.ipynb").write_text(pupil.notebook(), "utf-8")
        runs = [
            (
                home,
                "python",
                "-c",
                OTTER_RUN,
                f"marks-{index}",
                *(f"{p.number}.ipynb" for p in some),
            )
            for index, some in enumerate(self._shares(pupils))
        ]
        seconds = self.together(runs)
        marks = [json.loads(file.read_text()) for file in home.glob("marks-*")]
        return seconds, {Path(path).stem: mark for some in marks for path, mark in some.items()}

    def _shares(self, pupils):
        return [pupils[index :: self.jobs] for index in range(min(self.jobs, len(pupils)))]

    def _with_checks(self, folder):
        folder.mkdir(parents=True)
        shutil.copy(Path(__file__).with_name("peer_checks.py"), folder)
        (folder / "peer_keys.pickle").write_bytes(pickle.dumps(self.keys))
        return folder

    def together(self, runs):
        start = time.perf_counter()
        with ThreadPoolExecutor(len(runs)) as pool:
            list(pool.map(lambda run: self._run(*run), runs))
        return time.perf_counter() - start

    def _run(self, folder, command, *arguments):
        environment = os.environ | {
            "PATH": f"{self.commands}{os.pathsep}{os.environ['PATH']}",
            "IPYTHONDIR": str(self.folder / "ipython"),
            "JUPYTER_DATA_DIR": str(self.folder / "jupyter"),
            "OPENBLAS_NUM_THREADS": "1",  # As for r2book: each core already has a process.
        }
        line = [self.commands / command, *arguments]
        options = {"capture_output": True, "text": True, "timeout": 150}  # otter can hang
        done = subprocess.run(line, cwd=folder, env=environment, **options)
        if done.returncode:
            raise SystemExit(f"{command} failed:\n{done.stdout}{done.stderr}")
