"""English, which sorts first, is added to the small book as docs/translating.md says."""

import re
import shutil
from contextlib import contextmanager

import polib
import pypdfium2
import pytest

from r2book.paths import CONTENT
from r2book.storage import files_under
from tests.publishing.pseudo_translation import MARKED, translate
from tests.publishing.small_book import SmallBook

pytestmark = pytest.mark.slow
LOCALE = "code/r2book/locales/en"
SOURCE = "ims:\n  cite: IMS\n  entry: A book.\n  note: {vi: Một giáo trình., zh: 教材。}\n"


def run(book, *arguments, status=0):
    process = book.start(*arguments)
    output, errors = process.communicate()
    assert process.returncode == status, errors
    return output + errors


def vietnamese(text):
    return re.findall(rf"\w*[{MARKED}đ]\w*", text)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = SmallBook(tmp_path_factory.mktemp("third"))
    book.write("book/sources.yml", SOURCE)
    for lang in ("vi", "zh"):
        book.append(f"book/{lang}/credits.md", "```{sources}\n```")
    before = {file: file.read_bytes() for file in files_under(book.root)}
    book.edit("code/r2book/messages.py", '= ("vi", "zh")', '= ("vi", "zh", "en")')
    assert "is not translated into en yet" in run(book, "translate", "en", status=1)
    translate(book.root)
    changed = [file.name for file, content in before.items() if file.read_bytes() != content]
    assert changed == ["messages.py"]
    return book


@contextmanager
def undone(book):
    """The tests share one book."""
    before = {file: file.read_bytes() for file in files_under(book.root)}
    try:
        yield
    finally:
        for file, content in before.items():
            if not file.exists() or file.read_bytes() != content:
                file.write_bytes(content)


def retranslate(book, name, change):
    """Change the first translation that can be, and give the start of its original."""
    po = polib.pofile(book.root / name)
    entry = next(entry for entry in po if change(entry.msgstr) != entry.msgstr)
    entry.msgstr = change(entry.msgstr)
    po.save()
    return " ".join(entry.msgid.split())[:30]


def test_every_output_is_in_the_new_language_and_the_first_stays_first(book):
    run(book, "build", "--only", "site")
    landing = (book.site / "index.html").read_text("utf-8")
    assert '<html lang="vi"' in landing
    assert re.findall(r'href="(\w+)/index.html"', landing) == ["vi", "zh", "en"]
    assert re.findall(r'tool language" lang="(.+?)"', book.page("errors")) == ["zh-CN", "en-GB"]
    assert "Mot giao trinh." in (book.site / "en/credits.html").read_text("utf-8")
    for name in ("r-squared.html", "messages.js"):
        page = (book.site / "en" / name).read_text("utf-8")
        assert vietnamese(page.replace("Tiếng Việt", "")) == []

    run(book, "build", "--lang", "en", "--only", "pdf")
    for name in ("r2book-en-instructor.pdf", "slides/en/r-squared.pdf"):
        document = pypdfium2.PdfDocument(book.root / "_build/instructor" / name)
        printed = " ".join(page.get_textpage().get_text_bounded() for page in document)
        assert "Chuong 2" in printed
        assert vietnamese(printed) == []


def test_exercises_are_started_and_graded_in_it(book, tmp_path):
    own = tmp_path / "mean_error"
    run(book, "exercise", "new", own, "--lang", "en")
    manifest = (own / "exercise.yml").read_text("utf-8")
    assert "  en: " in manifest and "  vi: " not in manifest and vietnamese(manifest) == []

    old = shutil.copytree(
        CONTENT / "tests/questions/released/mean_error", tmp_path / "a/mean_error"
    )
    (tmp_path / "class").mkdir()
    shutil.copy(book.root / "exercises/r2_by_hand/solution.py", tmp_path / "class/an.py")
    options = ["--lang", "en", "--no-isolation", "--exercises", f"r2_by_hand,{old}"]
    run(book, "grade", tmp_path / "class", "--out", tmp_path / "marks", *options)
    (feedback,) = (file.read_text("utf-8") for file in tmp_path.glob("marks/feedback/*.html"))
    title = polib.pofile(book.root / "exercises/r2_by_hand/exercise.en.po")[0]
    assert title.msgstr in feedback and title.msgid not in feedback
    assert re.search(r"title:\s+vi: (.+)", (old / "exercise.yml").read_text("utf-8"))[1] in feedback


def test_whatever_is_missing_fails_the_build_by_name(book):
    files = {
        "book/quizzes/r-squared.en.po": "book/quizzes/r-squared.yml",
        "exercises/r2_by_hand/exercise.en.po": "exercises/r2_by_hand/exercise.yml",
        "book/terms.en.po": "book/terms.csv",
        "book/sources.en.po": "book/sources.yml",
    }
    with undone(book):
        said = [
            f'{source}: no translation into en of "{retranslate(book, po, lambda _: "")}'
            for po, source in files.items()
        ]
        retranslate(book, "exercises/r2_by_hand/exercise.en.po", lambda t: t.replace("<<", "<<2*"))
        book.edit("book/problems/r-squared.yml", "It is $<<n>>/2$.", "{vi: Mới., zh: 新。}")
        book.edit("exercises/r2_by_hand/solution.py", "# vi: ", "# vi: Sửa. ")
        book.edit("book/en/errors.md", "<<score:.1f>>", "<<time>>")
        (book.root / "book/en/preface.md").unlink()
        errors = run(book, "build", "--lang", "en", status=1)
    for fault in [
        *said,
        "exercises/r2_by_hand/exercise.en.po: only one of",
        'book/problems/r-squared.yml: no translation into en of "Mới."',
        'exercises/r2_by_hand/exercise.yml: no translation into en of "Sửa. ',
        "book/en/errors.md: only one of it and book/vi/errors.md has a <<field>> that uses time",
        "book/en/preface.md: is missing",
    ]:
        assert fault in errors


def test_so_does_a_fault_in_a_catalogue(book):
    with undone(book):
        book.edit(f"{LOCALE}/explorables.toml", '\nflat = "', '\nrenamed = "')
        book.edit(f"{LOCALE}/book.toml", "Chuong {n}", "Chuong {number}")
        book.edit(f"{LOCALE}/site.toml", '"Muc luc"', '""')
        (book.root / LOCALE / "exam.toml").unlink()
        errors = run(book, "build", "--lang", "en", status=1)
    assert 'explorables.toml: no translation of explorables.squares.flat, "Đường' in errors
    assert (
        'book.chapter: only one of "Chương {n}" and "Chuong {number}" has {number}, {n}' in errors
    )
    assert f'{LOCALE}/site.toml: no translation of site.contents, "Mục lục"' in errors
    assert f"{LOCALE}/exam.toml: is missing" in errors


def test_an_edited_original_keeps_its_translation_for_review(book):
    with undone(book):
        book.edit("book/sources.yml", "Một giáo trình.", "Một giáo trình hay.")
        assert '"Một giáo trình hay."' in run(book, "translate", "en", status=1)
        po = polib.pofile(book.root / "book/sources.en.po")
        assert (po[0].msgstr, po[0].fuzzy) == ("Mot giao trinh.", True)
        po[0].fuzzy = False
        po.save()
        assert "Everything is translated" in run(book, "translate", "en")
