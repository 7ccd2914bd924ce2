"""The real decks, read back and held against their chapters."""

import re
from functools import cache

import pytest

from r2book.messages import LANGUAGES, text
from r2book.publishing.execution import pages
from tests.book import reading
from tests.book.reading import CHAPTERS, FIRST, GAP, OTHERS
from tests.publishing.pdf.reading import Deck, squeezed

SLIDE = re.compile(r"^:::\{slide\}(.*?)\n(.*?)^:::$", re.M | re.S)

every_deck = pytest.mark.parametrize(
    ("lang", "name"), [(a, b) for a in LANGUAGES for b in CHAPTERS]
)


@pytest.fixture(scope="module")
def deck_of(built):
    return cache(lambda lang, name: Deck(built / "instructor" / "slides" / lang / f"{name}.pdf"))


def shows(slide, markdown):
    """Whether a slide has all the plain words of some Markdown."""
    return all(squeezed(part) in squeezed(slide) for part in reading.prose(markdown).split(GAP))


def markup(lang, name):
    """Each ``{slide}`` without its words: its options, list items, rule and fields."""
    return [
        (re.findall(r"^(:.+|- |\d\. |---)", body, re.M), sorted(pages.FIELD.findall(title + body)))
        for title, body in SLIDE.findall(reading.markdown(lang, name))
    ]


@every_deck
def test_a_deck_has_every_part_of_its_chapter(deck_of, lang, name):
    deck, chapter = deck_of(lang, name), reading.markdown(lang, name)
    assert len(deck.titles) == len(deck.pages)
    assert shows(deck.pages[0], re.search(r"^# (.+)", chapter, re.M)[1])
    assert deck.titles[1:3] == [
        squeezed(text(key, lang)) for key in ("slides.opening", "book.boxes.goals")
    ]
    summary = chapter.split(f"({lang}-{name}-summary)=")[1].split("\n(")[0]
    wanted = re.findall(r"^- (.+)", SLIDE.sub("", summary), re.M)
    wanted += re.findall(r"^:::\{(?:mistake|slide)\} (.+)", chapter, re.M)
    for words in wanted:
        assert any(shows(slide, words) for slide in deck.pages), words

    count = len(reading.figures(lang, name)) + chapter.count(":::{explorable}")
    for place in range(1, count + 1):
        figure = text("book.figure", lang, n=f"{CHAPTERS.index(name) + 1}.{place}")
        assert len(deck.pages_with(figure)) == 1, figure


@every_deck
def test_a_chapter_words_its_own_slides(lang, name):
    chapter = reading.markdown(lang, name)
    assert chapter.count(":replaces: opening") == 1
    assert chapter.count(":replaces: mistake") == chapter.count(":::{mistake}")
    assert len(re.findall(r"^:show: .*formula", chapter, re.M)) >= 2


@every_deck
def test_an_answer_is_on_the_slide_after_its_question(deck_of, lang, name):
    deck, questions = deck_of(lang, name), reading.quiz(name)
    first = len(deck.pages) - 2 * len(questions)
    for number, question in enumerate(questions, 1):
        index = first + 2 * (number - 1)
        titles = [squeezed(text(f"slides.{key}", lang, n=number)) for key in ("vote", "answer")]
        assert deck.titles[index : index + 2] == titles
        vote, answer = deck.pages[index : index + 2]
        for letter, option in zip("abcdef", question["options"], strict=False):
            wording, why = str(option["text"][lang]), option["why"][lang]
            assert shows(vote, letter + wording)
            assert not shows(vote, why)
            if option.get("correct"):
                assert shows(answer, letter + wording)
                assert shows(answer, why)
        # Only the right option is green, and only once the vote is over.
        pictures = [deck.document[each].render(scale=0.2) for each in (index, index + 1)]
        colours = [picture.to_numpy().astype(int) for picture in pictures]
        green = [(each[..., 1] > each[..., [0, 2]].max(axis=2) + 5).any() for each in colours]
        assert green == [False, True]


@every_deck
def test_slides_are_wide_and_nothing_overflows(deck_of, lang, name):
    deck = deck_of(lang, name)
    assert {tuple(map(round, page.get_size())) for page in deck.document} == {(960, 540)}
    assert deck.overflowing() == []


@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.parametrize("name", CHAPTERS)
def test_the_editions_have_the_same_slides(deck_of, lang, name):
    assert markup(lang, name) == markup(FIRST, name)
    assert len(deck_of(lang, name).pages) == len(deck_of(FIRST, name).pages)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_site_its_search_and_the_notebooks_have_no_slides(built, lang):
    assert not [file for file in (built / "site").rglob("*.pdf") if file.stem in CHAPTERS]
    files = [file for file in (built / "site" / lang).iterdir() if file.is_file()]
    site = "".join(file.read_text(encoding="utf-8") for file in files)
    chapters = "".join(reading.source(lang, name) for name in CHAPTERS)
    titles = {title.strip() for title, _ in SLIDE.findall(chapters) if re.search("[:：]", title)}
    assert len(titles) > 50
    prose = SLIDE.sub("", chapters)
    assert [title for title in titles if title in site and title not in prose] == []
