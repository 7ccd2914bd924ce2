"""What the theme's templates are given for each page."""

from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from sphinx.application import Sphinx

from r2book.messages import text
from r2book.publishing import contents
from r2book.publishing.node import WEB
from r2book.publishing.settings import Settings, pack_name

#: The edition's home page, and the reader's page of progress. Neither has a source.
ROOT, REVIEW = "index", "review"


def _subsections(section: nodes.Element) -> list[nodes.section]:
    return [part for part in section.children if isinstance(part, nodes.section)]


class Theme:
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
        # The theme has its own search and navigation, and Sphinx's are slow to make.
        vars(app.builder).update(search=False, get_doc_context=lambda name, body, _: {"body": body})
        app.connect("doctree-resolved", self._label_subsections)
        app.connect("html-page-context", self._add_context, priority=900)

    def outline(self) -> list[dict[str, Any]]:
        """Each page's name, number, part and title."""
        titles = self.app.env.titles
        return [{**vars(page), "title": titles[page.name].astext()} for page in self.pages]

    def _sections(self, name: str, doctree: nodes.document) -> list[dict[str, str]]:
        numbers = self.app.env.toc_secnumbers.get(name, {})
        return [
            {
                "anchor": section["ids"][0],
                "heading": section[0].astext(),
                "number": ".".join(map(str, numbers.get(f"#{section['ids'][0]}") or ())),
            }
            for top in _subsections(doctree)
            for section in _subsections(top)
        ]

    def _label_subsections(self, app: Sphinx, doctree: nodes.document, name: str) -> None:
        """Name each after its place, as other editions do, for the language switch to find."""
        for section in doctree.findall(nodes.section):
            label = next((id_ for id_ in section["ids"] if id_.startswith(f"{self.lang}-")), None)
            for number, part in enumerate(_subsections(section), 1):
                if label and not any(id_.startswith(f"{self.lang}-") for id_ in part["ids"]):
                    part["ids"].append(f"{label}-{number}")

    def _add_context(
        self,
        app: Sphinx,
        name: str,
        template: str,
        context: dict[str, Any],
        doctree: nodes.document,
    ) -> str:
        """Return the page's template."""
        outline = self.outline()
        names = [page.name for page in self.pages]
        if name in names:
            place = names.index(name)
            context.update(
                here=outline[place],
                before=outline[place - 1] if place else None,
                after=outline[place + 1] if place + 1 < len(names) else None,
                sections=self._sections(name, doctree),
            )
        if name == ROOT:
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
        return {ROOT: "home.html", REVIEW: "review.html"}.get(name, "page.html")
