"""What cells need in the build and in the browser, which has no IPython to run them."""

import ast
import json
import sys
import warnings
from collections.abc import Callable
from typing import Any

from r2book.fields import field_text

NUMBERS_MARK = "r2book-numbers:"


def _display(*values: object) -> None:
    for value in values:
        print(repr(value))


def run_cell(
    source: str,
    namespace: dict[str, Any],
    name: str = "<cell>",
    rewrite: Callable[[ast.Module], ast.Module] = lambda tree: tree,
) -> None:
    """Execute ``source``, printing the value of a final expression unless it ends in ``;``."""
    namespace.setdefault("display", _display)
    tree = rewrite(ast.parse(source, name))
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
        exec(compile(tree, name, "exec"), namespace)
        return
    tree.body.pop()
    exec(compile(tree, name, "exec"), namespace)
    value = eval(compile(ast.Expression(last.value), name, "eval"), namespace)
    if value is not None:
        print(repr(value))


def shorten_warnings() -> None:
    """Show every warning as ``Category: message``, without the path of a source file."""

    def show(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
        print(f"{category.__name__}: {message}", file=sys.stderr)

    warnings.simplefilter("always")
    warnings.simplefilter("ignore", ResourceWarning)  # open(name).read() is fine in a notebook
    warnings.showwarning = show


def print_numbers(fields: list[str], namespace: dict[str, Any]) -> None:
    """Evaluate the ``<<expression:format>>`` fields of the prose and print them as one line."""
    texts = []
    for field in fields:
        try:
            texts.append(field_text(field, namespace))
        except Exception as error:
            raise ValueError(f"<<{field}>>: {type(error).__name__}: {error}") from None
    print(NUMBERS_MARK + json.dumps(dict(zip(fields, texts, strict=True))))
