"""Queries on classes, their pupils and their usual teams."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, true, update

from ..names import counting_order, labelled
from ..text import Refusal, Text
from . import profiles
from .class_schema import former_names, team_orders
from .homework_schema import chosen_pupils, hand_ins, levelled_hands
from .keycards_schema import keycards
from .learning_schema import assignments, practice_work
from .levels_schema import ledger, standings
from .schema import FIRST_SCHOOL, classes, games, players, pupils, rooms, scores
from .teachers import Teacher, class_within_reach, in_view
from .tournament_schema import entrants, rulings
from .year_schema import kept_work, stays

# Every column that points at a pupil. A test holds this to the schema.
PUPIL_COLUMNS = (
    *(
        table.c.pupil_id
        for table in (players, assignments, practice_work, former_names, ledger, standings, stays, kept_work)
    ),
    *(entrants.c.pupil_id, rulings.c.pupil_id, rulings.c.by_id),
)
PUPIL_COLUMNS += tuple(table.c.pupil_id for table in (keycards, chosen_pupils, hand_ins, levelled_hands))


class SchoolClass(NamedTuple):
    id: int
    name: str
    age: int | None = None
    archived_at: datetime | None = None
    school_id: int = FIRST_SCHOOL


class Pupil(NamedTuple):
    id: int
    class_id: int
    name: str
    label: str | None  # tells namesakes apart
    team: str | None

    @property
    def shown(self) -> str:
        return labelled(self.name, self.label)


class FormerName(NamedTuple):
    id: int
    pupil_id: int
    name: str


_CLASS_COLUMNS = [classes.c[name] for name in SchoolClass._fields]
_PUPILS = select(*(pupils.c[name] for name in Pupil._fields))


def no_such_class() -> Refusal:
    return Refusal("no_such_class", Text("There is no such class."))


def no_such_pupil() -> Refusal:
    return Refusal("no_such_pupil", Text("That name is not on the class list."))


def all_classes(db: Connection, school_id: int | None, archived: bool = False) -> list[SchoolClass]:
    """This year's, or else those of past years. `None` is for every school."""
    return _classes(db, true() if school_id is None else classes.c.school_id == school_id, archived)


def classes_for(db: Connection, teacher: Teacher, archived: bool = False) -> list[SchoolClass]:
    return _classes(db, class_within_reach(teacher) & in_view(teacher, classes), archived)


def _classes(db: Connection, which: ColumnElement[bool], archived: bool) -> list[SchoolClass]:
    query = select(*_CLASS_COLUMNS).where(which, classes.c.archived_at.is_not(None) == archived)
    found = (SchoolClass(*row) for row in db.execute(query.order_by(classes.c.id)))
    return sorted(found, key=lambda each: counting_order(each.name))


def find_class(db: Connection, class_id: int) -> SchoolClass:
    row = db.execute(select(*_CLASS_COLUMNS).filter_by(id=class_id)).first()
    if row is None:
        raise no_such_class()
    return SchoolClass(*row)


def school_of(db: Connection, class_id: int | None) -> int | None:
    school_id: int | None = db.scalar(select(classes.c.school_id).filter_by(id=class_id))
    return school_id


def require_current(db: Connection, class_id: int | None) -> None:
    """A class of a past year takes no more pupils, rooms or practice."""
    if db.scalar(select(classes.c.archived_at).filter_by(id=class_id)):
        raise Refusal("class_archived", Text("That class belongs to a past year."))


def hold_pupil(db: Connection, pupil_id: int) -> None:
    """Until the transaction ends, no other server can add a row that names them."""
    db.execute(select(pupils.c.id).filter_by(id=pupil_id).with_for_update())


def insert_class(db: Connection, name: str, school_id: int) -> SchoolClass:
    adding = insert(classes).values(name=name, school_id=school_id)
    return SchoolClass._make(db.execute(adding.returning(*_CLASS_COLUMNS)).one())


def set_class_name(db: Connection, class_id: int, name: str) -> None:
    db.execute(update(classes).filter_by(id=class_id).values(name=name))


def set_class_age(db: Connection, class_id: int, age: int | None) -> None:
    db.execute(update(classes).filter_by(id=class_id).values(age=age))


def class_sizes(db: Connection, class_ids: Iterable[int]) -> dict[int, int]:
    query = select(pupils.c.class_id, func.count()).filter_by(left_at=None).group_by(pupils.c.class_id)
    return dict(db.execute(query.where(pupils.c.class_id.in_(list(class_ids)))).all())


def pupils_of(db: Connection, class_id: int | None) -> list[Pupil]:
    """In the order of the class list, which no leaver is on."""
    query = _PUPILS.filter_by(class_id=class_id, left_at=None)
    return [Pupil(*row) for row in db.execute(query.order_by("id"))]


def find_pupil(db: Connection, pupil_id: int) -> Pupil:
    row = db.execute(_PUPILS.filter_by(id=pupil_id)).first()
    if row is None:
        raise no_such_pupil()
    return Pupil(*row)


def insert_pupils(db: Connection, class_id: int, listed: Iterable[tuple[str, str | None]]) -> list[int]:
    rows = [{"class_id": class_id, "name": name, "team": team} for name, team in listed]
    return sorted(db.scalars(insert(pupils).returning(pupils.c.id), rows)) if rows else []


def update_pupils(db: Connection, changed: Iterable[Pupil]) -> None:
    rows = [{"pupil": p.id, "name": p.name, "label": p.label, "team": p.team} for p in changed]
    if rows:
        db.execute(update(pupils).where(pupils.c.id == bindparam("pupil")), rows)


def replace_pupil(db: Connection, gone: int, kept: int) -> None:
    """Whatever pointed at one pupil comes to point at the other."""
    profiles.inherit_from_pupil(db, gone, kept)
    for column in PUPIL_COLUMNS:
        db.execute(update(column.table).where(column == gone).values({column: kept}))
    db.execute(delete(pupils).filter_by(id=gone))


def former_names_in(db: Connection, class_id: int) -> list[FormerName]:
    query = select(former_names).join(pupils).filter_by(class_id=class_id, left_at=None)
    return [FormerName(*row) for row in db.execute(query.order_by(former_names.c.id))]


def insert_former_name(db: Connection, pupil_id: int, name: str) -> None:
    db.execute(insert(former_names).values(pupil_id=pupil_id, name=name))


def delete_former_name(db: Connection, name_id: int) -> None:
    db.execute(delete(former_names).filter_by(id=name_id))


def team_order(db: Connection, class_id: int | None) -> list[str]:
    return list(
        db.scalars(select(team_orders.c.name).filter_by(class_id=class_id).order_by(team_orders.c.id))
    )


def set_team_order(db: Connection, class_id: int, names: list[str]) -> None:
    db.execute(delete(team_orders).filter_by(class_id=class_id))
    if names:
        db.execute(insert(team_orders), [{"class_id": class_id, "name": name} for name in names])


def players_of(db: Connection, pupil_id: int) -> list[int]:
    return list(db.scalars(select(players.c.id).filter_by(pupil_id=pupil_id)))


def players_in(db: Connection, code: str) -> dict[int, str]:
    """Their names, by id."""
    query = select(players.c.id, players.c.name).filter_by(room_code=code)
    return dict(db.execute(query.order_by(players.c.id)).all())


def rename_players(db: Connection, player_ids: Collection[int], name: str) -> None:
    db.execute(update(players).where(players.c.id.in_(player_ids)).values(name=name))


def guests_of(db: Connection, class_id: int) -> dict[str, list[int]]:
    """The players in the class's rooms who are none of its pupils, by name."""
    query = (
        select(players.c.name, players.c.id).join(rooms).where(rooms.c.class_id == class_id, ~rooms.c.demo)
    )
    guests = defaultdict(list)
    for name, player in db.execute(query.where(players.c.pupil_id.is_(None)).order_by(players.c.name)):
        guests[name].append(player)
    return dict(guests)


def guest_names(db: Connection, class_id: int) -> list[str]:
    """Of those who are in the results of a game that started. A seat that was freed unused is nobody."""
    query = select(players.c.name).distinct().select_from(scores.join(players).join(rooms))
    query = query.join(games, scores.c.game_id == games.c.id).where(games.c.started_at.is_not(None))
    query = query.where(rooms.c.class_id == class_id, ~rooms.c.demo, players.c.pupil_id.is_(None))
    return list(db.scalars(query.order_by(players.c.name)))


def enrol(db: Connection, player_ids: Collection[int], pupil: Pupil) -> None:
    """Players who typed a name become that pupil, with all that they have played."""
    profiles.inherit_from_guests(db, player_ids, pupil.id)
    db.execute(
        update(players).where(players.c.id.in_(player_ids)).values(pupil_id=pupil.id, name=pupil.shown)
    )


def set_room_class(db: Connection, code: str, class_id: int) -> None:
    db.execute(
        update(rooms).filter_by(code=code).values(class_id=class_id, school_id=school_of(db, class_id))
    )
