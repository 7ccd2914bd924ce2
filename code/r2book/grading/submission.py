"""Grading one submission, with no class around it."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from r2book.grading import assignment
from r2book.grading.mark.attempts import choose_attempts
from r2book.grading.mark.cache import ResultCache, Setting
from r2book.grading.mark.marker import Isolation
from r2book.grading.mark.written import written_notes
from r2book.grading.read.tree import Tree
from r2book.grading.read.work import Work, read_work
from r2book.grading.record.store import Store
from r2book.grading.students import Handin, Student
from r2book.messages import LANGUAGES
from r2book.platforms.claims import Claim


def grade_submission(
    path: str | Path,
    exercises: Sequence[str | Path],
    *,
    lang: str = LANGUAGES[0],
    seed: int = 0,
    isolation: Isolation = "full",
) -> Student:
    """Grade a file, folder or zip as one student's work, by the rules of ``r2book grade``.

    ``exercises`` are ids of the book's exercises, or folders. The result has ``total`` (None if
    nothing could be read), ``status``, ``attention``, and ``marks``: for each exercise its
    ``score``, and a ``result`` whose ``checks`` have the feedback. Nothing is written.
    """
    setting = Setting(assignment.select(list(map(str, exercises))), seed, lang, isolation)
    student = grade_work(read_submission(Path(path)), setting, [Path(path).resolve()])
    student.notes += list(written_notes(student))
    return student


def read_submission(path: Path) -> Work:
    tree = Tree()
    return read_work(tree, path.name, [(tree.root(path), 0)])


def grade_work(work: Work, setting: Setting, hidden: Iterable[Path]) -> Student:
    student = Student("", "", [handin := Handin(Claim("plain", "", ""), "", work.files)])
    with closing(Store(Path(":memory:"))) as store:
        handin.code = store.put_code(work.sources) if work.sources else ""
        results = ResultCache(setting, store, {})
        results.update([handin], 1, list(hidden), lambda step, done, total: None)
        choose_attempts(student, [exercise.id for exercise in setting.exercises], results)
    student.notes = student.findings
    return student
