"""What the teacher reads when a run ends."""

from collections.abc import Iterator

from r2book.grading.read.file_names import clean_name
from r2book.grading.record import folder
from r2book.grading.report.summary import Summary

MAX_LISTED = 15


def closing_lines(summary: Summary) -> Iterator[str]:
    say = summary.say
    counts = {name: len(getattr(summary, name)) for name in ("students", "graded", "held")}
    yield say("terminal.counts", marked=summary.marked, seed=summary.record.seed, **counts)
    if summary.graded:
        figures = {"mean": summary.mean, "median": summary.median, "max": summary.maximum}
        yield say("terminal.marks", ids=", ".join(summary.points), **figures)
    for key, students in (("held", summary.held), ("look", summary.to_look_at)):
        lines = [f"{each.label} — {' '.join(summary.reasons(each))}" for each in students]
        yield from _listed(summary, say(f"list.{key}", count=len(lines)), lines)
    if summary.held:
        yield say("advice.held", path=summary.out / folder.ADJUSTMENTS, out=summary.out)
    for heading, people in summary.special_cases:
        yield from _listed(summary, heading, people)
    yield "\n" + say("terminal.written", out=summary.out)
    yield from summary.gradebook_notices
    for path in folder.filled_copies(summary.out):
        if not summary.filled or path.name != summary.filled.name:
            yield say("advice.stale", path=path)
    if notice := summary.unattempted_notice:
        yield f"\n{notice}"


def _listed(summary: Summary, heading: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield f"\n{heading}"
    yield from (f"  {clean_name(' '.join(line.split()))}" for line in lines[:MAX_LISTED])
    if len(lines) > MAX_LISTED:
        yield "  " + summary.say("terminal.more", count=len(lines) - MAX_LISTED)
