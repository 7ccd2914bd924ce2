"""An answer's outcomes against a key: the marks and the feedback."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from r2book.checking.choices import judge_choice
from r2book.checking.comparison import (
    Difference,
    Tolerance,
    compare,
    compare_form,
    item,
    part,
    within,
)
from r2book.checking.feedback import explain_difference, explain_problem, join, say
from r2book.checking.key import Case, Check, Key, Target, is_value
from r2book.checking.models import scored
from r2book.checking.outcomes import MISSING, STATUS, Outcome, Problem
from r2book.checking.results import CheckResult, ExerciseResult, Status
from r2book.checking.values import kind


def judge(
    key: Key, outcomes: list[Outcome], why: Outcome = MISSING, file: str = ""
) -> ExerciseResult:
    """Mark an answer's outcome on each case, and its "why" if the key holds the right choice."""
    if key.get("model"):
        outcomes = _with_scores(key, outcomes)
    checks = [_judge(key, check, outcomes) for check in key["checks"]]
    if "why" in key:
        checks.append(judge_choice(key, why))
    mistakes = (key["mistakes"][check.mistake] for check in checks if check.mistake)
    section = next(filter(None, (mistake["reread"] for mistake in mistakes)), key["reread"])
    wanted = section and not all(check.passed for check in checks)
    reread = say("reread", key["lang"], section=section) if wanted else ""
    return ExerciseResult(tuple(checks), reread, file, key["title"])


def _with_scores(key: Key, outcomes: list[Outcome]) -> list[Outcome]:
    return [
        each if each.problem else Outcome(scored(each.value, case.get("truth")))
        for case, each in zip(key["cases"], outcomes, strict=True)
    ]


def _judge(key: Key, check: Check, outcomes: list[Outcome]) -> CheckResult:
    """A failure's message gives the known mistake, then what is wrong, and last the inputs."""
    seeded = any(not key["cases"][target["case"]]["public"] for target in check["targets"])
    lang, points = key["lang"], check["points"]
    passed = CheckResult(
        check["id"], check["name"], "code", points, points, "passed", check["note"], seeded=seeded
    )
    if not (failures := list(_failures(key, check, outcomes))):
        return passed
    index, failure = min(failures, key=lambda each: _priority(each[1]))
    case = key["cases"][index]
    status, wrong = _explain(key, case, failure)
    mistake, named, constant = _known_mistake(key, check, outcomes), "", ""
    if mistake:
        named = key["mistakes"][mistake]["message"]
    elif seeded and not key.get("model") and _is_constant(key, outcomes, failure):
        constant = say("constant", lang)
    message = join(lang, named, wrong, constant, _inputs(key, case, failure))
    return replace(
        passed, score=0, status=status, message=message, mistake=mistake, mistake_message=named
    )


def _failures(
    key: Key, check: Check, outcomes: list[Outcome]
) -> Iterator[tuple[int, Problem | Difference]]:
    for target in check["targets"]:
        outcome, expected = outcomes[target["case"]], key["cases"][target["case"]]["expected"]
        path = tuple(target["path"])
        failure: Problem | Difference | None
        if outcome.problem:
            failure = outcome.problem
        elif "form" in target:
            failure = compare_form(outcome.value, expected)
        elif "bounds" in target:
            failure = within(outcome.value, expected, path, *target["bounds"])
        else:
            failure = compare(outcome.value, expected, path, _tolerance(check))
        if failure:
            yield target["case"], failure


def _tolerance(check: Check) -> Tolerance:
    return Tolerance(check["rtol"], check["atol"], check["any_order"], check.get("ordered", False))


def _priority(failure: Problem | Difference) -> int:
    """Feedback starts with what must be mended first: running, then the shape, then the values."""
    if isinstance(failure, Problem):
        return 0
    return 1 if failure.kind in ("type", "key", "key_twice", "no_column", "extra_column") else 2


def _explain(key: Key, case: Case, failure: Problem | Difference) -> tuple[Status, str]:
    lang, variable = key["lang"], is_value(key)
    if isinstance(failure, Problem):
        if failure.kind == "untouched" and key.get("variable"):
            return "missing", say("untouched_variable", lang, wanted=key["id"])
        # An error's text may repeat values, so that of a seeded case is not quoted.
        quote = case["public"] or failure.kind == "syntax"
        return STATUS[failure.kind], explain_problem(failure, key["id"], lang, quote=quote)
    subject = say("variable", lang, name=key["id"]) if variable else ""
    if key.get("model"):
        subject = say(f"model.{failure.path[0]}", lang)
        failure = replace(failure, path=failure.path[1:])
    message = explain_difference(failure, case["public"] and not variable, lang, subject, variable)
    return "type" if _priority(failure) == 1 else "value", message


def _inputs(key: Key, case: Case, failure: Problem | Difference) -> str:
    """The arguments of a public example, if the answer was called on it."""
    called = isinstance(failure, Difference) or failure.kind in ("error", "time")
    if not (called and case["public"]) or is_value(key):
        return ""
    return say("tried", key["lang"], example=case.get("inputs") or case["name"])


def _is_constant(key: Key, outcomes: list[Outcome], failure: Problem | Difference) -> bool:
    """Whether the failing part came out the same on every case, although it should vary."""
    if isinstance(failure, Problem) or _priority(failure) < 2:
        return False
    name = failure.path[0] if failure.path else None

    def variety(values: Iterable[Any]) -> int:
        named = isinstance(name, str)
        return len({repr(item(v, name, {}) if named and kind(v) == "dict" else v) for v in values})

    expected = (case["expected"] for case in key["cases"])
    return variety(outcome.value for outcome in outcomes) == 1 < variety(expected)


def _known_mistake(key: Key, check: Check, outcomes: list[Outcome]) -> str | None:
    """The mistake that fails this check too, and gives the same values for its keys everywhere.

    Of several, the one that also agrees on the most other keys.
    """
    scores = key.get("variable") or key.get("model")  # these may have nothing but bounds
    targets = ((each, target) for each in key["checks"] for target in each["targets"])
    compared = [(each, target) for each, target in targets if scores or "bounds" not in target]
    paths = {tuple(target["path"]) for target in check["targets"]}
    here = [
        (each, target)
        for each, target in compared
        if any(all(a == b for a, b in zip(p, target["path"], strict=False)) for p in paths)
    ]
    matches = {}
    for name in key["mistakes"]:
        wrong = mistake_outcomes(key, name)
        if (
            all(_same(outcomes, wrong, each, target) for each, target in here)
            and any(not wrong[target["case"]].problem for _, target in here)
            and _is_no_coincidence(key, check, outcomes, wrong)
        ):
            matches[name] = wrong
    if len(matches) < 2:
        return next(iter(matches), None)
    return max(matches, key=lambda name: sum(_same(outcomes, matches[name], *c) for c in compared))


def _is_no_coincidence(
    key: Key, check: Check, outcomes: list[Outcome], wrong: list[Outcome]
) -> bool:
    """Whether sharing a mistake's values on a check shows that the student made it.

    A wrong fraction is not shared by chance. Counts and indices may be, so the student must also
    fail every check that the mistake fails. Labels often are, so there the values must agree too.
    """
    failures = [failure for _, failure in _failures(key, check, wrong)]
    values = [each.got for each in failures if isinstance(each, Difference)]
    if any(isinstance(value, float) and not value.is_integer() for value in values):
        return True
    failed = [each for each in key["checks"] if any(_failures(key, each, wrong))]
    if values and all(isinstance(value, str | bool | None) for value in values):
        return all(_same(outcomes, wrong, each, t) for each in failed for t in each["targets"])
    return bool(failures) and all(any(_failures(key, each, outcomes)) for each in failed)


def mistake_outcomes(key: Key, name: str) -> list[Outcome]:
    """A known mistake's outcome on each case."""
    stored = (case["mistakes"][name] for case in key["cases"])
    return [
        Outcome(each["value"]) if "value" in each else Outcome.from_json(each) for each in stored
    ]


def _same(outcomes: list[Outcome], mistaken: list[Outcome], check: Check, target: Target) -> bool:
    got, wrong = outcomes[target["case"]], mistaken[target["case"]]
    if got.problem or wrong.problem:
        return bool(got.problem and wrong.problem and got.problem.name == wrong.problem.name)
    path = tuple(target["path"])
    try:
        part(wrong.value, path)
    except (LookupError, TypeError):  # the mistake lies in the shape of the result
        path = ()
    return compare(got.value, wrong.value, path, _tolerance(check)) is None
