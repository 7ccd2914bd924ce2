"""Tables for a spreadsheet, in which text stays text."""

import csv
import io
import re
from collections.abc import Sequence

from r2book.platforms.sheets import number_text

Cell = str | float | None
#: The start of a formula. It is looked for after a semicolon too, because Excel splits a CSV file
#: there in countries whose decimal sign is a comma, such as Vietnam.
_FORMULA = r'(?=[\s"]*[=+\-@＝＋－＠])'


def unescape_formula(cell: str) -> str:
    """Take off the apostrophe that ``csv_bytes`` adds."""
    return re.sub(f"(^|;)'{_FORMULA}", r"\1", cell)


def csv_bytes(table: Sequence[Sequence[Cell]], delimiter: str = ",") -> bytes:
    """Text that would be taken for a formula gets a leading apostrophe."""

    def written(value: Cell) -> str:
        if isinstance(value, str):
            return re.sub(f"(^|;){_FORMULA}", r"\1'", value)
        return "" if value is None else number_text(value)

    content = io.StringIO()
    csv.writer(content, delimiter=delimiter).writerows(map(written, row) for row in table)
    return content.getvalue().encode("utf-8-sig", "replace")


def xlsx_bytes(table: Sequence[Sequence[Cell]], title: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "C2"
    for index, column in enumerate(zip(*table, strict=True), 1):
        widest = max(len(str(value)) for value in column)
        sheet.column_dimensions[get_column_letter(index)].width = min(widest, 36) + 4

    def written(value: Cell, heading: bool) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value))
        cell.data_type, cell.number_format = "s", "@"
        if heading:
            cell.font = Font(bold=True)
        return cell

    for index, row in enumerate(table):
        sheet.append([written(value, index == 0) for value in row])
    book.save(content := io.BytesIO())
    return content.getvalue()
