"""Pairing a phone. The class can see the code too, so it works once, and the laptop has the last word."""

import secrets
from datetime import timedelta
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from ..store import pairings
from ..store.database import utc_now
from ..store.pairings import Pairing
from ..text import Refusal, Text
from .passes import Pass, holder
from .school import Desk, School

_LASTS = timedelta(minutes=5)


class Claimed(NamedTuple):
    number: int | None
    room: str | None = None  # these two once the laptop has confirmed
    laptop: Pass | None = None


def begin(desk: Desk, laptop: Pass, room: str) -> str:
    """A teacher's new code ends their last."""
    code, held = secrets.token_urlsafe(9), msgspec.json.encode(laptop).decode()
    with desk.database.writing() as db:
        pairings.replace_pairing(db, Pairing(desk.teacher.id, code, room, held, utc_now() + _LASTS))
    return code


def number_shown(desk: Desk, code: str) -> int | None:
    with desk.database.reading() as db:
        return _load_pairing(desk, db, code).number


def confirm(desk: Desk, code: str) -> None:
    with desk.database.writing() as db:
        if _load_pairing(desk, db, code).phone is None:
            raise Refusal("not_claimed", Text("No phone has scanned the code yet."))
        pairings.confirm(db, code)


def claim(school: School, code: str, phone: str) -> Claimed:
    """`phone` is a secret that the phone keeps. It asks again and again, until it is let in."""
    with school.database.reading() as db:
        pairing = _find(db, code)
    if pairing.phone is None:
        with school.database.writing() as db:
            pairings.claim(db, code, phone, 10 + secrets.randbelow(90))
            pairing = _find(db, code)
    if pairing.phone != phone:
        raise _used()
    if not pairing.confirmed:
        return Claimed(pairing.number)
    laptop = msgspec.json.decode(pairing.laptop, type=Pass)
    with school.database.writing() as db:
        if not (holder(db, laptop) and pairings.use_up(db, code)):
            raise _used()
    return Claimed(pairing.number, pairing.room, laptop)


def _load_pairing(desk: Desk, db: Connection, code: str) -> Pairing:
    pairing = _find(db, code)
    if pairing.teacher_id != desk.teacher.id:
        raise _used()
    return pairing


def _find(db: Connection, code: str) -> Pairing:
    pairing = pairings.find_pairing(db, code)
    if pairing is None or pairing.expires_at < utc_now():
        raise _used()
    return pairing


def _used() -> Refusal:
    return Refusal("no_such_pairing", Text("That code is used or too old. Ask the laptop for a new one."))
