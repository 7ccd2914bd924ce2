"""Tell the service worker what a release holds. The worker is ``web/entries/offline.js``."""

import json
import re
from collections.abc import Sequence
from html import unescape
from pathlib import Path

from r2book.messages import catalogue, text
from r2book.publishing import contents
from r2book.storage import files_under

_NEVER_KEPT = re.compile(r"^\.|^pdf/|/_downloads/|\.ipynb\.js$|^offline\.js$")


def _titles(edition: Path, lang: str) -> dict[str, str]:
    """Each page's file and its numbered title, in the book's order."""
    titles = {}
    for page in contents.pages(lang):
        source = (edition / f"{page.name}.html").read_text(encoding="utf-8")
        title = unescape(source.partition("<title>")[2].partition("</title>")[0])
        title = title.removesuffix(f" · {text('book.title', lang)}")
        titles[f"{lang}/{page.name}.html"] = f"{page.number}. {title}" if page.number else title
    return titles


def publish(site: Path, languages: Sequence[str], release: str) -> None:
    # A service worker serves only what lies at or below its own address.
    worker = (site / "_static" / "offline.js").rename(site / "offline.js")
    sizes = {file.relative_to(site).as_posix(): file.stat().st_size for file in files_under(site)}
    facts = {
        "id": release,
        "files": {path: size for path, size in sizes.items() if not _NEVER_KEPT.search(path)},
        "editions": {
            lang: {
                "tag": text("common.tag", lang),
                "pages": _titles(site / lang, lang),
                "notice": catalogue("site", lang)["offline"]["notice"],
            }
            for lang in languages
        },
    }
    script = worker.read_text(encoding="utf-8")
    worker.write_text(f"const RELEASE={json.dumps(facts)};\n{script}", encoding="utf-8")
