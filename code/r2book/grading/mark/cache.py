"""What each hand-in's files earn. Only what has changed is run again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from r2book.checking.results import ExerciseResult
from r2book.grading.mark.marker import Isolation, Marker
from r2book.grading.record.store import Store
from r2book.grading.students import Handin
from r2book.paths import PACKAGE
from r2book.questions.exercises import Exercise
from r2book.questions.sections import section_titles
from r2book.sandbox.limits import Limits
from r2book.storage import digest, environment_digest

#: Told a step's name, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]
#: For a hand-in's code and an exercise, the result that counted, and the stamp that it had.
Saved = dict[tuple[str, str], tuple[ExerciseResult, str]]
_MARKING_CODE = ("*.py", "checking/*.*", "sandbox/*.py", "questions/**/*.py")


@dataclass(frozen=True)
class Setting:
    """How a class is marked."""

    exercises: Sequence[Exercise]
    seed: int
    lang: str
    isolation: Isolation
    limits: Limits | None = None


@cache
def grader_digest(lang: str) -> str:
    """Changes with the code, the messages and any installed package, which an answer may use."""
    patterns = (*_MARKING_CODE, f"locales/{lang}/*.toml")
    files = [file for pattern in patterns for file in sorted(PACKAGE.glob(pattern))]
    return digest(*files, environment_digest())


class ResultCache:
    """Each result is stored under a stamp: a digest of everything that it depends on."""

    def __init__(self, setting: Setting, store: Store, saved: Saved) -> None:
        self._setting, self._store, self._saved = setting, store, saved
        common = f"{setting.seed} {setting.lang} {setting.isolation} {grader_digest(setting.lang)}"
        # Any answer may read any exercise's public data.
        files = (file for each in setting.exercises for file in each.data if not file.hidden)
        common += "".join(f" {file.name} {file.digest}" for file in files)
        self._versions = {
            each.id: digest(common, each.fingerprint, repr(section_titles(each, setting.lang)))
            for each in setting.exercises
        }
        self._stored = store.keys()
        self._loaded: dict[str, list[ExerciseResult]] = {}

    def stamp(self, handin: Handin, id_: str) -> str:
        return f"{handin.code} {self._versions[id_]}"

    def of(self, handin: Handin, id_: str) -> list[ExerciseResult]:
        """A result for each file that attempts an exercise. If the store is lost, the saved one."""
        stamp = self.stamp(handin, id_)
        if stamp in self._stored and stamp not in self._loaded:
            self._loaded[stamp] = list(map(ExerciseResult.from_json, self._store.get(stamp)))
        saved = self._saved.get((handin.code, id_))
        return self._loaded.get(stamp) or ([saved[0]] if saved else [])

    def stored_stamp(self, handin: Handin, id_: str) -> str:
        stamp = self.stamp(handin, id_)
        return stamp if stamp in self._stored else self._saved[handin.code, id_][1]

    def update(
        self,
        handins: list[Handin],
        jobs: int,
        hidden: Sequence[Path],
        progress: Progress,
        meanwhile: Callable[[], object] = lambda: None,
    ) -> int:
        """Returns how many hand-ins were run. Each is stored as it ends, so a run can resume.

        If any must run, ``meanwhile`` is called while the sandbox loads its libraries.
        """
        due = {
            handin.code: (handin, ids)
            for handin in handins
            if handin.code in self._stored
            and (ids := [i for i in self._versions if self.stamp(handin, i) not in self._stored])
        }
        if not due:
            return 0
        setting, needed = self._setting, {id_ for _, ids in due.values() for id_ in ids}
        exercises = [each for each in setting.exercises if each.id in needed or each.data]
        # The Marker hides the folders of its own exercises; those left out must stay hidden too.
        hidden = [*hidden, *(exercise.folder for exercise in setting.exercises)]
        options = (min(jobs, len(due)), setting.isolation, hidden, setting.limits)
        progress("marking", 0, len(due))
        with Marker(exercises, setting.seed, setting.lang, *options) as marker:
            items = ((handin, self._store.code(handin.code), ids) for handin, ids in due.values())
            marked = marker.mark(items)
            meanwhile()
            for done, (handin, marks) in enumerate(marked, 1):
                fresh = {self.stamp(handin, id_): results for id_, results in marks.items()}
                self._store.put({key: [r.to_json() for r in fresh[key]] for key in fresh})
                self._stored.update(fresh)
                self._loaded.update(fresh)
                progress("marking", done, len(due))
        return sum(handin.code in due for handin in handins)
