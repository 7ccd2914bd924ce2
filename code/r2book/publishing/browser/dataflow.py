"""What a page's cells import, and how their variables flow from one to the next.

The kernel runs a page from the top. This tells it which costly cells it may leave out, and whether
an edit reached a line. The build asks the same, to choose the cells that get a Run button.
"""

import ast
import contextlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from r2book.checking.statements import Statement

_ALWAYS_THERE = {"numpy", "r2book", *sys.stdlib_module_names}
#: The parts of r2book that need more than NumPy, and what they need.
_PARTS = {"r2book.plots": "matplotlib", "r2book.check": "r2book.check"}
#: Calls that change a module's settings, or an earlier object even inside an expression.
_CHANGING = re.compile(r"set_?(print|err|config|attr)|seed|shuffle|next$|pop|.*filter|use$|rc$")
#: Calls whose result shares its memory with their argument.
_VIEWS = {"asarray", "reshape", "ravel", "view", "transpose", "squeeze"}
_BLOCKS = ("body", "handlers", "orelse", "finalbody")


def parse(*sources: str) -> ast.Module:
    """The first of some sources that parses, or else an empty cell."""
    for source in sources:
        with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.parse(source)
    return ast.Module([], [])


def packages(tree: ast.Module) -> set[str]:
    """What a cell imports beyond NumPy, r2book and the standard library."""
    found = list[str]()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                found += (each.name for each in names)
            case ast.ImportFrom(str(module), names):
                found += (f"{module}.{each.name}" for each in names)
            case ast.Attribute(ast.Name("r2book"), name):
                found.append(f"r2book.{name}")
    paths = (name.split(".") for name in found)
    return {_PARTS.get(".".join(path[:2]), path[0]) for path in paths} - _ALWAYS_THERE


class Step(NamedTuple):
    """A simple statement, or the head of a block, and the names that it reads, sets and changes."""

    node: ast.stmt
    uses: set[str]
    sets: set[str]
    changes: set[str]


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    heads: list[tuple[ast.expr | None, ast.expr]] = []
    match node:
        case ast.For(target, values):
            heads = [(target, values)]
        case ast.With(items):
            heads = [(each.optional_vars, each.context_expr) for each in items]
        case ast.If(test) | ast.While(test):
            heads = [(None, test)]
        case ast.stmt() if not isinstance(node, ast.Try):
            yield node
            return
    for name, value in heads:
        yield ast.copy_location(ast.Assign([name] if name else [], value), value)
    for block in _BLOCKS:
        for inner in getattr(node, block, ()):
            yield from _statements(inner)


def steps(cells: Sequence[ast.Module]) -> list[list[Step]]:
    """Drawing from a random generator changes it. Importing a name again sets nothing."""
    imported, generators, found = set[str](), dict[str, set[str]](), list[list[Step]]()
    for cell in cells:
        found.append([])
        imported_here = set[str]()  # a cell owes these to no other
        for each in map(Statement, _statements(cell)):
            names, value = each.names, getattr(each.node, "value", None)
            called = getattr(value, "func", None)
            drawn = {rng for name in names.uses for rng in generators.get(name, ())}
            changes = drawn | names.alters | names.alters_later
            if isinstance(called, ast.Attribute) and each.callee:
                changes.add(each.callee)
            if isinstance(each.node, ast.AugAssign):
                changes |= names.binds
            sets = names.binds - imported if each.is_import else names.binds
            imported = imported | sets if each.is_import else imported - sets
            for name in sets:
                if getattr(called, "attr", getattr(called, "id", "")) == "default_rng":
                    generators[name] = {name}
                else:
                    generators[name] = drawn if isinstance(each.node, ast.FunctionDef) else set()
            imported_here |= names.binds if each.is_import else set()
            uses = names.uses - (imported_here & imported) | drawn
            found[-1].append(Step(each.node, uses, sets, changes - imported))
    return found


def upstream(cells: Sequence[ast.Module]) -> list[set[int]]:
    """For each cell, the earlier cells that its variables come from, directly or not."""
    origin, found = dict[str, int](), list[set[int]]()
    for number, cell in enumerate(steps(cells)):
        direct = set[int]()
        for step in cell:
            direct |= {origin[name] for name in step.uses if name in origin} - {number}
            origin |= dict.fromkeys(step.sets | step.changes, number)
        found.append(direct.union(*(found[earlier] for earlier in direct)))
    return found


def only_assigns(cells: Sequence[ast.Module]) -> bool:
    """Whether the last cell is taken back by restoring the variables as they were before it."""
    calls = (node.func for node in ast.walk(cells[-1]) if isinstance(node, ast.Call))
    called = {getattr(each, "attr", getattr(each, "id", "")) for each in calls}
    assigned = (getattr(node, "ctx", None) for node in ast.walk(cells[-1]) if hasattr(node, "attr"))
    if any(map(_CHANGING.match, called)) or any(isinstance(each, ast.Store) for each in assigned):
        return False
    *above, last = steps(cells)
    shared = {name for cell in above for step in cell for name in step.sets}
    for step in last:
        if step.changes & shared:
            return False
        if isinstance(getattr(step.node, "value", None), ast.Call) and not _VIEWS & called:
            shared -= step.sets
        elif step.uses & shared:
            shared |= step.sets
    return True


def edits_used(
    cells: Sequence[ast.Module], originals: Sequence[ast.Module], line: int | None = None
) -> set[int]:
    """The earlier cells whose edits reach the last one, or just one of its lines."""
    *above, (last, _) = zip(steps(cells), steps(originals), strict=True)
    edits, used = defaultdict[str, set[int]](set), set[int]()

    def follow(step: Step, own: set[int]) -> set[int]:
        reached = own.union(*(edits[name] for name in step.uses))
        edits.update(dict.fromkeys(step.sets | step.changes, reached))
        return reached

    for number, (now, before) in enumerate(above):
        written, printed = ({ast.dump(step.node) for step in each} for each in (now, before))
        for step in now:
            follow(step, set() if ast.dump(step.node) in printed else {number})
        for step in before:
            if ast.dump(step.node) not in written:
                edits.update({name: edits[name] | {number} for name in step.sets | step.changes})
    for step in last:
        reached = follow(step, set())
        if line is None or step.node.lineno <= line <= (step.node.end_lineno or line):
            used |= reached
    return used
