"""``{quiz}``: the chapter's questions, from ``book/quizzes/<page>.yml``."""

from pathlib import PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from r2book.publishing.cache import dependencies
from r2book.publishing.directives import page_language, paragraph
from r2book.publishing.problems.web import first
from r2book.questions.bank.files import QUIZZES, Entry, load_file
from r2book.questions.reading import ExerciseError


class Quiz(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        path = QUIZZES / f"{PurePosixPath(self.env.docname).name}.yml"
        for file in (path, *QUIZZES.glob(f"{path.stem}.*")):
            self.env.note_dependency(str(file))
        try:
            with dependencies.recording(self.env, self.env.docname):
                questions = [self.question(entry) for entry in load_file(path)]
        except ExerciseError as error:
            raise self.error(str(error)) from None
        return [nodes.container("", *questions, classes=["quiz"])]

    def question(self, entry: Entry) -> nodes.container:
        variant = first(entry, page_language(self.env))
        ask, shown = variant.question, variant.options
        options = nodes.enumerated_list(enumtype="loweralpha", classes=["options"])
        for option in shown:
            options += nodes.list_item(
                "",
                paragraph(self, option.text),
                nodes.container("", paragraph(self, option.why), classes=["why"]),
                classes=["correct"] if option.correct else [],
            )
        return nodes.container("", paragraph(self, ask, "ask"), options, classes=["question"])


def setup(app: Sphinx) -> None:
    app.add_directive("quiz", Quiz)
