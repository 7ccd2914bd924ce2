import json
import random
from collections import namedtuple
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from r2book.checking.comparison import Tolerance, compare, within
from r2book.checking.feedback import explain_difference
from r2book.checking.values import plain

TIGHT = Tolerance(1e-6, 1e-9)


def stage(got, expected, path=(), tolerance=TIGHT):
    difference = compare(plain(got), plain(expected), path, tolerance)
    return difference and difference.kind


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        *(
            (half, 0.5)
            for half in (np.float32(0.5), np.array(0.5), [[0.5]], Fraction(1, 2), Decimal("0.5"))
        ),
        *(
            (pair, [1, 2])
            for pair in ((1, 2), np.array([1.0, 2]), np.array([[1], [2]]), range(1, 3))
        ),
        *((pair, [1, 2]) for pair in (pd.Series([1, 2]), namedtuple("Pair", "a b")(1, 2), {2, 1})),
        (pd.Series({"a": 1}), {"a": 1}),
        ({"a": 1, "model": object()}, {"a": 1}),
        ({"X": np.ones((5000, 9)), "y": [0] * 40_000, "a": (1, 2)}, {"a": [1, 2]}),
        ({"SS_Tot": {"a": 1}, "x": 1, "X": 2}, {"ss_tot": {"A": 1}}),
        ({"F": 1, "f": 2}, {"F": 1, "f": 2}),
        (np.nan, np.nan),
        (-np.inf, -np.inf),
        (np.True_, True),
        (0, False),
        (np.str_(" Leak "), "leak"),
    ],
)
def test_forms_of_the_same_value(got, expected):
    assert stage(got, expected) is None


@pytest.mark.parametrize(
    ("got", "expected", "wanted"),
    [
        (0.996476, 0.9965, "value"),
        (np.nan, 0.0, "value"),
        (0.0, np.nan, "value"),
        (np.inf, -np.inf, "value"),
        (10**400, 1.0, "value"),
        ("0.5", 0.5, "type"),
        (True, 1.0, "type"),
        (0.5, True, "type"),
        (1j, 1.0, "type"),
        (np.zeros(10**6), [0], "type"),
        ([1], [1, 2], "length"),
        ([2, 1], [1, 2], "value"),
        ({"b": 1}, {"a": 1}, "key"),
        ({"A": 1, "a": 1}, {"a": 1}, "key_twice"),
        ({"F": 2, "f": 1}, {"F": 1, "f": 2}, "value"),
    ],
)
def test_differences(got, expected, wanted):
    assert stage(got, expected) == wanted


def test_a_path_order_and_bounds():
    assert stage({"a": [9, 2]}, {"a": [1, 2], "b": 3}, ("a", 1)) is None
    assert stage([2, 1], [1, 2], tolerance=Tolerance(0, 0, any_order=True)) is None
    found = [within(plain([x]), [5], (0,), 0, 1) for x in (0.5, 0, 1, np.nan, "a")]
    assert [each and each.kind for each in found] == [None, "above", "below", "above", "type"]


def test_a_list_that_holds_itself_is_cut_short():
    loop = []
    loop += [loop] * 100
    assert len(json.dumps(plain(loop))) < 2_000_000


LEAVES = [None, True, False, 0, -3, 10**400, 0.5, 1e308, np.nan, -np.inf, "nan", "a", "\ud800"]


def any_value(rng, depth=2):
    form = rng.choice(["leaf", "list", "dict"]) if depth else "leaf"
    if form == "leaf":
        return rng.choice(LEAVES)
    items = [any_value(rng, depth - 1) for _ in range(rng.randrange(3))]
    return items if form == "list" else {rng.choice("aA$"): item for item in items}


def test_any_two_values_can_be_compared_and_explained():
    rng = random.Random(0)
    for _ in range(3000):
        got, expected = (
            json.loads(json.dumps(plain(any_value(rng)), allow_nan=False)) for _ in "12"
        )
        usable = '"$"' not in json.dumps(expected).replace('{"$": "nan"}', "")
        if usable and (difference := compare(got, expected, (), TIGHT)):
            assert explain_difference(difference, True, "zh").encode()
        assert compare(got, got, (), TIGHT) is None


@pytest.mark.parametrize("rows", [[], [3], [2, 10], [2, 10, 11]])
@pytest.mark.parametrize("any_order", [False, True])
@pytest.mark.parametrize("form", [np.argwhere, np.where, lambda mask: np.argwhere(mask).squeeze()])
def test_a_list_of_indices_may_have_any_flat_shape_at_any_length(rows, any_order, form):
    tolerance, mask = Tolerance(0, 0, any_order), np.isin(np.arange(12), rows)
    assert stage(form(mask), rows, tolerance=tolerance) is None
    assert stage(form(np.arange(12) == 5), rows, tolerance=tolerance) is not None


def test_a_table_keeps_its_shape():
    assert stage([[1, 2], [3, 4]], [1, 2, 3, 4]) == "length"
    assert stage([1, 2], [[1, 2]]) == "length"
    assert within([[0.5, 9]], [5, 5], (0,), 0, 1) is None
