"""``r2book grade`` in a folder of its own, with real isolated marking."""

import csv
import json
from contextlib import ExitStack, nullcontext
from functools import lru_cache, partial
from pathlib import Path

import jinja2
import pytest

from r2book.cli import main
from r2book.grading.mark import cache
from r2book.grading.mark.marker import Marker
from r2book.grading.report import pages
from r2book.grading.similar import listing, pairs
from tests.grading.handins import write_files


@pytest.fixture(scope="session")
def markers():
    """Starting a marker takes seconds, so runs with the same settings share one."""
    started = {}

    def shared(exercises, seed, lang, jobs, isolation, hidden, limits):
        key = (*(each.fingerprint for each in exercises), seed, lang, isolation)
        if key not in started:
            if len(started) == 4:
                stack.close()
                started.clear()
            started[key] = stack.enter_context(Marker(exercises, seed, lang, 1, isolation))
        return nullcontext(started[key])

    with ExitStack() as stack:
        yield shared


@pytest.fixture(scope="session", autouse=True)
def start_up_once(tmp_path_factory):
    """Every run would index the book for copies, and compile the same templates."""
    index = lru_cache(8)(pairs.Given)
    read, texts = listing._given, {}

    def given(exercises):
        key = tuple((each.folder, each.fingerprint) for each in exercises)
        if key not in texts:
            texts[key] = tuple(read(exercises))
        return texts[key]

    compiled = jinja2.FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(listing, "_given", given)
        patch.setattr(pairs, "Given", lambda texts: index(tuple(texts)))
        patch.setattr(pages, "Environment", partial(jinja2.Environment, bytecode_cache=compiled))
        yield


class Teacher:
    def __init__(self, folder, capsys):
        self.folder, self.out, self._capsys = folder, folder / "out", capsys
        self.told = ""

    def has(self, files):
        write_files(self.folder, files)
        return self

    def grades(self, line="in", expect=0, first="--exercises r2_by_hand"):
        """Each student's total, by id."""
        start = (
            [] if (self.out / "results.json").exists() else f"{first} --lang zh --seed 1".split()
        )
        words = line.split() if isinstance(line, str) else line
        self._capsys.readouterr()
        status = main(["grade", "--out", str(self.out), *start, *words])
        self.told = "".join(self._capsys.readouterr())
        assert status == expect, self.told
        return None if expect else self.each("total")

    def is_refused(self, line="in", **options):
        """What the teacher is told. No output has changed."""
        before = self.outputs()
        self.grades(line, expect=2, **options)
        assert self.outputs() == before
        return self.told

    def decides(self, *lines):
        content = "\n".join(["student,exercise,score,reason", *lines])
        return self.has({"out/adjustments.csv": content}).grades("")

    def outputs(self):
        files = (path for path in self.out.rglob("*") if "sqlite" not in path.name)
        return {path: path.read_bytes() for path in files if path.is_file()}

    @property
    def students(self):
        students = json.loads((self.out / "results.json").read_bytes())["students"]
        return {student["id"]: student for student in students}

    def each(self, field):
        return {id_: student[field] for id_, student in self.students.items()}

    @property
    def held(self):
        return {id_: s["attention"] for id_, s in self.students.items() if s["status"] == "held"}

    @property
    def noted(self):
        return {id_: reasons for id_, reasons in self.each("attention").items() if reasons}

    def filled(self, column="r2book", name="list"):
        with (self.out / f"{name}-filled.csv").open(encoding="utf-8-sig", newline="") as file:
            return [row[column] for row in csv.DictReader(file)]

    def feedback(self, id_):
        return Path(self.out, "feedback", self.students[id_]["feedback"]).read_text("utf-8")


@pytest.fixture
def teacher(tmp_path, monkeypatch, capsys, markers):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cache, "Marker", markers)
    return Teacher(tmp_path, capsys)
