"""An output folder, and the steps that update it: read, identify, mark, record, report."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path
from typing import cast

from r2book.checking.results import ExerciseResult
from r2book.checking.sources import Unreadable
from r2book.grading import assignment
from r2book.grading.identify.arrivals import add_arrivals, note_lateness
from r2book.grading.identify.index import StudentIndex, follow_renamed
from r2book.grading.identify.owners import identify
from r2book.grading.mark.attempts import choose_attempts
from r2book.grading.mark.cache import Progress, ResultCache, Setting
from r2book.grading.mark.decisions import apply_decisions, overrides_digest, sort_decisions
from r2book.grading.mark.marker import Isolation, IsolationUnavailable
from r2book.grading.mark.typed_marks import take_over_marks
from r2book.grading.mark.written import WrittenMarking
from r2book.grading.read.layout import Layout
from r2book.grading.read.tree import Tree
from r2book.grading.record import folder
from r2book.grading.record.adjustments import EVERYONE, Adjustments
from r2book.grading.record.results import Record
from r2book.grading.record.store import Store
from r2book.grading.report.outputs import outputs
from r2book.grading.report.summary import Summary
from r2book.grading.similar.listing import SIMILAR, SimilarPair, find_similar, list_similar
from r2book.grading.students import Handin, Student
from r2book.messages import LANGUAGES
from r2book.platforms import open_gradebook
from r2book.platforms.gradebook import Gradebook, GradebookOptions
from r2book.platforms.refusal import Refusal
from r2book.platforms.roster import Roster
from r2book.storage import digest
from r2book.tables import MAX_BYTES


@dataclass
class RunOptions:
    """What the teacher asked for. Whatever is left out stays as it was."""

    paths: list[Path] = field(default_factory=list)
    lang: str | None = None
    selection: list[str] | None = None
    seed: int | None = None
    jobs: int | None = None
    isolation: Isolation | None = "full"
    layout: str = "auto"
    name_encoding: str | None = None
    replace: bool = False
    forget_others: bool = False
    gradebook: Path | None = None
    gradebook_options: GradebookOptions = field(default_factory=GradebookOptions)


def draw_seed() -> int:
    return secrets.randbelow(2**31)


@contextmanager
def isolation_errors() -> Iterator[None]:
    """Turn a failure to isolate students' code into a refusal that says what to do."""
    try:
        yield
    except IsolationUnavailable as error:
        key = "windows_drive" if error.windows_drive else "isolation"
        raise Refusal(key, reason=error, path=error.windows_drive) from error


class Classroom:
    """Call ``read``, ``identify``, ``mark`` and ``write``. Only the last changes an output.

    Any of them may raise ``Refusal`` or ``ExerciseError``.
    """

    def __init__(self, out: Path, store: Store, options: RunOptions) -> None:
        self.out, self.store, self.options = out.resolve(), store, options
        earlier = Record.load(self.out / folder.RESULTS, store)
        start = store.get("start") or {"seed": draw_seed(), "lang": LANGUAGES[0], "selection": []}
        self.record = record = earlier or Record(**start)
        record.lang = options.lang or record.lang
        record.seed = record.seed if options.seed is None else options.seed
        record.isolation = options.isolation or record.isolation
        # A first run that is stopped has no results.json yet, and must resume with this seed.
        store.put({"start": {"seed": record.seed, "lang": record.lang, "selection": []}})
        self.exercises = assignment.exercises_of(record, options.selection, self.out)
        self.points = {exercise.id: exercise.points for exercise in self.exercises}
        self.adjustments = Adjustments.load(self.out / folder.ADJUSTMENTS)
        self.written = WrittenMarking(self.exercises, record.lang, self.out / folder.WRITTEN, store)
        self._book_data = b""
        self.book = self._open_gradebook()
        self.register = StudentIndex([], self.book)
        #: The hand-ins in this run's input, and those of them that no earlier run has seen.
        self._today: list[Handin] = []
        self._new: set[Handin] = set()
        #: How many hand-ins this run had to mark; the others' marks were still good.
        self.marked = 0
        self.similar: list[SimilarPair] = []

    def _open_gradebook(self) -> Gradebook | None:
        """The one given, or else the folder's copy of the last one given."""
        given, known = self.options.gradebook, self.record.gradebook
        if not given and self.options.gradebook_options != GradebookOptions():
            raise Refusal("needs_gradebook")
        if not given and not known:
            return None
        source = given or self.out / folder.GRADEBOOK
        if not source.is_file():
            raise Refusal("missing" if given else "gradebook_lost", path=source)
        if source.resolve() in map(self.out.joinpath, folder.OUTPUTS):
            raise Refusal("in_the_way", path=source)
        with source.open("rb") as file:
            self._book_data = file.read(MAX_BYTES + 1)
        if given:
            known |= {
                "path": str(given.resolve()),
                "choices": asdict(self.options.gradebook_options),
            }
        path = given or Path(known["path"])
        return open_gradebook(path, self._book_data, GradebookOptions(**known["choices"]))

    def read(self, progress: Progress) -> None:
        """Add the hand-ins in ``options.paths`` to those of earlier runs."""
        options, record, ids = self.options, self.record, list(self.points)
        if not options.paths:
            if not record.handins:
                raise Refusal("no_paths")
            return
        own = [*map(self.out.joinpath, (*folder.OUTPUTS, folder.ADJUSTMENTS, folder.WRITTEN))]
        skip = {*self._private, *own, *folder.filled_copies(self.out)}
        skip |= {exercise.folder for exercise in self.exercises}
        tree = Tree(options.name_encoding, frozenset(skip))
        written = [f"{each.id}_{part.id}" for each in self.exercises for part in each.written]
        mentions = assignment.Mentions([*ids, *written])
        answers = ids or assignment.book_ids()
        layout = Layout(tree, Roster(self.book), assignment.handout_names(ids), answers)
        try:
            found = layout.find(options.paths, options.layout)
        except Unreadable as problem:
            raise Refusal("download", cause=problem) from problem
        arrivals = []
        for one in found:
            handin, sources = one.read(tree)
            # The code goes to the store at once, so that only one student's is ever in memory.
            handin.code = self.store.put_code(sources) if sources else ""
            arrivals.append(handin)
            mentions.add(sources)
            progress("reading", len(arrivals), len(found))
        if not ids:
            raise Refusal("which_exercises", found=mentions.others, option=mentions.option)
        if record.handins and mentions.are_foreign and not options.forget_others:
            raise Refusal("other_work", ids=", ".join(ids), found=mentions.others, path=self.out)
        earlier = [] if options.forget_others else record.handins
        record.handins, self._today = add_arrivals(earlier, arrivals, options.replace)
        self._new = set(record.handins) - set(earlier)

    def identify(self) -> None:
        """Turn hand-ins into students. A faulty decision is refused here, before any marking."""
        handins = self.record.handins
        before = {handin: handin.owners for handin in handins}
        self.register = StudentIndex(identify(handins, self.book), self.book)
        follow_renamed(self.adjustments, before)
        self.register.give_work(self.adjustments.decisions())
        decided = sort_decisions(self.adjustments.decisions(), self.register, self.points)
        if len(self._new) < len(handins):  # On a first run, no decision is about older work.
            for student in self.register.students:
                for handin in self._new.intersection(student.handins):
                    handin.overrides = overrides_digest(decided.get(student, {}))
        self._new = set()
        if self.book and self.options.gradebook:
            note_lateness(self.register.students, self.book, self._today)

    def mark(self, progress: Progress) -> None:
        """Run whatever is new or changed, and settle every student's marks."""
        record = self.record
        setting = Setting(
            self.exercises, record.seed, record.lang, cast(Isolation, record.isolation)
        )
        self._results = ResultCache(setting, self.store, record.saved)
        hidden = [*self._private, *(path.resolve() for path in self.options.paths)]
        jobs = self.options.jobs or _cores()
        matches = cache(lambda: find_similar(self.register.students, self.exercises, self.store))
        with isolation_errors():
            self.marked = self._results.update(record.handins, jobs, hidden, progress, matches)
        for student in self.register.students:
            choose_attempts(student, list(self.points), self._results)
        self.similar = list_similar(matches())
        self.decide()
        if self.book:
            copy, cells, most = self._edited_copy(), record.cells, self.summary().maximum
            take_over_marks(self.book, copy, self.register, cells, self.adjustments, most)
            self.decide()

    def decide(self, students: Iterable[Student] | None = None) -> None:
        """Apply ``written`` and ``adjustments``, by default to everyone.

        A change of whose work is whose needs ``identify`` first.
        """
        decisions = self.adjustments.decisions()
        if not self.record.handins:  # Decisions on single students wait until there is a class.
            decisions = [each for each in decisions if each.student == EVERYONE]
        decided = sort_decisions(decisions, self.register, self.points)
        lang = self.record.lang
        blanks = {each.id: ExerciseResult((), title=each.title[lang]) for each in self.exercises}
        for student in self.register.students if students is None else students:
            self.written.apply(student)
            apply_decisions(student, decided.get(student, {}), decided.get(None, {}), blanks)

    def _edited_copy(self) -> Gradebook | None:
        """The filled copy, if the teacher has changed it since it was written."""
        known = self.record.gradebook
        copy = self.out / known.get("copy", folder.GRADEBOOK)
        if "copy" in known and copy.is_file() and digest(copy.read_bytes()) != known["digest"]:
            choices = GradebookOptions(**known["choices"] | {"column": known["column"]})
            return open_gradebook(copy, copy.read_bytes(), choices)
        return None

    @property
    def _private(self) -> list[Path]:
        """What is neither read as a hand-in nor shown to students' code."""
        return [self.out, *([Path(self.record.gradebook["path"])] if self.book else [])]

    def summary(self) -> Summary:
        return Summary(
            self.record, self.register, self.exercises, self.out, self.marked, self.similar
        )

    def write(self) -> Summary:
        """Record the results and write every report, all together."""
        summary, record = self.summary(), self.record
        book = self._open_gradebook()  # Filling changes its sheet, so each copy starts afresh.
        inputs = {folder.GRADEBOOK: self._book_data} if book else {}
        if self.adjustments.changed:
            inputs[folder.ADJUSTMENTS] = self.adjustments.to_bytes()
        record.decisions = folder.decisions_digest(self.out, inputs)
        folder.write_together(self.out, chain(inputs.items(), outputs(summary, book)))
        self.adjustments.changed = False
        record.pages = [student.page for student in summary.students]
        stamps = (self._results.stamp(each, id_) for each in record.handins for id_ in self.points)
        self.store.keep_only([SIMILAR, *stamps, *(handin.code for handin in record.handins)])
        return summary


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
