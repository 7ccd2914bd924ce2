"""``r2book build`` beside plain ``jupyter-book build .``, and ``r2book serve``, on the real book.

Cold means no executed page, doctree, bundle, font subset or PDF from an earlier build. Downloads
(npm packages and the browser's NumPy) count as installation, and are in place for both.

A save is timed from the writing of the file to the frame in which Chromium shows the new text.
Name ``build`` or ``serve`` to time only that.
"""

import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

import yaml
from playwright.sync_api import sync_playwright

from r2book.paths import CONTENT
from tests.benchmarks.measure import R2BOOK, seconds
from tests.browser.hosting import launch
from tests.publishing.served import serving
from tests.publishing.small_book import cache_with_downloads

STOCK = [Path(sys.executable).with_name("jupyter-book"), "build", "."]
PAGE = Path("book/vi/diagnostics.md")
SAVED_PAGES = ("vi/errors", "vi/diagnostics", "zh/regression-table")
SAVES = 4  # of each page
NOTE_TIME = """addEventListener("DOMContentLoaded", () =>
    requestAnimationFrame(() => setTimeout(() => (window.shownAt = Date.now() / 1000))))"""
SHOWN_AT = "words => document.body?.textContent.includes(words) && window.shownAt"


def copy_of_the_book(folder):
    """A copy to build in, and the arguments that run a command there with an empty cache."""
    for name in ("book", "exercises"):
        shutil.copytree(CONTENT / name, folder / name)
    for name in ("_toc.yml", "_config.yml"):
        shutil.copy(CONTENT / name, folder)
    cache = cache_with_downloads(folder / ".cache")
    return {"cwd": folder, "env": {**os.environ, "R2BOOK_CACHE": str(cache)}}


def lengthen(folder, times, same_code=False):
    """Put each chapter of a copy there ``times`` times. With ``same_code``, its cells run once."""
    toc = yaml.safe_load((folder / "_toc.yml").read_text(encoding="utf-8"))
    for part in filter(lambda part: part.get("numbered"), toc["parts"]):
        for copy, chapter in product(range(1, times), list(part["chapters"])):
            path = Path(chapter["file"])
            name = f"{path.name}-{copy}"
            for source in folder.glob(f"book/*/{path.name}.md"):
                labels = rf"\b({source.parent.name}(?:-fig)?)-{path.name}\b"
                text = re.sub(labels, rf"\1-{name}", source.read_text(encoding="utf-8"))
                if not same_code:
                    text = text.replace("import r2book\n", f"import r2book  # {copy}\n", 1)
                source.with_stem(name).write_text(text, encoding="utf-8")
            for bank in ("quizzes", "problems"):
                for file in (folder / "book" / bank).glob(f"{path.name}.*"):
                    shutil.copy(file, file.with_name(file.name.replace(path.name, name, 1)))
            part["chapters"].append({"file": path.with_name(name).as_posix()})
    (folder / "_toc.yml").write_text(yaml.dump(toc), encoding="utf-8")


def edit(page, old, new):
    text = page.read_text(encoding="utf-8")
    assert old in text
    page.write_text(text.replace(old, new, 1), encoding="utf-8")


def build_times(command, folder, there):
    times = {"cold": seconds(command, **there), "no change": seconds(command, **there)}
    edit(folder / PAGE, "\n## ", "\n## Sửa: ")
    times["one page's prose"] = seconds(command, **there)
    edit(folder / PAGE, "import r2book\n", "import r2book  # sửa\n")
    times["one page's code"] = seconds(command, **there)
    return times


def compare_builds(folder, there):
    """Whether a cold build takes a third of the stock one's time, and no other takes longer."""
    with tempfile.TemporaryDirectory() as other:
        stock = build_times(STOCK, Path(other), copy_of_the_book(Path(other)))
    ours = build_times([*R2BOOK, "build"], folder, there)
    print(f"{'':<18}{'jupyter-book (HTML)':>20}{'r2book (sites, PDFs)':>22}{'speed-up':>10}")
    for case in stock:
        print(f"{case:<18}{stock[case]:>18.1f} s{ours[case]:>20.1f} s", end="")
        print(f"{stock[case] / ours[case]:>9.1f}×")
    return all(stock[case] / ours[case] >= (3 if case == "cold" else 1) for case in stock)


def save_times(folder, there, tab):
    """Each save adds a paragraph with a new formula under the page's first section heading."""
    times = []
    with serving(**there) as served:
        for name in SAVED_PAGES:
            tab.goto(f"{served.address}{name}.html")
            source = folder / "book" / f"{name}.md"
            for _ in range(SAVES):
                time.sleep(1.5)  # long enough for the server to take up work that a save interrupts
                words = f"Saved {time.time_ns()}"
                paragraph = rf"\g<0>\n{words}, $x_{{{words[-9:]}}}$.\n"
                text = re.sub(r"\n## .*\n", paragraph, source.read_text("utf-8"), count=1)
                saved = time.time()
                source.write_text(text, encoding="utf-8")
                shown = tab.wait_for_function(SHOWN_AT, arg=words, polling=100, timeout=120_000)
                times.append(shown.json_value() - saved)
        tab.goto("about:blank")
    return times


def time_saves(folder, there):
    """Whether the usual save is shown within a second."""
    print(f"{'r2book serve, a saved paragraph':<34}{'median':>8}{'slowest':>10}")
    medians = []
    with sync_playwright() as playwright:
        tab = launch(playwright).new_page()
        tab.add_init_script(NOTE_TIME)
        for case, length in ("the book", 1), ("ten times the chapters", 10):
            lengthen(folder, length, same_code=True)
            times = save_times(folder, there, tab)
            medians.append(statistics.median(times))
            print(f"{case:<34}{medians[-1]:>6.2f} s{max(times):>8.2f} s", flush=True)
    return max(medians) <= 1


def main():
    parts = {"build": compare_builds, "serve": time_saves}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        downloads = "from r2book.publishing.hosting import own_data, slim; "
        seconds([sys.executable, "-c", f"{downloads}own_data.with_evaluation(slim.python())"])
        there = copy_of_the_book(folder)
        met = [parts[part](folder, there) for part in sys.argv[1:] or parts]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
