"""All that is particular to SQLite. Its file is checked, backed up and migrated before it is used."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from importlib.resources import files
from pathlib import Path
from typing import Any, cast

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event
from sqlalchemy.exc import DBAPIError

from ..text import Refusal, Text

FILE_NAME = "class24.sqlite3"
BACKUPS = "backups"
CHECKED_WHOLE_BYTES = 32_000_000  # reading all of a larger file would slow the start
_LOCK_WAIT_SECONDS = 1  # for another program that is writing
_LOCK_TRIES = 50
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class Sqlite:
    """How a `Database` writes to one file, which no other server has open."""

    def __init__(self, folder: Path, aside: Callable[[Callable[[], None]], None]) -> None:
        self.folder, self.engine, self._aside = folder, _open(folder), aside
        self._reserved: dict[str, int] = {}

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
                time.sleep(_LOCK_WAIT_SECONDS / _LOCK_TRIES)
        db.exec_driver_sql("BEGIN IMMEDIATE")

    def flush(self, db: Connection) -> None:
        try:
            self._aside(_driver(db).commit)
        except sqlite3.Error as error:
            raise DBAPIError("COMMIT", None, error) from None

    def reserve_id(self, db: Connection, table: Table) -> int:
        used = db.exec_driver_sql("SELECT seq FROM sqlite_sequence WHERE name = ?", (table.name,)).scalar()
        self._reserved[table.name] = max(used or 0, self._reserved.get(table.name, 0)) + 1
        return self._reserved[table.name]


def _driver(db: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, db.connection.driver_connection)


def _open(folder: Path) -> Engine:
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
    engine = create_engine(
        url, hide_parameters=True, max_overflow=-1, connect_args={"timeout": _LOCK_WAIT_SECONDS}
    )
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
