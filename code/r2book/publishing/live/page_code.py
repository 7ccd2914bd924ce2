"""A page's code cells: what each needs in order to run, and under what name its edits are kept."""

import ast
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from r2book.checking.statements import scan
from r2book.publishing.browser import dataflow
from r2book.storage import digest

#: The tag of a cell that fails on the browser's versions. It counts as a package that no site has.
NEWER_LIBRARY = "newer-library"


class ShownCell(NamedTuple):
    """A cell whose code the page shows."""

    #: Made from its variables' names: the same in every language, and when other cells are added.
    key: str
    #: What it, or a cell that it depends on, imports beyond NumPy and r2book.
    packages: set[str]
    #: The hidden cells just above it that this cell, or a later one, cannot do without.
    hidden: list[str]
    #: Its place among all the code cells, and the places of those that it depends on.
    cells: set[int]


def _parse(source: str) -> ast.Module:
    """A cell with a magic, such as ``%time``, needs IPython like any other package."""
    try:
        return ast.parse(source)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

        return dataflow.parse(f"import IPython\n{TransformerManager().transform_cell(source)}")


def shown_cells(cells: Sequence[tuple[str, Sequence[str]]]) -> list[ShownCell]:
    """What is known of the shown cells, given the source and the tags of all."""
    trees = [_parse(source) for source, _ in cells]
    earlier, imports = dataflow.upstream(trees), list(map(dataflow.packages, trees))
    hidden = {n for n, (_, tags) in enumerate(cells) if {"remove-cell", "remove-input"} & {*tags}}
    wanted = {n for cell in range(len(cells)) if cell not in hidden for n in earlier[cell]}

    for n, (_, tags) in enumerate(cells):
        imports[n] |= {NEWER_LIBRARY} & {*tags}

    shown, above, seen = [], list[str](), Counter[str]()
    for n, (source, _) in enumerate(cells):
        if n not in hidden:
            found = scan(trees[n].body)
            key = digest(*sorted(found.binds | found.uses))[:8]
            seen[key] += 1
            needed = imports[n].union(*(imports[each] for each in earlier[n]))
            shown.append(ShownCell(f"{key}-{seen[key]}", needed, above, {n, *earlier[n]}))
            above = []
        elif n in wanted:
            above.append(source)
    return shown
