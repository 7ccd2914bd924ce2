"""The works that the book cites, from ``book/sources.yml``."""

from functools import cache
from pathlib import Path

from r2book.paths import CONTENT
from r2book.questions.reading import ExerciseError, read_yaml
from r2book.questions.schema import Model, Text, Word, validate
from r2book.questions.translations import Translations

SOURCES = CONTENT / "book" / "sources.yml"


class Source(Model):
    #: The language of the one edition that cites it. By default all do.
    edition: str = ""
    cite: Text
    entry: Word
    note: Text


def source_files(lang: str) -> list[Path]:
    """The list that the editions share, and the edition's own if it has one."""
    return [file for file in (SOURCES, SOURCES.with_suffix(f".{lang}.yml")) if file.exists()]


@cache
def sources(lang: str) -> dict[str, Source]:
    """An edition's sources, by key."""
    found: dict[str, Source] = {}
    for file in source_files(lang):
        if not isinstance(listed := read_yaml(file), dict):
            raise ExerciseError(f"{file}: must give each source under its key")
        translations = Translations(file)
        for key, source in listed.items():
            found[key] = validate(Source, source, file, key, translations=translations)
    return {key: source for key, source in found.items() if source.edition in ("", lang)}
