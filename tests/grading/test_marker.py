import itertools
import os

import pytest

from r2book.checking.results import ExerciseResult
from r2book.grading.mark.marker import Marker
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import load_exercises
from r2book.questions.handout import handout
from tests.grading.marking import (
    CORE,
    FIRST,
    SECOND,
    best,
    doing,
    mark,
    quick_marker,
    scores,
    script,
)

pytestmark = pytest.mark.slow

BOOK = {each.id: each for each in load_exercises()}


@pytest.fixture(scope="module")
def marker():
    with Marker(list(BOOK.values()), 7, "zh", jobs=2) as marker:
        yield marker


def marks_of(marker, exercise, module, function):
    """Hand in one function of an exercise's folder, with the solution as a file to import."""
    solution, code, function = (
        each.replace(exercise.id, "_right")  # the answer's own name must stay free
        for each in (exercise.code["solution"], exercise.code[module], function)
    )
    files = [script(solution, name="solution.py"), script(code, f"{exercise.id} = {function}")]
    ((_, marks),) = marker.mark([(0, files, [exercise.id])])
    assert list(marks) == [exercise.id]
    return [check for check in marks[exercise.id][-1].checks if check.kind == "code"]


@pytest.mark.parametrize("exercise", BOOK.values(), ids=BOOK)
def test_every_right_way_earns_full_marks_in_the_sandbox(marker, exercise):
    ways = [("solution", exercise.id)]
    ways += [("alternatives", name) for name in exercise.functions["alternatives"]]
    for module, function in ways:
        failed = [c.message for c in marks_of(marker, exercise, module, function) if not c.passed]
        assert not failed, function


@pytest.mark.parametrize("exercise", CORE.values(), ids=CORE)
def test_each_known_mistake_loses_marks_and_is_named(marker, exercise):
    for name, mistake in exercise.mistakes.items():
        named = [c for c in marks_of(marker, exercise, "mistakes", name) if c.mistake]
        assert {check.mistake for check in named} == {name}
        assert named[0].score == 0
        assert mistake.message["zh"] in named[0].message


@pytest.mark.parametrize("exercise", CORE.values(), ids=CORE)
def test_the_books_numbers_as_constants_earn_nothing_on_seeded_cases(marker, exercise):
    for result in KeyMaker(exercise, "vi").folder.results.values():
        work = script(f"def {exercise.id}(*arguments):\n    return {result!r}")
        seeded = [check for check in mark(marker, work)[exercise.id].checks if check.seeded]
        assert sum(check.max for check in seeded) >= 6
        assert sum(check.score for check in seeded) == 0


@pytest.mark.parametrize("lang", ["vi", "zh"])
def test_untouched_starters_earn_nothing(marker, lang):
    marks = mark(marker, script(*(handout(each, lang).starter for each in BOOK.values())))
    assert scores(marks) == [0] * len(BOOK)
    assert not any(result.attempted for result in marks.values())


def test_results_survive_json(marker):
    result = mark(marker, script(FIRST.replace("1 - ", "")))["r2_by_hand"]
    assert (result.score, result.max) == (6, 10)
    assert ExerciseResult.from_json(result.to_json()) == result


def test_input_is_read_lazily(marker):
    numbers = itertools.count()
    results = marker.mark((number, [script(FIRST)], ["r2_by_hand"]) for number in numbers)
    assert next(results)[1]["r2_by_hand"][0].score == 10
    assert next(numbers) <= 8


def test_marks_are_the_same_at_any_jobs_and_without_fork(monkeypatch):
    unseeded = "y_pred = y_pred + np.random.default_rng().normal() + np.random.rand()"
    works = [FIRST, doing(unseeded), doing("while True: pass"), doing("import os; os._exit(1)")]
    items = [(number, [script(work, SECOND)]) for number, work in enumerate(works)]
    runs = []
    for options in ({"jobs": 1}, {"jobs": 4}, {"jobs": 2, "isolation": "none"}):
        if "isolation" in options:
            monkeypatch.delattr(os, "fork")
        with quick_marker(**options) as marker:
            runs.append(dict(marker.mark(items)))
    assert runs[0] == runs[1] == runs[2]
    assert [scores(best(runs[0][n])) for n in range(4)] == [[10, 10], [4, 10], [2, 10], [2, 10]]


def test_a_busy_machine_fails_nobody():
    """Eight children share the cores, so each waits far longer than it may compute."""
    slow = "import time\nend = time.process_time() + 0.15\n"
    slow += "while len(y_true) == 3 and time.process_time() < end: pass"
    with quick_marker(seconds=0.3, jobs=8) as marker:
        results = marker.mark((number, [script(doing(slow))]) for number in range(8))
        assert [marks["r2_by_hand"][0].score for _, marks in results] == [10] * 8
