"""A teacher's own pictures, data and tables, in every output."""

import base64
import io
import json
import os
import re
import subprocess
import sys
import zipfile

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from r2book.messages import text
from r2book.storage import digest, files_under
from tests.publishing.own_material import SECRET, add_material
from tests.publishing.small_book import SmallBook

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = SmallBook(tmp_path_factory.mktemp("own"))
    add_material(book)
    book.before = digest(book.root / "book")
    process = book.start("build", "--lang", "vi")
    assert process.communicate()[1] == ""
    return book


def tables(page):
    return [
        [[cell.get_text() for cell in row.select("th, td")] for row in table.select("tr")]
        for table in page.select(".tables table")
    ]


def check_page(file):
    page = BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")
    for shown in ("total 14.0", "shared 17.0", "There are 15 letters", "'plain'", "Chữ HTML"):
        assert shown in page.get_text()
    pictures = [file.parent / image["src"] for image in page.select("img.picture")]
    assert [each.suffix for each in pictures] == [".jpg", ".png", ".png", ".svg", ".jpg"]
    assert all(each.is_file() for each in pictures)
    assert Image.open(pictures[0]).size == (1067, 1600)
    houses, grouped, series, wide, _, coefficients, _ = tables(page)
    assert [row[2] for row in houses] == ["tên", "<b>a</b>", "$5 và $6", "#1 *x* _y_"]
    assert grouped[:2] == [["", "", "giá", "giá"], ["", "", "min", "max"]]
    assert grouped[4] == ["", "<b>a</b>", "1.50", "1.50"]
    assert series == [["", "giá"], ["0", "1.50"], ["1", "2.25"], ["2", "3.00"]]
    assert (len(wide), len(wide[0])) == (12, 22)
    assert "P>|t|" in coefficients[0] and coefficients[2][0] == "I(x < a)[T.True]"
    return page


def check_nothing_else_is_published(book, site):
    assert digest(book.root / "book") == book.before
    assert not [file for file in files_under(site) if SECRET.encode() in file.read_bytes()]


def test_the_site_shows_them_and_says_why_a_cell_has_no_run_button(book):
    page = check_page(book.site / "vi" / "errors.html")
    check_nothing_else_is_published(book, book.site)

    def state(code):
        cell = next(each for each in page.select(".cell") if code in each.pre.get_text())
        note = cell.select_one(".files-note")
        return "live" in cell["class"], note and note.text

    assert state('"plain"') == (True, None)
    assert state("savetxt") == state('"mean"') == (False, text("files.in_notebook", "vi"))
    assert state("shared.txt") == (False, text("files.not_published", "vi"))


def test_the_notebook_runs_alone_and_carries_only_what_its_cells_read(book, tmp_path):
    notebook = (book.site / "vi" / "errors.ipynb").read_text(encoding="utf-8")
    cells = json.loads(notebook)["cells"]
    embedded = base64.b64decode(re.search(r'"([\w+/=]{1000,})"', cells[1]["source"])[1])
    names = {n for n in zipfile.ZipFile(io.BytesIO(embedded)).namelist() if "r2book" not in n}
    assert names == {"needs.json", "helper.py", "houses.csv", "số liệu/prices.txt", "photo.jpg"}
    assert re.findall(r"data:image/(\w+)", notebook) == ["jpeg", "png", "png", "svg"]
    assert text("files.not_published", "vi") in notebook

    (tmp_path / "errors.ipynb").write_text(notebook, encoding="utf-8")
    command = [sys.executable, "-m", "IPython", "--no-banner", "errors.ipynb"]
    env = {**os.environ, "IPYTHONDIR": str(tmp_path), "PYTHONPATH": "."}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
    assert "total 14.0" in done.stdout


@pytest.mark.parametrize(
    ("name", "pictures"), [("pdf/r2book-vi.pdf", 4), ("instructor/slides/vi/errors.pdf", 1)]
)
def test_the_pack_and_the_slides_show_them(book, name, pictures):
    pages = list(pypdfium2.PdfDocument(book.root / "_build" / name))
    words = " ".join(page.get_textpage().get_text_range() for page in pages)
    for shown in ("<b>a</b>", "$5 và $6", "#1 *x* _y_", "428.428571", "P>|t|", "Kurtosis"):
        assert shown in words
    assert "object>" not in words and SECRET not in words
    images = [each for page in pages for each in page.get_objects([3])]
    assert len(images) == pictures


def test_plain_jupyter_book_shows_them_and_reads_changed_data_again(book):
    book.stock_build()
    site = book.root / "_build" / "html"
    check_page(site / "book" / "vi" / "errors.html")
    check_nothing_else_is_published(book, site)
    book.write("book/images/shared.txt", "18\n")
    try:
        book.stock_build()
    finally:
        book.write("book/images/shared.txt", "17\n")
    assert "shared 18.0" in (site / "book" / "vi" / "errors.html").read_text(encoding="utf-8")


def test_a_picture_that_cannot_be_shown_is_named_with_its_page(tmp_path):
    book = SmallBook(tmp_path)
    names = ["mất 图.png", "text.jpg", "text.svg", "https://example.org/x.png"]
    book.append("book/vi/preface.md", "\n\n".join(f"![](<{name}>)" for name in names))
    book.append("book/vi/preface.md", "```{figure} no such.png\nA caption.\n```")
    book.write("book/vi/text.jpg", "words")
    book.write("book/vi/text.svg", "words")
    lines = book.build(fails=True).splitlines()
    for line, name in zip(lines, [*names, "no such.png"], strict=True):
        assert line.startswith("book/vi/preface.md:") and f"the picture {name} " in line


def replace_with_older(file, content):
    """As unpacking an archive does."""
    file.write_text(content)
    os.utime(file, (1e9, 1e9))


def test_no_output_is_stale_after_a_change_to_a_file_that_it_read(tmp_path):
    book = SmallBook(tmp_path)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" id="n%d"/>'
    files = [tmp_path / name for name in ("cell.txt", "problem.txt", "quiz.txt")]
    read = [f"int(open({str(file)!r}).read())" for file in files]
    book.append("book/vi/errors.md", f"```{{code-cell}} python\nn = {read[0]}\n```\n\nCell <<n>>.")
    book.append("book/vi/preface.md", "![](../../x.svg)")
    book.edit("book/problems/r-squared.py", "1000, 2000", f"n := {read[1]}, n + 100")
    book.write("book/quizzes/r-squared.py", f"n = {read[2]}")
    options = "[{text: a, why: b, correct: true}, {text: c, why: d}]"
    quiz = f"- {{question: Quiz <<n>>., reread: errors/score, options: {options}}}"
    book.write("book/quizzes/r-squared.yml", quiz)
    for file in files:
        file.write_text("1000")
    book.write("x.svg", svg % 1)
    book.build()

    for file in files[:2]:
        replace_with_older(file, "7000")
    replace_with_older(book.root / "x.svg", svg % 2)
    book.build()
    assert "Cell 7000." in book.page("errors")
    variants = (book.site / "vi" / "r-squared.problems.js").read_text(encoding="utf-8")
    assert set(re.findall(r">(\d\d)\d\d/2<", variants + book.page("r-squared"))) == {"70"}
    picture = re.search(r'src="(_images/\w+.svg)"', book.page("preface"))[1]
    assert (book.site / "vi" / picture).read_text() == svg % 2

    replace_with_older(files[2], "7000")
    book.build()
    assert "Quiz 7000." in book.page("r-squared")
