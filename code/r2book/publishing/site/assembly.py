"""Put the editions, their packs and the shared files together as one static site."""

import shutil
from pathlib import Path

from r2book.publishing.hosting import release
from r2book.publishing.settings import Settings, pack_name
from r2book.publishing.site import assets, landing, offline

#: Tells a later build that the folder is its own to replace.
MARKER = ".r2book"


def _copy(folder: Path, target: Path) -> None:
    shutil.copytree(folder, target)
    target.chmod(0o755)  # cached folders are private to their user


def write_shared(site: Path, settings: Settings) -> str:
    """Add what belongs to no edition, and return the name of the release that ``site`` now is."""
    _copy(assets.bundle(), site / "_static")
    (site / "index.html").write_text(landing.page(settings), encoding="utf-8")
    return release.publish(site, settings.full_python)


def assemble(site: Path, editions: dict[str, Path], settings: Settings) -> None:
    """``editions`` has each language's folder from ``EditionBuild.write``."""
    for lang, edition in editions.items():
        _copy(edition / "site", site / lang)
        if settings.pdf:
            (site / "pdf").mkdir(exist_ok=True)
            shutil.copyfile(edition / "site.pdf", site / "pdf" / pack_name(lang))
    offline.publish(site, settings.languages, write_shared(site, settings))
    (site / ".nojekyll").touch()  # or GitHub Pages would hide the folders that start with "_"
    (site / MARKER).touch()
