"""Classes drawn from mixed layouts, names, attempts and runs, against what each student did."""

import random
import unicodedata
from dataclasses import dataclass, field
from itertools import count

import pytest
from pypinyin import lazy_pinyin

from tests.grading.handins import RIGHT, SECOND, TWO, WRONG, moodle, notebook, worksheet, zipped

pytestmark = pytest.mark.slow

NAMES = [
    *("Nguyễn Văn An", "Nguyễn Văn An", "Trần Thị Bình", "Lê Mạnh Hùng", "Phạm Thị Lan"),
    *("Võ Anh Tuấn", "Đỗ Hạnh", "张三", "张三丰", "李四", "王五", "欧阳修", "曾伟"),
]
BROKEN = SECOND + "def negative_r2(y_true, constant):\n    return len(y_true)\n"
#: Each answer, with its exercise and what it earns.
ANSWERS = {RIGHT: (0, 10), WRONG: (0, 6), SECOND: (1, 10), BROKEN: (1, 2)}


@dataclass
class Person:
    name: str
    number: str
    account: int
    scores: dict = field(default_factory=dict)
    mistyped: bool = False


def spelt(rng, name):
    if not name.isascii() and " " not in name:
        return rng.choice([name, "".join(lazy_pinyin(name))])
    bare = unicodedata.normalize("NFD", name.replace("Đ", "D")).encode("ascii", "ignore").decode()
    return rng.choice([name, bare, bare.replace(" ", ""), bare.lower().replace(" ", "_")])


def files_of(rng, platform, person, people, codes, uploads):
    """One hand-in. Every file names its author, which no rule may read."""
    files = {}
    number = rng.choice(people).number if person.mistyped else person.number
    label = rng.choice(["{n}-{p}", "{p}_{n}", "{n} {p} bai1", "hw2_{n}_{p}"])
    label = label.format(n=number, p=spelt(rng, person.name))
    inside = rng.choice(["", "1班/", "K66/to 2/"]) + label + rng.choice(["/", "_"])
    for index, code in enumerate(codes):
        code = f"{code}\n# {person.account} {next(uploads)}"
        name, code = rng.choice([(f"v{index}.py", code), (f"v{index}.ipynb", notebook(code))])
        if platform == "moodle":
            files[moodle(person.name, person.account, name)] = code
        elif platform == "canvas":
            short = person.name.lower().replace(" ", "")
            files[f"{short}_{person.account}_{next(uploads)}_{name}"] = code
        else:
            files[inside + name] = code
    return files


def gradebook(platform, people):
    if platform == "moodle":
        return worksheet(
            *[(each.account, each.name, {"most": "20.00"}) for each in people]
        ), "Grade"
    if platform == "canvas":
        rows = "".join(f"{each.name},{each.account},S,\n" for each in people)
        return f"Student,ID,Section,HW (5)\n{rows}", "HW (5)"
    return "学号,姓名\n" + "".join(f"{each.number},{each.name}\n" for each in people), "r2book"


@pytest.mark.parametrize("seed", range(30))
def test_no_mark_strays_and_no_student_vanishes_or_is_invented(teacher, seed):
    rng, uploads = random.Random(seed), count(9000)
    platform = ["moodle", "canvas", "numbers"][seed % 3]
    shape = rng.choice(["00210{:02}", "N22DCCN9{:02}", "20210101{:02}", "HE1701{:02}"])
    people = [
        Person(name, shape.format(index), 100 + index)
        for index, name in enumerate(rng.sample(NAMES, rng.randint(4, 9)))
    ]
    clumsy = rng.choice(people)
    others = [each for each in people if each.name != clumsy.name]
    clumsy.mistyped = platform == "numbers" and seed % 2 == 0
    sheet, column = gradebook(platform, people)
    downloads, with_list = [], rng.randrange(3)
    teacher.has({"list.csv": sheet})
    for run in range(3):
        files = {}
        for person in rng.sample(people, rng.randint(2, len(people))):
            if person.mistyped and person.scores:
                continue
            codes = rng.choices(list(ANSWERS), k=1 if person.mistyped else rng.randint(1, 3))
            files |= files_of(rng, platform, person, others, codes, uploads)
            earned = [ANSWERS[code] for code in codes]
            # On Canvas the last upload counts, elsewhere the best.
            person.scores |= dict(earned if platform == "canvas" else sorted(earned))
        if not files:
            continue
        wrapper = rng.choice(["", "Lớp 01/"])
        downloads.append(f"download{run}.zip")
        teacher.has({downloads[-1]: zipped({wrapper + name: files[name] for name in files})})
        teacher.grades(downloads[-1] + " --gradebook list.csv" * (run == with_list), first=TWO)
    totals = teacher.grades(f"{rng.choice(downloads)} --gradebook list.csv")

    handed_in = [each for each in people if each.scores]
    assert len(totals) == len(handed_in)
    assert len(teacher.held) == sum(each.mistyped for each in handed_in)
    expected = [str(sum(p.scores.values())) if p.scores and not p.mistyped else "" for p in people]
    assert teacher.filled(column) == expected
