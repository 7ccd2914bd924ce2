"""What a teacher can choose about a pack."""

import re
from dataclasses import dataclass
from unicodedata import category, normalize

from r2book.messages import LANGUAGES
from r2book.publishing import contents
from r2book.publishing.errors import BuildError

COVER_FIELDS = ("course", "school", "term")
LONGEST_FIELD = 150


@dataclass(frozen=True)
class Paper:
    """A sheet and its margins in millimetres, with the size of type in points."""

    width: float
    height: float
    side: float
    top: float
    bottom: float
    type_size: float


PAPERS = {
    "a4": Paper(210, 297, side=29, top=28, bottom=25, type_size=10.5),
    "letter": Paper(215.9, 279.4, side=32, top=26, bottom=23, type_size=10.5),
    "b5": Paper(176, 250, side=20, top=23, bottom=20, type_size=10),
    "a5": Paper(148, 210, side=14, top=19, bottom=16, type_size=9),
}


def chapter_numbers(given: str) -> tuple[int, ...]:
    """The chapters in a list of numbers, page names and ranges: ``1-4,california..uncertainty``."""
    names = {page.name: n for n, page in enumerate(contents.chapters(LANGUAGES[0]), 1)}
    known = names | {str(number): number for number in names.values()}
    chosen: set[int] = set()
    for part in given.split(","):
        # Page names have hyphens, so a hyphen makes a range only between two numbers.
        span = re.sub(r"^\s*(\d+)\s*[-–]\s*(\d+)\s*$", r"\1..\2", part)
        ends = [end.strip().lstrip("0") or end.strip() for end in span.split("..", 1)]
        for end in ends:
            if end not in known:
                raise BuildError(
                    f"There is no chapter {end!r}. Use 1 to {len(names)} or a page name, and "
                    f"ranges such as 1-4 or errors..r-squared. The names: {', '.join(names)}."
                )
        first, last = known[ends[0]], known[ends[-1]]
        if last < first:
            raise BuildError(f"The range {part.strip()!r} runs backwards, from {first} to {last}.")
        chosen.update(range(first, last + 1))
    return tuple(sorted(chosen))


def appendix_names(given: str) -> tuple[str, ...]:
    """The appendices in a list of page names, or in ``none``."""
    names = [page.name for page in contents.pages(LANGUAGES[0]) if page.kind == "appendix"]
    chosen = [] if given.strip() == "none" else [name.strip() for name in given.split(",")]
    for name in chosen:
        if name not in names:
            raise BuildError(
                f"There is no appendix {name!r}. Use none, or some of: {', '.join(names)}."
            )
    return tuple(name for name in names if name in chosen)


def cover_line(option: str, value: str) -> str:
    """An option's text as one line to print."""
    if any(category(character) == "Cs" for character in value):
        raise BuildError(f"--{option} is not in the terminal's encoding: set it to UTF-8.")
    if len(value) > LONGEST_FIELD:
        raise BuildError(f"--{option} fits the cover up to {LONGEST_FIELD} characters.")
    return normalize("NFC", " ".join(value.split()))


@dataclass(frozen=True)
class PackOptions:
    chapters: tuple[int, ...] = ()  # by number; empty means all
    appendices: tuple[str, ...] | None = None  # by name; None means all
    paper: str = "a4"
    course: str = ""
    school: str = ""
    term: str = ""

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise BuildError(f"There is no paper {self.paper!r}. Choose from {', '.join(PAPERS)}.")
        for number in self.chapters:
            last = len(contents.chapters(LANGUAGES[0]))
            if not 1 <= number <= last:
                raise BuildError(f"There is no chapter {number}: the book has 1 to {last}.")
        self.cover_lines()

    def cover_lines(self) -> list[str]:
        return list(filter(None, (cover_line(name, getattr(self, name)) for name in COVER_FIELDS)))

    def includes(self, page: contents.Page) -> bool:
        if page.kind == "appendix":
            return self.appendices is None or page.name in self.appendices
        return page.number is None or not self.chapters or page.number in self.chapters
