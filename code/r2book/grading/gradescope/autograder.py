"""Grades one submission inside Gradescope and writes its ``results/results.json``."""

import json
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from r2book.grading.gradescope.bundle import SETTINGS
from r2book.grading.mark.cache import Setting
from r2book.grading.mark.marker import IsolationUnavailable
from r2book.grading.students import HOLDING_REASONS
from r2book.grading.submission import grade_work, read_submission
from r2book.messages import text
from r2book.platforms import gradescope
from r2book.questions.exercises import load_exercises
from r2book.sandbox.limits import MEGABYTE, Limits

#: Inside Gradescope's 768 MB and 10 minutes of half a core, past which it gives no result at all.
_LIMITS = Limits(memory=448 * MEGABYTE, total=200, wall=480)
_NOBODY = 65534
_PRIVATE = ("source", "results", "submission", "submission_metadata.json")


def main(root: Path) -> None:
    settings = json.loads((root / "source" / SETTINGS).read_bytes())
    exercises = load_exercises(root / "source/exercises" / id_ for id_ in settings["exercises"])
    lang, work = settings["lang"], read_submission(root / "submission")
    setting = Setting(exercises, settings["seed"], lang, "full", _LIMITS)
    (root / "results").mkdir(exist_ok=True)
    hidden = [root / name for name in _PRIVATE if (root / name).exists()]
    with (root / "results/results.json").open("w", encoding="ascii") as results:
        try:
            student = grade_work(work, setting, hidden)
        except IsolationUnavailable as error:
            if os.geteuid() != 0:
                raise
            print(f"{error}\nGrading without Landlock, as an unprivileged user.", file=sys.stderr)
            _become_nobody(hidden)
            student = grade_work(work, replace(setting, isolation="filter"), hidden)
        notices = [each.message(lang) for each in student.problems if student.reading != "graded"]
        notices += (note.message(lang) for note in student.notes if note.reason in HOLDING_REASONS)
        if student.held:
            notices.append(text("classroom.feedback.tell_teacher", lang))
        if any(exercise.written for exercise in exercises):
            notices.append(text("classroom.rubric.by_hand", lang))
        marks = [mark.result for mark in student.marks.values() if student.total is not None]
        json.dump(gradescope.results(marks, notices[-10:]), results)


def _become_nobody(hidden: list[Path]) -> None:
    """For a host without Landlock. The container holds no other student's work, so it is enough
    to put the solutions and the results out of reach: both are already loaded or open here, and
    the kernel lets no one inspect a process that has changed its user.
    """
    for path in hidden:
        path.chmod(0o700)
    home = tempfile.mkdtemp()
    os.chown(home, _NOBODY, _NOBODY)
    os.environ.update(HOME=home, R2BOOK_CACHE=home)
    os.chdir(home)
    os.setgroups([])
    os.setgid(_NOBODY)
    os.setuid(_NOBODY)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
