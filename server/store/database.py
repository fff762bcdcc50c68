"""Opening the database: checked, backed up and migrated before anything else touches it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from ..text import Refusal, Text

FILE_NAME = "class24.sqlite3"
BACKUPS = "backups"
CHECKED_WHOLE_BYTES = 32_000_000  # reading all of a larger file would slow the start
_LOCK_WAIT_SECONDS = 1  # for another program that is writing; every room waits meanwhile
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def open_database(folder: Path) -> Engine:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path, config = folder / FILE_NAME, migrations()
    scripts = ScriptDirectory.from_config(config)
    revision = _stored_revision(path) if path.exists() else None
    if revision not in (None, *(script.revision for script in scripts.walk_revisions())):
        reason = Text(
            "{path} was saved by a newer Class24. Install the newer version to open it.", path=str(path)
        )
        raise Refusal("newer_database", reason)

    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _LOCK_WAIT_SECONDS})
    event.listen(engine, "connect", _set_pragmas)
    if revision != scripts.get_current_head():
        try:
            if revision:
                back_up(folder, f"before-upgrade-from-{revision}")
            _upgrade(engine, config)
        except (DBAPIError, sqlite3.Error, OSError) as error:
            raise _unusable(path, getattr(error, "orig", error)) from None
    return engine


def migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("class24.migrations")).replace("%", "%%"))
    return config


def back_up(folder: Path, label: str = "backup", to: Path | None = None) -> Path:
    """A consistent copy in one file, safe to take while the server is writing. It is whole or absent."""
    target = to or folder / BACKUPS / f"class24-{datetime.now():%Y%m%d-%H%M%S-%f}-{label}.sqlite3"
    target.parent.mkdir(parents=True, exist_ok=True)
    unfinished = target.with_name(f"{target.name}.part")
    unfinished.unlink(missing_ok=True)
    try:
        with _reading(folder / FILE_NAME) as source:
            _check_every_page(source)
            source.execute("VACUUM INTO ?", (str(unfinished),))
        return unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def _upgrade(engine: Engine, config: Config) -> None:
    """All of it or none."""
    try:
        with engine.connect() as connection:
            # Rebuilding a table must not cascade, and sqlite3 begins no transaction for a schema change.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            connection.commit()
    finally:
        engine.dispose()


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            yield connection
    except sqlite3.DatabaseError as error:
        if not getattr(error, "sqlite_errorname", "SQLITE_CORRUPT").startswith(_DAMAGE):
            raise
        reason = Text(
            "{path} is damaged ({detail}) and has been left as it is. Put a backup in its place.",
            path=str(path),
            detail=str(error),
        )
        raise Refusal("damaged_database", reason) from None


def _stored_revision(path: Path) -> str | None:
    try:
        with _reading(path) as connection:
            tables = [
                name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type='table'")
            ]
            if not tables:
                return None
            if path.stat().st_size <= CHECKED_WHOLE_BYTES:
                _check_every_page(connection)
            for table in tables:
                quoted = table.replace('"', '""')
                connection.execute(f'SELECT * FROM "{quoted}" LIMIT 1').fetchall()
            for (revision,) in connection.execute("SELECT version_num FROM alembic_version").fetchall():
                return str(revision)
            raise sqlite3.DatabaseError("alembic_version is empty")
    except sqlite3.Error as error:
        raise _unusable(path, error) from None


def _check_every_page(connection: sqlite3.Connection) -> None:
    (finding,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if finding != "ok":
        raise sqlite3.DatabaseError(finding.splitlines()[-1])


def _unusable(path: Path, error: BaseException) -> Refusal:
    reason = Text(
        "Class24 cannot use {path}: {detail}. Nothing was changed.", path=str(path), detail=str(error)
    )
    return Refusal("unusable_database", reason)


def _set_pragmas(connection: sqlite3.Connection, _record: Any) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
