"""Rows from an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import closing

from ..text import Refusal, Text
from .layout import find_header
from .rows import LAST_ROW, MAX_COLUMNS, Row, filled_rows, not_a_list

_MAX_UNPACKED = 10 * 1024 * 1024


class WhichSheet(Refusal):
    """Choosing among `sheets` may settle it."""

    def __init__(self, code: str, reason: Text, sheets: Iterable[str]) -> None:
        super().__init__(code, reason)
        self.sheets = tuple(sheets)


def workbook_rows(data: bytes, chosen: str | None = None) -> list[Row]:
    """The rows of the chosen sheet, or else of the only one that holds a list."""
    try:
        sheets = _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl.
        reason = Text("The workbook is damaged. Open it, save it again, and try once more.")
        raise Refusal("damaged_workbook", reason) from error
    if chosen is not None:
        if chosen not in sheets:
            raise WhichSheet(
                "no_such_sheet", Text("There is no list on a sheet called {sheet}.", sheet=chosen), sheets
            )
        return sheets[chosen]
    lists = {title: rows for title, rows in sheets.items() if find_header(rows) is not None} or sheets
    if len(lists) > 1:
        reason = Text(
            "Several sheets could be the class list: {sheets}. Choose one.", sheets=", ".join(lists)
        )
        raise WhichSheet("several_sheets", reason, sheets)
    return next(iter(lists.values()), [])


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # Slow to import, and the server should start at once.

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile stops at a member's stated size, so understating it gains nothing.
        if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
            reason = Text(
                "The workbook unpacks to far more than a class list. Copy the names into a new one."
            )
            raise Refusal("too_large", reason)
        if "xl/workbook.xml" not in archive.namelist():
            raise not_a_list()
    sheets = {}
    with (
        warnings.catch_warnings(action="ignore"),  # About styles and extensions, which we do not read.
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book,
    ):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                values = sheet.iter_rows(max_row=LAST_ROW, max_col=MAX_COLUMNS, values_only=True)
                sheets[sheet.title] = _rows(values)
    return {title: rows for title, rows in sheets.items() if rows}


def _rows(values: Iterable[tuple[object, ...]]) -> list[Row]:
    return filled_rows(
        Row(number, ["" if value is None else str(value) for value in row])
        for number, row in enumerate(values, 1)
        if any(row)
    )
