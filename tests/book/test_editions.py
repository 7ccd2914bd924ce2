"""The editions are in step: they differ in their words and in nothing else."""

import ast
import re

import pytest

from r2book.messages import LANGUAGES
from r2book.publishing import contents
from r2book.publishing.execution import pages
from tests.book import reading
from tests.book.reading import BOOK, FIRST, OTHERS, PAGES, code_cells, notebook

NUMBER = re.compile(r"(?<![A-Za-z])-?\d+(?:\.\d+)?(?:e[-+]\d+)?|\bnan\b|\binf\b")
#: Chinese counts money in ten thousands (万), Vietnamese in thousands and millions. Each such
#: Chinese field has its Vietnamese one, and how many of that one's units make 万.
MONEY = {
    **{
        f"10 * {amount}:.1f": (f"100 * {amount}:.0f", 10)
        for amount in ("mae", "rmse", "y_test.mean()", "r2book.mae(y_test, tree_pred)")
    },
    "round(-10 * new_pred[worst[0]], -2):.0f": ("-new_pred[worst[0]] / 10:.0f", 0.01),
}

every_page = pytest.mark.parametrize(("lang", "name"), [(a, b) for a in OTHERS for b in PAGES])


def outline(text, lang):
    """Labels, heading levels, boxes, explorables, quizzes and exercises, in order."""
    parts = re.findall(
        r"^(\(.+\)=|#+(?= )|:name: .+|(?:```|:::)\{(?:explorable|exercise|api)\}.*"
        r"|(?:```|:::)\{[\w-]+\})",
        re.sub(r"^```\w+\n.*?^```$", "", text, flags=re.M | re.S),
        re.M,
    )
    return [part.replace(f"{lang}-", "", 1) for part in parts]


def formulas(text):
    return ["".join(tex.split()) for tex in reading.DISPLAY.findall(text)]


def links(text, lang):
    return {
        target.removeprefix(f"{lang}-")
        for target in re.findall(r"\{(?:numref|ref|source)\}`(?:[^`<]*<)?([^`>]+)", text)
    } - reading.sources(lang)


def in_common_units(fields):
    converted = dict(fields)
    for field in fields.keys() & MONEY.keys():
        counterpart, factor = MONEY[field]
        converted[counterpart] = f"{float(converted.pop(field)) * factor:g}"
    return converted


def program(code):
    """Code with its strings blanked out, and the strings that were not parts of f-strings."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            node.values = [part for part in node.values if not reading.is_string(part)]
    words = []
    for node in filter(reading.is_string, ast.walk(tree)):
        words.append(node.value)
        node.value = ""
    return ast.unparse(tree), words


def same_code(first, second):
    """Strings may differ only in their punctuation, or where one of them is in a language."""
    (code_a, words_a), (code_b, words_b) = program(first), program(second)
    return code_a == code_b and all(
        not (a + b).isascii()
        or {a, b} <= set(LANGUAGES)
        or re.findall(r"\w+", a) == re.findall(r"\w+", b)
        for a, b in zip(words_a, words_b, strict=True)
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_same_pages(lang):
    listed = [(page.name, page.kind, page.number) for page in contents.pages(lang)]
    assert listed == [(page.name, page.kind, page.number) for page in contents.pages(FIRST)]
    assert {file.stem for file in (BOOK / lang).glob("*.md")} == set(PAGES)


@every_page
def test_same_outline_and_links(lang, name):
    ours, theirs = reading.markdown(lang, name), reading.markdown(FIRST, name)
    assert outline(ours, lang) == outline(theirs, FIRST)
    assert links(ours, lang) == links(theirs, FIRST)


@every_page
def test_same_formulas(lang, name):
    assert formulas(reading.markdown(lang, name)) == formulas(reading.markdown(FIRST, name))


@pytest.mark.parametrize("lang", OTHERS)
def test_same_formula_sheet(lang):
    ours, theirs = (reading.INLINE.findall(reading.source(x, "formulas")) for x in (lang, FIRST))
    assert ours == theirs


@every_page
def test_same_figures(lang, name):
    ours, theirs = (
        [settings.figure.name.removeprefix(x) for settings in reading.figures(x, name)]
        for x in (lang, FIRST)
    )
    assert ours == theirs


@every_page
def test_same_code(lang, name):
    ours, theirs = code_cells(notebook(lang, name)), code_cells(notebook(FIRST, name))
    assert list(map(pages.tags, ours)) == list(map(pages.tags, theirs))
    for a, b in zip(ours, theirs, strict=True):
        assert same_code(a.source, b.source), f"{a.source}\n\ndiffers from\n\n{b.source}"


@every_page
def test_same_computed_values(executed, lang, name):
    ours, theirs = executed(lang, name), executed(FIRST, name)
    for a, b in zip(ours.passages, theirs.passages, strict=True):
        assert in_common_units(a) == in_common_units(b)
    for a, b in zip(ours.outputs, theirs.outputs, strict=True):
        assert sorted(NUMBER.findall(a)) == sorted(NUMBER.findall(b)), f"{a}\ndiffers from\n{b}"


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ('print(f"Phần dư: {e:.1f}")  # phút', 'print(f"残差：{e:.1f}")  # 分钟', True),
        ('ax.set(xlabel="Sai")', 'ax.set(xlabel="误差")', True),
        ("rng = default_rng(0)", "rng = default_rng(1)", False),
        ('print(f"Phần dư: {a}")', 'print(f"残差：{b}")', False),
        ('f(multioutput="raw_values")', 'f(multioutput="uniform_average")', False),
    ],
)
def test_code_is_compared_apart_from_its_words(first, second, same):
    assert same_code(first, second) == same


def test_the_outline_and_formulas_miss_nothing():
    page = "(vi-a)=\n## Một\n\n:::{mistake} Sai\n$$\na + b\n$$\n:::\n\n:::{explorable} split\n:::"
    assert outline(page, "vi") == ["(a)=", "##", ":::{mistake}", ":::{explorable} split"]
    assert formulas(page) == ["a+b"]
    assert links("{numref}`vi-a`, {ref}`đây <vi-b>`, {source}`c`", "vi") == {"a", "b", "c"}
