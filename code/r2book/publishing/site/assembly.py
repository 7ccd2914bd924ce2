"""Put the editions, their packs and the shared files together as one static site."""

import shutil
from pathlib import Path

from r2book.publishing.hosting import release
from r2book.publishing.settings import FullPython, pack_name
from r2book.publishing.site import assets, landing, offline

#: Tells a later build that the folder is its own to replace.
MARKER = ".r2book"


def assemble(
    site: Path, editions: dict[str, Path], packs: dict[str, Path], full_python: FullPython | None
) -> None:
    site.mkdir()
    for name, folder in {"_static": assets.bundle(), **editions}.items():
        shutil.copytree(folder, site / name)
        (site / name).chmod(0o755)  # cached folders are private to their user
    for lang, pack in packs.items():
        (site / "pdf").mkdir(exist_ok=True)
        shutil.copyfile(pack, site / "pdf" / pack_name(lang))
    (site / "index.html").write_text(landing.page(list(editions), list(packs)), encoding="utf-8")
    offline.publish(site, list(editions), release.publish(site, full_python))
    (site / ".nojekyll").touch()  # or GitHub Pages would hide the folders that start with "_"
    (site / MARKER).touch()
