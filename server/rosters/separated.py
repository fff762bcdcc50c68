"""Rows from text: a CSV or TSV file, or whatever was pasted."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from ..text import Refusal, Text
from .rows import LAST_ROW, MAX_BYTES, MAX_COLUMNS, TOP_ROWS, Row, filled_rows, not_a_list, too_many_rows
from .vocabulary import HAN, role_of

# A class list is too short to tell more encodings apart. For any other, the teacher chooses.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "gb18030", "big5hkscs", "cp1252"]
# A tie goes to the first: names hold commas far more often than tabs.
_SEPARATORS = "\t;|,；，"
_NO_SEPARATOR = "\x1f"
_SAMPLE_CHARACTERS = 20_000
_DOCUMENT = re.compile(r"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_STRAY_CONTROLS = 5
# Columns lined up with spaces, or single spaces beside Chinese, whose names hold none.
_GAP = re.compile(rf"\s{{2,}}|(?<=[{HAN}\d])\s(?=[{HAN}]{{2}})|(?<=[{HAN}]{{2}})\s|(?<=[男女])\s")


def decode(data: bytes, encoding: str | None) -> str:
    import chardet  # Slow to import, and the server should start at once.

    encoding = encoding or chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise not_a_list()
    try:
        return data.decode(encoding)
    except UnicodeError:
        reason = Text(
            "The file is not text in {encoding}. Choose another encoding, or save it as “CSV UTF-8” or XLSX.",
            encoding=encoding,
        )
        raise Refusal("not_a_list", reason) from None
    except (LookupError, ValueError):
        reason = Text("There is no encoding called “{encoding}”.", encoding=encoding[:40])
        raise Refusal("no_such_encoding", reason) from None


def text_lines(text: str) -> list[tuple[int, str]]:
    """Numbered from 1."""
    # Excel's hint at the separator is no row. Its line stays, so that row numbers do.
    text = re.sub(r'\A\ufeff?(?:"?sep=."?(?=[\r\n]))?', "", text).rstrip(" \r\n" + _SEPARATORS)
    if max(text.count("\n"), text.count("\r")) > LAST_ROW:
        raise too_many_rows()
    return list(enumerate(io.StringIO(text, newline=None), 1))


def text_rows(text: str) -> list[Row]:
    _insist_on_plain(text)
    lines = text_lines(text)
    text = "".join(line for _, line in lines)
    try:
        separator = _separator(text[:_SAMPLE_CHARACTERS])
        rows = filled_rows(_split(text, separator))
    except csv.Error:
        raise not_a_list() from None
    return _by_spaces(rows, lines) if separator == _NO_SEPARATOR else rows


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


def _by_spaces(rows: list[Row], lines: list[tuple[int, str]]) -> list[Row]:
    """Rows typed with no separator, whose columns may be kept apart by spaces."""
    spaced = filled_rows(Row(number, cut_at_gaps(line)) for number, line in lines)
    if 2 * sum(len(row.cells) > 1 for row in spaced) > len(spaced):
        return spaced
    return _under_one_word_headings(rows) or rows


def cut_at_gaps(line: str) -> list[str]:
    # Two lone characters are one name, stretched to the width of three.
    stretched = rf"(?<![{HAN}])(?![男女])([{HAN}])\s+(?![男女](?:\s|$))([{HAN}])(?![{HAN}])"
    return _GAP.split(re.sub(stretched, r"\1\2", line.strip()))


def _under_one_word_headings(rows: list[Row]) -> list[Row] | None:
    """Under "No Name Team", each column takes one word of a row, and the name takes those left over."""
    for at, header in enumerate(rows[:TOP_ROWS]):
        roles = [role_of(word) for word in header.cells[0].split()]
        if len(roles) > 1 and all(roles) and "name" in roles and not role_of(header.cells[0]):
            start, cut = roles.index("name"), rows[:at]
            for row in rows[at:]:
                words = row.cells[0].split()
                end = start + 1 + max(0, len(words) - len(roles))
                cut.append(Row(row.number, [*words[:start], " ".join(words[start:end]), *words[end:]]))
            return cut
    return None
