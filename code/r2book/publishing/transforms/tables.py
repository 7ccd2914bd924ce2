"""A cell's HTML tables, from pandas or statsmodels, as tables that every output can set."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx

if TYPE_CHECKING:
    from bs4 import Tag

#: The class of the container that takes an output's place.
TABLES = "tables"
#: statsmodels does not escape a name such as ``I(x<a)``.
_NOT_A_TAG = re.compile(r"<(?!!--|/?[a-zA-Z][a-zA-Z0-9]*[\s/>])")
_LINE_ENDS = "br, p, div, li, h1, h2, h3, h4, h5, h6"


class _Cell(NamedTuple):
    text: str
    is_label: bool


def _text(tag: "Tag") -> str:
    return " ".join(tag.get_text().split())


def _grid(rows: list["Tag"]) -> list[list[_Cell]]:
    """Without spans, so that a table can be cut anywhere. A label repeats over its columns."""
    places: dict[tuple[int, int], _Cell] = {}
    for y, row in enumerate(rows):
        x = 0
        for tag in row.find_all(["th", "td"], recursive=False):
            while (y, x) in places:
                x += 1
            is_label = tag.name == "th"
            for down in range(int(str(tag.get("rowspan", "1")))):
                for across in range(int(str(tag.get("colspan", "1")))):
                    shown = not down and (is_label or not across)
                    places[y + down, x + across] = _Cell(_text(tag) * shown, is_label)
    width = max((x + 1 for _, x in places), default=0)
    return [[places.get((y, x), _Cell("", False)) for x in range(width)] for y in range(len(rows))]


def _row(cells: list[_Cell], in_head: bool, stubs: int) -> nodes.row:
    row = nodes.row()
    for x, cell in enumerate(cells):
        content = nodes.Text(cell.text)
        is_label = cell.is_label and not in_head and x >= stubs
        paragraph = nodes.paragraph("", "", nodes.strong("", "", content) if is_label else content)
        side = "left" if x < stubs or is_label else "right"
        row += nodes.entry("", paragraph, classes=[f"text-{side}"])
    return row


def _table(tag: "Tag") -> nodes.table:
    """Leading rows of labels are its head, and leading columns of labels its stubs."""
    rows = _grid(tag.find_all("tr"))
    heads = len(tag.select("thead tr"))
    if not heads and all(cell.is_label or not cell.text for cell in rows[0]):
        heads = 1
    columns = list(zip(*rows[heads:], strict=True))
    is_stub = [all(cell.is_label for cell in column) for column in columns]
    stubs = [*is_stub, False].index(False)
    group = nodes.tgroup(cols=len(rows[0]))
    group += [nodes.colspec(colwidth=1, stub=int(x < stubs)) for x in range(len(rows[0]))]
    if heads:
        group += nodes.thead("", *(_row(row, True, stubs) for row in rows[:heads]))
    group += nodes.tbody("", *(_row(row, False, stubs) for row in rows[heads:]))
    return nodes.table("", group, classes=["colwidths-auto"], stubs=stubs)


def _blocks(html: str) -> Iterator[nodes.Element]:
    """The tables, and the lines of text around them."""
    from bs4 import BeautifulSoup

    page = BeautifulSoup(_NOT_A_TAG.sub("&lt;", html), "html.parser")
    tables = []
    for tag in page.select("table:not(table table):has(td, th)"):
        tables.append(_table(tag))
        tag.replace_with(f"\n{_text(tag.caption) if tag.caption else ''}\n\0\n")
    for tag in page.select(_LINE_ENDS):
        tag.insert_after("\n")
    for line in filter(None, map(str.strip, page.get_text().split("\n"))):
        yield tables.pop(0) if line == "\0" else nodes.paragraph("", line)


def _replace_tables(app: Sphinx, doctree: nodes.document) -> None:
    for output in list(doctree.findall(nodes.container)):
        if output.get("nb_element") != "mime_bundle":
            continue
        forms: dict[str, Any] = {form["mime_type"]: form for form in output.children}  # type: ignore[index]
        html = forms["text/html"].astext() if "text/html" in forms else ""
        if "<table" in html and "<script" not in html:
            output.replace_self(nodes.container("", *_blocks(html), classes=["output", TABLES]))
        elif html and forms.get("text/plain", output).astext().startswith("<IPython"):
            forms["text/plain"][:] = list(_blocks(html))  # for print, in place of the object's name


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _replace_tables, priority=300)
