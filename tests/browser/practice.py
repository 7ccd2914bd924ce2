"""Answering a problem as a reader does. The keys come from the bank, not from the page."""

from playwright.sync_api import expect

from r2book.questions.bank.files import chapter_problems
from r2book.questions.bank.variant import draw
from tests.browser.scripts import script

CHAPTER = "errors"
ENTRIES = chapter_problems(CHAPTER)
QUIZ = ENTRIES[0]
NUMBER = next(each for each in ENTRIES if each.numbers and each.problem.number)
WRITTEN = next(each for each in ENTRIES if each.problem.written)
BLOCK_STORAGE = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('') }})"
)
FILL_STORAGE = script("fill-storage")


def problem(page, entry):
    return page.locator(f'.problem[data-page="{entry.chapter}"][data-id="{entry.id}"]')


def key(seed):
    return draw(NUMBER, seed, "vi").number


def type_answer(box, typed):
    box.locator("input").fill(typed)
    box.locator("input").press("Enter")
    return box.locator(".feedback")


def choose(box, verdict):
    box.locator(f".fold-{verdict} summary").first.click()


def has_numbers(box, seed):
    shown = box.locator("[data-answer]")
    expect(shown).to_have_attribute("data-answer", str(key(seed).answer.number))


def has_result(box, result):
    expect(box).to_have_attribute("data-result", result)


def practise_and_review(page):
    box = problem(page, NUMBER)
    box.locator(".again").click()
    has_numbers(box, 1)
    type_answer(box, "-999")
    has_result(box, "missed")
    page.click(".to-review")
    has_numbers(box, 2)
    expect(box.locator(".katex").first).to_be_visible()
    type_answer(box, key(2).answer.text)
    has_result(box, "right")
