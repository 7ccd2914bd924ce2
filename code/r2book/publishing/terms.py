"""The one term list, ``book/terms.csv``, behind the glossary, its links and search."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property

from r2book.messages import LANGUAGES
from r2book.paths import CONTENT
from r2book.publishing.errors import BuildError
from r2book.questions.translations import Translatable, Translations, available, tidy

TERMS = CONTENT / "book" / "terms.csv"


@dataclass(frozen=True)
class Term:
    row: dict[str, str]
    translations: Translations

    def name(self, lang: str) -> str:
        """The standard form in a language, or in English for ``"en"``."""
        return self._forms(lang)[0]

    def aliases(self, lang: str) -> list[str]:
        return self._forms(lang)[1:]

    def definition(self, lang: str) -> str:
        return self.definitions[lang] if self.definitions else ""

    def other_names(self, lang: str) -> list[str]:
        """The standard form in English, and in each other language that has one."""
        others = ["en", *available(self.forms)]
        return list(dict.fromkeys(self.name(other) for other in others if other != lang))

    @cached_property
    def forms(self) -> Translatable:
        """The standard form and then its aliases, with semicolons between them."""
        given = [lang for lang in (*LANGUAGES, "en") if self.row.get(lang)]
        forms = (f"{self.row[x]};{self.row.get(f'{x}_aliases', '')}".rstrip(";") for x in given)
        return Translatable(dict(zip(given, map(tidy, forms), strict=True)), self.translations)

    @cached_property
    def definitions(self) -> Translatable:
        columns = {lang: tidy(self.row.get(f"{lang}_definition", "")) for lang in LANGUAGES}
        return Translatable(
            {lang: words for lang, words in columns.items() if words}, self.translations
        )

    def _forms(self, lang: str) -> list[str]:
        return [form.strip() for form in self.forms[lang].split(";") if form.strip()]

    def label(self, lang: str) -> str:
        """The label of its glossary entry."""
        return f"{lang}-term-" + "-".join(re.findall(r"\w+", self.row["en"].lower(), re.ASCII))

    def section(self, lang: str) -> str | None:
        """The label of the section that teaches it, if one does."""
        return f"{lang}-{self.row['section']}" if self.row.get("section") else None


@cache
def terms() -> list[Term]:
    columns = ("en", LANGUAGES[0])
    with suppress(UnicodeDecodeError), TERMS.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if set(columns) <= set(rows.fieldnames or ()):
            translations = Translations(TERMS)
            return [Term(row, translations) for row in rows if row["en"]]
    raise BuildError(f"book/terms.csv must be UTF-8, with commas and the columns {columns}.")
