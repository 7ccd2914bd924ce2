import ast
import builtins
import json
import re
import subprocess
import sys
from html import unescape

import nbformat
import pytest
from nbclient import NotebookClient

from r2book.checking.statements import scan
from r2book.messages import LANGUAGES, text
from r2book.publishing import contents
from r2book.questions.bank.files import chapter_problems
from r2book.questions.bank.variant import draw
from r2book.questions.exercises import load_exercises
from r2book.questions.handout import handout

CHAPTERS = [(lang, page) for lang in LANGUAGES for page in contents.chapters(lang)]
#: Makes a kernel look like Colab's, where r2book is not installed.
UNINSTALL = """\
import importlib.machinery, os, sys
os.environ["PIP_NO_INDEX"] = "1"
find, before = importlib.machinery.PathFinder.find_spec, set(sys.path)

def find_spec(name, path=None, target=None):
    if name == "r2book":
        path = [folder for folder in sys.path if folder not in before]
    return find(name, path, target)

importlib.machinery.PathFinder.find_spec = find_spec"""


def exercise_of(chapter):
    return next(each for each in load_exercises(None) if each.chapter == chapter)


def read(built, lang, name):
    return nbformat.read(built / "site" / lang / f"{name}.ipynb", as_version=nbformat.NO_CONVERT)


@pytest.mark.parametrize(("lang", "page"), CHAPTERS, ids=lambda each: getattr(each, "name", each))
def test_a_notebook_is_valid_plain_markdown_with_the_exercise(built, lang, page):
    notebook = read(built, lang, page.name)
    nbformat.validate(notebook)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    assert not re.findall(r"<<|:::|\{\w+\}`|```\{|^\([\w-]+\)=", prose, re.MULTILINE)
    assert prose.startswith(f"# {page.number} ")
    assert f"\n## {page.number}.1 " in prose
    assert f"> **{text('book.boxes.goals', lang)}**" in prose
    assert text("book.figure", lang, n=f"{page.number}.1") in prose
    exercise = exercise_of(page.number)
    sheet = handout(exercise, lang)
    assert sheet.starter in code
    assert f"`{exercise.id}(" in prose
    problems = [each for each in chapter_problems(page.name) if each.problem.computer]
    assert code.count(f"# {text('practice.notebook.working', lang)}") == len(problems)
    for variant in (draw(each, 0, lang) for each in problems):
        assert variant.question.strip().splitlines()[0] in prose
        assert variant.solution.strip() in prose
    names = scan(ast.parse("\n".join(code)).body)
    assert names.uses - names.binds - set(dir(builtins)) <= {"error"}
    assert not re.search(r"install\W+r2book", "\n".join(code))


@pytest.mark.parametrize(
    ("lang", "name", "installed"), [("vi", "negative-r2", True), ("zh", "adjusted-r2", False)]
)
def test_a_notebook_runs_in_a_real_kernel_and_prints_what_the_book_does(
    built, tmp_path, lang, name, installed
):
    notebook = read(built, lang, name)
    chapter = next(page.number for page in contents.chapters(lang) if page.name == name)
    exercise = exercise_of(chapter)
    sheet = handout(exercise, lang)
    (answer,) = [cell for cell in notebook.cells if cell.source == sheet.starter]
    letter = next(option.letter for option in sheet.options if option.correct)
    answer.source = f'{sheet.solution}\n{exercise.id}_why = "{letter}"'
    if not installed:
        notebook.cells.insert(0, nbformat.v4.new_code_cell(UNINSTALL))
    notebook.cells.append(nbformat.v4.new_code_cell("print(r2book.__file__)"))
    NotebookClient(notebook, force_raise_errors=True, timeout=300).execute(cwd=tmp_path)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert bool(re.search(r"r2book-\w+.r2book.__init__", outputs[-1].text)) != installed
    assert any("image/png" in output.get("data", {}) for output in outputs)
    printed = "".join(output.get("text", "") for output in outputs)
    page = (built / "site" / lang / f"{name}.html").read_text(encoding="utf-8")
    shown = re.findall(r'(?s)class="output stream .*?<pre><span></span>(.*?)</pre>', page)
    assert len(shown) > 5
    for block in shown:
        assert all(line in printed for line in unescape(block).splitlines())

    assert text("feedback.pass", lang) in printed
    assert text("feedback.fail", lang) not in printed
    nbformat.write(notebook, tmp_path / "an.ipynb")
    grade = ["grade", "an.ipynb", "--out", "marks", "--lang", lang, "--exercises", exercise.id]
    subprocess.run([sys.executable, "-m", "r2book", *grade], cwd=tmp_path, check=True)
    (student,) = json.loads((tmp_path / "marks" / "results.json").read_bytes())["students"]
    assert student["total"] == 10
