import io

import matplotlib
import pytest
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure

from r2book.publishing.execution.shell import _svg


def drawn(layout):
    figure = Figure(layout=layout)
    FigureCanvasSVG(figure)
    left, right = figure.subplots(1, 2)
    left.plot([1, 2000], label="A line")
    left.legend()
    figure.colorbar(right.imshow([[1, 2], [3, 4]]))
    return figure


@pytest.mark.parametrize("layout", ["constrained", "tight", None])
def test_a_figure_has_the_bytes_that_savefig_gives_it(layout):
    with matplotlib.rc_context({"svg.hashsalt": "r2book"}):
        metadata = {"Date": None, "Creator": None}
        drawn(layout).savefig(usual := io.StringIO(), format="svg", metadata=metadata)
    figure = drawn(layout)
    engine = figure.get_layout_engine()
    assert _svg(figure) == usual.getvalue()
    assert figure.get_layout_engine() is engine
