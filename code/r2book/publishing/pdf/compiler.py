"""A Typst project compiled to PDF, with any complaint traced to the page that caused it."""

import json
import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from r2book.publishing.errors import BuildError
from r2book.publishing.pdf import fonts

if TYPE_CHECKING:
    import typst

# PDF/A needs a date, and a fixed one keeps the bytes the same.
_DATE = datetime(2027, 1, 1, tzinfo=UTC)


@cache
def _fonts() -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=[fonts.files()])


def _build_error(
    problem: "typst.TypstError | typst.TypstWarning", folder: Path, main: str
) -> BuildError:
    """Typst's complaint, under the name of the page that its file was written from."""
    sources = json.loads((folder / "sources.json").read_bytes())
    files = [f"pages/{name}" for name in re.findall(r"pages[/\\](\S+\.typ)", problem.diagnostic)]
    if missing := re.search(r'the text `"(.+?)"`', problem.message):
        # Typst gives no place for a glyph in a figure or in highlighted code.
        sign = re.sub(r"\\u{(\w+)}", lambda code: chr(int(code[1], 16)), missing[1]).encode()
        files += [file for file in sources if sign in (folder / file).read_bytes()]
    files += sources.keys() & {main}  # a deck is made from one page
    return BuildError(f"{sources[files[0]]}: {problem.message}" if files else problem.diagnostic)


class Compiler:
    """Compiles any number of documents from one project's folder."""

    def __init__(self, folder: Path) -> None:
        import typst

        self.folder = folder
        self.typst = typst.Compiler(root=folder, font_paths=_fonts())

    def pdf(self, main: str) -> bytes:
        import typst

        try:
            # Only under PDF/A is a missing glyph an error.
            pdf, warnings = self.typst.compile_with_warnings(
                self.folder / main, pdf_standards="a-2b", timestamp=_DATE
            )
        except typst.TypstError as error:
            raise _build_error(error, self.folder, main) from None
        if warnings:
            raise _build_error(warnings[0], self.folder, main)
        assert isinstance(pdf, bytes)
        return pdf


def compile_pack(folder: Path, instructor: bool, target: Path) -> None:
    """Write the student's or the instructor's pack from a folder that ``write_typst`` filled."""
    target.write_bytes(Compiler(folder).pdf("instructor.typ" if instructor else "student.typ"))
