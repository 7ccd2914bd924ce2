"""What plain ``jupyter-book build .`` needs to show the same pages in its own theme."""

import json
import os
import re
import shutil
from pathlib import Path
from typing import Any

import nbformat
import yaml
from docutils import nodes
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.transforms.post_transforms import SphinxPostTransform

from r2book.messages import LANGUAGES, text
from r2book.publishing import contents
from r2book.publishing.cache import dependencies, inputs
from r2book.publishing.directives import page_language, with_class
from r2book.publishing.execution import figure_code, pages
from r2book.publishing.execution.runner import ONE_THREAD
from r2book.publishing.node import WEB
from r2book.publishing.site import assets
from r2book.publishing.translation.check import require_translations
from r2book.storage import write_whole

_THEME_WORDS = {
    "language": "common.tag",
    "docstitle": "book.title",
    "theme_toc_title": "site.contents",
    "theme_search_bar_text": "site.search.prompt",
}
_KERNEL_SETUP = """\
%config InlineBackend.figure_formats = ["svg"]
%xmode Minimal
import r2book.publishing.execution.shell as _shell
_page = _shell.JupyterPage(get_ipython())"""
# Markdown is parsed before the kernel runs, so each field first becomes a plain word.
_PLACEHOLDER = re.compile(r"FIELD([0-9a-f]+)END")


def read_page(source: str) -> NotebookNode:
    """MyST-NB's reader for the book's ``.md`` files."""
    notebook = pages.read(source)
    cells = list(zip(notebook.metadata.source_map, notebook.cells, strict=True))
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = pages.FIELD.sub(lambda m: f"FIELD{m[1].encode().hex()}END", cell.source)
    if any(cell.cell_type == "code" for cell in notebook.cells):
        first = nbformat.v4.new_code_cell(_KERNEL_SETUP, metadata={"tags": ["remove-cell"]})
        last = nbformat.v4.new_code_cell(
            "_page.end()", metadata={"tags": ["remove-input", "inputs"]}
        )
        pages.set_cells(notebook, [(0, first), *cells, (cells[-1][0], last)])
    return notebook


class FillNumbers(SphinxTransform):
    """Put what each hidden ``numbers`` cell printed into the prose after it."""

    default_priority = 100

    def apply(self, **kwargs: Any) -> None:
        numbers: dict[str, str] = {}
        for node in list(self.document.findall()):
            if isinstance(node, nodes.container) and "tag_numbers" in node["classes"]:
                numbers.update(pages.parse_numbers(node.astext()))
            elif isinstance(node, nodes.Text) and _PLACEHOLDER.search(node):
                filled = _PLACEHOLDER.sub(lambda m: numbers[bytes.fromhex(m[1]).decode()], node)
                node.parent.replace(node, nodes.Text(filled))
        for cell in with_class(self.document, "tag_numbers"):
            cell.parent.remove(cell)


class NoteInputs(SphinxTransform):
    """The page depends on the files that its hidden last cell names."""

    default_priority = 100

    def apply(self, **kwargs: Any) -> None:
        for cell in with_class(self.document, "tag_inputs"):
            dependencies.of_page(self.env, self.env.docname).update(json.loads(cell.astext()))
            cell.parent.remove(cell)


class RestartFigureNumbers(SphinxPostTransform):
    """Each language has its own chapter 1, so each has its own figure 1.1."""

    default_priority = 1

    def run(self, **kwargs: Any) -> None:
        for page in self.env.toc_fignumbers.values():
            figures = page.get("figure", {})
            for place, (label, number) in enumerate(figures.items(), 1):
                figures[label] = (*number[:-1], place)


def _note_figure_code(app: Sphinx, page: str, source: list[str]) -> None:
    for file in figure_code.imported_files(source[0]):
        inputs.add(dependencies.of_page(app.env, page), file)


def _localise(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: object
) -> None:
    lang = page_language(app.env, page)
    context.update({name: text(key, lang) for name, key in _THEME_WORDS.items()})
    # Thebe's scripts throw on every page, and load from a host that many readers cannot reach.
    scripts = context["script_files"]
    scripts[:] = [js for js in scripts if "thebe" not in f"{js.filename}{js.attributes}".lower()]


def _copy_styles(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        shutil.copytree(assets.bundle("stock"), app.outdir / "_static", dirs_exist_ok=True)


def _list_every_language(app: Sphinx) -> None:
    toc = Path(app.doctreedir, "_toc.yml")
    write_whole(toc, yaml.dump(contents.toc_of_all_languages()).encode())
    app.config.external_toc_path = toc.as_posix()


def setup(app: Sphinx) -> None:
    require_translations(LANGUAGES)
    os.environ.update(ONE_THREAD)
    _list_every_language(app)
    app.add_transform(FillNumbers)
    app.add_transform(NoteInputs)
    app.add_post_transform(RestartFigureNumbers)
    app.add_css_file("stock.css")
    app.config.html_favicon = str(WEB / "entries" / "icon.svg")
    app.connect("source-read", _note_figure_code)
    app.connect("html-page-context", _localise, priority=900)
    app.connect("build-finished", _copy_styles)
