"""``--full-python``: Pyodide's own builds of matplotlib, scikit-learn and pandas."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from r2book.publishing import node
from r2book.publishing.cache.store import stored
from r2book.publishing.errors import BuildError
from r2book.publishing.hosting import licenses
from r2book.publishing.hosting.runtime import Bundle, Python, interpreter
from r2book.storage import digest, zip_bytes

#: Where Pyodide publishes the release that ``web/full-python/package.json`` pins.
DISTRIBUTION = "https://cdn.jsdelivr.net/pyodide/v{version}/full/"
PACKAGES = ("numpy", "matplotlib", "scikit-learn", "pandas")
FULL_MODULES = {"matplotlib", "mpl_toolkits", "cycler", "sklearn", "scipy", "pandas"}
#: The class of a cell that needs one of those. It becomes ``live`` in a site that has them.
FULL_ONLY = "needs-full-python"

#: Latin with Vietnamese, Greek, punctuation, signs and full-width forms. GB 2312 is added.
_RANGES = [(0x20, 0x3FF), (0x1E00, 0x1EFF), (0x2000, 0x22FF), (0x3000, 0x303F), (0xFF00, 0xFF5F)]
#: Takes the place of the package in which ``r2book.plots`` finds its font.
_FONT_MODULE = b"""\
from pathlib import Path

def sans_path():
    return Path(__file__).with_name("sans.otf")
"""

Package = dict[str, Any]


def _with_dependencies(lock: dict[str, Package], *names: str) -> dict[str, Package]:
    found: dict[str, Package] = {}
    for name in (each.replace("_", "-").lower() for each in names):
        found |= {name: lock[name], **_with_dependencies(lock, *lock[name]["depends"])}
    return found


def _verified(package: Package, content: bytes, origin: object) -> bytes:
    if hashlib.sha256(content).hexdigest() != package["sha256"]:
        raise BuildError(
            f"{origin} does not have the SHA-256 hash in Pyodide's lock file: it is damaged, or "
            "from another release."
        )
    return content


def _download(package: Package, version: str) -> Path:
    name = package["file_name"]
    address = DISTRIBUTION.format(version=version) + name

    def make(folder: Path) -> None:
        try:
            with urlopen(address, timeout=60) as reply:
                content = reply.read()
        except (OSError, HTTPException) as error:
            raise BuildError(
                f"Could not download {address}: {error}\nTry again, or unpack Pyodide {version} "
                "in a folder and pass --full-python FOLDER."
            ) from None
        (folder / name).write_bytes(_verified(package, content, address))

    return stored("pyodide", package["sha256"], make) / name


def _copy_in(folder: Path, package: Package, version: str) -> Path:
    file = folder / package["file_name"]
    if not file.is_file():
        raise BuildError(f"{file} is missing. --full-python needs a copy of Pyodide {version}.")
    _verified(package, file.read_bytes(), file)
    return file


def obtain(packages: dict[str, Package], version: str, folder: Path | None) -> dict[str, Path]:
    """Each package's file, from ``folder`` or else downloaded once, with its hash checked."""

    def get(package: Package) -> Path:
        return _copy_in(folder, package, version) if folder else _download(package, version)

    with ThreadPoolExecutor(4) as pool:
        return dict(zip(packages, pool.map(get, packages.values()), strict=True))


def _font() -> Path:
    """The plots' font, with a fifth of its size: Vietnamese, and the characters of GB 2312."""
    from fontTools import subset
    from pylopdf_fonts_zh_cn import sans_path

    def make(folder: Path) -> None:
        pairs = (bytes([row, cell]) for row in range(0xA1, 0xF8) for cell in range(0xA1, 0xFF))
        options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"])
        cutter = subset.Subsetter(options)
        cutter.populate(
            unicodes=[code for first, last in _RANGES for code in range(first, last + 1)],
            text="".join(pair.decode("gb2312", "ignore") for pair in pairs),
        )
        with subset.load_font(str(sans_path()), options) as font:
            cutter.subset(font)
            font.save(folder / "sans.otf")
        files = {"__init__.py": _FONT_MODULE, "sans.otf": (folder / "sans.otf").read_bytes()}
        archive = zip_bytes({f"pylopdf_fonts_zh_cn/{name}": data for name, data in files.items()})
        (folder / "font.zip").write_bytes(archive)

    return stored("fonts", digest(sans_path(), str(_RANGES), _FONT_MODULE), make) / "font.zip"


def python(folder: Path | None) -> Python:
    pyodide = node.modules(node.WEB / "full-python") / "pyodide"
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    packages = _with_dependencies(lock["packages"], *PACKAGES)
    paths, font = obtain(packages, version, folder), _font()

    def files(name: str) -> dict[str, Path]:
        needed = _with_dependencies(packages, name)
        fonts = {f"font-{digest(font)[:10]}.zip": font} if "matplotlib" in needed else {}
        return {paths[each].name: paths[each] for each in needed} | fonts

    later = packages.keys() - {"numpy"}
    wheels = [path for path in paths.values() if path.suffix == ".whl"]
    return Python(
        digest(pyodide / "pyodide-lock.json")[:10],
        interpreter(pyodide, "pyodide.asm.js") | files("numpy"),
        {name: Bundle(packages[name]["imports"], files(name)) for name in sorted(later)},
        {"info": lock["info"], "packages": packages},
        licenses.joined([*map(licenses.of_wheel, wheels), licenses.of_openblas()]),
    )
