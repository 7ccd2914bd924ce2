"""Everything that a language must translate, apart from the pages and the catalogues."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from r2book.authoring.kinds import TEMPLATES
from r2book.messages import LANGUAGES
from r2book.paths import CONTENT
from r2book.publishing.sources import sources
from r2book.publishing.terms import terms
from r2book.questions.bank.files import PROBLEMS, QUIZZES
from r2book.questions.folder import MANIFEST
from r2book.questions.reading import read_text, read_yaml
from r2book.questions.translations import TAGGED_COMMENT, Translatable, Translations, tidy


def texts(lang: str) -> Iterator[Translatable]:
    """The texts that an edition shows, and those that ``exercise new`` and ``bank new`` write."""
    for term in terms():
        yield from filter(None, (term.forms, term.definitions))
    for source in sources(lang).values():
        yield from (text for text in (source.cite, source.note) if isinstance(text, Translatable))
    exercises = CONTENT.glob(f"exercises/*/{MANIFEST}")
    files = [*QUIZZES.glob("*.yml"), *PROBLEMS.glob("*.yml"), *exercises]
    for file in [*sorted(files), *sorted(TEMPLATES.glob("*/*.yml"))]:
        translations = Translations(file)
        yield from _texts_in(read_yaml(file), translations)
        if file.name == MANIFEST:
            yield from _comments(file.parent, lang, translations)


def _texts_in(data: Any, translations: Translations) -> Iterator[Translatable]:
    """A plain string is not among them: it serves every language."""
    if isinstance(data, dict):
        if data and all(key in LANGUAGES and isinstance(data[key], str) for key in data):
            yield Translatable({lang: tidy(words) for lang, words in data.items()}, translations)
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from _texts_in(item, translations)


def _comments(folder: Path, lang: str, translations: Translations) -> Iterator[Translatable]:
    """Those of the code that is shown, if it has none in this language."""
    for file in filter(Path.exists, (folder / "starter.py", folder / "solution.py")):
        found = list(filter(None, map(TAGGED_COMMENT.fullmatch, read_text(file).split("\n"))))
        tags = [match[2] for match in found]
        for match in found:
            if lang not in tags and match[2] == tags[0] and match[3].strip():
                yield Translatable({tags[0]: tidy(match[3])}, translations)
