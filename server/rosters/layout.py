"""Where things are in a list: its header, its pupils' rows, and the columns with names and teams."""

from itertools import chain, islice, takewhile
from statistics import median_high
from typing import NamedTuple

from .cells import could_be_name, has_letter, is_numbered, is_title, is_whole_name, name_in, names_in
from .rows import MAX_ROWS, TOP_ROWS, Row, filled_rows
from .vocabulary import Role, is_footer, is_staff, is_team_label, role_of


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
        if by_columns := _teams_side_by_side(rows):
            return by_columns
        start = _titles(rows)
        at = start if _is_unknown_header(rows[start:]) else None
    if at is None:
        header, above, below = Row(0, []), rows[:start], _down_the_page(rows[start:])
    else:
        header, above, below = rows[at], rows[:at], rows[at + 1 :]
    # A long list repeats its titles and header on each printed page.
    repeats = [row.filled for row in (*above, header)]
    below = [row for row in below if row.filled not in repeats and not _only_headings(row)]
    below = _under_team_lines(above, below)
    roles = [column for column, cell in enumerate(header.cells) if role_of(cell) == "role"]
    end = len(below) - _closing_lines(below)
    body, left_out = list[Row](), [row for row in above if not _team_line(row)] + below[end:]
    for row in below[:end]:
        is_pupil = not _is_footer(row) and not any(is_staff(row.cell(column)) for column in roles)
        (body if is_pupil else left_out).append(row)
    return stacked(Layout(header, body, left_out))


def one_name_a_row(layout: Layout, column: int) -> Layout:
    """A row with several names in this column is repeated for each."""
    members = role_of(layout.header.cell(column)) == "pupil"
    body = (
        row._replace(cells=[*row.cells[:column], name, *row.cells[column + 1 :]]) if name else row
        for row in layout.body
        for name in names_in(row.cell(column), commas=members)
    )
    return layout._replace(body=list(islice(body, MAX_ROWS + 1)))


def team_column(layout: Layout, name_columns: tuple[int, ...]) -> int | None:
    """The one that is headed so, or else one that holds nothing but the likes of "Team 2"."""
    unheaded = (column for column in layout.columns if not layout.header.cell(column))
    labelled = (column for column in unheaded if all(map(is_team_label, layout.values(column))))
    return next(
        (column for column in chain(layout.headed("team"), labelled) if column not in name_columns), None
    )


def name_choices(layout: Layout) -> list[tuple[int, ...]]:
    """The columns that could hold the names, a given and a family name counting as one choice."""
    names, first, last = layout.headed("name"), layout.headed("first"), layout.headed("last")
    names = names or [
        column for column in layout.headed("pupil") if any(map(has_letter, layout.values(column)))
    ]
    if last and names and not first and not _already_whole(layout, names[0], last[0]):
        first, names = names, []
    elif first and names and not last and _only_family_names(layout, names[0], first[0]):
        last, names = names, []
    if first and last and not names:
        return [(given, family) for given in first for family in last]
    if headed := names or first or last:
        return [(column,) for column in headed]
    unknown = [column for column in layout.columns if role_of(layout.header.cell(column)) is None]
    likely = [column for column in unknown if _mostly_names(layout, column)]
    # Teams and the like repeat down their column; names hardly do.
    varied = [c for c in likely if 3 * len(set(layout.values(c))) > 2 * len(layout.values(c))]
    if not likely and len(layout.columns) == 1:
        return [(column,) for column in unknown]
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
        if _team_line(row):
            return at
        if not (unnumbered or (titled[at] and not all(titled) and (alone or wide))):
            return at
    return 0


def _is_footer(row: Row) -> bool:
    return is_footer(" ".join(row.filled)) and not (row.filled[0].isdecimal() and len(row.filled) > 2)


def _closing_lines(rows: list[Row]) -> int:
    """How many rows at the end are such as "Printed 3 May 2024", where the pupils' rows are not."""

    def closes(row: Row) -> bool:
        name = name_in(row.filled[0])
        return has_letter(name) and is_title(name) and any(c.isdigit() or c in ":：" for c in name)

    count = sum(1 for _ in takewhile(lambda row: closes(row) or _is_footer(row), reversed(rows)))
    return 0 if count == len(rows) or any(map(closes, rows[: len(rows) - count])) else count


def _team_line(row: Row) -> str:
    return row.filled[0].rstrip(":：") if len(row.filled) == 1 and is_team_label(row.filled[0]) else ""


def _under_team_lines(above: list[Row], rows: list[Row]) -> list[Row]:
    """A line that only names a team gives that team to the rows beneath it."""
    team, pupils = _team_line(above[-1]) if above else "", []
    for row in rows:
        if _team_line(row):
            team = _team_line(row)
        else:
            pupils.append(row._replace(team=team))
    return pupils


def _teams_side_by_side(rows: list[Row]) -> Layout | None:
    """A column of names under each team's name."""
    for at, header in enumerate(rows[:TOP_ROWS]):
        if len(header.filled) > 1 and all(map(is_team_label, header.filled)):
            below = [row for row in rows[at + 1 :] if not _is_footer(row)]
            teams = [(column, team) for column, team in enumerate(header.cells) if team]
            body = (Row(row.number, [row.cell(column)], team) for column, team in teams for row in below)
            return Layout(Row(0, []), filled_rows(body), [*rows[:at], *filter(_is_footer, rows[at + 1 :])])
    return None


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
    if len(names) == 2 and not all(map(is_whole_name, names)):
        return rows
    return [Row(rows[0].number, [name]) for name in names]


def stacked(layout: Layout) -> Layout:
    """A list folded into blocks side by side to fit the page, as one block."""
    columns = [column for column, cell in enumerate(layout.header.cells) if cell]
    headings = layout.header.filled
    for width in range(2, len(headings) // 2 + 1):
        if headings == headings[:width] * (len(headings) // width):
            blocks = [columns[start : start + width] for start in range(0, len(columns), width)]
            body = (
                row._replace(cells=[row.cell(c) for c in block]) for block in blocks for row in layout.body
            )
            return Layout(Row(layout.header.number, headings[:width]), filled_rows(body), layout.left_out)
    return layout


def _already_whole(layout: Layout, name: int, family: int) -> bool:
    """Beside a "Surname" column, "Name" is the given name unless it holds the surname too."""
    return all(row.cell(family) in row.cell(name) for row in layout.body)


def _only_family_names(layout: Layout, name: int, given: int) -> bool:
    """Beside "Vorname" or "Prénom", "Name" is the family name, unless it is mostly whole already."""
    whole = sum(is_whole_name(row.cell(name)) or row.cell(name) == row.cell(given) for row in layout.body)
    repeated = sum(bool(row.cell(given)) and row.cell(given) in row.cell(name) for row in layout.body)
    return 2 * repeated <= len(layout.body) and 3 * whole <= 2 * len(layout.body)


def _mostly_names(layout: Layout, column: int) -> bool:
    return 2 * sum(map(could_be_name, layout.values(column))) > len(layout.body)
