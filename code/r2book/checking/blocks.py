"""A notebook as a teacher reads it: its cells in order, with their saved and pasted pictures."""

import base64
import hashlib
import re
from collections.abc import Iterator
from typing import Any, Literal, NotRequired, TypedDict

#: For one notebook. Pictures count as base64; what is past a limit is left out.
MAX_PICTURE_CHARACTERS = 10_000_000
MAX_TEXT_CHARACTERS = 2_000_000
_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg"}
#: Colab pastes a picture into the text itself.
_INLINE = re.compile(r"data:image/[\w+.-]+;base64,([\w+/=]+)")


class Picture(TypedDict):
    type: str
    #: In base64.
    data: str


class Block(TypedDict):
    kind: Literal["code", "markdown"]
    text: str
    images: list[Picture]
    #: The ids of pictures that were too large, or neither PNG nor JPEG.
    omitted: NotRequired[list[str]]


def joined(text: str | list[str]) -> str:
    """A notebook stores a text whole or as a list of lines."""
    return text if isinstance(text, str) else "".join(text)


def picture_id(data: str) -> str:
    return hashlib.sha256(data.encode(errors="replace")).hexdigest()[:20]


def read_blocks(cells: list[dict[str, Any]], texts: list[str]) -> tuple[Block, ...]:
    """A raw cell counts as Markdown."""
    blocks, room, text_room = [], MAX_PICTURE_CHARACTERS, MAX_TEXT_CHARACTERS
    for cell, text in zip(cells, texts, strict=True):
        block, found = Block(kind="code", text=text, images=[]), list(_saved(cell))
        if cell.get("cell_type", "code") != "code":
            found += _INLINE.findall(text)
            block.update({"kind": "markdown", "text": _INLINE.sub("", text)[:text_room]})
            text_room -= len(block["text"])
        for data in found:
            if len(data) <= room and (picture := _picture(data)):
                block["images"].append(picture)
                room -= len(data)
            else:
                block.setdefault("omitted", []).append(picture_id(data))
        blocks.append(block)
    return tuple(blocks)


def _saved(cell: dict[str, Any]) -> Iterator[str]:
    """One form of each picture. Damaged outputs do not stop the code from being graded."""
    try:
        outputs = [output.get("data", {}) for output in cell.get("outputs") or ()]
        for bundle in [*outputs, *(cell.get("attachments") or {}).values()]:
            kinds = [*_SIGNATURES.values(), *(kind for kind in bundle if kind.startswith("image/"))]
            yield from [joined(bundle[kind]) for kind in kinds if kind in bundle][:1]
    except (AttributeError, TypeError):
        return


def _picture(data: str) -> Picture | None:
    """Its first bytes give its type, whatever the notebook calls it."""
    try:
        content = base64.b64decode(data)
    except ValueError:
        return None
    kind = next((kind for start, kind in _SIGNATURES.items() if content.startswith(start)), None)
    return Picture(type=kind, data=base64.b64encode(content).decode()) if kind else None
