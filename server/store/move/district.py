"""The move's own connections to a district. They take no lock that a lesson or a desk needs."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from threading import Event, Thread
from time import sleep
from typing import Any, cast

import psycopg
from alembic.migration import MigrationContext
from sqlalchemy import Connection, Engine, Table, func, select, text
from sqlalchemy.exc import DBAPIError, OperationalError

from ...text import Refusal, Text
from ..postgres.connecting import Address
from ..postgres.dialect import storable
from ..postgres.opening import unhurried_engine
from ..revisions import known_revisions

_ONE_AT_A_TIME = 2424_0001  # an advisory lock's key
_ROWS_AT_ONCE = 20_000
_LOOK_EVERY = 0.1  # seconds
_END_IF_IN_THE_WAY = text(
    "SELECT pg_terminate_backend(:mover) FROM pg_locks "
    "WHERE NOT granted AND locktype <> 'advisory' AND :mover = ANY(pg_blocking_pids(pid)) LIMIT 1"
)


class InTheWay(Exception):
    """The move was undone, because a server was waiting for it."""


def require_not_older(url: str) -> None:
    """Opening it would upgrade it under its running servers. Opening reports any other fault."""
    with suppress(DBAPIError), unhurried_engine(Address(url)).connect() as db:
        if MigrationContext.configure(db).get_current_revision() in known_revisions()[1:]:
            reason = Text("The district runs an older Class24 than this one. Upgrade its servers first.")
            raise Refusal("older_district", reason)


@contextmanager
def moving(engine: Engine) -> Iterator[Connection]:
    """One transaction, once any other move has ended.

    Until it commits, a server that draws one of its codes for a new room would wait. Then the move gives way.
    """
    done, gave_way = Event(), Event()

    def watch(mover: int) -> None:
        with suppress(DBAPIError), engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
            while not done.wait(_LOOK_EVERY):
                if db.scalar(_END_IF_IN_THE_WAY, {"mover": mover}):
                    gave_way.set()
                    return

    with engine.connect() as db:
        db.execute(select(func.pg_advisory_xact_lock(_ONE_AT_A_TIME)))
        watcher = Thread(target=watch, args=(db.scalar(select(func.pg_backend_pid())),))
        watcher.start()
        try:
            try:
                yield db
            finally:
                done.set()
                watcher.join()
        except (DBAPIError, psycopg.Error):
            if not gave_way.is_set():
                raise
        if gave_way.is_set():
            db.invalidate()
            raise InTheWay
        db.commit()


def reserve_ids(engine: Engine, table: Table, count: int, step: int) -> int:
    """Gives a multiple of `step`, after which so many ids are the caller's. It is never undone."""
    for _ in range(50):
        try:
            with engine.begin() as db:
                sequence = db.scalar(select(func.pg_get_serial_sequence(table.name, "id")))
                db.execute(text("SET LOCAL lock_timeout = '100ms'"))  # Servers queue behind one who waits.
                db.exec_driver_sql(f"ALTER SEQUENCE {sequence} NO CYCLE")  # only for its lock on `nextval`
                used = db.execute(select(func.nextval(sequence))).scalar_one() - 1
                before: int = used + -used % step
                db.execute(select(func.setval(sequence, before + count + 1, False)))
                return before
        except OperationalError as error:
            if not isinstance(error.orig, psycopg.errors.LockNotAvailable):
                raise
            sleep(_LOOK_EVERY)
    raise InTheWay


def add_rows(db: Connection, table: Table, rows: Iterable[Sequence[Any]]) -> None:
    columns, rows = ", ".join(f'"{column.name}"' for column in table.c), iter(rows)
    cursor = cast(psycopg.Connection, db.connection.driver_connection).cursor()
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        with cursor.copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
            for row in some:
                copy.write_row(list(map(storable, row)))


def analyse(engine: Engine, tables: Iterable[Table]) -> None:
    """Or the first lessons would be planned for tables of the old size. Autovacuum does it if this fails."""
    with suppress(DBAPIError), engine.begin() as db:
        db.exec_driver_sql("ANALYZE (SKIP_LOCKED) " + ", ".join(f'"{table.name}"' for table in tables))
