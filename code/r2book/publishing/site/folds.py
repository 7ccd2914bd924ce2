"""What the site withholds, and what it folds: quiz answers, hints and drawing code.

Folds are ``<details>`` elements, so they work without JavaScript.
"""

from collections.abc import Iterable
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform

from r2book.messages import text
from r2book.publishing.directives import page_language, with_class
from r2book.publishing.problems.web import spoken


def _html(markup: str) -> nodes.raw:
    return nodes.raw("", markup, format="html")


def _fold(kind: str, summary: Iterable[nodes.Node], body: Iterable[nodes.Node]) -> list[nodes.Node]:
    opening = _html(f'<details class="fold fold-{kind}"><summary><span>')
    return [opening, *summary, _html("</span></summary>"), *body, _html("</details>")]


def _name_formulas(option: nodes.Element) -> None:
    """For screen readers."""
    for formula in list(option.findall(nodes.math)):
        formula.parent.insert(formula.parent.index(formula), _html(spoken(formula.astext())))


class Folds(SphinxPostTransform):
    default_priority = 150  # before MyST-NB folds cells in its own, English, way
    formats = ("html",)

    def run(self, **kwargs: Any) -> None:
        self.lang = page_language(self.env)
        for exercise in with_class(self.document, "exercise"):
            self.exercise(exercise)
        for quiz in with_class(self.document, "quiz"):
            for options in with_class(quiz, "options"):
                for option in options.children:
                    self.option(option)  # type: ignore[arg-type]
        for cell in with_class(self.document, "tag_hide-input"):
            del cell["hide_mode"]
            code = cell.pop(0)
            cell.extend(_fold("code", [self.message("drawing_code")], [code]))

    def message(self, key: str, **values: object) -> nodes.Text:
        return nodes.Text(text(f"book.{key}", self.lang, **values))

    def option(self, option: nodes.Element) -> None:
        answer, why = option.children
        _name_formulas(answer)  # type: ignore[arg-type]
        verdict = "right" if "correct" in option["classes"] else "wrong"
        why[0][:0] = [nodes.strong("", "", self.message(f"quiz.{verdict}")), self.message("space")]  # type: ignore[index]
        option[:] = _fold(verdict, answer.children, [why])

    def exercise(self, exercise: nodes.Element) -> None:
        for question in with_class(exercise, "why-question"):
            for option in question.findall(nodes.list_item):
                _name_formulas(option)
        for number, hint in enumerate(with_class(exercise, "hint"), 1):
            hint[:] = _fold("hint", [self.message("exercise.hint", n=number)], hint.children)
        for notes in with_class(exercise, "marking"):
            notes.parent.remove(notes)
        for solution in with_class(exercise, "solution"):
            if self.config.r2book_solutions:
                solution[:] = _fold("hint", [self.message("exercise.solution")], solution.children)
            else:
                solution.parent.remove(solution)


def setup(app: Sphinx) -> None:
    app.add_post_transform(Folds)
