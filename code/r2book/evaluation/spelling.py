"""Text without the differences that a reader would not see, or would not mind."""

import unicodedata
from typing import Literal


def tidy(cell: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """Text as it looks: accents composed, and no stray or invisible spaces."""
    visible = cell.replace("\u200b", "").replace("\ufeff", "")
    return " ".join(unicodedata.normalize(form, visible).split())


def folded(cell: str) -> str:
    """Text for comparing, whatever its case and width."""
    return tidy(cell, "NFKC").casefold()
