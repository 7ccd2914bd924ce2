import gzip
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from r2book.messages import LANGUAGES, text
from tests.benchmarks.weight import first_run
from tests.browser import live
from tests.browser.reading import switch_language

ENDLESS = "print('started')\nwhile True:\n    pass"


def open_cells(page, site_url, lang="vi"):
    page.goto(f"{site_url}{lang}/r-squared.html")
    return page.locator(live.CELLS).all()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_nothing_heavy_loads_before_the_first_run_which_shows_progress(page, site_url, built, lang):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    cell = open_cells(page, site_url, lang)[-1]
    page.wait_for_load_state("networkidle")
    assert not [url for url in fetched if any(n in url for n in ("python", "editor", ".zip"))]
    own = [built / "site" / "_static" / name for name in ("live.js", "live.css", "keep.js")]
    assert sum(len(gzip.compress(file.read_bytes())) for file in own) <= 12_000

    cell.evaluate(
        """(cell) => new MutationObserver(() => {
          globalThis.progress = cell.querySelector("progress")?.value ?? globalThis.progress;
        }).observe(cell, {subtree: true, childList: true})"""
    )
    assert live.run(cell) == live.built_output(cell) != ""
    assert page.evaluate("progress") == 1
    expect(cell.locator(".cell_output")).to_be_hidden()
    expect(cell.locator(".cm-editor")).to_be_visible()


def stale(cell):
    return cell.locator("[data-stale]")


def test_prices_in_the_millions_give_the_right_r2_and_larger_ones_a_warning(page, site_url):
    _, data, r2, *_ = open_cells(page, site_url)
    live.write(data, "x = np.arange(1, 6)\ny = np.array([12, 15, 23, 21, 29]) * 1_000_000")
    code = "p = (8 + 4 * x) * 10**6\nr2 = 1 - np.sum((y - p) ** 2) / np.sum((y - y.mean()) ** 2)"
    assert live.run(r2, code + "\nprint(f'{r2:.6f}')") == "0.888889"
    live.run(r2, "print((y * 1000) @ (y * 1000))")
    expect(r2).to_contain_text(text("hints.overflow", "vi", dtype="int64"))


def test_an_edit_survives_a_reload_and_a_change_of_language_and_reset_can_be_undone(page, site_url):
    cell = open_cells(page, site_url)[2]
    live.write(cell, "mine = 'của tôi'")
    for move in (page.reload, lambda: switch_language(page, "zh")):
        with page.expect_navigation():
            move()
        expect(cell.locator(".cm-content")).to_have_text("mine = 'của tôi'")
    cell.locator(".reset").click()
    expect(cell.locator(".cm-content")).not_to_contain_text("mine")
    page.reload()
    expect(cell.locator(".reset")).to_be_hidden()
    cell.locator(".undo").click()
    expect(cell.locator(".cm-content")).to_have_text("mine = 'của tôi'")


def test_edits_carry_down_the_page_and_are_blamed_only_when_used(page, site_url):
    first, second, third, *_, last = open_cells(page, site_url)
    live.write(second, "rng = np.random.default_rng(0)\nseen = []\nrng.normal()")
    live.write(third, "seen.append(rng.integers(100))")
    code = "seen.append(rng.integers(100))\nprint(*seen)"
    assert live.run(last, code) == live.run(last) == "51 26"
    expect(last).to_contain_text(text("live.used_edits", "vi"))

    assert "ZeroDivisionError" in live.run(last, "np.pi / 0")
    expect(last).not_to_contain_text(text("live.blame_edits", "vi"))
    assert "IndexError" in live.run(last, "seen[9]")
    expect(last).to_contain_text(text("live.blame_edits", "vi"))

    live.write(third, "seen.append(1)\nseen.append(1 / 0)")
    assert live.run(last) == "ZeroDivisionError: division by zero"
    expect(last).to_contain_text("một ô phía trên, dòng 2: seen.append(1 / 0)")
    last.locator(".go").click()
    expect(third.locator(".cm-content")).to_be_focused()

    live.run(first, "import numpy as np\nnp.set_printoptions(precision=1)\nnp.sum = None")
    for cell in (first, second, third, last):
        cell.locator(".reset").click()
    expect(last.locator(".cell_output")).to_be_visible()
    assert live.run(third) == live.built_output(third)


def test_output_is_stale_once_its_cell_or_one_above_changes(page, site_url):
    first, second, *_, last = open_cells(page, site_url)
    expect(stale(page)).to_have_count(0)
    live.write(second, "n = 1")
    expect(stale(last)).to_have_attribute("data-stale", text("live.stale.above", "vi"))
    assert live.run(last, "print(n)") == "1"
    expect(stale(last)).to_have_count(0)
    live.write(last, "print(n + 1)")
    expect(stale(last)).to_have_attribute("data-stale", text("live.stale.edited", "vi"))
    assert live.run(last) == "2"
    second.locator(".reset").click()
    expect(stale(last)).to_have_attribute("data-stale", text("live.stale.above", "vi"))
    expect(stale(first)).to_have_count(0)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_figure_that_cannot_be_drawn_again_says_that_it_lacks_an_edit_above(page, site_url, lang):
    first, *_, last = open_cells(page, site_url, lang)
    figure = page.locator(".cell:not(.live) .cell_output:has(img)").first
    live.write(last, "n = 1")
    expect(figure).not_to_have_attribute("data-stale", text("live.stale.built", lang))
    live.write(first, "n = 1")
    for act in (lambda: None, page.reload):
        act()
        expect(figure).to_have_attribute("data-stale", text("live.stale.built", lang))
    first.locator(".reset").click()
    expect(figure).not_to_have_attribute("data-stale", text("live.stale.built", lang))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_mishaps_are_explained_and_an_endless_loop_can_be_stopped(page, site_url, lang):
    *_, other, cell = open_cells(page, site_url, lang)
    for code, wanted in {
        "n = 1\nr2book.mse([1, 2], [n])": text(
            "live.place", lang, file=text("live.this_cell", lang), line=2, code="r2book.mse("
        ),
        "print(total)": text("hints.name", lang, name="total"),
        "if True:\npass": text("hints.indentation", lang),
        "np.ones(2)[2]": text("hints.index", lang),
        "np.ones(2) - np.ones(3)": text("hints.shape", lang),
        "np.ones(2) ^ 2": text("hints.caret", lang),
        "raise NotImplementedError": text("hints.unwritten", lang),
        "print（1）": text("feedback.full_width", lang, found="（", wanted="("),
        "n = input('n?')": text("live.no_input", lang),
        "from sklearn.metrics import r2_score": text("live.no_package", lang, name="sklearn"),
        "r2book.plots.figure()": text("live.no_package", lang, name="matplotlib"),
        "def f(): f()\nf()": "RecursionError",
        "exit()": text("hints.exit", lang),
        "help(len)": "Return the number of items",
        "print('<img src=x>')": "<img src=x>",
    }.items():
        live.run(cell, code)
        expect(cell.locator(".live-result")).to_contain_text(wanted)
    assert len(live.run(cell, "for n in range(300_000): print(n)")) <= 20_000
    expect(cell).to_contain_text(text("live.capped", lang))

    live.write(cell, ENDLESS)
    cell.locator(".run").click()
    expect(cell.locator(".live-output")).to_have_text("started", timeout=live.PATIENCE)
    expect(cell).to_contain_text(text("live.slow", lang), timeout=live.PATIENCE)
    other.locator(".run").click()
    expect(other.locator(".live-status")).to_have_text(text("live.waiting", lang))
    cell.get_by_role("button", name=text("live.stop", lang)).click()
    expect(cell.locator(".live-status")).to_have_text(text("live.stopped", lang))
    assert live.finish(other).locator("pre").text_content().strip() == live.built_output(other)

    live.run(cell, "import os; os._exit(1)")
    expect(cell).to_contain_text(text("live.trouble.crash", lang))


def test_the_first_run_is_small_and_the_site_has_the_licences_of_its_python(page, site_url, built):
    assert first_run(page, site_url, built / "site", "vi/r-squared.html") < 8_500_000
    licenses = (built / "site/_static/licenses.txt").read_text(encoding="utf-8")
    for name in ("Mozilla Public", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers", "Emscripten"):
        assert name in licenses


def test_a_failed_download_can_be_retried_on_a_host_that_knows_few_types(
    page, site_url, monkeypatch
):
    handler = SimpleHTTPRequestHandler
    guess, translate = handler.guess_type, handler.translate_path
    monkeypatch.setattr(
        handler,
        "guess_type",
        lambda self, path: "text/plain" if "python-" in path else guess(self, path),
    )
    cell = open_cells(page, site_url)[-1]
    with monkeypatch.context() as portal:  # a login page comes in place of the file
        portal.setattr(
            handler,
            "translate_path",
            lambda self, path: translate(self, "/site/index.html" if ".wasm" in path else path),
        )
        expect(live.press(cell, "run")).to_have_text(text("live.trouble.download", "vi"))
    expect(cell.locator(".cell_output")).to_be_visible()
    assert live.run(cell) == live.built_output(cell)


def test_the_keyboard_can_edit_run_and_leave(page, site_url):
    cell = open_cells(page, site_url)[-1]
    editor = cell.locator(".cm-content")
    live.write(cell, "if True:")
    page.keyboard.type("\nprint(6 * 7)")
    page.keyboard.press("Shift+Enter")
    expect(live.finish(cell)).to_have_text("42")
    page.keyboard.press("Tab")
    expect(editor).to_be_focused()
    code = editor.inner_text()
    assert code == "if True:\n        print(6 * 7)"

    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(cell.locator(".run")).to_be_focused()
    for key in ("Shift+Tab", "Tab"):  # passing through neither sticks nor indents
        page.keyboard.press(key)
    expect(cell.locator(".run")).to_be_focused()
    assert editor.inner_text() == code


@pytest.mark.parametrize(("lang", "scheme", "width"), [("vi", "light", 360), ("zh", "dark", 1280)])
def test_open_editors_and_results_are_accessible_and_fit(page, site_url, lang, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 740})
    *_, other, cell = open_cells(page, site_url, lang)
    live.run(other)
    live.run(cell, "print('wide ' * 60)  # a comment\n1 / 0")
    live.check(page.locator(".exercise"), "def r2_by_hand(a, b):\n    return {'mean': 7}")
    assert live.violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("lang", LANGUAGES)
def test_from_disk_run_and_check_say_what_they_need(page, built, lang):
    page.goto((built / "site" / lang / "r-squared.html").as_uri())
    needs = text("live.trouble.file", lang)
    expect(live.press(page.locator(live.CELLS).first, "run")).to_have_text(needs)
    live.write(page.locator(".exercise"), "x = 1")
    expect(live.press(page.locator(".exercise"), "check")).to_have_text(needs)
