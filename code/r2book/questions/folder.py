"""The Python files of an exercise's folder: its cases, solution and mistakes."""

import ast
import builtins
import contextlib
import io
import keyword
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, Self

import numpy as np

from r2book.checking.calls import Arguments, as_function, call, problem_of
from r2book.checking.data import provided
from r2book.checking.key import Case
from r2book.checking.models import scored
from r2book.checking.outcomes import Outcome, Place, Problem
from r2book.checking.statements import scan
from r2book.checking.values import (
    MAX_ITEMS,
    show_argument,
)
from r2book.fields import FIELD, field_text
from r2book.paths import CONTENT
from r2book.questions.cases import (
    can_be_sent,
    from_plain,
    has_rows_to_predict,
    seeded_rng,
    true_values,
    unsupported_type,
)
from r2book.questions.csv_files import clues
from r2book.questions.data import DataFile, find_data
from r2book.questions.reading import ExerciseError, read_text
from r2book.questions.schema import AnswerType
from r2book.questions.translations import Translations, in_language

BOOK_EXERCISES = CONTENT / "exercises"
MANIFEST = "exercise.yml"
_MODULES = ("solution", "examples", "cases", "mistakes", "starter", "alternatives")


class Folder:
    """Runs each module once, when first needed, leaving ``sys.modules`` and the files alone."""

    def __init__(
        self,
        path: Path,
        code: dict[str, str],
        answer: AnswerType,
        translations: Translations,
        data: tuple[DataFile, ...] = (),
    ) -> None:
        self.translations = translations
        self.path, self.id, self.code, self.data = path, path.name, code, data
        self.variable, self.model, self.is_value = answer.variable, answer.model, answer.is_value
        self.in_book = path.parent == BOOK_EXERCISES.resolve()
        self._modules: dict[str, ModuleType] = {}
        self.arguments, self.case = cache(self._arguments), cache(self._case)
        self.tree, self._callable = cache(self._tree), cache(self._as_function)

    @classmethod
    def read(cls, path: Path, answer: AnswerType, has_code: bool = True) -> Self:
        """Read the files and check that they fit together, without running them."""
        require_function_name(path)
        files = {name: path / f"{name}.py" for name in _MODULES}
        needed = _MODULES[: 1 if answer.is_value else 2] if has_code else ()
        code = {name: read_text(f) for name, f in files.items() if name in needed or f.exists()}
        if answer.is_value:
            if needless := code.keys() & {"examples", "cases"}:
                file = files[min(needless)]
                raise ExerciseError(f"{file}: a variable has no cases, unless it is a model")
            code["examples"] = f"def {path.name}():\n    return ()\n"
        folder = cls(path, code, answer, Translations(path / MANIFEST))
        for name in (name for name in ("solution", "starter") if name in code):
            is_bound = folder.id in scan(folder.tree(name).body).binds
            if not is_bound or (folder.id in folder.functions[name]) == answer.variable:
                what = "variable" if answer.variable else "function"
                hint = f", or exercise.yml must say 'variable: {str(not answer.variable).lower()}'"
                raise ExerciseError(
                    f"{files[name]}: must define {folder.id}, the folder's name, as a {what}"
                    + hint * is_bound
                )
        if twice := {*folder.functions["cases"]} & {*folder.functions["examples"]}:
            raise ExerciseError(f"{files['cases']}: {min(twice)} is also defined in examples.py")
        folder.data = find_data(path, {name: folder.tree(name) for name in code})
        return folder

    def public_files(self) -> dict[str, bytes]:
        return {file.name: file.content for file in self.data if not file.hidden}

    def _tree(self, module: str) -> ast.Module:
        try:
            return ast.parse(self.code.get(module, ""))
        except SyntaxError as error:
            file = self.path / f"{module}.py"
            raise ExerciseError(f"{file}, line {error.lineno or 1}: {error.msg}") from error

    def _definitions(self, module: str) -> dict[str, ast.FunctionDef]:
        body = self.tree(module).body
        return {n.name: n for n in body if isinstance(n, ast.FunctionDef) and n.name[0] != "_"}

    @cached_property
    def functions(self) -> dict[str, tuple[str, ...]]:
        """The names of the public functions in each file."""
        return {module: tuple(self._definitions(module)) for module in _MODULES}

    @cached_property
    def parameters(self) -> ast.arguments:
        """Those of the function as students are given it."""
        return self._definitions("starter" if "starter" in self.code else "solution")[self.id].args

    def source(self, module: str, lang: str) -> str:
        return in_language(self.code[module], lang, self.translations)

    def function(self, module: str, name: str) -> Any:
        with self._reporting(f"{module}.py", hidden=module != "examples"):
            return getattr(self._import(module), name)

    def _as_function(self, module: str, name: str) -> Callable[..., Any]:
        """A variable's mistakes and alternatives are functions that return its value."""
        answer = self.function(module, name)
        made = answer() if self.variable and module != "solution" else answer
        return as_function(made, self.variable, self.model)

    def _call(self, module: str, name: str, arguments: Arguments) -> Outcome:
        if not self.model:
            return call(self._callable(module, name), arguments)
        outcome = call(self._callable(module, name), arguments[:-1])
        return (
            outcome if outcome.problem else Outcome(scored(outcome.value, true_values(arguments)))
        )

    def _import(self, name: str, *arguments: Any, **options: Any) -> ModuleType:
        """``__import__`` for the folder's code, so that its files can import one another."""
        if name not in self.code:
            return builtins.__import__(name, *arguments, **options)
        if name not in self._modules:
            # A name that sys.modules holds, because dataclasses look their module up there.
            module = self._modules[name] = ModuleType("builtins")
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
            module.__file__ = str(self.path / f"{name}.py")
            exec(compile(self.tree(name), f"{name}.py", "exec"), vars(module))
        return self._modules[name]

    def _locate(self, file: str, line: int) -> Place | None:
        return Place(file, 0, line, "") if file.removesuffix(".py") in self.code else None

    @contextlib.contextmanager
    def _running(self, hidden: bool = True) -> Iterator[None]:
        """Quietly, and with the data files at hand."""
        files = provided({f.name: f.content for f in self.data if hidden or not f.hidden})
        with files, warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
            yield

    @contextlib.contextmanager
    def _reporting(self, what: str, hidden: bool = True) -> Iterator[None]:
        """Run the teacher's code, and report what it raises with its file and line."""
        try:
            with self._running(hidden):
                yield
        except ExerciseError:
            raise
        except (Exception, SystemExit) as error:
            place = problem_of(error, self._locate).place
            where = f" ({place.file}, line {place.line})" if place else ""
            problem = f"{what} raised {type(error).__name__}: {error}{where}"
            if isinstance(error, KeyError | TypeError | ValueError):
                problem += "".join(f"\n  {c}" for f in self.data for c in clues(f.path, f.content))
            raise ExerciseError(f"{self.path}: {problem}") from error

    def _arguments(self, case: str, seed: int | None, draw: int) -> Arguments:
        """An example's arguments, or those of one draw of a seeded case.

        A draw depends on the seed and on these names alone, not on what else is being graded.
        """
        with self._reporting(f"the case {case}", hidden=seed is not None):
            if seed is None:
                arguments = self.function("examples", case)()
            else:
                rng = seeded_rng(f"{seed} {self.id} {case} {draw}")
                arguments = self.function("cases", case)(rng)
        if not isinstance(arguments, tuple) or not can_be_sent(arguments):
            raise ExerciseError(
                f"{self.path}: the case {case} must return a tuple of arguments, made "
                "of arrays, DataFrames, Series, numbers, strings, lists and dicts. "
                "Write a single one as (x,)."
            )
        if self.model and not has_rows_to_predict(arguments, self.variable):
            given = "" if self.variable else "the function's arguments, then "
            raise ExerciseError(
                f"{self.path}: the case {case} must return {given}X and y: the rows to predict, "
                "and a finite number for each of them. Without scores, y may be None"
            )
        return arguments

    def _case(self, name: str, seed: int | None, draw: int) -> Case:
        """What the solution and each mistake return on a case."""
        arguments, public = self.arguments(name, seed, draw), seed is None
        expected = self.results[name] if public else self._expected(name, arguments)
        if name_of_type := unsupported_type(expected):
            raise ExerciseError(
                f"{self.path}: on the case {name} the solution returns a {name_of_type} that "
                f"is too large (over {MAX_ITEMS:,} values), or is not made of numbers, booleans, "
                "strings, lists, dicts, DataFrames and Series"
            )
        wrong = {m: self.outcome("mistakes", m, arguments) for m in self.functions["mistakes"]}
        mistakes = {mistake: outcome.to_json() for mistake, outcome in wrong.items()}
        case: Case = {"name": name, "public": public, "expected": expected, "mistakes": mistakes}
        if self.model and (truth := true_values(arguments)):
            case["truth"] = truth
        if public:
            given = [] if self.variable else self.parameters.posonlyargs + self.parameters.args
            names = [f"{p.arg} = " for p in given] + [""] * len(arguments)
            if self.model:
                arguments, names = arguments[:-1], [*names[: len(arguments) - 2], "X = "]
            named = zip(names, arguments, strict=False)
            case["inputs"] = ", ".join(label + show_argument(value) for label, value in named)
        return case

    def _expected(self, case: str, arguments: Arguments) -> Any:
        with self._reporting(f"the solution, on the case {case},"):
            outcome = self._call("solution", self.id, arguments)
        if outcome.problem:
            raise ExerciseError(
                f"{self.path}: on the case {case}, the solution gives no fitted model, or one that "
                f"needs columns that X lacks: {outcome.problem.name}"
            )
        return outcome.value

    def outcome(self, module: str, name: str, arguments: Arguments) -> Outcome:
        """The outcome of a mistake or an alternative, which may raise."""
        self.function(module, name)  # a file that cannot run is the teacher's fault
        try:
            with self._running():
                return self._call(module, name, arguments)
        except Exception as error:
            return Outcome(problem=Problem("error", type(error).__name__))

    @cached_property
    def examples(self) -> dict[str, Arguments]:
        return {name: self.arguments(name, None, 0) for name in self.functions["examples"]}

    @cached_property
    def results(self) -> dict[str, Any]:
        """The solution's plain result on each example."""
        return {name: self._expected(name, each) for name, each in self.examples.items()}

    @cached_property
    def _names(self) -> dict[str, Any]:
        """In an expression of ``exercise.yml``, an example's name stands for its result."""
        return {"np": np, "inputs": self.examples, **from_plain(self.results)}

    def evaluate(self, expression: str, **names: Any) -> Any:
        with self._reporting(f"the expression {expression!r} in exercise.yml"):
            return eval(expression, self._names | names)

    def fill(self, text: str) -> str:
        """A text with its ``<<expression:format>>`` fields filled in."""

        def value(field: re.Match[str]) -> str:
            with self._reporting(f"the field {field[0]} in exercise.yml"):
                shown = field_text(field[1], self._names)
            in_code = text.count("`", 0, field.start()) % 2
            return shown.replace("−", "-") if in_code else shown

        return FIELD.sub(value, text)


def require_function_name(folder: Path) -> None:
    name = folder.name
    if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII) or keyword.iskeyword(name):
        raise ExerciseError(
            f"{folder}: the folder is named for what students define, so its name "
            "takes English letters, digits and underscores, as in mean_error"
        )
