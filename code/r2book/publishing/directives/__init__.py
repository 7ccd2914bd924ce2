"""The book's own directives and roles. Each module here has a Sphinx ``setup``."""

from pathlib import PurePosixPath

from docutils import nodes
from docutils.statemachine import StringList
from sphinx import addnodes
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from r2book.messages import LANGUAGES


def page_language(env: BuildEnvironment, docname: str | None = None) -> str:
    """The language of a page, by default the one being read or written."""
    folder = PurePosixPath(docname or env.docname).parent.name
    return str(env.config.r2book_language or (folder if folder in LANGUAGES else LANGUAGES[0]))


def markdown(directive: SphinxDirective, source: str, *classes: str) -> nodes.container:
    """Markdown from a data file, parsed into a container."""
    box = nodes.container(classes=list(classes))
    directive.state.nested_parse(StringList(source.splitlines()), directive.content_offset, box)
    return box


def paragraph(directive: SphinxDirective, source: str, *classes: str) -> nodes.paragraph:
    """One line of Markdown from a data file, parsed into a paragraph."""
    children, _ = directive.state.inline_text(source.strip(), directive.lineno)
    return nodes.paragraph(source, "", *children, classes=list(classes))


def link(env: BuildEnvironment, label: str, *children: nodes.Node) -> addnodes.pending_xref:
    """A link to a label, with its own text."""
    return addnodes.pending_xref(
        "",
        *children,
        refdoc=env.docname,
        refdomain="std",
        reftype="ref",
        reftarget=label,
        refexplicit=True,
        refwarn=True,
    )


def anchor(env: BuildEnvironment, label: str, node: nodes.Element) -> None:
    """Make ``node`` the target of links to ``label``."""
    node["ids"].append(label)
    env.get_domain("std").note_hyperlink_target(label, env.docname, label)  # type: ignore[attr-defined]


def with_class(root: nodes.Element, name: str) -> list[nodes.Element]:
    """The elements at or below ``root`` that have a class."""
    found, waiting = [], [root]
    while waiting:  # several times as fast as ``findall``, and a page is searched some 80 times
        node = waiting.pop()
        if name in node.attributes["classes"]:
            found.append(node)
        waiting += [child for child in node.children[::-1] if isinstance(child, nodes.Element)]
    return found
