import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from r2book.checking.comparison import Tolerance, compare
from r2book.checking.feedback import explain_difference
from r2book.checking.values import kind, plain

NAMED = pd.DataFrame({"n": [3, 1, 2], "town": ["A", "b", None]}, index=["x", "y", "z"])
ROWS = NAMED.reset_index(drop=True)
SORTED, KEPT = ROWS.sort_values("n"), ROWS[ROWS.n > 1]
DATES = pd.Series([1.0, 2], pd.to_datetime(["2024-01-31", "2024-02-29"]))
TWICE = pd.concat([NAMED, NAMED.assign(n=9)])
GROUPS = TWICE.groupby(["town", "n"]).size()


def difference(got, expected, path=(), **options):
    sent = plain(json.loads(json.dumps(plain(got), allow_nan=False)))
    return compare(sent, plain(expected), path, Tolerance(1e-6, 1e-9, **options))


@pytest.mark.parametrize(
    ("got", "expected", "options", "stage"),
    [
        (NAMED.iloc[::-1, ::-1], NAMED, {}, None),
        (NAMED.convert_dtypes(), NAMED.astype({"n": float, "town": "category"}), {}, None),
        (NAMED.assign(n=NAMED.n + 1e-8), NAMED, {}, None),
        (NAMED.iloc[::-1], NAMED, {"ordered": True}, "order"),
        (NAMED.set_axis(["z", "y", "x"]), NAMED, {}, "value"),
        (NAMED.assign(town=["a", "b", None]), NAMED, {}, "value"),
        (NAMED.fillna(""), NAMED, {}, "value"),
        (ROWS, NAMED, {}, "no_row"),
        (NAMED, NAMED[:2], {}, "extra_row"),
        (NAMED[:0], NAMED, {}, "no_row"),
        (NAMED[["n"]], NAMED, {}, "no_column"),
        (NAMED.assign(more=1), NAMED, {}, "extra_column"),
        (NAMED.assign(more=1, town=""), NAMED, {"path": ("n",)}, None),
        (NAMED.n[:2], NAMED.n, {"path": ("y",)}, None),
        (NAMED.to_numpy(), NAMED, {}, "type"),
        (NAMED.n, NAMED, {}, "type"),
        (ROWS[::-1], ROWS, {}, None),
        (KEPT.reset_index(drop=True), KEPT, {}, None),
        (SORTED, SORTED.reset_index(drop=True), {"ordered": True}, None),
        (SORTED.reset_index(drop=True), SORTED, {"ordered": True}, None),
        (ROWS, SORTED, {"ordered": True}, "order"),
        (ROWS, SORTED.reset_index(drop=True), {}, "value"),
        (ROWS, SORTED.reset_index(drop=True), {"any_order": True}, None),
        (TWICE, TWICE, {}, None),
        (TWICE[:4], TWICE, {}, "no_row"),
        (GROUPS[::-1], GROUPS, {}, None),
        (DATES[::-1], DATES, {}, None),
        (pd.Series([5], [2.0]), pd.Series([5], pd.Index([2], name="rooms")), {}, None),
        (pd.Series([True, False]), pd.Series([1, 0]), {}, None),
        ({"z": 2, "x": 3, "y": 1}, NAMED.n, {}, None),
        (NAMED[["n"]], NAMED.n, {}, None),
        ([3, 1, 2], NAMED.n, {}, "type"),
        (np.array([3, 2]), KEPT.n, {}, None),
        (NAMED.n, {"X": 3, "y": 1}, {}, None),
        (KEPT.n, [3, 2], {}, None),
        (KEPT[["n"]], [3, 2], {}, None),
        (KEPT.n[:1], 3, {}, None),
        (pd.DataFrame(np.eye(2)), np.eye(2), {}, None),
        ({"$table": "frame", "n": 1, "town": []}, NAMED, {}, "type"),
    ],
)
def test_tables_are_compared_by_label(got, expected, options, stage):
    found = difference(got, expected, **options)
    assert (found and found.kind) == stage
    for lang in ("vi", "zh") if found else ():
        assert explain_difference(found, True, lang) and explain_difference(found, False, lang)


def test_feedback_names_the_row_of_a_public_example_alone():
    found = difference(NAMED.assign(n=[3, 7, 2]), NAMED)
    assert "hàng “y” trong cột “n” của kết quả là 7" in explain_difference(found, True, "vi")
    assert "“y”" not in explain_difference(found, False, "vi")
    assert '"z"' not in explain_difference(difference(NAMED[:2], NAMED), False, "vi")


def test_a_table_up_to_the_limit_is_compared_whole():
    table = pd.DataFrame(np.full((5_000, 10), np.nan))
    assert kind(plain(table)) == "frame" and not difference(table, table)
    assert difference(table.assign(x=0), table).kind == "type"


def test_checking_imports_no_pandas():
    code = "import sys; sys.modules['pandas'] = None; import r2book.checking.public"
    subprocess.run([sys.executable, "-c", code], check=True)
