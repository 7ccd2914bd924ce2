"""``written.json``: the teacher's rubrics, and how each distinct written answer was marked."""

from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, FiniteFloat

from r2book.grading.record.folder import damage_errors, read_json
from r2book.storage import write_whole

FORMAT = 1


class Marking(NamedTuple):
    """How an answer was marked: the ids of the items ticked, which may be none, and a comment."""

    ticked: tuple[str, ...] = ()
    comment: str = ""


class StoredItem(NamedTuple):
    #: By language.
    text: dict[str, str]
    points: FiniteFloat


class StoredPart(BaseModel):
    model_config = ConfigDict(defer_build=True)

    #: By id, in order.
    rubric: dict[str, StoredItem]
    #: By the answer's key.
    answers: dict[str, Marking] = {}


class Rubrics(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Literal[1] = 1
    #: By ``exercise/part``. A part is here from its first marking or change of rubric.
    parts: dict[str, StoredPart] = {}

    @classmethod
    def load(cls, path: Path) -> Self:
        if not path.exists():
            return cls.model_construct(parts={})
        with damage_errors(path):
            return cls.model_validate(read_json(path, FORMAT))

    def save(self, path: Path) -> None:
        write_whole(path, self.model_dump_json().encode())
