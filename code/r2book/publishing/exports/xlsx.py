"""A spreadsheet with a row for each variant. Its texts are the problems' own Markdown."""

import io
import re
import zipfile
from string import ascii_uppercase

from r2book.grading.record.spreadsheets import Cell, xlsx_bytes
from r2book.publishing.errors import BuildError
from r2book.publishing.exports.export import Export, Group
from r2book.questions.bank.variant import Variant
from r2book.storage import zip_bytes

_LONGEST_CELL = 32_767
_PROPERTIES = "docProps/core.xml"


def _row(variant: Variant, group: Group, export: Export, letters: str) -> dict[str, Cell]:
    """The cells under their headings."""
    number, options = variant.number, dict(zip(letters, variant.options, strict=False))
    asked = variant.question.strip() + (f"\n\n{number.instruction}" if number else "")
    mistakes = number.mistakes if number else ()

    def headed(**cells: Cell) -> dict[str, Cell]:
        return {export.say(f"columns.{key}"): cell for key, cell in cells.items()}

    row = headed(**group.tags, points=group.points, question=asked)
    row |= headed(figure=variant.picture.alt if variant.picture else "")
    row |= {letter: options[letter].text if letter in options else "" for letter in letters}
    row |= headed(
        answer=number.answer.number if number else variant.short_answer.upper(),
        tolerance=number.tolerance if number else "",
        solution=variant.solution.strip(),
        reread=group.reread,
        mistakes="\n".join(export.say("mistake", value=each.text) + each.why for each in mistakes),
    )
    for letter in letters:
        why = options[letter].why if letter in options else ""
        row[export.say("columns.why", letter=letter)] = why
    if any(len(str(cell)) > _LONGEST_CELL for cell in row.values()):
        place = f"{variant.entry.file}: {variant.entry.id}"
        raise BuildError(f"{place}: a spreadsheet's cell holds {_LONGEST_CELL:,} characters.")
    return row | headed(seed=export.seed)


def _undated(workbook: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files[_PROPERTIES] = re.sub(rb"<(dcterms:\w+)\b.*?</\1>", b"", files[_PROPERTIES])
    return zip_bytes(files)


def write(export: Export) -> bytes:
    letters = ascii_uppercase[: max(len(group.variants[0].options) for group in export.groups)]
    first = [export.say(f"columns.{key}") for key in ("chapter", "problem", "variant")]
    rows = [
        dict[str, Cell](zip(first, (chapter, group.entry.id, place), strict=True))
        | _row(variant, group, export, letters)
        for chapter, groups in export.chapters.items()
        for group in groups
        for place, variant in enumerate(group.variants, 1)
    ]
    table = [list[Cell](rows[0]), *([c if c != "" else None for c in row.values()] for row in rows)]
    return _undated(xlsx_bytes(table, export.say("sheet")))
