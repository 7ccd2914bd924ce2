"""What a reader can see of a page."""

from tests.browser.scripts import script

PHONE = {"width": 360, "height": 740}

_SETTLED = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame().then(frame).then(() => document.fonts.ready).then(frame).then(frame);
}"""
_CUT_OFF = script("cut-off")
UNCOVERED = script("uncovered")


def settle(page):
    page.evaluate(_SETTLED)


def switch_language(page, lang):
    """With three languages or more, the links are in a menu."""
    for menu in page.locator(".languages summary").all():
        menu.click()
    page.click(f".language[href^='../{lang}/']")


def cut_off(page):
    """The start of each output, table or formula that does not show in full."""
    settle(page)
    return page.evaluate(_CUT_OFF)


def is_uncovered(locator):
    """Whether something is on the screen, and neither under the bar nor under anything else."""
    settle(locator.page)
    return locator.evaluate(UNCOVERED)
