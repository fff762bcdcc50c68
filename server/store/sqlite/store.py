"""Writing to one SQLite file, which no other server has open."""

import sqlite3
import time
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, Table, event
from sqlalchemy.exc import DBAPIError

from ...faults import NotSaved
from .files import FILE_NAME
from .opening import LOCK_WAIT_SECONDS, open_engine
from .shelf import Shelf
from .wiping import Aside, Wiper

_LOCK_TRIES = 50


class Sqlite:
    is_shared = False

    def __init__(self, folder: Path, aside: Aside) -> None:
        self.place, self.engine, self._aside = str(folder), open_engine(folder), aside
        self._reserved: dict[str, int] = {}
        self.shelf = Shelf(folder, aside)
        wiper = Wiper(folder / FILE_NAME, aside)
        self.wipe = wiper.wipe
        event.listen(self.engine, "engine_disposed", lambda _: wiper.close())

    def reading(self) -> Connection:
        return self.engine.connect()

    def connect_writer(self) -> Connection:
        db = self.engine.connect()
        _driver(db).execute("PRAGMA busy_timeout=0")  # SQLite's own wait would stop the whole process.
        return db

    def begin(self, db: Connection) -> None:
        for _ in range(_LOCK_TRIES):
            try:
                _driver(db).execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    break
                time.sleep(LOCK_WAIT_SECONDS / _LOCK_TRIES)
        db.exec_driver_sql("BEGIN IMMEDIATE")

    def flush(self, db: Connection) -> None:
        try:
            self._aside(_driver(db).commit)
        except sqlite3.Error as error:
            raise DBAPIError("COMMIT", None, error) from None

    def refusal_for(self, error: DBAPIError) -> NotSaved:
        return NotSaved()

    def reserve_id(self, db: Connection, table: Table) -> int:
        used = db.exec_driver_sql("SELECT seq FROM sqlite_sequence WHERE name = ?", (table.name,)).scalar()
        self._reserved[table.name] = max(used or 0, self._reserved.get(table.name, 0)) + 1
        return self._reserved[table.name]


def _driver(db: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, db.connection.driver_connection)
