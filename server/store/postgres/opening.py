"""The database is checked and migrated before it is used, by whichever server comes first."""

from functools import partial
from typing import Any

from alembic.migration import MigrationContext
from sqlalchemy import Connection, Engine, NullPool, create_engine, event, func, select
from sqlalchemy.exc import DBAPIError, DisconnectionError

from ...text import Refusal, Text
from ..revisions import is_behind, unusable, upgrade
from .connecting import Address, Link
from .dialect import DRIVER

_MIGRATING = 24  # an advisory lock's key


def pooled_engine(address: Address, size: int) -> Engine:
    """The pool has no limit of its own: `Postgres` makes tasks take turns."""
    engine = _engine(address, True, pool_size=size, max_overflow=-1, pool_use_lifo=True)
    event.listen(engine, "checkout", _check_out)
    return engine


def unhurried_engine(address: Address) -> Engine:
    return _engine(address, False, poolclass=NullPool)


def _engine(address: Address, hurried: bool, **pooling: Any) -> Engine:
    return create_engine(
        f"{DRIVER}://",
        creator=partial(address.connect, hurried),
        hide_parameters=True,
        use_native_hstore=False,
        **pooling,
    )


def _check_out(link: Link, *_: object) -> None:
    if link.has_ended():
        raise DisconnectionError  # The pool connects afresh.
    link.autocommit = False


def prepare(engine: Engine, place: str) -> None:
    """All of an upgrade or none."""
    try:
        with engine.begin() as db:
            _check_encoding(db, place)
            db.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
            if is_behind(MigrationContext.configure(db).get_current_revision(), place):
                upgrade(db)
    except DBAPIError as error:
        detail = str(error.orig).partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:").strip()
        raise unusable(place, detail) from None


def _check_encoding(db: Connection, place: str) -> None:
    if (encoding := db.exec_driver_sql("SHOW server_encoding").scalar_one()) != "UTF8":
        reason = Text(
            "{path} stores text as {encoding}, which cannot hold every name. "
            "Make a database with: createdb --encoding UTF8 --template template0",
            path=place,
            encoding=encoding,
        )
        raise Refusal("not_utf8_database", reason)
