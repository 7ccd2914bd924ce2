"""Execute pages: each once, in a process forked from a warm kernel, with the outputs cached."""

import importlib
import json
import multiprocessing
import os
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from r2book.paths import cache_folder
from r2book.publishing.cache import fingerprints, inputs
from r2book.publishing.errors import BuildError
from r2book.publishing.execution import pages
from r2book.storage import digest, files_under

CELL_SECONDS = 300
#: A kernel's environment. Pages run side by side, and sums come out the same on any cores.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "JOBLIB_MULTIPROCESSING": "0"}

_PROCESSES: Any = multiprocessing.get_context(
    "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
)
# This module too: each fork would otherwise import it, and nbformat, to find its target.
_PROCESSES.set_forkserver_preload([__name__, "r2book.publishing.execution.kernel"])


def _set_environment() -> None:
    os.environ.update(ONE_THREAD, MPLCONFIGDIR=str(cache_folder() / "matplotlib"))


def warm_up() -> None:
    """Start loading the kernel, so that the next page to run need not wait for it."""
    _set_environment()
    if _PROCESSES.get_start_method() == "forkserver":
        importlib.import_module("multiprocessing.forkserver").ensure_running()


def _run_page(*arguments: Any) -> None:
    """Only the kernel's process imports the kernel."""
    from r2book.publishing.execution.kernel import run_page

    run_page(*arguments)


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


def _unseen_file(fault: str, source: Path, used: inputs.Inputs) -> str:
    """The remedy, if the error names a file beside the page that was not copied for the kernel."""
    for file in files_under(source.parent):
        name = file.relative_to(source.parent).as_posix()
        if name in fault and str(file) not in used:
            return f"\nr2book did not see {name} being opened. First call open({name!r}).close()."
    return ""


def _run(cells: list[tuple[int, NotebookNode]], source: Path, name: str, folder: Path) -> None:
    """Fill ``folder`` with each cell's outputs and files, and with the page's inputs."""
    _set_environment()
    receiver, sender = _PROCESSES.Pipe(duplex=False)
    results, used = [], inputs.Inputs()
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        arguments = [cell.source for _, cell in cells], source.parent, Path(scratch), sender
        kernel = _PROCESSES.Process(target=_run_page, args=arguments, daemon=True)
        kernel.start()
        sender.close()
        try:
            for line, cell in cells:
                if not receiver.poll(CELL_SECONDS):
                    raise BuildError(f"{name}:{line}: the cell ran for over {CELL_SECONDS} s")
                try:
                    outputs, files, used = receiver.recv()
                except EOFError:
                    raise BuildError(f"{name}:{line}: the cell crashed Python") from None
                if fault := _fault(cell, outputs):
                    raise BuildError(f"{name}:{line}: {fault}{_unseen_file(fault, source, used)}")
                results.append((outputs, files))
        finally:
            kernel.kill()
            kernel.join()
            inputs.watched.update(used)
    (folder / "outputs.json").write_text(json.dumps(results), encoding="utf-8")
    inputs.save(used, folder)


def execute(source: Path, name: str) -> NotebookNode:
    """The page with its outputs and numbers. Errors call the page ``name``.

    Its metadata has the page's ``inputs``, and the ``files`` of each code cell, hidden or not.
    """
    try:
        notebook = pages.read(source.read_text(encoding="utf-8-sig"))
    except Exception as error:  # a missing file, or whatever the YAML and MyST parsers raise
        raise BuildError(f"{name}: {error}") from None
    located = zip(notebook.metadata.source_map, notebook.cells, strict=True)
    cells = [(line, cell) for line, cell in located if cell.cell_type == "code"]
    notebook.metadata.update(inputs={}, files=[])
    if cells:
        code = json.dumps([(cell.source, pages.tags(cell)) for _, cell in cells])
        key = digest(code, str(source.parent), fingerprints.of_kernel())
        folder = inputs.stored_with_inputs("pages", key, partial(_run, cells, source, name))
        results = json.loads((folder / "outputs.json").read_bytes())
        for (_, cell), (outputs, files) in zip(cells, results, strict=True):
            cell.outputs = nbformat.from_dict(outputs)
            if "numbers" not in pages.tags(cell):
                notebook.metadata.files.append(files)
        notebook.metadata.inputs = inputs.load(folder)
        inputs.watched.update(notebook.metadata.inputs)
    pages.fill_numbers(notebook)
    return notebook
