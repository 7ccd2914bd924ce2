"""Using a live cell or an exercise as a reader does."""

import json

from playwright.sync_api import expect

from r2book.publishing import node
from tests.browser.reading import settle
from tests.browser.scripts import script

#: Starting Python takes seconds on a busy machine.
PATIENCE = 300_000
#: The cells whose code is in view.
CELLS = ".cell.live:not(.tag_hide-input)"
_ONE_WORKER = script("one-worker")


def frame_with_one_python(browser, url):
    page = browser.new_page(service_workers="block")
    page.set_default_timeout(PATIENCE)
    page.add_init_script(_ONE_WORKER)
    page.goto(f"{url}index.html")
    page.set_content('<iframe width="1000" height="680"></iframe>')
    return page.frames[-1]


def finish(box):
    expect(box.locator(".live-result")).to_have_attribute("aria-busy", "false", timeout=PATIENCE)
    return box.locator(".live-result")


def press(box, name):
    box.locator(f".live-bar .{name}").click()
    return finish(box)


def write(box, code):
    box.locator(".live-bar .edit").click()
    box.locator(".cm-content").fill(code)


def run(cell, code=None):
    """What a cell prints, after replacing its code if some is given."""
    if code is not None:
        write(cell, code)
    return "".join(press(cell, "run").locator(".live-output").all_text_contents()).strip()


def run_as_printed(cell):
    """Run a cell of the book, and say how it differs from the book, if it does."""
    cell.evaluate("(cell) => cell.querySelector('details')?.setAttribute('open', '')")
    printed, classes = run(cell), cell.get_attribute("class")
    figures = cell.locator("img").evaluate_all(
        "(all) => Promise.all(all.map((img) => img.decode().then(() => img.src.slice(0, 14))))"
    )
    if figures != ["data:image/png"] * cell.locator(".cell_output img").count():
        return f"it drew {figures}: {cell.locator('.live-result').text_content()}"
    wanted = built_output(cell)
    if "tag_version-dependent" in classes:
        printed, wanted = (len(each.splitlines()) for each in (printed, wanted))
    return None if printed == wanted else f"it printed\n{printed}\nand not\n{wanted}"


def built_output(cell):
    return "".join(cell.locator(".cell_output pre").all_text_contents()).strip()


def public_key(exercise):
    return json.loads(exercise.locator("script").text_content())


def check(exercise, code=None):
    """Each line of the verdict: whether it passed, and the mistake that it names."""
    if code is not None:
        write(exercise, code)
    lines = press(exercise, "check").locator(".live-verdict li")
    return lines.evaluate_all(
        "(all) => all.map((line) => [line.className === 'pass', line.dataset.mistake ?? null])"
    )


def violations(page, within="article"):
    settle(page)  # what scrolls becomes focusable in the frame after its font arrives
    page.evaluate((node.modules() / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    return page.evaluate(
        """async (within) => (await axe.run(within)).violations
        .filter((found) => ["serious", "critical"].includes(found.impact))
        .map((found) => `${found.id}: ${found.nodes[0].html.slice(0, 200)}`)""",
        within,
    )
