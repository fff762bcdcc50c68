"""Pupils' keycards, the browsers that are signed in with them, and the seats that they took."""

import re
import secrets
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from .keycards_schema import keycard_classes, keycard_seats, keycards, visits
from .schema import classes, games, players, pupils, rooms, seats
from .tournament_schema import PLAYED_OUT, entrants

# No 0 or 1, no vowel, and no letter that looks like a digit or like another of these.
ALPHABET = "23456789CFHJKMNPRTWX"
CODE_LENGTH = 8
_HALF = CODE_LENGTH // 2
_COULD_BE_A_WORD = re.compile("[A-Z]{3}")


class Keycard(NamedTuple):
    id: int
    pupil_id: int
    code: str
    secret: str

    @property
    def printed(self) -> str:
        return f"{self.code[:_HALF]} {self.code[_HALF:]}"


class Holder(NamedTuple):
    """A pupil who has shown their keycard."""

    keycard_id: int
    pupil_id: int
    class_id: int


class Visit(NamedTuple):
    id: int
    touched_at: datetime
    room_code: str | None
    seat_hash: str | None
    holder: Holder


class OpenRoom(NamedTuple):
    code: str
    locked: bool


_HOLDERS = (
    select(keycards.c.id, pupils.c.id, pupils.c.class_id)
    .select_from(keycards.join(pupils).join(classes))
    .where(pupils.c.left_at.is_(None), classes.c.archived_at.is_(None))
)


def new_code() -> str:
    return _half_a_code() + _half_a_code()


def _half_a_code() -> str:
    while _COULD_BE_A_WORD.search(half := "".join(secrets.choice(ALPHABET) for _ in range(_HALF))):
        continue
    return half


def keycards_of(db: Connection, pupil_ids: Collection[int]) -> dict[int, Keycard]:
    """By pupil: the one that is printed."""
    rows = db.execute(
        select(keycards).where(keycards.c.pupil_id.in_(pupil_ids)).order_by(keycards.c.id.desc())
    )
    return {row.pupil_id: Keycard(*row) for row in rows}


def issue(db: Connection, pupil_id: int) -> None:
    """For a pupil who exists."""
    while True:
        code = new_code()
        with suppress(IntegrityError), db.begin_nested():
            db.execute(
                insert(keycards).values(pupil_id=pupil_id, code=code, secret=secrets.token_urlsafe(16))
            )
            return
        if db.scalar(select(keycards.c.id).filter_by(code=code)) is None:  # So the pupil has gone meanwhile.
            return


def withdraw(db: Connection, pupil_id: int) -> set[str]:
    """Their keycards go, with their visits and their seats. Gives the rooms of those seats."""
    taken = (
        select(keycard_seats.c.room_code, keycard_seats.c.token_hash)
        .join(keycards)
        .filter_by(pupil_id=pupil_id)
    )
    found = db.execute(
        taken.join(rooms, rooms.c.code == keycard_seats.c.room_code).filter_by(closed=False)
    ).all()
    for code, token_hash in found:
        drop_seat(db, code, token_hash)
    db.execute(delete(keycards).filter_by(pupil_id=pupil_id))
    return {code for code, _ in found}


def holder_of_code(db: Connection, code: str) -> Holder | None:
    row = db.execute(_HOLDERS.where(keycards.c.code == code)).first()
    return Holder(*row) if row else None


def holder_of_secret(db: Connection, secret: str) -> Holder | None:
    row = db.execute(_HOLDERS.where(keycards.c.secret == secret)).first()
    return Holder(*row) if row else None


def are_required(db: Connection, class_id: int | None) -> bool:
    return (
        class_id is not None and db.scalar(select(keycard_classes).filter_by(class_id=class_id)) is not None
    )


def required_of(db: Connection, pupil_ids: Collection[int]) -> set[int]:
    """Those whose class requires them. A tournament's room can list pupils of several classes."""
    query = select(pupils.c.id).where(
        pupils.c.id.in_(pupil_ids), pupils.c.class_id.in_(select(keycard_classes))
    )
    return set(db.scalars(query)) if pupil_ids else set()


def require(db: Connection, class_id: int, required: bool) -> None:
    if not required:
        db.execute(delete(keycard_classes).filter_by(class_id=class_id))
        return
    with suppress(IntegrityError), db.begin_nested():  # It requires them already.
        db.execute(insert(keycard_classes).values(class_id=class_id))


# Visits


def begin_visit(db: Connection, keycard_id: int, token_hash: str, now: datetime) -> None:
    """Raises IntegrityError if the keycard has been withdrawn."""
    db.execute(insert(visits).values(keycard_id=keycard_id, token_hash=token_hash, touched_at=now))


def find_visit(db: Connection, token_hash: str) -> Visit | None:
    own = visits.c.id, visits.c.touched_at, visits.c.room_code, visits.c.seat_hash
    query = _HOLDERS.join(visits, visits.c.keycard_id == keycards.c.id).add_columns(*own)
    row = db.execute(query.where(visits.c.token_hash == token_hash)).first()
    return Visit._make((*row[3:], Holder(*row[:3]))) if row else None


def touch_visit(db: Connection, visit: int, now: datetime) -> None:
    db.execute(update(visits).filter_by(id=visit).values(touched_at=now))


def seat_visit(db: Connection, visit: int, code: str, seat_hash: str) -> None:
    db.execute(update(visits).filter_by(id=visit).values(room_code=code, seat_hash=seat_hash))


def end_visit(db: Connection, token_hash: str) -> None:
    db.execute(delete(visits).filter_by(token_hash=token_hash))


def drop_idle_visits(db: Connection, since: datetime) -> None:
    db.execute(delete(visits).where(visits.c.touched_at < since))


# Rooms


def open_room_of(db: Connection, holder: Holder, used_since: datetime) -> OpenRoom | None:
    """Their class's, or a tournament's in which they have a place. Of several, the latest game's."""
    entered = rooms.c.code.in_(select(entrants.c.room_code).filter_by(pupil_id=holder.pupil_id))
    query = select(rooms.c.code, rooms.c.locked).join(games).order_by(games.c.id.desc()).limit(1)
    query = query.where((rooms.c.class_id == holder.class_id) | entered, ~rooms.c.closed, ~rooms.c.demo)
    row = db.execute(query.where(rooms.c.used_at > used_since, ~PLAYED_OUT)).first()
    return OpenRoom(*row) if row else None


def note_seat(db: Connection, keycard_id: int, code: str, token_hash: str) -> None:
    db.execute(insert(keycard_seats).values(keycard_id=keycard_id, room_code=code, token_hash=token_hash))


def sits_alone(db: Connection, code: str, token_hash: str) -> bool:
    """The seat still exists, and has its tablet to itself."""
    tablet = func.coalesce(seats.c.tablet, seats.c.id)
    tablets = dict(db.execute(select(seats.c.token_hash, tablet).where(_in_room(code))).all())
    return list(tablets.values()).count(tablets.get(token_hash)) == 1


def drop_seat(db: Connection, code: str, token_hash: str) -> None:
    db.execute(delete(seats).where(_in_room(code), seats.c.token_hash == token_hash))


def drop_seats_of_last_lesson(db: Connection, code: str, class_id: int | None) -> None:
    """The tablets have changed hands since, so a keycard must be shown again."""
    with_keycards = seats.c.token_hash.in_(select(keycard_seats.c.token_hash).filter_by(room_code=code))
    db.execute(delete(seats).where(_in_room(code), *([] if are_required(db, class_id) else [with_keycards])))
    db.execute(delete(keycard_seats).filter_by(room_code=code))


def _in_room(code: str) -> ColumnElement[bool]:
    return seats.c.player_id.in_(select(players.c.id).filter_by(room_code=code))
