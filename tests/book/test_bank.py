"""The book's problems: enough of them, right on every seed, and not to be guessed."""

from functools import cache

import pytest

from r2book.authoring.verify_bank import verify
from r2book.messages import LANGUAGES
from r2book.questions.bank.files import chapter_problems
from r2book.questions.bank.problem import LEVELS, SKILLS
from r2book.questions.bank.variant import draw
from tests.book import guessing
from tests.book.reading import CHAPTERS

problems = cache(chapter_problems)
every_chapter = pytest.mark.parametrize("page", CHAPTERS)


@every_chapter
def test_a_chapter_has_problems_of_every_level_and_skill(page):
    found = [entry.problem for entry in problems(page)]
    assert len(found) >= 12
    assert {problem.level for problem in found} == set(LEVELS)
    assert {problem.skill for problem in found} == set(SKILLS)
    assert sum(bool(entry.numbers) for entry in problems(page)) >= 4


@every_chapter
def test_every_problem_is_complete_in_every_language(page):
    for entry in problems(page):
        problem = entry.problem
        assert {"id", "level", "skill", "reread", "solution"} <= problem.model_fields_set, entry.key
        assert problem.options is None or len(problem.options) == 4, entry.key
        assert not (problem.number and entry.numbers) or problem.number.mistakes, entry.key
        variants = [draw(entry, 0, lang) for lang in LANGUAGES]
        assert len({variant.question for variant in variants}) == len(LANGUAGES), entry.key
        for variant in variants:
            assert len({option.why for option in variant.options}) == len(variant.options)


@pytest.mark.slow
@every_chapter
def test_every_problem_passes_its_check_on_200_seeds(page):
    faults = {entry.id: verify(entry, 200) for entry in problems(page)}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_blind_strategy_scores_over_35_percent(lang):
    scores = guessing.scores([entry for page in CHAPTERS for entry in problems(page)], lang)
    assert {name: score for name, score in scores.items() if score > 0.35} == {}
