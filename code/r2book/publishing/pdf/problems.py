"""Problems as Typst, for the packs and for exam papers."""

import re
from functools import cache, lru_cache

from markdown_it.tree import SyntaxTreeNode as Node

from r2book import messages
from r2book.publishing import maths
from r2book.publishing.errors import BuildError
from r2book.publishing.pdf import mathml
from r2book.publishing.pdf.listings import listing
from r2book.publishing.pdf.markup import Unprintable, array, call, flag, string, text
from r2book.publishing.problems.markdown import parser
from r2book.publishing.transforms.chinese import WIDE
from r2book.questions.bank.variant import Variant
from r2book.questions.sections import section_title

_WRAPPERS = {"strong": "strong", "em": "emph", "blockquote": "quotation"}
_BLOCKS = {"paragraph", "fence", "code_block", "math_block", "table", "bullet_list", "ordered_list"}
_PLOT_FONTS = "font-family=\"'Source Sans 3', 'IBM Plex Sans SC'\""
_section_title = cache(section_title)
_parser = cache(parser)


@lru_cache(4096)
def _tree(markdown: str) -> Node:
    return Node(_parser().parse(markdown))


@cache
def _formula(tex: str, display: bool) -> str:
    return mathml.to_typst(maths.mathml(tex.strip(), display))


class ProblemWriter:
    def __init__(self, lang: str, reasons: bool = True) -> None:
        self.lang, self.reasons, self.written = lang, reasons, dict[str, str]()

    def question(self, variant: Variant, number: int, note: str, room: int = 0) -> str:
        """``note`` stands beside the number. With ``room``, there are lines to write on."""
        ask = self.markdown(variant, variant.question)
        if variant.number:
            ask += "\n\n" + call("instruction", text(variant.number.instruction))
        plot = "none"
        if picture := variant.picture:
            svg = string(picture.svg.replace('font-family="sans-serif"', _PLOT_FONTS))
            plot = f"image(bytes({svg}), alt: {string(picture.alt)})"
        options = [f"[{self.markdown(variant, each.text)}]" for each in variant.options]
        arguments = {"number": str(number), "plot": plot, "options": array(options)}
        arguments |= {"room": str(room), "boxed": flag(room and variant.number)}
        return call("problem", text(note), ask, **arguments) + "\n"

    def solution(self, variant: Variant, number: int) -> str:
        answer, body = answer_of(variant), self.markdown(variant, variant.solution)
        if self.reasons:
            wrong = [(each.letter, each.why) for each in variant.options if not each.correct]
            wrong += [(m.text, m.why) for m in variant.number.mistakes] if variant.number else []
            for given, why in wrong:
                body += call("wrong-answer", text(given), self.markdown(variant, why))
            if section := _section_title(variant.entry.problem.reread, self.lang):
                body += call(
                    "reason", text(messages.text("feedback.reread", self.lang, section=section))
                )
        return call("solved", text(answer), body, number=str(number)) + "\n"

    def markdown(self, variant: Variant, markdown: str) -> str:
        if markdown not in self.written:
            try:
                self.written[markdown] = self._inside(_tree(markdown))
            except (BuildError, Unprintable) as error:
                raise _placed(variant, error) from None
        return self.written[markdown]

    def _inside(self, node: Node) -> str:
        parts = (self._node(each) + "\n\n" * (each.type in _BLOCKS) for each in node.children)
        return "".join(parts).rstrip("\n")

    def _node(self, node: Node) -> str:
        match node.type:
            case "text" | "text_special":
                return text(node.content)
            case "inline" | "paragraph" | "list_item" | "th" | "td":
                return self._inside(node)
            case "softbreak":
                before, after = node.previous_sibling, node.next_sibling
                around = before.content[-1:] + after.content[:1] if before and after else ""
                return "" if WIDE.match(around) else text(" ")
            case "hardbreak":
                return "#linebreak()"
            case "code_inline":
                return call("inline-code", text(node.content))
            case "fence" | "code_block":
                return listing("code", node.content, "python" if node.info == "python" else "text")
            case "math_inline":
                return f"${_formula(node.content, False)}$"
            case "math_block" | "math_inline_double":
                return f"#block(width: 100%, formula($ {_formula(node.content, True)} $))"
            case "bullet_list":
                return call("list", *map(self._node, node.children))
            case "ordered_list":
                start = str(node.attrs.get("start", 1))
                return call("enum", *map(self._node, node.children), start=start)
            case "link":
                return self._inside(node)
            case "table":
                return self._table(node)
            case kind if kind in _WRAPPERS:
                return call(_WRAPPERS[kind], self._inside(node))
        raise Unprintable(f"a problem cannot have a {node.type}")

    def _table(self, node: Node) -> str:
        head, *rows = (row.children for part in node.children for row in part.children)
        sides = [re.sub(".*:", "", str(cell.attrs.get("style", "left"))) for cell in head]
        return call(
            "small-table",
            *(self._node(cell) for row in (head, *rows) for cell in row),
            aligns=array(sides),
        )


def answer_of(variant: Variant) -> str:
    """The short answer, with its tolerance if it has one."""
    tolerance = variant.number.tolerance if variant.number else 0
    return variant.short_answer + f" ± {tolerance:f}".rstrip("0").rstrip(".") * bool(tolerance)


def _placed(variant: Variant, error: Exception) -> BuildError:
    return BuildError(f"{variant.entry.file}: {variant.entry.id}: {error}")
