"""The published site, with every archive in it unpacked, gives no answer away."""

import ast
import base64
import io
import json
import re
import zipfile
from html import unescape

import pytest

from r2book.messages import LANGUAGES
from r2book.paths import CONTENT
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import load_exercises
from r2book.questions.handout import handout
from tests.publishing.small_book import SmallBook

pytestmark = pytest.mark.slow


def bare(words):
    return "".join(words.split())


def unpacked(name, data):
    if name.endswith(".zip"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from unpacked(f"{name}/{member}", archive.read(member))
    elif name.endswith(".ipynb"):
        source = "\n".join(cell["source"] for cell in json.loads(data)["cells"])
        (embedded,) = re.findall(r'"(UEsD[\w+/=]+)"', source)
        yield name, source.replace(embedded, "")
        yield from unpacked("notebook.zip", base64.b64decode(embedded))
    elif not name.endswith((".woff2", ".wasm", ".so", ".pyc", ".npz", ".pdf", ".svg")):
        content = data.decode(errors="replace").replace("\\n", "\n").replace('\\"', '"')
        yield name, content
        if name.endswith(".html"):
            yield f"{name} as text", unescape(re.sub(r"<[^>]+>", "", content))


def everything_in(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    named = ((file.relative_to(site).as_posix(), file.read_bytes()) for file in files)
    return {name: bare(content) for each in named for name, content in unpacked(*each)}


def solution_lines(exercise):
    """The solution's telling lines: not those that the chapters or the starter have as well."""
    source = exercise.code["solution"]
    function = next(n for n in ast.parse(source).body if getattr(n, "name", "") == exercise.id)
    lines = [bare(line.split("#")[0]) for line in source.splitlines()[function.lineno :]]
    taught = bare("".join(page.read_text("utf-8") for page in CONTENT.glob("book/vi/*.md")))
    given = taught + bare("".join(handout(exercise, lang).starter for lang in LANGUAGES))
    return [line for line in lines if len(line) > 20 and line not in given]


@pytest.fixture(scope="module")
def published(built):
    return everything_in(built / "site")


def test_the_site_holds_no_solution_why_key_or_seeded_case(published):
    assert "_static/r2book.zip/r2book/checking/public.py" in published
    assert "notebook.zip/r2book/metrics.py" in published
    assert not [n for n in published if re.search("solution|mistakes|cases.py|exercise.yml", n)]
    ours = {name: content for name, content in published.items() if "/python-" not in name}
    for exercise in load_exercises(None):
        secrets = [bare(exercise.code[name]) for name in ("solution", "cases", "mistakes")]
        for lang in LANGUAGES:
            secrets += [bare(option.why) for option in handout(exercise, lang).options]
        assert not [(name, s) for s in secrets for name, content in ours.items() if s in content]
        # A hint may quote a line or two; no file has the working.
        lines = solution_lines(exercise)
        assert lines
        for name, content in ours.items():
            assert sum(line in content for line in lines) <= len(lines) / 2, (exercise.id, name)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_page_holds_the_public_cases_alone(built, lang):
    pages = [file.read_text("utf-8") for file in (built / "site" / lang).glob("*.html")]
    found = [re.search(r'(?s)<script type="application/json">(.*?)</script>', p) for p in pages]
    keys = {key["id"]: key for key in (json.loads(each[1]) for each in found if each)}
    for exercise in load_exercises(None):
        key = keys[exercise.id]
        assert "why" not in key
        assert {case["name"] for case in key["cases"]} <= set(exercise.functions["examples"])
        assert len(key["cases"]) < len(KeyMaker(exercise, lang).seeded(0)[0]["cases"])


def test_the_same_scan_finds_solutions_that_were_asked_for(tmp_path):
    book = SmallBook(tmp_path)
    book.build("--with-solutions")
    files = everything_in(book.site)
    lines = solution_lines(*load_exercises(["r2_by_hand"]))
    for name in ("vi/r-squared.html as text", "vi/r-squared.ipynb"):
        assert all(line in files[name] for line in lines)
