"""The page for the reader's own data. Most tests share one visit, so that Python starts once."""

from base64 import b64encode
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from r2book import datasets, messages
from r2book.cli import main
from r2book.evaluation.form import FILE_MEGABYTES
from r2book.messages import text
from tests.browser.live import PATIENCE, violations
from tests.browser.own_data import Visit
from tests.browser.reading import PHONE
from tests.browser.scripts import script
from tests.evaluation.houses import HEADER, as_csv, as_xlsx, houses

TABLE = [HEADER, *houses()]
USUAL = "--features=Quận,Diện tích,Lãi suất"
_DROP = script("drop-files")


@pytest.fixture(scope="module")
def visit(browser, site_url):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        faults = []
        context.on("weberror", lambda error: faults.append(str(error.error)))
        yield Visit(context.new_page(), site_url, "vi")
        assert not faults


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "_chosen", None)

    def report(data, *options, name="a.csv", target="Giá"):
        (file := tmp_path / name).write_bytes(data)
        out = tmp_path / "report.html"
        assert main(["evaluate", str(file), "--target", target, "--out", str(out), *options]) == 0
        return out.read_text(encoding="utf-8")

    return report


def test_a_messy_csv_gives_the_commands_report(visit, command):
    rows = [[*row[:3], str(row[3]).replace(".", ","), *row[4:]] for row in houses()]
    rows = [[*row[:4], f"{row[4]:.1%}".replace(".", ","), f"{row[5]} ₫"] for row in rows]
    rows[3][3] = "NA"
    data = as_csv(
        [["Bảng giá"], [], HEADER, *rows, ["Tổng cộng", "", "", "", "", 1]], ";", "utf-16"
    )
    visit.choose(data)
    first = visit.page.locator(".own-rows tbody tr").first.locator("th, td")
    expect(first).to_have_text(["4", *map(str, houses()[0])], timeout=PATIENCE)
    visit.pick(target="Giá")
    assert visit.report() == command(data, USUAL)
    expect(visit.frame.locator("svg")).to_have_count(4)
    visit.frame.get_by_role("link").click()
    expect(visit.frame.locator("#data")).to_be_in_viewport()


def test_a_workbooks_sheet_is_asked_for(visit, command):
    data = as_xlsx(Cũ=TABLE[:20], Mới=TABLE)
    visit.choose(data, "a.xlsx")
    visit.refuses(visit.say("errors.which_sheet"))
    visit.pick(sheet="Mới", target="Giá")
    assert visit.report() == command(data, USUAL, "--sheet=Mới", name="a.xlsx")


def test_pasted_cells_and_a_column_of_predictions(visit, command):
    rows = [["Giá", "Dự đoán"], *([row[5], 1000 + 20 * row[3]] for row in houses())]
    data = as_csv(rows, "\t")
    visit.page.evaluate("(cells) => navigator.clipboard.writeText(cells)", data.decode())
    visit.page.locator(".own-source textarea").press("ControlOrMeta+v")
    expect(visit.page.locator(".own-rows")).to_contain_text("Dự đoán", timeout=PATIENCE)
    visit.pick(target="Giá")
    visit.page.get_by_label(visit.say("choices.given")).check()
    visit.submit()
    visit.refuses(visit.say("errors.no_predictions"))
    visit.pick(predictions="Dự đoán")
    assert visit.report() == command(data, "--predictions=Dự đoán", name=visit.say("source.pasted"))


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("gb18030", "价格"), ("big5", "價格"), ("cp1258", "Đơn giá"), ("cp1252", "Größe")],
)
def test_an_old_encoding_is_asked_for(visit, command, encoding, name):
    data = as_csv([["x", name], *([row[3], row[5]] for row in houses())], encoding=encoding)
    visit.page.evaluate(_DROP, [b64encode(data).decode(), 1])
    visit.refuses(visit.say("errors.encoding", encoding="utf-8"))
    expect(visit.page.locator("[name=encoding]")).to_be_focused()
    visit.pick(encoding=encoding, target=name)
    assert visit.report() == command(data, "--encoding", encoding, name="dropped.csv", target=name)


def test_what_the_file_leaves_open_is_asked_for(visit, command):
    rows = [[f"{1 + i % 12}/{1 + i % 5}/2024", i % 3, f"{r[5]:,}"] for i, r in enumerate(houses())]
    visit.choose(data := as_csv([["Ngày", "Vùng", "Giá"], *rows], ";"))
    visit.pick(target="Giá")
    visit.page.check("[name=features][value=Ngày]")
    visit.page.get_by_label(visit.say("choices.coded_column", column="Vùng")).check()
    for name, value in {"decimal": ".", "dates": "dmy"}.items():
        visit.submit()
        expect(visit.page.locator(f"[name={name}]")).to_be_focused(timeout=PATIENCE)
        visit.refuses("Dòng")
        visit.pick(**{name: value})
    options = "--features=Ngày,Vùng", "--categories=Vùng", "--decimal=point", "--dates=dmy"
    assert visit.report() == command(data, *options)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "evaluation.errors.no_data"),
        (b"%PDF-1.7", "tables.pdf"),
        (b"\xd0\xcf\x11\xe0", "tables.xls"),
        (as_xlsx(A=TABLE)[:900], "tables.damaged"),
        (b"x,y\n" + b"1,2\n" * 60_000, "own_data.errors.large"),
    ],
    ids=["empty", "pdf", "xls", "cut-off", "long"],
)
def test_a_bad_file_is_refused_in_the_readers_language(visit, data, key):
    visit.choose(data)
    visit.refuses(text(key, "vi"))
    expect(visit.page.locator(".own-choices")).to_be_hidden()


def test_a_files_text_stays_text(visit):
    markup = "<img src=x onerror=alert(1)>{n}</iframe>"
    rows = [[markup + "ab"[i % 2], row[5]] for i, row in enumerate(houses())]
    visit.choose(as_csv([[markup, "Giá"], *rows]), "<i>.csv")
    visit.pick(target="Giá")
    visit.report()
    for part in visit.page.locator(".own-data"), visit.frame.locator("main"):
        expect(part).to_contain_text(markup)
        expect(part).to_contain_text("<i>.csv")
        expect(part.locator("img, i")).to_have_count(0)
    assert visit.page.get_attribute(".own-report iframe", "sandbox") == "allow-same-origin"


def test_a_corrected_file_keeps_the_choices_and_a_change_removes_the_report(visit, command):
    rows = [list(row) for row in TABLE]
    rows[9][3] = "rộng"
    visit.choose(as_csv(rows))
    visit.pick(target="Giá")
    visit.page.uncheck("[name=features][value=Quận]")
    visit.submit()
    visit.refuses(visit.say("errors.not_a_number", line=10, column="Diện tích", value="rộng"))
    visit.choose(data := as_csv(TABLE))
    expect(visit.problem).to_be_empty()
    assert visit.report() == command(data, "--features=Diện tích,Lãi suất")
    visit.button("own_data.choices.none").click()
    expect(visit.page.locator(".own-report")).to_be_hidden()


def test_a_long_run_can_be_stopped_and_the_form_still_works(visit, command):
    rows = [[i % 199, i % 11, i * i % 97] for i in range(9_000)]
    visit.choose(data := as_csv([["a", "b", "Giá"], *rows]))
    visit.pick(target="Giá")
    (coded := visit.page.locator("[name=categories][value=a]")).check()
    visit.submit()
    visit.button("live.stop").click()
    expect(visit.page.locator(".own-status")).to_contain_text(text("live.stopped", "vi"))
    assert not visit.page.locator(".own-report").is_visible()
    coded.uncheck()
    assert visit.report() == command(data)


def test_no_request_carries_the_data_and_nothing_stores_it(visit, site_url, built):
    visit.choose(as_xlsx(A=TABLE), "a.xlsx")
    visit.pick(target="Giá")
    visit.report()
    assert visit.fetched("openpyxl")
    release = visit.page.get_attribute("script[src*=own-data]", "src").partition("?")[2]
    for request in (each for each in visit.requests if not each.url.startswith("blob:")):
        assert (request.method, request.post_data) == ("GET", None)
        assert request.url.startswith(site_url)
        assert urlsplit(request.url).query in ("", release)
        assert (built / "site" / request.url.removeprefix(site_url).partition("?")[0]).is_file()
    assert "Diện tích" not in visit.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_too_much_is_refused_before_python_is_fetched(page, site_url):
    visit = Visit(page, site_url, "zh")
    visit.choose(b"1" * (FILE_MEGABYTES * 1_000_000 + 1))
    visit.refuses(visit.say("errors.large"))
    page.evaluate(_DROP, ["", 2])
    visit.refuses(visit.say("errors.several"))
    assert not visit.fetched("python")


def test_the_sample_by_keyboard_in_the_dark(page, site_url, command):
    page.emulate_media(color_scheme="dark")
    visit = Visit(page, site_url, "zh")
    visit.button("own_data.source.choose").focus()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".own-report h2")).to_be_focused(timeout=PATIENCE)
    page.keyboard.press("Tab")
    expect(visit.button("own_data.report.download")).to_be_focused()
    file, features = datasets.csv_path("vietnam_households"), "--features=age,educyr,urban,hhsize"
    wanted = command(file.read_bytes(), features, "--lang=zh", name=file.name, target="lntotal")
    assert visit.downloaded() == wanted
    assert visit.fetched("evaluation")
    assert not visit.fetched("openpyxl")

    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert visit.frame.locator("html").evaluate(
        "(all) => all.scrollHeight <= all.clientHeight && all.scrollWidth <= all.clientWidth"
    )
    for paper in ("rgb(20, 25, 31)", "rgb(255, 255, 255)"):
        expect(visit.frame.locator("body")).to_have_css("background-color", paper)
        assert violations(page, "html") == []
        page.click(".dark")


def test_a_chapters_python_has_none_of_this(built):
    with ZipFile(built / "site" / "_static" / "r2book.zip") as library:
        assert not [name for name in library.namelist() if "evaluation" in name]
    licenses = (built / "site" / "_static" / "licenses.txt").read_text(encoding="utf-8")
    assert "openpyxl-3.1.5.dist-info/LICENCE.rst" in licenses
    assert "et_xmlfile-2.0.0.dist-info/LICENCE.python" in licenses
