"""Requests that are carried to the server that has their room. A notice only says that there is one."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, text

_SEND = text("""
    INSERT INTO errands (id, server, code, sent_at, taken, request)
    VALUES (:id, :server, :code, now(), false, :request)
    RETURNING pg_notify(server, '')""")
_TAKE = text(
    "UPDATE errands SET taken = true WHERE server = :server AND NOT taken RETURNING id, code, request"
)
_ANSWER = text("UPDATE errands SET request = '', reply = :reply WHERE id = :id")
_COLLECT = text(
    "DELETE FROM errands WHERE id = :id AND (reply IS NOT NULL OR :anyway) RETURNING taken, reply"
)


class Errand(NamedTuple):
    id: int
    code: str
    request: str


class Outcome(NamedTuple):
    taken: bool
    reply: str | None


def send(db: Connection, server: str | None, code: str, request: str) -> int:
    # A crash resets this table's sequence, and a late reply must not reach another request.
    errand = secrets.randbits(31)
    db.execute(_SEND, {"id": errand, "server": server, "code": code, "request": request})
    return errand


def take(db: Connection, server: str) -> list[Errand]:
    """Each is given out once."""
    return [Errand(*row) for row in db.execute(_TAKE, {"server": server})]


def answer(db: Connection, errand: int, reply: str) -> None:
    db.execute(_ANSWER, {"id": errand, "reply": reply})


def collect(db: Connection, errand: int, anyway: bool = False) -> Outcome | None:
    """Deletes it if it has its reply, or `anyway`."""
    row = db.execute(_COLLECT, {"id": errand, "anyway": anyway}).first()
    return Outcome(*row) if row else None
