"""The key that a district's servers agree on."""

from typing import NamedTuple

from sqlalchemy import Connection, select, update
from sqlalchemy.dialects.postgresql import insert

from .servers_schema import owner_key


class OwnerKey(NamedTuple):
    key_hash: str
    made: str | None


def agree(db: Connection, offered: OwnerKey) -> OwnerKey:
    """The first that was ever offered."""
    db.execute(insert(owner_key).values(id=1, **offered._asdict()).on_conflict_do_nothing())
    return OwnerKey._make(db.execute(select(*owner_key.c[OwnerKey._fields])).one())


def change(db: Connection, new: OwnerKey) -> None:
    agree(db, new)
    db.execute(update(owner_key).values(new._asdict()))
