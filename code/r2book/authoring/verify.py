"""Finding the faults of an exercise before students do."""

import json
import re
from collections.abc import Iterator, Sequence

from r2book.checking.judging import judge, mistake_outcomes
from r2book.checking.key import Key, is_value
from r2book.checking.outcomes import Outcome
from r2book.checking.public import ExamplesDiffer, check_source, public_task
from r2book.checking.results import CheckResult
from r2book.checking.sources import Source
from r2book.checking.values import TABLE
from r2book.grading.mark.marker import Isolation, Marker
from r2book.messages import LANGUAGES
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import Exercise
from r2book.questions.forbidden import forbid_faults
from r2book.questions.handout import handout
from r2book.questions.sections import section_titles

_SORTS = re.compile(r"\.(sort_values|sort_index|nlargest|nsmallest)\(")


def verify(exercise: Exercise, seeds: int) -> list[str]:
    """Each fault that shows in this process, with its first seed. A broken folder raises."""
    maker = KeyMaker(exercise, LANGUAGES[0])
    public = json.loads(json.dumps(maker.public(), allow_nan=False))
    faults = dict.fromkeys(_faults_of_texts(exercise), "")
    if not exercise.checks:
        return list(faults)
    try:
        public_task(public)
    except (ExamplesDiffer, ImportError):
        return ["examples.py must stand alone and give the same arguments every time"]
    valued = public | maker.seeded(0)[0] if is_value(public) else public
    faults |= dict.fromkeys(_faults_of_sorting(exercise, valued), "")
    # With nothing to recognise the starter by, it has to fail on its merits.
    checks = check_source(valued | {"starter": ""}, public["starter"]).checks
    if all(check.passed for check in checks if check.kind == "code"):
        faults["the starter passes every public check"] = ""
    alternatives = {
        name: [maker.folder.outcome("alternatives", name, each) for each in maker.inputs(None)]
        for name in exercise.functions["alternatives"]
    }
    faults |= dict.fromkeys(_faults_of_mistakes(public), " on the public examples")
    for seed in range(seeds):
        key, _ = maker.seeded(seed)
        found = [*_faults_of_answers(maker, key, seed, alternatives), *_faults_of_mistakes(key)]
        for fault in [*found, *_faults_of_constants(key)]:
            faults.setdefault(fault, f" under seed {seed}")
    return [fault + where for fault, where in faults.items()]


def graded_faults(exercises: Sequence[Exercise], isolation: Isolation) -> dict[str, list[str]]:
    """What a copy of each solution fails when it is handed in. One marker serves them all."""
    faults: dict[str, list[str]] = {each.id: [] for each in exercises}
    if not (coded := [each for each in exercises if each.checks]):
        return faults
    copies = [(e.id, [Source("solution.py", (e.code["solution"],), False)], [e.id]) for e in coded]
    with Marker(coded, 0, LANGUAGES[0], min(len(coded), 2), isolation) as marker:
        for id_, marks in marker.mark(copies):
            faults[id_] += (
                f"solution.py, graded as a student's file, fails check {check.id}: {check.message}"
                for check in marks[id_][0].checks
                if check.kind == "code" and not check.passed
            )
    return faults


def _failed(key: Key, outcomes: list[Outcome]) -> list[CheckResult]:
    checks = judge(key, outcomes).checks
    return [check for check in checks if check.kind == "code" and not check.passed]


def _faults_of_texts(exercise: Exercise) -> Iterator[str]:
    yield from forbid_faults(exercise.forbid)
    for lang in LANGUAGES:
        for part in handout(exercise, lang).written:
            if len({text for text, _ in part.rubric}) < len(part.rubric):
                yield f"two items in the rubric of {part.id} have the same text"
        for section, title in section_titles(exercise, lang).items():
            if section and not title:
                yield f"the book has no section {section} to reread in {lang}"
    used = {name for check in exercise.checks for name in check.cases}
    functions = exercise.functions
    for name in functions["examples"] + functions["cases"]:
        if name not in used:
            yield f"no check uses the case {name}"


def _faults_of_sorting(exercise: Exercise, key: Key) -> Iterator[str]:
    """If the solution sorts a table and no check asks for order, an unsorted one would pass."""
    tables = any(TABLE in str(case["expected"]) for case in key["cases"][:1])
    decided = any({"ordered", "any_order"} & check.model_fields_set for check in exercise.checks)
    if tables and not decided and _SORTS.search(exercise.code["solution"]):
        yield "the solution sorts a table, so a check must say 'ordered: true' or 'ordered: false'"


def _faults_of_answers(
    maker: KeyMaker, key: Key, seed: int, alternatives: dict[str, list[Outcome]]
) -> Iterator[str]:
    inputs = maker.inputs(seed)
    again = [maker.folder.outcome("solution", key["id"], each) for each in inputs]
    for check in _failed(key, again):
        yield f"the solution fails check {check.id}"
    for name, public in alternatives.items():
        seeded = [maker.folder.outcome("alternatives", name, x) for x in inputs[len(public) :]]
        for check in _failed(key, public + seeded):
            yield f"the alternative {name} fails check {check.id}"


def _faults_of_mistakes(key: Key) -> Iterator[str]:
    for name in key["mistakes"]:
        failed = _failed(key, mistake_outcomes(key, name))
        errors = [check for check in failed if check.status == "error" and not check.mistake]
        named = {check.mistake for check in failed} - {None}
        if not failed:
            yield f"the mistake {name} loses no marks"
        elif errors:
            yield f"the mistake {name} raises an exception in check {errors[0].id}"
        elif not named:
            yield f"the mistake {name} is not recognised"
        elif named != {name}:
            yield f"the mistake {name} is taken for {min(map(str, named - {name}))}"


def _faults_of_constants(key: Key) -> Iterator[str]:
    """A student who returns a public example's result must fail the seeded cases."""
    for case in filter(lambda each: each["public"], key["cases"]):
        outcomes = [Outcome(case["expected"])] * len(key["cases"])
        for check in judge(key, outcomes).checks:
            if check.seeded and check.passed:
                yield f"always returning the result of {case['name']} passes check {check.id}"
