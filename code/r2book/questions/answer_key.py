"""An exercise's answer key, put together from those of its questions."""

from typing import Any, cast

from r2book.checking.calls import Arguments, Task
from r2book.checking.data import packed
from r2book.checking.key import FORMAT, Key
from r2book.checking.public import task_of
from r2book.questions.exercises import Exercise
from r2book.questions.sections import section_title


class KeyMaker:
    """Makes keys for any number of seeds, working out the public examples once."""

    def __init__(self, exercise: Exercise, lang: str) -> None:
        self.exercise, self.lang, self.folder = exercise, lang, exercise.open()

    def public(self) -> Key:
        """What a student may hold: no solution, no seeded case and no key to a choice."""
        key = self._key(None)
        if files := self.folder.public_files():
            key["files"] = {name: packed(content) for name, content in files.items()}
        return key

    def seeded(self, seed: int) -> tuple[Key, Task]:
        """The grader's key, and the inputs for students' processes."""
        key = self._key(seed)
        return key, task_of(key, self.inputs(seed), self.folder.public_files())

    def inputs(self, seed: int | None) -> list[Arguments]:
        """What each case returns, in the key's order."""
        draws = self.exercise.manifest.draws(self.folder, seed)
        return [self.folder.arguments(*draw) for draw in draws]

    def _key(self, seed: int | None) -> Key:
        exercise, lang = self.exercise, self.lang
        key: dict[str, Any] = {"format": FORMAT, "id": exercise.id, "lang": lang, "letters": ""}
        key["title"] = self.folder.fill(exercise.title[lang])
        key["reread"] = section_title(exercise.reread, lang)
        for question in exercise.questions:
            for name, value in question.key(self.folder, lang, seed).items():
                key[name] = key.get(name, []) + value if isinstance(value, list) else value
        return cast(Key, key | {"seconds": exercise.seconds})


def public_part(exercise: Exercise, lang: str) -> Key:
    """The part of an exercise's key that a student may hold."""
    return KeyMaker(exercise, lang).public()
