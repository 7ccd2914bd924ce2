"""One sentence, in the reader's language, on each error that beginners often meet."""

import ast
import re
from collections.abc import Container
from importlib.util import find_spec

from r2book.checking.feedback import punctuation_hint
from r2book.checking.outcomes import Problem
from r2book.messages import text

#: Packages that a reader's own computer is likely to have.
COMMON_PACKAGES = {"sklearn", "scipy", "matplotlib", "cycler", "pandas", "statsmodels", "seaborn"}
_IMPORTS = {"np": "numpy as np", "pd": "pandas as pd", "plt": "matplotlib.pyplot as plt"}
_IMPORTS |= {name: name for name in ("numpy", "r2book", "math")}
#: Keys of ``hints.toml``, and what each explains. The first that matches counts.
_ERRORS = {
    "name": r"^NameError: name '(?P<name>\w+)'",
    "local": r"^UnboundLocalError: .*?'(?P<name>\w+)'",
    "indentation": r"^(Indentation|Tab)Error",
    "return": r"^SyntaxError: 'return' outside",
    "bracket": r"^SyntaxError: .*(never closed|unmatched|does not match opening)",
    "quote": r"^SyntaxError: unterminated",
    "colon": r"^SyntaxError: expected ':'",
    "syntax": r"^SyntaxError",
    "dimensions": r"^IndexError: (too many indices|invalid index to scalar)",
    "index_type": r"^(Index|Type)Error: .*(indices must be|only integers|used as indices)",
    "index": r"^IndexError",
    "key": r"^KeyError",
    "caret": r"^\w*TypeError: .*(bitwise_xor|for \^)",
    "column": r"^ValueError: Expected (a 2-dimensional|2D array)",
    "shape": r"^\w+: .*(broadcast|not aligned|mismatch in its core|cannot reshape|inhomogeneous"
    r"|inconsistent numbers|same (first dimension|size|length|number of dim)|must match exactly"
    r"|Incompatible dimensions)",
    "truth": r"^ValueError: The truth value",
    "none": r"^(Type|Attribute)Error: .*NoneType",
    "list": r"^TypeError: (unsupported operand.*'list'|can't multiply sequence)"
    r"|^TypeError: can only concatenate list"
    r"|^AttributeError: 'list' .*'(mean|sum|shape|std|var|reshape)'",
    "arguments": r"^TypeError: .*(positional argument|keyword argument)",
    "callable": r"^TypeError: .*not callable",
    "type": r"^TypeError: (unsupported operand|can only concatenate|.*not supported between)",
    "attribute": r"^AttributeError: .*has no attribute '(?P<name>\w+)'",
    "file": r"^FileNotFoundError",
    "zero": r"^ZeroDivisionError",
    "unwritten": r"^NotImplementedError",
    "recursion": r"^RecursionError",
    "exit": r"^SystemExit",
}


def limitation(problem: Problem, lang: str, unloaded: Container[str]) -> str:
    """The explanation, if the cause is something that Python in this page cannot do.

    ``unloaded`` are the modules that the site has, and that no cell has asked for yet.
    """
    if undefined := re.search(_ERRORS["name"], f"{problem.name}: {problem.detail}"):
        package = re.split("[ .]", _IMPORTS.get(undefined["name"], ""))[0]
        if package and package not in unloaded and not find_spec(package):
            return text("live.no_package", lang, name=package)
    package = problem.name.partition(".")[0]
    if problem.kind == "package" and package in COMMON_PACKAGES:
        return text("live.no_package", lang, name=package.replace("cycler", "matplotlib"))
    return text("live.no_input", lang) if problem.name == "EOFError" else ""


def hint(problem: Problem, lang: str) -> str:
    if problem.kind == "syntax" and problem.place:
        if punctuation := punctuation_hint(problem.place.code, lang):
            return punctuation
    elif problem.kind == "package":
        return text("hints.module", lang, name=problem.name)
    elif problem.kind == "resources":
        return text("hints.memory", lang)
    for key, pattern in _ERRORS.items():
        if found := re.search(pattern, f"{problem.name}: {problem.detail}"):
            if key == "name" and found["name"] in _IMPORTS:
                return text("hints.import", lang, module=_IMPORTS[found["name"]])
            return text(f"hints.{key}", lang, **found.groupdict())
    return ""


def caret_hint(tree: ast.Module, lang: str) -> str:
    """On integers, ``x ^ 2`` raises nothing and gives a wrong number."""
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(_, ast.BitXor(), ast.Constant(2 | 3) | ast.BinOp(ast.Constant(2 | 3))):
                return text("hints.caret", lang)
    return ""
