"""NumPy's integers wrap round in silence, and in a browser they have 32 bits instead of 64.

So a cell's integer arithmetic is done a second time, in floats. What fits in 64 bits is then worked
out as the reader's own computer would, and any other overflow is reported.
"""

import ast
import contextlib
import operator
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

#: The name under which a cell finds its ``Guard``.
GUARD = "__guard__"
_OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Pow: "pow"}
_OPERATORS |= {ast.MatMult: "matmul"}
#: Functions and methods, and how many of their first arguments are operands.
_CALLS = dict.fromkeys(["sum", "prod", "cumsum", "cumprod", "square", "diff", "vander"], 1)
_CALLS |= dict.fromkeys(["nansum", "nanprod", "trace", "ptp"], 1)
_CALLS |= dict.fromkeys(["add", "subtract", "multiply", "power", "pow", "polyval"], 2)
_CALLS |= dict.fromkeys(["dot", "vdot", "inner", "outer", "matmul", "convolve"], 2)


def _is_integer(value: Any) -> bool:
    return getattr(getattr(value, "dtype", None), "kind", "") in ("i", "u")


def _as(dtype: type, value: Any) -> Any:
    return value.astype(dtype) if hasattr(value, "astype") else np.asarray(value, dtype)


def _fits(exact: Any, dtype: Any) -> bool:
    limits = np.iinfo(dtype)
    return not np.any((exact < float(limits.min)) | (exact > float(limits.max)))


class Guard:
    def __init__(self, widen: bool = False) -> None:
        #: False where the reader may have chosen 32 bits on purpose.
        self.widen = widen
        #: The type that overflowed first, if any did.
        self.overflowed = ""

    def operate(self, name: str, left: Any, right: Any) -> Any:
        function = getattr(operator, name)
        if not (_is_integer(left) or _is_integer(right)):
            return function(left, right)
        if name.startswith("i") and isinstance(left, np.ndarray):
            before = left.copy()
            return self._checked(function(left, right), function, [before, right], widen=False)
        with np.errstate(over="ignore" if self._all_integers(left, right) else None):
            result = function(left, right)
        return self._checked(result, function, [left, right], self.widen)

    @staticmethod
    def _all_integers(*values: Any) -> bool:
        return all(isinstance(each, int) or _is_integer(each) for each in values)

    def wrap(self, function: Any) -> Any:
        """A function or method of NumPy's, checked. Any other stays as it is."""
        name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
        if name not in _CALLS:
            return function
        is_method = _is_integer(owner)
        if not is_method and function is not getattr(np, name, None):
            return function

        def checked(*arguments: Any, **options: Any) -> Any:
            result = function(*arguments, **options)
            given = [owner, *arguments] if is_method else list(arguments)
            operands, rest = given[: _CALLS[name]], given[_CALLS[name] :]
            if not operands or options.keys() & {"out", "dtype"}:
                return result

            def again(first: Any, *others: Any) -> Any:
                start = getattr(first, name) if is_method else partial(function, first)
                return start(*others, *rest, **options)

            return self._checked(result, again, operands, self.widen)

        return checked

    def _checked(
        self, result: Any, function: Callable[..., Any], operands: list[Any], widen: bool
    ) -> Any:
        if not _is_integer(result):
            return result
        with contextlib.suppress(TypeError, ValueError), np.errstate(all="ignore"):
            exact = function(*(_as(float, each) for each in operands))
            if _fits(exact, result.dtype):
                return result
            if widen and result.dtype == np.int32 and _fits(exact, np.int64):
                return function(*(_as(np.int64, each) for each in operands))
            self.overflowed = self.overflowed or str(result.dtype)
        return result


def _through(method: str, place: ast.AST, *arguments: ast.expr) -> ast.Call:
    function = ast.Attribute(ast.Name(GUARD, ast.Load()), method, ast.Load())
    return ast.copy_location(ast.Call(function, list(arguments), []), place)


class _Guarded(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if name := _OPERATORS.get(type(node.op)):
            return _through("operate", node, ast.Constant(name), node.left, node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        name, target = _OPERATORS.get(type(node.op)), ast.unparse(node.target)
        self.generic_visit(node)
        if not name or "(" in target:  # a call in the target must not be made twice
            return node
        current = ast.parse(target, mode="eval").body
        for part in ast.walk(current):
            ast.copy_location(part, node)
        value = _through("operate", node, ast.Constant(f"i{name}"), current, node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "attr", getattr(node.func, "id", "")) in _CALLS:
            node.func = _through("wrap", node, node.func)
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.AST:
        return node


def guarded(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(_Guarded().visit(tree))
