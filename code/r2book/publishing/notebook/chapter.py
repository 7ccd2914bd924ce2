"""A chapter as a notebook that runs as it is, with or without r2book installed."""

import textwrap
from collections.abc import Iterator

from docutils import nodes
from sphinx.environment import BuildEnvironment

from r2book.authoring.notebook import notebook
from r2book.checking.data import files_of
from r2book.messages import text
from r2book.publishing.directives import with_class
from r2book.publishing.notebook.markdown import Markdown
from r2book.publishing.notebook.problems import problem_parts
from r2book.questions.cells import Cell, answer_cells, code
from r2book.questions.handout import check_line

#: An error that the book shows on purpose must not halt "Run all".
_CAUGHT = """\
try:
{code}
except Exception as error:
    print(f"{{type(error).__name__}}: {{error}}")"""


def _source(box: nodes.Element, part: str) -> str:
    return next(with_class(box, part)[0].findall(nodes.literal_block)).astext()


def _parts(node: nodes.Node, markdown: Markdown) -> Iterator[str | Cell]:
    """Code cells, and the Markdown between them."""
    classes = node["classes"] if isinstance(node, nodes.Element) else []
    if isinstance(node, nodes.document | nodes.section) or "exercise" in classes:
        for child in node.children:
            yield from _parts(child, markdown)
    elif "problems" in classes:
        yield from problem_parts(markdown.page, markdown.lang)
    elif isinstance(node, nodes.Element) and "starter" in classes:
        yield code(_source(node, "starter"))
        if (key := node.parent["public_key"])["checks"]:
            yield code(check_line(key["id"], key.get("variable", False)))
    elif isinstance(node, nodes.Element) and "written" in classes:
        yield markdown.block(node)
        yield from answer_cells(node["variable"], node["plot"], markdown.lang)
    elif isinstance(node, nodes.Element) and "cell" in classes:
        if with_class(node, "cell_input"):
            title = text("live.notebook.helpers", markdown.lang)
            for hidden in node["hidden_above"]:
                yield code(f"# @title {title}\n{hidden}", folded=True)
            source = _source(node, "cell_input")
            if "tag_raises-exception" in classes:
                source = _CAUGHT.format(code=textwrap.indent(source, "    "))
            if node["runs_in_notebook"]:
                yield code(source)
            else:
                yield markdown.block(next(node.findall(nodes.literal_block)))
                yield text("files.not_published", markdown.lang)
        yield from map(markdown.caption, node.findall(nodes.figure))
    else:
        yield markdown.block(node)


def chapter_notebook(
    env: BuildEnvironment, page: str, doctree: nodes.document, lang: str, data: dict[str, bytes]
) -> str:
    """``data`` is the files that its cells read."""
    title, *parts = filter(None, _parts(doctree, Markdown(env, page, lang)))
    opening = f"{title}\n\n{text('live.notebook.intro', lang)}"
    keys = [each["public_key"] for each in with_class(doctree, "exercise")]
    return notebook(opening, parts, lang, keys, files_of(keys) | data)
