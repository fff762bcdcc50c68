"""A tournament's rooms: what each is for, who may play in it, and the marks of its game."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, Select, and_, bindparam, delete, insert, or_, select, update

from ..game.play import fold
from ..names import labelled, name_key
from ..tournaments import marks
from ..tournaments.marks import Mark
from ..tournaments.plan import Plan, Stage
from ..tournaments.records import Place
from . import games as stored_games
from .history import LAST_SEQ, StoredEvent
from .rooms import ClassPupil, RoomRecord, class_pupils
from .schema import classes, games, players, pupils, rooms, schools, seats
from .tournament_schema import closed_heats, entered_classes, entrants, fixtures, tournaments

OVER = or_(games.c.finished_at.is_not(None), rooms.c.closed)
WITH_GAMES = fixtures.join(rooms).join(games)
HEAT_CLOSED = (
    select(closed_heats)
    .where(*(closed_heats.c[name] == fixtures.c[name] for name in ("tournament_id", "age_group", "heat")))
    .exists()
)
_BILLING = (
    select(fixtures.c.tournament_id, fixtures.c.stage, fixtures.c.age_group, fixtures.c.heat)
    .add_columns(tournaments.c.name, tournaments.c.plan, HEAT_CLOSED.label("closed"))
    .join(tournaments)
    .where(fixtures.c.room_code == bindparam("code"))
)


class Entrant(NamedTuple):
    pupil: ClassPupil
    class_name: str
    place: Place


class Billing(NamedTuple):
    """What a room is, in its tournament."""

    code: str
    tournament: int
    name: str
    stage: Stage
    group: int
    group_name: str
    heat: int | None
    heats: int
    closed: bool  # its heat
    entrants: dict[int, Entrant]  # by pupil, the best seed first. A heat is for its class.


def billing_of(db: Connection, code: str) -> Billing | None:
    row = db.execute(_BILLING, {"code": code}).first()
    if row is None:
        return None
    plan = msgspec.json.decode(row.plan, type=Plan)
    return Billing(
        code,
        row.tournament_id,
        row.name,
        row.stage,
        row.age_group,
        plan.group(row.age_group).name,
        row.heat,
        len(plan.heats),
        bool(row.closed),
        {} if row.heat else _entrants(db, code, row.tournament_id),
    )


def listed_pupils(db: Connection, room: RoomRecord, billing: Billing | None) -> dict[int, ClassPupil]:
    """Those whose names a room offers."""
    if billing and billing.heat is None:
        return {key: entrant.pupil for key, entrant in billing.entrants.items()}
    return class_pupils(db, room.class_id)


def with_school(class_name: str, school_name: str) -> str:
    return f"{class_name} · {school_name}" if school_name else class_name


def _entrants(db: Connection, code: str, tournament: int) -> dict[int, Entrant]:
    """Namesakes are told apart by their class, and by their seed if two classes share a name too."""
    query = select(entrants, pupils.c.name, pupils.c.label, pupils.c.animal, classes.c.name.label("of"))
    query = query.add_columns(schools.c.name.label("at")).where(entrants.c.room_code == code)
    query = query.select_from(entrants.join(pupils).join(classes).join(schools))
    rows = {row.pupil_id: row for row in db.execute(query.order_by(entrants.c.seed))}
    entered = select(classes.c.school_id).distinct().join(entered_classes).filter_by(tournament_id=tournament)
    several = len(db.execute(entered).all()) > 1
    class_names = {key: with_school(row.of, row.at) if several else row.of for key, row in rows.items()}
    names = {key: labelled(row.name, row.label) for key, row in rows.items()}
    for telling in (class_names, {key: str(row.seed) for key, row in rows.items()}):
        uses = Counter(map(name_key, names.values()))
        for key, name in names.items():
            if uses[name_key(name)] > 1:
                names[key] = f"{name[:60]} ({telling[key][:30]})"
    return {
        key: Entrant(ClassPupil(key, names[key], None, row.animal), class_names[key], place_in(row))
        for key, row in rows.items()
    }


def place_in(row: Row[Any]) -> Place:
    return Place(row.pupil_id, row.seed, row.table_number, row.heat_points)


def sat_elsewhere(db: Connection, billing: Billing, among: Collection[int]) -> set[int]:
    """The pupils who have had this heat in another room, or have a seat there and are about to."""
    if billing.heat is None:
        return set()
    seated = select(seats).where(seats.c.player_id == players.c.id).exists()
    query = with_marks(players.c.id.label("player"), players.c.pupil_id, and_(~OVER, seated).label("seated"))
    query = query.join(players, players.c.room_code == fixtures.c.room_code).where(
        fixtures.c.tournament_id == billing.tournament,
        fixtures.c.heat == billing.heat,
        fixtures.c.room_code != billing.code,
        players.c.pupil_id.in_(among),
    )
    rows = db.execute(query).all()
    games_marks = (marks_from(stored_marks(db, row)) for row in {row.game: row for row in rows}.values())
    dealt = {mark.player for each in games_marks for mark in each}
    return {row.pupil_id for row in rows if row.seated or row.player in dealt}


def is_secret(db: Connection, code: str) -> bool:
    """It is the room of a heat that has not closed, or that some class is still playing."""
    own = db.execute(select(fixtures, HEAT_CLOSED.label("closed")).filter_by(room_code=code)).first()
    if own is None or own.heat is None:
        return False
    same = (fixtures.c[name] == getattr(own, name) for name in ("tournament_id", "age_group", "heat"))
    running = select(games.c.id).select_from(WITH_GAMES).where(*same, games.c.started_at.is_not(None), ~OVER)
    return not own.closed or db.execute(running).first() is not None


def with_marks(*columns: Any) -> Select[Any]:
    current = (fixtures.c.seq == LAST_SEQ).label("current")
    query = select(*columns, games.c.id.label("game"), games.c.started_at, fixtures.c.marks, current)
    return query.select_from(WITH_GAMES)


def stored_marks(db: Connection, row: Row[Any]) -> bytes | Sequence[StoredEvent]:
    """For a row of `with_marks`. A game that is still going has only its events."""
    if row.started_at is None:
        return ()
    return bytes(row.marks) if row.current else stored_games.undecoded_log(db, row.game)


def marks_from(stored: bytes | Sequence[StoredEvent]) -> list[Mark]:
    if isinstance(stored, bytes):
        return marks.decode(stored)
    return marks.marks_of(fold(stored_games.log_of(stored))) if stored else []


def save_marks(db: Connection, code: str, seq: int, data: bytes) -> None:
    db.execute(update(fixtures).filter_by(room_code=code).values(marks=data, seq=seq))


def add_fixture(
    db: Connection, code: str, tournament: int, stage: Stage, group: int, heat: int | None, slot: str
) -> None:
    """Raises IntegrityError while another room has the slot, and a game that is not over."""
    done = select(games.join(rooms)).where(games.c.room_code == fixtures.c.room_code, OVER)
    if stage != "heat":  # It is played once.
        done = done.where(games.c.started_at.is_(None))
    db.execute(
        update(fixtures).filter_by(tournament_id=tournament, slot=slot).where(done.exists()).values(slot=None)
    )
    row = {"tournament_id": tournament, "stage": stage, "age_group": group, "heat": heat, "slot": slot}
    db.execute(insert(fixtures).values(room_code=code, **row))


def drop_fixtures(db: Connection, codes: Collection[str]) -> None:
    db.execute(delete(fixtures).where(fixtures.c.room_code.in_(codes)))


def set_line_up(db: Connection, code: str, line_up: Iterable[Place]) -> None:
    """Unless its game has started."""
    if db.scalar(select(games.c.started_at).filter_by(room_code=code)):
        return
    db.execute(delete(entrants).filter_by(room_code=code))
    columns = "pupil_id", "seed", "table_number", "heat_points"
    if rows := [dict(zip(columns, place, strict=True)) for place in line_up]:
        db.execute(insert(entrants).values(room_code=code), rows)


def knockouts_of_class(db: Connection, class_id: int) -> list[str]:
    """The open rooms with no class of their own in which its pupils may be."""
    query = select(fixtures.c.room_code).join(rooms).where(~rooms.c.closed, fixtures.c.heat.is_(None))
    entered = select(entered_classes.c.tournament_id).filter_by(class_id=class_id)
    return list(db.scalars(query.where(fixtures.c.tournament_id.in_(entered))))
