"""``r2book exam``: what is on the papers, and that the keys belong to them."""

import json
import re
from collections import Counter

import pytest

from r2book.authoring.scaffold import scaffold_bank
from r2book.cli import main
from r2book.publishing.errors import BuildError
from r2book.publishing.exams.blueprint import Requirements, choose, read_mix
from r2book.publishing.problems.choosing import pool, sequence
from tests.publishing.pdf.reading import Pack, squeezed

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def entries():
    return pool((), None)


def exam(out, *options):
    return main(["exam", "--out", str(out), *map(str, options)])


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def bank(tmp_path):
    scaffold_bank(folder := tmp_path / "bank")
    return "--bank", folder, "--only-bank"


@pytest.mark.parametrize("seed", "abcde")
def test_the_usual_paper_is_spread_out_and_needs_no_computer(entries, seed):
    chosen = choose(entries, set(), Requirements(), seed)
    assert len(set(chosen)) == 20
    assert {entry.chapter for entry in chosen} == {entry.chapter for entry in entries}
    assert not any(entry.problem.computer for entry in chosen)
    assert all(entry.numbers or entry.problem.written for entry in chosen)
    levels = Counter(entry.problem.level for entry in chosen)
    assert abs(levels["easy"] - 7) <= 1 and abs(levels["hard"] - 4) <= 1
    assert sum(entry.problem.kind == "written" for entry in chosen) <= 3
    assert chosen != choose(entries, set(), Requirements(), seed + "2")


@pytest.mark.parametrize(
    ("mix", "counts"),
    [
        ("easy=50%, Medium=40,hard=10", {"easy": 10, "medium": 8, "hard": 2}),
        ("choice=3,number=1,easy,hard", {"choice": 15, "number": 5, "easy": 10, "hard": 10}),
        ("written=0,hard=0", {"written": 0, "hard": 0}),
        ("plot,output", {"plot": 10, "output": 10}),
    ],
)
def test_a_mix_is_met_exactly(entries, mix, counts):
    chosen = [each.problem for each in choose(entries, set(), Requirements(20, read_mix(mix)), "1")]
    found = Counter(name for each in chosen for name in (each.level, each.kind, each.skill))
    assert {name: found[name] for name in counts} == counts


@pytest.mark.parametrize(
    ("length", "mix", "said"),
    [
        (500, "", "have only"),
        (60, "written=9,choice=1", "No paper was found with 54 written"),
        (5, "eazy=1", "there is no 'eazy'"),
        (5, "easy=-1", "with a number"),
        (5, "easy=1,easy=2", "once"),
    ],
)
def test_what_cannot_be_given_is_refused(entries, length, mix, said):
    with pytest.raises(BuildError, match=said):
        choose(entries, set(), Requirements(length, read_mix(mix)), "1")


def test_own_problems_come_first_and_chapters_are_kept_to(bank):
    entries = pool((2, 3), bank[1])
    chosen = choose(entries, set(entries[:3]), Requirements(7), "1")
    chapters = Counter(entry.chapter for entry in chosen)
    assert chapters == {"my-problems": 3, "least-squares": 2, "r-squared": 2}


def test_neighbours_get_different_numbers(entries):
    for entry in (entry for entry in entries if entry.numbers):
        variants = sequence(entry, "1", "vi")
        assert len({next(variants).asked for _ in range(4)}) == 4, entry.key


def test_each_key_answers_its_own_paper(tmp_path, bank):
    title = "#panic() $x$ <b>"
    assert exam(tmp_path / "out", *bank, "--versions", 27, "--title", title) == 0
    keys, asked = Pack(tmp_path / "out/keys.pdf"), set()
    seed = json.loads((tmp_path / "out/exam.json").read_bytes())["seed"]
    assert len(seed) > 20 and seed in keys
    for number in range(1, 28):
        paper = Pack(tmp_path / f"out/version-{number}.pdf")
        text, key = squeezed("".join(paper.pages)), squeezed(keys.pages[number])
        assert title in paper and "Họ và tên" in paper and "3 câu, tổng 4 điểm" in paper
        assert seed not in paper and "≈" not in paper
        asked.add(sums := re.search(r"res=(\d+)và.*?tot=(\d+)", text).groups())
        assert key.startswith(f"Mãđề{number}1.")
        assert f"2.{1 - int(sums[0]) / int(sums[1]):.2f}±0.01" in key
        right = "Môhìnhbỏsót" if "quanhệconglà" in key else "Phươngsaicủa"
        assert f"1.{re.search(f'([abc]){right}', text)[1]}(2)" in key
    assert len(asked) == 27


def test_a_seed_gives_the_same_bytes_and_more_versions_leave_the_first_alone(tmp_path):
    for name, versions in ("a", 2), ("b", 2), ("c", 3):
        assert exam(tmp_path / name, "--lang", "zh", "--seed", 7, "--versions", versions) == 0
    first, again, longer = (contents(tmp_path / name) for name in "abc")
    assert first == again and sorted(first) == [
        "exam.json",
        "keys.pdf",
        "version-1.pdf",
        "version-2.pdf",
    ]
    assert first["version-2.pdf"] == longer["version-2.pdf"] != longer["version-3.pdf"]


def test_the_keys_of_another_exam_are_not_lost(tmp_path, bank, capsys):
    out = tmp_path / "out"
    assert exam(out, *bank, "--versions", 2) == 0
    before = contents(out)
    assert exam(out, *bank) == 1 and "--force" in capsys.readouterr().err
    assert exam(out, *bank, "--force", "--title", "\U0001f600") == 1
    assert contents(out) == before
    assert exam(out, *bank, "--force", "--versions", 1) == 0
    assert sorted(contents(out)) == ["exam.json", "keys.pdf", "version-1.pdf"]


def test_a_bad_formula_names_its_problem(tmp_path, bank, capsys):
    (bank[1] / "bad.yml").write_text("- {id: oops, question: $\\nosuch$, written: {}, solution: x}")
    assert exam(tmp_path / "out", *bank) == 1
    assert re.search(r"bad.yml: oops: .*nosuch", capsys.readouterr().err)
