"""What the tests of marking share: exercises with short limits, and ways to hand in code."""

from dataclasses import replace

from r2book.checking.sources import Source
from r2book.grading.mark.marker import Marker
from r2book.questions.exercises import load_exercises
from r2book.sandbox.limits import MEGABYTE, Limits

CORE_IDS = ["r2_by_hand", "negative_r2", "polynomial_overfit", "adjusted_r2_noise"]
CORE = {each.id: each for each in load_exercises(CORE_IDS)}
#: The real limits, shortened so that a test need not wait for them.
SHORT = Limits(statement=0.3, unneeded=0.2, asleep=0.3, written=8 * MEGABYTE)


def right(name):
    """The solution of a core exercise, with the right "why" answer."""
    exercise = CORE[name]
    letter = next(letter for letter, each in exercise.why.options.items() if each.correct)
    return f'{exercise.code["solution"]}\n{name}_why = "{letter}"\n'


FIRST, SECOND = right("r2_by_hand"), right("negative_r2")


def quick_marker(seconds=0.4, lang="vi", **options):
    """A marker of the two simplest exercises."""
    exercises = [replace(CORE[name], seconds=seconds) for name in CORE_IDS[:2]]
    return Marker(exercises, 1, lang, **{"jobs": 1, "limits": SHORT} | options)


def notebook(*cells, name="work.ipynb"):
    return Source(name, cells, True)


def script(*parts, name="work.py"):
    return Source(name, ("\n".join(parts),), False)


def mark(marker, *sources):
    """The best result for each exercise."""
    ((_, marks),) = marker.mark([("student", sources)])
    return best(marks)


def best(marks):
    return {id_: max(found, key=lambda result: result.score) for id_, found in marks.items()}


def scores(marks):
    return [result.score for result in marks.values()]


def doing(code):
    """A right answer to r2_by_hand that first runs some code each time it is called."""
    body = "".join(f"    {line}\n" for line in code.strip("\n").split("\n"))
    head = "def r2_by_hand(y_true, y_pred):\n"
    return FIRST.replace(head, head + body)
