"""One language's edition: execute its pages, read them once with Sphinx, write HTML and Typst."""

import io
import math
import os
import re
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.console import nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils

from r2book.messages import text
from r2book.paths import CONTENT, cache_folder
from r2book.publishing import contents, dependencies, fingerprints, inputs
from r2book.publishing.errors import BuildError
from r2book.publishing.execution import execute
from r2book.publishing.pdf import compile_pack, compile_slides, write_slides, write_typst
from r2book.publishing.settings import Settings
from r2book.publishing.site.html import EditionSite
from r2book.publishing.staging import stage
from r2book.storage import digest


def _configuration(lang: str, settings: Settings) -> dict[str, Any]:
    book = yaml.safe_load((CONTENT / "_config.yml").read_text(encoding="utf-8"))
    return {
        "extensions": ["myst_nb", *book["sphinx"]["extra_extensions"]],
        "myst_enable_extensions": book["parse"]["myst_enable_extensions"],
        "nb_execution_mode": "off",
        "project": text("book.title", lang),
        "language": text("common.sphinx", lang),
        "numfig": True,
        "smartquotes": False,
        "r2book_language": lang,
        "r2book_interactive": True,
        "r2book_solutions": settings.solutions,
        **EditionSite.CONFIGURATION,
    }


def compile_packs(typst: Path, result: Path) -> None:
    """Both packs in one process, where the second reuses the layout of the first."""
    compile_pack(typst, False, result / "student.pdf")
    compile_pack(typst, True, result / "instructor.pdf")


class _Edition:
    """Sphinx works in this thread, while other threads wait on the kernels and on Typst."""

    def __init__(self, lang: str, settings: Settings, work: Path) -> None:
        self.lang, self.settings, self.work = lang, settings, work
        self.kernels = ThreadPoolExecutor(
            math.ceil((os.cpu_count() or 1) / len(settings.languages))
        )
        self.press = ThreadPoolExecutor(1)
        self.log = io.StringIO()
        self.printing: list[Future[None]] = []

    def build(self, result: Path) -> None:
        names = [*(page.name for page in contents.pages(self.lang)), contents.TEACHING]
        sources = [f"book/{self.lang}/{name}.md" for name in names]
        executed = self.kernels.map(lambda source: execute(CONTENT / source, source), sources)

        # Sphinx's memory of the last build is trusted only if that build ended well, with the
        # same tools: it would neither repeat an old warning nor notice new code.
        trusted = self.work / fingerprints.of_edition(self.lang)
        for stale in ("html", "previous", "slides") if trusted.exists() else ("",):
            shutil.rmtree(self.work / stale, ignore_errors=True)
        if self.settings.pdf and (self.work / "typst").exists():
            # Typst remembers layouts within a process, so setting the last build's pack now, on
            # an idle core, leaves only the edited pages to lay out later.
            previous = (self.work / "typst").rename(self.work / "previous")
            self.press.submit(compile_pack, previous, False, previous / "unused.pdf")
        (self.work / "source").mkdir(parents=True, exist_ok=True)
        folders = self.work / "source", None, self.work / "html", self.work / "doctrees"
        configuration = _configuration(self.lang, self.settings)
        app = Sphinx(*folders, "html", configuration, status=None, warning=self.log)
        site = EditionSite(app, self.lang, self.settings)
        if self.settings.pdf:
            app.connect("write-started", lambda *_: self.start_packs(app, result))

        notebooks = dict(zip(names, executed, strict=True))
        trusted.unlink(missing_ok=True)
        stage(self.work / "source", self.lang, notebooks)
        try:
            app.build(force_all=True)  # a page can show any other's title or number
        except ExtensionError as error:
            raise error.orig_exc if isinstance(error.orig_exc, BuildError) else error from None
        self.raise_warnings()
        if self.settings.site:
            site.export(result / "site")
        for job in self.printing:
            job.result()
        inputs.save(dependencies.of_edition(app.env), result)
        trusted.touch()

    def start_packs(self, app: Sphinx, result: Path) -> None:
        self.raise_warnings()
        write_typst(app, self.lang, self.settings.pack, self.work / "typst")
        self.raise_warnings()
        self.printing.append(self.press.submit(compile_packs, self.work / "typst", result))
        slides = self.work / "slides"
        write_slides(app, self.lang, self.settings.pack, slides)
        self.raise_warnings()
        self.printing.append(self.press.submit(compile_slides, slides, result / "slides"))

    def raise_warnings(self) -> None:
        """Fail on anything that Sphinx warned of, naming the page as its author knows it."""
        if report := self.log.getvalue().strip():
            staged = re.escape(f"{self.work / 'source'}{os.sep}") + r"([\w-]+)\.\w+"
            raise BuildError(re.sub(staged, rf"book/{self.lang}/\1.md", report))


def build(lang: str, settings: Settings, result: Path) -> None:
    """Fill ``result`` with the edition's ``site`` folder, its two packs and its ``slides``."""
    work = cache_folder() / "sphinx" / f"{digest(str(CONTENT))}-{lang}"
    work.parent.mkdir(exist_ok=True)
    nocolor()
    edition = _Edition(lang, settings, work)
    with FileLock(work.with_suffix(".lock")), patch_docutils(), docutils_namespace():
        try:
            edition.build(result)
        finally:
            for threads in edition.kernels, edition.press:
                threads.shutdown(cancel_futures=True)
