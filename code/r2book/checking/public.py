"""Checking an answer against an exercise's public key, in this process.

This needs NumPy and the standard library alone, so the browser runs it too.
"""

import linecache
import math
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from r2book.checking.attempts import Attempt, attempts
from r2book.checking.calls import (
    Arguments,
    Task,
    as_function,
    call,
    keeping_random_state,
    problem_of,
)
from r2book.checking.data import files_of, provided
from r2book.checking.feedback import say
from r2book.checking.judging import judge
from r2book.checking.key import Key
from r2book.checking.outcomes import Outcome, Place, Problem
from r2book.checking.results import ExerciseResult
from r2book.checking.running import Announce
from r2book.checking.sources import Source
from r2book.checking.stages import FileRunner, starters
from r2book.checking.values import is_table


class ExamplesDiffer(Exception):
    """The examples come out differently here than where the key was made."""


def check_source(key: Key, code: str) -> ExerciseResult:
    """Check the text of a script, just as ``r2book check`` would check it as a file."""
    return attempt_of(key, code).result


def attempt_of(
    key: Key,
    code: str,
    announce: Announce = lambda role, key: None,
    stopped: Mapping[str, Sequence[str]] | None = None,
) -> Attempt:
    """``announce`` and ``stopped`` let the browser stop a step, and start again without it."""
    task = public_task(key)
    # It has no name, since the reader has seen no file.
    source = Source("", (re.sub(r"\r\n?", "\n", code),), False, path=f"{key['id']}.py")
    runner = FileRunner(source, starters([task]), announce, stopped or {})
    keys = [key.copy()]
    keys[0].pop("written", None)
    with provided(task.files), keeping_random_state():
        found = attempts(keys, [source], lambda _, stage, ids: dict(runner.run([task], stage)))
    return found[task.id][0]


def check_function(key: Key, answer: Any) -> ExerciseResult:
    """Check a function that is already defined, or the value of a variable."""
    task = public_task(key)
    function = as_function(answer, task.variable, task.model)
    own_file = getattr(getattr(answer, "__code__", None), "co_filename", None)

    def locate(file: str, line: int) -> Place | None:
        code = linecache.getline(file, line).strip()
        return Place(key["id"], 0, line, code) if file == own_file else None

    def outcome(arguments: Arguments) -> Outcome:
        if answer is ...:
            return Outcome(problem=Problem("untouched"))
        try:
            return call(function, arguments, key["forbid"], locate)
        except NotImplementedError:
            return Outcome(problem=Problem("untouched"))
        except (Exception, SystemExit) as error:
            return Outcome(problem=problem_of(error, locate))

    return judge(key, [outcome(each) for each in task.inputs])


def report(key: Key, result: ExerciseResult, remark: str | None = None) -> str:
    """The feedback on one exercise. What several checks have to say alike is said once."""
    lang = key["lang"]
    lines = [say("title", lang, id=key["id"], title=key["title"])]
    if not result.attempted:
        return f"{lines[0]}\n  {result.checks[0].message}"
    said = {""}
    for each in result.checks:
        label = "written.label" if each.kind == "written" else "pass" if each.passed else "fail"
        lines.append(f"  {say(label, lang)} {each.name}")
        if each.message not in said or each.kind == "written":
            lines.append(f"      {each.message}")
        said.add(each.message)
    return "\n".join(lines + [f"  {line}" for line in (result.reread, remark) if line])


def public_task(key: Key) -> Task:
    """Make the public examples' arguments from their source."""
    examples: dict[str, Any] = {"__file__": "examples.py"}
    with provided(files := files_of([key])):
        exec(compile(key["examples"], "examples.py", "exec"), examples)
        inputs = [examples[case["name"]]() for case in key["cases"]]
    for arguments, expected in zip(inputs, key["checksums"], strict=True):
        if not math.isclose(checksum(arguments), expected, rel_tol=1e-6, abs_tol=1e-9):
            raise ExamplesDiffer(say("examples_differ", key["lang"], id=key["id"]))
    return task_of(key, inputs, files)


def task_of(key: Key, inputs: Sequence[Arguments], files: Mapping[str, bytes]) -> Task:
    """The variables of written parts count as handed out, so none is taken for a misspelling."""
    blanks = "".join(f'\n{key["id"]}_{part["id"]} = ""' for part in key.get("written", []))
    variable, model = key.get("variable", False), key.get("model", False)
    given = [each[:-1] for each in inputs] if model else inputs  # less the true values
    limits = (key["forbid"], key["seconds"])
    return Task(key["id"], key["starter"] + blanks, *limits, given, files, variable, model)


def checksum(value: Any) -> float:
    """A number that rounding errors barely move, and other data does."""
    if isinstance(value, dict):
        return checksum(list(value.values()))
    if isinstance(value, list | tuple):
        return sum(map(checksum, value), 0.0)
    if is_table(value):  # its numbers alone: versions of pandas hold text and dates differently
        table = value if value.ndim > 1 else value.to_frame()
        numbers = table.select_dtypes("number", exclude="timedelta")
        return table.size + checksum(numbers.to_numpy(float, na_value=np.nan))
    array = np.asarray(value)
    if array.dtype.kind in "biuf":
        return float(np.abs(array[np.isfinite(array)], dtype=float).sum())
    return zlib.crc32(str(array.tolist()).encode()) % 1000
