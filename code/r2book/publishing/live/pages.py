"""Prepare an edition's pages for the browser's Python, and each chapter as a notebook."""

import json
from html import escape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from r2book.checking.key import Key
from r2book.messages import text
from r2book.paths import CONTENT
from r2book.publishing import contents
from r2book.publishing.cache import fingerprints
from r2book.publishing.cache.store import stored
from r2book.publishing.directives import with_class
from r2book.publishing.execution import pages
from r2book.publishing.hosting.full import FULL_MODULES, FULL_ONLY
from r2book.publishing.live.page_code import ShownCell, shown_cells
from r2book.publishing.notebook.chapter import chapter_notebook
from r2book.publishing.notebook.files import carried
from r2book.questions.answer_key import public_part
from r2book.questions.exercises import load_exercises
from r2book.questions.sections import section_titles
from r2book.storage import digest


def _code_cells(lang: str, name: str) -> list[tuple[str, list[str]]]:
    """From the page's source, since its doctree has lost the hidden cells."""
    notebook = pages.read((CONTENT / "book" / lang / f"{name}.md").read_text(encoding="utf-8-sig"))
    code = [(cell.source, pages.tags(cell)) for cell in notebook.cells if cell.cell_type == "code"]
    return [(source, tags) for source, tags in code if "numbers" not in tags]


def _public_key(name: str, lang: str) -> Key:
    (exercise,) = load_exercises([name])
    titles = section_titles(exercise, lang).values()

    def make(folder: Path) -> None:
        (folder / "key.json").write_text(json.dumps(public_part(exercise, lang)), encoding="utf-8")

    inputs = digest(exercise.fingerprint, lang, fingerprints.of_tools(), *titles)
    return json.loads((stored("checks", inputs, make) / "key.json").read_bytes())


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _cell_data(shown: ShownCell) -> nodes.raw:
    markup = (
        f'<script type="application/json" data-cell="{shown.key}">{_json(shown.hidden)}</script>'
    )
    return nodes.raw("", markup, format="html")


def _explain_files(cell: nodes.Element, in_notebook: bool, lang: str) -> None:
    """Say why a cell that uses the author's files has no Run button."""
    reason = text(f"files.{'in_notebook' if in_notebook else 'not_published'}", lang)
    note = nodes.raw("", f'<p class="files-note">{escape(reason)}</p>', format="html")
    with_class(cell, "cell_input")[0].append(note)


def _as_data(key: Key) -> nodes.raw:
    """The key travels in the page, so a page that can be read offline can be checked offline."""
    return nodes.raw("", f'<script type="application/json">{_json(key)}</script>', format="html")


class LivePages:
    def __init__(self, app: Sphinx, lang: str) -> None:
        self.lang = lang
        self.chapters = {page.name for page in contents.chapters(lang)}
        self.notebooks: dict[str, str] = {}
        self.live: set[str] = set()
        app.connect("doctree-resolved", self._prepare)
        app.connect("html-page-context", self._add_assets)

    def _prepare(self, app: Sphinx, doctree: nodes.document, name: str) -> None:
        self.live.discard(name)
        cells = [cell for cell in with_class(doctree, "cell") if with_class(cell, "cell_input")]
        code = _code_cells(self.lang, name) if cells else []
        every, files = shown_cells(code), app.env.metadata[name].get("cell_files", [])
        runnable, data = carried(CONTENT / "book" / self.lang, files, [s.cells for s in every])
        for cell, shown in zip(cells, every, strict=True):
            cell["hidden_above"] = [s for s in shown.hidden if s in {code[n][0] for n in runnable}]
            cell["runs_in_notebook"] = shown.cells <= runnable
            with_class(cell, "cell_input")[0].append(_cell_data(shown))
            if any(files[n]["read"] or files[n]["needed"] for n in shown.cells):
                if "tag_hide-input" not in cell["classes"]:
                    in_notebook = cell["runs_in_notebook"] and name in self.chapters
                    _explain_files(cell, in_notebook, self.lang)
            elif shown.packages <= FULL_MODULES:
                cell["classes"].append(FULL_ONLY if shown.packages else "live")
                self.live.add(name)
        for exercise in with_class(doctree, "exercise"):
            key = _public_key(exercise["exercise"], self.lang)
            exercise += _as_data(key)
            exercise["public_key"] = key
            self.live.add(name)
        if name in self.chapters:
            self.notebooks[name] = chapter_notebook(app.env, name, doctree, self.lang, data)

    def _add_assets(self, app: Sphinx, name: str, *_: Any) -> None:
        if name in self.live:
            app.add_css_file("live.css")
            app.add_js_file("live.js")
