"""The desk's guards, and what happens when its pages are out of date."""

import io
import re
from contextlib import contextmanager

import pytest
from werkzeug.test import Client

from r2book.desk.app import create_app
from r2book.desk.server import guarded
from r2book.desk.state import Desk
from r2book.grading.record.folder import open_folder
from tests.grading.handins import RIGHT, WRONG, moodle, worksheet, zipped
from tests.grading.test_written import course, reading  # noqa: F401

pytestmark = pytest.mark.slow

HOST = "http://127.0.0.1:8765"


class Browser:
    def __init__(self, desk):
        self.desk, self.client = desk, Client(guarded(create_app(desk), "secret", 8765))

    def send(self, method, path, data=None):
        return self.client.open(f"/secret{path}", HOST, method=method, data=data)

    def get(self, path):
        self.desk.worker.join()
        response = self.send("GET", path)
        if response.location:
            return self.get(response.location.removeprefix("/secret"))
        return self.get(path) if "data-progress" in response.text else response.text

    def post(self, path, data, status=303):
        self.desk.worker.join()
        response = self.send("POST", path, data)
        assert response.status_code == status, response.text
        return response.text

    def form(self, path, marker):
        """The hidden fields of the form that follows some text on a page."""
        form = self.get(path).split(marker)[1].split("</form>")[0]
        return dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form))

    def decision(self, id_, subject):
        return self.form(f"/student?id={id_}", f'data-subject="{subject}"')

    def upload(self, options=None, **files):
        sent = {key: (io.BytesIO(content), name) for key, (name, content) in files.items()}
        self.post("/upload", sent | (options or {}))
        return self.get("/")

    def confirm(self):
        self.post("/confirm", self.form("/", "/confirm"))
        return self.get("/")


@contextmanager
def browsing(teacher):
    with open_folder(teacher.out) as store:
        browser = Browser(Desk(teacher.out, store, None, "full"))
        yield browser
        browser.desk.worker.join()


@pytest.fixture
def browser(teacher):
    teacher.has({"in/an.py": WRONG, "in/binh.py": RIGHT}).grades()
    with browsing(teacher) as browser:
        yield browser


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        ("/", {}),
        ("/static/desk.js", {}),
        ("/secre/", {}),
        ("/mật/", {}),
        ("/secret/", {"Host": "school.example:8765"}),
        ("/secret/", {"Host": "127.0.0.1:8766"}),
        ("/secret/", {"Origin": "http://127.0.0.1:8766"}),
        ("/secret/", {"Origin": "null"}),
        ("/secret/", {"Sec-Fetch-Site": "same-site"}),
    ],
)
def test_it_needs_the_token_and_refuses_other_hosts_and_origins(browser, path, headers):
    for method in "GET", "POST":
        sent = {"method": method, "base_url": HOST, "headers": headers}
        assert browser.client.open(path, **sent).status_code == 403
    assert "script-src 'self';" in browser.send("GET", "/").headers["Content-Security-Policy"]


def test_two_tabs_cannot_overwrite_each_other(browser, teacher):
    first, other = browser.decision("an", "total"), browser.decision("an", "r2_by_hand")
    browser.post("/decide", first | {"value": "8", "reason": "=first"})
    assert "an,total,8,'=first" in (teacher.out / "adjustments.csv").read_text()
    assert "my words" in browser.post("/decide", first | {"value": "9", "reason": "my words"}, 409)
    refused = browser.post("/decide", other | {"value": "70"}, 400)
    assert "70" in refused and "adjustments.csv" not in refused
    browser.post("/decide", other | {"value": "7"})
    assert "an,an,7,8,10,graded" not in (teacher.out / "grades.csv").read_text()
    browser.get("/return")
    assert "an,an,7,8,10,graded" in (teacher.out / "grades.csv").read_text()
    browser.post("/decide", browser.decision("an", "total") | {"value": "8", "withdraw": ""})
    browser.get("/return")
    assert teacher.each("total") == {"an": 7, "binh": 10}


def test_nor_can_two_tabs_that_mark_written_answers(course):  # noqa: F811
    path = "/written/reading/verdict"
    with browsing(course) as browser:
        marking, rubric = browser.form(path, 'id="marking"'), browser.form(path, 'id="rubric"')
        browser.post(path, marking | {"comment": "first"})
        browser.post(path, marking | {"comment": "second"}, 409)
        marking = browser.form(path, 'id="marking"')
        browser.post("/rubric/reading/verdict", rubric | {"text": "New", "points": "x"}, 400)
        browser.post("/rubric/reading/verdict", rubric | {"text": "New", "points": "1,5"})
        browser.post("/rubric/reading/verdict", rubric | {"text": "Other", "points": "1"}, 409)
        browser.post(path, marking, 409)
    saved = (course.out / "written.json").read_text("utf-8")
    assert "first" in saved and "New" in saved and "second" not in saved and "Other" not in saved


def test_a_faulty_decision_is_explained_and_changes_nothing(browser, teacher):
    before = teacher.outputs()
    assert "上限 10" in browser.post(
        "/decide", browser.decision("an", "total") | {"value": "11"}, 400
    )
    browser.post("/decide", browser.decision("an", "belongs to") | {"value": "nobody"}, 400)
    assert teacher.outputs() == before and ">6</span>" in browser.get("/student?id=an")


def test_a_spreadsheets_edits_are_taken_up_and_never_overwritten(browser, teacher):
    form, heading = browser.decision("an", "total"), "student,exercise,score,reason\n"
    teacher.has({"out/adjustments.csv": heading + "an,total,99,Excel"})
    assert "第 2 行" in browser.get("/students")
    browser.send("POST", "/decide", form | {"value": "1"})
    assert "99" in (teacher.out / "adjustments.csv").read_text()
    teacher.has({"out/adjustments.csv": heading + "an,total,9,Excel"})
    assert 'value="Excel"' in browser.get("/student?id=an")
    browser.post("/decide", form | {"value": "1"}, 409)


def test_an_upload_with_two_readings_is_settled_without_sending_it_again(browser, teacher):
    before = teacher.each("total")
    download = zipped({"lop/chi.py": RIGHT, "lop/dung.py": WRONG})
    assert "--layout inner" in browser.upload(submissions=("../../c.zip", download))
    assert "dung.py" in browser.upload({"layout": "inner"}) and teacher.each("total") == before
    stale = browser.form("/", "/confirm")
    assert "--encoding" in browser.upload(gradebook=("list.csv", "姓名\nchi\n".encode("gbk")))
    browser.upload({"layout": "inner", "encoding": "gbk", "out_of": "2,5"})
    browser.post("/confirm", stale, 409)
    browser.confirm()
    assert teacher.each("total") == before | {"chi": 10, "dung": 6} and teacher.filled() == ["2.5"]
    assert (teacher.out / "uploads/1/c.zip").read_bytes() == download


def test_held_work_is_given_to_its_owner_and_taken_back(browser, teacher):
    browser.upload(submissions=("an.py", RIGHT.encode()))
    browser.confirm()
    assert list(teacher.held) == ["an", "an (1)"]
    browser.post("/decide", browser.decision("an (1)", "belongs to") | {"value": "an"})
    form = browser.decision("an", "belongs to")
    assert teacher.each("total") == {"an": 10, "binh": 10} and teacher.held == {}
    browser.post("/decide", form | {"value": "an", "withdraw": ""})
    browser.get("/")
    assert len(teacher.held) == 2


def test_the_late_penalty_can_be_set_before_any_work_comes(teacher):
    teacher.has({"out/adjustments.csv": "student,exercise,score,reason\n2,extension,1,\n"})
    late = {"status": "Submitted for grading - 1 day 2 hours late"}
    sheet = worksheet((1, "Lê An", late), (2, "Võ Hà", late)).encode()
    download = zipped({moodle("Lê An", 1): RIGHT, moodle("Võ Hà", 2): RIGHT})
    with browsing(teacher) as browser:
        browser.post("/exercises", {"exercise": "r2_by_hand"})
        form = browser.form("/", 'data-subject="late penalty per day"')
        browser.post("/penalty", form | {"value": "110"}, 400)
        browser.post("/penalty", form | {"value": "10"})
        assert 'value="10%"' in browser.get("/")
    with browsing(teacher) as browser:
        browser.upload(submissions=("c.zip", download), gradebook=("list.csv", sheet))
        browser.confirm()
    assert teacher.filled("Grade") == ["8", "9"]


def test_looking_at_an_absent_student_gives_no_mark(teacher):
    teacher.has({"in/an.py": RIGHT, "list.csv": "name\nan\nha\n"}).grades("in --gradebook list.csv")
    with browsing(teacher) as browser:
        assert "id=ha" in browser.get("/students?show=absent")
        browser.post("/decide", browser.decision("ha", "extension") | {"value": "3"})
        browser.get("/return")
        assert teacher.filled() == ["10", ""] and list(teacher.students) == ["an"]
        browser.post("/decide", browser.decision("ha", "total") | {"value": "5"})
        browser.get("/return")
        assert teacher.filled() == ["10", "5"]
