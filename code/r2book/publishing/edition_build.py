"""What a build makes of one edition: its part of the site, its packs and its slides."""

import contextlib
import os
import shutil
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from r2book.paths import CONTENT, cache_folder
from r2book.publishing.cache import inputs
from r2book.publishing.pdf import (
    PackOptions,
    compile_pack,
    compile_slides,
    write_slides,
    write_typst,
)
from r2book.publishing.settings import Settings
from r2book.storage import digest

if TYPE_CHECKING:
    from sphinx.application import Sphinx


class EditionBuild:
    """Sphinx works in this thread while Typst works in another."""

    def __init__(self, lang: str, settings: Settings) -> None:
        self.lang, self.settings = lang, settings
        self._typst = ThreadPoolExecutor(1)
        # Typst remembers layouts within a process. Setting the last build's pack on an idle core,
        # while Sphinx loads, leaves only the edited pages for later. It may fail without harm.
        self._last_packs = cache_folder() / "sphinx" / f"{digest(str(CONTENT))}-{lang}-packs"
        if settings.pdf and self._last_packs.exists():
            self._typst.submit(compile_pack, self._last_packs, False, Path(os.devnull))

        from r2book.publishing.edition import Edition

        self.edition = Edition(lang, settings)

    def write(self, result: Path) -> None:
        """Fill ``result`` with ``site/``, ``slides/``, and three PDFs: two packs and the site's."""
        self.edition.update()
        printing = self._start_printing(result) if self.settings.pdf else []
        if self.settings.site:
            self.edition.site.export(result / "site")
        for job in printing:
            job.result()
        inputs.save(self.edition.used(), result)
        if printing:
            shutil.rmtree(self._last_packs, ignore_errors=True)
            with contextlib.suppress(OSError):  # another build has just put its own there
                (self.edition.work / "packs").rename(self._last_packs)

    def write_site_pack(self, target: Path) -> None:
        """The site's PDF alone, for a preview."""
        self.edition.update()
        compile_pack(
            self._project("site-pack", write_typst, self.settings.site_pack), False, target
        )

    def _project(
        self,
        name: str,
        write: Callable[["Sphinx", str, PackOptions, Path], None],
        pack: PackOptions,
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
