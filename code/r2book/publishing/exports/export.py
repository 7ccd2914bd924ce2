"""What every format holds: the chapters, their problems, and each problem's variants."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import islice

from r2book import messages
from r2book.publishing import contents
from r2book.publishing.problems.choosing import distinct, sequence
from r2book.questions.bank.files import Entry
from r2book.questions.bank.variant import Variant
from r2book.questions.sections import chapter_title, section_title
from r2book.storage import digest


@dataclass(frozen=True)
class Group:
    """One problem. A student gets one of its variants."""

    entry: Entry
    variants: list[Variant]
    lang: str

    @property
    def points(self) -> int:
        return self.entry.problem.points

    @cached_property
    def tags(self) -> dict[str, str]:
        problem = self.entry.problem
        level, skill = problem.labels(self.lang)
        tool = "computer" if problem.computer else "calculator"
        return {
            "level": level,
            "skill": skill,
            "kind": messages.text(f"export.kind.{problem.kind}", self.lang),
            "tool": messages.text(f"export.tool.{tool}", self.lang),
        }

    @property
    def title(self) -> str:
        """What a teacher needs in order to choose it from a list."""
        points = messages.text("export.points", self.lang, n=self.points)
        tool = [self.tags["tool"]] * self.entry.problem.computer
        return " · ".join([self.entry.id, self.tags["skill"], *tool, points])

    @cached_property
    def reread(self) -> str:
        section = section_title(self.entry.problem.reread, self.lang)
        return section and messages.text("feedback.reread", self.lang, section=section)

    def named(self) -> dict[str, Variant]:
        """Each variant under a name that sorts in order."""
        width = len(str(len(self.variants)))
        return {f"{self.entry.id} {n:0{width}}": each for n, each in enumerate(self.variants, 1)}


@dataclass(frozen=True)
class Export:
    chapters: dict[str, list[Group]]  # by title
    seed: str
    lang: str

    @property
    def groups(self) -> list[Group]:
        return [group for groups in self.chapters.values() for group in groups]

    @cached_property
    def code(self) -> str:
        """Keeps two exports apart in one course, without giving the seed away."""
        asked = (each.question for group in self.groups for each in group.variants)
        return digest(self.seed, self.lang, *asked)[:6]

    def say(self, key: str, **values: object) -> str:
        return messages.text(f"export.{key}", self.lang, **values)


def gather(entries: list[Entry], variants: int, seed: str, lang: str) -> Export:
    """The book's chapters come in order, and then a teacher's other topics."""
    titles = {
        page.name: f"{page.number:02} {chapter_title(page.name, lang)}"
        for page in contents.chapters(lang)
    }
    chapters: dict[str, list[Group]] = {title: [] for title in titles.values()}
    for entry in entries:
        draws = islice(sequence(entry, f"export {seed}", lang), 2 * variants)
        group = Group(entry, distinct(draws, variants), lang)
        chapters.setdefault(titles.get(entry.chapter, entry.chapter), []).append(group)
    return Export({title: groups for title, groups in chapters.items() if groups}, seed, lang)


def exact(number: float) -> Decimal:
    """A printed number as it was printed, so that a tolerance's edge falls where it is stated."""
    return Decimal(repr(number)).normalize()
