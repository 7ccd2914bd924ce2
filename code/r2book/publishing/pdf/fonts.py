"""The fonts of the packs, gathered from their pinned packages into one cached folder."""

import shutil
from pathlib import Path

import pylopdf_fonts_zh_cn

from r2book.messages import added_fonts
from r2book.publishing import node
from r2book.publishing.cache.store import stored
from r2book.storage import digest

_FROM_NPM = {
    "source-serif/OTF/SourceSerif4-{}.otf": ("Regular", "It", "Semibold", "SemiboldIt"),
    "source-serif/OTF/SourceSerif4Display-{}.otf": ("Semibold",),
    "source-sans/OTF/SourceSans3-{}.otf": ("Regular", "It", "Semibold"),
    "source-code-pro/OTF/SourceCodePro-{}.otf": ("Regular", "Semibold"),
    "@ibm/plex-sans-sc/fonts/complete/woff/hinted/IBMPlexSansSC-{}.woff": ("Regular", "Bold"),
}


def _gather(folder: Path) -> None:
    from fontTools.ttLib import TTFont

    for file in (str(pylopdf_fonts_zh_cn.serif_path()), *added_fonts()):
        shutil.copy(file, folder)
    for pattern, styles in _FROM_NPM.items():
        for source in (node.modules() / pattern.format(style) for style in styles):
            if source.suffix != ".woff":
                shutil.copy(source, folder)
                continue
            with TTFont(source, recalcBBoxes=False, recalcTimestamp=False) as font:
                font.flavor = None  # Typst does not read web fonts
                font.save(folder / f"{source.stem}.ttf", reorderTables=None)


def files() -> Path:
    """The folder that holds every font of the packs but Typst's own for maths."""
    files = [Path(__file__), node.WEB / "package-lock.json", *map(Path, added_fonts())]
    return stored("fonts", digest(*files, pylopdf_fonts_zh_cn.__version__), _gather)
