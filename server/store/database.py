"""Opening the database: checked, backed up and migrated before anything else touches it."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, create_engine, event

from ..text import Refusal, Text

FILE_NAME = "class24.sqlite3"
BACKUPS = "backups"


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

    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _set_pragmas)
    if revision != scripts.get_current_head():
        if revision:
            back_up(folder, f"before-upgrade-from-{revision}")
        with engine.connect() as connection:
            # Rebuilding a table must not cascade, and sqlite3 begins no transaction for a schema change.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            connection.commit()
        engine.dispose()
    return engine


def migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(files("class24.migrations")).replace("%", "%%"))
    return config


def back_up(folder: Path, label: str = "backup", to: Path | None = None) -> Path:
    """A consistent copy in one file, safe to take while the server is writing."""
    target = to or folder / BACKUPS / f"class24-{datetime.now():%Y%m%d-%H%M%S-%f}-{label}.sqlite3"
    target.parent.mkdir(parents=True, exist_ok=True)
    with closing(_read_only(folder / FILE_NAME)) as source:
        source.execute("VACUUM INTO ?", (str(target),))
    return target


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _stored_revision(path: Path) -> str | None:
    try:
        with closing(_read_only(path)) as connection:
            if not connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
                return None
            return str(connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])
    except sqlite3.DatabaseError as error:
        reason = Text(
            "{path} is damaged ({detail}) and has been left as it is. Put a backup in its place.",
            path=str(path),
            detail=str(error),
        )
        raise Refusal("damaged_database", reason) from None


def _set_pragmas(connection: sqlite3.Connection, _record: Any) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
