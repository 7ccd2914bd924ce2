"""What a reader's code finds around it in the browser: its output, its figures and no keyboard."""

import base64
import builtins
import contextlib
import io
import random
import sys
import warnings
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from typing import NoReturn

import numpy as np

import r2book
from r2book.publishing.cells import shorten_warnings

OUTPUT_CHARACTERS = 20_000
FIGURES = 20
#: Twice the size at which the page shows a figure, so that it is sharp on a phone.
DOTS_PER_INCH = 216

#: Sends the page an event and its details.
Emit = Callable[..., None]


class Console:
    """Emits ``stdout``, ``stderr`` and ``figure``, and ``capped`` once there is too much."""

    def __init__(self, emit: Emit = lambda *event: None, shown: bool = False) -> None:
        self.emit, self.shown, self.room, self.figures = emit, shown, OUTPUT_CHARACTERS, 0

    def write(self, stream: str, content: str) -> None:
        if self.shown and content and self.room >= 0:
            self.emit(stream, content[: self.room])
            self.room -= len(content)
            if self.room < 0:
                self.emit("capped")

    def show(self) -> None:
        """Stands in for ``plt.show``."""
        plt = sys.modules.get("matplotlib.pyplot")
        for number in plt.get_fignums() if plt and self.shown else ():
            assert plt
            self.figures += 1
            if self.figures <= FIGURES:
                plt.figure(number).savefig(png := io.BytesIO(), format="png", dpi=DOTS_PER_INCH)
                self.emit("figure", base64.b64encode(png.getvalue()).decode())
            elif self.figures == FIGURES + 1:
                self.emit("capped")
        _close_figures()

    @contextlib.contextmanager
    def attached(self) -> Iterator[None]:
        if plt := sys.modules.get("matplotlib.pyplot"):
            vars(plt)["show"] = lambda *_, **__: self.show()  # pyplot sets attributes on it
        keyboard, sys.stdin = sys.stdin, io.StringIO()  # exit() closes it
        try:
            with (
                contextlib.redirect_stdout(_Stream("stdout", self)),
                contextlib.redirect_stderr(_Stream("stderr", self)),
            ):
                yield
        finally:
            sys.stdin = keyboard
            _close_figures()


class _Stream(io.TextIOBase):
    def __init__(self, stream: str, console: Console) -> None:
        self.stream, self.console = stream, console

    def write(self, content: str) -> int:
        self.console.write(self.stream, content)
        return len(content)


def _close_figures() -> None:
    if plt := sys.modules.get("matplotlib.pyplot"):
        plt.close("all")


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("input()")


@contextlib.contextmanager
def fresh_modules(lang: str) -> Iterator[None]:
    """Undo afterwards what a reader's code does to the modules that the next run shares with it."""
    with contextlib.ExitStack() as stack:
        if find_spec("matplotlib"):  # only once a cell has asked for it
            import matplotlib

            matplotlib.use("agg")
            stack.enter_context(matplotlib.rc_context())
            r2book.plots.use_style()
        for module in (builtins, np, np.random, r2book):
            stack.callback(vars(module).update, dict(vars(module)))
        for settings in (warnings.catch_warnings(), np.printoptions(), np.errstate(**np.geterr())):
            stack.enter_context(settings)
        builtins.input = _no_input
        r2book.set_language(lang)
        random.seed()
        np.random.seed()
        shorten_warnings()
        yield
