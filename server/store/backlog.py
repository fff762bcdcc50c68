"""The games and the practice that are waiting to be entered in the ledger."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from .learning_schema import assignments
from .levels_schema import backlog
from .schema import games, rooms

_ANY = select(backlog.c.id).limit(1)


class Waiting(NamedTuple):
    id: int
    game: int | None
    assignment: int | None
    tasks: str | None
    at: datetime  # when the game started, or the practice was set
    class_id: int | None


def add_game(db: Connection, game_id: int) -> None:
    """One that has started, and was not played through a room."""
    db.execute(insert(backlog).values(game_id=game_id))


def waiting(db: Connection, class_id: int | None = None, code: str | None = None) -> list[Waiting]:
    """A class's, or else a room's, or else all. The oldest first."""
    if db.scalar(_ANY) is None:
        return []
    at = func.coalesce(games.c.started_at, assignments.c.set_at)
    whose = func.coalesce(rooms.c.class_id, assignments.c.class_id)
    query = select(backlog, assignments.c.tasks, at, whose)
    query = query.select_from(backlog.outerjoin(games).outerjoin(rooms).outerjoin(assignments))
    if class_id is not None:
        query = query.where(whose == class_id)
    elif code is not None:
        query = query.where(rooms.c.code == code)
    return [Waiting(*row) for row in db.execute(query.order_by(at, backlog.c.id))]


def is_waiting(db: Connection, waiting_id: int) -> bool:
    return db.scalar(_ANY.filter_by(id=waiting_id)) is not None


def take(db: Connection, waiting_id: int) -> bool:
    """False if somebody else has entered it, or it has been erased."""
    return bool(db.execute(delete(backlog).filter_by(id=waiting_id)).rowcount)
