"""Rows from an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import closing

from ..text import Refusal, Text
from .layout import find_header
from .rows import LAST_ROW, MAX_COLUMNS, Row, filled_rows, not_a_list
from .vocabulary import is_team_label, role_of

_MAX_UNPACKED = 10 * 1024 * 1024
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})""")


class WhichSheet(Refusal):
    """Choosing among `sheets` may settle it."""

    def __init__(self, code: str, reason: Text, sheets: Iterable[str]) -> None:
        super().__init__(code, reason)
        self.sheets = tuple(sheets)


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    """Those that are visible and not empty, by title."""
    try:
        return _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl.
        reason = Text("The workbook is damaged. Open it, save it again, and try once more.")
        raise Refusal("damaged_workbook", reason) from error


def workbook_rows(data: bytes, chosen: str | None = None) -> list[Row]:
    """The rows of the chosen sheet, or else of the only one that holds a list."""
    sheets = workbook_sheets(data)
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

    # Its warnings are about styles and extensions, which we do not read.
    warnings.filterwarnings("ignore", module="openpyxl")
    sheets = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _insist_on_workbook(archive)
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with closing(book):
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    rows = _rows(sheet.iter_rows(max_row=LAST_ROW, max_col=MAX_COLUMNS, values_only=True))
                    # openpyxl tells of merged cells only if it loads every cell that they cover.
                    _fill_merged_teams(rows, archive.read(sheet._worksheet_path))  # type: ignore[attr-defined]
                    sheets[sheet.title] = rows
    return {title: rows for title, rows in sheets.items() if rows}


def _insist_on_workbook(archive: zipfile.ZipFile) -> None:
    # zipfile stops at a member's stated size, so understating it gains nothing.
    if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
        reason = Text("The workbook unpacks to far more than a class list. Copy the names into a new one.")
        raise Refusal("too_large", reason)
    if "xl/workbook.xml" not in archive.namelist():
        raise not_a_list()


def _fill_merged_teams(rows: list[Row], sheet_xml: bytes) -> None:
    """A team's cell that is merged down several rows holds its text only in the first."""
    from openpyxl.utils import column_index_from_string

    last_rows = {
        (int(top), column_index_from_string(letters.decode()) - 1): int(bottom)
        for letters, top, bottom in _MERGED.findall(sheet_xml)
    }
    at = find_header(rows)
    header, body = (Row(0, []), rows) if at is None else (rows[at], rows[at + 1 :])
    for column in {column for _, column in last_rows if column < MAX_COLUMNS}:
        headed, team, last_row = role_of(header.cell(column)) == "team", "", 0
        for row in body:
            if row.number <= last_row:
                row.cells[column] = team
            elif (row.number, column) in last_rows and (headed or is_team_label(row.cell(column))):
                team, last_row = row.cell(column), last_rows[row.number, column]


def _rows(values: Iterable[tuple[object, ...]]) -> list[Row]:
    return filled_rows(
        Row(number, ["" if value is None else str(value) for value in row])
        for number, row in enumerate(values, 1)
        if any(row)
    )
