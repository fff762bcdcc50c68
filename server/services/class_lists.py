"""Reading a class list, and showing what saving it would do."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ..names import clean, name_key
from ..rosters import Roster, read_roster
from ..rosters.matching import unaccented
from ..rosters.teams import team_title
from ..store import classes
from ..text import Refusal, Text
from . import class_steps as steps
from .class_steps import Line
from .classes import load_class, load_classes, new_class
from .school import Desk


class Known(NamedTuple):
    """A line of a list that is a pupil whom the class has."""

    id: int
    shown: str
    former: bool  # the line has a name that they have since lost
    team: str | Text | None  # their usual one
    moves: bool  # the line has another


class Saved(NamedTuple):
    class_name: str
    added: int
    teams_kept: int  # pupils whose usual team is not the list's


def read_list(
    desk: Desk, source: bytes | str, columns: Sequence[int], sheet: str | None, encoding: str | None
) -> Roster:
    """A large workbook takes a second, so it is read off the loop."""
    return desk.loop.aside(read_roster, source, columns, sheet, encoding)


def compare_list(desk: Desk, class_id: int, lines: Iterable[Line]) -> list[Known | None]:
    """For each line, who it is, or None for a new pupil. A line that is still being typed is not refused."""
    cleaned = [Line(clean(line.name), clean(line.team or "")) for line in lines]
    with desk.database.reading() as db:
        pupils = {pupil.id: pupil for pupil in classes.pupils_of(db, load_class(desk, db, class_id).id)}
        matches = steps.match_pupils(db, class_id, cleaned)

    def known(pupil: classes.Pupil, former: bool, team: str | None) -> Known:
        return Known(pupil.id, pupil.shown, former, pupil.team and team_title(pupil.team), team is not None)

    return [match and known(pupils[match.pupil], match.former, match.team) for match in matches]


def look_alikes(
    desk: Desk, class_id: int, lines: Sequence[Line], known: Sequence[Known | None]
) -> list[str | None]:
    """For each new line, a pupil who is on no other line and whose name differs only by accents."""
    with desk.database.reading() as db:
        pupils = classes.pupils_of(db, load_class(desk, db, class_id).id)
    listed = {each.id for each in known if each}
    others = {unaccented(pupil.name): pupil.shown for pupil in pupils if pupil.id not in listed}
    return [
        None if found else others.get(unaccented(line.name)) for line, found in zip(lines, known, strict=True)
    ]


def save_list(desk: Desk, class_name: str, roster: Roster, update_teams: bool) -> Saved:
    """The class is made if it is new."""
    lines = [Line(pupil.name, pupil.team) for pupil in roster.pupils]
    with desk.database.writing() as db:
        saved = _class_called(desk, db, class_name) or new_class(desk, db, class_name)
        added = steps.add_pupils(db, saved.id, lines, update_teams)
        matches = steps.match_pupils(db, saved.id, lines)
    desk.rooms.class_changed(saved.id)
    return Saved(saved.name, len(added), sum(1 for match in matches if match and match.team))


def _class_called(desk: Desk, db: Connection, name: str) -> classes.SchoolClass | None:
    """The teacher's own, or else the only one of that name that they see."""
    if own := steps.class_named(db, name, desk.teacher.id, desk.teacher.school_id):
        return own
    seen = [each for each in load_classes(desk, db) if name_key(each.name) == name_key(name)]
    if len(seen) > 1:
        reason = Text("Several teachers have a class called {name}. Add the list on its page.", name=name)
        raise Refusal("name_taken", reason)
    return seen[0] if seen else None
