"""What every kind of question in an exercise can do."""

from abc import ABC, abstractmethod
from typing import Any

from r2book.questions.folder import Folder
from r2book.questions.schema import Model


class Question(Model, ABC):
    """A kind's fields are its schema. ``exercises.KINDS`` lists the kinds.

    The browser reads and marks answers without pydantic, so a kind says how by the plain data
    that it puts in the key, and ``checking`` carries that out.
    """

    @property
    @abstractmethod
    def total(self) -> float:
        """The points of a perfect answer."""

    @abstractmethod
    def rubric(self, lang: str) -> list[tuple[str, float]]:
        """The name and points of each thing that is marked."""

    @abstractmethod
    def starter(self, folder: Folder, lang: str) -> str:
        """The code in which the student answers."""

    @abstractmethod
    def key(self, folder: Folder, lang: str, seed: int | None) -> dict[str, Any]:
        """Its entries of the answer key. Without a seed, only what a student may hold.

        A list is joined to that of the questions before it.
        """
