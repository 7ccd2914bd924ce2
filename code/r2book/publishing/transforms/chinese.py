"""A line break inside a Chinese paragraph is nothing, where in Latin text it is a space."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

WIDE = re.compile(r"[\u2e80-\u9fff\uff00-\uffef“”]{2}")


class JoinLines(SphinxTransform):
    default_priority = 110

    def apply(self, **kwargs: Any) -> None:
        for paragraph in self.document.findall(nodes.paragraph):
            texts = [text for text in paragraph.findall(nodes.Text) if len(text)]
            for before, text, after in zip(texts, texts[1:], texts[2:], strict=False):
                if text == "\n" and WIDE.match(before[-1] + after[0]):
                    text.parent[:] = [child for child in text.parent if child is not text]


def setup(app: Sphinx) -> None:
    app.add_transform(JoinLines)
