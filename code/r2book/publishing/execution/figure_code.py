"""Put the source of a figure's function in place of a cell's import from ``r2book.figures``.

The published cell then stands alone: a reader sees the drawing code and can edit it, and neither
the browser nor a downloaded notebook needs that package.
"""

import ast
import re
from pathlib import Path

from r2book.checking.statements import scan
from r2book.paths import PACKAGE

_IMPORT = re.compile(
    r"^from r2book\.figures\.(\w+) import \(?\s*(\w+(?:,\s*\w+)*)(?:,?\s*\))? *$", re.MULTILINE
)
_ANY_IMPORT = re.compile(
    r"^[ \t]*(?:(?:from|import) r2book\.figures\b|from r2book import .*\bfigures\b).*", re.MULTILINE
)


def _file(module: str) -> Path:
    return PACKAGE / "figures" / f"{module}.py"


def imported_files(text: str) -> set[Path]:
    """The modules that a page or a cell takes code from."""
    return {_file(found[1]) for found in _IMPORT.finditer(text)}


def _definitions(module: str, wanted: set[str]) -> str:
    """The statements of a module that define ``wanted``, and those that they use."""
    file = _file(module)
    if not file.is_file():
        raise ValueError(f"there is no module r2book.figures.{module}")
    source = file.read_text(encoding="utf-8")
    statements = [(node, scan([node])) for node in ast.parse(source, file).body]
    if missing := wanted.difference(*(names.binds for _, names in statements)):
        raise ValueError(f"r2book.figures.{module} has no {', '.join(sorted(missing))}")
    needed, kept = set(wanted), set[ast.stmt]()
    while found := [each for each in statements if each[1].binds & needed and each[0] not in kept]:
        kept.update(node for node, _ in found)
        needed.update(*(names.uses for _, names in found))

    lines, imports, others = source.split("\n"), list[str](), list[str]()
    for node in sorted(kept, key=lambda node: node.lineno):
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        group = imports if isinstance(node, ast.Import | ast.ImportFrom) else others
        group.append("\n".join(lines[first - 1 : node.end_lineno]))
    return "\n\n\n".join(filter(None, ["\n".join(imports), *others])) + "\n"


def expand_imports(cell: str) -> str:
    """A cell's code with the definitions that it imports from ``r2book.figures`` written out."""
    expanded = _IMPORT.sub(lambda m: _definitions(m[1], set(re.findall(r"\w+", m[2]))), cell)
    if other := _ANY_IMPORT.search(expanded):
        raise ValueError(
            f"{other[0].strip()}: write `from r2book.figures.PAGE import NAME`, "
            "not indented and with nothing after it"
        )
    return expanded
