"""Marking written answers, one question at a time and each distinct answer once."""

import unicodedata
from functools import cache

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from markdown_it import MarkdownIt
from markupsafe import Markup

from r2book.desk.rendering import classroom, desk, page
from r2book.desk.state import Stale, version
from r2book.grading.mark.written import Answer, Item
from r2book.grading.record.folder import disk_errors
from r2book.grading.record.rubrics import Marking
from r2book.platforms.refusal import Refusal

pages = Blueprint("written", __name__)


def _answers(part: str) -> list[Answer]:
    if part not in classroom().written.parts:
        abort(404)
    return classroom().written.answers(part, classroom().register.students)


@cache
def _prompt(markdown: str) -> Markup:
    return Markup(MarkdownIt("js-default").disable(["image", "link"]).render(markdown))


@pages.get("/written")
def index() -> ResponseReturnValue:
    parts = classroom().written.parts
    return page("questions", parts=[(name, parts[name], _answers(name)) for name in parts])


@pages.get("/written/<path:part>")
def answer(part: str) -> ResponseReturnValue:
    """Without a key, the first answer that is not marked."""
    answers, marking, key = _answers(part), classroom().written, request.args.get("key")
    found = (each for each in answers if (each.key == key if key else not each.marking))
    if not (shown := next(found, None)):
        return redirect(url_for(".index"))
    return page(
        "answer",
        name=part,
        part=marking.parts[part],
        prompt=_prompt(marking.parts[part].prompt),
        answer=shown,
        answers=answers,
        place=[each.key for each in answers].index(shown.key),
        pictures=marking.pictures(shown),
        rubric=marking.rubric(part),
    )


@pages.post("/written/<path:part>")
def mark(part: str) -> ResponseReturnValue:
    """Save, and go on to the next answer that is not marked, or to the one asked for."""
    answers, form = _answers(part), request.form
    place = next((i for i, each in enumerate(answers) if each.key == form["key"]), None)
    rubric = classroom().written.rubric(part)
    if place is None or version(answers[place].marking, rubric) != form["seen"]:
        raise Stale
    marking = Marking(tuple(form.getlist("item")), form.get("comment", ""))
    with disk_errors(desk().out):
        classroom().written.set_marking(part, form["key"], None if "clear" in form else marking)
    desk().note_decisions_saved()
    classroom().decide(answers[place].students)
    waiting = (each.key for each in answers[place + 1 :] + answers[:place] if not each.marking)
    key = form["key"] if "clear" in form else form.get("go") or next(waiting, None)
    return redirect(url_for(".answer", part=part, key=key), 303)


@pages.post("/rubric/<path:part>")
def rubric(part: str) -> ResponseReturnValue:
    """An item whose text is left empty is removed."""
    form = request.form
    if part not in classroom().written.parts:
        abort(404)
    if version(classroom().written.rubric(part)) != form["seen"]:
        raise Stale
    rows = zip(*map(form.getlist, ("id", "text", "points")), strict=False)
    items = [Item(id_, text.strip(), _points(points)) for id_, text, points in rows if text.strip()]
    with disk_errors(desk().out):
        classroom().written.replace_rubric(part, items)
    desk().note_decisions_saved()
    classroom().decide()
    return redirect(url_for(".answer", part=part, key=form.get("key")), 303)


def _points(typed: str) -> float:
    try:
        return float(unicodedata.normalize("NFKC", typed).replace(",", ".").replace("−", "-"))
    except ValueError:
        raise Refusal("rubric_item") from None
