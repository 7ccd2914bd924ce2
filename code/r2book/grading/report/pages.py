"""The feedback pages and the class report. Each is one file that needs no network."""

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined

from r2book.grading.record.folder import FEEDBACK
from r2book.grading.report import tallies
from r2book.grading.report.summary import Summary
from r2book.grading.students import Student
from r2book.messages import text


def templates(*loaders: BaseLoader) -> Environment:
    """The report's templates, after any others. Every value is escaped."""
    environment = Environment(
        loader=ChoiceLoader([*loaders, PackageLoader("r2book.grading.report")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["mark"] = "{:g}".format
    return environment


class Pages:
    def __init__(self, summary: Summary) -> None:
        self._environment = environment = templates()
        self._feedback: dict[Student, bytes] = {}
        lang = summary.record.lang
        environment.globals.update(
            summary=summary, say=summary.say, lang=lang, tag=text("common.tag", lang)
        )

    def feedback(self, student: Student) -> bytes:
        if student not in self._feedback:  # Moodle's zip holds each page again
            self._feedback[student] = self._render("feedback.html", student=student)
        return self._feedback[student]

    def report(self) -> bytes:
        return self._render("report.html", folder=FEEDBACK, tallies=tallies)

    def _render(self, name: str, **values: object) -> bytes:
        return self._environment.get_template(name).render(values).encode(errors="replace")
