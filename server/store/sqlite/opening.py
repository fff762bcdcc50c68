"""The file is checked, backed up and migrated before it is used."""

import os
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from ...causes import cause_of
from ...text import Refusal, Text
from ..revisions import is_behind, unusable, upgrade
from .backups import back_up, clear_killed_backups
from .files import FILE_NAME, check_every_page, check_version, read_only

CHECKED_WHOLE_BYTES = 32_000_000  # reading all of a larger file would slow the start
LOCK_WAIT_SECONDS = 1  # for another program that is writing
_PRAGMAS = (
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS a plain fsync leaves the data in the drive's cache.
    "journal_mode=WAL",
    "foreign_keys=ON",
    "secure_delete=ON",
)


def open_engine(folder: Path) -> Engine:
    check_version()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / FILE_NAME
    _check_writable(path)
    clear_killed_backups(folder)
    revision = _stored_revision(path) if path.exists() else None
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(
        url, hide_parameters=True, max_overflow=-1, connect_args={"timeout": LOCK_WAIT_SECONDS}
    )
    event.listen(engine, "connect", _set_pragmas)
    if is_behind(revision, str(path)):
        try:
            if revision:
                back_up(folder, f"before-upgrade-from-{revision}")
            _upgrade(engine)
        except (DBAPIError, sqlite3.Error, OSError) as error:
            raise unusable(str(path), cause_of(error)) from None
    return engine


def _upgrade(engine: Engine) -> None:
    """All of it or none."""
    try:
        with engine.connect() as connection:
            # Rebuilding a table must not cascade, and sqlite3 begins no transaction for a schema change.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            upgrade(connection)
            connection.commit()
    finally:
        engine.dispose()


def _check_writable(path: Path) -> None:
    """SQLite would open it for reading without a word, and fail at the first answer."""
    for each in (path.parent, path, *(path.with_name(f"{path.name}-{end}") for end in ("wal", "shm"))):
        if each.exists() and not os.access(each, os.W_OK):
            reason = Text(
                "{path} is read-only, so nothing could be saved. Allow writing to it, or use --data.",
                path=str(each),
            )
            raise Refusal("read_only_database", reason)


def _stored_revision(path: Path) -> str | None:
    try:
        with read_only(path) as connection:
            tables = [
                name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type='table'")
            ]
            if not tables:
                return None
            if path.stat().st_size <= CHECKED_WHOLE_BYTES:
                check_every_page(connection)
            for table in tables:
                quoted = table.replace('"', '""')
                connection.execute(f'SELECT * FROM "{quoted}" LIMIT 1').fetchall()
            for (revision,) in connection.execute("SELECT version_num FROM alembic_version").fetchall():
                return str(revision)
            raise sqlite3.DatabaseError("alembic_version is empty")
    except sqlite3.Error as error:
        raise unusable(str(path), cause_of(error)) from None


def _set_pragmas(connection: sqlite3.Connection, _record: Any) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
