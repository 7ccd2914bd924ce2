"""One edition's HTML: what the theme's templates are given, and which files are published."""

import json
import shutil
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from sphinx.application import Sphinx

from r2book.messages import catalogue, text
from r2book.publishing import contents
from r2book.publishing.directives.explorable import static_svg
from r2book.publishing.live.pages import LivePages
from r2book.publishing.node import WEB
from r2book.publishing.settings import Settings, pack_name
from r2book.publishing.site import figures, meanings, search
from r2book.publishing.site.progress import REVIEW, Progress

_BROWSER_CATALOGUES = ("site", "explorables", "live", "practice", "progress")


def _script(variable: str, value: object) -> str:
    """Data as a script, which unlike JSON also loads from ``file://``."""
    return f"globalThis.{variable}={json.dumps(value, ensure_ascii=False, separators=(',', ':'))};"


class EditionSite:
    CONFIGURATION: ClassVar[dict[str, Any]] = {
        "html_theme": "theme",
        "html_theme_path": [str(Path(__file__).parent)],
        "html_copy_source": False,
        "html_use_index": False,
        "html_domain_indices": False,
        "html_permalinks": False,
        "html_scaled_image_link": False,
        "html_secnumber_suffix": " ",
    }

    def __init__(self, app: Sphinx, lang: str, settings: Settings) -> None:
        self.app, self.lang, self.settings = app, lang, settings
        self.pages = contents.pages(lang)
        self.passages: dict[str, list[search.Passage]] = {}
        app.builder.search = False  # type: ignore[attr-defined]
        figures.setup(app)
        self.live = LivePages(app, lang)
        self.progress = Progress(app, lang)
        app.connect("doctree-resolved", self._label_subsections)
        app.connect("html-page-context", self._page, priority=900)

    def _outline(self) -> list[dict[str, Any]]:
        titles = self.app.env.titles
        return [{**vars(page), "title": titles[page.name].astext()} for page in self.pages]

    def _sections(self, name: str) -> list[dict[str, str]]:
        numbers = self.app.env.toc_secnumbers.get(name, {})
        return [
            {
                "anchor": part.anchor,
                "heading": part.heading,
                "number": ".".join(map(str, numbers.get(f"#{part.anchor}") or ())),
            }
            for part in self.passages[name]
            if part.depth == 1
        ]

    def _label_subsections(self, app: Sphinx, doctree: nodes.document, name: str) -> None:
        """Name each after its place, as other editions do, for the language switch to find."""
        for section in doctree.findall(nodes.section):
            label = next((id_ for id_ in section["ids"] if id_.startswith(f"{self.lang}-")), None)
            parts = [part for part in section.children if isinstance(part, nodes.section)]
            for number, part in enumerate(parts, 1):
                if label and not any(id_.startswith(f"{self.lang}-") for id_ in part["ids"]):
                    part["ids"].append(f"{label}-{number}")

    def _page(
        self,
        app: Sphinx,
        name: str,
        template: str,
        context: dict[str, Any],
        doctree: nodes.document,
    ) -> str:
        outline = self._outline()
        names = [page.name for page in self.pages]
        if name in names:
            self.passages[name] = list(search.passages(doctree))
            place = names.index(name)
            context.update(
                here=outline[place],
                before=outline[place - 1] if place else None,
                after=outline[place + 1] if place + 1 < len(names) else None,
                sections=self._sections(name),
            )
        if name == "index":
            app.add_css_file("explorables.css")
            app.add_js_file("explorables.js")
        # Only the book's own bundles: the theme needs none of Sphinx's or MyST-NB's files.
        bundles = {f"_static/{entry.name}" for entry in (WEB / "entries").iterdir()}
        wanted = [str(file.filename) for file in (*context["css_files"], *context["script_files"])]
        context.update(
            lang=self.lang,
            t=lambda key, lang=self.lang, **values: text(key, lang, **values),
            outline=outline,
            others=[other for other in self.settings.languages if other != self.lang],
            pack=pack_name(self.lang) if self.settings.pdf else None,
            bundles=[file for file in dict.fromkeys(wanted) if file in bundles],
        )
        return {"index": "home.html", REVIEW: template}.get(name, "page.html")

    def export(self, folder: Path) -> None:
        """Copy out what readers get. The teacher's guide and Sphinx's by-products stay behind."""
        built = Path(self.app.outdir)
        (folder / "_images").mkdir(parents=True)
        files = [f"{name}.html" for name in ("index", REVIEW, *(page.name for page in self.pages))]
        pages = {file: (built / file).read_text(encoding="utf-8") for file in files}
        for image in built.glob("_images/*"):
            if any(f"_images/{image.name}" in page for page in pages.values()):
                shutil.copyfile(image, folder / "_images" / image.name)
        for file, page in meanings.added(pages).items():
            (folder / file).write_text(page, encoding="utf-8")
        shutil.copyfile(static_svg("squares", self.lang), folder / "_images" / "home.svg")
        self.live.export(folder)
        for notebook in folder.glob("*.ipynb"):  # for saving from a site that is read from disk
            script = _script("R2BOOK_NOTEBOOK", notebook.read_text(encoding="utf-8"))
            notebook.with_suffix(".ipynb.js").write_text(script, encoding="utf-8")
        messages = {domain: catalogue(domain, self.lang) for domain in _BROWSER_CATALOGUES}
        index = search.index(self.lang, self._outline(), self.passages)
        chapters = _script("R2BOOK_CHAPTERS", self.progress.chapters())
        (folder / "messages.js").write_text(
            _script("R2BOOK_MESSAGES", messages) + chapters, "utf-8"
        )
        for file, data in self.progress.variants():
            (folder / file).write_text(_script("R2BOOK_PROBLEMS", data), encoding="utf-8")
        (folder / "search.js").write_text(_script("R2BOOK_INDEX", index), encoding="utf-8")
