"""``<<expression:format>>``: a computed value in the text of a page, exercise or problem."""

import re
from functools import cache
from types import CodeType
from typing import Any

FIELD = re.compile(r"<<(.+?)>>")
_FORMAT = re.compile(r"(?<=.):([^:\[\]()\"']*)$")
_SIGN = re.compile(r"(?<!\w)-(?=[\d.]|inf)|(?<=\de)-")


def split_field(field: str) -> tuple[str, str]:
    """The expression and the format in what stands between the brackets."""
    expression, spec, *_ = [*_FORMAT.split(field), ""]
    return expression.strip(), spec


@cache
def _compiled(expression: str) -> CodeType:
    return compile(expression, "<string>", "eval")


def value_of(expression: str, names: dict[str, Any]) -> Any:
    """Evaluate an author's Python expression, compiling each only once."""
    return eval(_compiled(expression), names)


def with_minus_signs(text: str) -> str:
    """The text with − in place of each hyphen that is the sign of a number or an exponent."""
    return _SIGN.sub("−", text)


def field_text(field: str, names: dict[str, Any]) -> str:
    """The value of what stands between the brackets, with minus signs in place of hyphens."""
    expression, spec = split_field(field)
    return with_minus_signs(format(value_of(expression, names), spec))
