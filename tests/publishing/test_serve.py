import contextlib
import os
import re
import shutil
import signal
import tempfile
from pathlib import Path

import psutil
import pytest

from r2book.storage import files_under
from tests.publishing.served import eventually, serving
from tests.publishing.small_book import CHAPTER, SmallBook, cache_with_downloads

pytestmark = pytest.mark.slow
ERRORS, PREFACE = "book/vi/errors.md", "book/vi/preface.md"
#: The preview's own script, and the release's name, which a build takes from the whole site.
OWN = re.compile(rb'<script data-events.*?</script>|\?v=\w+|"release": "\w+"', re.DOTALL)
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1" fill="red"/></svg>'
OWN_FILES = """\
![A dot](dot.svg)

```{code-cell} python
from pathlib import Path

total = sum(map(int, Path("rows.csv").read_text().split(",")))
print("Sum", total, "far", Path("FAR").read_text())
```
"""


@pytest.fixture
def book(tmp_path):
    book = SmallBook(tmp_path)
    for name in ("errors", "r-squared"):
        book.edit(f"book/vi/{name}.md", "time.time_ns()", "0")
    return book


def preview_of(book):
    return serving("--lang", "vi", cwd=book.root, env=book.env)


def assert_same_as_a_cold_build(book, served):
    with tempfile.TemporaryDirectory(dir=book.root.parent) as folder:
        env = {**book.env, "R2BOOK_CACHE": str(cache_with_downloads(Path(folder, "cache")))}
        build = book.start("build", "--lang", "vi", "--out", folder, env=env)
        assert not build.communicate()[1]
        site = Path(folder, "site")
        names = [file.relative_to(site).as_posix() for file in files_under(site)]
        assert {"pdf/r2book-vi.pdf", "vi/search.js", "_static/python.json"} <= set(names)
        for name in names:
            if not name.startswith(".") and not name.endswith("offline.js"):
                assert OWN.sub(b"", served.get(name)) == OWN.sub(b"", (site / name).read_bytes()), (
                    name
                )


def replace_by_rename(book, name, old, new):
    """As Vim and others save, with a swap file, and with a date that is no newer."""
    file = book.root / name
    swap, draft = file.with_name(f".{file.name}.swp"), file.with_name("4913")
    swap.write_bytes(b"\0")
    draft.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    shutil.copystat(file, draft)
    file.rename(file.with_name(f"{file.name}~"))
    draft.rename(file)
    swap.unlink()


def test_whatever_is_saved_the_preview_is_what_a_cold_build_makes(book):
    figure = (
        "```{explorable} squares\n:name: vi-fig-errors-first\n\nFirst.\n```\n\n(vi-errors-score)="
    )
    book.write(PREFACE, CHAPTER.partition("(")[0] + (book.root / PREFACE).read_text("utf-8"))
    book.append(PREFACE, "See {numref}`vi-fig-errors-line` on {term}`phần dư`.")
    book.append("book/vi/credits.md", "```{terms}\n```")
    book.write("book/terms.csv", "en,vi,zh,vi_definition\nresidual,phần dư,残差,What is left.\n")
    book.write(far := book.root.parent / "far.csv", "10")
    book.write("book/vi/rows.csv", "1,2")
    book.write("book/vi/dot.svg", DOT)
    with preview_of(book) as served:

        def save(name, old, new, *shown, save=book.edit):
            """Each file is asked for before the save too, so that there is a copy to go stale."""
            for path, words in zip(shown[::2], shown[1::2], strict=True):
                assert words not in served.text(f"vi/{path}")
            save(name, old, new)
            for path, words in zip(shown[::2], shown[1::2], strict=True):
                assert words in served.text(f"vi/{path}")

        first_pack = served.get("pdf/r2book-vi.pdf")
        save(
            ERRORS,
            "Title of errors",
            "Renamed",
            "r-squared.html",
            "Renamed",
            "messages.js",
            "Renamed",
        )
        save(
            ERRORS,
            "(vi-errors-score)=",
            "## Start\n\n(vi-errors-score)=",
            "r-squared.html",
            "Mục 1.2",
        )
        save(ERRORS, "(vi-errors-score)=", figure, "preface.html", "Hình 1.2")
        new = "Lately $\\zeta$ is <<score * 2:.0f>>. The score"
        save(ERRORS, "The score", new, "errors.html", "is −298", "search.js", "Lately")
        save(
            ERRORS,
            "[11, 12, 13]",
            "[1, 2, 4]",
            "errors.html",
            "is 0.5",
            "errors.ipynb",
            "[1, 2, 4]",
        )
        save(
            ERRORS,
            "Lately",
            "Newly",
            "errors.html",
            "Newly",
            save=lambda *a: replace_by_rename(book, *a),
        )
        problem = "book/problems/r-squared"
        save(f"{problem}.yml", "id: half", "id: half\n  computer: true", "r-squared.ipynb", "Halve")
        save(f"{problem}.py", "1000, 2000", "7000, 7001", "r-squared.problems.js", "7000/2")
        quiz = "book/quizzes/r-squared.yml"
        save(quiz, "Mô hình A có", "Mô hình Z có", "r-squared.html", "Mô hình Z")
        save(
            "exercises/r2_by_hand/exercise.yml",
            "Tự tính R²",
            "Tên mới",
            "r-squared.html",
            "Tên mới",
        )
        save(PREFACE, "Text.", OWN_FILES.replace("FAR", str(far)), "preface.html", "Sum 3")
        save("book/vi/rows.csv", "1,2", "5,2", "preface.html", "Sum 7")
        save(far, "10", "20", "preface.html", "far 20")
        picture = served.text("vi/preface.html")
        book.edit("book/vi/dot.svg", "red", "blue")
        assert served.text("vi/preface.html") != picture
        assert_same_as_a_cold_build(book, served)
        assert served.get("pdf/r2book-vi.pdf") != first_pack

        # These take a new worker.
        save("book/terms.csv", "What is left", "The rest", "preface.html", "The rest")
        book.write("book/vi/added.md", "(vi-added)=\n# An added page\n")
        entry = "- file: book/vi/errors"
        save("_toc.yml", entry, f"- file: book/vi/added\n  {entry}", "preface.html", "Hình 2.2")
        assert "An added page" in served.text("vi/added.html")
        book.edit("_toc.yml", "  - file: book/vi/r-squared\n", "")
        (book.root / "book/vi/r-squared.md").unlink()
        assert served.get("vi/r-squared.html") == 404
        book.append("code/r2book/__init__.py", "r2_score = lambda *_: 0.25")
        eventually(lambda: "score is 0.2," in served.text("vi/errors.html"))
        assert_same_as_a_cold_build(book, served)

        assert served.get("vi/teaching.html") == served.get("../../_toc.yml") == 404


def test_each_fault_is_told_until_it_is_mended(book):
    book.write(far := book.root.parent / "far.csv", "10")
    cell = f"import pathlib\nint(pathlib.Path({str(far)!r}).read_text())"
    book.append(ERRORS, f"```{{code-cell}} python\n{cell}\n```")
    faults = [
        (ERRORS, "Title of errors", "{ref}`vi-nowhere`", "vi-nowhere"),
        (ERRORS, "import time", "1 / 0", "ZeroDivisionError"),
        (ERRORS, "The score", "$\\frac{1$", "KaTeX"),
        (PREFACE, "Text.", "(vi-errors-score)=\n## Taken", "duplicate label vi-errors-score"),
        (ERRORS, "vi-errors-score", "vi-errors-moved", "r-squared"),  # it breaks another page
        ("book/problems/r-squared.yml", "n / 2", "m / 2", "NameError"),
        (far, "10", "ten", "invalid literal"),  # outside the book, where nothing is watched
        ("_toc.yml", "file:", "page:", "_toc.yml must"),
        ("code/r2book/publishing/maths.py", "import json", "import json(", "SyntaxError"),
    ]
    with preview_of(book) as served:
        good = OWN.sub(b"", served.get("vi/r-squared.html"))
        for name, old, new, cause in faults:
            before = (book.root / name).read_text(encoding="utf-8")
            book.edit(name, old, new)
            eventually(lambda cause=cause: cause in served.status()["error"])
            book.write(name, before)
            eventually(lambda: not served.status()["error"])
            assert OWN.sub(b"", served.get("vi/r-squared.html")) == good, cause


def running(group):
    found = []
    for process in psutil.process_iter():
        with contextlib.suppress(ProcessLookupError, psutil.Error):
            if os.getpgid(process.pid) == group and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


@pytest.mark.parametrize(
    "stop",
    [
        lambda served: os.killpg(served.process.pid, signal.SIGINT),  # as Ctrl-C does
        lambda served: served.stop(signal.SIGTERM),
    ],
)
def test_an_endless_cell_holds_up_neither_the_next_save_nor_stopping(book, stop):
    started = book.root.parent / "started"
    endless = f"import time\nopen({str(started)!r}, 'w').close()\ntime.sleep(280)"
    with preview_of(book) as served:
        book.edit(ERRORS, "import time", endless)
        eventually(started.exists)
        book.edit(ERRORS, endless, "import time, os  # mended\nos.system('cat; echo noise')")
        eventually(
            lambda: not served.status()["error"] and "mended" in served.text("vi/errors.html")
        )

        started.unlink()
        book.edit(ERRORS, "import time", endless)
        eventually(started.exists)
        assert len(running(served.process.pid)) > 3
        stop(served)
        eventually(lambda: not running(served.process.pid), seconds=60)
    assert not any((book.root / "_build").iterdir())
