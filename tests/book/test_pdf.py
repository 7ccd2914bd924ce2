"""The real course packs, read back and held against the site and the exercises."""

import html
import re
import unicodedata
from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from r2book.messages import LANGUAGES, text
from r2book.publishing import contents
from r2book.publishing.execution import pages
from r2book.publishing.settings import pack_name
from r2book.questions.bank.files import PROBLEMS, load_file
from r2book.questions.bank.variant import draw
from r2book.questions.exercises import load_exercises
from r2book.questions.handout import handout
from tests.book import reading
from tests.publishing.pdf.reading import Pack, squeezed

pytestmark = pytest.mark.parametrize("lang", LANGUAGES)
opened = cache(Pack)


@pytest.fixture
def student(built, lang):
    return opened(built / "pdf" / pack_name(lang))


@pytest.fixture
def instructor(built, lang):
    return opened(built / "instructor" / pack_name(lang, instructor=True))


@pytest.fixture
def site(built, lang):
    """The HTML of each page's article."""
    files = {page: built / "site" / lang / f"{page.name}.html" for page in contents.pages(lang)}
    return {
        page: file.read_text(encoding="utf-8").split("<article>")[1].split("</article>")[0]
        for page, file in files.items()
    }


def without_answers(article):
    """A problem's reasons stand just before its solution. Only the instructor's pack has them."""
    answers = r'(<span hidden data-mistake|<details class="[^"]*fold-solution).*?</details>'
    return re.sub(rf'{answers}|<div class="why.*?</div>', "", article, flags=re.S)


def plain(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def title(page, article):
    heading = re.search(r"<h1>(.*?)</h1>", article, re.S)[1]
    name = plain(re.sub(r'<span class="section-number">.*?</span>', "", heading))
    return squeezed(f"{page.number or ''}{name}")


def spans(pack, site):
    """The range of the pack's pages that each page of the site fills."""
    marks = {squeezed(name): index for name, index in reversed(pack.bookmarks(deepest=1))}
    starts = [marks[title(*each)] for each in site.items()]
    assert starts == sorted(set(starts))
    return dict(zip(site, map(range, starts, [*starts[1:], len(pack.pages)]), strict=True))


def letters(source):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", source)))


def longest_phrase(markdown):
    """The longest stretch of a text that no markup interrupts."""
    pieces = re.split(r"\$+[^$]*\$+|`+[^`]*`+|\{\w+\}|(?m:^\d+\. )|[*\n|]", markdown)
    return max(pieces, key=len).strip(" -")


def test_every_page_and_section_has_its_bookmark_and_the_sites_number(student, site):
    marks = {squeezed(name): index for name, index in student.bookmarks()}
    for page, span in spans(student, site).items():
        if page.number:
            headings = [plain(each) for each in re.findall(r"<h2>(.*?)</h2>", site[page], re.S)]
            assert len(headings) >= 5
            for heading in headings:
                assert marks[squeezed(heading)] in span
                assert marks[squeezed(heading)] in student.pages_with(heading)


def test_every_formula_is_there(student, site):
    """A formula's letters and digits stand together, in any order: fractions are not lines."""
    weights = np.random.default_rng(0).integers(2**40, size=0x30000)
    checked = 0
    for page, span in spans(student, site).items():
        printed = letters("".join(student.pages[index] for index in span))
        sums = np.cumsum([0, *(weights[ord(each)] for each in printed)])
        article = without_answers(site[page])
        for mathml, tex in re.findall(r"<semantics>(.*?)<annotation[^>]*>(.*?)<", article, re.S):
            if wanted := letters(plain(mathml).replace("ˉ", "")):
                windows = sums[len(wanted) :] - sums[: -len(wanted)]
                assert sum(weights[ord(each)] for each in wanted) in windows, (page.name, tex)
                checked += 1
    assert checked > 300


def test_figures_have_the_sites_numbers(student, site):
    checked = 0
    for page, span in spans(student, site).items():
        for caption in re.findall(r"<figcaption>(.*?)</figcaption>", site[page], re.S):
            opening = plain(caption.split('<span class="katex')[0]).strip()[:30]
            assert set(student.pages_with(opening)) & set(span), opening
            checked += 1
    assert checked >= 3 * len(contents.chapters(LANGUAGES[0]))


def test_all_the_prose_is_there_as_text(student, site):
    printed, articles = student.body_text(), map(without_answers, site.values())
    paragraphs = [each for page in articles for each in re.findall(r"<p>([^<]{12})", page)]
    assert len(paragraphs) > 400
    missing = [each for each in paragraphs if squeezed(plain(each)) not in printed]
    assert missing == []


@pytest.mark.parametrize("term", ["hệ số xác định", "决定系数", "r2book.set_language"])
def test_a_reader_can_search_in_both_scripts(student, term):
    assert any(page.get_textpage().search(term).get_next() for page in student.document)


def test_fonts_are_embedded(instructor):
    fonts = instructor.fonts()
    assert {embedded for _, embedded in fonts} == {True}
    families = {re.match(r"[A-Za-z]+", name)[0] for name, _ in fonts}
    assert {"SourceSerif", "SourceSans", "SourceCodePro", "IBMPlexSansSC", "NewCMMath"} <= families


def test_nothing_crosses_the_margins(instructor):
    assert instructor.crossing_margins("a4") == []


def test_no_heading_is_left_at_the_foot_of_a_page(instructor):
    for name, index in instructor.bookmarks():
        page = squeezed(instructor.pages[index]).removesuffix(str(index))
        assert not page.endswith(squeezed(name)), name


def test_links_open_what_they_name(student, lang):
    kinds = Counter()
    marks = {name.split()[0]: index for name, index in student.bookmarks()}
    names = {kind: squeezed(text(f"book.{kind}", lang, n="(.+)")) for kind in ("chapter", "figure")}
    for index in range(len(student.pages)):
        for words, target in student.links(index):
            if chapter := re.fullmatch(names["chapter"].replace(".+", r"\d+"), words):
                assert target == marks[chapter[1]]
                kinds["chapter"] += 1
            elif re.fullmatch(names["figure"].replace(".+", r"\d+\.\d+"), words):
                assert target in student.pages_with(words)
                kinds["figure"] += 1
            elif index < marks["1"] and (entry := re.match(r"(\d+\.\d+)\D.*?(\d+)$", words)):
                assert target == marks[entry[1]]
                assert entry[2].endswith(student.document.get_page_label(target))
                kinds["contents"] += 1
    assert len(kinds) == 3
    assert min(kinds.values()) > 20


def test_each_exercise_has_a_worksheet(student, lang):
    for exercise in load_exercises(None):
        sheet = f"{text('pdf.worksheet', lang)} · {text('book.chapter', lang, n=exercise.chapter)}"
        (index,) = student.pages_with(sheet + handout(exercise, lang).title)
        assert {index, index + 1} & set(student.pages_with(f"def {exercise.id}("))


def test_a_worksheet_has_its_own_running_head(student, lang):
    word = text("pdf.worksheet", lang)
    sheets = [
        i for i in student.pages_with(f"{word} ·") if int(student.document.get_page_label(i)) % 2
    ]
    assert sheets
    assert [i for i in sheets if not student.pages[i].startswith(word)] == []


def test_no_figure_or_page_break_parts_a_cell_from_its_output(student, executed, lang):
    parted, checked = [], 0
    for page in contents.chapters(lang):
        cells = reading.code_cells(reading.notebook(lang, page.name))
        shown = [cell for cell in cells if "remove-cell" not in pages.tags(cell)]
        for cell, output in zip(shown, executed(lang, page.name).outputs, strict=True):
            if output.strip() and not pages.tags(cell):
                checked += 1
                if cell.source + text("pdf.output", lang) + output.split()[0] not in student:
                    parted.append(cell.source)
    assert checked > 100
    assert parted == []


def test_answers_are_in_the_instructors_pack_alone(student, instructor, lang):
    answers, solutions = [], instructor.body_text()
    for exercise in load_exercises(None):
        sheet = handout(exercise, lang)
        answers += [longest_phrase(sheet.explanation), longest_phrase(sheet.marking)]
        body = sheet.solution.split(f"def {exercise.id}(")[1].splitlines()
        # The chapter teaches the same lines, so two neighbours together are what gives it away.
        answers.append(max(map("".join, pairwise(body)), key=len))
    for page in contents.chapters(lang):
        for question in reading.quiz(page.name):
            answers.append(longest_phrase(" | ".join(o["why"][lang] for o in question["options"])))
            assert longest_phrase(question["question"][lang]) in student
            assert squeezed(longest_phrase(question["solution"][lang])) in solutions
    answers.append(longest_phrase(reading.markdown(lang, contents.TEACHING)))
    assert [answer for answer in answers if squeezed(answer) not in solutions] == []
    assert [answer for answer in answers if answer in student] == []


def test_the_quiz_keys_are_right(instructor, lang):
    for page in contents.chapters(lang):
        quiz = reading.quiz(page.name)
        right = [[bool(o.get("correct")) for o in each["options"]].index(True) for each in quiz]
        key = "".join(f"{number}{'abcd'[place]}" for number, place in enumerate(right, 1))
        assert text("pdf.quiz", lang) + key in instructor


def test_both_packs_have_the_same_pages_under_the_same_numbers(student, instructor):
    def numbered(pack):
        labels = map(pack.document.get_page_label, range(len(pack.pages)))
        return {n: page for n, page in zip(labels, pack.pages, strict=True) if n.isdigit()}

    assert len(numbered(student)) > 100
    assert numbered(student).items() < numbered(instructor).items()


def test_problems_are_printed_with_odd_answers_and_solved_for_the_instructor(
    student, instructor, lang
):
    questions, solutions = student.body_text(), instructor.body_text()
    for page in contents.chapters(lang):
        variants = [draw(entry, 0, lang) for entry in load_file(PROBLEMS / f"{page.name}.yml")]
        odd = [
            f"({n}) {v.short_answer}" for n, v in enumerate(variants, 1) if n % 2 and v.short_answer
        ]
        assert text("pdf.odd_answers", lang) + "".join(odd) in student
        for variant in variants:
            assert squeezed(longest_phrase(variant.question)) in questions
            assert squeezed(longest_phrase(variant.solution)) in solutions
        longest = max((longest_phrase(variant.solution) for variant in variants), key=len)
        assert longest not in student
