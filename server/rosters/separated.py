"""Rows from text: a CSV or TSV file, or whatever was pasted."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from charset_normalizer import from_bytes

from ..text import Refusal, Text
from .cells import HAN, has_letter, name_in
from .rows import LAST_ROW, MAX_COLUMNS, Row, filled_rows, not_a_list, too_many_rows

# Unless the candidates are named, a short Big5 list is taken for something else.
_ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5", "cp950", "cp1252"]
# A tie goes to the first: names hold commas far more often than tabs.
_SEPARATORS = "\t;|,；，"
_NO_SEPARATOR = "\x1f"
_SAMPLE_CHARACTERS = 20_000
_DOCUMENT = re.compile(r"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_STRAY_CONTROLS = 5
# Columns lined up with spaces, or single spaces beside Chinese, whose names hold none.
_GAP = re.compile(rf"\s{{2,}}|(?<=[{HAN}\d])\s(?=[{HAN}]{{2}})|(?<=[{HAN}]{{2}})\s")


def decode(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None:
        reason = Text("The file is not text, or its encoding is unclear. Save it as “CSV UTF-8” or XLSX.")
        raise Refusal("not_a_list", reason)
    return str(match)


def text_rows(text: str) -> list[Row]:
    _insist_on_plain(text)
    # Excel's hint at the separator is no row. Its line stays, so that row numbers do.
    text = re.sub(r'\A\ufeff?(?:"?sep=."?(?=[\r\n]))?', "", text).rstrip(" \r\n" + _SEPARATORS)
    if max(text.count("\n"), text.count("\r")) > LAST_ROW:
        raise too_many_rows()
    try:
        separator = _separator(text[:_SAMPLE_CHARACTERS])
        rows = filled_rows(_split(text, separator))
    except csv.Error:
        raise not_a_list() from None
    return _by_spaces(rows, text) if separator == _NO_SEPARATOR else rows


def _insist_on_plain(text: str) -> None:
    if _DOCUMENT.match(text) or len(_CONTROL.findall(text)) > _STRAY_CONTROLS:
        raise not_a_list()
    if stray := _CONTROL.search(text):
        row = text.count("\n", 0, stray.start()) + 1
        raise Refusal("control_character", Text("Row {row} has a hidden character. Type it again.", row=row))


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _separator(sample: str) -> str:
    """The one that cuts most rows into the same number of cells, if that is at least half of them."""

    def share(separator: str) -> float:
        widths = Counter(len(cells) for cells in _reader(sample, separator) if "".join(cells).strip())
        even = max((count for width, count in widths.items() if width > 1), default=0)
        return even / max(widths.total(), 1)

    best = max(_SEPARATORS, key=share)
    # A tab is never part of a name, however few rows have one.
    return best if share(best) >= 0.5 else "\t" if "\t" in sample else _NO_SEPARATOR


def _split(text: str, separator: str) -> Iterator[Row]:
    unpaired = text.count('"') % 2
    for number, cells in enumerate(_reader(text, separator), 1):
        if unpaired and cells and "\n" in cells[-1].rstrip():
            reason = Text("Row {row} opens a quotation mark that is never closed.", row=number)
            raise Refusal("open_quote", reason)
        if any(cells[MAX_COLUMNS:]):
            reason = Text("Row {row} has more than {limit} cells.", row=number, limit=MAX_COLUMNS)
            raise Refusal("too_many_columns", reason)
        yield Row(number, cells)


def _by_spaces(rows: list[Row], text: str) -> list[Row]:
    """Rows typed with no separator: names strung along with 、 or columns lined up with spaces."""
    if any(has_letter(row.cells[0].partition("、")[0]) and "、" in row.cells[0] for row in rows):
        names = (Row(row.number, [name]) for row in rows for name in name_in(row.cells[0]).split("、"))
        return filled_rows(names)
    lines = enumerate(io.StringIO(text, newline=None), 1)
    spaced = filled_rows(Row(number, _cut(line)) for number, line in lines)
    return spaced if 2 * sum(len(row.cells) > 1 for row in spaced) > len(spaced) else rows


def _cut(line: str) -> list[str]:
    # Two lone characters are one name, stretched to the width of three.
    line = re.sub(rf"(?<![{HAN}])([{HAN}])\s+(?![男女]\s*$)([{HAN}])(?![{HAN}])", r"\1\2", line.strip())
    return _GAP.split(line)
