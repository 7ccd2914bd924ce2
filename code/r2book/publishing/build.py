"""``r2book build``: make each edition side by side, then put the results in place."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from filelock import FileLock

from r2book.paths import cache_folder
from r2book.publishing import node
from r2book.publishing.cache import fingerprints, inputs
from r2book.publishing.cache.store import prune_all
from r2book.publishing.errors import BuildError
from r2book.publishing.hosting import full
from r2book.publishing.pdf import fonts
from r2book.publishing.settings import Settings, pack_name
from r2book.publishing.site import assets
from r2book.publishing.site.assembly import MARKER, assemble
from r2book.publishing.worker import Worker
from r2book.storage import digest, write_whole


def _edition(settings: Settings, lang: str) -> Path:
    def make(result: Path) -> None:
        with closing(Worker("edition_build:EditionBuild", lang, settings)) as worker:
            worker.call("write", result)

    key = digest(fingerprints.of_sources(lang), repr(settings))
    return inputs.stored_with_inputs("editions", key, make)


def _prepare_shared(settings: Settings) -> None:
    """What every edition needs later is made once, while their cells run."""
    if settings.pdf:
        fonts.files()
    if settings.site:
        assets.bundle()


def _put_file(source: Path, target: Path) -> Path:
    write_whole(target, source.read_bytes())
    return target


def _put_slides(decks: Path, folder: Path) -> Path:
    """The decks of chapters left out stay, like any other file that a teacher keeps here."""
    folder.mkdir(parents=True, exist_ok=True)
    for deck in decks.iterdir():
        _put_file(deck, folder / deck.name)
    return folder


def _put_site(out: Path, editions: dict[str, Path], settings: Settings) -> Path:
    site, draft, previous = out / "site", out / ".site-draft", out / ".site-previous"
    shutil.rmtree(draft, ignore_errors=True)
    assemble(draft, editions, settings)
    if site.exists():
        shutil.rmtree(previous, ignore_errors=True)
        site.rename(previous)
    draft.rename(site)
    shutil.rmtree(previous, ignore_errors=True)
    return site / "index.html"


def build(out: Path, settings: Settings) -> list[Path]:
    """Build under ``out`` and return what to open. On failure ``out`` stays as it was."""
    site = out / "site"
    if settings.site and site.exists() and any(site.iterdir()) and not (site / MARKER).exists():
        raise BuildError(f"{site} holds files that r2book did not write. Choose another --out.")
    node.modules()
    if settings.site and settings.full_python:
        full.python(settings.full_python.folder)  # a bad file fails the build before the long part
    with ThreadPoolExecutor() as pool:
        results = pool.map(partial(_edition, settings), settings.languages)
        _prepare_shared(settings)
        editions = dict(zip(settings.languages, results, strict=True))

    out.mkdir(parents=True, exist_ok=True)
    written = []
    with FileLock(cache_folder() / "output.lock"):
        if settings.site:
            written.append(_put_site(out, editions, settings))
        for lang, edition in editions.items() if settings.pdf else ():
            student, instructor = pack_name(lang), pack_name(lang, instructor=True)
            written += [
                _put_file(edition / "student.pdf", out / "pdf" / student),
                _put_file(edition / "instructor.pdf", out / "instructor" / instructor),
                _put_slides(edition / "slides", out / "instructor" / "slides" / lang),
            ]
    prune_all()
    return written
