"""Rooms, the players and seats in them, and the receipts for their commands."""

import secrets
from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import timedelta
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from .database import utc_now
from .schema import classes, diary, games, players, pupils, receipts, rooms, seats

Naming = Literal["typed", "generated", "approved"]

_LISTED_FOR = timedelta(days=30)
_ADD_RECEIPTS = insert(receipts)
_RECEIPTS = select(receipts.c.sender, receipts.c.command_id, receipts.c.reply).where(
    receipts.c.room_code == bindparam("code")
)
_FIND_RECEIPTS = _RECEIPTS.where(receipts.c.command_id.in_(bindparam("ids", expanding=True)))
_FIND_RECEIPT = _RECEIPTS.where(receipts.c.command_id == bindparam("ids"))  # a list is compiled each time


@dataclass
class RoomRecord:
    code: str
    class_id: int | None = None
    naming: Naming = "typed"
    locked: bool = False
    demo: bool = False
    closed: bool = False


@dataclass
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


def add_room(db: Connection, class_id: int | None, naming: Naming, demo: bool) -> RoomRecord:
    while find_room(db, code := str(100_000 + secrets.randbelow(900_000))):
        pass
    record = RoomRecord(code, class_id, naming, demo=demo)
    db.execute(insert(rooms).values(used_at=utc_now(), **asdict(record)))
    return record


def find_room(db: Connection, code: str) -> RoomRecord | None:
    row = db.execute(select(rooms).where(rooms.c.code == code)).first()
    return RoomRecord(code, row.class_id, row.naming, row.locked, row.demo, row.closed) if row else None


def save_room(db: Connection, record: RoomRecord) -> None:
    db.execute(update(rooms).where(rooms.c.code == record.code).values(asdict(record)))
    if record.closed:
        db.execute(delete(receipts).where(receipts.c.room_code == record.code))
        db.execute(
            delete(seats).where(seats.c.player_id.in_(select(players.c.id).filter_by(room_code=record.code)))
        )


def open_rooms(db: Connection, limit: int = 50) -> list[Row[Any]]:
    """The rooms lately used, each with its latest game."""
    latest = select(func.max(games.c.id)).where(games.c.room_code == rooms.c.code).correlate(rooms)
    joined = select(func.count()).select_from(seats.join(players)).where(players.c.room_code == rooms.c.code)
    query = (
        select(rooms.c.code, rooms.c.used_at, rooms.c.demo, rooms.c.class_id)
        .add_columns(classes.c.name.label("class_name"))
        .add_columns(games.c.format, games.c.started_at, games.c.finished_at)
        .add_columns(joined.scalar_subquery().label("pupils"))
        .select_from(rooms.join(games, games.c.id == latest.scalar_subquery()).outerjoin(classes))
        .where(~rooms.c.closed, rooms.c.used_at > utc_now() - _LISTED_FOR)
    )
    return list(db.execute(query.order_by(rooms.c.used_at.desc()).limit(limit)))


def class_names(db: Connection) -> dict[int, str]:
    return {row.id: row.name for row in db.execute(select(classes).order_by(classes.c.name))}


def class_pupils(db: Connection, class_id: int | None) -> dict[int, ClassPupil]:
    rows = db.execute(select(pupils).where(pupils.c.class_id == class_id).order_by(pupils.c.id))
    return {r.id: ClassPupil(r.id, f"{r.name} ({r.label})" if r.label else r.name, r.team) for r in rows}


def room_players(db: Connection, code: str) -> list[Row[Any]]:
    return list(db.execute(select(players).where(players.c.room_code == code)))


def add_player(db: Connection, code: str, name: str, pupil: int | None) -> int:
    statement = insert(players).values(room_code=code, name=name, pupil_id=pupil).returning(players.c.id)
    return int(db.execute(statement).scalar_one())


def save_player(db: Connection, player: int, name: str, pupil: int | None) -> None:
    db.execute(update(players).where(players.c.id == player).values(name=name, pupil_id=pupil))


def drop_player(db: Connection, player: int) -> None:
    db.execute(delete(players).where(players.c.id == player))


def room_seats(db: Connection, code: str) -> list[Seat]:
    rows = db.execute(select(seats).join(players).where(players.c.room_code == code).order_by(seats.c.id))
    return [Seat(r.id, r.player_id, r.token_hash, r.tablet or r.id, r.waiting) for r in rows]


def add_seat(db: Connection, player: int, token_hash: str, tablet: int | None, waiting: bool) -> Seat:
    statement = insert(seats).values(player_id=player, token_hash=token_hash, tablet=tablet, waiting=waiting)
    seat = db.execute(statement.returning(seats.c.id)).scalar_one()
    return Seat(seat, player, token_hash, tablet or seat, waiting)


def approve_seat(db: Connection, seat: int) -> None:
    db.execute(update(seats).where(seats.c.id == seat).values(waiting=False))


def drop_seat(db: Connection, seat: int) -> None:
    db.execute(delete(seats).where(seats.c.id == seat))


def find_receipts(db: Connection, code: str, ids: Collection[str]) -> dict[tuple[int, str], str]:
    query, wanted = (_FIND_RECEIPT, min(ids)) if len(ids) == 1 else (_FIND_RECEIPTS, list(ids))
    rows = db.execute(query, {"code": code, "ids": wanted}) if ids else ()
    return {(sender, command_id): reply for sender, command_id, reply in rows}


def add_receipts(db: Connection, code: str, replies: dict[tuple[int, str], str]) -> None:
    rows = [
        {"room_code": code, "sender": sender, "command_id": command_id, "reply": reply}
        for (sender, command_id), reply in replies.items()
    ]
    if rows:
        db.execute(_ADD_RECEIPTS, rows)


def write_diary(db: Connection, game_id: int, player: int, text: str) -> None:
    db.execute(delete(diary).filter_by(game_id=game_id, player_id=player))
    db.execute(insert(diary).values(game_id=game_id, player_id=player, text=text))


def diary_writers(db: Connection, game_id: int) -> set[int]:
    return set(db.scalars(select(diary.c.player_id).filter_by(game_id=game_id)))
