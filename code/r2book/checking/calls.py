"""Calling an answer on a case."""

import contextlib
import copy
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import Any

import numpy as np

from r2book.checking.models import CannotPredict, predict
from r2book.checking.outcomes import Outcome, Place, Problem
from r2book.checking.values import plain

Arguments = tuple[Any, ...]
#: Gives the student's own line for a frame's file name and line number, if it is theirs.
Locate = Callable[[str, int], Place | None]


@dataclass(frozen=True)
class Task:
    """All that the process running an answer may know of an exercise."""

    id: str
    starter: str
    forbid: Sequence[str]
    seconds: float
    inputs: Sequence[Arguments]
    #: The public data files, by name.
    files: Mapping[str, bytes] = field(default_factory=dict)
    variable: bool = False
    model: bool = False


def statement_seconds(tasks: Iterable[Task]) -> float:
    """A variable is computed at the top level, so its ``seconds`` are a statement's too."""
    return max((task.seconds for task in tasks if task.variable), default=0)


def as_function(answer: Any, variable: bool, model: bool) -> Callable[..., Any]:
    """An answer of any kind as a function of a case. A model predicts the last argument."""
    function = (lambda: answer) if variable else answer
    return (lambda *given: predict(function(*given[:-1]), given[-1])) if model else function


def call(
    function: Callable[..., Any],
    arguments: Arguments,
    forbid: Sequence[str] = (),
    locate: Locate = lambda file, line: None,
) -> Outcome:
    """The value for a fresh copy of the arguments. The function's exceptions pass through."""
    forbidden: list[Problem] = []
    fresh, before = copy.deepcopy(arguments), sys.getprofile()
    if forbid:
        sys.setprofile(_watcher(forbid, locate, forbidden))
    try:
        value = function(*fresh)
    except CannotPredict as error:
        return Outcome(problem=error.args[0])
    finally:
        if forbid:
            sys.setprofile(before)
    return Outcome(problem=forbidden[0]) if forbidden else Outcome(plain(value))


def reseed() -> None:
    """Make an answer that draws without a seed give the same values in every run."""
    random.seed(0)
    np.random.seed(0)
    # Where default_rng() gets its entropy.
    vars(np.random.bit_generator)["randbits"] = random.getrandbits


@contextlib.contextmanager
def keeping_random_state() -> Iterator[None]:
    """So that calling one answer changes neither the next one nor the rest of the file."""
    python, numpy = random.getstate(), np.random.get_state()
    entropy = vars(np.random.bit_generator)["randbits"]
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
        vars(np.random.bit_generator)["randbits"] = entropy


def problem_of(error: BaseException, locate: Locate) -> Problem:
    """An exception, placed at the innermost line that the student wrote."""
    place = None
    for frame, line in walk_tb(error.__traceback__):
        place = locate(frame.f_code.co_filename, line) or place
    name = type(error).__name__
    if isinstance(error, ModuleNotFoundError) and error.name:
        return Problem("package", error.name, "", place)
    if isinstance(error, SyntaxError):
        return Problem("syntax", name, error.msg, locate(error.filename or "", error.lineno or 1))
    if isinstance(error, MemoryError):
        return Problem("resources", place=place)
    return Problem("error", name, str(error).strip().partition("\n")[0], place)


def _watcher(forbid: Sequence[str], locate: Locate, found: list[Problem]) -> Callable[..., None]:
    """A profile function that adds each forbidden call to ``found``, whatever its alias."""
    forbidden = {(name.partition(".")[0], name.rpartition(".")[2]) for name in forbid}
    names = {name for _, name in forbidden}

    def watch(frame: FrameType, event: str, argument: Any) -> None:
        # This runs for every call and return inside the libraries, so it leaves early.
        if event == "call" and (name := frame.f_code.co_name) in names:
            module = frame.f_globals.get("__name__")
        elif event == "c_call" and (name := argument.__name__) in names:
            module = argument.__module__
        else:
            return
        if (str(module).partition(".")[0], name) in forbidden and not found:
            places = (locate(each.f_code.co_filename, line) for each, line in walk_stack(frame))
            found.append(Problem("forbidden", name, place=next(filter(None, places), None)))

    return watch
