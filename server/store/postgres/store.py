"""Reading and writing a PostgreSQL database, which other servers have open too."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import blake2b
from threading import Lock, Semaphore
from typing import cast

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import Connection, Table, event, func, select, text
from sqlalchemy.exc import DBAPIError

from ...faults import DATABASE_AWAY, MaybeSaved, NotSaved
from ..store import DESKS, Interrupted
from .adding import Adder
from .connecting import GIVING_WAY, PATIENCE_SECONDS, Address, Link
from .opening import pooled_engine, prepare, unhurried_engine

_AT_ONCE = 8  # tasks that hold a connection, besides the rooms' writer, one desk and the listener
_TURN_SECONDS = 8
_GIVING_WAY = f"SET LOCAL lock_timeout = '{GIVING_WAY}'"
_LENGTHY = "SET LOCAL idle_in_transaction_session_timeout = '30s'"
_WRITERS = text(
    "SELECT virtualtransaction FROM pg_locks WHERE mode = 'RowExclusiveLock' AND granted "
    "AND relation = CAST(:name AS regclass) "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
_WRITERS_LOOKS, _WRITERS_GAP = 5, 0.01

_has_turn = ContextVar("has_turn", default=False)


class Postgres:
    is_shared = True

    def __init__(self, url: str) -> None:
        # On every connection, so that what a frozen server holds can be found.
        self.name = f"class24_{secrets.token_hex(8)}"
        address = Address(url, self.name)
        self.place = str(address)
        self.unhurried = unhurried_engine(address)  # for work that takes minutes, outside the pool
        prepare(self.unhurried, self.place)
        self.engine = pooled_engine(address, _AT_ONCE + 3)
        self._turns, self._desks = Semaphore(_AT_ONCE), Lock()
        self._adder = Adder(address)
        self.add_rows = self._adder.add
        event.listen(self.engine, "engine_disposed", lambda _: self._adder.close())

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._turn(self._turns), self.connect_writer() as db:
            yield db

    @contextmanager
    def writing(self, key: str | None, gives_way: bool, lengthy: bool) -> Iterator[Connection]:
        # The desks queue here, so that however many wait for their lock they hold one connection.
        with self._turn(self._desks if key == DESKS else self._turns), self.connect_writer() as db:
            steps = ["BEGIN", *[_GIVING_WAY] * gives_way, *[_LENGTHY] * lengthy]
            if key:
                steps.append(f"SELECT pg_advisory_xact_lock({_lock_number(key)})")
            link = _link(db)
            link.patience = None if lengthy else PATIENCE_SECONDS
            try:
                with db.begin():
                    db.exec_driver_sql("; ".join(steps))
                    yield db
                    self.flush(db)
            finally:
                link.patience = PATIENCE_SECONDS

    def connect_writer(self) -> Connection:
        """For readers too. In autocommit, or psycopg would spend round trips on BEGIN and ROLLBACK."""
        db = self.engine.connect()
        _link(db).autocommit = True
        return db

    def begin(self, db: Connection) -> None:
        _link(db).autocommit = True  # It may have connected again.
        db.exec_driver_sql(f"BEGIN; {_GIVING_WAY}")

    def flush(self, db: Connection) -> None:
        link = _link(db)
        if link.pgconn.transaction_status == TransactionStatus.INERROR:
            raise RuntimeError("A statement failed outside a savepoint, so COMMIT would silently roll back")
        sent = False
        try:
            if link.has_ended():
                raise psycopg.OperationalError("the connection ended before the commit")
            sent = True
            link.commit()
        except psycopg.Error as error:
            if link.closed:
                db.invalidate()
                if sent:
                    raise MaybeSaved from None
            raise DBAPIError("COMMIT", None, error, connection_invalidated=link.closed) from None

    def refusal_for(self, error: DBAPIError) -> NotSaved:
        errors = psycopg.errors
        gave_way = isinstance(error.orig, errors.LockNotAvailable | errors.DeadlockDetected)
        # After a silence, trying again would only double the wait.
        was_cut = error.connection_invalidated and not isinstance(error.orig, errors.ConnectionTimeout)
        return Interrupted() if gave_way or was_cut else NotSaved(DATABASE_AWAY)

    def reserve_id(self, db: Connection, table: Table) -> int:
        return int(
            db.execute(select(func.nextval(func.pg_get_serial_sequence(table.name, "id")))).scalar_one()
        )

    def outwait_writers(self, db: Connection, table: Table) -> bool:
        """A writer has this lock from before it draws an id until its rows can be seen."""
        writers = set(db.scalars(_WRITERS, {"name": table.name}))
        for _ in range(_WRITERS_LOOKS):
            if not writers:
                break
            time.sleep(_WRITERS_GAP)
            writers.intersection_update(db.scalars(_WRITERS, {"name": table.name}))
        return not writers

    @contextmanager
    def _turn(self, turns: "Semaphore | Lock") -> Iterator[None]:
        """A task that has a connection never waits for another, so the bound cannot deadlock."""
        if turns is self._turns and _has_turn.get():
            yield
            return
        if not turns.acquire(timeout=_TURN_SECONDS):
            raise NotSaved(DATABASE_AWAY)
        token = _has_turn.set(True)
        try:
            yield
        finally:
            _has_turn.reset(token)
            turns.release()


def _link(db: Connection) -> Link:
    return cast(Link, db.connection.dbapi_connection)


def _lock_number(key: str) -> int:
    return int.from_bytes(blake2b(key.encode(), digest_size=8).digest()) >> 1
