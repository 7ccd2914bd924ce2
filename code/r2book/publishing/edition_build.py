"""What a build makes of one edition: its part of the site, its packs and its slides."""

import os
import shutil
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from r2book.publishing import inputs
from r2book.publishing.edition import Edition
from r2book.publishing.pdf import (
    PackOptions,
    compile_pack,
    compile_slides,
    write_slides,
    write_typst,
)
from r2book.publishing.settings import Settings


class EditionBuild:
    """Sphinx works in this thread while Typst works in another."""

    def __init__(self, lang: str, settings: Settings) -> None:
        self.lang, self.settings = lang, settings
        self.edition = Edition(lang, settings)
        self._typst = ThreadPoolExecutor(1)

    def write(self, result: Path) -> None:
        """Fill ``result`` with ``site/``, ``slides/``, and three PDFs: two packs and the site's."""
        if self.settings.pdf:
            self._warm_up_typst()
        self.edition.update()
        printing = self._start_printing(result) if self.settings.pdf else []
        if self.settings.site:
            self.edition.site.export(result / "site")
        for job in printing:
            job.result()
        inputs.save(self.edition.used(), result)

    def write_site_pack(self, target: Path) -> None:
        """The site's PDF alone, for a preview, whose own work goes first."""
        if hasattr(os, "nice"):
            os.nice(10)
        self.edition.update()
        compile_pack(
            self._project("site-pack", write_typst, self.settings.site_pack), False, target
        )

    def _warm_up_typst(self) -> None:
        """Typst remembers layouts within a process.

        Setting the last build's pack now, on an idle core, leaves only the edited pages for later.
        """
        last, copy = self.edition.work / "packs", self.edition.work / "last-packs"
        shutil.rmtree(copy, ignore_errors=True)
        if last.exists():
            self._typst.submit(compile_pack, last.rename(copy), False, copy / "unused.pdf")

    def _project(
        self, name: str, write: Callable[[Sphinx, str, PackOptions, Path], None], pack: PackOptions
    ) -> Path:
        folder = self.edition.work / name
        shutil.rmtree(folder, ignore_errors=True)
        with self.edition.doctrees.strictly():
            write(self.edition.doctrees.app, self.lang, pack, folder)
        return folder

    def _start_printing(self, result: Path) -> list[Future[Any]]:
        settings, start = self.settings, self._typst.submit
        packs = self._project("packs", write_typst, settings.pack)
        jobs: list[Future[Any]] = [
            start(compile_pack, packs, False, result / "student.pdf"),
            start(compile_pack, packs, True, result / "instructor.pdf"),
        ]
        if settings.site and settings.site_pack != settings.pack:
            whole = self._project("site-pack", write_typst, settings.site_pack)
            jobs.append(start(compile_pack, whole, False, result / "site.pdf"))
        elif settings.site:
            jobs.append(start(shutil.copyfile, result / "student.pdf", result / "site.pdf"))
        slides = self._project("slides", write_slides, settings.pack)
        return [*jobs, start(compile_slides, slides, result / "slides")]

    def close(self) -> None:
        self._typst.shutdown(cancel_futures=True)
        self.edition.close()
