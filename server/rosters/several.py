"""From one upload to several classes: by a column, by sheets, or under a title each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ..names import name_key
from ..text import Refusal, Text
from .class_column import as_table, class_choices, with_classes
from .layout import Layout, find_header, lay_out
from .reader import (
    Column,
    Pupil,
    Roster,
    WhichColumn,
    choose_names,
    columns_of,
    require_filled,
    roster_in,
    roster_of,
    text_or_workbook,
)
from .rows import TOP_ROWS, Row, filled_rows
from .separated import text_lines, text_rows
from .vocabulary import class_label, is_footer, is_staff, is_unnamed_sheet
from .workbook import workbook_sheets

NO_COLUMN = 0  # as a choice of class column: the list has none


class ClassList(Struct, frozen=True):
    name: str  # empty if the list does not say
    pupils: tuple[Pupil, ...]
    left_out: tuple[str, ...] = ()
    doubt: Text | None = None  # why it may be no class, or could not be read


class ClassLists(Struct, frozen=True):
    classes: tuple[ClassList, ...]
    columns: tuple[Column, ...] = ()
    name_columns: tuple[int, ...] = ()
    class_columns: tuple[int, ...] = ()
    left_out: tuple[str, ...] = ()  # lines that are in no class


def read_classes(
    source: bytes | str,
    name_columns: Sequence[int] = (),
    class_columns: Sequence[int] = (),
    encoding: str | None = None,
) -> ClassLists:
    """Like `read_roster`. `class_columns` is one column, a year's and then a class's, or `NO_COLUMN`."""
    content = text_or_workbook(source, encoding)
    if isinstance(content, str):
        return _read(content, name_columns, class_columns)
    sheets = workbook_sheets(content)
    if len(sheets) > 1:
        return _read_sheets(sheets, name_columns, class_columns)
    title, rows = next(iter(sheets.items()), ("", []))
    return _named_for_sheet(_read(rows, name_columns, class_columns), title)


def _read(content: str | list[Row], name_columns: Sequence[int], class_columns: Sequence[int]) -> ClassLists:
    rows = text_rows(content) if isinstance(content, str) else content
    titles, table = as_table(rows)
    if columns := _class_columns(table, class_columns):
        return _by_column(titles, table, columns, name_columns, merges_lost=isinstance(content, str))
    if blocks := _side_by_side(rows) or _under_titles(content, rows):
        read = [(name, _attempt(partial(roster_in, block, name_columns))) for name, block in blocks]
        return _gathered(read)
    roster = _with_faults(partial(roster_in, content, name_columns))
    teams = dict.fromkeys(pupil.team or "" for pupil in roster.pupils)
    if len(teams) > 1 and roster.team_column is None and all(map(class_label, teams)):  # "3A: Amy, Ben"
        found = (ClassList(t, tuple(Pupil(p.name) for p in roster.pupils if p.team == t)) for t in teams)
        return ClassLists(tuple(found), left_out=roster.left_out)
    title = next(filter(None, map(_title_of, rows[:TOP_ROWS])), "")
    return _gathered([(title, roster)])


def _class_columns(table: Layout, numbers: Sequence[int]) -> tuple[int, ...]:
    if numbers:
        columns = tuple(dict.fromkeys(number - 1 for number in numbers if number != NO_COLUMN))[:2]
        return require_filled(table, columns)
    choices = class_choices(table)
    if len(choices) > 1:
        named = (f"{c + 1} ({table.header.cell(c) or table.values(c)[0]})" for *_, c in choices)
        reason = Text(
            "More than one column could hold the classes: {columns}. Choose one.", columns=", ".join(named)
        )
        raise WhichColumn("which_class_column", reason, table)
    return choices[0] if choices else ()


def _by_column(
    titles: list[Row], table: Layout, columns: tuple[int, ...], name_columns: Sequence[int], merges_lost: bool
) -> ClassLists:
    # The titles and header of a long list are repeated on each printed page.
    repeats = [row.filled for row in titles]
    table = table._replace(body=[row for row in table.body if row.filled not in repeats])
    rows = with_classes(table, columns)
    layout = lay_out([*titles, *filled_rows([table.header]), *filled_rows(rows)])
    offered = columns_of(table._replace(body=[row for row in table.body if len(row.filled) > 1]))
    try:
        chosen = choose_names(layout, name_columns)
    except WhichColumn as question:
        question.columns = offered
        raise
    by_class, spelling = defaultdict[str, list[Row]](list), dict[str, str]()
    for row in layout.body:
        by_class[spelling.setdefault(name_key(row.school_class), row.school_class)].append(row)
    found, strays = [], list(layout.left_out)
    for name, body in by_class.items():
        roster = _attempt(partial(roster_of, Layout(layout.header, body, []), chosen, merges_lost))
        if isinstance(roster, Roster):
            doubt = None if name else Text("The list gives these pupils no class.")
            found.append(ClassList(name, roster.pupils, roster.left_out, doubt))
        else:
            strays += body
    if not found:
        raise WhichColumn("no_names", Text("There are no names in the list."), table)
    alone = {row.number for row in rows if not row.filled and row.school_class not in by_class}
    strays += [row for row in table.body if row.number in alone]
    return ClassLists(
        tuple(found),
        offered,
        tuple(column + 1 for column in chosen),
        tuple(column + 1 for column in columns),
        tuple(" ".join(row.filled) for row in sorted(strays)),
    )


def _title_of(row: Row) -> str:
    """The class that a row is the title of. Its teacher or its size may stand beside it."""
    rest = row.filled[1:]
    if len(rest) == 1 and (label := class_label(" ".join(row.filled))) and row.filled[0][-1] in ":：":
        return label
    return class_label(row.filled[0]) if all(map(is_footer, rest)) else ""


def _side_by_side(rows: list[Row]) -> list[tuple[str, str | list[Row]]]:
    """A column of names under each class's name."""
    for at, header in enumerate(rows[:TOP_ROWS]):
        if len({*header.filled}) == len(header.filled) > 1 and all(map(class_label, header.filled)):
            starts = [column for column, cell in enumerate(header.cells) if cell]
            return [
                (
                    class_label(header.cell(start)),
                    filled_rows(Row(row.number, row.cells[start:end]) for row in rows[at + 1 :]),
                )
                for start, end in pairwise([*starts, None])
                if start is not None
            ]
    return []


def _under_titles(content: str | list[Row], rows: list[Row]) -> list[tuple[str, str | list[Row]]]:
    """Each class's rows under a line that names it. A header above the first serves for all."""
    starts = [(at, title) for at, row in enumerate(rows) if (title := _title_of(row))]
    ends = [at for at, _ in starts[1:]] + [len(rows)]
    spans = [
        (title, rows[at + 1 : end]) for (at, title), end in zip(starts, ends, strict=False) if end > at + 1
    ]
    if len({name_key(title) for title, _ in spans}) < 2:
        return []
    at = find_header(rows)
    header = [] if at is None else [rows[at]]
    above = rows[: starts[0][0]]
    if len(above) > len(header) + 2:  # more than titles: pupils of a class with no name
        spans.insert(0, ("", above))
    if isinstance(content, str) and not header:  # The names may be strung along their lines.
        lines = dict(text_lines(content))
        return [(title, "".join(lines[row.number] for row in span)) for title, span in spans]
    return [(title, span if find_header(span) is not None else header + span) for title, span in spans]


def _read_sheets(
    sheets: dict[str, list[Row]], name_columns: Sequence[int], class_columns: Sequence[int]
) -> ClassLists:
    headed = {title for title, rows in sheets.items() if find_header(rows) is not None}
    read, found, failures = [], list[ClassList](), []
    for title, rows in sheets.items():
        try:
            lists = _named_for_sheet(_read(rows, name_columns, class_columns), title)
        except Refusal as refusal:
            failures.append(refusal)
            found.append(ClassList(title, (), doubt=refusal.reason))
            continue
        read.append(lists)
        if is_staff(title) or (headed and title not in headed and not class_label(title)):
            doubt = Text("This sheet does not look like a class list.")
            found += [replace(each, name=each.name or title, doubt=doubt) for each in lists.classes]
        else:
            found += [
                replace(each, name=each.name or ("" if each.doubt else title)) for each in lists.classes
            ]
    if not read:
        raise failures[0]
    left_out = tuple(line for lists in read for line in lists.left_out)
    first = max(read, key=lambda lists: len(lists.columns))
    return replace(first, classes=tuple(_without_repeats(found)), left_out=left_out)


def _named_for_sheet(lists: ClassLists, title: str) -> ClassLists:
    if len(lists.classes) > 1 or is_unnamed_sheet(title) or lists.class_columns:
        return lists
    return replace(lists, classes=(replace(lists.classes[0], name=title.strip()),))


def _without_repeats(found: list[ClassList]) -> Iterator[ClassList]:
    """A workbook often has a sheet of the whole school beside those of its classes."""
    merged: dict[int | str, ClassList] = {}
    for at, each in enumerate(found):
        key = at if each.doubt else name_key(each.name)
        if first := merged.get(key):
            had, more = _names(first), []
            for pupil in each.pupils:
                had[name_key(pupil.name)] -= 1
                if had[name_key(pupil.name)] < 0:
                    more.append(pupil)
            each = replace(first, pupils=(*first.pupils, *more), left_out=first.left_out + each.left_out)
        merged[key] = each
    names = {key: _names(each).keys() for key, each in merged.items() if not each.doubt}
    for key, each in merged.items():
        parts = [
            theirs for other, theirs in names.items() if key in names and other != key and theirs < names[key]
        ]
        if len(parts) > 1 and 2 * len(set[str]().union(*parts)) > len(names[key]):
            each = replace(each, doubt=Text("This sheet repeats the pupils of other sheets."))
        yield each


def _names(listed: ClassList) -> Counter[str]:
    return Counter(name_key(pupil.name) for pupil in listed.pupils)


def _gathered(read: Sequence[tuple[str, Roster | Refusal]]) -> ClassLists:
    """A class whose title is repeated, as on a second page, is one class."""
    found: dict[str, ClassList] = {}
    for name, roster in read:
        so_far = found.get(name_key(name), ClassList(name, ()))
        found[name_key(name)] = (
            replace(so_far, pupils=so_far.pupils + roster.pupils, left_out=so_far.left_out + roster.left_out)
            if isinstance(roster, Roster)
            else replace(so_far, doubt=roster.reason)
        )
    first = next((roster for _, roster in read if isinstance(roster, Roster)), read[0][1])
    if isinstance(first, Refusal):
        raise first
    return ClassLists(tuple(found.values()), first.columns, first.name_columns)


def _with_faults(read: Callable[[], Roster]) -> Roster:
    """A cell such as #REF! costs its own row, which is shown as left out, and not the whole school's list."""
    try:
        return read()
    except WhichColumn as question:
        if question.rest is None:
            raise
        return question.rest


def _attempt(read: Callable[[], Roster]) -> Roster | Refusal:
    try:
        return _with_faults(read)
    except Refusal as refusal:
        return refusal
