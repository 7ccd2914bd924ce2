import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from r2book.messages import LANGUAGES, text
from tests.browser import live, practice
from tests.browser.own_data import Visit
from tests.browser.scripts import script
from tests.evaluation.houses import HEADER, as_xlsx, houses

FIGURES = """() => Promise.all([...document.querySelectorAll("article img")].map((image) => {
    image.loading = "eager";
    return image.decode().then(() => true, () => false);
}))"""
KEPT = script("are-kept")
ONLY_NEXT = """async () => (await caches.keys()).filter((name) => name.startsWith("r2book-pages"))
    .every((name) => name.endsWith(" next"))"""
WAITING = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"


class Host(ThreadingHTTPServer):
    """A copy of the site at the root of a host whose network can be cut, or can hang."""

    def __init__(self, folder):
        host = self
        self.folder, self.online, self.served = folder, True, []
        self.answering = threading.Event()  # while it is clear, requests hang
        self.answering.set()

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                host.answering.wait()
                if host.online:
                    super().__init__(*arguments, directory=str(folder))

            def end_headers(self):  # so that nothing works thanks to the browser's own cache
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

            def log_message(self, *arguments):
                host.served.append(self.path)

        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def release(self, changes):
        """Publish the site again, with some text replaced and under a new release's name."""
        old = re.search(r'"id": "(\w+)"', (self.folder / "offline.js").read_text("utf-8"))[1]
        for pattern in ("**/*.html", "*/messages.js", "offline.js", "_static/python.json"):
            for file in self.folder.glob(pattern):
                content = file.read_text("utf-8")
                for before, after in {old: "next", **changes}.items():
                    content = content.replace(before, after)
                file.write_text(content, "utf-8")


@pytest.fixture
def host(built, tmp_path, page):
    shutil.copytree(
        built / "site", tmp_path / "site", ignore=shutil.ignore_patterns("pdf", "*.ipynb*")
    )
    with Host(tmp_path / "site") as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        page.context.close()  # first, or a file still on its way would count as the page's fault
        server.online = False
        server.answering.set()
        server.shutdown()


def until(page, script, argument=None):
    for _ in range(600):
        if page.evaluate(script, argument):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"never true: {script} {argument}")


def retire_old_worker(page):
    """Chromium stops an idle worker to let the next one in, but not reliably under a debugger."""
    debugger = page.context.new_cdp_session(page)
    debugger.send("ServiceWorker.enable")
    waited = 0
    for _ in range(600):
        if page.evaluate(ONLY_NEXT):
            return
        waited = waited + 1 if page.evaluate(WAITING) else 0
        if waited % 50 == 49:
            debugger.send("ServiceWorker.stopAllWorkers")
        page.wait_for_timeout(100)
    raise AssertionError("the old release's pages were never deleted")


def visit(page, host, path):
    """Open a page, and wait until the service worker has all of it."""
    page.goto(host.url + path)
    page.wait_for_load_state("networkidle")
    source = (host.folder / path).read_text("utf-8")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    figures = re.findall(r'src="(_images/[^"]+)"', source)
    until(page, KEPT, [path, *figures, *(url.partition("?")[0] for url in loaded)])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_first_visit_and_its_python_work_without_a_network(page, host, lang):
    visit(page, host, f"{lang}/r-squared.html")
    cell = page.locator(".cell.live").last
    live.run(cell)
    until(page, KEPT, ["r2book.zip", "python.js", "python.json", "editor.js"])

    host.online = False
    page.reload()
    figures = page.evaluate(FIGURES)
    assert figures
    assert all(figures)
    assert live.run(cell) == live.built_output(cell)
    assert live.check(page.locator(".exercise"))

    page.click("a[rel=next]")
    expect(page.locator("h1")).to_have_text(text("site.offline.notice.title", lang))
    page.get_by_role("button", name=text("site.offline.notice.back", lang)).click()
    expect(cell).to_be_visible()


def test_practice_works_offline(page, host):
    visit(page, host, "zh/errors.html")
    practice.choose(practice.problem(page, practice.QUIZ), "wrong")
    until(page, KEPT, ["errors.problems.js", "maths.js", "review.html"])
    host.online = False
    page.reload()
    practice.practise_and_review(page)


@pytest.mark.parametrize("hanging", [False, True])
def test_two_chapters_are_enough_for_search_terms_and_a_list(page, host, hanging):
    visit(page, host, "zh/errors.html")
    visit(page, host, "zh/r-squared.html")
    until(page, KEPT, ["zh/search.js"])
    if hanging:
        host.answering.clear()
    else:
        host.online = False

    page.goto(host.url + "zh/errors.html", wait_until="domcontentloaded")
    page.locator(".term a").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.click("#offline summary")
    kept = [re.compile(r"^1\. 度量误差"), re.compile(r"^3\. 决定系数")]
    expect(page.locator("#offline li")).to_have_text(kept)

    page.fill(".search input", "过拟合")
    page.locator(".results a").first.click()
    expect(page.locator("h1")).to_have_text(text("site.offline.notice.title", "zh"))
    expect(page.get_by_role("link")).to_have_text(kept)
    assert live.violations(page, "html") == []
    host.online = True
    host.answering.set()
    page.get_by_role("button", name=text("site.offline.notice.again", "zh")).click()
    expect(page.locator("mark.found").first).to_be_visible()


def test_one_button_keeps_the_whole_book(page, host):
    visit(page, host, "vi/preface.html")
    until(page, KEPT, ["vi/search.js"])
    page.click('.sidebar [href="#offline"]')
    button, status = page.locator("#offline button"), page.locator("#offline [role=status]")
    expect(button).to_contain_text("MB")
    promised = float(re.search(r"[\d.]+", button.text_content())[0])
    assert live.violations(page, "footer") == []

    host.online = False
    button.click()
    expect(status).to_have_text(text("site.offline.failed", "vi"), timeout=live.PATIENCE)
    host.online = True
    host.served.clear()
    button.click()
    expect(status).to_have_text(text("site.offline.all", "vi"), timeout=live.PATIENCE)
    fetched = {host.folder / path[1:].partition("?")[0] for path in host.served}
    size = sum(file.stat().st_size for file in fetched) / 1e6
    assert size == pytest.approx(promised, abs=0.1)
    assert {page.name for page in host.folder.glob("vi/*.html")} - {
        file.name for file in fetched
    } == {"preface.html"}

    host.online = False
    page.goto(host.url + "vi/r-squared.html")
    assert all(page.evaluate(FIGURES))
    cell = page.locator(".cell.live").first
    assert live.run(cell) == live.built_output(cell)
    form = Visit(page, host.url, "vi")
    form.choose(as_xlsx(A=[HEADER, *houses()]))
    form.pick(target="Giá")
    assert text("evaluation.size", "vi", n=40) in form.report()


def test_a_new_release_replaces_the_old_and_keeps_an_unchanged_python(page, host):
    visit(page, host, "vi/errors.html")
    visit(page, host, "vi/r-squared.html")
    cell = page.locator(".cell.live").last
    live.run(cell)
    until(page, KEPT, ["r2book.zip", "python.js", "python.json", "editor.js"])
    left_open = page.context.new_page()
    left_open.goto(host.url + "vi/errors.html")

    host.release({"<article>": "<article>NEW TEXT", '"run":"Chạy"': '"run":"NEW LABEL"'})
    host.served.clear()
    page.reload()
    expect(page.locator("article")).to_contain_text("NEW TEXT")
    expect(cell.locator(".run")).to_have_text("NEW LABEL")
    retire_old_worker(page)
    stale = live.press(left_open.locator(".cell.live").first, "run")
    expect(stale).to_have_text(text("live.trouble.updated", "vi"))

    host.online = False
    page.goto(host.url + "vi/errors.html")
    expect(page.locator("article")).to_contain_text("NEW TEXT")
    expect(cell.locator(".run")).to_have_text("NEW LABEL")
    assert all(page.evaluate(FIGURES))
    assert live.run(cell) == live.built_output(cell)
    assert not [path for path in host.served if "/python-" in path]


def test_other_sites_on_the_host_are_left_alone(page, host):
    (host.folder / "blog").mkdir()
    (host.folder / "blog" / "index.html").write_text('<link rel="icon" href="data:,">A blog')
    page.goto(host.url + "blog/")
    theirs = ["blog", f"r2book-pages {host.url}other/ old"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", theirs)
    visit(page, host, "index.html")
    assert page.goto(host.url).from_service_worker
    assert not page.goto(host.url + "blog/").from_service_worker
    assert set(theirs) < set(page.evaluate("caches.keys()"))
