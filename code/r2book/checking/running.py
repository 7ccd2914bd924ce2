"""Running a student's statements, one at a time, whatever each of them does."""

import __future__

import ast
import builtins
import contextlib
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import FunctionType, ModuleType
from typing import Any

from r2book.checking.calls import problem_of
from r2book.checking.environment import environment_problem, restore_conversions, scalar
from r2book.checking.outcomes import Place, Problem
from r2book.checking.script import Script
from r2book.checking.statements import ANY, Statement

#: Told the role and key of each step before it starts, so that it can be stopped from outside.
#: The roles are read, import, define, needed, unneeded and call; each has its time limit.
Announce = Callable[[str, str], None]
#: CPU seconds after which a run's remaining statements of these roles are left out.
_BUDGET = {"needed": 10.0, "unneeded": 4.0}
_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
#: Nothing is shown here, so the bare calls of these modules' functions are not made.
_DISPLAY = ("matplotlib.pyplot", "seaborn", "r2book.plots", "r2book.authoring.check")


class Run:
    """One run of a file. ``stopped`` holds the steps that had to be stopped in earlier runs."""

    def __init__(
        self, announce: Announce, stopped: Mapping[str, Sequence[str]], seconds: float = 0
    ) -> None:
        """``seconds`` is what an exercise allows for one statement that makes its variable."""
        self._announce, self._steps = announce, list[tuple[str, str]]()
        self.stopped = {key: reason for key, (_, reason) in stopped.items()}
        #: Why the last statement that should have set each name did not.
        self.causes: dict[str, Problem] = {}
        self._allowed = _BUDGET | {"needed": max(_BUDGET["needed"], 2 * seconds)}
        self._budget = dict(self._allowed)
        self._scripts: dict[str, Script] = {}
        self._imported: set[str] = set()
        self.builtins = vars(builtins) | {"display": print, "get_ipython": lambda: None}
        self.builtins |= {"__import__": self._import, "__scalar__": scalar}

    def module(self, script: Script, module: ModuleType | None = None) -> ModuleType:
        """A module, by default a new ``__main__``, that is ready for a script's statements."""
        module = module or ModuleType("__main__")
        vars(module).update(__builtins__=self.builtins, __file__=script.source.path)
        self._scripts |= dict.fromkeys(script.cells, script)
        return module

    @contextlib.contextmanager
    def step(self, role: str, key: str) -> Iterator[None]:
        self._steps.append((role, key))
        self._announce(role, key)
        try:
            yield
        finally:
            self._steps.pop()
            if self._steps:
                self._announce(*self._steps[-1])

    def _import(self, name: str, *arguments: Any, **options: Any) -> ModuleType:
        """The first import of a package does not count against the step in hand."""
        if name in sys.modules or name in self._imported or not self._steps:
            return builtins.__import__(name, *arguments, **options)
        self._imported.add(name)
        with self.step("import", self._steps[-1][1]):
            return builtins.__import__(name, *arguments, **options)

    def execute(self, statement: Statement, names: dict[str, Any], role: str) -> Problem | None:
        """Run a statement that is ``needed`` by an answer, or is ``unneeded``."""
        if statement.is_inert or isinstance(statement.node, ast.FunctionDef | ast.ClassDef):
            role = "define"
        reason, start = self.stopped.get(statement.key), time.process_time()
        script, problem = self._scripts[statement.label], None
        if statement.error:
            problem = script.syntax_problem(statement)
        elif reason or self._budget.get(role, 1) <= 0:
            problem = Problem(reason or "time", place=script.place(statement.label, statement.line))
        else:
            try:
                with self.step(role, statement.key):
                    _execute(statement, names)
            except BaseException as error:
                problem = self.explain(error)
        if role in _BUDGET:  # two stops use it all
            self._budget[role] -= self._allowed[role] / 2 if reason else time.process_time() - start
        if problem:
            filled = (statement.names.alters | {statement.callee}) - script.imported
            data = {name for name in filled if name in names and not callable(names[name])}
            self.causes |= dict.fromkeys(statement.names.binds | data, problem)
        else:
            for name in statement.names.binds - {ANY}:
                self.causes.pop(name, None)
        return problem

    def locate(self, label: str, line: int) -> Place | None:
        return self._scripts[label].place(label, line) if label in self._scripts else None

    def explain(self, error: BaseException) -> Problem:
        """An exception as a problem. For an undefined name, that is what kept it undefined."""
        if isinstance(error, NameError) and error.name:
            cause = self.causes.get(error.name) or self.causes.get(ANY)
            if cause:
                return cause
        return environment_problem(error, problem_of(error, self.locate), self._scripts)


def only_displays(statement: Statement, names: dict[str, Any]) -> bool:
    """Whether a statement is a call such as ``plt.plot(x)`` or ``r2book.check(f)``."""
    match statement.node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(owner), name))):
            module = names.get(owner)
            function = getattr(module, name, None) if isinstance(module, ModuleType) else None
        case ast.Expr(ast.Call(ast.Name(name))):
            function = names.get(name)
        case _:
            return False
    return isinstance(function, FunctionType) and str(function.__module__).startswith(_DISPLAY)


def _execute(statement: Statement, names: dict[str, Any]) -> None:
    node: Any = statement.node
    if only_displays(statement, names):  # its arguments may have effects
        values = [*node.value.args, *(each.value for each in node.value.keywords)]
        node = ast.copy_location(
            ast.Expr(ast.copy_location(ast.List(values, ast.Load()), node)), node
        )
    if statement.names.uses & {"float", "int"}:
        restore_conversions(node)
    tree = ast.Module([node], [])
    lazy = _LAZY_ANNOTATIONS if names.get("annotations") is __future__.annotations else 0
    try:
        exec(compile(tree, statement.label, "exec", lazy, dont_inherit=True), names)
    except Exception:
        if not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.AnnAssign):
            raise
        # From Python 3.14, an annotation is not evaluated where it stands.
        exec(compile(tree, statement.label, "exec", _LAZY_ANNOTATIONS, dont_inherit=True), names)
