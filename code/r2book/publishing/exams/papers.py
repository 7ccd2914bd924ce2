"""Setting an exam's versions and keys, and putting them in their folder."""

import json
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from r2book import messages
from r2book.publishing import contents
from r2book.publishing.errors import BuildError
from r2book.publishing.pdf import PAPERS, PackOptions
from r2book.publishing.pdf.compiler import Compiler
from r2book.publishing.pdf.markup import array, call, flag, string, text, words
from r2book.publishing.pdf.problems import ProblemWriter, answer_of
from r2book.publishing.pdf.project import start_project
from r2book.publishing.problems.choosing import sequence
from r2book.questions.bank.files import Entry
from r2book.questions.bank.problem import KINDS
from r2book.questions.bank.variant import Variant, generator

RECORD = "exam.json"
#: The lines that a paper leaves for working out a number.
_WORKING_LINES = {"easy": 2, "medium": 3, "hard": 5}


@dataclass(frozen=True)
class Exam:
    entries: list[Entry]
    seed: str
    lang: str
    versions: int
    options: PackOptions
    title: str = ""
    minutes: int | None = None

    def record(self) -> dict[str, object]:
        """What decides the papers' content."""
        problems = [entry.key for entry in self.entries]
        return {"format": 1, "seed": self.seed, "lang": self.lang, "problems": problems}


class _Typesetter:
    def __init__(self, exam: Exam, folder: Path) -> None:
        self.exam, self.folder, self.lang = exam, folder, exam.lang
        paper = PAPERS[exam.options.paper]
        margins = {edge: min(getattr(paper, edge), 18) for edge in ("side", "top", "bottom")}
        start_project(folder, exam.lang, replace(paper, **margins))
        self.title = exam.title or self.say("title")
        self.lines = array([f"[{text(line)}]" for line in exam.options.cover_lines()])
        self.sequences = [sequence(each, f"exam {exam.seed}", exam.lang) for each in exam.entries]
        points = sum(entry.problem.points for entry in exam.entries)
        facts = [self.say("length", problems=len(exam.entries), points=points)]
        self.facts = " · ".join(facts + [self.say("minutes", n=exam.minutes)] * bool(exam.minutes))
        names = [*(f"version-{n}" for n in range(1, exam.versions + 1)), "keys"]
        sources = {f"pages/{name}.typ": f"{name}.pdf" for name in names}
        (folder / "sources.json").write_text(json.dumps(sources), encoding="utf-8")

    def say(self, key: str, **values: object) -> str:
        return messages.text(f"exam.{key}", self.lang, **values)

    def write(self, name: str, body: str, title: str, compact: bool = False) -> str:
        file = f"pages/{name}.typ"
        start = f"#show: exam.with(title: {string(title)}, compact: {flag(compact)})\n"
        content = f'#import "/template/exam.typ": *\n{start}{body}'
        (self.folder / file).write_text(content, encoding="utf-8", newline="\n")
        return file

    def draw(self, number: int) -> list[Variant]:
        """Choices come first and written answers last. Within a kind, the order is drawn."""
        order = generator(self.exam.seed, "version", number).permutation(len(self.sequences))
        variants = [next(each) for each in self.sequences]
        shuffled = (variants[place] for place in order)
        return sorted(shuffled, key=lambda each: KINDS.index(each.entry.problem.kind))

    def paper(self, number: int, variants: list[Variant], writer: ProblemWriter) -> str:
        body = ""
        for place, variant in enumerate(variants, 1):
            problem = variant.entry.problem
            room = problem.written.lines if problem.written else _WORKING_LINES[problem.level]
            note = self.say("points", n=problem.points)
            body += writer.question(variant, place, note, room * (not problem.options))
        kinds = {each.entry.problem.kind for each in variants}
        rules = self.say("space").join(self.say(f"rules.{k}") for k in KINDS if k in kinds)
        texts = self.title, self.say("version", n=number), self.facts, rules
        sheet = call("sheet", *map(text, texts), body, lines=self.lines)
        return self.write(f"version-{number}", sheet, f"{self.title} · {texts[1]}")

    def key(self, number: int, variants: list[Variant], writer: ProblemWriter) -> str:
        answers = []
        for each in variants:
            answer = string(answer_of(each) or self.say("written"))
            answers.append(array([answer, str(each.entry.problem.points)]))
        body = "".join(writer.solution(each, place) for place, each in enumerate(variants, 1))
        return call("key", text(self.say("version", n=number)), body, answers=array(answers)) + "\n"

    def keys(self, body: str) -> str:
        numbers = {page.name: page.number for page in contents.chapters(self.lang)}
        cells = [
            self.say(f"columns.{n}") for n in ("chapter", "problem", "skill", "level", "points")
        ]
        for entry in sorted(self.exam.entries, key=lambda e: (numbers.get(e.chapter) or 0, e.key)):
            problem = entry.problem
            cells += [str(numbers.get(entry.chapter, entry.chapter)), entry.id]
            level, skill = problem.labels(self.lang)
            cells += [skill, level, str(problem.points)]
        table = call("small-table", *map(text, cells), aligns=array(["left"] * 4 + ["right"]))
        about = words("exam.about", self.lang, versions=self.exam.versions, seed=self.exam.seed)
        title = self.say("keys", title=self.title)
        front = call(
            "key-front", text(title), text(self.facts), f"{about}\n\n{table}", lines=self.lines
        )
        return self.write("keys", f"{front}\n{body}", title, compact=True)

    def run(self) -> None:
        """Leave each PDF beside its source."""

        def compile_(compiler: Compiler, file: str) -> None:
            (self.folder / file).with_suffix(".pdf").write_bytes(compiler.pdf(file))

        compiler, keys, jobs = Compiler(self.folder), [], []
        writer = ProblemWriter(self.lang, reasons=False)
        threads = ThreadPoolExecutor(1)  # Typst sets a version while the next is drawn
        try:
            for number in range(1, self.exam.versions + 1):
                variants = self.draw(number)
                file = self.paper(number, variants, writer)
                jobs.append(threads.submit(compile_, compiler, file))
                keys.append(self.key(number, variants, writer))
            compile_(Compiler(self.folder), self.keys("".join(keys)))
            for job in jobs:
                job.result()
        finally:
            threads.shutdown(cancel_futures=True)


def _exam_files(out: Path) -> list[Path]:
    papers = (file for file in out.glob("version-*.pdf") if file.stem[8:].isdecimal())
    return [file for file in (*papers, out / "keys.pdf", out / RECORD) if file.exists()]


def write_exam(exam: Exam, out: Path, replace_other: bool = False) -> list[Path]:
    """Keys are never lost: only the same exam, or ``replace_other``, replaces one in ``out``."""
    record = json.dumps(exam.record(), ensure_ascii=False, indent=1).encode()
    old = _exam_files(out)
    is_same = out / RECORD in old and (out / RECORD).read_bytes() == record
    if old and not is_same and not replace_other:
        raise BuildError(
            f"{out} holds another exam and its keys. Choose another --out, or --force."
        )
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".r2book-", dir=out) as scratch:
        folder = Path(scratch)
        _Typesetter(exam, folder).run()
        (folder / "pages" / RECORD).write_bytes(record)
        names = [*(f"version-{n}.pdf" for n in range(1, exam.versions + 1)), "keys.pdf", RECORD]
        for file in old:
            file.unlink()
        return [Path(shutil.move(folder / "pages" / name, out / name)) for name in names]
