"""Changes to a class that several use cases make, each inside its own transaction."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from ..names import name_key, optional_name, tidy_name
from ..rosters.matching import KnownName, Match, match_lines
from ..rosters.namesakes import labels_for
from ..rosters.teams import teams_in_order, teams_setting
from ..store import classes, rolls, teachers, years
from ..store.classes import Pupil, SchoolClass
from ..text import Refusal, Text

MOST_PUPILS = 2000
_CLASS_NAME, _NAME, _LABEL = 60, 80, 12  # characters


class Line(NamedTuple):
    """Of a class list."""

    name: str
    team: str | None = None
    namesake: bool = False  # another child, even if the class has one of this name


def class_named(db: Connection, name: str, teacher_id: int, school_id: int) -> SchoolClass | None:
    """Among this year's classes that they teach there."""
    taught, key = teachers.classes_of(db, teacher_id), name_key(name)
    return next(
        (
            each
            for each in classes.all_classes(db, school_id)
            if each.id in taught and name_key(each.name) == key
        ),
        None,
    )


def add_class(db: Connection, name: str, teacher_ids: Collection[int], school_id: int) -> SchoolClass:
    added = classes.insert_class(db, free_class_name(db, name, teacher_ids, school_id), school_id)
    teachers.add_to_class(db, added.id, teacher_ids)
    return added


def rename_class(db: Connection, class_id: int, name: str) -> None:
    found, taught = classes.find_class(db, class_id), teachers.teachers_by_class(db, [class_id])[class_id]
    teacher_ids = [] if found.archived_at else [each.id for each in taught]  # A past year's name is free.
    classes.set_class_name(db, class_id, free_class_name(db, name, teacher_ids, found.school_id, class_id))


def free_class_name(
    db: Connection, typed: str, teacher_ids: Collection[int], school_id: int, class_id: int | None = None
) -> str:
    """No teacher has two classes of one name in one school."""
    name = class_name(typed)
    for teacher_id in sorted(teacher_ids):
        if (other := class_named(db, name, teacher_id, school_id)) and other.id != class_id:
            raise class_name_taken(other.name)
    return name


def class_name(typed: str) -> str:
    return tidy_name(typed, _CLASS_NAME)


def class_name_taken(name: str) -> Refusal:
    return Refusal("name_taken", Text("There is already a class called {name}.", name=name))


def add_pupils(
    db: Connection, class_id: int, listed: Iterable[Line | tuple[str, str | None]], update_teams: bool = False
) -> list[int]:
    """The ids of those added. A pupil whom the class has keeps their team, unless `update_teams`."""
    classes.require_current(db, class_id)
    lines = [tidied(Line(*line)) for line in listed]
    before, order = classes.pupils_of(db, class_id), team_names(db, class_id)
    known = {pupil.id: pupil for pupil in before}
    new, moved = [], []
    for line, match in zip(lines, match_pupils(db, class_id, lines), strict=True):
        if match is None or line.namesake:
            new.append((line.name, line.team))
        elif match.team and (update_teams or not known[match.pupil].team):
            moved.append(known[match.pupil]._replace(team=match.team))
    require_room(len(before) + len(new))
    classes.update_pupils(db, moved)
    added = classes.insert_pupils(db, class_id, new)
    settle_names(db, class_id, before)
    settle_teams(db, class_id, [*order, *(line.team for line in lines if line.team)])
    return added


def require_room(pupils: int) -> None:
    if pupils > MOST_PUPILS:
        raise Refusal("class_full", Text("A class can have at most {n} pupils.", n=MOST_PUPILS))


def match_pupils(db: Connection, class_id: int, lines: Sequence[Line]) -> list[Match | None]:
    """A pupil is known by their name, by their name and label as an export has them, and by former names."""
    listed = classes.pupils_of(db, class_id)
    teams = {pupil.id: pupil.team for pupil in listed}
    known = [KnownName(pupil.id, pupil.name, pupil.team) for pupil in listed]
    known += [KnownName(pupil.id, pupil.shown, pupil.team) for pupil in listed if pupil.label]
    for former in classes.former_names_in(db, class_id):
        known.append(KnownName(former.pupil_id, former.name, teams[former.pupil_id], former=True))
    return match_lines([(line.name, line.team) for line in lines], known)


def change_pupil(db: Connection, old: Pupil, name: str, label: str | None, team: str | None) -> None:
    new = old._replace(name=tidy_name(name, _NAME), label=optional_name(label, _LABEL))
    before = classes.pupils_of(db, old.class_id)
    if new.label and any(p.id != new.id and name_key(p.shown) == name_key(new.shown) for p in before):
        reason = Text("The class already has {name}. Choose another label.", name=new.shown)
        raise Refusal("name_taken", reason)
    classes.update_pupils(db, [new])
    if name_key(new.name) != name_key(old.name):
        _remember_name(db, old, new.name)
    settle_names(db, old.class_id, before)
    set_teams(db, old.class_id, {old.id: team})


def merge_pupils(db: Connection, pupil_id: int, into: int) -> None:
    gone, kept = classes.find_pupil(db, pupil_id), classes.find_pupil(db, into)
    if gone.id == kept.id or gone.class_id != kept.class_id:
        raise not_a_classmate()
    classes.hold_pupil(db, gone.id)
    before, order = classes.pupils_of(db, kept.class_id), team_names(db, kept.class_id)
    classes.rename_players(db, players_named_for(db, gone), kept.shown)
    classes.insert_former_name(db, kept.id, gone.name)
    classes.replace_pupil(db, gone.id, kept.id)
    classes.update_pupils(db, [kept._replace(team=kept.team or gone.team)])
    settle_names(db, kept.class_id, before)
    settle_teams(db, kept.class_id, order)


def not_a_classmate() -> Refusal:
    return Refusal("bad_merge", Text("Choose another pupil of the same class."))


def settle_names(db: Connection, class_id: int, before: list[Pupil]) -> None:
    """After any change to the pupils: namesakes are told apart, and past games follow a new name."""
    now = classes.pupils_of(db, class_id)
    labels = labels_for([(pupil.name, pupil.label) for pupil in now])
    settled = {pupil.id: pupil._replace(label=label) for pupil, label in zip(now, labels, strict=True)}
    classes.update_pupils(db, [settled[pupil.id] for pupil in now if settled[pupil.id] != pupil])
    for old in before:
        if old.id in settled and settled[old.id].shown != old.shown:
            # A label is for one class: their former classes had other namesakes.
            renamed = settled[old.id].name != old.name
            players = players_named_for(db, old) if renamed else _players_in_class(db, old)
            classes.rename_players(db, players, settled[old.id].shown)


def players_named_for(db: Connection, pupil: Pupil) -> list[int]:
    """The pupil in each room, and whoever else bore their name there, as on a seat that was freed."""
    players = [*classes.players_of(db, pupil.id), *_guests_called(db, pupil.class_id, [pupil.shown])]
    for stay in rolls.former_stays(db, pupil.id):
        names = [stay.pupil.shown, *years.former_names_of(db, pupil.id)]
        players += _guests_called(db, stay.pupil.class_id, names)
    return players


def _players_in_class(db: Connection, pupil: Pupil) -> list[int]:
    return [*rolls.players_in_class(db, pupil), *_guests_called(db, pupil.class_id, [pupil.shown])]


def _guests_called(db: Connection, class_id: int, names: Iterable[str]) -> list[int]:
    guests, keys = classes.guests_of(db, class_id), set(map(name_key, names))
    return [player for name, players in guests.items() if name_key(name) in keys for player in players]


def adopt_room(db: Connection, code: str, class_id: int) -> None:
    """Give a room with no class to one. Its players become the pupils of the same name."""
    classes.require_current(db, class_id)
    classes.set_room_class(db, code, classes.find_class(db, class_id).id)
    pupils = {name_key(pupil.shown): pupil for pupil in classes.pupils_of(db, class_id)}
    for player, name in classes.players_in(db, code).items():
        if pupil := pupils.get(name_key(name)):
            classes.enrol(db, [player], pupil)


def set_teams(
    db: Connection, class_id: int, teams: Mapping[int, str | None], order: Sequence[str] | None = None
) -> None:
    """`teams` is by pupil. Without an `order`, the teams that remain keep their places."""
    order = team_names(db, class_id) if order is None else order
    moving = (pupil for pupil in classes.pupils_of(db, class_id) if pupil.id in teams)
    classes.update_pupils(db, [pupil._replace(team=optional_name(teams[pupil.id])) for pupil in moving])
    settle_teams(db, class_id, order)


def team_names(db: Connection, class_id: int | None) -> list[str]:
    return teams_in_order((p.team for p in classes.pupils_of(db, class_id)), classes.team_order(db, class_id))


def usual_teams(db: Connection, class_id: int | None) -> int | list[str] | None:
    """As a game's `teams` setting, or none if the class has no teams that a game could have."""
    return teams_setting(team_names(db, class_id))


def settle_teams(db: Connection, class_id: int, order: Sequence[str]) -> None:
    in_use = (pupil.team for pupil in classes.pupils_of(db, class_id))
    classes.set_team_order(db, class_id, teams_in_order(in_use, order))


def _remember_name(db: Connection, old: Pupil, new_name: str) -> None:
    """A name that is taken back is no longer a former one, or it would hide a new namesake."""
    for former in classes.former_names_in(db, old.class_id):
        if former.pupil_id == old.id and name_key(former.name) == name_key(new_name):
            classes.delete_former_name(db, former.id)
            break
    classes.insert_former_name(db, old.id, old.name)


def tidied(line: Line) -> Line:
    return line._replace(name=tidy_name(line.name, _NAME), team=optional_name(line.team))
