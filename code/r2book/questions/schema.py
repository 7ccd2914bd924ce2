"""What the schema of every question is built from, and checking a file's data against one."""

import math
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from r2book.messages import LANGUAGES
from r2book.questions.reading import ExerciseError, suggestion
from r2book.questions.translations import Translatable, tidy

#: Our words for pydantic's types of error.
_ERRORS = {
    "missing": "is missing",
    "too_short": "is missing",
    "string_too_short": "is missing",
    "string_type": "must be text",
    "list_type": "must be a list",
    "bool_parsing": "must be true or false",
    "int_from_float": "must be a whole number",
    "greater_than_equal": "must be {ge:g} or more",
    "value_error": "{error}",
    **dict.fromkeys(("dict_type", "model_type"), "must be a set of 'key: value' lines"),
}


def has_repeats(items: Collection[object]) -> bool:
    return len(set(items)) < len(items)


def _refuse_unknown(keys: Collection[str], known: Collection[str]) -> None:
    for key in keys:
        if key not in known:
            raise ValueError(f"unknown key {key!r}. {suggestion(key, known)}")


def _number(value: Any) -> float:
    try:
        if math.isfinite(number := float(value)):
            return number
    except (TypeError, ValueError):
        pass
    shown = f", not {value!r}" if isinstance(value, str) else ""
    raise ValueError(f"must be a number with a decimal point{shown}")


def _by_language(value: Any) -> dict[str, Any]:
    given = value if value and isinstance(value, dict) else dict.fromkeys(LANGUAGES, value or "")
    _refuse_unknown(given, LANGUAGES)
    return given


def _translatable(given: dict[str, str], info: ValidationInfo) -> Translatable:
    return Translatable(given, (info.context or {})["translations"])


_SCALAR = {"type": ["string", "number"]}
_BY_LANGUAGE = {"patternProperties": {"^[a-z]{2,3}$": _SCALAR}, "additionalProperties": False}
#: A string that is not empty, without the space around it.
Word = Annotated[
    str,
    Field(min_length=1),
    AfterValidator(tidy),
    WithJsonSchema(_SCALAR),
]
#: A ``Translatable``. The file may give one string for all languages.
Text = Annotated[
    dict[str, Word],
    BeforeValidator(_by_language),
    AfterValidator(_translatable),
    WithJsonSchema({"type": ["string", "number", "object"], **_BY_LANGUAGE}),
]
NO_TEXT = dict.fromkeys(LANGUAGES, "")
AS_NUMBER = BeforeValidator(_number)
#: Whole points are kept as integers, so that they print as 2 and not as 2.0.
Points = Annotated[
    float, Field(ge=0.01), AS_NUMBER, AfterValidator(lambda n: int(n) if n.is_integer() else n)
]


class Model(BaseModel):
    # Built on first use: a grading run then pays for the one schema that it reads.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        """A misspelt key is refused, and one without a value counts as absent."""
        if not isinstance(data, dict):
            return data
        _refuse_unknown(data, [field.alias or name for name, field in cls.model_fields.items()])
        return {key: value for key, value in data.items() if value != ""}


class AnswerType(Model):
    """What kind of thing the answer is. It decides how the folder's code is read."""

    variable: bool = Field(False, description="The answer is a variable, not a function")
    model: bool = Field(False, description="The variable or the result is a fitted model")

    @property
    def is_value(self) -> bool:
        """Whether there is nothing to call: neither a function nor a model's ``predict``."""
        return self.variable and not self.model


M = TypeVar("M", bound=Model)


def validate(model: type[M], data: Any, file: Path, at: str = "", **context: Any) -> M:
    """The data as a model, or an error that names the file and the key. Lists count from 1.

    A model with a ``Text`` needs the file's ``translations`` in the context.
    """
    try:
        return model.model_validate(data, context=context)
    except ValidationError as errors:
        error = errors.errors(include_input=False)[0]
        steps = (f"[{s + 1}]" if isinstance(s, int) else f".{s}" for s in error["loc"])
        problem = _ERRORS.get(error["type"], "").format(**error.get("ctx", {})) or error["msg"]
        parts = [str(file), (at + "".join(steps)).lstrip("."), problem]
        raise ExerciseError(": ".join(filter(None, parts))) from None
