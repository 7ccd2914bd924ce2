"""The look of the book's figures.

The colours are from Okabe and Ito's palette for colour-blind readers. Lines differ in their dashes
too, so that a figure still reads when printed in grey.
"""

from functools import cache
from typing import Any

import matplotlib.pyplot as plt
from cycler import cycler
from matplotlib import font_manager
from matplotlib.figure import Figure
from pylopdf_fonts_zh_cn import sans_path

from r2book.messages import added_fonts

BLUE = "#0072B2"
ORANGE = "#E69F00"
GREEN = "#009E73"
RED = "#D55E00"
GREY = "#6B7280"
INK = "#1F2937"

_STYLE: dict[Any, Any] = {
    "axes.prop_cycle": cycler(
        color=[BLUE, ORANGE, GREEN, RED, GREY],
        linestyle=["-", "--", "-.", ":", (0, (5, 1.5, 1, 1.5, 1, 1.5))],
    ),
    "figure.figsize": (5.2, 3.2),
    "figure.constrained_layout.use": True,
    "savefig.dpi": 150,
    "font.size": 11,
    "text.color": INK,
    "mathtext.fontset": "dejavusans",
    "axes.titlesize": 11,
    "axes.titlelocation": "left",
    "axes.labelcolor": INK,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "grid.color": "#E5E7EB",
    "grid.linewidth": 0.6,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "xtick.labelsize": 10,
    "ytick.labelsize": 10,
    "lines.linewidth": 2,
    "lines.markersize": 5.5,
    "legend.fontsize": 10,
    "legend.framealpha": 0.85,
    "legend.edgecolor": "#D1D5DB",
    "image.cmap": "cividis",
    "svg.hashsalt": "r2book",
}


@cache
def _registered(font: str) -> str:
    """Make a font file known to matplotlib, and give its name."""
    font_manager.fontManager.addfont(font)
    return font_manager.FontProperties(fname=font).get_name()


def use_style() -> None:
    """Give the book's look to every figure made from now on."""
    plt.rcParams.update(_STYLE)
    # The first covers both Vietnamese and Chinese, and the second comes with matplotlib.
    usual = [_registered(str(sans_path())), "DejaVu Sans"]
    plt.rcParams["font.family"] = [*usual, *map(_registered, added_fonts())]


def figure(ncols: int = 1, nrows: int = 1, **subplots_kw: Any) -> tuple[Figure, Any]:
    """A figure that stays legible on a phone, and its axes, as from ``plt.subplots``."""
    use_style()
    width, height = (5.2, 3.2) if ncols == 1 else (6.4, 3.0)
    subplots_kw.setdefault("figsize", (width, height + 2.2 * (nrows - 1)))
    return plt.subplots(nrows, ncols, **subplots_kw)


def show() -> None:
    """Display the figures drawn so far."""
    plt.show()
