"""Texts in several languages: those written side by side in a file, and those of a translator.

The translator of ``errors.yml`` fills ``errors.<lang>.po`` beside it. gettext's format keys each
translation by its original, so an original that was edited has no translation, never a wrong one.
"""

import ast
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from r2book.fields import FIELD, split_field
from r2book.messages import LANGUAGES
from r2book.paths import CONTENT, PACKAGE
from r2book.questions.reading import ExerciseError, read_text

if TYPE_CHECKING:
    from polib import POFile

#: Code, then a comment for one language alone: ``x = 1  # vi: ...``.
TAGGED_COMMENT = re.compile(rf"(.*?)# ({'|'.join(LANGUAGES)}): ?(.*)")


class TranslationError(ExerciseError):
    """A text that has no translation, or one with other fields than its original."""


class Translatable(dict[str, str]):
    """A text of ``file`` in the languages that it gives. Any other is looked up in its .po file.

    If that lacks it too, a teacher's own text is shown as it was first written. For one of the
    book's, that is an error.
    """

    def __init__(self, given: Mapping[str, str], file: Path) -> None:
        super().__init__(given)
        self.file = file

    def __missing__(self, lang: str) -> str:
        file = po_file(self.file, lang)
        if translation := _translations(file).get(original(self)):
            require_same_fields(original(self), translation, file)
            return translation
        if not _is_the_books(self.file):
            return original(self)
        raise TranslationError(f"{self.file}: no translation into {lang} of {quoted(self)}")


def original(text: Mapping[str, str]) -> str:
    """A text in the language that it was first written in."""
    return next(iter(text.values()))


def available(text: Mapping[str, str]) -> dict[str, str]:
    """A text in each language in which it can be shown."""
    found = {}
    for lang in LANGUAGES:
        try:
            found[lang] = text[lang]
        except TranslationError:
            continue
    return found


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def quoted(text: Mapping[str, str] | str) -> str:
    """The start of a text, for a message."""
    words = " ".join((text if isinstance(text, str) else original(text)).split())
    return f'"{words[:70]}{"…" * (len(words) > 70)}"'


def _is_the_books(file: Path) -> bool:
    folders = (CONTENT / "book", CONTENT / "exercises", PACKAGE)
    return any(file.resolve().is_relative_to(folder.resolve()) for folder in folders)


def po_file(file: Path, lang: str) -> Path:
    return file.with_suffix(f".{lang}.po")


def po_files(file: Path) -> list[Path]:
    """The translations that lie beside a file."""
    return [po for lang in LANGUAGES if (po := po_file(file, lang)).exists()]


def read_po(file: Path) -> "POFile":
    import polib

    try:
        return polib.pofile(read_text(file), encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError) as error:
        raise ExerciseError(f"{file}: {error}") from error


def _translations(file: Path) -> dict[str, str]:
    """By original. One that is empty, or marked ``fuzzy`` for review, is left out."""
    if not file.exists():
        return {}
    status = file.stat()
    return _parsed(file, (status.st_mtime_ns, status.st_size))


@lru_cache(256)
def _parsed(file: Path, version: object) -> dict[str, str]:
    return {tidy(entry.msgid): tidy(entry.msgstr) for entry in read_po(file).translated_entries()}


def in_language(code: str, lang: str, manifest: Path) -> str:
    """An exercise's code with the comments of one language. They are translated with its texts."""
    lines = [(line, TAGGED_COMMENT.fullmatch(line)) for line in code.strip().split("\n")]
    tags = [match[2] for _, match in lines if match]
    shown = lang if lang in tags or not tags else tags[0]
    kept = []
    for line, match in lines:
        if not match:
            kept.append(line)
        elif match[2] == shown:
            comment = match[3]
            if shown != lang and comment.strip():
                comment = Translatable({shown: tidy(comment)}, manifest)[lang].replace("\n", " ")
            kept.append(f"{match[1]}# {comment}")
        elif match[1].strip():
            kept.append(match[1].rstrip())
    return "\n".join(kept)


def require_same_fields(source: str, translation: str, file: Path) -> None:
    if differing := _computed(source) ^ _computed(translation):
        fields = ", ".join(f"<<{each}>>" for each in sorted(differing))
        raise TranslationError(
            f"{file}: only one of {quoted(source)} and {quoted(translation)} has {fields}"
        )


@lru_cache(1024)
def _computed(text: str) -> frozenset[str]:
    """What a text's fields compute, whatever their words.

    Of ``<<"tăng" if slope > 0 else "giảm">>`` that is ``slope > 0``.
    """
    found = set()
    for field in FIELD.findall(text):
        expression, spec = split_field(field)
        try:
            parts = list(_wordless_parts(ast.parse(expression, mode="eval").body))
        except SyntaxError:
            parts = [expression]
        found |= {f"{part}:{spec}" if spec else part for part in parts}
    return frozenset(found)


def _wordless_parts(node: ast.AST) -> Iterator[str]:
    if _has_words(node):
        for child in ast.iter_child_nodes(node):
            yield from _wordless_parts(child)
    elif isinstance(node, ast.expr):
        yield ast.unparse(node)


def _has_words(node: ast.AST) -> bool:
    """Whether it holds a string, other than a key such as that of ``result["slope"]``."""
    if isinstance(node, ast.Constant):
        return isinstance(node.value, str)
    inner = [node.value] if isinstance(node, ast.Subscript) else ast.iter_child_nodes(node)
    return any(map(_has_words, inner))
