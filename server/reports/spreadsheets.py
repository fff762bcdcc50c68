"""Tables as CSV and XLSX, in which text always stays text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from ..text import Text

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
    """Made wholly in memory, so that results can be rescued from a laptop whose disk is full."""
    from xlsxwriter import Workbook  # Slow to import, and the server should start at once.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd h:mm:ss"}) as book:
        bold = book.add_format({"bold": True})
        quoted = book.add_format({"quote_prefix": True})  # so that it stays text when the cell is edited
        for sheet in sheets:
            page = book.add_worksheet(words(sheet.title))
            page.freeze_panes(1, 0)
            page.set_column(0, len(sheet.header) - 1, _COLUMN_WIDTH)
            for row, values in enumerate(_rows(sheet, words)):
                for column, value in enumerate(values):
                    if isinstance(value, str) and value:
                        style = bold if not row else quoted if _looks_like_a_formula(value) else None
                        page.write_string(row, column, _NOT_IN_XML.sub("", value), style)
                    elif value is not None:
                        page.write(row, column, value)
    return file.getvalue()


def _rows(sheet: Sheet, words: Words) -> Iterator[list[Value]]:
    for row in chain([sheet.header], sheet.rows):
        yield [words(value) if isinstance(value, Text) else value for value in row]


def _looks_like_a_formula(value: Value) -> bool:
    return isinstance(value, str) and _FORMULA.match(value) is not None
