"""A written answer or a plot, which the teacher marks against a rubric."""

import re
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field, field_validator

from r2book.messages import text
from r2book.questions.folder import Folder
from r2book.questions.question import Question
from r2book.questions.schema import AS_NUMBER, Model, Points, Text, Word, has_repeats


def _identifier(name: str) -> str:
    if not re.fullmatch(r"\w+", name, re.ASCII):
        raise ValueError("takes English letters, digits and underscores, as in report")
    return name


def blank(name: str, lang: str) -> str:
    """The variable that holds a written answer in a script."""
    return f'{name} = """\n{text("feedback.written.placeholder.string", lang)}\n"""'


class Item(Model):
    id: Annotated[Word, AfterValidator(_identifier)] = Field(description="Ticks are saved under it")
    text: Text = Field(description="What earns the points. Students see it in their feedback")
    points: Points


class ShownPart(NamedTuple):
    id: str
    #: The name of its variable in a script, and of its marker in a notebook.
    name: str
    title: str
    prompt: str
    points: float
    plot: bool
    lines: int
    #: For the instructor alone: each item's text and points.
    rubric: list[tuple[str, float]]


class Written(Question):
    """Students answer under its marker in a notebook, or in the string <exercise>_<id>."""

    id: Annotated[Word, AfterValidator(_identifier)]
    name: Text
    prompt: Text
    plot: bool = Field(False, description="Whether the answer includes a picture")
    lines: Annotated[int, Field(ge=1, le=100, description="Ruled in the PDF"), AS_NUMBER] = 6
    items: list[Item] = Field(alias="rubric", min_length=1)

    @field_validator("items")
    @classmethod
    def _distinct(cls, items: list[Item]) -> list[Item]:
        if has_repeats([item.id for item in items]):
            raise ValueError("each item needs its own id")
        return items

    @property
    def points(self) -> float:
        return round(sum(item.points for item in self.items), 6)

    @property
    def total(self) -> float:
        return self.points

    def rubric(self, lang: str) -> list[tuple[str, float]]:
        return [(self.name[lang], self.points)]

    def show(self, exercise: str, lang: str, fill: Callable[[str], str] = str) -> ShownPart:
        texts = (f"{exercise}_{self.id}", fill(self.name[lang]), fill(self.prompt[lang]))
        rubric = [(fill(item.text[lang]), item.points) for item in self.items]
        return ShownPart(self.id, *texts, self.points, self.plot, self.lines, rubric)

    def starter(self, folder: Folder, lang: str) -> str:
        return blank(f"{folder.id}_{self.id}", lang)

    def key(self, folder: Folder, lang: str, seed: int | None) -> dict[str, Any]:
        name = folder.fill(self.name[lang])
        return {
            "written": [{"id": self.id, "name": name, "points": self.points, "plot": self.plot}]
        }
