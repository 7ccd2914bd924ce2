"""The whole book in the browser's Python. Python starts once, for all the chapters."""

import ast

import pytest

from r2book.checking.public import check_source
from r2book.messages import LANGUAGES, text
from r2book.publishing import contents
from r2book.publishing.browser.hints import COMMON_PACKAGES
from r2book.questions.answer_key import public_part
from r2book.questions.exercises import load_exercises
from tests.browser import live

CHAPTERS = [(lang, page.name) for lang in LANGUAGES for page in contents.chapters(lang)]


def answers(exercise, module):
    """Each function of ``mistakes.py`` or ``alternatives.py`` as a file of its own."""
    source = exercise.code.get(module, "")
    for name in exercise.functions.get(module, ()):
        solution = exercise.code["solution"].replace(exercise.id, "_solution")
        body = [
            node
            for node in ast.parse(source.replace(exercise.id, "_solution")).body
            if getattr(node, "module", None) != "solution"
        ]
        own = ast.unparse(ast.Module(body, []))
        yield name, f"{solution}\n{own}\n{exercise.id} = {name.replace(exercise.id, '_solution')}\n"


@pytest.fixture(scope="module")
def page(browser, site_url):
    return live.frame_with_one_python(browser, site_url)


@pytest.mark.parametrize(("lang", "chapter"), CHAPTERS)
def test_cells_print_what_the_book_prints_and_check_agrees_with_python(
    page, site_url, lang, chapter
):
    page.goto(f"{site_url}{lang}/{chapter}.html")
    cells = page.locator(".cell.live").all()
    assert len(cells) >= 5
    for cell in [cells[-1], *cells[:-1]]:  # the first of these has to replay the page
        assert live.run_as_printed(cell) is None

    box = page.locator(".exercise")
    assert box.count() == 1
    (exercise,) = load_exercises([live.public_key(box)["id"]])
    key = public_part(exercise, lang)
    assert live.check(box, exercise.code["solution"]) == [[True, None]] * len(key["checks"])
    # The editions share their code, so each takes half of the known mistakes.
    for name, code in [*answers(exercise, "mistakes")][LANGUAGES.index(lang) :: len(LANGUAGES)]:
        verdict = live.check(box, code)
        assert verdict == [[each.passed, each.mistake] for each in check_source(key, code).checks]
        assert [False, name] in verdict
    for name, code in [*answers(exercise, "alternatives")][LANGUAGES.index(lang) :: len(LANGUAGES)]:
        if verdict := live.check(box, code):
            assert all(passed for passed, _ in verdict), name
        else:
            lacking = [text("live.no_package", lang, name=each) for each in COMMON_PACKAGES]
            assert box.locator(".live-result").text_content() in lacking
