"""A student's file, as bytes, turned into the code it holds."""

import json
import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from r2book.checking.blocks import Block, joined, read_blocks
from r2book.messages import text

MEGABYTE = 1_000_000
#: A notebook is large because of its outputs; the code itself is small.
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_CODE_CHARACTERS = 2 * MEGABYTE

CODE_ENDINGS = (".py", ".ipynb")
#: Browsers and Notepad add these to a download, and Colab may leave a notebook without any.
DISGUISED_ENDINGS = (".txt", ".json", "")
#: The variable in which a notebook of ours carries r2book and its checks. Its value is dropped.
EMBEDDED = "_R2BOOK_FILES"
_EMBEDDED = re.compile(rf'({EMBEDDED} = ")[\w+/=]+"', re.ASCII)
_NOTEBOOK = re.compile(r'\s*\{\s*("|$)')
_DEFINITION = re.compile(r'^def\s+\w+\(|^\w+ *= *"""', re.MULTILINE)
_DOCUMENT = re.compile(r"\s*(<!doctype|<html|<\?xml|%pdf|\{\\rtf|pk\x03\x04)", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    """The code cells of a notebook, in order, or a script as one cell."""

    #: What feedback calls it.
    name: str
    cells: tuple[str, ...]
    notebook: bool
    #: Where it lies for imports, as a POSIX path; by default its name.
    path: str = ""
    #: All of a notebook's cells, for a person to read. They are never sent to the sandbox.
    blocks: tuple[Block, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "path", self.path or self.name)


class Unreadable(Exception):
    """A file that cannot be graded. ``status`` names the cause in ``locales/*/intake.toml``."""

    def __init__(self, status: str, name: str, **values: object) -> None:
        super().__init__(status, name)
        self.status, self.name, self.values = status, name, values

    def message(self, lang: str | None = None) -> str:
        return text(f"intake.cause.{self.status}", lang, name=self.name, **self.values)


def ending(name: str) -> str:
    """A file name's ending, in lower case."""
    return PurePosixPath(name.rstrip()).suffix.lower()


def admit(name: str, size: int) -> None:
    """Refuse a file by its name and size, before it is read."""
    if size > MAX_FILE_BYTES and ending(name) in CODE_ENDINGS:
        raise Unreadable("too_large", name, limit=MAX_FILE_BYTES // MEGABYTE)
    if size > MAX_FILE_BYTES or ending(name) not in CODE_ENDINGS + DISGUISED_ENDINGS:
        raise Unreadable("wrong_format", name)


def read_source(name: str, data: bytes) -> Source:
    """The code in a script or notebook. What the file holds decides, since endings get changed."""
    from bs4.dammit import UnicodeDammit

    admit(name, len(data))
    if not data:
        raise Unreadable("no_code" if ending(name) in CODE_ENDINGS else "wrong_format", name)
    content = UnicodeDammit(data, user_encodings=["utf-8", "gb18030", "cp1258"]).unicode_markup
    if content is None or "\0" in content or _DOCUMENT.match(content):
        raise Unreadable("not_code" if ending(name) in CODE_ENDINGS else "wrong_format", name)
    notebook = bool(_NOTEBOOK.match(content))
    disguised = ending(name) in DISGUISED_ENDINGS
    if disguised and not ('"cell_type"' in content if notebook else _DEFINITION.search(content)):
        raise Unreadable("wrong_format", name)
    blocks = _blocks(name, content) if notebook else ()
    cells = [b["text"] for b in blocks if b["kind"] == "code"] if notebook else [_clean(content)]
    if sum(map(len, cells)) > MAX_CODE_CHARACTERS:
        raise Unreadable("too_much_code", name, limit=MAX_CODE_CHARACTERS // MEGABYTE)
    if not any(cell.strip() for cell in cells) and not any("]`" in b["text"] for b in blocks):
        raise Unreadable("no_code", name)  # nor the marker of a written answer
    return Source(name, tuple(cells), notebook, blocks=blocks)


def _blocks(name: str, content: str) -> tuple[Block, ...]:
    try:
        notebook = json.loads(content, strict=False)
        sheets = notebook.get("worksheets") or [notebook]  # nbformat 3 and older have worksheets
        cells = [cell for sheet in sheets for cell in sheet["cells"]]
        texts = (joined(cell.get("source") or cell.get("input") or "") for cell in cells)
        return read_blocks(cells, list(map(_clean, texts)))
    except (ValueError, RecursionError, KeyError, TypeError, AttributeError) as error:
        raise Unreadable("damaged_notebook", name) from error


def _clean(code: str) -> str:
    """Unix line ends, and no lone surrogate, which JSON can spell but Python cannot compile."""
    code = _EMBEDDED.sub(r'\1"', code)
    return re.sub(r"\r+\n|\r", "\n", code).encode(errors="replace").decode()
