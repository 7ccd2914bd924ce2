"""One page's doctree as Typst. A node with no ``visit_`` method here fails the build."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from docutils import nodes

from r2book.publishing import maths
from r2book.publishing.pdf import mathml
from r2book.publishing.pdf.listings import listing
from r2book.publishing.pdf.markup import Unprintable, array, call, flag, label, string, text, words
from r2book.publishing.transforms.pictures import PICTURE
from r2book.publishing.transforms.tables import TABLES
from r2book.storage import digest

#: The forms of a cell's output, best first.
_PRINTABLE = (
    "image/svg+xml",
    "image/png",
    "image/jpeg",
    "text/markdown",
    "text/latex",
    "text/plain",
)


def child(node: nodes.Element, name: str) -> nodes.Element | None:
    """The first child that has this class or is of this kind."""
    elements = (each for each in node.children if isinstance(each, nodes.Element))
    return next((each for each in elements if name in (each.tagname, *each["classes"])), None)


def _width(image: nodes.image) -> str:
    """The share of the text's width that an author asked for. The site's is about 700 pixels."""
    if given := re.fullmatch(r"([\d.]+)(%|px|)", image.get("width", "")):
        return f"{min(100, float(given[1]) / (1 if given[2] == '%' else 7)):.1f}%"
    return "auto"


class Translator:
    def __init__(self, docname: str, lang: str, printed: Collection[str]) -> None:
        self.docname, self.lang = docname, lang
        self.printed = printed  # the pages of this pack
        self.images: dict[str, Path] = {}  # by their paths in the project

    def convert(self, node: nodes.Node) -> str:
        if isinstance(node, nodes.Text):
            return text(node.astext().replace("\n", " "))
        assert isinstance(node, nodes.Element)
        visit = getattr(self, f"visit_{node.tagname}", None)
        if visit is None:
            raise Unprintable(f"the PDF cannot set a {node.tagname} node: {node.astext()[:60]!r}")
        source = visit(node)
        if node["ids"] and not isinstance(node, nodes.section | nodes.figure):
            source = f"#anchors({self.labels(node)})" + source
        return source + ("" if isinstance(node, nodes.Inline) else "\n\n")

    def all(self, children: Iterable[nodes.Node]) -> str:
        return "".join(map(self.convert, children))

    def inside(self, node: nodes.Element | None) -> str:
        """A node's children, without the node itself."""
        return "" if node is None else self.all(node.children)

    def tight(self, node: nodes.Element) -> str:
        """A list item or a cell, where a lone paragraph needs no space around it."""
        return self.inside(node).rstrip("\n")

    def labels(self, node: nodes.Element) -> str:
        return array([label(self.docname, anchor) for anchor in node["ids"]])

    # Structure

    def visit_section(self, node: nodes.section) -> str:
        depth, parent = 0, node.parent
        while isinstance(parent, nodes.section):
            depth, parent = depth + 1, parent.parent
        heading = call(
            "section",
            self.inside(child(node, "title")),
            depth=str(depth),
            number=string(node["number"]) if node["number"] else "none",
            labels=self.labels(node),
            sections=label(self.docname, "#sections"),
        )
        return f"{heading}\n\n{self.all(node.children[1:])}"

    def visit_paragraph(self, node: nodes.paragraph) -> str:
        """A paragraph that introduces something stays on the same page as it."""
        following = node.next_node(descend=False, siblings=True)
        leads_in = isinstance(following, nodes.table | nodes.math_block) or (
            following is not None and node.astext().endswith((":", "："))
        )
        return call("lead-in", self.inside(node)) if leads_in else self.inside(node)

    def visit_rubric(self, node: nodes.rubric) -> str:
        return call("rubric", self.inside(node))

    def visit_container(self, node: nodes.container) -> str:
        if TABLES in node["classes"]:
            tables = [n for n, each in enumerate(node.children) if isinstance(each, nodes.table)]
            cut = tables[1] if tables[1:] else len(node)  # a slide sets the rest beside the first
            return call("output-tables", self.all(node[:cut]), self.all(node[cut:]))
        kind = node.get("nb_element")
        if kind == "cell_code_source":
            if node.parent.get("hide_mode") in ("input", "input+output", "all"):
                return ""
            return listing("code", node.astext(), "python", sticky=flag(len(node.parent) > 1))
        if kind == "cell_code" and not any(node.findall(nodes.image)):
            return call("cell", self.inside(node))
        if kind == "mime_bundle":
            forms = {each["mime_type"]: each for each in node.children}  # type: ignore[index]
            for mime in _PRINTABLE:
                if mime in forms:
                    return self.convert(forms[mime])
            raise Unprintable(f"the PDF cannot set an output of type {', '.join(forms)}")
        return self.inside(node)

    def visit_admonition(self, node: nodes.admonition) -> str:
        return call(
            "callout",
            self.inside(child(node, "title")),
            self.all(node.children[1:]),
            kind=string(node["classes"][0]),
        )

    def visit_block_quote(self, node: nodes.block_quote) -> str:
        return call("quotation", self.inside(node))

    def visit_transition(self, node: nodes.transition) -> str:
        return call("separator")

    def visit_target(self, node: nodes.Element) -> str:
        return ""

    visit_comment = visit_footnote = visit_target  # a footnote is set where its mark is

    # Lists and tables

    def visit_bullet_list(self, node: nodes.Element) -> str:
        return call("list", *map(self.tight, node.children), tight="false")  # type: ignore[arg-type]

    def visit_enumerated_list(self, node: nodes.Element) -> str:
        items = map(self.tight, node.children)  # type: ignore[arg-type]
        return call("enum", *items, tight="false", start=str(node.get("start", 1)))

    def visit_definition_list(self, node: nodes.definition_list) -> str:
        return (
            call("glossary", self.inside(node))
            if "glossary" in node["classes"]
            else self.inside(node)
        )

    def visit_definition_list_item(self, node: nodes.definition_list_item) -> str:
        head = self.all(n for n in node.children if isinstance(n, nodes.term)).rstrip("\n")
        body = [part for n in node.children if isinstance(n, nodes.definition) for part in n]
        if "glossary" in node.parent["classes"]:
            return call("glossary-entry", head, self.convert(body[0]).rstrip(), self.all(body[1:]))
        return call("definition", head, self.all(body))

    def visit_table(self, node: nodes.table) -> str:
        rows = [list(row.findall(nodes.entry)) for row in node.findall(nodes.row)]
        if "stubs" in node:
            return self._data_table(node, rows)
        spans = any(entry.get("morerows") or entry.get("morecols") for row in rows for entry in row)
        if spans or len(node.next_node(nodes.thead) or ()) != 1:
            raise Unprintable("the PDF sets only tables with one header row, as pipe tables have")
        sides = ["".join(entry["classes"]).removeprefix("text-") or "left" for entry in rows[0]]
        title = child(node, "title")
        return (call("table-caption", self.inside(title)) if title else "") + call(
            "ruled-table",
            *(self.tight(entry) for row in rows[1:] for entry in row),
            head=array([f"[{self.tight(entry)}]" for entry in rows[0]]),
            aligns=array(sides),
        )

    def _data_table(self, node: nodes.table, rows: list[list[nodes.entry]]) -> str:
        """A cell's output, which may have any number of header rows, and be of any width."""

        def cell(entry: nodes.entry) -> str:
            return f"({entry['classes'][0].removeprefix('text-')}, [{self.tight(entry)}])"

        return call(
            "data-table",
            rows=array([array(list(map(cell, row))) for row in rows]),
            heads=str(len(node.next_node(nodes.thead) or ())),
            stubs=str(node["stubs"]),
        )

    # Code, formulas and figures

    def visit_literal_block(self, node: nodes.literal_block) -> str:
        classes = set(node["classes"])
        if "output" in classes:
            failed = flag(classes & {"stderr", "traceback"})
            return listing("output", node.astext(), "text", failed=failed)
        return listing("code", node.astext(), node.get("language", "text"))

    def visit_math(self, node: nodes.math) -> str:
        return f"${mathml.to_typst(maths.mathml(node.astext(), False))}$"

    def visit_math_block(self, node: nodes.math_block) -> str:
        if node.get("number"):
            raise Unprintable(f"the PDF does not number formulas: {node.astext()}")
        source = mathml.to_typst(maths.mathml(node.astext(), True))
        return f"#formula($ {source} $)"

    def image(self, node: nodes.image) -> str:
        """Typst's ``image``, of a file that the caller must copy in from ``images``."""
        file = node["file"]
        path = f"figures/{digest(file)}{file.suffix}"
        self.images[path] = file
        return f"#image({string('/' + path)}, alt: {string(node.get('alt', ''))})"

    def visit_image(self, node: nodes.image) -> str:
        if PICTURE in node["classes"]:
            return call("own-picture", self.image(node), width=_width(node))
        return call("picture", self.image(node), full=flag("explorable" in node.parent["classes"]))

    def visit_figure(self, node: nodes.figure) -> str:
        caption, legend = child(node, "caption"), child(node, "legend")
        number = words("book.figure", self.lang, n=node["number"])
        return call(
            "numbered-figure",
            self.all(each for each in node.children if each not in (caption, legend)),
            "#linebreak()".join(map(self.inside, [caption, *(legend or ())])),
            number=f"[{number}]" if node["number"] else "none",
            labels=self.labels(node),
            floats=flag(node["floats"]),
        )

    # Text

    def visit_term(self, node: nodes.Element) -> str:
        return self.inside(node)

    def visit_inline(self, node: nodes.inline) -> str:
        for function in "term", "footnote":
            if function in node["classes"]:
                return call(function, self.inside(node))
        return self.inside(node)

    def visit_strong(self, node: nodes.strong) -> str:
        return call("strong", self.inside(node))

    def visit_emphasis(self, node: nodes.emphasis) -> str:
        return call("emph", self.inside(node))

    def visit_literal(self, node: nodes.literal) -> str:
        return call("inline-code", self.inside(node))

    def visit_subscript(self, node: nodes.subscript) -> str:
        return call("sub", self.inside(node))

    def visit_superscript(self, node: nodes.superscript) -> str:
        return call("super", self.inside(node))

    def visit_raw(self, node: nodes.raw) -> str:
        """MyST writes a hard line break twice: in HTML, and in LaTeX."""
        source = node.astext().strip()
        if re.fullmatch(r"<br ?/?>", source):
            return call("linebreak")
        if re.fullmatch(r"\\\\|<!--((?!-->).)*-->", source, re.DOTALL):
            return ""
        raise Unprintable(f"the PDF cannot set raw {node['format']}: {source[:60]!r}")

    def visit_footnote_reference(self, node: nodes.footnote_reference) -> str:
        assert node.document is not None
        notes = node.document.findall(nodes.footnote)
        note = next(each for each in notes if node["refid"] in each["ids"])
        return call("footnote", self.all(note.children[1:]).rstrip("\n"))

    def visit_download_reference(self, node: nodes.Element) -> str:
        return self.visit_reference(node) if "refuri" in node else self.inside(node)

    def visit_reference(self, node: nodes.Element) -> str:
        body, address = self.inside(node), node.get("refuri", "")
        if re.match(r"\w+:", address):
            if node.astext() not in address:  # on paper the address has to be written out
                body += words("pdf.address", self.lang, address=re.sub(r"^https?://", "", address))
            return call("cross-link", body, to=string(address))
        target = self._target(node)
        if "term" in node.parent["classes"]:  # it reads as well without the glossary
            return f"#link({target})[{body}]" if target else body
        if target is None:
            return body + words("pdf.left_out", self.lang)
        if "by-title" in node.parent["classes"]:  # a title alone is hard to find on paper
            body += f"#on-page(words.page, {target})"
        return call("cross-link", body, to=target)

    def visit_number_reference(self, node: nodes.Element) -> str:
        name = node.astext().replace(" ", "\u00a0")
        if (target := self._target(node)) is None:
            return words("pdf.in_whole_book", self.lang, name=name)
        return call("cross-link", text(name), to=target)

    def _target(self, node: nodes.Element) -> str | None:
        """The label that a reference points to, unless its page is left out of the pack."""
        page, _, anchor = node.get("refuri", "").partition("#")
        docname = page.removesuffix(".html") or self.docname
        return label(docname, node.get("refid", anchor)) if docname in self.printed else None
