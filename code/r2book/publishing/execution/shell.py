"""The settings of the IPython shell that runs a page, in r2book's kernel and in Jupyter's."""

import contextlib
import io
import json
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell

from r2book.publishing.cache import access
from r2book.publishing.cells import shorten_warnings
from r2book.publishing.execution.workspace import Workspace


@contextlib.contextmanager
def _laid_out(figure: Any) -> Iterator[None]:
    """Lay a figure out now. ``savefig`` would do it by drawing all of the figure a second time."""
    import matplotlib
    from matplotlib.backends.backend_svg import FigureCanvasSVG

    engine, dpi = figure.get_layout_engine(), figure.dpi
    if engine is None or not isinstance(figure.canvas, FigureCanvasSVG):
        yield
        return
    figure.dpi = 72  # an SVG's
    with contextlib.suppress(ValueError):  # as matplotlib does, for a figure with no room
        if figure.axes:
            engine.execute(figure)
    figure.dpi = dpi
    no_default = {"figure.constrained_layout.use": False, "figure.autolayout": False}
    with matplotlib.rc_context(no_default):  # type: ignore[arg-type]
        figure.set_layout_engine(None)
    try:
        yield
    finally:
        figure.set_layout_engine(engine)


def _svg(figure: Any) -> str:
    import matplotlib

    svg = io.StringIO()
    # The salt gives the same ids in every build.
    with matplotlib.rc_context({"svg.hashsalt": "r2book"}), _laid_out(figure):
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()


def _series_table(series: Any) -> str:
    return str(series.to_frame("" if series.name is None else series.name)._repr_html_())


def configure(shell: InteractiveShell) -> None:
    """Figures are SVG, a Series is a table, and an estimator is its one line of text."""
    shorten_warnings()
    display: Any = shell.display_formatter
    display.formatters["image/svg+xml"].for_type_by_name("matplotlib.figure", "Figure", _svg)
    html = display.formatters["text/html"]
    for module in "pandas", "pandas.core.series":  # since pandas 3, and before it
        html.for_type_by_name(module, "Series", _series_table)
    for formatter in html, display.mimebundle_formatter:
        formatter.for_type_by_name("sklearn.base", "BaseEstimator", lambda estimator: None)


class JupyterPage:
    """For plain Jupyter Book, whose kernel starts in the page's folder and reports by printing."""

    def __init__(self, shell: InteractiveShell) -> None:
        configure(shell)
        warnings.filterwarnings("ignore", "InlineBackend")  # about its own code, at the first plot
        self._exit = contextlib.ExitStack()
        scratch = self._exit.enter_context(tempfile.TemporaryDirectory())
        self._exit.enter_context(contextlib.chdir(folder := Path.cwd()))
        self._workspace = Workspace(folder, Path(scratch))
        self._exit.enter_context(access.observed(self._workspace.observe))

    def end(self) -> None:
        self._exit.close()
        print(json.dumps(self._workspace.inputs()))
