from playwright.sync_api import expect

from tests.publishing.served import serving
from tests.publishing.small_book import SmallBook

PAGE = "book/vi/errors.md"


def test_the_browser_follows_each_save_and_keeps_its_place(tmp_path, page):
    book = SmallBook(tmp_path)
    book.append(PAGE, "A line.\n\n" * 100)
    with serving("--lang", "vi", cwd=book.root, env=book.env) as served:
        page.goto(served.address + "vi/errors.html")
        page.evaluate("scrollTo({top: 1500, behavior: 'instant'})")
        book.edit(PAGE, "Title of errors", "Saved {ref}`vi-nowhere`")
        expect(page.locator("body > pre")).to_contain_text("vi-nowhere")
        book.edit(PAGE, "{ref}`vi-nowhere`", "again")
        expect(page.locator("h1")).to_contain_text("Saved again")
        expect(page.locator("body > pre")).to_have_count(0)
        page.wait_for_function("Math.abs(scrollY - 1500) < 50")

        book.edit(PAGE, "import time", "1 / 0")
        page.reload()
        expect(page.locator("body > pre")).to_contain_text("ZeroDivisionError")
        book.edit(PAGE, "1 / 0", "import time")
        expect(page.locator("h1")).to_contain_text("Saved again")
        page.close()
