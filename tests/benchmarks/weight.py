"""What Chromium fetches for the first view of each chapter, gzipped, with fonts, figures aside;
and then for the first Run.
"""

import gzip
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from r2book.messages import LANGUAGES
from r2book.publishing import contents
from tests.benchmarks.measure import R2BOOK, seconds
from tests.browser import live
from tests.browser.hosting import hosted, launch


def gzipped(fetched, url, site):
    assert all(address.startswith(url) for address in fetched)
    files = {site / urlsplit(address[len(url) :]).path for address in fetched}
    return sum(len(gzip.compress(f.read_bytes())) for f in files if f.parent.name != "_images")


def first_view(page, url, site, path):
    """Open a page on a phone, and return the bytes of its first view."""
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(url + path, wait_until="networkidle")
    return gzipped(fetched, url, site)


def first_run(page, url, site, path):
    """The further bytes that running a page's first cell takes."""
    page.goto(url + path, wait_until="networkidle")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    cell = page.locator(live.CELLS).first
    assert live.run(cell) == live.built_output(cell)
    assert any(".wasm" in address for address in fetched)
    return gzipped([address for address in fetched if not address.startswith("blob:")], url, site)


def main(site=None):
    """Of a built site, or else of a new one."""
    with tempfile.TemporaryDirectory() as out:
        if not site:
            seconds([*R2BOOK, "build", "--out", out])
        measure(Path(site or f"{out}/site").resolve())


def measure(site):
    with hosted(site) as url, sync_playwright() as playwright:
        browser = launch(playwright)
        for lang in LANGUAGES:
            paths = [f"{lang}/{chapter.name}.html" for chapter in contents.chapters(lang)]
            weights = [first_view(browser.new_page(), url, site, path) / 1000 for path in paths]
            print(f"{lang}: {min(weights):.0f} to {max(weights):.0f} kB")
        print(f"first Run: {first_run(browser.new_page(), url, site, paths[0]) / 1e6:.2f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
