"""The format of problems: printing, drawing, and what ``bank verify`` finds."""

import pytest

from r2book.cli import main
from r2book.messages import LANGUAGES
from r2book.questions.bank.files import load_bank
from r2book.questions.bank.printing import bracketed, printed
from r2book.questions.bank.variant import draw


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (0.125, ".2f", "0.13"),
        (-2.675, ".2f", "−2.68"),
        (-0.001, ".2f", "0.00"),
        (0.1 + 0.2 - 0.3, "", "0"),
        (0.1 + 0.2, "+", "+0.3"),
        (3e-15, ".1e", "3.0e−15"),
        (0.455, ".0%", "46%"),
        ([1, -2.5], "", "1, −2.5"),
        ([1, 2], ".1f|", "1.0 | 2.0"),
        ("a-1", "", "a-1"),
    ],
)
def test_numbers_are_printed_as_on_paper(value, spec, text):
    assert printed(value, spec) == text


def test_a_negative_number_gets_brackets():
    assert [bracketed(-2), bracketed(2)] == ["(−2)", "2"]


@pytest.fixture
def bank(tmp_path):
    assert main(["bank", "new", str(tmp_path / "bank")]) == 0
    return tmp_path / "bank"


def edit(file, old, new):
    content = file.read_text("utf-8")
    assert old in content
    file.write_text(content.replace(old, new), "utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_scaffold_works_in_one_language_as_windows_saves_it(tmp_path, lang, capsys):
    assert main(["bank", "new", str(tmp_path), "--lang", lang]) == 0
    for file in tmp_path.iterdir():
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert main(["bank", "verify", str(tmp_path)]) == 0
    assert capsys.readouterr().out.count(": ok (") == 3


@pytest.mark.slow
def test_the_scaffold_verifies_under_another_name_which_draws_other_numbers(tmp_path):
    assert main(["bank", "new", str(tmp_path)]) == 0
    for file in list(tmp_path.iterdir()):
        file.rename(file.with_stem("week-1"))
    assert main(["bank", "verify", str(tmp_path), "--seeds", "2000"]) == 0


def test_a_seed_gives_every_language_the_same_key(bank):
    for entry in load_bank(bank)[:2]:
        keys = [[draw(entry, n, lang).short_answer for n in range(30)] for lang in LANGUAGES]
        assert keys[0] == keys[1] and len(set(keys[0])) > 2


def test_no_mistake_is_ever_near_the_answer(bank):
    numbers = (draw(load_bank(bank)[0], seed, "vi").number for seed in range(150))
    assert min(abs(each.answer.number - each.mistakes[0].number) for each in numbers) > 0.02


@pytest.mark.parametrize(
    ("ending", "old", "new", "said"),
    [
        ("py", "1 - ss_res / ss_tot", "1 - ss_res / (ss_tot - 9)", "but the check gives"),
        ("yml", "= <<ss_res>>$", "= <<round(ss_res, -1)>>$", "which the question does not print"),
        ("yml", "= <<ss_res>>$", "= <<ss_res:.1g>>$", "but the check gives"),
        ("yml", "<<ss_tot>>$。", "<<ss_tot:.0e>> <<ss_res>>$。", ""),
        ("yml", "某模型的 $SS_{\\text{res}} = <<ss_res>>", "$<<ss_tot>>", "languages print ss_res"),
        ("py", "def check_r2_from_sums", "def other", "needs check_r2_from_sums"),
        ("py", "rng.integers(3, 48)", "7", "only 4 different questions"),
        ("py", "rng.random()", "rng.nosuch()", "(my-problems.py, line 18)"),
        ("yml", "when: not curved", "when: curved", "not exactly one option is right"),
        ("yml", "value: ss_res / ss_tot", "value: r2 + 0.01", "within the tolerance"),
        ("yml", "r-squared/formula", "r-squared/nosuch", "no section r-squared/nosuch"),
        ("yml", "<<r2:.2f>>", "<<r3:.2f>>", "r2_from_sums: NameError"),
        ("yml", "level: easy", "level: simple", "[1].level"),
        ("yml", "  written:\n    lines: 5\n", "", "[3]: needs exactly one of"),
        ("yml", "id: mean_scores_zero", "id: r2_from_sums", "is also used"),
    ],
)
def test_verify_finds_the_fault(bank, capsys, ending, old, new, said):
    edit(bank / f"my-problems.{ending}", old, new)
    assert bool(main(["bank", "verify", str(bank), "--seeds", "40"])) == bool(said)
    assert said in "".join(capsys.readouterr())


def test_show_can_leave_out_the_key(bank, capsys):
    for options, has_key in ([], True), (["--no-key"], False):
        assert main(["bank", "show", str(bank), *options]) == 0
        shown = capsys.readouterr().out
        assert "Tính $R^2$" in shown and ("\\approx" in shown) == has_key
