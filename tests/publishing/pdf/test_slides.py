"""What a chapter's markup makes of its slides."""

from unittest.mock import patch

import pytest

from r2book.publishing.errors import BuildError
from r2book.publishing.pdf.compiler import Compiler
from tests.publishing.pdf.reading import squeezed

pytestmark = pytest.mark.slow

PROSE = """\
Why measure errors?

:::{goals}
- Compute them.
:::

## Residuals

Plain prose stays in the book.

$$
a = 111
$$

$$
b = 222
$$

| Head |
|---|
| Cell |

```{code-cell} python
print(333)
```

:::{mistake} Dropping the sign
See the cell below.
:::

"""
SLIDES = """\
:::{slide} Both formulas
:show: formula formula

Given first.

---

Said last.
:::

:::{slide} A table and a cell
:show: table code output
:::

:::{slide}
:replaces: mistake

Keep it.
:::
"""
PRINTED = [{"output_type": "stream", "name": "stdout", "text": "444\n"}]


def deck_of(small_book, body):
    return small_book({"errors": body}, outputs=PRINTED).decks(chapters=(1,))["errors"]


@pytest.fixture(scope="module")
def marked(small_book):
    return small_book({"errors": PROSE + SLIDES}, outputs=PRINTED)


def test_a_slide_shows_what_stands_above_it_in_the_order_asked(marked):
    deck = marked.decks(chapters=(1,))["errors"]
    _, opening, goals, formulas, cell, mistake = map(squeezed, deck.pages)
    assert "Whymeasureerrors?" in opening
    assert "Computethem." in goals
    assert "BothformulasGivenfirst.a=111b=222Saidlast." in formulas
    assert "HeadCellprint(333)444" in cell
    assert "DroppingthesignKeepit." in mistake
    assert "Plain prose" not in deck
    assert "See the cell" not in deck


def test_slides_leave_the_pack_as_it_was(small_book, marked):
    plain = small_book({"errors": PROSE}, outputs=PRINTED)
    assert marked(chapters=(1,)).path.read_bytes() == plain(chapters=(1,)).path.read_bytes()


def test_the_chosen_chapters_get_decks_with_the_covers_lines(marked):
    lines = {"course": "#Học máy $1", "school": "Khoa Toán " * 14, "term": "第二学期"}
    decks = marked.decks(chapters=(1, 3), **lines)
    assert set(decks) == {"errors", "r-squared"}
    for deck in decks.values():
        assert [deck.pages_with(line) for line in lines.values()] == [[0]] * 3
    assert decks["r-squared"].pages_with("Chương 3") == [0]


def test_only_a_changed_deck_is_set_again(small_book, marked, tmp_path):
    marked.decks(chapters=(1, 2))
    bodies = {"errors": PROSE + SLIDES + "\nMore prose.", "least-squares": f"`{tmp_path.name}`"}
    bodies["least-squares"] += str(tmp_path.stat().st_mtime_ns)  # in no earlier run's cache
    with patch.object(Compiler, "pdf", autospec=True, side_effect=Compiler.pdf) as set_:
        small_book(bodies, outputs=PRINTED).decks(chapters=(1, 2))
    assert [call.args[1] for call in set_.call_args_list] == ["pages/least-squares.typ"]


def test_a_long_box_and_a_wide_formula_shrink_to_one_slide(small_book):
    wide = " + ".join(["x"] * 60)
    deck = deck_of(small_book, f":::{{mistake}} Long\n{'word ' * 600}end\n\n$$\n{wide}\n$$\n:::")
    assert len(deck.pages) == 2
    assert "word end" in deck
    assert deck.overflowing() == []


@pytest.mark.parametrize(
    ("slide", "cause"),
    [
        (":::{slide} Crowded\n" + "- point\n" * 15 + ":::", "split the slide: Crowded"),
        (":::{slide} Early\n:show: table\n:::", "no table above the slide 'Early'"),
    ],
)
def test_a_faulty_slide_fails_the_build_and_names_its_page(small_book, slide, cause):
    with pytest.raises(BuildError, match=f"book/vi/errors.md: .*{cause}"):
        deck_of(small_book, slide)
