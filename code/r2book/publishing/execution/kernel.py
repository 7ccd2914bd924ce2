"""A warm kernel: importing this module loads what pages use, and a fork of it runs one page."""

import contextlib
import gc
import importlib
import io
import sys
import traceback
from base64 import b64encode
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.backends.backend_svg
import matplotlib.pyplot as plt
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.profiledir import ProfileDir
from traitlets.config import Config

from r2book import plots
from r2book.paths import cache_folder
from r2book.publishing.cache import access
from r2book.publishing.execution.shell import configure
from r2book.publishing.execution.workspace import Workspace

#: What the running cell has shown so far, in nbformat's form.
_outputs: list[dict[str, Any]] = []


class _Stream(io.TextIOBase):
    def __init__(self, stream: str) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        if _outputs and _outputs[-1].get("name") == self.stream:
            _outputs[-1]["text"] += text
        elif text:
            _outputs.append({"output_type": "stream", "name": self.stream, "text": text})
        return len(text)


def _display(data: dict[str, Any], metadata: dict[str, Any] | None) -> None:
    data = {mime: b64encode(v).decode() if isinstance(v, bytes) else v for mime, v in data.items()}
    _outputs.append({"output_type": "display_data", "data": data, "metadata": metadata or {}})


class _Publisher(DisplayPublisher):
    """Takes what ``display`` is given."""

    def publish(self, data: Any, metadata: Any = None, *_: Any, **__: Any) -> None:
        _display(data, metadata)

    def clear_output(self, wait: bool = False) -> None:
        _outputs.clear()


class _LastValue(DisplayHook):
    """Takes the value of a cell's last expression."""

    def __call__(self, result: object = None) -> None:
        if isinstance(result, plt.Figure) and plt.fignum_exists(result.number):
            return  # it is shown when the cell ends
        super().__call__(result)

    def quiet(self) -> bool:
        """IPython would look for the semicolon in its history, which is not kept here."""
        running: Any = self.exec_result
        return bool(self.semicolon_at_end_of_expression(running.info.raw_cell))

    def write_output_prompt(self) -> None:
        """A page has no ``Out[1]:``."""

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        _display(format_dict, md_dict)


class _Shell(InteractiveShell):
    kernel = None  # pandas looks for this name, and then cuts wide tables as it does in Jupyter

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        """``%matplotlib inline`` asks for what is so already."""
        return None, "inline"

    def _showtraceback(self, etype: Any, evalue: BaseException, stb: Any) -> None:
        lines = ["".join(traceback.format_exception_only(evalue)).rstrip()]
        details = {"ename": type(evalue).__name__, "evalue": str(evalue), "traceback": lines}
        _outputs.append({"output_type": "error", **details})


def _show_figures(*_: object, **__: object) -> None:
    for number in plt.get_fignums():
        _display(*_shell.display_formatter.format(plt.figure(number), include=["image/svg+xml"]))
        plt.close(number)


def run_page(sources: list[str], folder: Path, scratch: Path, results: Connection) -> None:
    """Run the cells in order, as if in ``folder``.

    As each ends, send its outputs, the files that it used, and the page's inputs so far.
    """
    workspace = Workspace(folder, scratch)
    sys.modules["__main__"] = _shell.user_module  # multiprocessing has put its own there
    for source in sources:
        _outputs.clear()
        with (
            contextlib.redirect_stdout(_Stream("stdout")),
            contextlib.redirect_stderr(_Stream("stderr")),
            access.observed(workspace.observe),
        ):
            if _shell.run_cell(source).success:
                _show_figures()
        results.send((_outputs, workspace.end_cell(), workspace.inputs()))


def _start_shell() -> Any:
    settings, folder = Config(), cache_folder() / "ipython"
    settings.HistoryManager.enabled = False
    folder.mkdir(parents=True, exist_ok=True)
    main = sys.modules["__main__"]
    shell = _Shell.instance(
        config=settings,
        ipython_dir=str(folder),
        profile_dir=ProfileDir.create_profile_dir(str(folder)),
        displayhook_class=_LastValue,
        display_pub_class=_Publisher,
        xmode="Minimal",
    )
    sys.modules["__main__"] = main
    configure(shell)
    return shell


matplotlib.use("svg")
plt.show = _show_figures
_shell = _start_shell()
with _shell.builtin_trap:  # these import pandas, which looks for ``get_ipython``
    for _module in "datasets", "ensemble", "linear_model", "pipeline":
        importlib.import_module(f"sklearn.{_module}")
plots.figure()[1].set_xlabel(r"$\hat y$")
_show_figures()  # loads the fonts and builds the maths parser, once for all pages
gc.freeze()
gc.set_threshold(100_000)  # a figure is thousands of objects, and none is garbage yet
