"""Where things are in a list: its header, its pupils' rows, and the columns with names and teams."""

from statistics import median_high
from typing import NamedTuple

from .cells import Role, could_be_name, has_letter, is_chinese, is_numbered, is_title, is_total, role_of
from .rows import TOP_ROWS, Row, filled_rows


class Layout(NamedTuple):
    header: Row
    body: list[Row]
    left_out: list[Row]

    def values(self, column: int) -> list[str]:
        return [cell for row in self.body if (cell := row.cell(column))]

    def headed(self, role: Role) -> list[int]:
        cells = enumerate(self.header.cells)
        return [column for column, cell in cells if role_of(cell) == role and self.values(column)]

    @property
    def columns(self) -> list[int]:
        return sorted({column for row in self.body for column, cell in enumerate(row.cells) if cell})


def find_header(rows: list[Row]) -> int | None:
    """The fullest row near the top that heads a column of names."""
    found = [at for at, row in enumerate(rows[:TOP_ROWS]) if _heads_names(row)]
    best = max(found, key=lambda at: len(rows[at].filled), default=None)
    if best is not None and len(rows[best].filled) == 1 and _usual_width(rows[best:]) > 1:
        return None  # One word over a wider table is its title.
    return best


def lay_out(rows: list[Row]) -> Layout:
    at = find_header(rows)
    if at is None:
        start = _titles(rows)
        at = start if _is_unknown_header(rows[start:]) else None
    if at is None:
        header, above, below = Row(0, []), rows[:start], _down_the_page(rows[start:])
    else:
        header, above, below = rows[at], rows[:at], rows[at + 1 :]
    # A long list repeats its titles and header on each printed page.
    repeats = [row.filled for row in (*above, header)]
    below = [row for row in below if row.filled not in repeats and not _only_headings(row)]
    totals = [row for row in below if is_total(row.filled[0])]
    body = [row for row in below if not is_total(row.filled[0])]
    return _stacked(Layout(header, body, above + totals))


def name_choices(layout: Layout) -> list[tuple[int, ...]]:
    """The columns that could hold the names, a given and a family name counting as one choice."""
    names, first, last = layout.headed("name"), layout.headed("first"), layout.headed("last")
    names = names or [
        column for column in layout.headed("pupil") if any(map(has_letter, layout.values(column)))
    ]
    if last and names and not first and not _already_whole(layout, names[0], last[0]):
        first, names = names, []
    if first and last and not names:
        return [(given, family) for given in first for family in last]
    if headed := names or first or last:
        return [(column,) for column in headed]
    likely = [column for column in layout.columns if _mostly_names(layout, column)]
    # Teams and the like repeat down their column; names hardly do.
    varied = [c for c in likely if 3 * len(set(layout.values(c))) > 2 * len(layout.values(c))]
    if not likely and len(layout.columns) == 1:
        return [(column,) for column in layout.columns]
    return [(column,) for column in varied or likely]


def _heads_names(row: Row) -> bool:
    roles = [role_of(cell) for cell in row.filled]
    # A pupil may be called Last or Child: in a numbered row, such a word heads nothing.
    return "name" in roles or (
        any(role in ("pupil", "first", "last") for role in roles)
        and not any(cell.isdecimal() for cell in row.filled[:1])
    )


def _only_headings(row: Row) -> bool:
    return all(role_of(cell) == "name" for cell in row.filled)


def _usual_width(rows: list[Row]) -> int:
    return median_high(len(row.filled) for row in rows) if rows else 0


def _titles(rows: list[Row]) -> int:
    """How many rows at the top of a list with no header are unlike the rows of pupils."""

    def usual(rule: list[bool]) -> bool:
        return 2 * sum(rule) > len(rule)

    wide = _usual_width(rows) > 1
    counted = [is_numbered(row.filled[0]) or row.filled[0].isdecimal() for row in rows]
    titled = [has_letter(row.filled[0]) and is_title(row.filled[0]) for row in rows]
    for at, row in enumerate(rows[:TOP_ROWS]):
        alone = len(row.filled) == 1
        unnumbered = alone and usual(counted) and not counted[at]
        if not (unnumbered or (titled[at] and not all(titled) and (alone or wide))):
            return at
    return 0


def _is_unknown_header(rows: list[Row]) -> bool:
    """A header in words that we do not know still shows itself by standing over a column of numbers."""
    if len(rows) < 3 or len(rows[0].filled) < 2:
        return False
    return any(
        cell and not any(map(str.isdigit, cell)) and all(row.cell(column)[:1].isdigit() for row in rows[1:])
        for column, cell in enumerate(rows[0].cells)
    )


def _down_the_page(rows: list[Row]) -> list[Row]:
    """Names typed along a single line, as one to a row. Two lone words could be one pupil's."""
    if len(rows) != 1 or not all(map(could_be_name, names := rows[0].filled)):
        return rows
    if len(names) == 2 and not all(" " in name or (is_chinese(name) and len(name) > 1) for name in names):
        return rows
    return [Row(rows[0].number, [name]) for name in names]


def _stacked(layout: Layout) -> Layout:
    """A list folded into blocks side by side to fit the page, as one block."""
    columns = [column for column, cell in enumerate(layout.header.cells) if cell]
    headings = layout.header.filled
    for width in range(2, len(headings) // 2 + 1):
        if headings == headings[:width] * (len(headings) // width):
            blocks = [columns[start : start + width] for start in range(0, len(columns), width)]
            body = (Row(row.number, [row.cell(c) for c in block]) for block in blocks for row in layout.body)
            return Layout(Row(layout.header.number, headings[:width]), filled_rows(body), layout.left_out)
    return layout


def _already_whole(layout: Layout, name: int, family: int) -> bool:
    """Beside a "Surname" column, "Name" is the given name unless it holds the surname too."""
    return all(row.cell(family) in row.cell(name) for row in layout.body)


def _mostly_names(layout: Layout, column: int) -> bool:
    return 2 * sum(map(could_be_name, layout.values(column))) > len(layout.body)
