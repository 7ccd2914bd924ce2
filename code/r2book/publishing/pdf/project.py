"""The Typst project of one language: a file per page, and a main file for each pack.

The instructor's pack is the student's, page for page, followed by the guide and the keys. Answers
are in files that the student's main file does not include.
"""

import json
import re
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from r2book import messages
from r2book.publishing import contents
from r2book.publishing.errors import BuildError
from r2book.publishing.pdf.markup import Unprintable, array, call, label, string, text, words
from r2book.publishing.pdf.options import PAPERS, PackOptions, Paper

if TYPE_CHECKING:
    from docutils import nodes
    from sphinx.application import Sphinx

_IMPORT = '#import "/template/book.typ": *\n'


def start_project(folder: Path, lang: str, paper: Paper) -> None:
    """The template, the settings that it reads, and folders for the pages and figures."""
    shutil.copytree(Path(__file__).with_name("template"), folder / "template")
    (folder / "pages").mkdir()
    (folder / "figures").mkdir()
    settings = {
        "tag": messages.text("common.tag", lang),
        "script": messages.text("common.script", lang),
        "paper": asdict(paper),
        "words": messages.catalogue("pdf", lang),
    }
    (folder / "settings.json").write_text(json.dumps(settings), encoding="utf-8")


class Project:
    def __init__(self, lang: str, options: PackOptions, folder: Path) -> None:
        self.lang, self.options, self.folder = lang, options, folder
        self.pages = [page for page in contents.pages(lang) if options.includes(page)]
        self.sources: dict[str, str] = {}  # what an error calls each file
        self.keys: list[str] = []
        start_project(folder, lang, PAPERS[options.paper])

    def write(self, name: str, content: str) -> None:
        (self.folder / name).write_text(content, encoding="utf-8", newline="\n")

    def add_file(self, name: str, source: str, body: str) -> None:
        self.sources[f"pages/{name}.typ"] = source
        self.write(f"pages/{name}.typ", _IMPORT + body)

    def add_page(self, page: contents.Page, doctree: "nodes.document") -> None:
        """Translate a page, once for both packs."""
        from r2book.publishing.pdf.practice import PageTranslator
        from r2book.publishing.pdf.translator import child

        source = f"book/{self.lang}/{page.name}.md"
        eyebrow = words("book.chapter", self.lang, n=page.number) if page.number else ""
        printed = {page.name, *(each.name for each in self.pages)}
        translator = PageTranslator(page.name, self.lang, printed, eyebrow)
        try:
            if (top := child(doctree, "section")) is None:
                raise Unprintable("the page has no title")
            title = translator.inside(child(top, "title"))
            parts = (top.children[1:] if each is top else [each] for each in doctree.children)
            body = "".join(map(translator.all, parts))
        except (Unprintable, BuildError) as error:
            raise BuildError(f"{source}: {error}") from None
        if page.kind == "appendix":
            eyebrow = words("pdf.appendix", self.lang)
        chapter = call(
            "chapter",
            title,
            body + "".join(translator.worksheets),
            eyebrow=f"[{eyebrow}]" if eyebrow else "none",
            number=string(str(page.number)) if page.number else "none",
            labels=array([label(page.name, anchor) for anchor in ("", *top["ids"])]),
            sections=label(page.name, "#sections"),
        )
        self.add_file(page.name, source, chapter)
        if translator.keys:
            name = f"[{eyebrow}]" if eyebrow else "none"
            heading = call("key-section", title, eyebrow=name, to=label(page.name))
            self.add_file(f"{page.name}.key", source, heading + "".join(translator.keys))
            self.keys.append(f"{page.name}.key")
        for path, file in translator.images.items():
            self.sources[path] = source
            shutil.copyfile(file, self.folder / path)

    def _front_matter(self, edition: str) -> str:
        """The cover, the page behind it and the contents, for ``student`` or ``instructor``."""
        titles = words("book.title", self.lang), words("book.subtitle", self.lang)
        notes = [words(f"pdf.colophon.{edition}", self.lang)]
        if numbers := self._chosen_chapters():
            notes.append(words("pdf.colophon.selection", self.lang, numbers=numbers))
        left_out = set(contents.pages(self.lang)) - set(self.pages)
        appendices = (
            "no_appendix" if any(page.kind == "appendix" for page in left_out) else "credits"
        )
        notes += [
            words(f"pdf.colophon.{key}", self.lang)
            for key in ("site", "numbers", appendices, "type")
        ]
        lines = array([f"[{text(line)}]" for line in self.options.cover_lines()])
        cover = call("cover", *titles, words(f"pdf.edition.{edition}", self.lang), fields=lines)
        colophon = call("colophon", *titles, "\n\n".join(notes))
        self.add_file(
            f"cover.{edition}", "the cover (--course, --school, --term)", cover + colophon
        )
        return _include(f"cover.{edition}") + "#contents()\n"

    def _chosen_chapters(self) -> str:
        numbers = [str(page.number) for page in self.pages if page.number]
        whole = len(numbers) == len(contents.chapters(self.lang))
        return "" if whole else messages.text("book.comma", self.lang).join(numbers)

    def _body(self) -> str:
        parts: list[tuple[str, list[contents.Page]]] = [("", [])]
        for page in contents.pages(self.lang):
            if page.part:
                parts.append((page.part, []))
            if page in self.pages:
                parts[-1][1].append(page)
        body = _include(*(page.name for page in parts[0][1])) + "#show: main-matter\n"
        for title, pages in parts[1:]:
            names = [page.name for page in pages]
            body += _part(title, names) + _include(*names) if names else ""
        return body

    def _instructor_part(self) -> str:
        keys = call(
            "chapter",
            words("pdf.keys", self.lang),
            "\n" + _include(*self.keys),
            labels=array([label("#keys")]),
            sections="<key-section>",
        )
        opening = _part(messages.text("pdf.instructor", self.lang), [contents.TEACHING, "#keys"])
        return opening + _include(contents.TEACHING) + keys

    def finish(self) -> None:
        """Write the two main files."""
        title = string(messages.text("book.title", self.lang))
        start, body = f"{_IMPORT}#show: book.with(title: {title})\n", self._body()
        self.write("student.typ", start + self._front_matter("student") + body)
        body += self._instructor_part()
        self.write("instructor.typ", start + self._front_matter("instructor") + body)
        self.write("sources.json", json.dumps(self.sources))


def _include(*names: str) -> str:
    return "".join(f"#include {string(f'/pages/{name}.typ')}\n" for name in names)


def _part(title: str, names: list[str]) -> str:
    """A part's opening page. A title such as "Phần I. Đo độ phù hợp" is set on two lines."""
    *number, name = re.split(r"\. |\u3000", title, maxsplit=1)
    eyebrow = string(number[0]) if number else "none"
    chapters = array([label(name) for name in names])
    return call("part", text(name), eyebrow=eyebrow, chapters=chapters) + "\n"


def write_typst(app: "Sphinx", lang: str, options: PackOptions, folder: Path) -> None:
    """Fill ``folder`` from an edition that Sphinx has read."""
    from r2book.publishing.pdf.doctrees import bibliography, cite_in_footnotes, resolved

    project = Project(lang, options, folder)
    left_out = (page for page in contents.pages(lang) if not options.includes(page))
    sources = bibliography(app, [page.name for page in left_out if page.kind == "appendix"])
    for page in (*project.pages, contents.Page(contents.TEACHING, "front")):
        doctree = resolved(app, page.name)
        cite_in_footnotes(doctree, sources)
        project.add_page(page, doctree)
    project.finish()
