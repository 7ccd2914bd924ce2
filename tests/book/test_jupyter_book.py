"""Plain ``jupyter-book build .`` on the real book, against the site that ``r2book build`` makes."""

import re
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from r2book.messages import LANGUAGES, text
from r2book.paths import CONTENT
from r2book.publishing import contents

pytestmark = pytest.mark.slow
#: A field, its stand-in, what the hidden cells run or print, and scripts from other hosts.
UNWANTED = re.compile(
    r"&lt;&lt;\w[^\n]*?&gt;&gt;|FIELD[0-9a-f]+END|r2book-numbers|_page\.end|_shell|THEBE|mathjax@"
)


def read(file):
    return BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")


def facts(page):
    """What a reader must find alike in both sites."""
    article = page.select_one("article")
    formulas = [each.get_text() for each in article.select("annotation")]
    for formula in article.select(".katex"):
        formula.decompose()
    for link in article.select("a[href*='github.com']"):  # the theme shortens their text
        link.string = link["href"]

    def texts(selector):
        return [" ".join(each.get_text().split()) for each in article.select(selector)]

    return {
        "formulas": formulas,
        "prose": texts("section > p, .admonition > p, td"),
        "printed": sorted(" ".join(texts(".cell_output pre")).split()),  # streams are merged
        "captions": texts("figcaption .caption-text"),
        "figure numbers": texts(".caption-number"),
        "figures": len(article.select("figure img")),
        "questions": texts(".problem .ask, .problem summary"),
        "sections to reread": [link["href"] for link in article.select(".reread a")],
        "exercises": texts(".exercise .prompt, .exercise .starter pre"),
    }


def test_it_builds_the_same_book_with_no_warning_and_no_secret(built, tmp_path):
    """One test, since the build is long and each test process would repeat a fixture."""
    command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build"]
    options = ["-W", "--keep-going", "-q", "--path-output", tmp_path]
    done = subprocess.run([*command, *options, "."], cwd=CONTENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr  # -W makes any warning of Sphinx's a failure
    site = tmp_path / "_build" / "html"

    assert not [*site.rglob("teaching*"), *site.rglob("*.ipynb"), *site.rglob("*.md")]
    assert "/teaching" not in (site / "searchindex.js").read_text(encoding="utf-8")
    for lang in LANGUAGES:
        for each in contents.pages(lang):
            file = site / "book" / lang / f"{each.name}.html"
            assert not UNWANTED.search(file.read_text(encoding="utf-8")), file
            page = read(file)
            assert page.html["lang"] == text("common.tag", lang)
            assert not page.select(".solution, .marking, .slide"), file
            for image in page.select("article img:not([src^='data:'])"):
                assert (file.parent / image["src"]).is_file(), file

            found, wanted = facts(page), facts(read(built / "site" / lang / file.name))
            for kind in wanted:
                assert found[kind] == wanted[kind], f"{file}: {kind}"
                assert found[kind] or each.kind != "chapter", f"{file}: {kind}"
