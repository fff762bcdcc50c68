"""LISTEN and NOTIFY. Each server has a channel of its own, and a notice says nothing but to look."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from ...faults import DATABASE_AWAY, NotSaved
from ..database import Database


@contextmanager
def listening(database: Database, server: str) -> Iterator[Connection]:
    """It takes no turn with the readers, so a busy server still renews its lease."""
    try:
        with database.store.connect_writer() as db:
            try:
                db.exec_driver_sql(f"LISTEN {server}")
                yield db
            finally:
                db.invalidate()  # Back in the pool, it would go on gathering notices.
    except (DBAPIError, psycopg.Error):
        raise NotSaved(DATABASE_AWAY) from None


def wait(db: Connection, seconds: float) -> None:
    """Until there is a notice."""
    connection: Any = db.connection.driver_connection
    if list(connection.notifies(timeout=seconds, stop_after=1)):
        list(connection.notifies(timeout=0))


def send(db: Connection, server: str) -> None:
    db.exec_driver_sql(f"NOTIFY {server}")
