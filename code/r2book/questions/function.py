"""A function that the student writes, marked by comparing its results with the solution's."""

import ast
import math
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from r2book.checking.comparison import part
from r2book.checking.key import Case, Target
from r2book.checking.key import Check as KeyCheck
from r2book.checking.models import PREDICTIONS
from r2book.checking.public import checksum
from r2book.checking.values import kind, show
from r2book.messages import text
from r2book.questions.cases import from_plain
from r2book.questions.folder import Folder
from r2book.questions.forbidden import forbid_faults
from r2book.questions.question import Question
from r2book.questions.reading import ExerciseError, suggestion
from r2book.questions.schema import (
    AS_NUMBER,
    NO_TEXT,
    AnswerType,
    Model,
    Points,
    Text,
    Word,
    has_repeats,
)
from r2book.questions.sections import Section, section_title


def _known_case(name: str, info: ValidationInfo) -> str:
    functions = _folder(info).functions
    if name not in (known := functions["examples"] + functions["cases"]):
        hint = suggestion(name, known)
        raise ValueError(f"{name} is not defined in examples.py or cases.py. {hint}")
    return name


def _folder(info: ValidationInfo) -> Folder:
    return (info.context or {})["folder"]


class Bounds(Model):
    """Each side is a number, or an expression of the examples' results and of expected."""

    above: Word = ""
    below: Word = ""

    @model_validator(mode="after")
    def _has_a_side(self) -> Self:
        if not (self.above or self.below):
            raise ValueError("needs above or below")
        return self


class Check(Model):
    """Earns its points when all of its cases pass."""

    id: Word
    name: Text
    points: Points
    cases: list[Annotated[Word, AfterValidator(_known_case)]] = Field(
        [], validate_default=True, description="From examples.py and cases.py. A variable has none"
    )
    draws: Annotated[int, Field(ge=1, description="Of each seeded case"), AS_NUMBER] = 2
    keys: list[Word] = Field([], description="The parts of the result to compare; default all")
    rtol: Annotated[float, Field(ge=0), AS_NUMBER] = 1e-6
    atol: Annotated[float, Field(ge=0), AS_NUMBER] = 1e-9
    any_order: bool = False
    ordered: bool = Field(False, description="Whether the order of a table's rows counts")
    bounds: dict[str, Bounds] = Field({}, description="In place of keys: for each key, its limits")
    note: Text = Field(NO_TEXT, description="Shown when the check passes")

    @field_validator("cases")
    @classmethod
    def _has_a_case(cls, cases: list[str], info: ValidationInfo) -> list[str]:
        if not cases and not _folder(info).is_value:
            raise ValueError("is missing")
        return cases or [_folder(info).id]

    @model_validator(mode="after")
    def _keys_or_bounds(self) -> Self:
        if self.keys and self.bounds:
            raise ValueError("give keys or bounds, not both")
        if self.ordered and self.any_order:
            raise ValueError("give ordered or any_order, not both")
        return self

    def key(self, folder: Folder, lang: str, cases: list[Case]) -> KeyCheck:
        named = ([n for n, case in enumerate(cases) if case["name"] == name] for name in self.cases)
        indices = sorted({index for draws in named for index in draws[: self.draws]})
        wanted = list(self.bounds or self.keys) or [PREDICTIONS if folder.model else ""]
        return {
            "id": self.id,
            "name": folder.fill(self.name[lang]),
            "points": self.points,
            "targets": [self._target(folder, key, n, cases[n]) for n in indices for key in wanted],
            "rtol": self.rtol,
            "atol": self.atol,
            "any_order": self.any_order,
            "ordered": self.ordered,
            "note": folder.fill(self.note[lang]),
        }

    def _target(self, folder: Folder, key: str, index: int, case: Case) -> Target:
        """The part of a case's result that a key such as ``scores.0`` names, and its bounds."""
        where = f"{folder.path}: check {self.id}, case {case['name']}"
        expected, path = case["expected"], list[str | int]()
        try:
            # A column's name may hold a dot.
            whole = isinstance(expected, dict) and key in expected
            for step in [key] if whole else filter(None, key.split(".")):
                path.append(int(step) if kind(part(expected, tuple(path))) == "list" else step)
            value = part(expected, tuple(path))
        except (LookupError, TypeError, ValueError) as error:
            raise ExerciseError(f"{where}: no key {key} in {show(expected)}") from error
        if key not in self.bounds:
            return {"case": index, "path": path}
        bounds = [
            folder.evaluate(f"float({side})", expected=from_plain(expected)) if side else None
            for side in (self.bounds[key].above, self.bounds[key].below)
        ]
        if kind(value) != "number" or not all(b is None or math.isfinite(b) for b in bounds):
            raise ExerciseError(f"{where}: {key} and its bounds must be finite numbers")
        return {"case": index, "path": path, "bounds": bounds}


class Mistake(Model):
    """What to tell a student whose values are those of this function in mistakes.py."""

    message: Text
    reread: Section = ""


class Function(Question, AnswerType):
    checks: list[Check] = Field([], description="May be left out if there are written parts")
    mistakes: dict[str, Mistake] = Field({}, validate_default=True)
    forbid: list[Word] = Field([], description="What the answer may not call: sklearn.r2_score")
    seconds: Annotated[float, Field(ge=0.1, description="CPU time for one call"), AS_NUMBER] = 5

    @field_validator("checks")
    @classmethod
    def _distinct_and_public(cls, checks: list[Check], info: ValidationInfo) -> list[Check]:
        if has_repeats(["why", *(check.id for check in checks)]):
            raise ValueError("each check needs its own id, other than 'why'")
        if checks and all(
            set(check.cases).isdisjoint(_folder(info).functions["examples"]) for check in checks
        ):
            raise ValueError("at least one check must use a case from examples.py")
        return checks

    @field_validator("mistakes")
    @classmethod
    def _one_per_function(cls, mistakes: dict[str, Mistake], info: ValidationInfo) -> Any:
        if unpaired := mistakes.keys() ^ set(_folder(info).functions["mistakes"]):
            name = min(unpaired)
            raise ValueError(f"{name} needs both a function in mistakes.py and a message here")
        return mistakes

    @field_validator("forbid")
    @classmethod
    def _can_be_noticed(cls, names: list[str], info: ValidationInfo) -> list[str]:
        if any("." not in name for name in names):
            raise ValueError("each must be package.function, such as sklearn.r2_score")
        # The book's own are left to ``verify``, since looking them up takes time.
        if not _folder(info).in_book and (fault := next(forbid_faults(names), "")):
            raise ValueError(fault)
        return names

    @property
    def total(self) -> float:
        return sum(check.points for check in self.checks)

    def rubric(self, lang: str) -> list[tuple[str, float]]:
        return [(check.name[lang], check.points) for check in self.checks]

    def starter(self, folder: Folder, lang: str) -> str:
        """The folder's starter, or else an empty function with the solution's parameters."""
        if not self.checks:
            return ""
        if "starter" in folder.code:
            return folder.source("starter", lang)
        head = f"def {folder.id}({ast.unparse(folder.parameters)}):"
        comment = text("feedback.starter.body", lang)
        imports = "import numpy as np" + "\nimport pandas as pd" * bool(folder.data)
        if "r2book." in repr(self):  # What the prompt or a hint suggests must work.
            imports += "\nimport r2book"
        return f"{imports}\n\n\n{head}\n    # {comment}\n    raise NotImplementedError"

    def draws(self, folder: Folder, seed: int | None) -> list[tuple[str, int | None, int]]:
        """The name, seed and number of each case that is run. Public ones come first."""
        found: list[tuple[str, int | None, int]] = []
        for name in folder.functions["examples"] + folder.functions["cases"]:
            most = max((check.draws for check in self.checks if name in check.cases), default=0)
            if most and name in folder.functions["examples"]:
                found.append((name, None, 0))
            elif seed is not None:
                found += [(name, seed, number) for number in range(most)]
        return found

    def key(self, folder: Folder, lang: str, seed: int | None) -> dict[str, Any]:
        cases = [folder.case(*draw) for draw in self.draws(folder, seed)]
        checks = [check.key(folder, lang, cases) for check in self.checks]
        mistakes = {
            name: {
                "message": folder.fill(each.message[lang]),
                "reread": section_title(each.reread, lang),
            }
            for name, each in self.mistakes.items()
        }
        key: dict[str, Any] = {
            "starter": self.starter(folder, lang),
            "forbid": self.forbid,
            "seconds": self.seconds,
            "cases": cases,
            "checks": [check for check in checks if check["targets"]],
            "mistakes": mistakes,
        }
        key |= {
            name: True for name in AnswerType.model_fields if getattr(self, name) and self.checks
        }
        if seed is None:
            key["examples"] = folder.code.get("examples", "")
            key["checksums"] = [checksum(folder.examples[case["name"]]) for case in cases]
        return key
