"""The column that says which class each row is in."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from .cells import is_chinese
from .layout import Layout, find_header, stacked
from .reader import spelt_alike
from .rows import Row
from .vocabulary import class_heading, class_label, is_footer

# Says which class of a year, and not which year: 2, B, 甲 or 二班.
_MARK = re.compile(r"[(（]?(?:\d\d?|[^\W\d_]|[一二三四五六七八九十]+)[)）]?班?")
_WHOLE_NUMBER = re.compile(r"\d+\.0+|\d(?:\.\d+)?E\+0\d")  # as a spreadsheet may print it
_NO_CLASS = re.compile(r"#.*[!?]|#?n/a|nan|inf|null|none|tb[acd]|[\W_]+|无|無|待定", re.IGNORECASE)
_LARGEST_CLASS = 60


def as_table(rows: list[Row]) -> tuple[list[Row], Layout]:
    """The titles, and every row under the header, with blocks side by side read one after another."""
    at = find_header(rows)
    if at is None or len(rows[at].filled) < 2:
        return [], Layout(Row(0, []), rows, [])
    return rows[:at], stacked(Layout(rows[at], rows[at + 1 :], []))


def class_choices(table: Layout) -> list[tuple[int, ...]]:
    """The columns that could hold the classes, a year and a class within it counting as one choice."""
    if not table.header.cells:
        return [(column,) for column in table.columns if _holds_classes(table, column)]
    kinds = {column: class_heading(table.header.cell(column)) for column in table.columns}
    new, plain, years = ([c for c in kinds if kinds[c] == kind] for kind in ("new", "class", "year"))
    found = new or plain
    if len(found) == 2 and not years and all(_only_marks(table, column) for column in found):
        return [tuple(found)]  # Italian lists head the year "Classe", and the letter "Sezione".
    if found:
        return [(*years[-1:], column) if _only_marks(table, column) else (column,) for column in found]
    # A short list with a year column is one class of mixed ages.
    return [(column,) for column in years] if len(table.body) > _LARGEST_CLASS else []


def with_classes(table: Layout, columns: Sequence[int]) -> list[Row]:
    """Each row with its class, and with those cells emptied so that none is taken for a title or a name."""

    def is_pupils(row: Row) -> bool:
        return row.filled != table.header.filled and not any(is_footer(row.cell(c)) for c in columns)

    rows = list(filter(is_pupils, table.body))
    cells = [_filled_down([row.cell(column) for row in rows], len(columns) > 1) for column in columns]
    names = iter(spelt_alike(_joined(*map(_as_meant, parts)) for parts in zip(*cells, strict=True)))
    return [
        row._replace(
            cells=["" if at in columns else cell for at, cell in enumerate(row.cells)],
            school_class=next(names),
        )
        if is_pupils(row)
        else row
        for row in table.body
    ]


def _holds_classes(table: Layout, column: int) -> bool:
    wide = [row for row in table.body if len(row.filled) > 1]
    labels = [row.cell(column) for row in wide if class_label(row.cell(column)) == row.cell(column) != ""]
    return (
        2 * len(wide) > len(table.body) and 5 * len(labels) > 4 * len(wide) and len(set(labels)) < len(labels)
    )


def _only_marks(table: Layout, column: int) -> bool:
    values = [value for value in map(_as_meant, table.values(column)) if value]
    marks = sum(1 for value in values if _MARK.fullmatch(value))
    return 5 * marks > 4 * len(values)


def _filled_down(cells: list[str], may_repeat: bool) -> list[str]:
    """A class that is named only on its first row, as in a merged cell, holds for the rows below."""
    named = [cell for cell in cells if cell]
    runs = [len(list(run)) for filled, run in groupby(cells, bool) if filled]
    once_each = may_repeat or len(set(named)) == len(named) or max(runs) == 1
    if not (named and once_each and 2 * len(named) <= len(cells)):
        return cells
    filled, last = [], ""
    for cell in cells:
        filled.append(last := cell or last)
    return filled


def _as_meant(cell: str) -> str:
    plain = unicodedata.normalize("NFKC", cell)
    if _WHOLE_NUMBER.fullmatch(plain):
        return f"{float(plain):g}"
    return "" if _NO_CLASS.fullmatch(plain) else plain if plain.isalnum() else cell


def _joined(*parts: str) -> str:
    """3 and B make 3B, 3 and 2 make 3-2, and 三年级 and 2班 make 三年级2班."""
    year, mark = ("", *parts)[-2:]
    if not (year and mark):
        return mark
    if year[-1].isdecimal():
        return f"{year}-{mark}" if mark[0].isdecimal() else year + mark
    return year + mark if is_chinese(year[-1]) else f"{year} {mark}"
