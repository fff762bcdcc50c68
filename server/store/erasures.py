"""Deleting pupils, games and classes, and the list of erasures that are not finished."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Column, Connection, Integer, Text, delete, exists, insert, select, update

from . import schema
from .schema import classes, games, players, pupils, receipts, rooms, scores, seats
from .teachers import Teacher, in_view, within_reach

# An erasure is listed in the transaction that begins it, and until its traces have left the files.
erasures = schema.numbered(
    "erasures",
    Column("class_id", Integer),  # a class that goes a room at a time
    schema.required("rooms", Text),  # codes, between spaces: their stored replies may hold an erased name
)

# Nearly all of a database is in these, and none holds a name or a pupil's own words.
NAMELESS_TABLES = (
    "events", "digests", "games", "rooms", "scores", "seats", "practice_work", "ledger", "standings",
    "levelled_hands", "hand_ins", "keycard_seats",
)  # fmt: skip
_WITH_RECEIPTS = select(rooms.c.code).where(exists().where(receipts.c.room_code == rooms.c.code))


class Erasure(NamedTuple):
    id: int
    class_id: int | None
    rooms: list[str]


class Guest(NamedTuple):
    """A player who is no class's pupil."""

    id: int
    name: str
    room: str
    class_name: str | None
    used_at: datetime
    demo: bool
    in_use: bool


def begin(db: Connection, codes: Collection[str], class_id: int | None = None) -> None:
    db.execute(insert(erasures).values(class_id=class_id, rooms=" ".join(codes)))


def unfinished(db: Connection) -> list[Erasure]:
    return [Erasure(row.id, row.class_id, row.rooms.split()) for row in db.execute(select(erasures))]


def finish(db: Connection, ids: Collection[int]) -> None:
    db.execute(delete(erasures).where(erasures.c.id.in_(ids)))


def drop_players(db: Connection, ids: Collection[int]) -> set[str]:
    """Gives their rooms. Their answers stay in the events under a number, so no other score changes."""
    return set(db.scalars(delete(players).where(players.c.id.in_(ids)).returning(players.c.room_code)))


def drop_pupil(db: Connection, pupil_id: int) -> None:
    db.execute(delete(pupils).filter_by(id=pupil_id))


def drop_room(db: Connection, code: str) -> None:
    db.execute(delete(rooms).filter_by(code=code))


def drop_class(db: Connection, class_id: int) -> None:
    """With its pupils, and any room that it still has."""
    db.execute(delete(rooms).filter_by(class_id=class_id))
    db.execute(delete(classes).filter_by(id=class_id))


def close_rooms(db: Connection, codes: Collection[str]) -> None:
    db.execute(update(rooms).where(rooms.c.code.in_(codes)).values(closed=True))


def drop_receipts(db: Connection, code: str) -> None:
    db.execute(delete(receipts).filter_by(room_code=code))


def with_receipts(db: Connection, codes: Collection[str]) -> list[str]:
    return list(db.scalars(_WITH_RECEIPTS.where(rooms.c.code.in_(codes))))


def unused_with_receipts(db: Connection, since: datetime) -> list[str]:
    return list(db.scalars(_WITH_RECEIPTS.where(rooms.c.used_at < since)))


def rooms_of(db: Connection, class_id: int) -> list[str]:
    return list(db.scalars(select(rooms.c.code).filter_by(class_id=class_id)))


def games_in(db: Connection, code: str) -> list[int]:
    """The earliest first."""
    return list(db.scalars(select(games.c.id).filter_by(room_code=code).order_by(games.c.id)))


def players_with_no_seat(db: Connection, code: str) -> set[int]:
    seated = exists().where(seats.c.player_id == players.c.id)
    return set(db.scalars(select(players.c.id).where(players.c.room_code == code, ~seated)))


def guests_of_rooms_with_strays(db: Connection, teacher: Teacher, seated_since: datetime) -> list[Guest]:
    """Every guest of each of their rooms that has one who is not `in_use`. The latest room first.

    A guest is `in_use` if a game that started has their score or is under way, or if they have a seat in a
    room that has been used since then.
    """
    under_way = exists().where(
        games.c.room_code == rooms.c.code, games.c.started_at.is_not(None), games.c.finished_at.is_(None)
    )
    scored = exists().where(
        scores.c.player_id == players.c.id, scores.c.game_id == games.c.id, games.c.started_at.is_not(None)
    )
    played = ~rooms.c.demo & (scored | under_way)
    awake = rooms.c.used_at > seated_since
    in_use = played | (awake & exists().where(seats.c.player_id == players.c.id))
    guests = (
        select(
            players.c.id, players.c.name, rooms.c.code, classes.c.name, rooms.c.used_at, rooms.c.demo, in_use
        )
        .select_from(players.join(rooms).outerjoin(classes))
        .where(players.c.pupil_id.is_(None), within_reach(teacher, rooms), in_view(teacher, rooms))
    )
    with_one = guests.with_only_columns(rooms.c.code).where(~in_use).correlate(None)
    query = guests.where(rooms.c.code.in_(with_one)).order_by(rooms.c.used_at.desc(), players.c.id)
    return [Guest._make(row) for row in db.execute(query)]


def find_player(db: Connection, player_id: int) -> tuple[str, str] | None:
    """Their room and their name."""
    row = db.execute(select(players.c.room_code, players.c.name).filter_by(id=player_id)).first()
    return (row.room_code, row.name) if row else None


def guests_in(db: Connection, code: str) -> dict[int, str]:
    query = select(players.c.id, players.c.name).filter_by(room_code=code, pupil_id=None)
    return dict(db.execute(query).all())
