"""Give each page the glossary entries of its terms, so that they open with no network."""

import re
from collections.abc import Callable

_TERM = re.compile(r'<span class="term"><a [^>]*href="[^"#]*#([^"]+)"')


def _entry(glossary: str, label: str) -> str:
    start = glossary.index(f'<dt id="{label}">')
    return glossary[start : glossary.index("</dd>", start) + len("</dd>")]


def added(page: str, glossary_of: Callable[[str], str]) -> str:
    """A page's HTML with a template of entries. ``glossary_of`` gives the page that has a label."""
    labels = dict.fromkeys(_TERM.findall(page))
    entries = "".join(_entry(glossary_of(label), label) for label in labels)
    template = f'<template class="meanings">{entries}</template>\n' if entries else ""
    return page.replace("</body>", f"{template}</body>")
