"""The term list, the library's reference and the other back matter are complete and true."""

import argparse
import re
import shlex
from collections import Counter

import numpy as np
import pdfplumber
import pytest
import statsmodels.api as sm
from sklearn.metrics import explained_variance_score

import r2book
from r2book.cli import bank, desk, exam, exercise, export, grade, total
from r2book.messages import LANGUAGES
from r2book.publishing.contents import TEACHING
from r2book.publishing.directives.api import signature
from r2book.publishing.terms import terms
from tests.book import reading, wording
from tests.book.reading import CHAPTERS, PAGES

every_language = pytest.mark.parametrize("lang", LANGUAGES)


def whole_book(lang):
    return "\n".join(reading.source(lang, name) for name in PAGES if name != TEACHING)


@every_language
def test_no_name_belongs_to_two_terms_even_when_typed_without_marks(lang):
    names = Counter()
    for term in terms():
        own = [name for x in (lang, "en") for name in (term.name(x), *term.aliases(x))]
        names.update({wording.unmarked(name.lower()).replace(" ", "") for name in own})
    assert [name for name, count in names.items() if count > 1] == []
    assert len({term.label(lang) for term in terms()}) == len(terms())


@every_language
def test_every_term_is_defined_and_its_section_exists(lang):
    labels = set(re.findall(r"^\((.+)\)=$", whole_book(lang), re.M))
    for term in terms():
        assert term.definition(lang).endswith((".", "。")), term.name("en")
        assert term.section(lang) in {None, *labels}, term.name("en")


@every_language
def test_every_source_is_cited(lang):
    cited = set(re.findall(r"\{source\}`(.+?)`", whole_book(lang)))
    assert cited == reading.sources() | reading.sources(lang)


@pytest.mark.parametrize(
    ("lang", "order"),
    [
        ("vi", "anscombe1973 ims efron2004 james2021 causal-vi kvalseth1985 ucla-stata vu-mlcb"),
        ("zh", "anscombe1973 ims efron2004 stata-xtr2 gu2020 d2l-zh pumpkin-book causal-zh"),
    ],
)
def test_the_bibliography_is_in_the_order_of_its_printed_names(built, lang, order):
    page = (built / "site" / lang / "bibliography.html").read_text(encoding="utf-8")
    printed = re.findall(rf'id="{lang}-source-(.+?)"', page)
    assert [key for key in printed if key in order.split()] == order.split()


@every_language
def test_the_reference_has_every_public_name_once(lang):
    public = [
        *(name for name in r2book.__all__ if name != "datasets"),
        *(f"plots.{name}" for name in r2book.plots.__all__),
        *(
            f"datasets.{name}"
            for name, value in vars(r2book.datasets).items()
            if name[0].islower() and getattr(value, "__module__", "") == "r2book.datasets"
        ),
        "check",
    ]
    described = " ".join(re.findall(r"\{api\} (.+)", reading.source(lang, "library"))).split()
    assert sorted(described) == sorted(public)


@pytest.mark.parametrize(
    "expected",
    [
        'mse(y_true, y_pred, *, sample_weight=None, multioutput="uniform_average")',
        "checklist(X, y, fit=fit_ols, *, test_size=0.2, random_state=0)",
        "train_test_split(*arrays, test_size=0.25, random_state=None, shuffle=True)",
        "plots.figure(ncols=1, nrows=1, **subplots_kw)",
        "plots.BLUE",
    ],
)
def test_signatures_read_as_calls(expected):
    assert signature(expected.split("(")[0]) == expected


@every_language
def test_the_formula_sheet_is_one_printed_page(built, lang):
    title, following = (
        re.search(r"^# (.+)", reading.source(lang, name), re.M)[1]
        for name in PAGES[PAGES.index("formulas") :][:2]
    )
    with pdfplumber.open(built / "pdf" / f"r2book-{lang}.pdf") as pdf:
        numbers = {page.page_obj.pageid: page.page_number for page in pdf.pages}
        starts = {}
        for _, heading, target, action, _ in pdf.doc.get_outlines():
            target = target or action.resolve()["D"]
            place = target.resolve() if hasattr(target, "resolve") else target
            starts[heading] = numbers[place[0].objid]
    first, second = (
        next(page for heading, page in starts.items() if heading.endswith(wanted))
        for wanted in (title, following)
    )
    assert second == first + 1


@every_language
def test_other_software_gives_the_numbers_attributed_to_it(executed, lang):
    x, y = np.arange(1.0, 6), np.array([12, 15, 23, 21, 29])
    printed = "".join(executed(lang, "same-name").outputs)
    assert f"{sm.OLS(y, x).fit().rsquared:.3f}" in printed
    for prediction in (18 + 4 * x, 32 - 4 * x):
        assert f"EV = {explained_variance_score(y, prediction):6.3f}" in printed


@every_language
def test_the_guide_plans_every_chapter_and_no_page_links_to_it(lang):
    guide = reading.source(lang, TEACHING)
    for name in CHAPTERS:
        text = reading.source(lang, name)
        exercise = re.search(r"\{exercise\} (\w+)", text)[1]
        assert f"{{numref}}`{lang}-{name}` | `{exercise}`" in guide
        assert re.search(r"\{explorable\}.*\n:name: (\S+)", text)[1] in guide
    assert f"{lang}-{TEACHING}" not in whole_book(lang)


@every_language
def test_the_guide_shows_real_commands(lang):
    parser = argparse.ArgumentParser()
    commands = parser.add_subparsers()
    for module in (exercise, grade, desk, total, exam, export, bank):
        module.register(commands)
    lines = re.findall(r"^r2book (.+)", reading.source(lang, TEACHING).replace("\\\n", ""), re.M)
    assert lines
    for line in lines:
        assert getattr(parser.parse_args(shlex.split(line)), "lang", None) in (lang, None)
