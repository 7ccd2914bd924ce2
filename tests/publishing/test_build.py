import os
import re
import shutil
import signal
import subprocess
import time

import pytest

from r2book.storage import digest
from tests.publishing.small_book import SmallBook

pytestmark = pytest.mark.slow


@pytest.fixture
def book(tmp_path):
    return SmallBook(tmp_path)


def run_of(book, name):
    """Differs each time that the page's cells are executed."""
    return re.search(r"ran at \d+", book.page(name))[0]


def test_an_edit_rebuilds_what_it_affects_and_nothing_is_stale(book):
    book.append("book/vi/errors.md", ":::{mistake} 标题\n第一行，\n**第二行**。\n:::\n\nmột\nhai")
    book.build()
    assert "标题</p>\n<p>第一行，<strong>第二行" in book.page("errors")
    assert "một\nhai" in book.page("errors")
    first, second = run_of(book, "errors"), run_of(book, "r-squared")
    assert "The score is −149.0" in book.page("errors")
    assert all(words in book.page("r-squared") for words in ("Chương 1<", "Mục 1.1", "Hình 2.1"))
    assert not (book.site / "vi" / "teaching.html").exists()

    book.edit("book/vi/errors.md", "Title of errors", "A new title")
    book.edit("exercises/r2_by_hand/exercise.yml", "Tự tính R²", "Tên mới")
    book.edit("book/problems/r-squared.py", "1000, 2000", "7000, 8000")
    book.build()
    variants = (book.site / "vi" / "r-squared.problems.js").read_text(encoding="utf-8")
    halved = set(re.findall(r">(\d+)/2<", variants))
    assert len(halved) == 12 and min(halved) >= "7000"
    assert re.search(r">(\d+)/2</annotation", book.page("r-squared"))[1] in halved
    assert (run_of(book, "errors"), run_of(book, "r-squared")) == (first, second)
    assert "Title of errors" not in book.page("r-squared")
    assert "Tên mới" in book.page("r-squared")

    book.edit("book/vi/errors.md", "[11, 12, 13]", "[1, 2, 4]")
    book.build()
    assert "The score is 0.5" in book.page("errors")
    assert run_of(book, "r-squared") == second

    book.append("code/r2book/__init__.py", "r2_score = lambda *_: 0.25")
    book.build()
    assert "The score is 0.2," in book.page("r-squared")


@pytest.mark.parametrize(
    ("addition", "cause"),
    [
        ("```{code-cell} python\n1 / 0\n```", "ZeroDivisionError"),
        ("```{code-cell} python\nr2book.r2_score([4, 4], [4, 5])\n```", "UndefinedMetricWarning"),
        ("```{code-cell} python\nimport os\nos._exit(1)\n```", "crashed"),
        ("```{code-cell} python\nr2book.plots.figure()[1].set_title('ก');\n```", "missing from"),
        ("The value is <<missing:.2f>>.", "NameError"),
        ("See {numref}`vi-nowhere`.", "vi-nowhere"),
        ("A {term}`từ lạ`.", "terms.csv"),
        ("$\\frac{1$", "KaTeX"),
    ],
)
def test_a_fault_fails_the_build_and_names_the_page(book, addition, cause):
    book.append("book/vi/errors.md", addition)
    errors = book.build(fails=True)
    assert "book/vi/errors.md" in errors
    assert cause in errors
    assert "Traceback" not in errors


@pytest.mark.parametrize(
    ("name", "old", "new"), [("_toc.yml", "file:", "page:"), ("book/terms.csv", ",", ";")]
)
def test_a_malformed_list_is_named(book, name, old, new):
    book.edit(name, old, new)
    assert book.build(fails=True).startswith(f"{name} must")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("n / 2", "m / 2", "NameError"),
        ("/2$", "^$", "KaTeX"),
        ("/score", "/lost", "no section lost"),
    ],
)
def test_a_fault_in_a_problem_names_it(book, old, new, cause):
    book.edit("book/problems/r-squared.yml", old, new)
    errors = book.build(fails=True)
    assert "r-squared.yml: half: " in errors
    assert cause in errors
    assert "Traceback" not in errors


def test_a_failed_or_killed_build_leaves_the_last_good_site(book):
    book.build()
    good = digest(book.site)
    book.append("book/vi/errors.md", "See {ref}`vi-nowhere`.")
    book.build(fails=True)
    book.append("book/vi/preface.md", "An unrelated edit does not hide the fault.")
    assert "vi-nowhere" in book.build(fails=True)

    started = book.root / "started"
    cell = f"```{{code-cell}} python\nopen({str(started)!r}, 'w').close()\ntime.sleep(60)\n```"
    book.edit("book/vi/errors.md", "See {ref}`vi-nowhere`.", cell)
    process = book.start("build", "--lang", "vi", start_new_session=True)
    while not started.exists() and process.poll() is None:
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    assert digest(book.site) == good

    book.edit("book/vi/errors.md", cell, "Mended.")
    book.build()
    assert "Mended." in book.page("errors")


def test_a_rebuilt_pack_has_the_bytes_of_a_fresh_one(book):
    book.build(only="pdf")
    packs = [digest(book.root / "_build")]
    book.edit("book/vi/errors.md", "Title of errors", "A new title")
    for _ in range(2):
        book.build(only="pdf")
        packs.append(digest(book.root / "_build"))
        for kind in ("editions", "sphinx"):
            shutil.rmtree(book.cache / kind)
    assert packs[0] != packs[1] == packs[2]


def test_the_sites_pdf_is_always_the_whole_book(book):
    def build(*flags):
        assert not book.start("build", "--lang", "vi", *flags).communicate()[1]

    def chapters(pack):
        words = subprocess.check_output(["pdftotext", pack, "-"], encoding="utf-8")
        return [name for name in ("errors", "r-squared") if f"Title of {name}" in words], words

    linked, asked = book.site / "pdf/r2book-vi.pdf", book.root / "_build/pdf/r2book-vi.pdf"
    build("--chapters", "1", "--course", "STAT 101")
    assert chapters(asked)[0] == ["errors"]
    assert chapters(linked)[0] == ["errors", "r-squared"]
    assert "STAT 101" in chapters(linked)[1]

    site = digest(book.site)
    book.append("book/vi/errors.md", "Newer than the site.")
    build("--only", "pdf", "--chapters", "1")
    assert "Newer than the site." in chapters(asked)[1]
    assert digest(book.site) == site

    build("--only", "site")
    assert not list(book.site.rglob("*.pdf"))
    assert not any(".pdf" in page.read_text(encoding="utf-8") for page in book.site.rglob("*.html"))


@pytest.mark.parametrize("addition", ["Chữ ก", "See {ref}`vi-nowhere`.", "$\\frac{1$"])
def test_a_fault_in_a_pack_names_the_page(book, addition):
    book.append("book/vi/errors.md", addition)
    errors = book.build(only="pdf", fails=True)
    assert "book/vi/errors.md" in errors
    assert "Traceback" not in errors


def test_solutions_reach_the_site_only_when_asked_for(book):
    marks = 'class="solution', "Tổng bình phương phần dư của mô hình đang xét"
    book.build("--with-solutions")
    assert all(mark in book.page("r-squared") for mark in marks)
    book.build()
    assert not any(mark in book.page("r-squared") for mark in marks)


def test_a_folder_of_the_users_own_is_not_replaced(book):
    book.write("_build/site/thesis.txt", "the only copy")
    assert "did not write" in book.build(fails=True)
    assert (book.site / "thesis.txt").exists()
