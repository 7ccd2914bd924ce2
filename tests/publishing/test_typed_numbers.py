"""The site's reader of typed numbers, run by Node."""

import json
import random
import subprocess
from decimal import Decimal
from pathlib import Path

import pytest

PROBE = Path(__file__).with_name("typed_numbers_probe.mjs")
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def marked(cases):
    """Each case is what was typed, the answer, the tolerance, and any mistakes."""
    keys = [
        (typed, {"answer": float(answer), "tolerance": float(tolerance), "mistakes": mistakes})
        for typed, answer, tolerance, *mistakes in cases
    ]
    command = ["node", PROBE]
    return json.loads(subprocess.check_output(command, input=json.dumps(keys), encoding="utf-8"))


def verdicts(cases):
    return [each["verdict"] for each in marked(cases)]


def spelt(number, rng):
    """One of the ways in which people type a number."""
    typed = f"{number:f}"
    if rng.random() < 0.3:
        typed = rng.choice(["{}/{}", "{} / {}"]).format(*number.as_integer_ratio())
    if number > 0 and rng.random() < 0.2:
        typed = f"+{typed}"
    typed = typed.replace(".", rng.choice(".,。")).replace("-", rng.choice(["-", "−", "–", "- "]))
    typed = "".join(each.translate(WIDE) if rng.random() < 0.3 else each for each in typed)
    return rng.choice(["", " ", "\u3000"]) + typed + rng.choice(["", " ", "\u00a0"])


def test_any_spelling_is_right_up_to_the_tolerance_and_no_further():
    rng, cases, expected = random.Random(0), [], []
    for _ in range(5000):
        unit = Decimal(10) ** -rng.randint(0, 6)
        answer = unit * rng.randint(-(10 ** rng.randint(1, 7)), 10 ** rng.randint(1, 7))
        tolerance = unit * rng.choice([0, 1, 5])
        excess = rng.choice([0, unit / 100])
        number = answer + rng.choice([-1, 1]) * (tolerance + excess)
        cases.append((spelt(number, rng), answer, tolerance))
        expected.append((float(number), not excess))
    for case, found, (number, is_right) in zip(cases, marked(cases), expected, strict=True):
        assert (found["verdict"] == "right") == is_right, case
        assert found["verdict"] == "ambiguous" or found["value"] == pytest.approx(number), case


def test_what_cannot_be_read_is_not_wrong():
    typed = ["", " ", "-", ".", "75%", "3 kg", "1 234", "1,234.5", "1.2.3", "1 1/2", "1½", "3²"]
    typed += ["1/0", "0/0", "1/2/3", "1/", "--1", "1-2", "0x10", "Infinity", "NaN", "1e999", "三"]
    assert set(verdicts((each, 1, 0.01) for each in typed)) == {"unreadable"}


def test_short_forms_are_read():
    typed = [".5", ",5", "5e-1", "5E−1", "1,5/3", "-1/-2", "0.50", "1./2"]
    assert set(verdicts((each, 0.5, 0) for each in typed)) == {"right"}


def test_a_separator_of_thousands_is_not_marked_wrong():
    cases = [("1,234", 1234, 0), ("−1.234", -1234, 1), ("1,234", 1.234, 0), ("0,123", 123, 0)]
    assert verdicts(cases) == ["ambiguous", "ambiguous", "right", "wrong"]


def test_a_known_mistake_has_the_tolerance_of_the_answer():
    found = marked((typed, 0.75, 0.01, 0.25, -0.75) for typed in ("1/4", "-0,76", "0.27"))
    assert [each["mistake"] for each in found] == [0, 1, -1]
