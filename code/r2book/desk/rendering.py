"""What all of the desk's pages share."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from flask import g, request, url_for
from jinja2 import Environment, PackageLoader

from r2book.desk.state import Desk, version
from r2book.grading.classroom import Classroom
from r2book.grading.report.pages import templates
from r2book.messages import LANGUAGES, text

ROWS = 100


def desk() -> Desk:
    return g.desk


def classroom() -> Classroom:
    return g.desk.classroom


@cache
def _templates() -> Environment:
    environment = templates(PackageLoader("r2book.desk"))
    environment.globals.update(url_for=url_for, version=version, text=text, languages=LANGUAGES)
    return environment


def page(name: str, /, **values: Any) -> str:
    lang = desk().lang

    def t(key: str, /, **fields: object) -> str:
        return text(f"desk.{key}", lang, **fields)

    template = _templates().get_template(f"desk-{name}.html")
    return template.render(values, desk=desk(), lang=lang, t=t, request=request)


class Pagination(NamedTuple):
    """One page of a long list, with the addresses of its neighbours."""

    items: Sequence[Any]
    total: int
    previous: str
    next: str


def paginate(items: Sequence[Any], size: int = ROWS) -> Pagination:
    start = max(0, request.args.get("start", 0, int))

    def address(at: int) -> str:
        known: dict[str, Any] = {k: request.args[k] for k in ("q", "show") if k in request.args}
        return url_for(str(request.endpoint), start=at, **known)

    before = address(max(0, start - size)) if start else ""
    after = address(start + size) if start + size < len(items) else ""
    return Pagination(items[start : start + size], len(items), before, after)
