"""Quizzes and problems in a page, readable as they are, and the data for new numbers."""

from functools import cache
from html import escape
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform

from r2book.messages import text
from r2book.publishing.cache import dependencies
from r2book.publishing.directives import page_language, with_class
from r2book.publishing.errors import BuildError
from r2book.publishing.problems import web
from r2book.questions.bank.files import Entry, chapter_problems
from r2book.questions.reading import ExerciseError


class Shown(NamedTuple):
    """A problem with the numbers that its page opens with."""

    entry: Entry
    number: int  # the quiz and the problems are each counted from 1
    html: str  # of a quiz's question only the solution, since the doctree has the rest


@cache
def _shown(page: str, lang: str, quiz: bool) -> list[Shown]:
    write = web.solution if quiz else web.whole
    try:
        entries = [entry for entry in chapter_problems(page) if web.is_quiz(entry) == quiz]
        return [
            Shown(entry, number, write(web.first(entry, lang), lang))
            for number, entry in enumerate(entries, 1)
        ]
    except ExerciseError as error:
        raise BuildError(str(error)) from None


def shown(env: BuildEnvironment, docname: str, part: str) -> list[Shown]:
    """What a page's ``quiz`` or its ``problems`` hold: nothing, if it has no such directive."""
    if part not in env.metadata[docname].get("practice", ()):
        return []
    with dependencies.recording(env, docname):
        return _shown(PurePosixPath(docname).name, page_language(env, docname), part == "quiz")


def _note_parts(app: Sphinx, doctree: nodes.document) -> None:
    parts = [part for part in ("quiz", "problems") if with_class(doctree, part)]
    app.env.metadata[app.env.docname]["practice"] = parts


def _reread_link(app: Sphinx, docname: str, entry: Entry) -> str:
    """The link to its section, unless the book was built without that page."""
    lang, labels = page_language(app.env, docname), app.env.domaindata["std"]["labels"]
    page, _, slug = entry.problem.reread.partition("/")
    if f"{lang}-{page}" not in labels:
        return ""
    if f"{lang}-{page}-{slug}" not in labels:
        raise BuildError(f"{entry.file}: {entry.id}: book/{lang}/{page}.md has no section {slug}")
    target, anchor, title = labels[f"{lang}-{page}-{slug}"]
    number = ".".join(map(str, app.env.toc_secnumbers.get(target, {}).get(f"#{anchor}") or ()))
    address = f"{app.builder.get_target_uri(PurePosixPath(target).name)}#{anchor}"
    link = f'<a href="{address}">{escape(f"{number} {title}".strip())}</a>'
    return f'<span class="reread">{text("practice.reread", lang, section=link)}</span>'


def frame(app: Sphinx, docname: str, each: Shown) -> tuple[str, str]:
    """The HTML before a variant, and after it."""
    entry, problem, lang = each.entry, each.entry.problem, page_language(app.env, docname)
    name = text(f"practice.{'question' if web.is_quiz(entry) else 'problem'}", lang, n=each.number)
    tags = [*problem.labels(lang), *[text("practice.computer", lang)] * problem.computer]
    head = "".join(f' <span class="tag">{tag}</span>' for tag in tags)
    label = f"{lang}-problem-{entry.chapter}-{entry.id}"
    facts = f'data-page="{entry.chapter}" data-id="{entry.id}"{" data-drawn" * bool(entry.numbers)}'
    facts += " data-computer" * problem.computer
    return (
        f'<div class="problem" id="{label}" role="group" aria-label="{name}" {facts}>'
        f'<p class="problem-head"><strong>{name}</strong>{head}</p><div class="variant">',
        f'</div><p class="problem-foot">{_reread_link(app, docname, entry)}</p></div>',
    )


class Problems(SphinxPostTransform):
    default_priority = 160
    formats = ("html",)

    def run(self, **kwargs: Any) -> None:
        docname = self.env.docname
        for quiz in with_class(self.document, "quiz"):
            questions = with_class(quiz, "question")
            for question, each in zip(questions, shown(self.env, docname, "quiz"), strict=True):
                before, after = frame(self.app, docname, each)
                question[:] = [_raw(before), *question.children, _raw(_typeset(each) + after)]
        for box in with_class(self.document, "problems"):
            for each in shown(self.env, docname, "problems"):
                before, after = frame(self.app, docname, each)
                box += _raw(before + _typeset(each) + after)


def _raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


def _typeset(each: Shown) -> str:
    try:
        return web.with_formulas_set(each.html)
    except BuildError as error:
        raise BuildError(f"{each.entry.file}: {each.entry.id}: {error}") from None


def variants(app: Sphinx, page: str, lang: str) -> dict[str, Any]:
    """By id, each problem's empty frame and its variants."""
    every = (*shown(app.env, page, "quiz"), *shown(app.env, page, "problems"))
    try:
        drawn = web.of_chapter(page, lang, dependencies.of_page(app.env, page)) if every else {}
    except ExerciseError as error:
        raise BuildError(str(error)) from None
    return {
        each.entry.id: {"frame": "".join(frame(app, page, each)), "variants": drawn[each.entry.id]}
        for each in every
    }


def setup(app: Sphinx) -> None:
    app.add_post_transform(Problems)
    app.connect("doctree-read", _note_parts)
    app.connect("env-purge-doc", lambda *_: _shown.cache_clear())
