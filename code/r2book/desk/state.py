"""The open output folder behind the desk's pages, and the long jobs on it."""

import copy
import gc
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from r2book.desk.handout import Handout
from r2book.grading.classroom import Classroom, RunOptions
from r2book.grading.mark.marker import Isolation
from r2book.grading.record import folder
from r2book.grading.record.adjustments import BELONGS_TO, EVERYONE, Decision
from r2book.grading.record.folder import disk_errors
from r2book.grading.record.store import Store
from r2book.grading.report.summary import Summary
from r2book.messages import LANGUAGES
from r2book.platforms.refusal import Refusal
from r2book.questions.exercises import ExerciseError
from r2book.storage import digest, write_whole


class Stale(Exception):
    """A form was filled in from something that has changed since."""


@dataclass
class Job:
    step: str = "starting"
    done: int = 0
    total: int = 0


class Desk:
    """Hold ``lock`` to use it. While there is a ``job``, only that job touches the classroom."""

    def __init__(self, out: Path, store: Store, lang: str | None, isolation: Isolation) -> None:
        self.out, self._store, self.isolation = out.resolve(), store, isolation
        self.lock, self.lang = threading.Lock(), lang or LANGUAGES[0]
        self.classroom: Classroom | None = None
        self.handout: Handout | None = None
        #: The class as it was last written; None until something is marked.
        self.last_written: Summary | None = None
        #: What the teacher has dropped in, and how it was read, until they confirm it.
        self.draft: RunOptions | None = None
        self.preview: Summary | None = None
        self.job: Job | None = None
        #: Why the last job failed.
        self.error: Refusal | str | None = None
        #: The digest of the decisions on disk when the classroom last agreed with them.
        self._decisions = ""
        self.update(RunOptions(lang=lang))

    def start(self, work: Callable[[], None]) -> None:
        """Run a job in the background. Pages show its progress, and then any error."""

        def run() -> None:
            try:
                with disk_errors(self.out):
                    work()
            except (Refusal, ExerciseError) as error:
                self.error = error if isinstance(error, Refusal) else str(error)
            except Exception:
                self.error = traceback.format_exc()
            finally:
                self.job = None

        self.job, self.error = Job(), None
        self.worker = threading.Thread(target=run, daemon=True)
        self.worker.start()

    def _progress(self, step: str, done: int = 0, total: int = 0) -> None:
        self.job = Job(step, done, total)

    def _open(self, options: RunOptions) -> Classroom:
        classroom = Classroom(self.out, self._store, replace(options, isolation=self.isolation))
        self.lang = classroom.record.lang
        if options.paths or classroom.record.handins:
            classroom.read(self._progress)
            classroom.identify()
        return classroom

    def apply(self, options: RunOptions) -> None:
        """Do as ``r2book grade`` would. If that is refused, the class stays as it was."""
        if self._decisions != (now := folder.decisions_digest(self.out)):
            self.classroom, self._decisions = None, now  # It no longer agrees with the disk.
        classroom, written = self._open(options), None
        if classroom.record.handins:
            classroom.mark(self._progress)
            self._progress("writing")
            written = classroom.write()
        wanted = Handout.version_of(classroom.exercises, self.lang)
        if classroom.exercises and (not self.handout or self.handout.version != wanted):
            self.handout = Handout(classroom.exercises, self.lang)
        self.classroom, self.last_written, self.draft, self.preview = classroom, written, None, None
        self.note_decisions_saved()
        # A large class is millions of objects, and a collection that went through them would
        # stall a page for a second.
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    def update(self, options: RunOptions) -> None:
        self.start(lambda: self.apply(options))

    def read(self, options: RunOptions) -> None:
        """Show how an upload would be read. Nothing is marked or recorded."""

        def work() -> None:
            self.preview = self._open(options).summary()

        self.draft, self.preview = options, None
        self.start(work)

    def follow_disk(self) -> None:
        """Take up changes that a spreadsheet has made to the decisions."""
        if not self.job and self._decisions != folder.decisions_digest(self.out):
            self.update(RunOptions())

    def note_decisions_saved(self) -> None:
        self._decisions = folder.decisions_digest(self.out)

    @property
    def outputs_are_current(self) -> bool:
        return not self.last_written or self.last_written.record.decisions == self._decisions

    def decisions(self, who: str, subject: str | None = None) -> list[Decision]:
        """A student's, or everyone's. Work given away is listed under its new owner."""
        assert self.classroom
        register, found = self.classroom.register, self.classroom.adjustments.decisions()
        found = [each for each in found if subject in (None, each.subject.lower(), each.subject)]
        if who == EVERYONE or subject == BELONGS_TO:
            return [each for each in found if each.student == who]
        student = register.find(who)
        return [e for e in found if e.student != EVERYONE and register.find(e.student) is student]

    def decide(self, who: str, subject: str, value: str | None, reason: str, seen: str) -> None:
        """Make a decision, or with the value None withdraw it. It is on disk on return."""
        classroom = self.classroom
        assert classroom
        old, before = self.decisions(who, subject), copy.deepcopy(classroom.adjustments)
        if version(*old) != seen:
            raise Stale
        student = None if who == EVERYONE else classroom.register.find(who)
        concerned = [student] if student else None
        classroom.adjustments.remove(old)
        if value is not None:
            classroom.adjustments.add(who, subject, value, reason)
        try:
            if subject == BELONGS_TO and value is not None and not classroom.register.find(value):
                raise classroom.adjustments.decisions()[-1].refusal("owner")
            classroom.decide(concerned)
            with disk_errors(self.out):
                write_whole(self.out / folder.ADJUSTMENTS, classroom.adjustments.to_bytes())
        except Refusal as error:
            classroom.adjustments = before
            classroom.decide(concerned)
            cause = error.values.get("cause")  # The line that it names was never saved.
            raise cause if isinstance(cause, Refusal) else error from None
        if subject != BELONGS_TO:  # That one needs a whole run, which ``follow_disk`` starts.
            self.note_decisions_saved()


def version(*shown: object) -> str:
    """A digest of what a form shows. It is sent back as ``seen``, to tell if that has changed.

    A decision's line number is left out, since it changes when other decisions are withdrawn.
    """
    return digest(*(repr(each[:4] if isinstance(each, Decision) else each) for each in shown))
