"""Scripts, styles and fonts, bundled by esbuild."""

from functools import cache
from pathlib import Path

from r2book.publishing import node
from r2book.publishing.cache.store import stored
from r2book.storage import digest


@cache
def bundle(entries: str = "entries") -> Path:
    """A folder with the bundle of each file in ``web/<entries>``, and the fonts that they use."""
    return stored(
        "assets",
        digest(entries, node.WEB),
        lambda folder: node.run(node.WEB / "bundle.cjs", node.WEB / entries, folder),
    )
