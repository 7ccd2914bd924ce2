"""Every file that a run writes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from r2book.grading.record import folder
from r2book.grading.record.spreadsheets import Cell, csv_bytes, xlsx_bytes
from r2book.grading.report.gradebook import fill
from r2book.grading.report.pages import Pages
from r2book.grading.report.summary import Summary
from r2book.grading.students import Student
from r2book.platforms import moodle
from r2book.platforms.claims import Claim
from r2book.platforms.gradebook import Gradebook
from r2book.storage import digest, zip_bytes


def outputs(summary: Summary, book: Gradebook | None) -> Iterator[folder.Output]:
    """``results.json`` comes last, because filling the gradebook adds to the record."""
    record, students, pages = summary.record, summary.students, Pages(summary)
    if book:
        summary.filled, content = fill(book, summary)
        copy = {"copy": summary.filled.name, "column": book.title, "digest": digest(content)}
        record.gradebook |= copy
        yield summary.filled.name, content
    for page in set(record.pages) - {student.page for student in students}:
        yield f"{folder.FEEDBACK}/{page}", None
    for student in students:
        yield f"{folder.FEEDBACK}/{student.page}", pages.feedback(student)
    yield folder.FEEDBACK_ZIP, _moodle_zip(students, pages)
    table = _grades(summary)
    yield folder.GRADES_CSV, csv_bytes(table)
    yield folder.GRADES_XLSX, xlsx_bytes(table, "grades")
    yield folder.REPORT, pages.report()
    absent = ({"id": row.id, "name": row.name, "keys": row.ids} for row in summary.register.absent)
    similar = (
        p._asdict() | {"students": [each.id for each in p.students]} for p in summary.similar
    )
    yield folder.RESULTS, record.to_bytes(students, summary.maximum, absent=absent, similar=similar)


def _grades(summary: Summary) -> list[list[Cell]]:
    ids = list(summary.points)
    table: list[list[Cell]] = [["student", "name", *ids, "total", "max", "status", "attention"]]
    for student in summary.students:
        marks = student.marks if student.total is not None else {}
        scores = [marks[id_].score if id_ in marks else None for id_ in ids]
        state = [student.total, summary.maximum, student.status, " ".join(student.attention)]
        table.append([student.id, student.name, *scores, *state])
    return table


def _moodle_zip(students: list[Student], pages: Pages) -> bytes | None:
    """For "Upload multiple feedback files in a zip". Nothing is sent while a mark is held."""
    folders: dict[Claim, list[Student]] = defaultdict(list)
    for student in students:
        claims = [handin.claim for handin in student.handins if handin.claim.platform == "moodle"]
        for claim in claims[-1:]:
            folders[claim].append(student)
    files = {
        f"{moodle.feedback_folder(claim)}/feedback.html": pages.feedback(_as_group(claim, members))
        for claim, members in folders.items()
        if not any(member.held for member in members)
    }
    return zip_bytes(files) if folders else None


def _as_group(claim: Claim, members: list[Student]) -> Student:
    """A group gets one page, which leaves out decisions about single members."""
    first, *others = members
    if not others:
        return first
    group = replace(first, id=claim.name, name=claim.name)
    if all(_decided(member) == _decided(first) for member in others):
        return group
    marks = {id_: replace(mark, override=None, penalty=0) for id_, mark in first.marks.items()}
    return replace(group, marks=marks, override=None, remarks=[("members_differ", {})])


def _decided(student: Student) -> object:
    marks = [(mark.override, mark.penalty) for mark in student.marks.values()]
    return student.override, student.remarks, marks
