"""The sentences that tell a student what went wrong."""

import re
import unicodedata

from r2book.checking.comparison import Difference, Path
from r2book.checking.outcomes import Problem
from r2book.checking.tables import Column, Row
from r2book.checking.values import kind, number, show
from r2book.messages import text

_HALF_WIDTH = {"“": '"', "”": '"', "‘": "'", "’": "'", "。": ".", "、": ",", "【": "[", "】": "]"}
_HALF_WIDTH |= {"−": "-", "–": "-", "—": "-", "×": "*"}
_STRING_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|#.*""")


def say(key: str, lang: str, /, **values: object) -> str:
    return text(f"feedback.{key}", lang, **values)


def join(lang: str, *sentences: str) -> str:
    return say("space", lang).join(filter(None, sentences))


def explain_problem(problem: Problem, name: str, lang: str, *, quote: bool = True) -> str:
    """``name`` is what the student had to define. Without ``quote``, no error text is repeated."""
    error = f"{problem.name}: {problem.detail}" if quote and problem.detail else problem.name
    sentences = [
        text(f"problems.{problem.kind}", lang, wanted=name, name=problem.name, error=error)
    ]
    if place := problem.place:
        where = "place.cell" if place.cell else "place.line" if place.file else "place.editor"
        if problem.kind == "syntax":
            sentences.append(punctuation_hint(place.code, lang))
        sentences.append(say(where, lang, **vars(place)))
    return join(lang, *sentences)


def punctuation_hint(code: str, lang: str) -> str:
    """A sentence on the first full-width or typographic sign in a line, if it has one."""
    for character in _STRING_OR_COMMENT.sub("", code):
        narrow = _HALF_WIDTH.get(character) or unicodedata.normalize("NFKC", character)
        if character in "²³":
            return say("superscript", lang, found=character, wanted=narrow)
        if narrow != character and narrow.isascii() and len(narrow) == 1 and not narrow.isalpha():
            key = "wide_space" if narrow == " " else "full_width"
            return say(key, lang, found=character, wanted=narrow)
    return ""


def explain_difference(
    difference: Difference,
    public: bool,
    lang: str,
    subject: str = "",
    variable: bool = False,
) -> str:
    """Values are shown for a ``public`` example alone.

    ``subject`` names what was compared, if that is not a function's result.
    """
    exact = variable or public
    what = _name(subject or say("result", lang), difference.path, lang, exact)
    got, expected, key = difference.got, difference.expected, difference.kind
    values: dict[str, object] = {}
    hint = say("rounded", lang) if _is_rounded(difference) else ""
    match key:
        case "type":
            found = show(got) if kind(got) == "other" else say(f"kind.{kind(got)}", lang)
            values = {"got": found, "wanted": say(f"kind.{kind(expected)}", lang)}
            if got is None and not (difference.path or subject):
                hint = say("no_return", lang)
        case "no_row" | "extra_row" if not public:
            key = "rows"
        case "key" | "key_twice" | "no_column" | "extra_column" | "no_row" | "extra_row":
            names = [f'"{name}"' for name in expected[:8]] + ["…"] * (len(expected) > 8)
            values = {"keys": ", ".join(names)}
        case "order":
            pass
        case _ if not public:
            key = "variable" if variable else "seeded"
        case "length":
            values = {"got": len(got), "wanted": len(expected)}
        case _:
            values = {"got": show(got), "wanted": show(expected)}
    return join(lang, say(f"wrong.{key}", lang, what=what, **values), hint)


def _name(name: str, path: Path, lang: str, exact: bool) -> str:
    """In a seeded case, even the index of the first wrong item would tell of the expected list."""
    for step in path:
        if isinstance(step, Column):
            name = say("column", lang, table=name, label=step)
        elif isinstance(step, Row):
            name = say("row", lang, table=name, label=step) if exact else name
        else:
            name += f'["{step}"]' if isinstance(step, str) else f"[{step}]" if exact else "[…]"
    return name


def _is_rounded(difference: Difference) -> bool:
    kinds = {kind(difference.got), kind(difference.expected)}
    if difference.kind != "value" or kinds != {"number"}:
        return False
    got, expected = number(difference.got), number(difference.expected)
    near = (digits for digits in range(1, 7) if abs(got - expected) < 0.5001 * 10**-digits)
    return got not in (0, 1) and any(got == round(got, digits) for digits in near)
