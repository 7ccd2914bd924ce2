"""Ordinary MyST Markdown in a teacher's chapter, in the site, the notebook and the pack."""

import json
import unicodedata
from urllib.parse import unquote

import pypdfium2
import pytest
from bs4 import BeautifulSoup

from r2book.storage import files_under
from tests.publishing.own_material import SECRET
from tests.publishing.small_book import SmallBook

pytestmark = pytest.mark.slow

PAGE = """
## Tư liệu

Tải [dữ liệu](rent.csv), {download}`giá thuê.csv` hoặc [bản sao](<giá thuê.csv>).[^a]
Xem [chương sau](r-squared.md) và [mục ấy](r-squared.md#vi-r-squared-score).[^2]

H{sub}`2`O và m{sup}`3`\\
dòng mới <!-- a comment -->

[^a]: Chú thích *đầu*, có $x^2$.
[^2]: Chú thích sau.

Tiền thuê
: Nghĩa một.
: Nghĩa hai.

```{warning}
Coi chừng.[^a]
```

```{admonition} Hộp riêng
Trong hộp.
```

```{table} Bảng giá
| Quận | Giá |
|---|--:|
| Ba Đình | 12 |
```

```{list-table} Bảng kê
:header-rows: 1

* - Tên
* - Nhà nhỏ
```

:::{slide} Riêng
[đáp án](key.csv)
:::

## Hết
"""
SHOWN = """dữ liệu, giá thuê.csv, bản sao, chương sau, mục ấy, dòng mới, Chú thích sau, Tiền thuê, \
Nghĩa một, Nghĩa hai, Cảnh báo, Coi chừng, Hộp riêng, Trong hộp, Bảng giá, Bảng kê, Nhà nhỏ"""
REFUSED = {
    "[x](<mất rồi.csv>)": "mất rồi.csv does not exist",
    "[x](teaching.md)": "teaching.md is not a page",
    "{download}`errors.md`": "errors.md is a Markdown source",
    "[x](../../exercises/r2_by_hand/solution.py)": "solution.py may be private",
    "[x](../quizzes/r-squared.yml)": "r-squared.yml may be private",
    ":::{slide} A\nB[^b]\n:::\n\n[^b]: C": "cannot have a footnote",
    "[^lost]: Words.": "nothing refers to the footnote [^lost]",
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = SmallBook(tmp_path_factory.mktemp("markdown"))
    book.append("book/vi/errors.md", PAGE)
    book.append("book/vi/teaching.md", "[key](key.csv)")
    book.write("book/vi/key.csv", SECRET)
    book.write("book/vi/rent.csv", "rent")
    book.write(unicodedata.normalize("NFD", "book/vi/giá thuê.csv"), "giá")  # from a Mac
    assert book.start("build", "--lang", "vi").communicate()[1] == ""
    return book


def downloads(book):
    links = BeautifulSoup(book.page("errors"), "html.parser").select("article a.download")
    files = [book.site / "vi" / unquote(link["href"]) for link in links]
    return [(file.name, file.read_text(encoding="utf-8")) for file in files]


def test_every_output_shows_it(book):
    page = BeautifulSoup(book.page("errors"), "html.parser").article
    cells = json.loads((book.site / "vi/errors.ipynb").read_bytes())["cells"]
    notebook = "".join("".join(cell["source"]) for cell in cells)
    pages = pypdfium2.PdfDocument(book.root / "_build/pdf/r2book-vi.pdf")
    pack = " ".join(" ".join(each.get_textpage().get_text_range() for each in pages).split())
    for output in page.get_text(), notebook, pack:
        assert [words for words in SHOWN.split(", ") if words not in output] == []
    assert "H<sub>2</sub>O và m<sup>3</sup><br />" in notebook
    assert "<sup>1</sup> Chú thích *đầu*" in notebook
    assert page.find("a", string="chương sau")["href"] == "r-squared.html"
    assert page.find("a", string="mục ấy")["href"] == "r-squared.html#vi-r-squared-score"
    assert page.caption.get_text().strip() == "Bảng giá"


def test_the_site_has_the_linked_files_as_they_are_now_and_no_others(book):
    assert downloads(book) == [("rent.csv", "rent"), *[("giá thuê.csv", "giá")] * 2]
    assert not [file for file in files_under(book.site) if SECRET.encode() in file.read_bytes()]
    book.write("book/vi/rent.csv", "dearer")
    book.build()
    assert downloads(book)[0] == ("rent.csv", "dearer")
    assert len(list(book.site.glob("vi/_downloads/*/*"))) == 2


def test_what_cannot_be_published_is_named_with_its_page(book):
    book.append("book/vi/preface.md", added := "\n\n".join(REFUSED))
    lines = book.build(fails=True).splitlines()
    book.edit("book/vi/preface.md", added, "")
    for line, fault in zip(lines, REFUSED.values(), strict=True):
        assert line.startswith("book/vi/preface.md:") and fault in line
