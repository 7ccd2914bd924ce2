"""The book's sources, taken apart for the tests."""

import ast
import io
import re
import tokenize
from functools import cache

import yaml

from r2book.messages import LANGUAGES
from r2book.paths import CONTENT
from r2book.publishing import contents
from r2book.publishing.execution import pages

BOOK = CONTENT / "book"
FIRST, *OTHERS = LANGUAGES
PAGES = [page.name for page in contents.pages(FIRST)] + [contents.TEACHING]
CHAPTERS = [page.name for page in contents.chapters(FIRST)]

#: Stands for code or maths within a sentence.
GAP = "□"
FENCE = re.compile(r"^ *```.*?^ *```$", re.M | re.S)
DISPLAY = re.compile(r"\$\$(.+?)\$\$", re.S)
INLINE = re.compile(r"\$([^$\n]+)\$")


@cache
def source(lang, name):
    return (BOOK / lang / f"{name}.md").read_text(encoding="utf-8")


@cache
def notebook(lang, name):
    return pages.read(source(lang, name))


def code_cells(page):
    """The cells that the author wrote."""
    return [c for c in page.cells if c.cell_type == "code" and "numbers" not in pages.tags(c)]


def markdown(lang, name):
    cells = notebook(lang, name).cells
    return "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def figures(lang, name):
    """The ``mystnb`` settings of each cell that draws."""
    return [c.metadata.mystnb for c in code_cells(notebook(lang, name)) if "mystnb" in c.metadata]


def load(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def quiz(chapter):
    return load(BOOK / "quizzes" / f"{chapter}.yml")


def sources(lang=None):
    """The keys of the sources in one edition's language or, by default, of those for all."""
    listed = load(BOOK / "sources.yml")
    return {key for key, source in listed.items() if source.get("edition") == lang}


def prose(text):
    """Markdown without its code, maths, fields, addresses and markup."""
    text = pages.FIELD.sub(GAP, FENCE.sub("", text))
    text = re.sub(r"\{term\}`([^`<]+?)(?: ?<[^`]+>)?`", r"\1", text)
    text = re.sub(r"(\{\w+\})?`[^`]+`|<https?://[^>]+>", GAP, text)
    text = re.sub(r"\[([^\]]+)\]\([^)]+\)", r"\1", INLINE.sub(GAP, DISPLAY.sub(GAP, text)))
    text = re.sub(r"^(\(.+\)=$|:::+(\{\w+\})?|:\w+: .*| *\d+\. )", "", text, flags=re.M)
    return text.replace("*", "")


def display_text(code):
    """The comments and strings of some code."""
    tokens = tokenize.generate_tokens(io.StringIO(code).readline)
    comments = [token.string for token in tokens if token.type == tokenize.COMMENT]
    return comments + [node.value for node in ast.walk(ast.parse(code)) if is_string(node)]


def is_string(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def strings(data, lang):
    """Every string in nested data, apart from those filed under another language."""
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key == lang or key not in LANGUAGES]
    if isinstance(data, list):
        return [text for item in data for text in strings(item, lang)]
    return [data] if isinstance(data, str) else []
