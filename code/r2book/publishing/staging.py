"""The folder that Sphinx reads: an edition's executed pages and its root page."""

import json
import re
from pathlib import Path

from nbformat import NotebookNode

from r2book.messages import text
from r2book.paths import CONTENT
from r2book.publishing import contents
from r2book.storage import digest


def _root_page(lang: str) -> str:
    lines = [f"# {text('book.title', lang)}"]
    for kind, options in ("front", []), ("chapter", [":numbered: 2"]), ("appendix", []):
        names = [page.name for page in contents.pages(lang) if page.kind == kind]
        lines += ["```{toctree}", ":hidden:", *options, "", *names, "```"]
    return "\n".join(lines)


def stage(folder: Path, lang: str, notebooks: dict[str, NotebookNode]) -> None:
    """Write Sphinx's sources. It rereads by date, so a file is touched only if its page changed."""
    files = {"index.md": _root_page(lang)}
    for name, notebook in notebooks.items():
        prose = "\n".join(cell.source for cell in notebook.cells)
        shown = [CONTENT / "exercises" / key for key in re.findall(r"{exercise} +(\w+)", prose)]
        notebook.metadata.shows = digest(*shown)
        if name == contents.TEACHING:
            notebook.metadata.orphan = True
        files[f"{name}.ipynb"] = json.dumps(notebook)
    for name, content in files.items():
        if not (folder / name).exists() or (folder / name).read_text(encoding="utf-8") != content:
            (folder / name).write_text(content, encoding="utf-8")
