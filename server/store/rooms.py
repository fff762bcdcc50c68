"""Rooms, and the players and seats in them."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from ..names import labelled
from .classes import no_such_class, require_current, school_of
from .database import utc_now
from .schema import classes, diary, games, players, pupils, receipts, rooms, scores, seats
from .teachers import Teacher, in_view, reaches, within_reach
from .tournament_schema import BILLED, PLAYED_OUT, with_billing

Naming = Literal["typed", "generated", "approved"]

_FIND_ROOM = select(rooms).where(rooms.c.code == bindparam("code"))
_ADD_PLAYER, _ADD_SEAT = insert(players).returning(players.c.id), insert(seats)
_SEAT_USED_AT = (
    select(rooms.c.used_at)
    .select_from(rooms.join(players).join(seats))
    .where(rooms.c.code == bindparam("code"), seats.c.token_hash == bindparam("token_hash"))
)

SLEEPS_AFTER = timedelta(hours=12)  # without its teacher


def is_asleep(used_at: datetime) -> bool:
    return utc_now() - used_at > SLEEPS_AFTER


@dataclass(frozen=True)
class RoomRecord:
    code: str
    class_id: int | None
    naming: Naming
    locked: bool
    demo: bool
    closed: bool
    used_at: datetime
    teacher_id: int | None  # who opened it
    school_id: int

    @property
    def asleep(self) -> bool:
        return is_asleep(self.used_at)


@dataclass(frozen=True, slots=True)
class Seat:
    id: int
    player: int
    token_hash: str
    tablet: int
    waiting: bool


class ClassPupil(NamedTuple):
    id: int
    name: str  # with the label of a namesake
    team: str | None
    animal: str | None  # if they have chosen


def add_room(
    db: Connection, class_id: int | None, naming: Naming, demo: bool, teacher_id: int, school_id: int
) -> RoomRecord:
    """`school_id` is for a room with no class."""
    require_current(db, class_id)
    school_id = school_of(db, class_id) or school_id
    while True:
        code = str(100_000 + secrets.randbelow(900_000))
        record = RoomRecord(code, class_id, naming, False, demo, False, utc_now(), teacher_id, school_id)
        with suppress(IntegrityError), db.begin_nested():
            db.execute(insert(rooms).values(asdict(record)))
            return record
        if find_room(db, record.code) is None:  # So it was the class that had gone.
            raise no_such_class()


def find_room(db: Connection, code: str) -> RoomRecord | None:
    row = db.execute(_FIND_ROOM, {"code": code}).first()
    return RoomRecord(**row._asdict()) if row else None


def has_room(db: Connection, teacher: Teacher, code: str) -> bool:
    return reaches(db, teacher, rooms, code=code)


def change_room(db: Connection, code: str, changes: Mapping[str, object]) -> None:
    """Closing it also drops its seats and receipts."""
    db.execute(update(rooms).filter_by(code=code).values(dict(changes)))
    if changes.get("closed"):
        db.execute(delete(receipts).filter_by(room_code=code))
        db.execute(delete(seats).where(seats.c.player_id.in_(select(players.c.id).filter_by(room_code=code))))


def codes_of_class(db: Connection, class_id: int) -> list[str]:
    return list(db.scalars(select(rooms.c.code).filter_by(class_id=class_id, closed=False)))


def open_rooms(db: Connection, teacher: Teacher, limit: int) -> list[Row[Any]]:
    """The latest first, each with its latest game."""
    latest = select(func.max(games.c.id)).where(games.c.room_code == rooms.c.code).correlate(rooms)
    joined = select(func.count()).select_from(seats.join(players)).where(players.c.room_code == rooms.c.code)
    query = (
        select(rooms.c.code, rooms.c.used_at, rooms.c.demo, rooms.c.class_id, rooms.c.teacher_id)
        .add_columns(classes.c.name.label("class_name"))
        .add_columns(games.c.format, games.c.started_at, games.c.finished_at, games.c.diary_open)
        .add_columns(joined.scalar_subquery().label("pupils"))
        .add_columns(*BILLED)
        .select_from(
            with_billing(rooms.join(games, games.c.id == latest.scalar_subquery()).outerjoin(classes))
        )
        .where(~rooms.c.closed, ~PLAYED_OUT, within_reach(teacher, rooms), in_view(teacher, rooms))
    )
    return list(db.execute(query.order_by(rooms.c.used_at.desc()).limit(limit)))


def class_pupils(db: Connection, class_id: int | None) -> dict[int, ClassPupil]:
    rows = db.execute(select(pupils).filter_by(class_id=class_id, left_at=None).order_by(pupils.c.id))
    return {r.id: ClassPupil(r.id, labelled(r.name, r.label), r.team, r.animal) for r in rows}


def room_players(db: Connection, code: str) -> list[Row[Any]]:
    return list(db.execute(select(players).where(players.c.room_code == code).order_by(players.c.id)))


def add_player(db: Connection, code: str, name: str, pupil: int | None, reserved: int | None = None) -> int:
    row = {"room_code": code, "name": name, "pupil_id": pupil} | ({"id": reserved} if reserved else {})
    return int(db.execute(_ADD_PLAYER, row).scalar_one())


def change_player(db: Connection, player: int, changes: Mapping[str, object]) -> None:
    db.execute(update(players).filter_by(id=player).values(dict(changes)))


def drop_player_without_scores(db: Connection, player: int) -> None:
    has_scores = select(scores).filter_by(player_id=player).exists()
    db.execute(delete(players).where(players.c.id == player, ~has_scores))


def seated_pupils(db: Connection, code: str) -> set[int]:
    return set(db.scalars(select(players.c.pupil_id).join(seats).where(players.c.room_code == code)))


def seat_used_at(db: Connection, code: str, token_hash: str) -> datetime | None:
    """When the teacher was last in the room, if this token has a seat in it."""
    used_at: datetime | None = db.scalar(_SEAT_USED_AT, {"code": code, "token_hash": token_hash})
    return used_at


def room_seats(db: Connection, code: str) -> list[Seat]:
    rows = db.execute(select(seats).join(players).where(players.c.room_code == code).order_by(seats.c.id))
    return [Seat(r.id, r.player_id, r.token_hash, r.tablet or r.id, r.waiting) for r in rows]


def add_seat(db: Connection, seat: Seat) -> None:
    row = asdict(seat)
    db.execute(_ADD_SEAT, {"player_id": row.pop("player"), **row})


def approve_seat(db: Connection, seat: int) -> None:
    db.execute(update(seats).where(seats.c.id == seat).values(waiting=False))


def drop_seat(db: Connection, seat: int) -> None:
    db.execute(delete(seats).where(seats.c.id == seat))


def write_diary(db: Connection, game_id: int, player: int, text: str) -> None:
    """Only the game's own room writes it, so nothing comes between the two statements."""
    if not db.execute(update(diary).filter_by(game_id=game_id, player_id=player).values(text=text)).rowcount:
        db.execute(insert(diary).values(game_id=game_id, player_id=player, text=text))


def drop_diary(db: Connection, game_id: int, player: int) -> None:
    db.execute(delete(diary).filter_by(game_id=game_id, player_id=player))


def diary_writers(db: Connection, game_id: int) -> set[int]:
    return set(db.scalars(select(diary.c.player_id).filter_by(game_id=game_id)))
