"""A variable that the student sets: an answer with one case and no call."""

from typing import Any, Self

from pydantic import model_validator

from r2book.checking.values import TABLE, kind
from r2book.messages import text
from r2book.questions.folder import Folder
from r2book.questions.function import Function

#: For each kind of value, one that gives nothing away.
_BLANKS: dict[str, Any] = {
    "number": 0,
    "bool": False,
    "text": "",
    "list": [],
    "dict": {},
    "series": {TABLE: "labelled"},
    "frame": {TABLE: "frame"},
}


class Variable(Function):
    """Where ``variable`` is not set, this behaves as ``Function`` does."""

    @model_validator(mode="after")
    def _has_no_call_to_watch(self) -> Self:
        if self.variable and self.forbid:
            raise ValueError("forbid: applies to a function, not to a variable")
        return self

    def starter(self, folder: Folder, lang: str) -> str:
        if not (self.variable and self.checks) or "starter" in folder.code:
            return super().starter(folder, lang)
        return f"# {text('feedback.starter.variable', lang)}\n{folder.id} = ..."

    def key(self, folder: Folder, lang: str, seed: int | None) -> dict[str, Any]:
        """Its value is the answer, so a student's key has only its type and the checks' keys."""
        key = super().key(folder, lang, seed)
        if seed is not None or not (folder.is_value and self.checks):
            return key
        (case,), checks = key["cases"], key["checks"]
        blank: Any = _BLANKS.get(kind(case["expected"]))
        if isinstance(blank, dict):
            paths = (target["path"] for check in checks for target in check["targets"])
            blank = blank | {path[0]: {TABLE: "labelled"} for path in paths if path}
        if kind(blank) == "series":
            blank[TABLE] = case["expected"][TABLE]
        form = checks[0] | {
            "id": "form",
            "name": text("feedback.form.name", lang),
            "note": text("feedback.form.note", lang),
            "points": sum(check["points"] for check in checks),
            "targets": [{"case": 0, "path": [], "form": True}],
            "rtol": 0,
            "atol": 0,
        }
        case = case | {"expected": blank, "mistakes": {}}
        return key | {"cases": [case], "checks": [form], "mistakes": {}}
