"""LISTEN, and the connection for statements that must leave no transaction open."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import Connection

from ...faults import DATABASE_AWAY, NotSaved
from ..database import Database


@contextmanager
def at_once(database: Database) -> Iterator[Connection]:
    """Each statement commits by itself, so a server that freezes between two holds no lock."""
    with database.reading() as db:
        yield db


@contextmanager
def listening(database: Database, server: str) -> Iterator[Connection]:
    with at_once(database) as db:
        try:
            db.exec_driver_sql(f"LISTEN {server}")
            yield db
        except psycopg.Error:  # from `wait`, which goes past SQLAlchemy
            raise NotSaved(DATABASE_AWAY) from None
        finally:
            db.invalidate()  # Back in the pool, it would go on gathering notices.


def wait(db: Connection, seconds: float) -> None:
    """Until there is a notice. They say nothing but to look."""
    connection: Any = db.connection.driver_connection
    if list(connection.notifies(timeout=seconds, stop_after=1)):
        list(connection.notifies(timeout=0))


def send(db: Connection, server: str) -> None:
    db.exec_driver_sql(f"NOTIFY {server}")
