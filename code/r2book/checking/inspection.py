"""What a file's text shows about an answer, without running it."""

import ast
import contextlib
import difflib
from typing import Any

from r2book.checking.calls import Task
from r2book.checking.outcomes import Outcome, Problem
from r2book.checking.script import Script
from r2book.checking.slicing import Slice
from r2book.checking.statements import Statement
from r2book.checking.values import TAG, plain

#: How alike a name must be to count as a misspelling, and how many typos it may have.
_LIKENESS, _MAX_TYPOS = 0.78, 2


def literal_choice(script: Script, name: str) -> Outcome | None:
    """The last choice in the file's text, or None if the file must run to give it.

    A choice is read once, so that no file can offer one letter at each stage.
    """
    binders = script.binders.get(name, [])
    if not binders:
        return Outcome(problem=undefined(script, name, function=False))
    written = [each for each in binders if not each.error and each not in script.given]
    last = (written or binders)[-1]
    if last.error:
        return Outcome(problem=script.syntax_problem(last))
    match last.node:
        case ast.Assign([ast.Name()], value) | ast.AnnAssign(value=ast.expr() as value):
            with contextlib.suppress(ValueError, TypeError):
                return as_choice(ast.literal_eval(value))
    return None


def as_choice(value: Any) -> Outcome:
    """Anything but text, numbers and lists of them is reduced to its type's name."""
    items = value if type(value) in (list, tuple, set) else [value]
    simple = all(isinstance(item, str | int | float | None) for item in items)
    return Outcome(plain(value) if simple else {TAG: type(value).__name__})


def absence(script: Script, task: Task, slice_: Slice) -> Problem | None:
    """Why the file has no answer, if its text shows that."""
    if binders := script.binders.get(task.id):
        written, above = set[Statement](), True
        for each in filter(slice_.direct.__contains__, script.statements):
            above &= each is not binders[0]
            if each not in script.given and not each.is_import:
                written.add(each)
            elif above:  # the starter's helper replaces a chapter's of the same name
                written = {s for s in written if not s.names.binds & each.names.binds}
        untouched = script.given.issuperset(binders) and (binders[-1].is_blank or not written)
        return Problem("untouched") if untouched else None
    hidden = slice_.direct or slice_.indirect  # by a star import, exec or %run
    if hidden and any(task.id in cell for cell in script.source.cells):
        return None
    return undefined(script, task.id, not task.variable)


def undefined(script: Script, name: str, function: bool) -> Problem:
    """``misnamed`` if the student defined something of nearly this name, or else ``missing``."""
    handed_out = script.starter.binders if script.starter else ()
    others = {
        other.casefold(): (other, last)
        for other, (*_, last) in script.binders.items()
        if isinstance(last.node, ast.FunctionDef) == function
        and not last.is_import
        and other not in handed_out
        and len(other) < 2 * len(name)
    }
    for close in difflib.get_close_matches(name.casefold(), others, cutoff=_LIKENESS):
        if _typos(name.casefold(), close) <= _MAX_TYPOS:
            other, last = others[close]
            return Problem("misnamed", other, place=script.place(last.label, last.line))
    return Problem("missing")


def _typos(name: str, other: str) -> int:
    """The letters that differ inside the words of a name. Many make another word of it.

    Differences at a word's end are not counted: it may be cut short, or have more joined to it.
    """
    edits = difflib.SequenceMatcher(None, name, other).get_opcodes()
    return sum(
        max(end - start, other_end - other_start)
        for edit, start, end, other_start, other_end in edits
        if edit != "equal" and "_" not in f"_{name}_"[start : end + 2]
    )
