"""Every chapter has the parts that a reader expects, and types no computed number."""

import re

import pytest

from r2book.checking.calls import Task
from r2book.checking.sources import Source
from r2book.checking.stages import FileRunner, starters
from r2book.messages import LANGUAGES
from r2book.paths import CONTENT
from r2book.publishing.execution import pages
from r2book.questions.exercises import load_exercises
from tests.book import reading
from tests.book.reading import CHAPTERS, FIRST, PAGES

ENDING = ["summary", "quiz", "problems", "exercise", "further-reading"]

every_language = pytest.mark.parametrize("lang", LANGUAGES)
every_chapter = pytest.mark.parametrize("name", CHAPTERS)


def typed_numbers(text, code=""):
    """Decimals with three or more places that are neither fields nor inputs of the ``code``."""
    text = re.sub(r"`[^`]+`|<https?://[^>]+>", "", pages.FIELD.sub("", reading.FENCE.sub("", text)))
    pattern = r"\d+\.\d{3,}"
    return sorted(set(re.findall(pattern, text)) - set(re.findall(pattern, code)))


@every_language
@every_chapter
def test_a_chapter_has_all_its_parts(lang, name):
    text = reading.markdown(lang, name)
    (goals,) = re.findall(r"^:::\{goals\}\n(.*?)^:::$", text, re.M | re.S)
    assert len(re.findall(r"^- ", goals, re.M)) in (3, 4)
    assert re.search(r"^:::\{mistake\} \S", text, re.M)
    assert re.search(rf"^:::\{{explorable\}} \S+\n:name: {lang}-fig-\S+\n\n[^:\s]", text, re.M)
    assert all(text.count(f"```{{{part}}}") == 1 for part in ("quiz", "problems", "exercise"))
    sections = re.findall(rf"^\({lang}-{name}-(.+)\)=\n## ", text, re.M)
    assert len(sections) == len(re.findall(r"^## ", text, re.M))
    assert sections[sections.index("summary") :] == ENDING


@every_language
@every_chapter
def test_further_reading_has_a_work_in_the_editions_language(lang, name):
    section = reading.markdown(lang, name).split(f"({lang}-{name}-further-reading)=\n")[1]
    items = re.findall(r"^- (.+)", section, re.M)
    assert 2 <= len(items) <= 4
    cited = [re.match(r"\{source\}`(.+?)`.{10}", item) for item in items]
    assert all(cited)
    assert {match[1] for match in cited} & reading.sources(lang)


@every_language
@every_chapter
def test_each_common_mistake_is_shown_by_a_cell(lang, name):
    after_boxes = re.split(r"^:::\{mistake\}", reading.source(lang, name), flags=re.M)[1:]
    for rest in after_boxes:
        assert "```{code-cell}" in rest.split("\n## ")[0], rest.splitlines()[0]


@every_language
@every_chapter
def test_every_figure_has_alt_text_and_a_caption(lang, name):
    cells = reading.code_cells(reading.notebook(lang, name))
    drawing = [cell for cell in cells if ".show()" in cell.source]
    assert drawing
    for cell in drawing:
        alt, caption = cell.metadata.mystnb.image.alt, cell.metadata.mystnb.figure.caption
        assert len(alt) > 10 and len(caption) > 10 and alt != caption


@every_chapter
def test_no_name_in_a_chapter_passes_for_a_misnamed_answer(name):
    """Students hand in the chapter's notebook, with all its functions and variables."""
    cells = tuple(cell.source for cell in reading.code_cells(reading.notebook(FIRST, name)))
    ids = [folder.name for folder in (CONTENT / "exercises").iterdir()]
    tasks = [Task(id_, "", (), 1, [()]) for id_ in ids]
    work = FileRunner(Source(name, cells, True), starters(tasks), lambda *step: None, {})
    for id_, answer in work.run(tasks, "shortcut"):
        problems = answer.snapshots[0][0].problem, answer.why.problem
        assert [problem.kind for problem in problems] == ["missing", "missing"], (id_, problems)


def test_each_chapter_shows_its_own_exercise():
    shown = {
        number: re.search(r"\{exercise\} (\w+)", reading.source(FIRST, name))[1]
        for number, name in enumerate(CHAPTERS, 1)
    }
    assert {exercise.chapter: exercise.id for exercise in load_exercises(None)} == shown


@every_language
@pytest.mark.parametrize("name", PAGES)
def test_no_computed_number_is_typed(lang, name):
    code = "\n".join(cell.source for cell in reading.code_cells(reading.notebook(lang, name)))
    captions = reading.strings(reading.figures(lang, name), lang)
    assert typed_numbers("\n".join([reading.markdown(lang, name), *captions]), code) == []


def test_a_typed_number_is_caught():
    assert typed_numbers("R² là 0.576, hay $R^2 = 0.5758$.") == ["0.5758", "0.576"]
    assert typed_numbers("<<r2 - 0.125:.3f>> với 0.8 và 0.001", "alpha = 0.001") == []
