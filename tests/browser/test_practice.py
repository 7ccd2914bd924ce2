import json
import re

import pytest
from playwright.sync_api import expect

from r2book.messages import LANGUAGES, text
from r2book.publishing import contents, maths
from r2book.publishing.problems import web
from r2book.questions.bank.files import chapter_problems
from r2book.questions.bank.variant import draw
from tests.browser import live, practice
from tests.browser.practice import (
    NUMBER,
    QUIZ,
    WRITTEN,
    choose,
    has_numbers,
    has_result,
    key,
    problem,
    type_answer,
)
from tests.browser.reading import PHONE, cut_off
from tests.browser.scripts import script


def test_a_quiz_is_kept_over_a_reload_in_both_languages_and_all_tabs(page, site_url):
    page.goto(f"{site_url}vi/errors.html")
    other = page.context.new_page()
    other.goto(f"{site_url}zh/errors.html")
    box = problem(page, QUIZ)
    choose(box, "wrong")
    choose(box, "right")  # by elimination
    page.reload()
    for each in (box, problem(other, QUIZ)):
        has_result(each, "missed")
        expect(each.locator(".fold-wrong.chosen .why")).to_be_visible()
        expect(each.locator(".fold-right .why")).to_be_hidden()

    box.locator(".again").click()
    expect(box.locator("details[open]")).to_have_count(0)
    choose(box, "right")
    choose(box, "wrong")  # to read its reason
    has_result(box, "right")
    has_result(problem(other, QUIZ), "right")
    box.locator(".fold-solution summary").click()
    expect(box.locator(".fold-solution p").first).to_be_visible()
    box.locator(".reread a").click()
    expect(page).to_have_url(f"{site_url}vi/errors.html#vi-{QUIZ.problem.reread.replace('/', '-')}")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_number_is_marked_explained_and_drawn_again(page, site_url, lang):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark" if lang == "zh" else "light")
    page.goto(f"{site_url}{lang}/errors.html")
    box, shown = problem(page, NUMBER), draw(NUMBER, 0, lang).number
    level, skill = NUMBER.problem.level, NUMBER.problem.skill
    tags = [text(f"bank.level.{level}", lang), text(f"bank.skill.{skill}", lang)]
    expect(box.locator(".tag")).to_have_text(tags)
    expect(box.locator(".instruction")).to_have_text(shown.instruction)

    expect(type_answer(box, "1 2")).to_have_text(text("practice.number.unreadable", lang))
    has_result(box, "")
    mistake = shown.mistakes[0]
    expect(type_answer(box, mistake.text)).to_contain_text(mistake.why.partition("$")[0].strip())
    has_result(box, "missed")
    box.locator("input").fill("")
    box.locator(".minus").click()
    page.keyboard.type("999")
    box.locator(".slash").click()
    page.keyboard.type("2")
    box.locator(".primary").click()
    expect(box.locator(".feedback")).to_contain_text("−499.5")
    type_answer(box, shown.answer.text.replace(".", ","))
    has_result(box, "right")
    assert not [url for url in fetched if re.search(r"problems\.js|maths|python", url)]

    box.locator(".again").click()
    has_numbers(box, 1)
    box.locator(".fold-solution summary").click()
    expect(box.locator(".fold-solution")).to_contain_text(key(1).answer.text)
    expect(type_answer(box, key(1).answer.text)).to_have_text(text("practice.right", lang))
    has_result(box, "missed")  # it was copied from the solution
    assert live.violations(page, ".problems") == []
    assert cut_off(page) == []

    page.reload()
    has_numbers(box, 1)
    expect(box.locator("input")).to_have_value(key(1).answer.text)
    assert not [url for url in fetched if "python" in url]


def test_a_written_problem_is_marked_by_its_reader(page, site_url):
    page.goto(f"{site_url}zh/errors.html")
    box = problem(page, WRITTEN)
    box.locator(".fold-solution summary").click()
    has_result(box, "")
    for name, result in ("missed", "missed"), ("understood", "right"):
        box.locator(f"button.{name}").click()
        has_result(box, result)
        expect(box.locator("[aria-pressed=true]")).to_have_text(
            text(f"practice.written.{name}", "zh")
        )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_problem_that_needs_python_says_where_to_run_it(page, site_url, lang):
    page.goto(f"{site_url}{lang}/errors.html")
    (entry,) = (each for each in practice.ENTRIES if each.problem.computer)
    advice = text("practice.where_to_run", lang)
    expect(problem(page, entry)).to_contain_text(advice)
    expect(page.get_by_text(advice)).to_have_count(1)
    assert all(f"“{text(f'live.{name}', lang)}”" in advice for name in ("edit", "reset"))


@pytest.mark.parametrize(("lang", "has_clipboard"), [("vi", True), ("zh", False)])
def test_the_code_of_a_problem_is_copied_into_a_cell(page, site_url, lang, has_clipboard):
    page.context.grant_permissions(["clipboard-write"])
    if not has_clipboard:  # as on a host without HTTPS
        page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(f"{site_url}{lang}/errors.html")
    (entry,) = (each for each in practice.ENTRIES if each.problem.computer)
    box, cell = problem(page, entry), page.locator(live.CELLS).first
    block, copied = box.locator(".highlight-python").first, []
    for _ in range(2):
        block.get_by_role("button", name=text("practice.copy.button", lang)).click()
        expect(block.get_by_role("status")).to_have_text(text("practice.copy.done", lang))
        live.write(cell, "")
        page.keyboard.press("ControlOrMeta+V")
        code = block.locator("pre").text_content()
        expect(cell.locator(".cm-content")).to_have_text(code, use_inner_text=True)
        copied.append(code)
        box.locator(".again").click()
        expect(block.get_by_role("status")).to_be_empty()
    assert copied[0] != copied[1]


def test_fractions_in_the_rows_of_a_formula_stand_apart(page, site_url):
    page.set_viewport_size(PHONE)
    page.goto(f"{site_url}vi/adjusted-r2.html")
    page.locator("details").evaluate_all("(all) => all.forEach((fold) => (fold.open = true))")
    distances = page.locator("article").evaluate(script("fraction-distances"))
    assert min(distances) > 2.7  # a numerator and a denominator take 2 of it


def test_practice_works_from_disk(page, built):
    page.goto((built / "site" / "vi" / "errors.html").as_uri())
    practice.practise_and_review(page)


def test_new_numbers_that_do_not_arrive_can_be_asked_for_again(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{site_url}vi/errors.html")
        page.route("**/*.problems.js*", lambda route: route.abort(), times=1)
        box = problem(page, NUMBER)
        box.locator(".again").click()
        expect(box.locator(".notice")).to_have_text(text("practice.notice.unavailable", "vi"))
        box.locator(".again").click()
        has_numbers(box, 1)
        expect(box.locator(".notice")).to_be_empty()


def test_problems_can_be_read_without_javascript(browser, site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site_url}vi/errors.html")
        expect(page.locator(".problem")).to_have_count(len(practice.ENTRIES))
        expect(page.locator(".problem :is(button, input, .tex)")).to_have_count(0)
        box = problem(page, NUMBER)
        answer = box.get_by_text(text("practice.key", "vi", answer=key(0).answer.text))
        expect(answer).to_be_hidden()
        box.locator(".fold-solution summary").click()
        expect(answer).to_be_visible()


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_storage_that_refuses_is_told(page, site_url, fault):
    if fault == "blocked":
        page.add_init_script(practice.BLOCK_STORAGE)
    page.goto(f"{site_url}vi/errors.html")
    if fault == "full":
        page.evaluate(practice.FILL_STORAGE)
    box = problem(page, QUIZ)
    choose(box, "right")
    has_result(box, "right")
    expect(box.locator(".notice")).to_have_text(text("practice.notice.unsaved", "vi"))
    page.click(".to-review")
    expect(page.get_by_text(text("progress.blocked", "vi"))).to_be_visible()


def test_each_drawn_problem_has_a_dozen_variants_that_the_languages_share(built):
    answers, formulas = {}, []
    for lang in LANGUAGES:
        for chapter in contents.chapters(lang):
            script = (built / "site" / lang / f"{chapter.name}.problems.js").read_text("utf-8")
            data = json.loads(script.partition("=")[2].removesuffix(";"))
            for entry in chapter_problems(chapter.name):
                variants = data[entry.id]["variants"]
                assert len(set(variants)) == (12 if entry.numbers else 1), entry.key
                html = "".join(variants)
                keys = re.findall(r'data-(?:answer|mistake)="[^"]+"|fold-(?:right|wrong)', html)
                assert answers.setdefault(entry.key, keys) == keys, entry.key
                formulas += web.formulas(html)
    # One of each shape is enough to show that the browser's KaTeX will take them all.
    shapes = {re.sub(r"\d+", "0", formula[0]): formula for formula in formulas}
    assert all(maths.html(*formula) for formula in shapes.values())
