"""A resolved page as the plain Markdown that Jupyter and Colab show."""

import base64
import re
import textwrap
from collections.abc import Iterable
from html import escape
from mimetypes import guess_type
from pathlib import Path

from docutils import nodes
from sphinx.environment import BuildEnvironment

from r2book.messages import text
from r2book.publishing.errors import BuildError
from r2book.publishing.transforms.markup import AUTHORED

_MARKUP = re.compile(r"([\\`*_\[\]<>$|])")
_SILENT = (nodes.raw, nodes.target, nodes.comment, nodes.system_message)


def fold(summary: str, body: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>\n\n{body}\n\n</details>"


def _item(marker: str, body: str) -> str:
    return marker + textwrap.indent(body, " " * len(marker)).lstrip()


class Markdown:
    def __init__(self, env: BuildEnvironment, page: str, lang: str) -> None:
        self.env, self.page, self.lang = env, page, lang

    def blocks(self, parts: Iterable[nodes.Node]) -> str:
        return "\n\n".join(filter(None, map(self.block, parts)))

    def block(self, node: nodes.Node) -> str:
        classes = node["classes"] if isinstance(node, nodes.Element) else []
        match node:
            case nodes.title(parent=nodes.section() as section):
                return self._heading(section)
            case nodes.title() | nodes.rubric() | nodes.term():
                return f"**{self.line(node)}**"
            case nodes.paragraph():
                return self.line(node)
            case nodes.math_block():
                return f"$$\n{node.astext().strip()}\n$$"
            case nodes.literal_block():
                return f"```{node.get('language', '')}\n{node.astext().rstrip()}\n```"
            case nodes.admonition() | nodes.block_quote():
                return textwrap.indent(self.blocks(node.children), "> ", lambda line: True)
            case nodes.enumerated_list() if "options" in classes:
                return self._quiz_options(node)
            case nodes.bullet_list() | nodes.enumerated_list():
                return self._list(node, [self.blocks(item.children) for item in node.children])
            case nodes.table():
                return self._table(node)
            case nodes.figure():
                return self._figure(node)
            case nodes.container() if "hint" in classes or "solution" in classes:
                title = next(each for each in node.children if isinstance(each, nodes.Text))
                return fold(title, self.blocks(each for each in node.children if each != title))
            case nodes.container() | nodes.compound():
                return self.blocks(node.children)
            case nodes.definition_list() | nodes.definition_list_item() | nodes.definition():
                return self.blocks(node.children)
            case nodes.footnote():
                return f"<sup>{node[0].astext()}</sup> {self.blocks(node.children[1:])}"
            case nodes.transition():
                return "---"
        return self.inline(node)

    def line(self, node: nodes.Node) -> str:
        return "".join(map(self.inline, node.children)).replace("\n", " ")

    def inline(self, node: nodes.Node) -> str:
        match node:
            case nodes.Text():
                return _MARKUP.sub(r"\\\1", node.astext())
            case nodes.math():
                return f"${node.astext()}$"
            case nodes.literal():
                return f"`{node.astext()}`"
            case nodes.image():
                return self._image(node)
            case nodes.strong():  # asterisks would show after Chinese punctuation
                return f"<b>{self.line(node)}</b>"
            case nodes.emphasis():
                return f"*{self.line(node)}*"
            case nodes.subscript():
                return f"<sub>{self.line(node)}</sub>"
            case nodes.superscript() | nodes.footnote_reference():
                return f"<sup>{self.line(node)}</sup>"
            case nodes.raw() if node.get(AUTHORED):
                return node.astext()
            case nodes.reference() if "://" in node.get("refuri", ""):
                return f"[{self.line(node)}](<{node['refuri']}>)"
            case nodes.reference() | nodes.inline():
                return self.line(node)
        if isinstance(node, _SILENT):
            return ""
        what = f"a {type(node).__name__} node: {node.astext()[:60]!r}"
        raise BuildError(f"book/{self.lang}/{self.page}.md: a notebook cannot show {what}")

    def _heading(self, section: nodes.Element) -> str:
        top = isinstance(section.parent, nodes.document)
        anchor = "" if top else f"#{section['ids'][0]}"
        number = ".".join(map(str, self.env.toc_secnumbers[self.page].get(anchor) or ()))
        depth, above = 0, section
        while isinstance(above, nodes.section):
            depth, above = depth + 1, above.parent
        return " ".join(filter(None, ["#" * depth, number, self.line(section[0])]))

    def _list(self, node: nodes.Element, items: list[str]) -> str:
        if node.get("enumtype") == "loweralpha":
            return "\n".join(_item("- ", f"({chr(97 + n)}) {item}") for n, item in enumerate(items))
        numbered = isinstance(node, nodes.enumerated_list)
        lines = enumerate(items, node.get("start", 1))
        return "\n".join(_item(f"{n}. " if numbered else "- ", item) for n, item in lines)

    def _quiz_options(self, options: nodes.Element) -> str:
        asked, answers = [], []
        for option in options.children:
            why = next(each for each in option.children if isinstance(each, nodes.container))
            asked.append("".join(self.inline(each) for each in option.children if each is not why))
            answers.append(self.block(why))
        key = fold(text("live.notebook.answers", self.lang), self._list(options, answers))
        return f"{self._list(options, asked)}\n\n{key}"

    def _table(self, table: nodes.table) -> str:
        def cell(entry: nodes.Node) -> str:
            content = re.sub(r"\n+", "<br>", self.blocks(entry.children))
            # A bar in a formula would end the table's cell.
            return re.sub(r"\$.*?\$", lambda maths: maths[0].replace("|", r"\vert "), content)

        rows = [[cell(entry) for entry in row.children] for row in table.findall(nodes.row)]
        rows.insert(1, ["---"] * len(rows[0]))
        grid = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        return "\n\n".join([*map(self.block, table.findall(nodes.title)), grid])

    def caption(self, figure: nodes.Element) -> str:
        known = self.env.toc_fignumbers.get(self.page, {}).get("figure", {})
        numbers = [".".join(map(str, known[name])) for name in figure["ids"] if name in known]
        label = [f"<b>{text('book.figure', self.lang, n=number)}</b>" for number in numbers[:1]]
        return " ".join([*label, *map(self.line, figure.findall(nodes.caption))])

    def _image(self, image: nodes.image) -> str:
        file = Path(self.env.srcdir) / image["uri"]
        address = (
            f"data:{guess_type(file)[0]};base64,{base64.b64encode(file.read_bytes()).decode()}"
        )
        return f'<img alt="{escape(image["alt"])}" src="{address}">'

    def _figure(self, figure: nodes.figure) -> str:
        """A picture, or an explorable's still. A cell's figure is drawn when the cell runs."""
        words = [self.caption(figure)]
        if "explorable" in figure["classes"]:
            words.append(text("live.notebook.still", self.lang))
        legends = map(
            self.line, (p for each in figure.findall(nodes.legend) for p in each.children)
        )
        picture = self._image(next(figure.findall(nodes.image)))
        return "\n\n".join([picture, " ".join(words), *legends])
