"""Tables as CSV and XLSX, in which text always stays text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from ..text import Text
from .pace import paced

Value = str | Text | int | float | datetime | None
Words = Callable[[Text], str]

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_COLUMN_WIDTH = 20


class Sheet(NamedTuple):
    title: Text
    header: Sequence[Text]
    rows: Iterable[Sequence[Value]]


def as_csv(sheet: Sheet, words: Words) -> bytes:
    """The byte-order mark is what tells Excel that it is UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file)
    for row in _rows(sheet, words):
        writer.writerow([f"'{value}" if _looks_like_a_formula(value) else value for value in row])
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Iterable[Sheet], words: Words) -> bytes:
    # Slow to import, and the server should start at once.
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def text_cell(text: str, bold: bool) -> Cell | str:
        text = _NOT_IN_XML.sub("", text)
        if text[:1].isalnum() and not bold:
            return text
        cell = WriteOnlyCell(page, text)
        cell.data_type = "s"  # or openpyxl takes "=1" for a formula and "#N/A" for an error
        if _looks_like_a_formula(text):
            cell.quotePrefix = True  # so that it stays text when the cell is edited
        if bold:
            cell.font = Font(bold=True)
        return cell

    book = Workbook(write_only=True)
    for sheet in sheets:
        page = book.create_sheet(words(sheet.title))
        page.freeze_panes = "A2"
        for column in range(len(sheet.header)):
            page.column_dimensions[get_column_letter(column + 1)].width = _COLUMN_WIDTH
        for number, row in enumerate(_rows(sheet, words)):
            page.append([text_cell(v, bold=not number) if isinstance(v, str) else v for v in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _rows(sheet: Sheet, words: Words) -> Iterator[list[Value]]:
    for row in paced(chain([sheet.header], sheet.rows)):
        yield [words(value) if isinstance(value, Text) else value for value in row]


def _looks_like_a_formula(value: Value) -> bool:
    return isinstance(value, str) and _FORMULA.match(value) is not None
