"""One file of a submission: its statements, and where each line of it is."""

import zlib
from collections import defaultdict
from collections.abc import Iterable

from r2book.checking.outcomes import Place, Problem
from r2book.checking.parsing import parse, plain_spaces
from r2book.checking.sources import Source
from r2book.checking.statements import Statement


class Script:
    """``starter`` is what was handed out. ``binders`` has the statements that set each name."""

    def __init__(self, source: Source, starter: "Script | None" = None) -> None:
        self.source, self.starter = source, starter
        file = zlib.crc32(ascii(source.path).encode())
        self.cells = {f"<{file}:{n}>": (n, plain_spaces(c)) for n, c in enumerate(source.cells, 1)}
        statements = []
        for label, (_, cell) in self.cells.items():
            for number, each in enumerate(parse(cell)):
                each.label, each.key = label, f"{label}{number}"
                statements.append(each)
        #: The statements that are as the starter gave them.
        self.given = {each for each in statements if self._is_given(each)}
        self.statements: list[Statement] = []
        self.binders: dict[str, list[Statement]] = defaultdict(list)
        for each in statements:
            # A copy of a starter's answer, left below the real one, must not replace it.
            again = (name.removesuffix("_why") for name in each.names.binds & self.binders.keys())
            if starter and each in self.given and any(f"{n}_why" in starter.binders for n in again):
                continue
            self.statements.append(each)
            for name in each.names.binds:
                self.binders[name].append(each)
        self.imported = {name for s in self.statements if s.is_import for name in s.names.binds}

    def _is_given(self, statement: Statement) -> bool:
        if not self.starter or statement.is_import or statement.error:
            return False
        binders = self.starter.binders
        twins = [twin for name in statement.names.binds for twin in binders.get(name, ())]
        if statement.is_blank or not twins:
            return bool(twins)
        return any(not twin.is_blank and twin.outline() == statement.outline() for twin in twins)

    def reach(self, names: Iterable[str]) -> set[str]:
        """Some names, with all that their definitions use, directly or not."""
        found, fresh = set[str](), set(names)
        while fresh:
            found.add(name := fresh.pop())
            for binder in self.binders.get(name, ()):
                fresh |= binder.names.uses - found
        return found

    def syntax_problem(self, statement: Statement) -> Problem:
        place = self.place(statement.label, statement.line)
        return Problem("syntax", "SyntaxError", statement.error, place)

    def place(self, label: str, line: int) -> Place:
        number, cell = self.cells[label]
        code = "".join(cell.split("\n")[line - 1 : line]).strip(" \t")
        return Place(self.source.name, number if self.source.notebook else 0, line, code)
