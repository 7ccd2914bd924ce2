"""A reader at a Selenium browser, with a real pointer and keyboard, and a host that reports faults.

WebKit's driver does not pass on the console, so each page gets a script that sends its errors to
the host.
"""

import contextlib
import os
import time
from pathlib import Path
from urllib.parse import unquote, urlsplit

import psutil
from selenium.webdriver import ActionChains, Keys
from xvfbwrapper import Xvfb

from tests.browser import reading
from tests.browser.hosting import Quiet, hosted
from tests.browser.live import PATIENCE
from tests.browser.scripts import script

_LISTEN = script("report-faults")
_SHOWN = """(selector) =>
    [...document.querySelectorAll(selector)].find((box) => box.checkVisibility())"""
_CENTRE = """(box) => {
    if (!box.closest(".bar, dialog")) box.scrollIntoView({block: "center"});
    const {x, y, width, height} = box.getClientRects()[0];
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
}"""


@contextlib.contextmanager
def started(engine, folder):
    """An engine's driver, on a screen of its own and with ``folder`` as its home."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
    with (
        # With no window manager, the focus is under the screen's centre: keep that in the window.
        Xvfb(700, 900, environ=environment),
        (folder / "log").open("w") as log,
        engine(folder, environment, log) as driver,
    ):
        yield driver


@contextlib.contextmanager
def watched(site, faults):
    """Host ``site``, and add to ``faults`` its pages' errors and each file that is not there."""

    class Watching(Quiet):
        def do_GET(self):
            file = Path(self.translate_path(self.path))
            if file.suffix != ".html" or not file.exists():
                return super().do_GET()
            page = file.read_text("utf-8").replace(
                "<script", f"<script>{_LISTEN}</script><script", 1
            )
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            return self.wfile.write(page.encode())

        def do_POST(self):
            faults.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(204)
            self.end_headers()

        def send_error(self, code, *args):
            faults.append(f"{code} for {unquote(urlsplit(self.path).path)}")
            super().send_error(code, *args)

    with hosted(site, Watching) as url:
        yield url


def comes_to_rest():
    """Whether the browser all but stops using the processor, within a minute."""

    def used():
        return sum(child.cpu_times().user for child in psutil.Process().children(recursive=True))

    for _ in range(30):
        with contextlib.suppress(psutil.NoSuchProcess):
            before = used()
            time.sleep(2)
            if 0 <= used() - before < 0.1:
                return True
    return False


class Reader:
    def __init__(self, driver, root):
        self.driver, self.root = driver, root

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def resize(self, width, height):
        if self.evaluate("() => innerWidth") != width:
            self.driver.set_window_rect(0, 0, width, height)
            self.until("(width) => innerWidth === width", width)

    def open(self, path):
        self.driver.get(self.root + path)
        if self.root.startswith("file:"):
            self.driver.execute_script(_LISTEN)
        reading.settle(self)

    def reload(self):
        self.driver.refresh()
        reading.settle(self)

    def until(self, function, *arguments, patience=60_000):
        deadline = time.monotonic() + patience / 1000
        while not (found := self.evaluate(function, *arguments)):
            assert time.monotonic() < deadline, f"never true: {function} of {arguments}"
            time.sleep(0.1)
        return found

    def find(self, selector, **options):
        """The first element of a kind that is shown, once there is one."""
        return self.until(_SHOWN, selector, **options)

    def text(self, selector):
        return self.evaluate("(box) => box.textContent", self.find(selector))

    def centre(self, selector):
        box = self.find(selector)
        self.evaluate(_CENTRE, box)
        reading.settle(self)
        return self.evaluate(_CENTRE, box)

    def drag(self, selector, dx, dy):
        x, y = self.centre(selector)
        actions = ActionChains(self.driver, duration=0).w3c_actions
        pointer = actions.pointer_action.move_to_location(x, y).pointer_down()
        for share in (0.5, 1) if dx or dy else ():
            pointer.move_to_location(x + share * dx, y + share * dy)
        pointer.pointer_up()
        actions.perform()

    def click(self, selector):
        self.drag(selector, 0, 0)

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def retype(self, keys):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("a").key_up(
            Keys.CONTROL
        ).perform()
        self.type(keys)

    def write(self, box, code):
        self.click(f"{box} .live-bar .edit")
        self.find(f"{box} .cm-content:focus")
        self.retype(code)

    def press(self, box, name):
        """Press Run or Check, and give the text of the result."""
        self.click(f"{box} .live-bar .{name}")
        self.find(f"{box} .live-result[aria-busy=false]", patience=PATIENCE)
        return self.text(f"{box} .live-result")
