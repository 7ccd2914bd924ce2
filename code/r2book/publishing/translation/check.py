"""What a language still lacks, and where its fields differ from the original's."""

import ast
import builtins
import os
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import Formatter
from typing import Any

from r2book.fields import FIELD, split_field
from r2book.messages import LANGUAGES
from r2book.paths import CONTENT, PACKAGE
from r2book.publishing import contents
from r2book.publishing.cache import fingerprints
from r2book.publishing.cache.store import stored
from r2book.publishing.errors import BuildError
from r2book.publishing.translation import UNTRANSLATED
from r2book.questions.reading import read_text
from r2book.questions.translations import TranslationError, original, quoted, require_same_fields
from r2book.storage import digest

MAX_LISTED = 20


def require_translations(languages: Iterable[str]) -> None:
    """Raise unless the languages are complete. Sources that passed are not checked again."""
    for lang in languages:
        key = digest(fingerprints.of_sources(lang), CONTENT / "book" / LANGUAGES[0])
        stored("translations", key, partial(_require_complete, lang))


def _require_complete(lang: str, _: Path) -> None:
    if found := list(dict.fromkeys(_faults(lang))):
        more = [f"… and {len(found) - MAX_LISTED} more."] * (len(found) > MAX_LISTED)
        advice = f"`r2book translate {lang}` writes the files in which to add what is missing."
        message = "\n".join([*found[:MAX_LISTED], *more, advice])
        raise BuildError(message.replace(f"{CONTENT}{os.sep}", ""))


def _faults(lang: str) -> Iterator[str]:
    from r2book.publishing.translation.originals import texts  # slow to import

    in_catalogues = list(_in_catalogues(lang))
    yield from in_catalogues
    if not in_catalogues:  # the list of pages takes its headings from them
        yield from _in_pages(lang)
    for text in texts(lang):
        try:
            if text[lang] != original(text):
                require_same_fields(original(text), text[lang], text.translations.file)
        except TranslationError as error:
            yield str(error)


def _unfinished(file: Path, lang: str) -> str:
    if not file.exists():
        return f"{file}: is missing"
    return f"{file}: is not translated into {lang} yet" if UNTRANSLATED in read_text(file) else ""


def _in_catalogues(lang: str) -> Iterator[str]:
    for source in sorted(PACKAGE.glob(f"locales/{LANGUAGES[0]}/*.toml")):
        file = PACKAGE / "locales" / lang / source.name
        if fault := _unfinished(file, lang):
            yield fault
        elif file != source:
            yield from (f"{file}: {each}" for each in _differences(_read(source), _read(file)))


def _read(file: Path) -> dict[str, Any]:
    """A catalogue's entries, by their whole keys."""

    def entries(key: str, entry: Any) -> Iterator[tuple[str, Any]]:
        if not isinstance(entry, dict | list):
            yield key, entry
            return
        for name, inner in entry.items() if isinstance(entry, dict) else enumerate(entry, 1):
            yield from entries(f"{key}.{name}", inner)

    try:
        return dict(entries(file.stem, tomllib.loads(read_text(file))))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{file}: {error}") from None


def _differences(source: dict[str, Any], translated: dict[str, Any]) -> Iterator[str]:
    for key, words in source.items():
        translation = translated.get(key)
        may_be_empty = key == "common.sort_as" or not words.strip()
        if not isinstance(translation, str) or not (translation or may_be_empty):
            yield f"no translation of {key}, {quoted(words)}"
        elif differing := _placeholders(words) ^ _placeholders(translation):
            names = ", ".join(sorted(differing))
            yield f"{key}: only one of {quoted(words)} and {quoted(translation)} has {names}"
    yield from (f"{key} is not in the original" for key in translated if key not in source)


def _placeholders(message: str) -> set[str]:
    try:
        return {f"{{{name}}}" for _, name, _, _ in Formatter().parse(message) if name is not None}
    except ValueError:
        return {"a lone brace"}


def _in_pages(lang: str) -> Iterator[str]:
    for name in [*(page.name for page in contents.pages(lang)), contents.TEACHING]:
        source, file = (CONTENT / "book" / each / f"{name}.md" for each in (LANGUAGES[0], lang))
        if fault := _unfinished(file, lang):
            yield fault
        elif file != source and source.exists():
            for variable in sorted(_variables(source) ^ _variables(file)):
                yield f"{file}: only one of it and {source} has a <<field>> that uses {variable}"


def _variables(page: Path) -> set[str]:
    """Those of its fields. The fields themselves may differ, as when money is counted in 万."""
    found = set()
    for field in set(FIELD.findall(read_text(page))):
        with suppress(SyntaxError):  # running the page reports it, with its line
            tree = ast.parse(split_field(field)[0], mode="eval")
            found |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return found - set(dir(builtins))
