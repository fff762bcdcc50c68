"""From an upload or pasted text to the pupils in it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct

from ..names import name_key
from ..text import Refusal, Text
from .cells import has_letter, is_chinese, name_in
from .layout import Layout, find_header, lay_out, name_choices, one_name_a_row, team_column
from .rows import MAX_BYTES, MAX_ROWS, Row, too_large, too_many_rows
from .separated import decode, text_lines, text_rows
from .strung import strung_layout
from .workbook import workbook_rows

_QUOTED_CELL = re.compile(r'^\ufeff?"', re.MULTILINE)
_SAMPLES = 3
_SMALLEST_MERGED_TEAM = 3
_LONGEST_NAME = 80
_SPREADSHEET_ERRORS = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"}


class Column(Struct, frozen=True):
    number: int  # From 1, as a spreadsheet would count it.
    heading: str
    samples: tuple[str, ...]


class Pupil(Struct, frozen=True):
    name: str
    team: str | None = None


class Roster(Struct, frozen=True):
    """A list as it was read, with all that a preview shows."""

    columns: tuple[Column, ...]
    name_columns: tuple[int, ...]
    team_column: int | None
    pupils: tuple[Pupil, ...]
    left_out: tuple[str, ...]  # Titles, totals, and rows that say something but name nobody.

    @property
    def names(self) -> list[str]:
        return [pupil.name for pupil in self.pupils]


class WhichColumn(Refusal):
    """The list has columns, but no names came of them. Choosing among `columns` may settle it."""

    def __init__(self, code: str, reason: Text, layout: Layout, rest: Roster | None = None) -> None:
        super().__init__(code, reason)
        self.columns = columns_of(layout)
        self.rest = rest  # the list without the rows at fault, for a preview in which they can be retyped


def read_roster(
    source: bytes | str,
    name_columns: Sequence[int] = (),
    sheet: str | None = None,
    encoding: str | None = None,
) -> Roster:
    """Reads a file's bytes or pasted text. `name_columns` is one column, or given then family name.

    `encoding` is a Python codec's name, for a text file. Raises `Refusal`, `WhichColumn` or `WhichSheet`.
    """
    content = text_or_workbook(source, encoding)
    return roster_in(content if isinstance(content, str) else workbook_rows(content, sheet), name_columns)


def roster_in(content: str | list[Row], name_columns: Sequence[int]) -> Roster:
    """From text, or a sheet's rows."""
    layout = _layout(content, guess=not name_columns)
    return roster_of(layout, choose_names(layout, name_columns), merges_lost=isinstance(content, str))


def choose_names(layout: Layout, numbers: Sequence[int]) -> tuple[int, ...]:
    """The columns with the names, counting from 0. `numbers` are the teacher's choice, if any."""
    if not layout.body:
        raise Refusal("no_names", Text("There are no names in the list."))
    return _checked(layout, numbers) if numbers else _choose(layout)


def roster_of(layout: Layout, chosen: tuple[int, ...], merges_lost: bool) -> Roster:
    if len(chosen) == 1:
        layout = one_name_a_row(layout, chosen[0])
    if len(layout.body) > MAX_ROWS:
        raise too_many_rows()
    team = team_column(layout, chosen)
    teams = spelt_alike(row.team if team is None else row.cell(team) for row in layout.body)
    if merges_lost and _were_merged(teams):
        for at in range(1, len(teams)):
            teams[at] = teams[at] or teams[at - 1]
    pupils, left_out, faults = [], list(layout.left_out), []
    for row, their_team in zip(layout.body, teams, strict=True):
        name = _name(row, chosen)
        if name and _is_no_name(name):
            faults.append((row.number, name[:_LONGEST_NAME]))
            left_out.append(row)
        elif name:
            pupils.append(Pupil(name, their_team or None))
        elif any(map(has_letter, row.filled)):
            left_out.append(row)
    roster = Roster(
        columns=columns_of(layout),
        name_columns=tuple(column + 1 for column in chosen),
        team_column=None if team is None else team + 1,
        pupils=tuple(pupils),
        left_out=tuple(" ".join(row.filled) for row in sorted(left_out)),
    )
    if faults:
        reason = Text("Row {row} has “{text}” where a name should be.", row=faults[0][0], text=faults[0][1])
        raise WhichColumn("not_a_name", reason, layout, roster if pupils else None)
    if not pupils:
        raise WhichColumn("no_names", Text("There are no names in the list."), layout)
    return roster


def text_or_workbook(source: bytes | str, encoding: str | None) -> str | bytes:
    if len(source if isinstance(source, bytes) else source.encode(errors="replace")) > MAX_BYTES:
        raise too_large()
    if isinstance(source, str) or source.startswith(b"PK\x03\x04"):
        return source
    if source.startswith(b"\xd0\xcf\x11\xe0"):
        reason = Text("This is an old Office file (.xls), or one with a password. Save it as XLSX or CSV.")
        raise Refusal("old_workbook", reason)
    return decode(source, encoding)


def _layout(content: str | list[Row], guess: bool) -> Layout:
    """A header over several columns makes a table. Without one, the names may be strung along lines."""
    rows = text_rows(content) if isinstance(content, str) else content
    header = find_header(rows)
    if header is not None and len(rows[header].filled) > 1:
        return lay_out(rows)
    if isinstance(content, str) and not _QUOTED_CELL.search(content):
        lines = text_lines(content)
    else:
        lines = [(row.number, "\t".join(row.filled)) for row in rows]
    return strung_layout(lines, guess and header is None) or lay_out(rows)


def spelt_alike(teams: Iterable[str]) -> list[str]:
    """One team may be typed as Owls, OWLS and "Owls." It is spelt as it is most often."""
    typed = list(teams)
    keys = {team: name_key(team).rstrip(".。") for team in typed}
    spelling: dict[str, str] = {}
    for team, _ in Counter(typed).most_common():
        spelling.setdefault(keys[team], team)
    return [spelling[keys[team]] for team in typed]


def _were_merged(teams: list[str]) -> bool:
    """Merged cells that are pasted, or saved as CSV, name each team once and leave the rows below empty."""
    starts = [at for at, team in enumerate(teams) if team]
    return (
        starts[:1] == [0]
        and 1 < len(starts) == len({teams[at] for at in starts})
        and all(end - start >= _SMALLEST_MERGED_TEAM for start, end in pairwise([*starts, len(teams)]))
    )


def columns_of(layout: Layout) -> tuple[Column, ...]:
    return tuple(
        Column(column + 1, layout.header.cell(column), tuple(layout.values(column)[:_SAMPLES]))
        for column in layout.columns
    )


def _checked(layout: Layout, numbers: Sequence[int]) -> tuple[int, ...]:
    columns = tuple(dict.fromkeys(number - 1 for number in numbers))
    if len(columns) > 2:
        reason = Text("Choose one column of names, or two: the first name and the last name.")
        raise WhichColumn("no_such_column", reason, layout)
    return require_filled(layout, columns)


def require_filled(layout: Layout, columns: tuple[int, ...]) -> tuple[int, ...]:
    if empty := set(columns).difference(layout.columns):
        reason = Text("There is nothing in column {column}.", column=min(empty) + 1)
        raise WhichColumn("no_such_column", reason, layout)
    return columns


def _choose(layout: Layout) -> tuple[int, ...]:
    choices = name_choices(layout)
    if not choices:
        raise WhichColumn("which_column", Text("No column looks like names. Choose the column."), layout)
    if len(choices) > 1:
        columns = sorted({column for choice in choices for column in choice})
        reason = Text(
            "More than one column could hold the names: {columns}. Choose one, or first and last name.",
            columns=", ".join(f"{c + 1} ({layout.header.cell(c) or layout.values(c)[0]})" for c in columns),
        )
        raise WhichColumn("which_column", reason, layout)
    for row in layout.body:
        if layout.header.cells and any(row.cells[len(layout.header.cells) :]):
            reason = Text(
                "Row {row} has more cells than the header, so a name may be cut in two. "
                "Correct the row, or choose the column.",
                row=row.number,
            )
            raise WhichColumn("uneven_row", reason, layout)
    return choices[0]


def _name(row: Row, columns: tuple[int, ...]) -> str:
    parts = [part for column in columns if (part := name_in(row.cell(column)))]
    name = "".join(reversed(parts)) if all(map(is_chinese, parts)) else " ".join(parts)
    return "" if not any(map(str.isalnum, name)) or _is_spare_number(name) else name


def _is_no_name(text: str) -> bool:
    return not has_letter(text) or len(text) > _LONGEST_NAME or bool(_SPREADSHEET_ERRORS & {*text.split()})


def _is_spare_number(cell: str) -> bool:
    """A line of a numbered list that nobody's name was put on."""
    return cell[:-1].isdecimal() and cell[-1] in ".)"
