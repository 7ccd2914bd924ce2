"""The files of an edition's folder in the site. Each is made when it is asked for.

A page is written again only if it, or something that pages show of each other, has changed.
"""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from r2book.messages import catalogue
from r2book.publishing import contents
from r2book.publishing.directives.explorable import static_svg
from r2book.publishing.doctrees import Doctrees
from r2book.publishing.live.pages import LivePages
from r2book.publishing.settings import Settings
from r2book.publishing.site import figures, meanings, problems, progress, search
from r2book.publishing.site.templates import REVIEW, ROOT, Theme
from r2book.storage import digest

_BROWSER_CATALOGUES = ("site", "explorables", "live", "practice", "progress")
_HOME_PICTURE = "_images/home.svg"


@dataclass
class Written:
    """All that the site takes from one page."""

    version: str
    html: str
    images: list[str]
    passages: list[search.Passage] = field(default_factory=list)
    notebook: str = ""
    variants: str | None = None  # drawn when they are first asked for


def _script(variable: str, value: object) -> str:
    """Data as a script, which unlike JSON also loads from ``file://``."""
    return f"globalThis.{variable}={json.dumps(value, ensure_ascii=False, separators=(',', ':'))};"


class SiteFiles:
    def __init__(self, doctrees: Doctrees, settings: Settings, written: dict[str, Written]) -> None:
        self.doctrees, self.settings, self.written = doctrees, settings, written
        self.app, self.lang = doctrees.app, doctrees.lang
        self.names = [page.name for page in contents.pages(self.lang)]
        self.versions: dict[str, str] = {}
        figures.setup(self.app)
        progress.setup(self.app)
        self._live = LivePages(self.app, self.lang)
        self._theme = Theme(self.app, self.lang, settings)

    def follow(self, readings: dict[str, str]) -> None:
        """Take a fingerprint of each doctree, after they are read and numbered."""
        if not self.versions:
            self.app.builder.prepare_writing(set())
        options = self.settings.languages, self.settings.pdf, self.settings.solutions
        shared = digest(self.doctrees.cross_references(), repr(options))
        self.versions = {name: digest(shared, readings[name]) for name in sorted(readings)}
        self.versions[REVIEW] = shared

    def _is_current(self, name: str) -> bool:
        return name in self.written and self.written[name].version == self.versions[name]

    def unwritten(self) -> list[str]:
        """The pages that are out of date. The teacher's guide is written to find its faults."""
        return [name for name in self.versions if not self._is_current(name)]

    def undrawn(self) -> list[str]:
        """The pages whose ``variants`` are out of date."""
        return [
            n for n in self.names if not self._is_current(n) or self.written[n].variants is None
        ]

    def page(self, name: str) -> Written:
        if not self._is_current(name):
            with self.doctrees.strictly():
                written = self._write(name)
            self.written[name] = written
        return self.written[name]

    def _write(self, name: str) -> Written:
        builder: Any = self.app.builder
        builder.images, passages = {}, []
        if name == REVIEW:
            builder.handle_page(name, {})
        else:
            doctree = self.app.env.get_and_resolve_doctree(name, builder)
            builder.post_process_images(doctree)
            builder.write_doc(name, doctree)
            passages = list(search.passages(doctree))
        html = Path(builder.get_outfilename(name)).read_text(encoding="utf-8")
        notebook = self._live.notebooks.pop(name, "")
        return Written(self.versions[name], html, [*builder.images.values()], passages, notebook)

    def variants(self, name: str) -> str:
        """The script with a page's problems, which is empty if it has none."""
        page = self.page(name)
        if page.variants is None:
            data = problems.variants(self.app, name, self.lang)
            page.variants = _script("R2BOOK_PROBLEMS", data) if data else ""
        return page.variants

    def _html(self, name: str) -> str:
        labels = self.app.env.domaindata["std"]["anonlabels"]
        return meanings.added(self.page(name).html, lambda term: self.page(labels[term][0]).html)

    def _messages(self) -> str:
        messages = {domain: catalogue(domain, self.lang) for domain in _BROWSER_CATALOGUES}
        chapters = progress.chapters(self.app.env, self.lang)
        return _script("R2BOOK_MESSAGES", messages) + _script("R2BOOK_CHAPTERS", chapters)

    def _search_index(self) -> str:
        passages = {name: self.page(name).passages for name in self.names}
        return _script("R2BOOK_INDEX", search.index(self.lang, self._theme.outline(), passages))

    def _text(self, file: str) -> str:
        name, _, kind = file.partition(".")
        if file == "messages.js":
            return self._messages()
        if file == "search.js":
            return self._search_index()
        if kind == "html" and name in (ROOT, REVIEW, *self.names):
            return self._html(name)
        if name not in self.names:
            return ""
        if kind == "problems.js":
            return self.variants(name)
        if kind in ("ipynb", "ipynb.js") and (notebook := self.page(name).notebook):
            # A site that is read from disk can save the notebook only from a script.
            return notebook if kind == "ipynb" else _script("R2BOOK_NOTEBOOK", notebook)
        return ""

    def _copies(self) -> dict[str, Path]:
        """Pictures and downloads, by their names in the site."""
        env, source = self.app.env, self.doctrees.source
        images = {f"_images/{name}": path for path, (_, name) in env.images.items()}
        downloads = {f"_downloads/{name}": path for path, (_, name) in env.dlfiles.items()}
        return {name: Path(source, path) for name, path in (images | downloads).items()}

    def read(self, file: str) -> bytes | None:
        """A file's content, or None if the edition has no such file."""
        if file == _HOME_PICTURE:
            return static_svg("squares", self.lang).read_bytes()
        if file.startswith(("_images/", "_downloads/")):
            source = self._copies().get(file)
            return source.read_bytes() if source else None
        return self._text(file).encode() or None

    def export(self, folder: Path) -> None:
        """Write all that readers get. Nothing of the teacher's guide is among it."""
        for name in self.unwritten():
            self.page(name)
        kinds = ("html", "ipynb", "ipynb.js", "problems.js")
        files = {f"{name}.{kind}" for name in (ROOT, REVIEW, *self.names) for kind in kinds}
        files |= {"messages.js", "search.js", _HOME_PICTURE}
        files |= {f"_images/{image}" for name in self.names for image in self.page(name).images}
        for pages, download in self.app.env.dlfiles.values():
            if pages != {contents.TEACHING}:
                files.add(f"_downloads/{download}")
        for file in sorted(files):
            if (content := self.read(file)) is not None:
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                (folder / file).write_bytes(content)
