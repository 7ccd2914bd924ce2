"""Writing what students are given: a notebook that runs alone, or a script with its checks."""

import json
from collections.abc import Sequence
from pathlib import Path

from r2book.authoring.notebook import notebook
from r2book.checking.data import files_of
from r2book.checking.key import CHECKS_FILE
from r2book.grading.assignment import ASSIGNED, absolute_selection
from r2book.messages import text
from r2book.questions.answer_key import public_part
from r2book.questions.cells import notebook_parts, script
from r2book.questions.exercises import Exercise, ExerciseError
from r2book.questions.handout import handout


def assign(
    folder: Path, exercises: Sequence[Exercise], languages: Sequence[str], force: bool = False
) -> list[Path]:
    """Write the files and return their paths. If one would lose changes, write none."""
    files, every_key = {}, []
    for lang in languages:
        sheets = [handout(exercise, lang) for exercise in exercises]
        keys = [public_part(exercise, lang) for exercise in exercises]
        opening = text("check.introduction.notebook", lang)
        parts = notebook_parts(sheets, lang)
        files[folder / f"exercises-{lang}.ipynb"] = notebook(
            opening, parts, lang, keys, files_of(keys)
        )
        files[folder / f"exercises-{lang}.py"] = script(sheets, lang)
        every_key += keys
    for name, listed in ((CHECKS_FILE, every_key), (ASSIGNED, absolute_selection(exercises))):
        files[folder / name] = json.dumps(listed, ensure_ascii=False) + "\n"
    contents = {path: content.encode() for path, content in files.items()}
    contents = {folder / name: data for name, data in files_of(every_key).items()} | contents
    changed = [
        str(path)
        for path, content in contents.items()
        if path.exists() and path.read_bytes() != content
    ]
    if changed and not force:
        raise ExerciseError(
            f"Nothing was written, because these files exist and differ: {', '.join(changed)}. "
            "Choose another folder, or pass --force to replace them."
        )
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in contents.items():
        path.write_bytes(content)
    return list(contents)
