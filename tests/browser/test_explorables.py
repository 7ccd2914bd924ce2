"""Every explorable, on its own page of the built site, by mouse, touch and keyboard."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from r2book.messages import LANGUAGES, text
from r2book.publishing import node
from r2book.publishing.directives.explorable import NAMES
from tests.browser.scripts import script
from tests.publishing.test_captions import numbers, verdict_key

PHONE = {"width": 360, "height": 640}
OVERFLOWING = script("overflowing")


@pytest.fixture
def visit(page, built, site_url):
    """Open the chapter that has an explorable, and give the explorable."""

    def open_chapter(name, lang, root=site_url, selector=".ex"):
        chapter = next(
            file.name
            for file in sorted((built / "site" / lang).glob("*.html"))
            if file.name != "index.html" and f"explorable-{name}" in file.read_text("utf-8")
        )
        page.goto(f"{root}{lang}/{chapter}")
        page.evaluate("document.fonts.ready")
        return page.locator(f".explorable-{name} {selector}")

    return open_chapter


def formula(explorable):
    return explorable.locator(".ex-formulas").text_content()


def centre(control):
    control.evaluate("node => node.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def gesture(explorable):
    """From and to, for a drag of the first handle or slider, or a tap on another choice."""
    control = explorable.locator(".ex-handle, [type=range], [type=radio]:not(:checked)").first
    x, y = centre(control)
    kind = control.get_attribute("type") or control.get_attribute("class").split()[-1]
    dx, dy = {"radio": (0, 0), "range": (40, 0), "ex-moves-x": (-30, 0)}.get(kind, (0, 30))
    return (x, y), (x + dx, y + dy)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def as_phone(page):
    """Turn on touch before measuring anything, since it makes the page's buttons larger."""
    page.set_viewport_size(PHONE)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    return session


def swipe(session, start, end):
    (x0, y0), (x1, y1) = start, end
    shares = [0] if start == end else [0, 0.5, 0.75, 1]
    for share in shares:
        point = {"x": x0 + share * (x1 - x0), "y": y0 + share * (y1 - y0)}
        kind = "touchMove" if share else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_responds_to_mouse_keyboard_and_touch(page, visit, name, lang):
    explorable = visit(name, lang)
    shown, first = explorable.locator(".ex-formulas"), formula(explorable)
    expect(explorable).to_contain_text(text(f"explorables.{name}.hint", lang))

    def changed_then_reset():
        expect(shown).not_to_have_text(first)
        explorable.get_by_role("button", name=text("explorables.reset", lang)).press("Enter")
        expect(shown).to_have_text(first)

    drag(page, *gesture(explorable))
    changed_then_reset()

    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(explorable.locator(":focus")).to_have_count(1)
    changed_then_reset()

    phone = as_phone(page)
    page.wait_for_function(f"document.querySelector('.explorable-{name} svg').clientWidth <= 328")
    assert explorable.evaluate(OVERFLOWING) == []
    swipe(phone, *gesture(explorable))
    changed_then_reset()

    for slider in explorable.get_by_role("slider").all():
        for key in "Home", "End":
            slider.press(key)
            assert explorable.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize("name", ["split", "degree", "noise-features", "folds", "bootstrap"])
def test_buttons_draw_new_numbers(visit, name):
    explorable = visit(name, "zh")
    explorable.get_by_role("slider").press("PageUp")
    seen = [formula(explorable)]
    for button in explorable.locator(".ex-buttons button").all():
        button.click()
        seen.append(formula(explorable))
    assert len(set(seen)) == len(seen) > 1


def test_a_handle_follows_the_pointer_and_a_swipe_elsewhere_scrolls(page, visit):
    phone = as_phone(page)
    explorable = visit("outlier", "vi")
    handle = explorable.get_by_role("slider")
    x, y = centre(handle)
    top = page.evaluate("scrollY")
    swipe(phone, (x, y), (x, y + 50))
    box = handle.bounding_box()
    assert min(box["width"], box["height"]) >= 44
    assert box["y"] + box["height"] / 2 == pytest.approx(y + 50, abs=3)
    assert page.evaluate("scrollY") == top

    before = formula(explorable)
    swipe(phone, (x - 90, y + 100), (x - 90, y))
    page.wait_for_function(f"scrollY > {top}")
    assert formula(explorable) == before


@pytest.mark.parametrize("lang", LANGUAGES)
def test_level_points_show_and_announce_an_undefined_r2(visit, lang):
    explorable = visit("squares", lang)
    for n in range(1, 6):
        name = text("explorables.squares.point", lang, n=n)
        point = explorable.get_by_role("slider", name=name)
        point.press("End")
        expect(point).to_have_attribute("aria-valuenow", point.get_attribute("aria-valuemax"))
    undefined = text("explorables.undefined", lang)
    assert formula(explorable).endswith(undefined)
    expect(explorable.locator("[aria-live=polite]")).to_contain_text(undefined)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", ["squares", "noise-features", "residuals"])
def test_every_kind_of_control_is_accessible(page, visit, name, scheme):
    page.emulate_media(color_scheme=scheme)
    explorable = visit(name, "vi")
    page.add_script_tag(path=node.modules() / "axe-core" / "axe.min.js")
    assert explorable.evaluate("async root => (await axe.run(root)).violations") == []


def test_works_from_disk(built, visit):
    explorable = visit("constant", "zh", root=f"{(built / 'site').as_uri()}/")
    first = formula(explorable)
    explorable.get_by_role("slider").press("ArrowLeft")
    assert formula(explorable) != first


def test_the_static_picture_stays_without_javascript(page, visit):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setScriptExecutionDisabled", {"value": True})
    picture = visit("degree", "vi", selector="img")
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("naturalWidth", 600)
    expect(picture).to_have_attribute("alt", text("explorables.degree.alt", "vi"))


def readings(explorable):
    """What the controls are set to, and what the figure says."""
    inputs = explorable.locator("input").evaluate_all("all => all.map(i => [i.value, i.checked])")
    return inputs, explorable.locator(".ex-controls").text_content(), formula(explorable)


@pytest.mark.parametrize("name", NAMES)
def test_back_returns_to_the_state_that_was_left(page, visit, name):
    explorable = visit(name, "zh")
    first = readings(explorable)
    drag(page, *gesture(explorable))
    left = readings(explorable)
    assert left != first
    page.evaluate("location.href = 'glossary.html'")
    page.wait_for_url("**/glossary.html")
    page.go_back()
    assert readings(explorable) == left
    explorable.get_by_role("button", name=text("explorables.reset", "zh")).click()
    assert readings(explorable) == first


def test_back_without_storage_returns_to_the_start(page, visit):
    page.add_init_script("Object.defineProperty(window, 'sessionStorage', {get() { throw 0 }})")
    explorable = visit("constant", "vi")
    first = readings(explorable)
    explorable.get_by_role("slider").press("Home")
    page.goto("about:blank")
    page.go_back()
    assert readings(explorable) == first


#: The height from the first of some parts to the last.
SPAN = """(root, parts) => {
  const boxes = [...root.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
  return Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
}"""
BELOW_THE_BAR = 640 - 60


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_on_a_phone_all_fits_one_screen_and_a_slider_lets_it_scroll(page, visit, name, lang):
    phone = as_phone(page)
    explorable = visit(name, lang)
    working = ".ex-stage, .ex-formulas, .ex-controls"
    height = explorable.evaluate(SPAN, working)
    assert height <= BELOW_THE_BAR
    for slider in explorable.locator("[type=range]").all():
        x, y = centre(slider)
        before, top = readings(explorable), page.evaluate("scrollY")
        swipe(phone, (x + 60, y), (x + 65, y - 80))
        page.wait_for_function(f"scrollY > {top}")
        assert readings(explorable) == before
        for key in "Home", "End":
            slider.press(key)
            assert explorable.evaluate(SPAN, working) == height  # nothing moves under the finger
            said = explorable.evaluate(SPAN, ".ex-formulas, .ex-controls, .ex-verdict")
            assert said <= BELOW_THE_BAR / 2 + 40


def test_a_tap_or_a_sideways_swipe_sets_a_slider(page, visit):
    phone = as_phone(page)
    explorable = visit("constant", "vi")
    slider = explorable.get_by_role("slider")
    x, y = centre(slider)
    swipe(phone, (x, y), (x, y))
    expect(slider).to_have_value("5")
    expect(explorable).to_contain_text("0.000")
    swipe(phone, (x, y), (2, y + 10))
    expect(slider).to_have_value("0.5")


def test_scrolling_from_a_sideways_handle_leaves_it_in_place(page, visit):
    phone = as_phone(page)
    explorable = visit("leverage", "vi")
    x, y = centre(explorable.locator(".ex-handle"))
    before, top = readings(explorable), page.evaluate("scrollY")
    swipe(phone, (x, y), (x + 12, y - 80))
    page.wait_for_function(f"scrollY > {top}")
    assert readings(explorable) == before


def squares_handle(explorable, key, **values):
    return explorable.get_by_role("slider", name=text(f"explorables.squares.{key}", "vi", **values))


def test_the_ends_of_a_steep_best_line_follow_the_pointer(page, visit):
    explorable = visit("squares", "vi")
    for n, key in enumerate(["Home", "Home", "End", "End", "End"], start=1):
        squares_handle(explorable, "point", n=n).press(key)
    for end, dy in ("right", 20), ("left", -20):
        explorable.get_by_role("button", name=text("explorables.squares.best", "vi")).click()
        expect(explorable).to_contain_text(text("explorables.squares.least", "vi", removed="")[:30])
        best, handle = formula(explorable), squares_handle(explorable, end)
        x, y = centre(handle)
        drag(page, (x, y), (x, y + dy))
        box = handle.bounding_box()
        assert (box["x"] + 22, box["y"] + 22) == pytest.approx((x, y + dy), abs=3)
        moved = formula(explorable)
        drag(page, (x, y + dy), (x, y))
        assert moved != best
        r2, again = (float(shown.rpartition("=")[2]) for shown in (best, formula(explorable)))
        assert again == pytest.approx(r2, abs=0.003)


def test_a_touch_between_two_handles_moves_the_nearer(page, visit):
    phone = as_phone(page)
    explorable = visit("squares", "vi")
    end, point = squares_handle(explorable, "right"), squares_handle(explorable, "point", n=5)
    x, y = centre(end)
    assert point.bounding_box()["x"] + 44 > x - 10  # the point's handle covers this spot too
    before = point.get_attribute("aria-valuetext")
    swipe(phone, (x - 10, y - 5), (x - 10, y + 40))
    assert float(end.get_attribute("aria-valuenow")) < 6
    expect(end).to_be_focused()
    expect(point).to_have_attribute("aria-valuetext", before)


def test_a_mean_below_the_folds_panel_is_an_arrow(visit):
    explorable = visit("folds", "zh")
    expect(explorable.locator(".beyond")).to_have_count(0)
    explorable.get_by_role("slider").fill("15")
    mean = explorable.locator(".ex-formulas b").first.text_content()
    assert float(mean.replace("−", "-")) < -1
    expect(explorable.locator(".beyond")).to_be_visible()
    expect(explorable.locator(".beyond")).to_contain_text(mean)


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("collinearity", "steady", "loose"),
        ("leverage", "inside", "outside"),
        ("noise-features", "none", "inflated"),
        ("degree", "under", "over"),
        ("folds", "spread", "single"),
    ],
)
def test_a_task_starts_at_its_start(visit, name, first, last):
    explorable = visit(name, "vi")
    assert verdict_key(name, explorable.locator(".ex-verdict").text_content()) == first
    explorable.get_by_role("slider").press("End")
    assert verdict_key(name, explorable.locator(".ex-verdict").text_content()) == last


def along(explorable, values, part):
    """The text of a part at each of the slider's values."""
    for value in values:
        explorable.get_by_role("slider").fill(str(value))
        yield explorable.locator(part).text_content()


def test_the_verdict_on_a_degree_is_steady_after_new_noise(visit):
    explorable = visit("degree", "vi")
    for _ in range(3):
        explorable.get_by_role("button", name=text("explorables.degree.again", "vi")).click()
        said = along(explorable, range(1, 16), ".ex-verdict")
        assert [verdict_key("degree", one) for one, _ in groupby(said)] == ["under", "good", "over"]


def test_the_bootstrap_interval_narrows_after_a_new_test_set(visit):
    explorable = visit("bootstrap", "vi")
    for _ in range(3):
        explorable.get_by_role("button", name=text("explorables.bootstrap.fresh", "vi")).click()
        wide, middle, narrow = (
            numbers(said)[1] for said in along(explorable, [10, 30, 100], ".ex-verdict")
        )
        assert wide > middle > narrow
