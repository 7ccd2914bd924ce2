"""The slides of one language: a Typst project with a deck for each chapter."""

import json
import shutil
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from r2book.publishing import contents
from r2book.publishing.cache import fingerprints
from r2book.publishing.cache.store import stored
from r2book.publishing.errors import BuildError
from r2book.publishing.pdf.compiler import Compiler
from r2book.publishing.pdf.markup import Unprintable, array, call, string, text, words
from r2book.publishing.pdf.options import PackOptions, Paper
from r2book.publishing.pdf.project import start_project
from r2book.storage import digest

if TYPE_CHECKING:
    from sphinx.application import Sphinx

#: 960 by 540 points, the usual size of a 16:9 slide.
SCREEN = Paper(1016 / 3, 190.5, side=18, top=10, bottom=16, type_size=28)
_IMPORT = '#import "/template/slides.typ": *\n'


def write_slides(app: "Sphinx", lang: str, options: PackOptions, folder: Path) -> None:
    """Fill ``folder`` from an edition that Sphinx has read."""
    from r2book.publishing.pdf.deck import DeckTranslator
    from r2book.publishing.pdf.doctrees import resolved
    from r2book.publishing.pdf.translator import child

    start_project(folder, lang, SCREEN)
    fields = array([f"[{text(line)}]" for line in options.cover_lines()])
    files, sources = {}, {}
    for page in filter(options.includes, contents.chapters(lang)):
        source, translator = f"book/{lang}/{page.name}.md", DeckTranslator(page.name, lang)
        top = child(resolved(app, page.name, slides=True), "section")
        assert top is not None  # the pack has refused a page without a title
        try:
            title, slides = translator.inside(child(top, "title")), translator.slides(top)
        except (Unprintable, BuildError) as error:
            raise BuildError(f"{source}: {error}") from None
        names = words("book.title", lang), words("book.chapter", lang, n=page.number), title
        deck = call("deck", *names, slides, fields=fields, name=string(top[0].astext()))
        files[f"pages/{page.name}.typ"] = _IMPORT + deck
        for path in f"pages/{page.name}.typ", *translator.images:
            sources[path] = source
        for path, file in translator.images.items():
            shutil.copyfile(file, folder / path)
    files["sources.json"] = json.dumps(sources)
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8", newline="\n")


def compile_slides(folder: Path, target: Path) -> None:
    """Write each deck of a folder that ``write_slides`` filled. Unchanged ones are cached."""
    compiler = Compiler(folder)

    def make(deck: Path, draft: Path) -> None:
        (draft / "deck.pdf").write_bytes(compiler.pdf(f"pages/{deck.name}"))

    target.mkdir()
    for deck in sorted((folder / "pages").iterdir()):
        # A deck's source names each figure by its digest.
        key = digest(deck, folder / "settings.json", fingerprints.of_tools())
        made = stored("slides", key, partial(make, deck))
        shutil.copyfile(made / "deck.pdf", target / f"{deck.stem}.pdf")
