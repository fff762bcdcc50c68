"""The first reply to each command, for when it is sent again."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from .database import Rows
from .schema import receipts

_ADD = insert(receipts)
_OF_ROOM = select(receipts.c.sender, receipts.c.command_id, receipts.c.reply).where(
    receipts.c.room_code == bindparam("code")
)
_FIND_MANY = _OF_ROOM.where(receipts.c.command_id.in_(bindparam("ids", expanding=True)))
_FIND_ONE = _OF_ROOM.where(receipts.c.command_id == bindparam("ids"))  # a list is compiled each time


class Receipt(NamedTuple):
    room_code: str
    sender: int
    command_id: str
    reply: str  # JSON
    number: int | None
    names_pupil: bool


def find_replies(db: Connection, code: str, ids: Collection[str]) -> dict[tuple[int, str], str]:
    """By sender and command id."""
    query, wanted = (_FIND_ONE, min(ids)) if len(ids) == 1 else (_FIND_MANY, list(ids))
    rows = db.execute(query, {"code": code, "ids": wanted}).all()
    return {(sender, command_id): reply for sender, command_id, reply in rows}


def command_ids(db: Connection, code: str) -> Sequence[str]:
    return db.scalars(select(receipts.c.command_id).filter_by(room_code=code)).all()


def adding(added: Collection[Receipt]) -> Rows:
    return Rows(_ADD, [receipt._asdict() for receipt in added])


def last_numbers(db: Connection, code: str) -> dict[int, int]:
    """By sender."""
    query = select(receipts.c.sender, func.max(receipts.c.number)).filter_by(room_code=code)
    return dict(db.execute(query.where(receipts.c.number.is_not(None)).group_by(receipts.c.sender)).all())


def drop_numbered(db: Connection, code: str, sender: int, up_to: int) -> None:
    db.execute(delete(receipts).filter_by(room_code=code, sender=sender).where(receipts.c.number <= up_to))


def forget_names_in_receipts(db: Connection, codes: Collection[str]) -> None:
    """The receipts themselves stay, or a command that is sent again would count twice."""
    naming = select(receipts).where(receipts.c.room_code.in_(codes), receipts.c.names_pupil)
    for row in db.execute(naming).all():
        reply = msgspec.json.encode(msgspec.json.decode(row.reply) | {"message": ""}).decode()
        receipt = update(receipts).filter_by(
            room_code=row.room_code, command_id=row.command_id, sender=row.sender
        )
        db.execute(receipt.values(reply=reply, names_pupil=False))
