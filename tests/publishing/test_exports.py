"""``r2book export``: each file is read back, and its keys are held to the bank's."""

import io
import json
import re
import time
import zipfile
from base64 import b64decode
from decimal import Decimal
from xml.etree.ElementTree import fromstring

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook

from r2book.authoring.scaffold import scaffold_bank
from r2book.cli import main
from r2book.messages import LANGUAGES
from r2book.publishing.exports import FORMATS, markup, moodle, qti, xlsx
from r2book.publishing.exports.export import gather
from r2book.publishing.problems.choosing import pool

pytestmark = pytest.mark.slow

POINTS = {"easy": 1, "medium": 2, "hard": 3}


@pytest.fixture(scope="module", params=LANGUAGES)
def export(request):
    return gather(pool((), None), 2, "test", request.param)


def variants(export):
    return [(group, each) for group in export.groups for each in group.variants]


def page(html):
    return BeautifulSoup(html, "html.parser")


def as_printed(value):
    return Decimal(value.text.replace("−", "-"))


def letters(text):
    return re.sub(r"(?m)^ *(```\w*|\d+\. )|[\W_]", "", text)


def assert_says(html, *texts):
    """Every word and number is there, in order, whatever the markup."""
    assert "".join(map(letters, texts)) in letters(page(html).get_text())


def run(format_, folder, *options):
    out = folder / f"questions{FORMATS[format_]}"
    assert main(["export", format_, "--out", str(out), *map(str, options)]) == 0
    return out.read_bytes()


def own(folder, *problems, name="mine", code=""):
    (folder / f"{name}.yml").write_text(json.dumps(problems, ensure_ascii=False), encoding="utf-8")
    (folder / f"{name}.py").write_text(code, encoding="utf-8")
    return "--bank", folder, "--only-bank"


def test_moodle_has_the_keys_and_feedback_of_the_bank(export):
    found, categories = [], []
    for node in fromstring(moodle.write(export)):
        if node.get("type") == "category":
            categories.append(node.findtext("category/text"))
        else:
            found.append((categories[-1], node))
    assert len(set(categories)) == 1 + len(pool((), None))
    for (category, node), (group, variant) in zip(found, variants(export), strict=True):
        problem, answers = variant.entry.problem, node.findall("answer")
        assert category.split(" / ")[2].startswith(f"{variant.entry.id} · ")
        assert int(node.findtext("defaultgrade")) == POINTS[problem.level]
        assert len({tag.text for tag in node.findall("tags/tag/text")}) == 4
        assert_says(asked := node.findtext("questiontext/text"), variant.question)
        assert_says(node.findtext("generalfeedback/text"), variant.solution, group.reread)
        assert bool(group.reread) == bool(problem.reread)
        if picture := variant.picture:
            file, image = node.find("questiontext/file"), page(asked).img
            assert image["src"] == f"@@PLUGINFILE@@/{file.get('name')}"
            assert (b64decode(file.text).decode(), image["alt"]) == (picture.svg, picture.alt)
        if number := variant.number:
            assert node.get("type") == "numerical" and number.instruction in asked
            for answer, value in zip(answers, (number.answer, *number.mistakes), strict=True):
                assert Decimal(answer.findtext("text")) == as_printed(value)
                assert float(answer.findtext("tolerance")) == number.tolerance
                assert answer.get("fraction") == ("100" if value == number.answer else "0")
                assert_says(answer.findtext("feedback/text"), value.why)
        elif variant.options:
            assert node.get("type") == "multichoice"
            for answer, option in zip(answers, variant.options, strict=True):
                assert answer.get("fraction") == ("100" if option.correct else "0")
                assert_says(answer.findtext("text"), option.text)
                assert_says(answer.findtext("feedback/text"), option.why)
        else:
            assert node.get("type") == "essay"
            assert_says(node.findtext("graderinfo/text"), variant.solution)


def test_canvas_picks_one_variant_and_scores_only_the_key(export):
    archive = zipfile.ZipFile(io.BytesIO(qti.write(export)))
    manifest = fromstring(archive.read("imsmanifest.xml"))
    listed = [file.get("href") for file in manifest.findall(".//{*}file")]
    assert sorted([*listed, "imsmanifest.xml"]) == sorted(archive.namelist())
    resources = manifest.findall(".//{*}resource[@type='imsqti_xmlv1p2']")
    quizzes = [fromstring(archive.read(each.get("href"))) for each in resources]
    sections = [each for quiz in quizzes for each in quiz.findall("*/{*}section/{*}section")]
    assert len(quizzes) == len(export.chapters)
    for section, group in zip(sections, export.groups, strict=True):
        assert section.findtext(".//{*}selection_number") == "1"
        assert int(section.findtext(".//{*}points_per_item")) == POINTS[group.entry.problem.level]
    items = [item for section in sections for item in section.findall("{*}item")]
    assert len({item.get("ident") for item in items}) == len(items)
    for item, (_, variant) in zip(items, variants(export), strict=True):
        feedback = {
            each.get("ident"): each.findtext(".//{*}mattext")
            for each in item.findall("{*}itemfeedback")
        }
        assert {e.get("linkrefid") for e in item.findall(".//{*}displayfeedback")} == set(feedback)
        assert_says(asked := item.findtext(".//{*}mattext"), variant.question)
        assert_says(feedback["general_fb"], variant.solution)
        if variant.picture:
            assert archive.read(page(asked).img["src"]).decode() == variant.picture.svg
        scored = [each.text for each in item.findall(".//*[{*}setvar]//{*}varequal")]
        if number := variant.number:
            # Canvas takes every number that is compared for a right answer.
            key, margin = as_printed(number.answer), Decimal(str(number.tolerance))
            compared = [Decimal(each.text) for each in item.findall(".//*[@respident]")]
            assert compared == [key, key - margin, key + margin] and len(scored) == 1
            for mistake in number.mistakes:
                assert_says(feedback["general_incorrect_fb"], mistake.text, mistake.why)
        else:
            labels = item.findall(".//{*}render_choice/*")
            options = dict(zip(labels, variant.options, strict=True))
            assert scored == [label.get("ident") for label in labels if options[label].correct]
            for label, option in options.items():
                assert_says(label.findtext(".//{*}mattext"), option.text)
                assert_says(feedback[f"{label.get('ident')}_fb"], option.why)


def test_the_spreadsheet_has_a_row_for_each_variant(export):
    headings, *rows = load_workbook(io.BytesIO(xlsx.write(export))).active.values
    for cells, (_, variant) in zip(rows, variants(export), strict=True):
        row = dict(zip(headings, cells, strict=True))
        asked, answer, tolerance = (
            row[export.say(f"columns.{key}")] for key in ("question", "answer", "tolerance")
        )
        assert asked.startswith(variant.question.strip())
        if number := variant.number:
            assert (answer, tolerance) == (number.answer.number, number.tolerance)
        elif variant.options:
            right = next(each for each in variant.options if each.correct)
            assert row[answer] == right.text
            assert row[export.say("columns.why", letter=answer)] == right.why
        else:
            assert answer is None


@pytest.mark.parametrize("format_", FORMATS)
def test_a_drawn_seed_is_told_and_gives_the_same_bytes(format_, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")  # no Node.js
    scaffold_bank(bank := tmp_path / "bank")
    options = "--bank", bank, "--only-bank", "--variants", 3
    first = run(format_, tmp_path, *options)
    seed = re.search(r"Seed (\d{20,})", capsys.readouterr().out)[1]
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert run(format_, tmp_path, *options, "--seed", seed) == first
    assert run(format_, tmp_path, *options) != first
    if format_ == "moodle":
        assert first.count(seed.encode()) == 1 and seed in fromstring(first).findtext("*/info/text")
        return
    archive = zipfile.ZipFile(io.BytesIO(first))
    assert not any(b"dcterms:modified" in archive.read(name) for name in archive.namelist())
    holders = [name for name in archive.namelist() if seed.encode() in archive.read(name)]
    assert holders == ["imsmanifest.xml"] if format_ == "qti" else holders


def test_variants_are_distinct_and_as_many_as_there_are(tmp_path):
    problem = {"question": "<<x>>?", "number": {"answer": "x"}, "solution": "So."}
    code = "def few(rng): return {'x': int(rng.integers(3))}\n"
    code += "def many(rng): return {'x': int(rng.integers(1000))}\nx = 7"
    own(tmp_path, *({"id": name} | problem for name in ("few", "many", "fixed")), code=code)
    groups = gather(pool((), tmp_path, book=False), 12, "1", "vi").groups
    assert [len(group.variants) for group in groups] == [3, 12, 1]
    assert [len({each.question for each in group.variants}) for group in groups] == [3, 12, 1]


def test_chapters_are_chosen_and_named_in_the_language(tmp_path):
    root = fromstring(run("moodle", tmp_path, "--chapters", 3, "--lang", "zh", "--variants", 1))
    names = {each.text.split(" / ")[1] for each in root.findall("*/category/text")[1:]}
    assert names == {"03 决定系数 R²"}


def test_formulas_are_left_for_mathjax_and_text_is_not():
    assert markup.line("$a<b$") == r"\(a&lt;b\)"
    assert "$$x^2$$" in markup.blocks("$$\nx^2\n$$")
    html = markup.line(r"\\(x\\) \$\$y\$\$ <b>z</b> `mean(y)`")
    assert page(html).get_text() == r"\(x\) $$y$$ <b>z</b> mean(y)"
    assert r"\(" not in html and "$$" not in html
    assert page(html).code.parent["class"] == ["nolink"]
    assert page(markup.blocks("残差\n平方和 a\nb")).get_text() == "残差平方和 a b"


def test_moodle_gets_html_as_cdata_in_which_it_keeps_spaces(tmp_path):
    bank = own(tmp_path, {"question": "$y$ đúng", "written": {}, "solution": "b"}, name="a]]>&lt;")
    content = run("moodle", tmp_path, *bank)
    assert r'<![CDATA[<p>\(y\)<span class="nolink"> đúng</span></p>]]>' in content.decode()
    assert " / a]]>&lt; / " in fromstring(content)[1].findtext("category/text")


def test_a_teachers_text_stays_text(tmp_path):
    asked = "=1+1 <script>x</script> ]]> &"
    options = [{"text": "@A1", "why": "+2", "correct": True}, {"text": "-3", "why": "#N/A"}]
    bank = own(tmp_path, {"question": asked, "options": options}, name="=a & b")
    html = fromstring(run("moodle", tmp_path, *bank, "--seed", "<a>\x01")).findtext(
        "*/questiontext/text"
    )
    assert page(html).get_text() == asked and not page(html).script
    sheet = load_workbook(io.BytesIO(run("xlsx", tmp_path, *bank))).active
    texts = {cell.value for cell in sheet[2] if cell.data_type == "s"}
    assert texts >= {"=a & b", asked, "@A1", "+2", "-3", "#N/A"}


@pytest.mark.parametrize(
    ("format_", "out", "options", "message"),
    [
        ("qti", "a.xml", [], "must name a .zip file"),
        ("moodle", "a.xml", ["--variants", "301"], "at most 300"),
        ("moodle", "a.xml", ["--chapters", "99"], "no chapter '99'"),
        ("xlsx", "a.xlsx", [], "32,767 characters"),
        ("qti", "a.zip", [], "Canvas takes at most 4 decimals"),
    ],
)
def test_a_refusal_leaves_the_old_file(tmp_path, capsys, format_, out, options, message):
    number = {"answer": "1 / 3", "decimals": 5}
    bank = own(tmp_path, {"question": "a" * 33_000, "number": number, "solution": "b"})
    (file := tmp_path / out).write_text("old")
    assert main(["export", format_, "--out", str(file), *map(str, bank), *options]) == 1
    assert message in capsys.readouterr().err and file.read_text() == "old"
