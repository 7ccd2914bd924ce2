"""Reading the files in which questions are written, with errors that name the file."""

import difflib
import pickle
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

MAX_BYTES = 1_000_000
MAX_BRACKETS = 2_000


class ExerciseError(Exception):
    """A fault in an exercise or quiz, or in the choice of exercises. Its text is for a teacher."""


def suggestion(name: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(name, known, n=1)
    return f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(known)}."


class _Loader(yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader):  # type: ignore[misc]
    """Reads every scalar as text, so that ``no`` stays a word and ``1e-6`` can be a number."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen: dict[str, yaml.Node] = {}
        for key, _ in node.value:
            if isinstance(key.value, str) and seen.setdefault(key.value, key) is not key:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(None, None, problem, key.start_mark)
        return super().construct_mapping(node, deep)


def read_text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise ExerciseError(f"{file}: larger than {MAX_BYTES:,} bytes")
        content = file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ExerciseError(f"{file}: {error.strerror}") from error
    except UnicodeDecodeError:
        content = "\0"
    if "\0" in content:
        raise ExerciseError(f"{file}: not UTF-8 text; save it again with the encoding UTF-8")
    return content


@lru_cache(64)
def _parsed(content: str) -> bytes:
    """A build reads a chapter's problems for each of its outputs. Each reader gets its own copy."""
    return pickle.dumps(yaml.load(content, _Loader))


def read_yaml(file: Path) -> Any:
    content = read_text(file)
    # libyaml's parser recurses without a limit.
    if content.count("[") + content.count("{") + content.count("- ") > MAX_BRACKETS:
        raise ExerciseError(f"{file}: more than {MAX_BRACKETS:,} brackets and list items")
    try:
        data = pickle.loads(_parsed(content))
    except (yaml.YAMLError, RecursionError) as error:
        problem = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise ExerciseError(f"{file}: not valid YAML: {problem}") from error
    if not data:
        raise ExerciseError(f"{file}: is empty")
    return data
