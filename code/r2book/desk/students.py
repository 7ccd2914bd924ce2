"""The list of students, one student's work beside the marks, and decisions on them."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from r2book.desk.rendering import classroom, desk, page, paginate
from r2book.grading.mark.decisions import NOT_ACCEPTED
from r2book.grading.record.adjustments import ACCEPT, BELONGS_TO, EXTENSION
from r2book.grading.report.pages import Pages
from r2book.grading.report.summary import Summary
from r2book.grading.students import HOLDING_REASONS, IDENTITY_DOUBTS, Student
from r2book.platforms.names import fold

pages = Blueprint("students", __name__)
#: Characters of one cell that are shown at all, and without a click.
MAX_SHOWN, MAX_UNFOLDED = 200_000, 5_000


def to_settle(summary: Summary) -> list[Student]:
    """Those who are held for more than an unmarked written answer, which has its own pages."""
    return [
        each
        for each in summary.held
        if (HOLDING_REASONS - {"unmarked"}).intersection(each.attention)
    ]


@pages.get("/students")
def index() -> ResponseReturnValue:
    summary, show = classroom().summary(), request.args.get("show")
    groups = {
        "held": to_settle(summary),
        "look": [each for each in summary.students if set(each.attention) - {"unmarked"}],
        "late": [each for each in summary.students if each.late],
        "absent": [Student(row.id, row.name) for row in summary.register.absent],
        "all": summary.students,
    }
    show, wanted = show if show in groups else "all", fold(request.args.get("q", ""))
    found = [each for each in groups[show] if not wanted or wanted in fold(each.label)]
    return page("students", summary=summary, groups=groups, show=show, paged=paginate(found))


@pages.get("/student")
def student() -> ResponseReturnValue:
    shown = classroom().register.find(request.args.get("id", "")) or abort(404)
    summary, decisions = classroom().summary(), desk().decisions(shown.id)
    waiting = [each for each in to_settle(summary) if each is not shown]
    later = [each for each in waiting if each.order > shown.order]
    handins = sorted(shown.handins, key=lambda each: -each.run)
    whose = bool(
        {*IDENTITY_DOUBTS, "unlisted", "no_number", "like_name"}.intersection(shown.attention)
    )
    return page(
        "student",
        summary=summary,
        student=shown,
        decided={each.subject.lower(): each for each in decisions if each.subject != BELONGS_TO},
        given=[each for each in decisions if each.subject == BELONGS_TO],
        whose=whose,
        candidates=[*summary.register.absent, *summary.students][:500] if whose else [],
        work=[(handin, classroom().store.code(handin.code)) for handin in handins],
        pairs=[pair for pair in summary.similar if _shares_work(shown, pair.students)],
        waiting=next(iter(later or waiting), None),
        unacceptable=NOT_ACCEPTED,
        limit=MAX_SHOWN,
        folded=MAX_UNFOLDED,
    )


@pages.get("/feedback")
def feedback() -> ResponseReturnValue:
    """The page that the student will get, as it stands now."""
    shown = classroom().register.find(request.args.get("id", "")) or abort(404)
    return Pages(classroom().summary()).feedback(shown)


def _shares_work(student: Student, others: tuple[Student, ...]) -> bool:
    return any(handin in student.handins for other in others for handin in other.handins)


@pages.post("/decide")
def decide() -> ResponseReturnValue:
    """An empty value withdraws a decision, except those that need none."""
    form = request.form
    who, subject, value = form["student"], form["subject"], form.get("value", "").strip()
    withdrawn = "withdraw" in form or not (value or subject in (ACCEPT, EXTENSION))
    desk().decide(who, subject, None if withdrawn else value, form.get("reason", ""), form["seen"])
    return redirect(url_for(".student", id=who), 303)


@pages.get("/similar")
def similar() -> ResponseReturnValue:
    summary = classroom().summary()
    return page("similar", summary=summary, paged=paginate(summary.similar, 20))
