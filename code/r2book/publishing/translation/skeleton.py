"""The files in which a translator works. What was translated before is never overwritten."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from r2book.messages import LANGUAGES
from r2book.paths import CONTENT, PACKAGE
from r2book.publishing.terms import TERMS, terms
from r2book.publishing.translation import UNTRANSLATED
from r2book.publishing.translation.originals import texts
from r2book.questions.reading import read_text
from r2book.questions.translations import original, parse_po, po_file, tidy
from r2book.storage import write_whole

_FORMS = "The standard form, then any aliases, with semicolons between them."


def write_skeleton(lang: str) -> Iterator[Path]:
    """Copy the pages and catalogues that the language lacks, and bring its .po files up to date."""
    first = LANGUAGES[0]
    for file in sorted(PACKAGE.glob(f"locales/{first}/*.toml")):
        if not (copy := PACKAGE / "locales" / lang / file.name).exists():
            write_whole(copy, f"# {UNTRANSLATED}\n{read_text(file)}".encode())
            yield copy
    for file in sorted(CONTENT.glob(f"book/{first}/*.md")):
        if not (copy := CONTENT / "book" / lang / file.name).exists():
            # The prefix of its labels, and the argument of set_language.
            page = re.sub(
                rf'(?<![\w/-]){first}(?=-[a-z])|(?<="){first}(?=")', lang, read_text(file)
            )
            write_whole(copy, f"{page.rstrip()}\n\n% {UNTRANSLATED}\n".encode())
            yield copy
    wanted: dict[Path, dict[str, str]] = {}
    for text in texts(lang):
        if lang not in text:
            file = text.translations.file
            wanted.setdefault(file, {})[original(text)] = _note(file, text)
    for file, notes in wanted.items():
        if _update(po_file(file, lang), notes, lang):
            yield po_file(file, lang)


def _note(file: Path, text: dict[str, str]) -> str:
    """What helps the translator: the text in the other languages."""
    others = [f"{lang}: {words}" for lang, words in text.items()][1:]
    is_term_name = file == TERMS and any(text is term.forms for term in terms())
    return "\n".join([_FORMS, *others] if is_term_name else others)


def _update(file: Path, notes: dict[str, str], lang: str) -> bool:
    """Give the file an entry for each original, and say whether that changed it.

    As in gettext, an edited original gets its old translation marked ``fuzzy``, for review, and
    translations that are no longer needed stay at the end as comments.
    """
    import polib

    po = parse_po(file, read_text(file)) if file.exists() else polib.POFile(wrapwidth=0)
    po.metadata |= {"Language": lang, "Content-Type": "text/plain; charset=UTF-8"}
    old = {tidy(entry.msgid): entry for entry in po if entry.msgstr}
    unused = {source: entry for source, entry in old.items() if source not in notes}
    po.clear()
    for source, note in notes.items():
        if not (entry := old.get(source)):
            entry = polib.POEntry(msgid=source)
            for before in difflib.get_close_matches(source, unused, n=1):
                entry.msgstr, entry.previous_msgid = unused[before].msgstr, before
                entry.fuzzy = True
        entry.comment, entry.obsolete = note, False
        po.append(entry)
    for entry in unused.values():
        entry.obsolete = True
        po.append(entry)
    if file.exists() and read_text(file) == str(po):
        return False
    write_whole(file, str(po).encode())
    return True
