"""The course's key results are on the page, computed, in every edition."""

import re
import shlex
import shutil
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import r2book
from r2book.datasets import csv_path
from r2book.messages import LANGUAGES
from tests.book import reading

RESULTS = reading.load(Path(__file__).with_name("key_results.yml"))
#: The editions whose words are in that file. Any other computes the same: see ``test_editions``.
WORDED = ("vi", "zh")
#: A number, or else one letter.
TOKEN = re.compile(r"-?\d+(?:\.\d+)?|\w")


def agrees(expected, found):
    """Whether two tokens are the same, or are one number with fewer or more decimals."""
    if "." not in expected or "." not in found:
        return expected == found
    places = len(expected.partition(".")[2])
    common = min(places, len(found.partition(".")[2]))
    close = abs(Decimal(found) - Decimal(expected)) <= Decimal(10) ** -common / 2
    return close and common >= min(places, 3) and Decimal(found) != 0


def shows(text, passage):
    """Whether a text has the words and numbers of a passage, with nothing between them."""
    found, wanted = TOKEN.findall(text), TOKEN.findall(passage)
    starts = range(len(found) - len(wanted) + 1)
    return any(all(map(agrees, wanted, found[at : at + len(wanted)])) for at in starts)


@pytest.mark.parametrize("lang", WORDED)
@pytest.mark.parametrize("place", RESULTS)
def test_key_results_are_shown(executed, lang, place):
    name, section = place.split("/")
    text = executed(lang, name).sections[f"{lang}-{name}-{section}"]
    assert [each for each in reading.strings(RESULTS[place], lang) if not shows(text, each)] == []


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("train:  0.613\ntest:  -0.000219", True),
        ("train 0.6125514, test -0.0002.", True),
        ("train -0.000219, test 0.612551", False),  # the numbers swapped
        ("test 0.612551, train -0.000219", False),  # the labels swapped
        ("train 0.5, test -0.000219, and 0.612551", False),  # the digits elsewhere
        ("train 0.612552, test -0.000219", False),
        ("train 0.612551, test 0.000219", False),
        ("train 0.61, test -0.000219", False),  # too coarse
        ("train 0.612551, test -0.000", False),
        ("train 0.612551, test", False),
    ],
)
def test_a_result_counts_only_if_it_is_right_and_beside_its_name(text, counts):
    assert shows(text, "train: 0.612551, test: -0.000219") == counts


@pytest.mark.parametrize("lang", LANGUAGES)
def test_both_answers_at_degree_15_are_printed_in_full(executed, lang):
    text = executed(lang, "overfitting").sections[f"{lang}-overfitting-solver"]
    assert "0.607785" in text
    assert "-1827.59" in text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_adjusted_r2_falls_for_about_56_percent_of_noise(executed, lang):
    fields = executed(lang, "adjusted-r2").fields
    assert float(fields["100 * fell:.0f"]) == pytest.approx(56, abs=3)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_about_17_percent_of_random_walks_pass_one_half(executed, lang):
    fields = executed(lang, "interpretation").fields
    assert float(fields["100 * high[0]:.0f"]) == pytest.approx(17, abs=2)


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_capstones_command_gives_the_r2_on_the_page(lang, tmp_path):
    typed = reading.source(lang, "uncertainty").replace("\\\n", "")
    (command,) = re.findall(r"^r2book evaluate .+", typed, re.M)
    shutil.copy(csv_path("vietnam_households"), tmp_path / "data.csv")
    subprocess.run([sys.executable, "-m", *shlex.split(command)], cwd=tmp_path, check=True)
    assert "0.463" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_seed_145_is_the_worst_of_the_11_negative_splits_in_2000():
    """The chapter on California states this count, which would take its page too long to make."""
    data = r2book.datasets.california_housing()
    y = data.target
    X = np.column_stack([np.ones(len(y)), (data.data - data.data.mean(0)) / data.data.std(0)])
    gram, moments, scores = X.T @ X, X.T @ y, []
    for seed in range(2000):
        _, test = r2book.train_test_split(np.arange(len(y)), test_size=0.2, random_state=seed)
        held, actual = X[test], y[test]
        coef = np.linalg.solve(gram - held.T @ held, moments - held.T @ actual)
        scores.append(r2book.r2_score(actual, held @ coef))
    assert (np.argmin(scores), np.sum(np.array(scores) < 0)) == (145, 11)
    for lang in LANGUAGES:
        assert re.search(r"\b2000\b.*\b11\b", reading.source(lang, "california"))
