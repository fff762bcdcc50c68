"""Lists that are no table: names strung along lines, perhaps after a title or a team's name."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..names import clean
from .cells import MAIL_ADDRESS, could_be_name, has_letter, is_chinese, is_title, is_whole_name, name_in
from .layout import Layout
from .rows import Row
from .separated import cut_at_gaps
from .vocabulary import FRONT_OF_ROOM, HAN, is_footer, is_sex, is_team_label, role_of

_LABELLED = re.compile(r"([^:：,，;；、\t<]{1,40})[:：](.*)")
_AS_PROSE = re.compile(rf"[,;] |[，；]|[{HAN}][ \u3000]+[{HAN}]")
_NO_SEAT = re.compile(rf"{FRONT_OF_ROOM}|[过過走]道|[前后後]?[门門]|窗[户戶]?|空位?|第.+[排列行]")


class _Line(NamedTuple):
    number: int
    typed: str
    label: str  # what stands before a colon
    names: list[str]

    @property
    def text(self) -> str:
        return clean(self.typed)

    @property
    def all_names(self) -> bool:
        return bool(self.names) and all(map(could_be_name, self.names))


def strung_layout(lines: Iterable[tuple[int, str]], guess: bool) -> Layout | None:
    """None if the lines are better read as a table. Unless `guess`, so are all that could be one."""
    read = [_read(number, text.strip()) for number, text in lines if has_letter(text)]
    listing = [line for line in read if not is_footer(line.text)]
    if guess and _is_seating_plan(read):
        return _lay_out(read, [line for line in map(_seats, listing) if line.all_names])
    if guess:
        listing = _led_by_teams(listing)
    first = next((at for at, line in enumerate(listing) if _starts_list(line)), None)
    if first is None:
        return None
    # Pupils may stand one to a line above a line that has several, but a lone line there is a title.
    above = [line for line in listing[:first] if first > 1 and not is_title(line.text)]
    listing = above + listing[first:]
    if not (_is_marked(listing) or (guess and _runs_on(listing))):
        return None
    return _lay_out(read, listing)


def _read(number: int, text: str) -> _Line:
    text = text.replace("**", "")  # bold, in a list that was copied from a chat
    labelled = _LABELLED.fullmatch(text)
    label, rest = (name_in(clean(labelled[1])), labelled[2]) if labelled else ("", text)
    if is_team_label(clean(text)):
        label, rest = clean(text).rstrip(":："), ""
    return _Line(number, text, label, [name for piece in _pieces(rest) if (name := clean(piece))])


def _pieces(text: str) -> list[str]:
    text = re.sub(r"(?<!\w)(\d+)、", r"\1.", text).strip().rstrip("。")  # After a number, 、 is numbering.
    if MAIL_ADDRESS.search(text):
        return re.split(r"(?<=>)\s*,|[;\t]", text)
    pieces = re.split(r"[,;，；、|\t]", text)
    if all(is_chinese(name_in(clean(piece))) for piece in pieces if piece.strip()):
        return [name for piece in pieces for name in cut_at_gaps(piece)]
    # Beside a stronger separator, a comma is part of a name: "Lee, Sam; Wu, Ben".
    if re.search(r"[;；、|\t]", text):
        return re.split(r"[;；、|\t]", text)
    return [*pieces[:-1], *re.split(" and | & ", pieces[-1].rstrip("."))] if len(pieces) > 1 else pieces


def _is_seating_plan(lines: list[_Line]) -> bool:
    """It marks the front of the room. One with teams over its columns is read as their table."""
    cells = [name_in(name) for line in lines for name in line.names]
    return any(re.fullmatch(FRONT_OF_ROOM, cell) for cell in cells) and not any(map(is_team_label, cells))


def _seats(line: _Line) -> _Line:
    names = [] if len(line.names) == 1 and is_title(line.names[0]) else line.names
    seated = [name for name in names if could_be_name(name) and not _NO_SEAT.fullmatch(name_in(name))]
    return line._replace(label="", names=seated)


def _led_by_teams(lines: list[_Line]) -> list[_Line]:
    """A team needs no colon before its names, unless it has several lines: those are a table's rows."""
    led = {line.number: line for line in lines if len(line.names) > 2 and is_team_label(line.names[0])}
    if len({line.names[0] for line in led.values()}) < len(led):
        return lines
    return [
        line._replace(label=line.names[0], names=line.names[1:]) if line.number in led else line
        for line in lines
    ]


def _starts_list(line: _Line) -> bool:
    if len(line.names) < 2:
        return is_team_label(line.label) or not (line.names or is_title(line.label))
    return sum(map(could_be_name, line.names)) > 1 and not any(map(is_title, line.names[:2]))


def _is_marked(lines: list[_Line]) -> bool:
    """By something that no table has: 、, labels before or between the names, or a line of mail addresses."""
    several = [line for line in lines if len(line.names) > 1]
    # A table may have 、 in a cell of remarks, but then its rows have other separators too.
    if any(has_letter(line.text.partition("、")[0]) for line in several if "、" in line.text):
        return all(line.all_names or not re.search(r"[,;，；|\t]", line.typed) for line in lines)
    labels = [line.label for line in lines if not line.names]
    if len(labels) > 1 and all(line.all_names for line in lines if line.names) and not several:
        return True
    return any(
        len(MAIL_ADDRESS.findall(line.text)) > 1
        or (line.all_names and has_letter(line.label))
        # "1: Lee, Sam" is one pupil.
        or (line.all_names and len(line.names) > 2 and (line.label or labels))
        for line in several
    )


def _runs_on(lines: list[_Line]) -> bool:
    """Nothing but names, hardly any twice, and more to a line than a pupil's own row would have."""
    names = [name for line in lines for name in line.names]
    if not all(line.all_names for line in lines) or 10 * len(set(names)) < 9 * len(names):
        return False
    widths = [len(line.names) for line in lines]
    whole = all(is_whole_name(name_in(name)) for name in names)
    if len(lines) == 1:
        return widths[0] > 2 or whole
    if 2 * sum(width > 1 for width in widths[:-1]) <= len(widths) - 1 or max(widths) < 3:
        return False
    ragged = len(set(widths)) > 1
    if all(_AS_PROSE.search(line.typed) for line in lines[:-1]):
        return max(widths) > 3 or (whole and ragged) or lines[0].text[-1] in ",，"
    return whole and len(set(widths[:-1])) == 1 and widths[-1] < widths[0]


def _lay_out(read: list[_Line], listing: list[_Line]) -> Layout:
    labels = {line.label for line in listing if line.label}
    listed = [line for line in listing if not line.names or any(map(could_be_name, line.names))]
    numbers = {line.number for line in listed}
    left_out = [Row(line.number, [line.text]) for line in read if line.number not in numbers]
    body: list[Row] = []
    team = ""
    for line in listed:
        if line.label:
            team = line.label if _names_a_team(line.label, several=len(labels) > 1) else ""
        for name in line.names:
            (left_out if "@" in name_in(name) else body).append(Row(line.number, [name], team))
    return Layout(Row(0, []), body, left_out)


def _names_a_team(label: str, several: bool) -> bool:
    return is_team_label(label) or (several and not is_sex(label) and role_of(label) is None)
