import re
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from r2book.messages import LANGUAGES, text
from r2book.publishing import contents
from tests.benchmarks.weight import first_view
from tests.browser.live import violations
from tests.browser.reading import cut_off, switch_language

PAGES = ["index.html"] + [
    f"{lang}/{name}.html"
    for lang in LANGUAGES
    for name in ("index", "review", *(page.name for page in contents.pages(lang)))
]


@pytest.mark.parametrize("path", PAGES)
def test_a_page_is_light_accessible_and_fits_a_phone(page, site_url, built, path):
    assert first_view(page, site_url, built / "site", path) <= 300_000
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert violations(page, "html") == []
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert cut_off(page) == []


@pytest.mark.parametrize("path", ["index.html", "vi/r-squared.html", "zh/diagnostics.html"])
def test_dark_mode_on_a_desktop_is_accessible(page, site_url, path):
    page.emulate_media(color_scheme="dark")
    page.goto(site_url + path)
    assert page.get_attribute("html", "data-theme") == "dark"
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert violations(page, "html") == []


def test_every_link_leads_somewhere(built):
    sources = {(built / "site" / path).resolve(): None for path in PAGES}
    sources = {file: file.read_text(encoding="utf-8") for file in sources}
    for file, source in sources.items():
        for address in re.findall(r'\b(?:href|src)="([^"]*)"', source):
            url = urlsplit(unescape(address))
            if url.scheme:
                continue
            assert not url.path.startswith("/"), f"{address} breaks under a sub-path"
            target = (file.parent / unquote(url.path)).resolve() if url.path else file
            assert target.is_file(), f"{file}: {address}"
            if url.fragment:
                assert f'id="{unquote(url.fragment)}"' in sources[target], f"{file}: {address}"


@pytest.mark.parametrize("path", PAGES[1:])
def test_a_page_is_in_its_language_with_no_markup_showing(built, path):
    source = (built / "site" / path).read_text(encoding="utf-8")
    assert f'<html lang="{text("common.tag", path[:2])}"' in source
    prose = re.sub(r"(?s)<(script|pre|code|math)\b.*?</\1>|<[^>]+>", "", source)
    assert not re.findall(r"\*\*|&lt;&lt;|:::|\{\w+\}`|\$|Fig\. |Show code|Search", prose)
    for image in re.findall(r"<img [^>]*_images[^>]*>", source):
        assert len(re.search(r'alt="([^"]*)"', image)[1]) > 10
        assert 'alt="_images' not in image


def test_the_language_switch_keeps_the_place(page, site_url):
    page.goto(site_url + "vi/r-squared.html#vi-r-squared-variance")
    switch_language(page, "zh")
    expect(page).to_have_url(site_url + "zh/r-squared.html#zh-r-squared-variance")


def test_the_phone_menu_opens_and_the_theme_is_remembered(page, site_url):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(site_url + "zh/errors.html")
    page.click(".dark")
    expect(page.locator(".sidebar")).to_be_hidden()
    page.click(".menu")
    page.click('.sidebar a[href="overfitting.html"]')
    expect(page).to_have_url(site_url + "zh/overfitting.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_quiz_explains_the_option_chosen(page, site_url, lang):
    page.goto(f"{site_url}{lang}/errors.html")
    for verdict in ("wrong", "right"):
        option = page.locator(f".quiz .fold-{verdict}").first
        expect(option.locator(".why")).to_be_hidden()
        option.locator("summary").click()
        expect(option.locator(".why")).to_be_visible()
        expect(option.locator(".why")).to_contain_text(text(f"book.quiz.{verdict}", lang))
