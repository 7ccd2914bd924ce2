"""HTML from pandas as docutils tables."""

import pandas as pd
import pytest
from docutils import nodes

from r2book.publishing.transforms.tables import _blocks

PAIRS = pd.MultiIndex.from_product([["a", "b"], [1, 2]])


def shown(table):
    return [
        [[entry.astext() for entry in row] for row in block.findall(nodes.row)] or block.astext()
        for block in _blocks(table._repr_html_())
    ]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (pd.DataFrame(), [[[""]]]),
        (pd.DataFrame(columns=["a"]), [[["", "a"]]]),
        (pd.DataFrame({"<table>": ["&lt; </td>"]}), [[["", "<table>"], ["0", "&lt; </td>"]]]),
        (
            pd.DataFrame([[1, 2, 3, 4]], columns=PAIRS),
            [[["", "a", "a", "b", "b"], ["", "1", "2", "1", "2"], ["0", "1", "2", "3", "4"]]],
        ),
        (
            pd.DataFrame({"n": [5, 6, 7]}, PAIRS[:3]),
            [[["", "", "n"], ["a", "1", "5"], ["", "2", "6"], ["b", "1", "7"]]],
        ),
        (
            pd.DataFrame({"p": [0.5]}).style.format("{:.0%}").hide().set_caption("Tỉ lệ"),
            ["Tỉ lệ", [["p"], ["50%"]]],
        ),
    ],
)
def test_every_value_keeps_its_row_and_column(table, expected):
    assert shown(table) == expected
