"""A page's one kernel. A cell runs as it would in a notebook after the cells above it.

Going down the page, each cell runs once. After an edit above, or on the way back up, the kernel
starts again from the top. So what a cell prints depends on the page, not on the order of clicks.
"""

import ast
import contextlib
from collections.abc import Sequence
from typing import Any, TypedDict

from r2book.publishing.browser import dataflow
from r2book.publishing.browser.console import Console, fresh_modules
from r2book.publishing.browser.overflow import GUARD, Guard, guarded
from r2book.publishing.cells import run_cell


class Cell(TypedDict):
    source: str
    original: str
    #: Whether the book means it to fail.
    raises: bool
    #: Whether its code is folded or hidden: it serves a figure, not the cells below.
    aside: bool


def plan(cells: Sequence[Cell], trees: Sequence[ast.Module]) -> list[int]:
    """The cells to run before the last. Asides and large packages wait until it needs them."""
    own = [
        {*dataflow.packages(tree), *([str(n)] if cells[n]["aside"] else [])}
        for n, tree in enumerate(trees)
    ]
    *above, last = (
        own[n].union(*(own[each] for each in earlier))
        for n, earlier in enumerate(dataflow.upstream(trees))
    )
    return [n for n, needs in enumerate(above) if needs <= last]


class Kernel:
    def __init__(self) -> None:
        self._modules = contextlib.ExitStack()
        self.stop()

    def stop(self) -> None:
        self._modules.close()
        self._lang = ""
        self._variables: dict[str, Any] = {"__name__": "__main__"}
        self._before_last: dict[str, Any] | None = None
        #: The source of each cell that has run, in order.
        self._ran: dict[int, str] = {}
        self.errors: dict[int, BaseException] = {}
        #: The integer type that overflowed in each cell.
        self.overflows: dict[int, str] = {}

    def rewind(self, cells: Sequence[Cell], wanted: Sequence[int], lang: str) -> list[int]:
        """Go back to before the last cell, and give those of ``wanted`` that have yet to run."""
        last = len(cells) - 1
        if max(self._ran, default=-1) == last and self._before_last is not None:
            self._variables.clear()
            self._variables.update(self._before_last)
            for record in self._ran, self.errors, self.overflows:
                record.pop(last, None)
        self._before_last = None
        reached = max(self._ran, default=-1)
        current = reached < last and all(cells[n]["source"] == s for n, s in self._ran.items())
        if lang != self._lang or not current or {n for n in wanted if n < reached} - {*self._ran}:
            self.stop()
            self._modules.enter_context(fresh_modules(lang))
            self._lang = lang
        return [n for n in wanted if n not in self._ran]

    def run(self, cells: Sequence[Cell], number: int, console: Console) -> None:
        source = self._ran[number] = cells[number]["source"]
        chose_32_bits = any("int32" in cell["source"] for cell in cells[: number + 1])
        guard = self._variables[GUARD] = Guard(widen=not chose_32_bits)
        try:
            with console.attached():
                run_cell(source, self._variables, f"<cell {number}>", guarded)
                console.show()
        except BaseException as error:
            self.errors[number] = error
        if guard.overflowed:
            self.overflows[number] = guard.overflowed

    def run_last(
        self, cells: Sequence[Cell], trees: Sequence[ast.Module], console: Console
    ) -> None:
        """Editing one cell and running it again is the usual thing, so spare that a replay."""
        before = dict(self._variables)
        self.run(cells, len(cells) - 1, console)
        self._before_last = before if dataflow.only_assigns(trees) else None
