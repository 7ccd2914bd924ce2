import re

import pytest
from playwright.sync_api import expect

from r2book.publishing import contents
from r2book.publishing.terms import terms
from tests.browser.live import violations
from tests.browser.reading import PHONE, cut_off, is_uncovered, settle, switch_language
from tests.browser.scripts import script

PRINT = """(printed) => {
    const output = Object.assign(document.createElement("pre"), {className: "live-output"});
    document.querySelector(".cell").append(output);
    output.append(printed);
}"""
LINES_OF_EACH_WORD = script("lines-of-each-word")


def test_wide_output_keeps_its_columns_or_wraps_between_numbers(page, site_url):
    page.set_viewport_size(PHONE)
    page.goto(site_url + "vi/errors.html")
    row = ["-0.980"] * 7
    numbers = [f"{-1.5 * 10.0**-power:.{power % 4}e}" for power in range(40)]
    for words, one_line in [(row, True), (numbers, False)]:
        page.evaluate(PRINT, " ".join(words))
        assert cut_off(page) == []
        shown = page.locator(".live-output").last.evaluate(LINES_OF_EACH_WORD)
        assert [word for word, tops in shown if len(tops) == 1] == words
        assert (len({tops[0] for _, tops in shown}) == 1) == one_line


def test_an_option_in_the_text_is_not_split_at_its_hyphens(page, site_url):
    page.goto(site_url + "zh/uncertainty.html")
    option = page.locator("p code", has_text="--features")
    for width in range(320, 420, 10):
        page.set_viewport_size({**PHONE, "width": width})
        ((_, tops),) = option.evaluate(LINES_OF_EACH_WORD)
        assert len(tops) == 1


@pytest.mark.parametrize(("lang", "from_disk"), [("vi", False), ("zh", True)])
def test_a_term_opens_in_place_by_touch_and_keyboard(page, site_url, built, lang, from_disk):
    root = f"{(built / 'site').as_uri()}/" if from_disk else site_url
    address = f"{root}{lang}/errors.html"
    page.set_viewport_size(PHONE)
    page.goto(address)
    (residual,) = (term for term in terms() if term.name("en") == "residual")
    term = page.locator(".term").get_by_role("button", name=residual.name(lang), exact=True).first
    card = page.get_by_role("dialog", name=residual.name(lang))

    term.click()
    expect(card).to_be_in_viewport(ratio=0.99)
    expect(card).to_have_accessible_description(re.compile(re.escape(residual.definition(lang))))
    assert from_disk or violations(page, "html") == []  # axe cannot read styles from disk
    page.mouse.click(2, 300)
    expect(card).to_be_hidden()
    for key in ("Enter", "Space"):
        term.press(key)
        expect(card.get_by_role("button")).to_be_focused()
        page.keyboard.press("Escape")
        expect(card).to_be_hidden()
        expect(term).to_be_focused()
    assert page.url == address

    term.click()
    card.get_by_role("link").last.click()
    expect(page.locator("dt:target")).to_have_text(residual.name(lang))


def test_the_notebook_is_saved_from_disk(page, built):
    page.goto((built / "site" / "zh" / "errors.html").as_uri())
    with page.expect_download() as download:
        page.click('a[href="errors.ipynb"]')
    assert download.value.suggested_filename == "errors.ipynb"
    assert download.value.path().read_bytes() == (built / "site/zh/errors.ipynb").read_bytes()


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("glossary", "dt[id$=-term-outlier]"),
        ("regression-table", "h3:text('Stata')"),
        ("interpretation", "h3 >> nth=1"),
    ],
)
def test_the_language_switch_keeps_an_entry_or_a_subsection(page, site_url, name, place):
    page.set_viewport_size(PHONE)
    page.goto(f"{site_url}vi/{name}.html")
    settle(page)
    page.locator(place).evaluate("(box) => scrollBy(0, box.getBoundingClientRect().top - 75)")
    for lang in ("zh", "vi"):
        switch_language(page, lang)
        page.wait_for_url(f"**/{lang}/**")
        assert is_uncovered(page.locator(place))
        assert page.locator(place).bounding_box()["y"] < 150


def test_the_language_switch_keeps_the_place_within_a_long_section(page, site_url):
    page.set_viewport_size(PHONE)
    page.goto(site_url + "vi/r-squared.html")
    cell = page.locator("[id$=-r-squared-decomposition] .cell").last
    settle(page)
    cell.evaluate("(box) => scrollBy(0, box.getBoundingClientRect().top - 250)")
    switch_language(page, "zh")
    page.wait_for_url("**/zh/**")
    expect(cell).to_be_in_viewport()


def test_the_phone_menu_shows_where_the_reader_is(page, site_url):
    last = contents.chapters("vi")[-1]
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{site_url}vi/{last.name}.html#vi-{last.name}-summary")
    settle(page)
    page.click(".menu")
    assert is_uncovered(page.locator('.sidebar [aria-current="page"]'))
    assert is_uncovered(page.locator('.sidebar [aria-current="location"]'))
    numbers = [number.strip() for number in page.locator("h2 .section-number").all_text_contents()]
    assert numbers[0] == f"{last.number}.1"
    expect(page.locator(".sidebar ul ul .number")).to_have_text(numbers)


def test_tab_never_stops_under_the_bar(page, site_url):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(site_url + "vi/r-squared.html")
    page.locator(".quiz summary").first.focus()
    focused = page.locator(":focus")
    for key in ["Shift+Tab"] * 8 + ["Tab"] * 4:
        page.keyboard.press(key)
        # Put the control behind the bar, step off it without scrolling, and come back.
        back = "Tab" if key != "Tab" else "Shift+Tab"
        control = focused.element_handle()
        page.keyboard.press(back)
        settle(page)
        control.evaluate("(box) => scrollBy(0, box.getBoundingClientRect().top - 5)")
        page.keyboard.press(key)
        settle(page)
        assert 54 <= focused.bounding_box()["y"] < 800
