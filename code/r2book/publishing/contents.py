"""The pages of an edition, in reading order, from ``_toc.yml``."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import yaml

from r2book.messages import LANGUAGES, catalogue, text
from r2book.paths import CONTENT
from r2book.publishing.errors import BuildError

#: The teacher's guide. It is in no table of contents, and only the instructor's pack prints it.
TEACHING = "teaching"


@dataclass(frozen=True)
class Page:
    name: str
    kind: Literal["front", "chapter", "appendix"]
    number: int | None = None  # a chapter's
    part: str | None = None  # the heading of the part, or of the appendices, that it opens


@cache
def pages(lang: str) -> tuple[Page, ...]:
    """A language that ``_toc.yml`` does not list has the pages of the first that it does."""
    try:
        return _listed(yaml.safe_load((CONTENT / "_toc.yml").read_bytes())["parts"], lang)
    except (yaml.YAMLError, AttributeError, LookupError, TypeError, ValueError) as error:
        shape = "parts, each with chapters such as `file: book/vi/errors`"
        raise BuildError(f"_toc.yml must list {shape}: {error}") from None


def _listed(groups: list[dict[str, Any]], lang: str) -> tuple[Page, ...]:
    files: list[tuple[dict[str, Any], str, str]] = []
    for group in groups:
        for entry in group["chapters"]:
            _, folder, name = entry["file"].split("/")
            files.append((group, folder, name))
    folders = [folder for _, folder, _ in files]
    followed = lang if lang in folders else folders[0]
    parts = catalogue("book", lang)["parts"]
    found: list[Page] = []
    chapters = 0
    for group, folder, name in files:
        if folder != followed:
            continue
        if group.get("numbered"):
            chapters += 1
            found.append(Page(name, "chapter", chapters, parts.get(name)))
        elif not chapters:
            found.append(Page(name, "front"))
        elif found[-1].kind == "chapter":
            heading = group["caption"] if followed == lang else text("book.appendices", lang)
            found.append(Page(name, "appendix", part=heading))
        else:
            found.append(Page(name, "appendix"))
    return tuple(found)


def chapters(lang: str) -> list[Page]:
    return [page for page in pages(lang) if page.kind == "chapter"]


def toc_of_all_languages() -> dict[str, Any]:
    """What ``_toc.yml`` would be if it listed every language, for plain Jupyter Book."""
    captions = {"front": "common.name", "chapter": "book.chapters", "appendix": "book.appendices"}
    groups = []
    for lang in LANGUAGES:
        for kind, caption in captions.items():
            names = [page.name for page in pages(lang) if page.kind == kind]
            if files := [{"file": f"book/{lang}/{name}"} for name in names]:
                depth = 2 if kind == "chapter" else 0
                groups.append(
                    {"caption": text(caption, lang), "numbered": depth, "chapters": files}
                )
    return {"format": "jb-book", "root": "book/index", "parts": groups}
