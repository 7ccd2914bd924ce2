"""Execute pages: each once, in a process forked from a warm kernel, with the outputs cached."""

import json
import multiprocessing
import os
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from r2book.paths import cache_folder
from r2book.publishing import fingerprints, pages
from r2book.publishing.errors import BuildError
from r2book.publishing.store import stored
from r2book.storage import digest

CELL_SECONDS = 300

_PROCESSES: Any = multiprocessing.get_context(
    "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
)
# This module too: each fork would otherwise import it, and nbformat, to find its target.
_PROCESSES.set_forkserver_preload([__name__, "r2book.publishing.kernel"])


def _run_page(sources: list[str], folder: str, results: Connection) -> None:
    from r2book.publishing.kernel import run_page

    run_page(sources, folder, results)


def _fault(cell: NotebookNode, outputs: list[dict[str, Any]]) -> str | None:
    """What a cell did that its tags do not announce, or announced and did not do."""
    seen = {
        "raises-exception": "".join(out["traceback"][0] for out in outputs if "traceback" in out),
        "warns": "".join(out["text"] for out in outputs if out.get("name") == "stderr"),
    }
    for tag, text in seen.items():
        if bool(text) != (tag in pages.tags(cell)):
            return text.strip() or f"the cell is tagged {tag}, but ran cleanly"
    return None


def _run(cells: list[tuple[int, NotebookNode]], name: str, folder: Path) -> None:
    # One thread each: pages run side by side, and sums come out the same on any number of cores.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", JOBLIB_MULTIPROCESSING="0")
    os.environ["MPLCONFIGDIR"] = str(cache_folder() / "matplotlib")
    receiver, sender = _PROCESSES.Pipe(duplex=False)
    results = []
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        sources = [cell.source for _, cell in cells]
        kernel = _PROCESSES.Process(target=_run_page, args=(sources, scratch, sender), daemon=True)
        kernel.start()
        sender.close()
        try:
            for line, cell in cells:
                if not receiver.poll(CELL_SECONDS):
                    raise BuildError(f"{name}:{line}: the cell ran for over {CELL_SECONDS} s")
                try:
                    results.append(receiver.recv())
                except EOFError:
                    raise BuildError(f"{name}:{line}: the cell crashed Python") from None
                if fault := _fault(cell, results[-1]):
                    raise BuildError(f"{name}:{line}: {fault}")
        finally:
            kernel.kill()
            kernel.join()
    (folder / "outputs.json").write_text(json.dumps(results), encoding="utf-8")


def execute(source: Path, name: str) -> NotebookNode:
    """The page with its outputs and numbers. Errors call the page ``name``."""
    try:
        notebook = pages.read(source.read_text(encoding="utf-8-sig"))
    except Exception as error:  # a missing file, or whatever the YAML and MyST parsers raise
        raise BuildError(f"{name}: {error}") from None
    located = zip(notebook.metadata.source_map, notebook.cells, strict=True)
    cells = [(line, cell) for line, cell in located if cell.cell_type == "code"]
    if cells:
        code = json.dumps([(cell.source, pages.tags(cell)) for _, cell in cells])
        key = digest(code, fingerprints.of_execution(code))
        folder = stored("pages", key, lambda draft: _run(cells, name, draft))
        results = json.loads((folder / "outputs.json").read_bytes())
        for (_, cell), outputs in zip(cells, results, strict=True):
            cell.outputs = nbformat.from_dict(outputs)
    pages.fill_numbers(notebook)
    return notebook
