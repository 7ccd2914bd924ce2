"""A cell of code as top-level statements, keeping all that parses when some of it does not."""

import ast
import re
import textwrap
from collections.abc import Iterator

from r2book.checking.statements import ANY, Statement
from r2book.checking.syntax import backport, drop_set_up_magics, inline_magics, transform_magics

_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)\n?")
_STARTS_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINES = re.compile(r"^\W*(?:(?:def|class)\s+(\w+)|(\w+)\s*[=＝](?!=))")
#: Spaces and invisible marks that come with code copied from a web page or a word processor.
_ODD_SPACES = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F], " ") | {0x3000: "  "}
_ODD_SPACES |= dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], "")
_ODD_SPACE = re.compile(f"[{''.join(map(chr, _ODD_SPACES))}]")
_STRING_OR_COMMENT = re.compile(
    r"""(#[^\n]*|'{3}.*?'{3}|"{3}.*?"{3}|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")""", re.DOTALL
)


def plain_spaces(cell: str) -> str:
    """A cell with ordinary spaces everywhere but in its strings and comments."""
    if not _ODD_SPACE.search(cell):
        return cell
    parts = _STRING_OR_COMMENT.split(cell)
    parts[::2] = [code.translate(_ODD_SPACES) for code in parts[::2]]
    return "".join(parts)


def parse(cell: str) -> list[Statement]:
    """Imports come one name at a time, and a ``__main__`` block as the statements inside it."""
    if magic := _CELL_MAGIC.match(cell):
        return _cell_magic(magic[1], magic[2], magic[0].count("\n"), cell[magic.end() :])
    code = textwrap.dedent(inline_magics(drop_set_up_magics(cell)))
    statements = list(_parse(code.split("\n")))
    unparsed, function = any(each.error for each in statements), ""
    for each in statements:
        each.skipped = unparsed
        if each.callee == "__run__":
            each.names.binds.add(ANY)
        if isinstance(each.node, ast.FunctionDef):
            function = each.node.name
        elif each.names.return_line:  # it was meant for the function above
            each.error, each.line = "'return' outside function", each.names.return_line
            each.names.binds.add(function)
    return statements


def _cell_magic(name: str, line: str, offset: int, body: str) -> list[Statement]:
    if name not in ("time", "capture", "prun", "timeit", "writefile", "file"):
        return []
    statements = parse("\n" * offset + body)
    if name not in ("time", "capture", "prun"):
        for each in statements:
            each.skipped = True
    if name in ("writefile", "file"):
        statements.insert(0, Statement(ast.parse(f"__writefile__({line!r}, {body!r})").body[0]))
    return statements


def _flatten(nodes: list[ast.stmt], main_only: bool = False) -> Iterator[Statement]:
    for node in nodes:
        parts = [node]
        match node:
            case ast.If(
                ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]), body, []
            ):
                yield from _flatten(body, main_only=True)
                continue
            case ast.Import(names):
                parts = [ast.Import([name]) for name in names]
            case ast.ImportFrom(module, names, level):
                parts = [ast.ImportFrom(module, [name], level) for name in names]
        yield from (Statement(ast.copy_location(part, node), main_only) for part in parts)


def _parse(lines: list[str]) -> Iterator[Statement]:
    whole = _attempt(lines, 0, len(lines))
    if not isinstance(whole, SyntaxError):
        yield from _flatten(whole)
        return
    starts = [n for n, line in enumerate(lines) if n == 0 or _STARTS_STATEMENT.match(line)]
    starts.append(len(lines))
    first = 0
    while first < len(starts) - 1:
        last, result = _statement(lines, starts, first)
        if isinstance(result, SyntaxError):
            block = lines[starts[first] : starts[last]]
            line = starts[first] + min(result.lineno or 1, len(block))
            broken = Statement(ast.Pass(lineno=line, col_offset=0), error=result.msg)
            if named := next(filter(None, map(_DEFINES.match, block)), None):
                broken.names.binds.add(named[1] or named[2])
            yield broken
        else:
            yield from _flatten(result)
        first = last


def _statement(
    lines: list[str], starts: list[int], first: int
) -> tuple[int, list[ast.stmt] | SyntaxError]:
    """The statement at ``starts[first]``, and the index of the start that follows it.

    A string or bracket may run on over lines that look like starts, so a statement that is only
    unfinished is tried again with more lines.
    """
    shortest = result = _attempt(lines, starts[first], starts[first + 1])
    for last in range(first + 1, min(first + 200, len(starts))):
        if last > first + 1:
            result = _attempt(lines, starts[first], starts[last])
        if not isinstance(result, SyntaxError):
            return last, result
        decorator = lines[starts[last - 1]].startswith("@")
        if not decorator and not re.search("never closed|triple-quoted|EOF", result.msg):
            break
    return first + 1, shortest


def _attempt(lines: list[str], start: int, end: int) -> list[ast.stmt] | SyntaxError:
    """Parse some lines as Python, then as IPython, then as a newer Python."""
    code, errors = "\n".join(lines[start:end]) + "\n", list[SyntaxError]()
    for rewrite in (str, transform_magics, backport):
        try:
            tree = ast.parse(code := rewrite(code))
            return (ast.increment_lineno(tree, start) if start else tree).body
        except SyntaxError as error:
            errors.append(error)
        except (ValueError, RecursionError, MemoryError) as error:
            return SyntaxError(str(error) or type(error).__name__)
    return errors[2 if errors[1].msg.startswith("f-string") else 1]
