"""The folder that Sphinx reads: an edition's executed pages and its root page."""

import json
from pathlib import Path

from nbformat import NotebookNode

from r2book.messages import text
from r2book.publishing import contents


def _root_page(lang: str) -> str:
    lines = [f"# {text('book.title', lang)}"]
    for kind, options in ("front", []), ("chapter", [":numbered: 2"]), ("appendix", []):
        names = [page.name for page in contents.pages(lang) if page.kind == kind]
        lines += ["```{toctree}", ":hidden:", *options, "", *names, "```"]
    return "\n".join(lines)


def stage(folder: Path, lang: str, notebooks: dict[str, NotebookNode]) -> None:
    """Write the root page, and the pages that have changed."""
    files = {"index.md": _root_page(lang)}
    for name, notebook in notebooks.items():
        if name == contents.TEACHING:
            notebook.metadata.orphan = True
        files[f"{name}.ipynb"] = json.dumps(notebook)
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8")
