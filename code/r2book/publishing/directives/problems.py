"""``{problems}``: the place of the chapter's problems, from ``book/problems/<page>.yml``.

The node stays empty. Each output draws the problems from the bank, and sets them in its own way.
"""

from pathlib import PurePosixPath

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from r2book.questions.bank.files import PROBLEMS


class Problems(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        page = PurePosixPath(self.env.docname).name
        for file in (PROBLEMS / f"{page}.yml", *PROBLEMS.glob(f"{page}.*")):
            self.env.note_dependency(str(file))
        return [nodes.container("", classes=["problems"], page=page)]


def setup(app: Sphinx) -> None:
    app.add_directive("problems", Problems)
