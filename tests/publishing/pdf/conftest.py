import io
from functools import cache

import nbformat
import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from r2book.publishing import contents
from r2book.publishing.execution import pages
from r2book.publishing.pdf import (
    PackOptions,
    compile_pack,
    compile_slides,
    write_slides,
    write_typst,
)
from tests.publishing.pdf.reading import Deck, Pack

NOTEBOOK = "---\nkernelspec: {name: python3, display_name: Python 3}\n---\n"


def _write_sources(folder, lang, bodies, outputs):
    """The book's own list of pages, each a bare title unless it is given a body."""
    folder.mkdir()
    index = "# Book\n"
    for kind, option in ("front", ""), ("chapter", ":numbered: 2"), ("appendix", ""):
        names = "\n".join(page.name for page in contents.pages(lang) if page.kind == kind)
        index += f"```{{toctree}}\n{option}\n\n{names}\n```\n"
    (folder / "index.md").write_text(index, encoding="utf-8")
    outputs = iter(outputs)
    for name in (*(page.name for page in contents.pages(lang)), contents.TEACHING):
        notebook = pages.read(f"{NOTEBOOK}({lang}-{name})=\n# On {name}\n\n{bodies.get(name, '')}")
        notebook.metadata.orphan = True
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.outputs = nbformat.from_dict([next(outputs)])
        nbformat.write(notebook, folder / f"{name}.ipynb")


@pytest.fixture(scope="session")
def small_book(tmp_path_factory):
    """Reads pages once, and returns a function from a pack's options to the pack.

    That function's ``decks`` takes the same options, and gives each chapter's slides.
    """

    def read(bodies, lang="vi", outputs=()):
        work, log = tmp_path_factory.mktemp("book"), io.StringIO()
        _write_sources(work / "source", lang, bodies, outputs)
        configuration = {
            "extensions": ["myst_nb", "r2book.publishing.extension"],
            "myst_enable_extensions": ["colon_fence", "deflist", "dollarmath"],
            "nb_execution_mode": "off",
            "numfig": True,
            "smartquotes": False,
            "r2book_language": lang,
        }
        with patch_docutils(), docutils_namespace():
            folders = work / "source", None, work / "html", work / "doctrees"
            app = Sphinx(*folders, "html", configuration, status=None, warning=log)
            list(app.env.check_dependents(app, set(app.builder.read())))
        assert not log.getvalue()

        @cache
        def pack(instructor=False, **options):
            folder = tmp_path_factory.mktemp("课程 pack")
            write_typst(app, lang, PackOptions(**options), folder / "typst")
            compile_pack(folder / "typst", instructor, folder / "pack.pdf")
            return Pack(folder / "pack.pdf")

        def decks(**options):
            folder = tmp_path_factory.mktemp("课件 slides")
            write_slides(app, lang, PackOptions(**options), folder / "typst")
            compile_slides(folder / "typst", folder / "decks")
            return {file.stem: Deck(file) for file in (folder / "decks").iterdir()}

        pack.decks = decks
        return pack

    return read
