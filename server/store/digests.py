"""Digests of games. Each says how far it read, and a game's events are only ever added to."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Column, Connection, Integer, LargeBinary, Table, bindparam, delete, insert, select

from .history import LAST_SEQ
from .schema import games, metadata, part_of, required, rooms

digests = Table(
    "digests",
    metadata,
    part_of("game_id", "games.id", primary_key=True),
    Column("seq", Integer, nullable=False),  # of the last event that it counts
    required("edition", Integer),
    required("data", LargeBinary),
)


class StoredDigest(NamedTuple):
    game: int
    seq: int
    edition: int
    data: bytes


# From a query, so that nothing is added for a game that has been erased meanwhile.
_ADD = insert(digests).from_select(
    list(digests.c),
    select(games.c.id, *(bindparam(c.name, type_=c.type) for c in list(digests.c)[1:])).where(
        games.c.id == bindparam("game")
    ),
)


def current(db: Connection, game_ids: Sequence[int], edition: int) -> dict[int, bytes]:
    """Those that have read to the end of their game."""
    query = select(digests.c.game_id, digests.c.data).join(games).where(games.c.id.in_(game_ids))
    return dict(db.execute(query.where(digests.c.seq == LAST_SEQ, digests.c.edition == edition)).all())


def classes_behind(db: Connection, edition: int) -> list[int]:
    """Those with a finished game that has no digest of this edition."""
    done = select(digests.c.game_id).filter_by(edition=edition)
    query = select(rooms.c.class_id).distinct().join(games).where(~rooms.c.demo, games.c.id.not_in(done))
    played = games.c.started_at.is_not(None), games.c.finished_at.is_not(None)
    return list(db.scalars(query.where(rooms.c.class_id.is_not(None), *played)))


def save(db: Connection, made: Sequence[StoredDigest]) -> None:
    db.execute(delete(digests).where(digests.c.game_id.in_([digest.game for digest in made])))
    db.execute(_ADD, [digest._asdict() for digest in made])
