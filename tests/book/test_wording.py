"""All that a student reads uses the standard terms, and each language's spelling and marks."""

import re
import unicodedata

import pytest

from r2book.messages import LANGUAGES, catalogue
from r2book.paths import CONTENT, PACKAGE
from r2book.publishing.terms import terms
from tests.book import reading, wording
from tests.book.reading import BOOK, FIRST, GAP, PAGES, prose

DATA = [BOOK / "sources.yml", *BOOK.glob("*/*.yml"), *CONTENT.glob("exercises/*/*.yml")]
DOMAINS = sorted(file.stem for file in (PACKAGE / "locales" / FIRST).glob("*.toml"))

every_language = pytest.mark.parametrize("lang", LANGUAGES)


def faults(texts, lang):
    return wording.faults("\n".join(map(prose, texts)), lang)


@every_language
@pytest.mark.parametrize("name", PAGES)
def test_pages(lang, name):
    texts = [reading.markdown(lang, name), *reading.strings(reading.figures(lang, name), lang)]
    for cell in reading.code_cells(reading.notebook(lang, name)):
        texts += reading.display_text(cell.source)
    assert faults(texts, lang) == []
    assert wording.not_composed(reading.source(lang, name)) == []


@every_language
@pytest.mark.parametrize("file", sorted(DATA), ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_quizzes_exercises_and_sources(lang, file):
    assert faults(reading.strings(reading.load(file), lang), lang) == []


@every_language
def test_comments_in_exercises(lang):
    code = "\n".join(file.read_text("utf-8") for file in CONTENT.glob("exercises/*/*.py"))
    assert f"# {FIRST}: " in code
    assert faults(re.findall(rf"# {lang}: (.+)", code), lang) == []


@every_language
def test_the_term_list(lang):
    texts = [text for term in terms() for text in (term.name(lang), term.definition(lang))]
    assert faults(texts, lang) == []
    assert wording.not_composed((BOOK / "terms.csv").read_text("utf-8")) == []


@every_language
@pytest.mark.parametrize("domain", DOMAINS)
def test_catalogues(lang, domain):
    messages = reading.strings(catalogue(domain, lang), lang)
    # Messages are plain text, in which fields and calls such as print() have no backticks.
    code = re.compile(r"\{[^{}]*\}|[\w.]+\([ -'*-~]*\)", re.ASCII)
    assert faults([code.sub(GAP, message) for message in messages], lang) == []


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("vi", "Hãy dùng kiểm định chéo. Xác thực chéo rất có ích."),
        ("vi", "**Chính quy hoá** làm hệ số nhỏ đi."),
        ("vi", "Mô hình này khong tốt."),
        ("vi", "He so xac dinh"),
        ("vi", unicodedata.normalize("NFD", "Phần dư")),
        ("zh", "可决系数越高越好。"),
        ("zh", "这是 R 方。"),
        ("zh", "先看残差,再看得分。"),
        ("zh", "{term}`残差`(residual)"),
        ("zh", "得分是 $R^2$, 越高越好。"),
        ("zh", "**残差很小**."),
        ("zh", '所谓"残差"。'),
    ],
)
def test_bad_wording_is_caught(lang, text):
    assert faults([text], lang)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("vi", "{term}`Xác thực chéo <xác thực chéo>` còn được gọi là kiểm định chéo."),
        ("vi", "Ta cho hai con số ra sau, trong `khong_dau`. Nhãn của trục (test set)."),
        ("zh", "决定系数又称可决系数。"),
        ("zh", "1. 调用 `f(x, y)` 得到 0.5，点 $(1, 2)$ 存入 .py 文件。"),
    ],
)
def test_good_wording_passes(lang, text):
    assert faults([text], lang) == []
