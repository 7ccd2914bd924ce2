"""Starting a teacher's own exercise or problems from small ones that work."""

import json
import re
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import yaml

from r2book.authoring.kinds import KINDS, SHARED, TEMPLATES
from r2book.messages import LANGUAGES
from r2book.questions.exercises import ExerciseError
from r2book.questions.folder import MANIFEST, require_function_name
from r2book.questions.translations import Translations, tidy


def _translated(file: Path, languages: Sequence[str]) -> str:
    """A template, with a line below each text or comment for every language that it lacks."""
    content = file.read_text(encoding="utf-8")
    translate = Translations(file if file.suffix == ".yml" else file.with_name(MANIFEST)).translate
    lacking = [lang for lang in languages if f" {lang}: " not in content]

    def with_translations(line: re.Match[str]) -> str:
        indent, is_comment = line[1], "#" in line[1]
        words = line[2] if is_comment else yaml.load(line[2], yaml.BaseLoader)
        quote = str if is_comment else partial(json.dumps, ensure_ascii=False)
        added = (f"{indent}{lang}: {quote(translate(tidy(words), lang))}\n" for lang in lacking)
        return line[0] + "".join(added)

    return re.sub(rf"(?m)^( *# | +){LANGUAGES[0]}: (.*)\n", with_translations, content)


def _copy(files: list[Path], folder: Path, lang: str | None) -> list[Path]:
    """Fill an empty folder, with texts in one language or in all."""
    if folder.exists() and any(folder.iterdir()):
        raise ExerciseError(f"{folder}: this folder is not empty")
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for file in sorted(file for file in files if file.is_file() and file.suffix != ".po"):
        content = _translated(file, [lang] if lang else LANGUAGES)
        content = content.replace("my_exercise", folder.resolve().name)
        for other in set(LANGUAGES) - {lang} if lang else ():
            content = re.sub(rf"(?m)^ +{other}: .*\n", "", content)
        written.append(folder / file.name)
        written[-1].write_text(content, encoding="utf-8")
    return written


def scaffold(folder: Path, lang: str | None = None, kind: str = KINDS[0]) -> list[Path]:
    """Write an exercise's files, and return their paths."""
    require_function_name(folder.resolve())
    written = _copy([*TEMPLATES.iterdir(), *(TEMPLATES / kind).iterdir()], folder, lang)
    for inner in SHARED.get(kind, ()):
        shutil.copytree(TEMPLATES / "shared" / inner, folder / inner, copy_function=shutil.copyfile)
        written += sorted((folder / inner).iterdir())
    return written


def scaffold_bank(folder: Path, lang: str | None = None) -> list[Path]:
    """Write one problem of each kind, and return the paths."""
    return _copy([*(TEMPLATES / "bank").iterdir()], folder, lang)
