"""Finish an assembled site as one release: its Python and versioned addresses."""

import re
from pathlib import Path

from r2book.publishing.hosting import full, library, licenses, own_data, runtime, slim
from r2book.publishing.settings import FullPython
from r2book.storage import digest

_ASSET = re.compile(r'(<(?:script|link)\b[^>]*?\b(?:src|href)="[^":?]+\.(?:js|css))"')
_FULL_CELL = re.compile(rf'(<div class="cell [^"]*?){full.FULL_ONLY}')


def stamped(page: str, root: str, release: str, is_full: bool) -> str:
    """No cache can then give this page a script or a style of another release."""
    keep = f'<script defer src="{root}_static/keep.js"></script>\n</head>'
    head, _, body = page.partition("</head>")
    if is_full:
        body = _FULL_CELL.sub(r"\1live", body)
    return _ASSET.sub(rf'\1?v={release}"', head + keep) + body


def publish(site: Path, full_python: FullPython | None) -> str:
    """Return the release's name."""
    python = full.python(full_python.folder) if full_python else slim.python()
    python = own_data.with_evaluation(python)
    licenses.add(site / "_static" / "licenses.txt", python)
    release = digest(site, library.archive(), python.version, *python.files)[:10]
    for root, pages in ("", site.glob("*.html")), ("../", site.glob("*/*.html")):
        for page in pages:
            content = stamped(page.read_text(encoding="utf-8"), root, release, bool(full_python))
            page.write_bytes(content.encode())
    runtime.publish(site / "_static", release, python)
    return release
