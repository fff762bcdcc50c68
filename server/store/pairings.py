"""Phones on their way to being paired."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from .teacher_schema import pairings


class Pairing(NamedTuple):
    teacher_id: int
    code: str
    room: str
    laptop: str
    expires_at: datetime
    phone: str | None = None
    number: int | None = None
    confirmed: bool = False


def replace_pairing(db: Connection, pairing: Pairing) -> None:
    db.execute(delete(pairings).filter_by(teacher_id=pairing.teacher_id))
    db.execute(insert(pairings).values(pairing._asdict()))


def find_pairing(db: Connection, code: str) -> Pairing | None:
    row = db.execute(select(pairings).filter_by(code=code)).first()
    return Pairing._make(row) if row else None


def claim(db: Connection, code: str, phone: str, number: int) -> None:
    """Only the first phone's claim counts."""
    db.execute(update(pairings).filter_by(code=code, phone=None).values(phone=phone, number=number))


def confirm(db: Connection, code: str) -> None:
    db.execute(update(pairings).filter_by(code=code).values(confirmed=True))


def use_up(db: Connection, code: str) -> bool:
    return db.execute(delete(pairings).filter_by(code=code)).rowcount > 0
