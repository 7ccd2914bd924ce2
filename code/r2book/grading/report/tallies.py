"""The counts in the class report. Only marks that stand are counted."""

from collections import Counter
from typing import NamedTuple

from r2book.grading.report.summary import Summary
from r2book.grading.students import Mark

BINS = 10


class Tally(NamedTuple):
    """How many students something applies to."""

    exercise: str
    label: str
    students: int


def histogram(summary: Summary) -> list[int]:
    """Students in each tenth of the marks. Full marks count in the last."""
    shares = (round(BINS * total / summary.maximum, 9) for total in summary.totals)
    counts = Counter(min(int(share), BINS - 1) for share in shares)
    return [counts[index] for index in range(BINS)]


def pass_rates(summary: Summary, id_: str) -> list[Tally]:
    passed: Counter[str] = Counter()
    for mark in _marks(summary, id_):
        for check in mark.result.checks:
            passed[check.name] += check.passed
    return [Tally(id_, name, count) for name, count in passed.items()]


def mistakes(summary: Summary) -> list[Tally]:
    """Known mistakes, and other kinds of failure, commonest first. A student counts once."""
    counts: Counter[tuple[str, str]] = Counter()
    for id_ in summary.points:
        for mark in _marks(summary, id_):
            code = [check for check in mark.result.checks if check.kind == "code"]
            failed = [check for check in code if check.status not in ("passed", "missing")]
            named = {check.mistake_message for check in failed} - {""}
            labels = named or {summary.say(f"failure.{check.status}") for check in failed}
            counts.update((id_, label) for label in sorted(labels))
    return [Tally(*key, count) for key, count in counts.most_common()]


def _marks(summary: Summary, id_: str) -> list[Mark]:
    return [student.marks[id_] for student in summary.graded if id_ in student.marks]
