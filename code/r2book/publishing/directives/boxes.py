"""The ``goals``, ``mistake``, ``note``, ``tip`` and ``warning`` boxes, in the page's language."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from r2book.messages import text
from r2book.publishing.directives import markdown, page_language, paragraph


class Box(SphinxDirective):
    has_content = True

    def heading(self) -> str:
        return text(f"book.boxes.{self.name}", page_language(self.env))

    def run(self) -> list[nodes.Node]:
        title = nodes.title("", "", *paragraph(self, self.heading()).children)
        body = markdown(self, "\n".join(self.content))
        box = nodes.admonition("", title, *body.children, classes=[self.name])
        self.set_source_info(box)
        return [box]


class Mistake(Box):
    required_arguments = 1
    final_argument_whitespace = True

    def heading(self) -> str:
        return text("book.boxes.mistake", page_language(self.env), title=self.arguments[0])


def setup(app: Sphinx) -> None:
    for name in ("goals", "note", "tip", "warning"):
        app.add_directive(name, Box, override=True)
    app.add_directive("mistake", Mistake)
