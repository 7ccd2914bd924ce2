"""Rewriting as Python 3.11 what only IPython or a newer Python reads. Lines keep their numbers."""

import ast
import re

_STRING = r"""(?:'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")"""
_MAGIC = re.compile(r"^\s*([%!?]|>>> |In \[)|=\s*[%!]|\?\s*$", re.MULTILINE)
_SET_UP_MAGIC = re.compile(r"^(?<!\\\n)(%matplotlib|[%!]pip) +\w[\w .=<>-]*$", re.MULTILINE)
_SHELL_CALL = re.compile(rf"get_ipython\(\)\.(\w+)\(((?:{_STRING}(?:, )?)+)\)")
_PYLAB = "import numpy, matplotlib; from matplotlib import pylab, mlab, pyplot; "
_PYLAB += "from matplotlib.pylab import *; from numpy import *"
_TOKEN = re.compile(r"""#[^\n]*|\b(?=(?i:[bfrtu]){1,2}['"])|(?=['"])|!=|[][(){}:!]""")
_OPENING = r"""((?i:[bfrtu]){0,2})('{3}|"{3}|'|")"""
#: Type parameters, type aliases (whose values are never evaluated) and ``except A, B:``.
_STATEMENTS = {
    r"(?m)^(\s*(?:def|class) +\w+)\[.*?\](?= *[(:])": r"\1",
    r"(?m)^(\s*)type +(\w+)(\[.*?\])? *=": r"\1\2 = object or",
    r"(?m)^(\s*except) +([\w.]+(?: *, *[\w.]+)+) *:": r"\1 (\2):",
}


def drop_set_up_magics(cell: str) -> str:
    """Most notebooks have no magic but ``%matplotlib`` and ``%pip``, and so need no IPython."""
    in_doubt = '"""' in cell or "'''" in cell or "%%" in cell  # the line may be text
    return cell if in_doubt else _SET_UP_MAGIC.sub("None", cell)


def transform_magics(code: str) -> str:
    """IPython's own translation. The browser has no IPython, and leaves magics as errors."""
    if not _MAGIC.search(code):
        return code
    try:
        from IPython.core.inputtransformer2 import TransformerManager

        body = re.sub(r"\A\s*\n", "", code)
        return code.removesuffix(body) + inline_magics(TransformerManager().transform_cell(body))
    except (ImportError, SyntaxError, RuntimeError):
        return code


def inline_magics(code: str) -> str:
    """Replace each call of IPython's shell, which exported scripts also hold, by its effect."""

    def effect(call: re.Match[str]) -> str:
        match call[1], *ast.literal_eval(f"[{call[2]}]"):
            case "run_cell_magic", "time" | "capture" | "prun", _, body:
                return transform_magics(body)
            case "run_line_magic", "time" | "timeit" | "prun" as name, line:
                line = re.sub(r"^(-[nrpls] *\w+ +|-[oqtc] +)*", "", line)
                local = name == "timeit" and re.match(r"[\w, ]+[-+*/]?=[^=]", line)
                return "None" if local else line or "None"
            case "run_line_magic", "pylab", line:
                bare = _PYLAB.partition("; from matplotlib.pylab")[0]
                imports = bare if "no-import-all" in line else _PYLAB
                return f"{imports}; import numpy as np, matplotlib.pyplot as plt"
            case "run_line_magic", "run", line:
                return f"__run__({line!r})"
        return "None"

    return _SHELL_CALL.sub(effect, code)


def backport(code: str) -> str:
    """The syntax of Python 3.12 to 3.14."""
    for pattern, replacement in _STATEMENTS.items():
        code = re.sub(pattern, replacement, code)
    return _code(code, 0, in_field=False)[0]


def _code(text: str, at: int, in_field: bool) -> tuple[str, int]:
    """Rewrite up to the end of the text, or of the expression in an f-string's field."""
    out, depth = "", 0
    while token := _TOKEN.search(text, at):
        out, piece, at = out + text[at : token.start()], token[0], token.end()
        if not piece:
            piece, at = _strings(text, at, r"\s*" if depth or in_field else r"(?: |\\\n)*")
        elif in_field and not depth and piece in "}:!":
            return out, token.start()
        else:
            depth += (piece in "([{") - (piece in ")]}")
        out += piece
    return out + text[at:], len(text)


def _strings(text: str, at: int, gap: str) -> tuple[str, int]:
    """Adjacent literals, with fields moved out: ``(lambda _0: f"{_0:.2f}")((d["r2"]))``."""
    out, fields = "", list[str]()
    while opening := re.compile(gap + _OPENING).match(text, at):
        out, at, prefix, quote = out + opening[0], opening.end(), opening[1].lower(), opening[2]
        stops = re.compile(rf"(?s)\\N\{{.*?\}}|\\[^{{]|\{{\{{?|{quote}|\Z")
        while stop := stops.search(text, at):
            out, at = out + text[at : stop.end()], stop.end()
            if stop[0] in (quote, ""):
                break
            if stop[0] == "{" and "f" in prefix:
                expression, at = _code(text, at, in_field=True)
                out += f"_{len(fields)}"
                fields.append("(" + re.sub(r"= *$", "", expression) + ")")
        if prefix in ("t", "tr", "rt"):  # nothing can stand in for a template string
            out = "__import__('string.templatelib')"
    names = ", ".join(f"_{number}" for number in range(len(fields)))
    return f"(lambda {names}: {out})({', '.join(fields)})" if fields else out, at
