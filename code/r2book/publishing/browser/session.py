"""What the browser's Python does when Run or Check is pressed."""

import json
import pkgutil
import sys
import traceback
from collections import defaultdict
from collections.abc import Iterable
from importlib.util import find_spec
from typing import Any

from r2book.checking.calls import problem_of
from r2book.checking.key import Key, is_value
from r2book.checking.outcomes import Place
from r2book.checking.public import ExamplesDiffer, attempt_of
from r2book.messages import text
from r2book.publishing.browser import dataflow
from r2book.publishing.browser.console import Console, Emit, fresh_modules
from r2book.publishing.browser.hints import caret_hint, hint, limitation
from r2book.publishing.browser.kernel import Cell, Kernel, plan

#: What a Check shows of the printing for one example.
PRINTED_CHARACTERS = 2000

_kernel = Kernel()
#: The bundle of each module that the site has and the worker has yet to load.
_unloaded: dict[str, str] = {}


class _NeedsBundles(Exception):
    """The worker must load these bundles, and then repeat the request."""


def _require(modules: Iterable[str]) -> None:
    wanted = {_unloaded.get(name.partition(".")[0], "") for name in modules} - {""}
    if wanted:
        raise _NeedsBundles(*sorted(wanted))


def _missing_modules(error: BaseException) -> list[str]:
    """A library may raise an error of its own for one, as pandas does in ``table.plot()``."""
    chain = [error, error.__context__]
    return [each.name or "" for each in chain if isinstance(each, ModuleNotFoundError)]


def _explain(number: int, cells: list[Cell], lang: str) -> dict[str, Any]:
    def locate(file: str, line: int) -> Place | None:
        if not file.startswith("<cell "):
            return None
        n = int(file[6:-1])
        where = text("live.this_cell" if n == len(cells) - 1 else "live.earlier_cell", lang)
        lines = cells[n]["source"].split("\n")
        return Place(where, n, line, "".join(lines[line - 1 : line]).strip(" \t")[:200])

    error = _kernel.errors[number]
    problem = problem_of(error, locate)
    place, refusal = problem.place, limitation(problem, lang, _unloaded)
    shown = "".join(traceback.format_exception_only(error)).rstrip()
    if place and problem.kind == "syntax":
        shown = f"{problem.name}: {problem.detail}"
    where = text("live.place", lang, **vars(place)) if place else ""
    return {
        "error": "" if refusal else shown[:2000],
        "notes": [refusal or hint(problem, lang), where],
        "cell": place.cell if place else number,
    }


def _failing_line(number: int) -> int:
    frames = traceback.walk_tb(_kernel.errors[number].__traceback__)
    return next((n for frame, n in frames if frame.f_code.co_filename == f"<cell {number}>"), 0)


def run(emit: Emit, lang: str, cells: list[Cell]) -> dict[str, Any]:
    """Run the last of a page's cells so far. A broken cell above stops only those that use it."""
    trees = [dataflow.parse(cell["source"], cell["original"]) for cell in cells]
    above, last = plan(cells, trees), len(cells) - 1
    _require(name for n in (*above, last) for name in dataflow.packages(trees[n]))
    used = sorted(dataflow.upstream(trees)[last])
    for number in _kernel.rewind(cells, above, lang):
        emit("replaying")
        _kernel.run(cells, number, Console())
    broken = [n for n in used if n in _kernel.errors and not cells[n]["raises"]]
    if not broken:
        emit("running")
        _kernel.run_last(cells, trees, Console(emit, shown=True))
    failed = next((n for n in (*broken, last) if n in _kernel.errors), None)

    originals = [dataflow.parse(cell["original"]) for cell in cells]
    if failed is None:
        reply = {"notes": [], "edits": sorted(dataflow.edits_used(trees, originals))}
    else:
        _require(_missing_modules(_kernel.errors[failed]))
        line = _failing_line(failed) if failed == last else 0
        edits = sorted(dataflow.edits_used(trees, originals, line))
        reply = {**_explain(failed, cells, lang), "edits": edits}
    overflows = [_kernel.overflows[n] for n in (*used, last) if n in _kernel.overflows]
    notes = [
        *(text("hints.overflow", lang, dtype=dtype) for dtype in overflows[:1]),
        caret_hint(dataflow.parse(cells[last]["source"]), lang),
        *reply["notes"],
    ]
    return {**reply, "notes": [note for note in dict.fromkeys(notes) if note]}


def run_script(emit: Emit, lang: str, code: str) -> dict[str, Any]:
    """An answer runs without the chapter's variables, as it will when it is graded."""
    _kernel.stop()
    try:
        return run(emit, lang, [Cell(source=code, original="", raises=False, aside=False)])
    finally:
        _kernel.stop()


class _Printing(Console):
    """What an answer prints in its latest call on each example."""

    def __init__(self, emit: Emit) -> None:
        super().__init__(emit)
        self.texts = defaultdict[int, str](str)
        self._example: int | None = None
        self._call = ""

    def announce(self, role: str, key: str) -> None:
        self.emit("step", role, key)
        if role == "call" and key != self._call:
            self._call, self._example = key, int(key.rpartition(" ")[2])
            self.texts.pop(self._example, None)
        elif role not in ("call", "import"):
            self._example = None

    def write(self, stream: str, content: str) -> None:
        if self._example is not None and len(self.texts[self._example]) <= PRINTED_CHARACTERS:
            self.texts[self._example] += content

    def by_example(self, key: Key) -> list[dict[str, str]]:
        return [
            {
                "inputs": "" if is_value(key) else case.get("inputs", case["name"]),
                "text": printed[:PRINTED_CHARACTERS] + "…" * (len(printed) > PRINTED_CHARACTERS),
            }
            for n, case in enumerate(key["cases"])
            if (printed := self.texts[n].rstrip())
        ]


def check(emit: Emit, public_key: str, code: str, stopped: dict[str, list[str]]) -> dict[str, Any]:
    """Check an answer. The page times each step, and names in ``stopped`` any that overran."""
    key: Key = json.loads(public_key)
    lang, tree, printing = key["lang"], dataflow.parse(code), _Printing(emit)
    for_examples = dataflow.packages(dataflow.parse(key["examples"]))
    _require(dataflow.packages(tree) | for_examples)
    for name in for_examples:
        if not find_spec(name):
            return {"refused": text("live.no_package", lang, name=name)}
    _kernel.stop()
    with fresh_modules(lang), printing.attached():
        try:
            attempt = attempt_of(key, code, announce=printing.announce, stopped=stopped)
        except ExamplesDiffer as error:
            return {"refused": str(error)}
    problems = [each.problem for each in attempt.outcomes if each.problem]
    _require(each.name for each in problems if each.kind == "package")
    for problem in problems:
        if refusal := limitation(problem, lang, _unloaded):
            return {"refused": refusal}
    said = " ".join(each.message for each in attempt.result.checks)
    hints = [hint(each, lang) for each in problems]
    hints += [] if attempt.result.passed else [caret_hint(tree, lang)]
    hints = [each for each in dict.fromkeys(hints) if each not in said]
    return {**attempt.result.to_json(), "hints": hints, "printed": printing.by_example(key)}


def handle(request: str, emit: Emit, offered: str = "{}") -> str:
    """One request of the page, as JSON, and its reply or ``{"load": bundles}``.

    Its ``action`` is a function of this module, or ``module:function``. That is called with
    ``emit`` and the request's other fields.
    """
    arguments = json.loads(request)
    action = arguments.pop("action")
    if (now := json.loads(offered)) != _unloaded:
        _unloaded.clear()
        _unloaded.update(now)
        _kernel.stop()
        sys.path_importer_cache.clear()
    try:
        try:
            function = pkgutil.resolve_name(action if ":" in action else f"{__name__}:{action}")
            return json.dumps(function(emit, **arguments))
        except ModuleNotFoundError as error:
            _require(_missing_modules(error))
            raise
    except _NeedsBundles as needed:
        return json.dumps({"load": needed.args})
