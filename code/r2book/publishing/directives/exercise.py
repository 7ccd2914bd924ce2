"""``{exercise} ID``: an exercise's prompt, starter, hints and solution, from its folder."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from r2book.messages import text
from r2book.publishing.cache import dependencies
from r2book.publishing.directives import markdown, page_language, paragraph
from r2book.questions.exercises import ExerciseError, load_exercises
from r2book.questions.handout import Handout, handout
from r2book.questions.written import ShownPart
from r2book.storage import files_under


def _box(name: str, *children: nodes.Node) -> nodes.container:
    return nodes.container("", *children, classes=[name])


def _code(source: str) -> nodes.literal_block:
    return nodes.literal_block(source.strip(), source.strip(), language="python")


class ExerciseDirective(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        self.lang = page_language(self.env)
        try:
            (exercise,) = load_exercises(self.arguments)
            sheet = handout(exercise, self.lang)
        except ExerciseError as error:
            raise self.error(str(error)) from None
        with dependencies.recording(self.env, self.env.docname):
            files_under(exercise.folder)  # the page depends on each, and on there being no more
        box = _box(
            "exercise",
            nodes.rubric("", sheet.title),
            markdown(self, sheet.prompt, "prompt"),
            *self.question(sheet),
            *([_box("starter", _code(sheet.starter))] if sheet.starter else []),
            _box("hints", *(markdown(self, hint, "hint") for hint in sheet.hints)),
            *map(self.written, sheet.written),
            # The site drops the last two; the instructor's pack prints them.
            self.solution(sheet),
            self.marking(sheet),
        )
        box["exercise"] = sheet.id
        return [box]

    def say(self, key: str, **values: object) -> str:
        return text(f"book.exercise.{key}", self.lang, **values)

    def items(self, lines: list[str]) -> list[nodes.list_item]:
        return [nodes.list_item("", paragraph(self, line)) for line in lines]

    def question(self, sheet: Handout) -> list[nodes.Node]:
        if not sheet.options:
            return []
        texts = self.items([option.text for option in sheet.options])
        ask = paragraph(self, self.say("question", question=sheet.question.strip()))
        return [_box("why-question", ask, nodes.enumerated_list("", *texts, enumtype="loweralpha"))]

    def written(self, part: ShownPart) -> nodes.container:
        title = text("check.part", self.lang, title=part.title, points=part.points)
        box = _box("written", nodes.rubric("", title), *markdown(self, part.prompt).children)
        box.attributes.update(variable=part.name, plot=part.plot, lines=part.lines)
        return box

    def solution(self, sheet: Handout) -> nodes.container:
        box = _box("solution", *([_code(sheet.solution)] if sheet.solution else []))
        box += markdown(self, sheet.explanation).children
        for option in sheet.options:
            if option.correct:
                box += paragraph(self, self.say("key", letter=option.letter, why=option.why))
        return box

    def marking(self, sheet: Handout) -> nodes.container:
        def listed(rubric: list[tuple[str, float]]) -> nodes.bullet_list:
            lines = [self.say("points", name=name, n=points) for name, points in rubric]
            return nodes.bullet_list("", *self.items(lines))

        points = listed(sheet.rubric)
        # The written parts come last, and each has its own rubric under it.
        for item, part in zip(points.children[::-1], sheet.written[::-1], strict=False):
            item.append(listed(part.rubric))  # type: ignore[attr-defined]
        return _box("marking", points, *markdown(self, sheet.marking).children)


def setup(app: Sphinx) -> None:
    app.add_directive("exercise", ExerciseDirective)
