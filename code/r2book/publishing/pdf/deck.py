"""A chapter's doctree as the Typst source of its slides, in the chapter's order."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from string import ascii_lowercase

from docutils import nodes

from r2book.publishing.pdf.listings import listing
from r2book.publishing.pdf.markup import Unprintable, call, flag, string, text, words
from r2book.publishing.pdf.translator import Translator, child

SUMMARY_POINTS = 3  # on one slide


def _role(node: nodes.Element) -> str | None:
    """The kind of slide that a node makes, or its name in ``:show:``. Prose has neither."""
    classes = node["classes"]
    for name in ("slide", "goals", "mistake", "quiz"):
        if name in classes:
            return name
    if "output" in classes:
        return "output"
    if isinstance(node, nodes.literal_block):
        return "code"
    if isinstance(node, nodes.bullet_list) and isinstance(node.parent, nodes.section):
        return "summary" if node.parent["ids"][0].endswith("-summary") else None
    return {"math_block": "formula", "table": "table", "figure": "figure"}.get(node.tagname)


def _slide_sources(parent: nodes.Element) -> Iterator[tuple[str, nodes.Element]]:
    """The nodes that make a slide or can be shown on one. Exercises and problems have none."""
    for node in parent.children:
        if not isinstance(node, nodes.Element):
            continue
        if kind := _role(node):
            yield kind, node
        is_source = node.get("nb_element") == "cell_code_source"
        if kind == "output" or (is_source and parent.get("hide_mode")):
            continue
        in_cell = "nb_element" in node or "nb_element" in parent
        if in_cell or isinstance(node, nodes.section | nodes.admonition):
            yield from _slide_sources(node)


def _section(node: nodes.Element) -> nodes.Element:
    while not isinstance(node, nodes.section):
        node = node.parent
    return node


class DeckTranslator(Translator):
    def __init__(self, docname: str, lang: str) -> None:
        super().__init__(docname, lang, ())

    def slides(self, top: nodes.Element) -> str:
        """All the slides after the cover. A ``{slide}`` takes the place of what it shows."""
        parts = list(_slide_sources(top))
        if opening := child(top, "paragraph"):
            parts.insert(0, ("opening", opening))
        automatic = {
            "opening": self._opening,
            "goals": self._goals,
            "mistake": self._mistake,
            "figure": self._figure,
            "summary": self._summary,
            "quiz": self._quiz,
        }
        above: dict[str, list[nodes.Element]] = defaultdict(list)
        made: dict[nodes.Element, str] = {}
        for kind, node in parts:
            if kind == "slide":
                referenced = _referenced(node, above)
                for each in referenced:
                    made.pop(each, None)
                made[node] = self._authored(node, referenced)
            else:
                above[kind].append(node)
                if kind in automatic:
                    made[node] = automatic[kind](node)
        return "".join(made.values())

    def _slide(self, kind: str, at: nodes.Element, title: str, body: str, **more: str) -> str:
        section = _section(at)
        while not section["number"]:  # a subsection goes by its section's number
            section = section.parent
        number = section["number"]
        place = words("book.section", self.lang, n=number) if "." in number else ""
        return call("slide", title, body, kind=string(kind), **{"place": f"[{place}]", **more})

    def _heading(self, node: nodes.Element) -> str:
        return self.inside(child(_section(node), "title"))

    def _authored(self, slide: nodes.Element, referenced: list[nodes.Element]) -> str:
        """A ``{slide}``, given the nodes that it replaces and shows."""
        kind, name = slide["replaces"] or "point", " ".join(slide.astext().split())[:60]
        title, split = self.inside(child(slide, "paragraph")), 1 + slide["before"]
        lead, body = self.all(slide.children[1:split]), self.all(slide.children[split:])
        if slide["replaces"]:
            title, referenced = self._title(kind, referenced[0]), referenced[1:]
        more = {"strict": flag(True), "name": string(name)}
        # The template sets a figure, or a table that comes first, beside the rest if it can.
        figure = next((each for each in referenced if isinstance(each, nodes.figure)), None)
        if figure:
            more |= self._picture(figure)
            if not lead + body:
                body = self.inside(child(figure, "caption"))
            referenced = [each for each in referenced if each is not figure]
        elif (
            referenced
            and isinstance(referenced[0], nodes.table)
            and (referenced[1:] or (body and not lead))
        ):
            more["table"], referenced = f"[{self.convert(referenced[0])}]", referenced[1:]
        return self._slide(kind, slide, title, lead + self.all(referenced) + body, **more)

    def _title(self, kind: str, node: nodes.Element) -> str:
        if kind == "opening":
            return words("slides.opening", self.lang)
        return self.inside(child(node, "title"))

    # The slides that a chapter gives without any markup

    def _opening(self, node: nodes.Element) -> str:
        return self._slide("opening", node, self._title("opening", node), self.inside(node))

    def _goals(self, box: nodes.Element) -> str:
        return self._slide("goals", box, self._title("goals", box), self.all(box.children[1:]))

    def _mistake(self, box: nodes.Element) -> str:
        return self._slide("mistake", box, self._title("mistake", box), self.all(box.children[1:]))

    def _figure(self, figure: nodes.Element) -> str:
        caption = self.inside(child(figure, "caption"))
        return self._slide(
            "figure", figure, self._heading(figure), caption, **self._picture(figure)
        )

    def _picture(self, figure: nodes.Element) -> dict[str, str]:
        name = words("book.figure", self.lang, n=figure["number"]) if figure["number"] else ""
        if "explorable" in figure["classes"]:
            name += words("slides.explorable", self.lang)
        picture = self.image(next(figure.findall(nodes.image)))
        return {"picture": f"[{picture}]", "place": f"[{name}]"}

    def _summary(self, points: nodes.Element) -> str:
        count = ceil(len(points) / SUMMARY_POINTS)
        slides = ""
        for n in range(count):
            share = points.children[n * len(points) // count : (n + 1) * len(points) // count]
            title = self._heading(points)
            if count > 1:
                title += words("slides.part", self.lang, n=n + 1, count=count)
            body = call("list", *map(self.tight, share), tight="false")  # type: ignore[arg-type]
            slides += self._slide("summary", points, title, body)
        return slides

    def _quiz(self, quiz: nodes.Element) -> str:
        questions = [
            each for each in quiz.findall(nodes.container) if "question" in each["classes"]
        ]
        return "".join(self._question(each, n) for n, each in enumerate(questions, 1))

    def _question(self, question: nodes.Element, number: int) -> str:
        """A question with its options, and then a slide with the right one and its reason."""
        choices = child(question, "enumerated_list")
        assert choices is not None
        ask = self.all(question.children[: question.index(choices)])
        options = answer = ""
        for letter, item in zip(ascii_lowercase, choices.findall(nodes.list_item), strict=False):
            body = self.inside(child(item, "paragraph"))
            options += call("option", body, letter=string(letter))
            if "correct" in item["classes"]:
                answer += call("option", body, letter=string(letter), correct=flag(True))
                answer += self.inside(child(item, "why"))
        titles = [words(f"slides.{key}", self.lang, n=number) for key in ("vote", "answer")]
        asked = self._slide("vote", question, titles[0], call("asking", ask) + options)
        return asked + self._slide("answer", question, titles[1], call("asked", ask) + answer)

    # Where a slide differs from a page

    def labels(self, node: nodes.Element) -> str:
        return "()"

    def visit_paragraph(self, node: nodes.paragraph) -> str:
        return self.inside(node)

    def visit_reference(self, node: nodes.Element) -> str:
        return self.inside(node)

    def visit_footnote_reference(self, node: nodes.footnote_reference) -> str:
        return ""

    def visit_number_reference(self, node: nodes.Element) -> str:
        return text(node.astext().replace(" ", "\u00a0"))

    def visit_literal_block(self, node: nodes.literal_block) -> str:
        if "output" in node["classes"]:
            return listing("output", node.astext(), "text")
        return listing("code", node.astext(), "python")


def _referenced(slide: nodes.Element, above: dict[str, list[nodes.Element]]) -> list[nodes.Element]:
    """What a ``{slide}`` replaces and shows: the nearest nodes of those kinds above it."""
    kinds = [slide["replaces"], *slide["show"]] if slide["replaces"] else slide["show"]
    referenced = []
    for place, kind in enumerate(kinds):
        back = kinds[place:].count(kind)
        if back > len(above[kind]):
            raise Unprintable(f"no {kind} above the slide {slide.astext().strip()[:60]!r}")
        referenced.append(above[kind][-back])
    return referenced
