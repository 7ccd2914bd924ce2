"""Which of a student's files counts for each exercise, and what the teacher should know of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from r2book.checking.results import CheckResult, ExerciseResult
from r2book.grading.mark.cache import ResultCache
from r2book.grading.read.work import HARMLESS
from r2book.grading.students import Handin, Mark, Note, Student

#: Statuses of a check that may not be the student's fault, or that a teacher may forgive.
_NOTED = ("environment", "stopped", "misnamed", "syntax", "unclear")


@dataclass(frozen=True)
class _Attempt:
    result: ExerciseResult
    handin: Handin
    #: The run that first saw this file's content from this student.
    run: int
    upload: int

    @property
    def code(self) -> list[CheckResult]:
        return [check for check in self.result.checks if check.kind == "code"]

    @property
    def code_score(self) -> float:
        return round(sum(check.score for check in self.code), 6)


def choose_attempts(student: Student, ids: Sequence[str], results: ResultCache) -> None:
    """Set the student's ``marks`` and ``reading``, and add to the ``findings``."""
    first_seen: dict[tuple[str, int], int] = {}
    for handin in sorted(student.handins, key=lambda handin: handin.run):
        for file in handin.files:
            first_seen.setdefault((file.digest, file.upload), handin.run)
    counted, outdated = [], False
    for id_ in ids:
        attempts = []
        for handin in student.handins:
            files = {file.name: (file.digest, file.upload) for file in handin.files}
            for result in results.of(handin, id_):
                key = files.get(result.file, ("", 0))
                attempts.append(_Attempt(result, handin, first_seen.get(key, handin.run), key[1]))
        if attempts:
            best, mark, notes = _choose(attempts)
            student.marks[id_] = replace(mark, stamp=results.stored_stamp(best.handin, id_))
            outdated |= student.marks[id_].stamp != results.stamp(best.handin, id_)
            student.findings += (note._replace(exercise=id_) for note in notes)
            counted += [best.run] * mark.result.attempted
    if outdated or (len(student.marks) < len(ids) and any(each.code for each in student.handins)):
        student.findings.append(Note("outdated"))
    _note_unread_files(student, first_seen, counted, len(ids))


def _latest(attempts: list[_Attempt]) -> list[_Attempt]:
    """The platform's order decides among the files that have one, and then the order of runs."""
    upload = max(each.upload for each in attempts)
    attempts = [each for each in attempts if each.upload in (0, upload)]
    run = max(each.run for each in attempts)
    return [each for each in attempts if each.run == run]


def _choose(attempts: list[_Attempt]) -> tuple[_Attempt, Mark, list[Note]]:
    """The best code among the latest files. Other answers have no say in which that is."""
    coded = [a for a in attempts if any(c.status not in ("missing", "misnamed") for c in a.code)]
    tried = [each for each in attempts if each.result.attempted]
    latest = _latest(coded or tried or attempts)
    tied = [each for each in latest if each.code_score == max(a.code_score for a in latest)]
    best = min(tied, key=lambda each: each.handin.run)
    checks, notes = list(best.result.checks), []
    for index, check in enumerate(checks):
        if check.kind != "code" and len(attempts) > 1:
            answers = _answers(index, attempts, tied) or [check]
            checks[index] = min(answers, key=lambda each: each.score)
            if len({(each.answer, each.pictures) for each in answers}) > 1:
                notes.append(Note("two_choices", "", check.name))
    result = replace(best.result, checks=tuple(checks))
    if result.passed:
        result = replace(result, reread="")
    notes += _losses(result, best, latest)
    if earlier := [a for a in coded if a not in latest and a.result.score > result.score]:
        unsure = earlier[-1].handin.migrated and not best.handin.migrated and not best.upload
        reason = "which_is_later" if unsure else "earlier_better"
        notes.append(Note(reason, "", earlier[-1].result.file))
    return best, Mark(result, best.handin, len({a.result.file for a in coded}) > 1), notes


def _answers(index: int, attempts: list[_Attempt], tied: list[_Attempt]) -> list[CheckResult]:
    """The answers to one choice or written part that may count.

    Those handed in after the code; or else those beside the code that counts; or else any.
    """
    answered = [each for each in attempts if each.result.checks[index].status != "missing"]
    later = [each for each in answered if each.run > tied[0].run and not each.code_score]
    pool = later or [each for each in answered if each in tied] or answered
    checks = [each.result.checks[index] for each in _latest(pool)] if pool else []
    return [check for check in checks if check.answer or check.pictures] or checks


def _losses(result: ExerciseResult, best: _Attempt, latest: list[_Attempt]) -> Iterator[Note]:
    """Notes on lost marks. They include another latest file's, if the environment failed it."""
    checks = list(result.checks)
    if not all(check.passed for check in best.code):
        checks += (c for each in latest for c in each.code if c.status == "environment")
    for status in _NOTED:
        if found := next((check for check in checks if check.status == status), None):
            yield Note(status, "", found.message)


def _note_unread_files(
    student: Student, first_seen: dict[tuple[str, int], int], counted: list[int], exercises: int
) -> None:
    """``counted`` has the run of each attempted exercise. An earlier unread file is ignored."""
    unread = {
        file.digest: (file.problem, first_seen[file.digest, file.upload])
        for handin in student.handins
        for file in handin.files
        if file.problem
    }
    newest = max(counted, default=0)
    current = [each for each in unread.values() if len(counted) < exercises or each[1] >= newest]
    current.sort(key=lambda each: (each[0].status in HARMLESS, -each[1]))
    student.problems = [problem for problem, _ in current]
    full = len(counted) == exercises and all(m.result.passed for m in student.marks.values())
    lost = [run for problem, run in current if problem.status not in HARMLESS or run > newest]
    student.reading = "graded"
    if not counted and (current or not student.marks):
        student.reading = student.problems[0].status if current else "no_files"
    elif not counted:
        student.findings.append(Note("no_answer"))
    elif lost and not full:
        student.reading = "earlier_work" if max(lost) > min(counted) else "incomplete"
    if student.reading != "graded" and student.problems:
        student.findings.append(Note("unreadable"))
