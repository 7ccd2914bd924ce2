"""Small books, written to show one thing or to make trouble, printed and read back."""

import pytest

from r2book.publishing import contents
from r2book.publishing.errors import BuildError
from r2book.publishing.pdf import PAPERS, PackOptions
from r2book.publishing.pdf.options import chapter_numbers
from r2book.publishing.terms import terms

pytestmark = pytest.mark.slow

PAGE_LABELS = [f"vi-{page.name}" for page in contents.pages("vi")]
N, LAST = chapter_numbers("overfitting,uncertainty")
MARKUP = '#strong[a] $b$ *c* _d_ <e> @f // g /* h "i" \\u{41} `j` -- ~ = + ]'
TOKEN = "abcdefghij" * 22
SUM = " + ".join(f"x_{{{index}}}" for index in range(40))
ERRORS = f"""
See {{numref}}`vi-overfitting`, {{numref}}`vi-overfitting-degree`, {{numref}}`vi-fig-overfitting-a`,
{{numref}}`vi-errors-wide` and {{ref}}`vi-formulas`; {{ref}}`the degree <vi-overfitting-degree>`.

``{MARKUP}``

(vi-errors-wide)=
## {"A heading that goes on " * 6}

Prose {TOKEN} and `{TOKEN}` and <https://example.org/{TOKEN}>.

$${SUM}$$

| First | Second | Third |
|---|--:|:-:|
| `{TOKEN[:90]}` | {"many words " * 30} | {TOKEN[:60]} |

:::{{mistake}} Nested
1. Deep
   - deeper

     ```python
     name = "{TOKEN}"  # {"汉字" * 60}
     ```
:::

```{{code-cell}} python
print("shown code")
```

(vi-errors-more)=
## More

{"A paragraph that fills the page. " * 300}
"""
OVERFITTING = """
(vi-overfitting-degree)=
## Degree

```{code-cell} python
---
tags: [hide-input]
mystnb:
  figure: {name: vi-fig-overfitting-a, caption: What to notice}
---
folded_code()
```
"""


def drawing(words):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="900pt" height="90pt">'
        f'<rect width="100%" height="9"/>'
        f'<text y="50" font-family="Source Sans 3">{words}</text></svg>'
    )
    return {"output_type": "display_data", "data": {"image/svg+xml": svg}, "metadata": {}}


@pytest.fixture(scope="module")
def pack(small_book):
    printed = {"output_type": "stream", "name": "stdout", "text": f"printed {TOKEN}\n"}
    bodies = {"errors": ERRORS, "overfitting": OVERFITTING, "teaching": "Only for teachers"}
    return small_book(bodies, outputs=[printed, drawing("drawn words")])


@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_too_wide_crosses_a_margin_or_is_lost(pack, paper):
    printed = pack(paper=paper, chapters=(1, N))
    sheet = PAPERS[paper]
    assert printed.document[0].get_size() == pytest.approx(
        (sheet.width * 72 / 25.4, sheet.height * 72 / 25.4), abs=0.01
    )
    assert printed.crossing_margins(paper) == []
    assert f"Prose {TOKEN} and {TOKEN}" in printed
    unwrapped = "".join("".join(printed.pages).replace("»", "").split())
    assert f'name="{TOKEN}"#{"汉字" * 60}' in unwrapped
    assert f"printed{TOKEN}" in unwrapped


def test_the_margin_check_sees_ink_in_a_margin(pack):
    assert pack(paper="a5", chapters=(1, N)).crossing_margins("b5")


def test_text_is_never_markup(pack):
    assert MARKUP in pack()
    cover = pack(course=MARKUP, school="Đa\u0323i ho\u0323c\n北京", term="2027").pages[0]
    assert MARKUP in " ".join(cover.split())
    assert "Đại học 北京" in cover


def test_the_longest_cover_fields_stay_on_the_cover(pack):
    fields = {"course": "课" * 150, "school": "W" * 150, "term": "dài " * 37}
    printed = pack(**fields)
    words = printed.document[0].get_textpage()
    footer = words.get_charbox(words.search("r2book").get_next()[0])
    last = words.get_charbox(printed.pages[0].rindex("dài"))
    assert all(printed.pages_with(field) == [0] for field in fields.values())
    assert last[1] > footer[3]
    boxes = [words.get_rect(index) for index in range(words.count_rects())]
    assert all(box[0] > 80 and box[2] < 516 for box in boxes)  # the side margins of A4, in points


def test_cells_show_code_and_output_but_not_folded_code(pack):
    assert 'print("shown code") Kết quả printed' in pack()
    assert f"drawn words Hình {N}.1 What to notice" in pack()
    assert "folded_code" not in pack()


def test_references_open_what_they_name(pack):
    printed = pack()
    links = dict(printed.links(*printed.pages_with(f"See Chương {N}")))
    (figure,) = printed.pages_with("What to notice")
    assert links[f"Chương{N}"] == links[f"Mục{N}.1"] == links[f"Hình{N}.1"] == figure
    formulas = dict(printed.bookmarks())["On formulas"]
    assert f"On formulas (tr. {printed.document.get_page_label(formulas)})" in printed


def test_chosen_chapters_keep_their_numbers(pack):
    titles = [title for title, _ in pack(chapters=(N, LAST)).bookmarks()]
    assert [title for title in titles if title[0].isdigit()] == [
        f"{N} On overfitting",
        f"{N}.1 Degree",
        f"{LAST} On uncertainty",
    ]
    assert not any("Đo độ phù hợp" in title for title in titles)
    assert f"chỉ gồm các chương: {N}, {LAST}" in pack(chapters=(N, LAST))


def test_a_reference_to_a_chapter_left_out_says_where_it_is(pack):
    printed = pack(chapters=(1,))
    left_out = "của bản đầy đủ"
    marked = f"Chương {N} {left_out}, Mục {N}.1 {left_out}, Hình {N}.1 {left_out}"
    assert f"{marked}, Mục 1.1 and" in printed
    assert "the degree (trong bản đầy đủ)" in printed
    assert f"Chương{N}" not in dict(printed.links(*printed.pages_with(f"See Chương {N}")))


def test_a_pack_without_appendices_has_no_dead_reference(small_book):
    cited = "{source}`anscombe1973`"
    bodies = {
        "errors": f"A {{term}}`phần dư` is in {{numref}}`vi-formulas`. {cited}, and {cited} again.",
        "glossary": "```{terms}\n```",
        "bibliography": "```{sources}\n```",
    }
    # The glossary points to sections of the real chapters.
    sections = {term.section("vi") for term in terms()} - {None, "", *PAGE_LABELS}
    bodies["preface"] = "".join(f"({label})=\n## A section\n\n" for label in sorted(sections))
    pack, entry = small_book(bodies), "Graphs in statistical analysis"

    bare = pack(chapters=(1,), appendices=())
    assert [title for title, _ in bare.bookmarks()][-1] == "1 On errors"
    (page,) = bare.pages_with("A phần dư is in On formulas (trong bản đầy đủ).")
    assert bare.pages[page].lower().count(entry.lower()) == 1
    assert {opens for _, opens in bare.links(page)} == {page}
    assert "không in đủ các phụ lục" in bare

    some = pack(True, chapters=(1,), appendices=("formulas", "bibliography"))
    assert "is in On formulas (tr." in some and "On glossary" not in some
    assert entry.lower() not in some.pages[page].lower()


def test_running_heads_name_the_chapter_and_the_section(pack):
    others = pack().pages_with("A paragraph that fills the page")[1:]
    assert others
    for index in others:
        number = pack().document.get_page_label(index)
        head = f"1.2 More {number}" if int(number) % 2 else f"{number} Chương 1 On errors"
        assert index in pack().pages_with(head)
        assert int(number) % 2 != index % 2  # odd numbers fall on the front of a sheet


def test_the_guide_is_for_the_instructor_alone(pack):
    assert "Only for teachers" in pack(instructor=True)
    assert "Only for teachers" not in pack()


def test_the_same_input_gives_the_same_bytes_in_another_folder(pack):
    again = pack(paper="a4")
    assert again.path != pack().path
    assert again.path.read_bytes() == pack().path.read_bytes()


def test_a_cover_field_with_a_missing_glyph_names_the_cover(pack):
    with pytest.raises(BuildError, match=r"the cover.*ஃ"):
        pack(course="ஃ")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("Tamil ஃ", "ஃ"),
        ("## Heading ஃ", "ஃ"),
        ("```python\nx = 1  # ஃ\n```", "ஃ"),
        ("```{code-cell} python\ndraw()\n```", "ஃ"),
        ("<b>raw</b>", "raw"),
        (r"$\color{red} x$", "mathcolor"),
        (r"$\nonsense$", "nonsense"),
    ],
)
def test_what_cannot_be_printed_fails_and_names_the_page(small_book, body, cause):
    pack = small_book({"negative-r2": body}, lang="zh", outputs=[drawing("ஃ")])
    with pytest.raises(BuildError, match=rf"(?s)^book/zh/negative-r2\.md: .*{cause}"):
        pack()


def test_chinese_has_a_real_bold_and_no_line_starts_with_a_stop(small_book):
    sentences = "".join(f"{'残' * n}$x^2$，`code`：“差”。**粗**、" for n in range(1, 40))
    printed = small_book({"errors": sentences}, lang="zh")()
    indices = printed.pages_with("残残残")
    lines = [line for index in indices for line in printed.pages[index].splitlines()]
    assert len(lines) > 25
    assert [
        line for line in lines if line.startswith(tuple("，：。、”")) or line.endswith("“")
    ] == []
    assert {("IBMPlexSansSC-Bold", True), ("NotoSerifSC-Regular", True)} <= printed.fonts(indices)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"chapters": (1, 99)}, "no chapter 99"),
        ({"chapters": (0,)}, "no chapter 0"),
        ({"paper": "a3"}, "no paper 'a3'"),
        ({"school": "x" * 151}, "--school"),
        ({"term": "H\udcf4c"}, "--term.*UTF-8"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(BuildError, match=message):
        PackOptions(**options)
