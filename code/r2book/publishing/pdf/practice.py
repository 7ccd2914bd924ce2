"""Quizzes, problems and exercises: questions go on the page, and answers to the keys."""

from collections.abc import Collection
from pathlib import Path
from string import ascii_lowercase

from docutils import nodes

from r2book.publishing.errors import BuildError
from r2book.publishing.pdf.markup import call, flag, label, string, words
from r2book.publishing.pdf.problems import ProblemWriter
from r2book.publishing.pdf.translator import Translator, child
from r2book.publishing.problems.web import first
from r2book.questions.bank.files import PROBLEMS, QUIZZES, load_file
from r2book.questions.bank.variant import Variant
from r2book.questions.reading import ExerciseError

_ANSWERS = {"why", "solution", "marking"}


def _drawn_problems(file: Path, lang: str) -> list[Variant]:
    try:
        return [first(entry, lang) for entry in load_file(file)] if file.exists() else []
    except ExerciseError as error:
        raise BuildError(str(error)) from None


class PageTranslator(Translator):
    def __init__(self, docname: str, lang: str, printed: Collection[str], eyebrow: str) -> None:
        super().__init__(docname, lang, printed)
        self.eyebrow = eyebrow  # such as "Chương 3", as content
        self.worksheets: list[str] = []  # printed after the page
        self.keys: list[str] = []  # printed at the back of the instructor's pack

    def visit_container(self, node: nodes.container) -> str:
        if "quiz" in node["classes"]:
            return self._quiz(node)
        if "exercise" in node["classes"]:
            return self._exercise(node)
        if "problems" in node["classes"]:
            return self._problems(node["page"])
        return "" if _ANSWERS & set(node["classes"]) else super().visit_container(node)

    def _question(self, node: nodes.Element, answered: bool, number: str = "none") -> str:
        choices = child(node, "enumerated_list")
        assert choices is not None
        options = ""
        for letter, item in zip(ascii_lowercase, choices.findall(nodes.list_item), strict=False):
            body, correct = self.tight(item), answered and "correct" in item["classes"]
            if answered and (why := child(item, "why")):
                body += call("reason", self.tight(why))
            options += call("option", body, letter=string(letter), correct=flag(correct))
        ask = self.all(each for each in node.children if each is not choices)
        return call("question", ask, options, number=number) + "\n\n"

    def _letter(self, question: nodes.Element) -> str:
        items = zip(ascii_lowercase, question.findall(nodes.list_item), strict=False)
        return "".join(letter for letter, item in items if "correct" in item["classes"])

    def _quiz(self, node: nodes.container) -> str:
        questions = [each for each in node.children if isinstance(each, nodes.Element)]
        numbered = [(str(number), each) for number, each in enumerate(questions, 1)]
        letters = (f"#{string(number + self._letter(each))}" for number, each in numbered)
        self.keys.append(call("key-row", words("pdf.quiz", self.lang), *letters) + "\n\n")
        writer = ProblemWriter(self.lang)
        drawn = _drawn_problems(QUIZZES / f"{self.docname}.yml", self.lang)
        for (number, each), variant in zip(numbered, drawn, strict=True):
            self.keys.append(self._question(each, True, number))
            if variant.entry.problem.solution[self.lang]:
                self.keys.append(call("worked", writer.markdown(variant, variant.solution)))
        return "".join(self._question(each, False, number) for number, each in numbered)

    def _problems(self, page: str) -> str:
        variants = _drawn_problems(PROBLEMS / f"{page}.yml", self.lang)
        writer = ProblemWriter(self.lang)
        body, short, keys = "", [], ""
        for number, variant in enumerate(variants, 1):
            labels = variant.entry.problem.labels(self.lang)
            body += writer.question(variant, number, " · ".join(labels))
            keys += writer.solution(variant, number)
            if number % 2 and variant.short_answer:
                short.append(f"#{string(f'({number}) {variant.short_answer}')}")
        if keys:
            self.keys.append(call("key-row", words("pdf.problems", self.lang)) + f"\n\n{keys}")
        return body + call("short-answers", words("pdf.odd_answers", self.lang), *short) * bool(
            short
        )

    def _exercise(self, node: nodes.container) -> str:
        title, name = self.inside(child(node, "rubric")), string(node["exercise"])
        why, sheet = child(node, "why-question"), label(self.docname, f"#{node['exercise']}")
        question = self._question(why, False) if why else ""
        starter = self.inside(child(node, "starter"))
        parts = [each for each in node.findall(nodes.container) if "written" in each["classes"]]
        written = "".join(
            call(
                "written-part", self.inside(part), lines=str(part["lines"]), plot=flag(part["plot"])
            )
            for part in parts
        )
        options = {"chapter": f"[{self.eyebrow}]", "name": sheet}
        self.worksheets.append(call("worksheet", title, starter, question, written, **options))

        key = self.inside(child(node, "solution"))
        if marking := child(node, "marking"):
            key += call("rubric", words("pdf.marking", self.lang)) + self.inside(marking)
        self.keys.append(call("exercise", title, key, name=name) + "\n\n")

        body = self.inside(child(node, "prompt"))
        hints = child(node, "hints")
        for number, hint in enumerate(hints.children if hints else (), 1):
            heading = words("book.exercise.hint", self.lang, n=number)
            body += call("hint", heading, self.convert(hint))
        return call("exercise", title, f"{body}#worksheet-pointer({sheet})", name=name)
