"""Texts in several languages: those written side by side in a file, and those of a translator.

The translator of ``errors.yml`` fills ``errors.<lang>.po`` beside it. gettext's format keys each
translation by its original, so an original that was edited has no translation, never a wrong one.
"""

import ast
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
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


class Translations:
    """The .po files beside a file. Each is parsed when it is first needed.

    They are read at once: on Gradescope, the grader may give up its right to them.
    """

    def __init__(self, file: Path) -> None:
        self.file = file
        self.contents = {po: read_text(po) for po in po_files(file)}

    def translate(self, source: str, lang: str) -> str:
        """Without a translation, a teacher's own text stays as it is. The book's is an error."""
        po = po_file(self.file, lang)
        if po in self.contents and (translation := _by_original(po, self.contents[po]).get(source)):
            require_same_fields(source, translation, po)
            return translation
        if _belongs_to_the_book(self.file):
            raise TranslationError(f"{self.file}: no translation into {lang} of {quoted(source)}")
        return source


class Translatable(dict[str, str]):
    """A text in the languages that its file gives. Any other is looked up in the .po files."""

    def __init__(self, given: Mapping[str, str], translations: Translations) -> None:
        super().__init__(given)
        self.translations = translations

    def __missing__(self, lang: str) -> str:
        return self.translations.translate(original(self), lang)


def original(text: Mapping[str, str]) -> str:
    """A text in the language that it was first written in."""
    return next(iter(text.values()))


def available(text: Mapping[str, str]) -> dict[str, str]:
    """A text in each language in which it can be shown."""
    found = {}
    for lang in LANGUAGES:
        with suppress(TranslationError):
            found[lang] = text[lang]
    return found


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip())


def quoted(text: str) -> str:
    """The start of a text, for a message."""
    words = " ".join(text.split())
    return f'"{words[:70]}{"…" * (len(words) > 70)}"'


def _belongs_to_the_book(file: Path) -> bool:
    folders = (CONTENT / "book", CONTENT / "exercises", PACKAGE)
    return any(file.resolve().is_relative_to(folder.resolve()) for folder in folders)


def po_file(file: Path, lang: str) -> Path:
    return file.with_suffix(f".{lang}.po")


def po_files(file: Path) -> list[Path]:
    """The translations that lie beside a file."""
    return [po for lang in LANGUAGES if (po := po_file(file, lang)).exists()]


def parse_po(file: Path, content: str) -> "POFile":
    import polib

    try:
        return polib.pofile(content, encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError) as error:
        raise ExerciseError(f"{file}: {error}") from error


@lru_cache(256)
def _by_original(file: Path, content: str) -> dict[str, str]:
    """A translation that is empty, or marked ``fuzzy`` for review, is left out."""
    entries = parse_po(file, content).translated_entries()
    return {tidy(entry.msgid): tidy(entry.msgstr) for entry in entries}


def in_language(code: str, lang: str, translations: Translations) -> str:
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
                comment = translations.translate(tidy(comment), lang).replace("\n", " ")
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
