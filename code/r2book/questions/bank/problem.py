"""The schema of a problem. Each question of a chapter's quiz is one too."""

from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from r2book.messages import text
from r2book.questions.bank.number import Number
from r2book.questions.bank.plot import Plot
from r2book.questions.choice import DrawnOptions
from r2book.questions.schema import NO_TEXT, Model, Text
from r2book.questions.sections import Section

Level = Literal["easy", "medium", "hard"]
Skill = Literal["calculation", "concept", "output", "plot", "fault", "proof", "data"]
Kind = Literal["choice", "number", "written"]
LEVELS, SKILLS, KINDS = get_args(Level), get_args(Skill), get_args(Kind)


class Written(Model):
    """An answer in words or algebra, which a person holds against the solution."""

    lines: int = Field(8, ge=1, le=30, description="The room that paper leaves for it")


class Problem(Model):
    id: str = Field(
        "",
        pattern=r"^[a-z][a-z0-9_]*$",
        description="A function of this name, in the .py file beside this one, draws its numbers",
    )
    level: Level = "medium"
    skill: Skill = "concept"
    computer: bool = Field(False, description="It cannot be solved with a pocket calculator")
    reread: Section = Field("", description="A page and a section, such as r-squared/formula")
    question: Text
    plot: Plot | None = None
    options: DrawnOptions | None = None
    number: Number | None = None
    written: Written | None = None
    solution: Text = Field(NO_TEXT, description="Default for a choice: the right option's why")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(each is not None for each in (self.options, self.number, self.written)) != 1:
            raise ValueError("needs exactly one of 'options', 'number' and 'written'")
        if not self.options and self.solution == NO_TEXT:
            raise ValueError("needs a 'solution'")
        return self

    @property
    def kind(self) -> Kind:
        return "choice" if self.options else "number" if self.number else "written"

    @property
    def points(self) -> int:
        """What it is worth in an exam or a platform's quiz."""
        return LEVELS.index(self.level) + 1

    def labels(self, lang: str) -> tuple[str, str]:
        """Its level and its skill, as a reader sees them."""
        return text(f"bank.level.{self.level}", lang), text(f"bank.skill.{self.skill}", lang)
