"""The way to the stored data: readers, transactions, and the commit that rooms share."""

import importlib.util
import logging
import operator
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from itertools import starmap
from pathlib import Path
from threading import Event, Lock
from typing import TypeVar, cast

from sqlalchemy import Connection, Insert, Table, any_, bindparam, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from ..faults import MaybeSaved, NotSaved, restarting
from ..text import Refusal, Text
from .lease_schema import leases
from .sqlite import Sqlite
from .store import DESKS, Interrupted, SharedStore, Store

log = logging.getLogger(__name__)

# While rooms are queueing to save, commits keep this far apart, so that each serves several.
_CROWDED_GAP, _CROWDED_FOR = 0.012, 0.05
_TRIED_FOR = 5  # seconds, which is longer than a frozen server keeps its locks

# The lock makes a takeover wait for the commit, and lets the rest of the row change meanwhile.
_STILL_HELD = (
    select(leases.c.tenure)
    .where(leases.c.tenure == any_(bindparam("tenures")))
    .with_for_update(read=True, key_share=True)
)

T = TypeVar("T")
Write = Callable[[Connection], object]


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


@dataclass(slots=True)
class Rows:
    """A write that only adds rows, so that many rooms' can go in one statement. Not for bytes."""

    statement: Insert
    rows: list[dict[str, object]]

    def __call__(self, db: Connection) -> None:
        db.execute(self.statement, self.rows)


@dataclass
class _Saving:
    writes: list[Write]
    tenure: str | None
    woken: Event = field(default_factory=Event)  # when it is done, or when it is its turn to commit
    done: bool = False
    error: Exception | None = None


class Database:
    """A failure of the store is raised as `NotSaved`."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._shared = cast(SharedStore, store) if store.is_shared else None
        self._write_lock = Lock()
        self._writer: Connection | None = None
        self._waiting: list[_Saving] = []
        self._queue_lock, self._committing = Lock(), False
        self._crowded_at = self._began_at = float("-inf")
        self._last_failure = ""
        self.in_doubt_at = float("-inf")  # when a transaction's outcome was last unknown

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Each statement sees whatever has been committed by then."""
        with self._refusing_failures(), self.store.reading() as db:
            yield db

    @contextmanager
    def writing(self, key: str | None = DESKS, lengthy: bool = False) -> Iterator[Connection]:
        """One transaction, on disk when the block ends. On SQLite every room waits for it, so keep it short.

        Those with one `key` run one at a time, across all servers. With none, only rows are locked.
        On PostgreSQL it fails after a pause of 3 s between statements, unless it is `lengthy`.
        """
        with self._writing(key, False, lengthy) as db:
            yield db

    def write(self, key: str | None, work: Callable[[Connection], T]) -> T:
        """As `writing`, but `work` is run again if it loses a race with a writer who has another key."""
        until, rows_have_gone = time.monotonic() + _TRIED_FOR, False
        while True:
            try:
                with self._writing(key, True, False) as db:
                    return work(db)
            except Interrupted:
                if time.monotonic() > until:
                    raise
            except IntegrityError:  # What it read may have been erased since. It will see that now.
                if rows_have_gone or not self._shared:
                    raise
                rows_have_gone = True

    @contextmanager
    def no_writing(self) -> Iterator[None]:
        """For work on the files themselves."""
        with self._write_lock:
            yield

    def save(self, writes: list[Write], tenure: str | None = None) -> None:
        """All of them or none, in a commit shared with whoever else is saving. They may be run twice.

        A room of a district names its `tenure`, and is refused if it no longer holds that.
        """
        saving = _Saving(writes, tenure)
        with self._queue_lock:
            self._waiting.append(saving)
            must_wait, self._committing = self._committing, True
        if must_wait:
            self._crowded_at = time.monotonic()
            saving.woken.wait()
        if not saving.done:
            self._commit_for_all_waiting()
        if isinstance(saving.error, Interrupted):  # It waits by itself, and so holds up no other room.
            saving.error = None
            self.write(None, partial(_carry_out, [saving]))
        if saving.error:
            raise saving.error

    def reserve_id(self, table: Table) -> int:
        """For a row that is saved later, so that a room can decide with no transaction open."""
        with self.reading() as db:
            return self.store.reserve_id(db, table)

    def outwait_writers(self, table: Table) -> bool:
        """Ids do not commit in order. True once no row can still appear below one that was seen before."""
        if self._shared is None:
            return True
        with self.reading() as db:
            return self._shared.outwait_writers(db, table)

    def close(self) -> None:
        with self._write_lock:
            if self._writer:
                self._writer.close()
                self._writer = None
            self.store.engine.dispose()

    def _commit_for_all_waiting(self) -> None:
        """Then the first of those who came meanwhile does the same."""
        now = time.monotonic()
        if now - self._crowded_at < _CROWDED_FOR:
            time.sleep(max(0, self._began_at + _CROWDED_GAP - now))
        with self._write_lock:
            self._began_at = time.monotonic()
            with self._queue_lock:
                group, self._waiting = self._waiting, []
            self._commit(group)
        with self._queue_lock:
            self._committing = bool(self._waiting)
            if self._waiting:
                self._waiting[0].woken.set()

    def _commit(self, group: list[_Saving]) -> None:
        failure = None
        try:
            if not self._added_at_once(group):
                with self._transaction() as db:
                    _carry_out(group, db)
        except Exception as error:
            failure = error
        if failure and len(group) > 1 and not isinstance(failure, NotSaved):
            for saving in group:  # One room's bad write must not fail the others'.
                self._commit([saving])
            return
        for saving in group:
            saving.error, saving.done = saving.error or failure, True
            saving.woken.set()

    def _added_at_once(self, group: list[_Saving]) -> bool:
        if not self._shared or any(saving.error for saving in group):
            return False
        writes = list(_merged(group))
        added = {write.statement: write.rows for write in writes if isinstance(write, Rows) and write.rows}
        tenures = {saving.tenure for saving in group if saving.tenure}
        return len(added) == len(writes) and self._shared.add_rows(added, tenures)

    @contextmanager
    def _writing(self, key: str | None, gives_way: bool, lengthy: bool) -> Iterator[Connection]:
        if self._shared:
            try:
                with self._refusing_failures(), self._shared.writing(key, gives_way, lengthy) as db:
                    yield db
            except MaybeSaved:
                self.in_doubt_at = time.monotonic()
                raise
        else:
            with self._write_lock, self._transaction() as db:
                yield db

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._refusing_failures():
            db = self._writer = self._writer or self.store.connect_writer()
            with db.begin():
                self.store.begin(db)
                yield db
                self.store.flush(db)
        self._last_failure = ""

    @contextmanager
    def _refusing_failures(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise  # a fault of ours, and not of the disk
        except DBAPIError as error:
            if str(error.orig) != self._last_failure:
                log.error("The database failed: %s", error.orig)
            self._last_failure = str(error.orig)
            raise self.store.refusal_for(error) from None


def _carry_out(group: list[_Saving], db: Connection) -> None:
    for write in _merged(_fenced(db, group)):
        write(db)


def _fenced(db: Connection, group: list[_Saving]) -> list[_Saving]:
    """Those who may write. A room that has lost its lease fails alone."""
    if tenures := [saving.tenure for saving in group if saving.tenure]:
        held = {None, *db.scalars(_STILL_HELD, {"tenures": tenures})}
        for saving in group:
            if saving.tenure not in held:
                saving.error = NotSaved(restarting().reason, "restarting")
    return [saving for saving in group if not saving.error]


def _merged(group: list[_Saving]) -> Iterator[Write]:
    added: dict[Insert, list[dict[str, object]]] = {}
    for saving in group:
        only_rows = [write for write in saving.writes if isinstance(write, Rows)]
        if len(only_rows) < len(saving.writes):
            yield from saving.writes
            continue
        for write in only_rows:
            added.setdefault(write.statement, []).extend(write.rows)
    yield from starmap(Rows, added.items())


def open_database(place: Path | str, aside: Callable[[Callable[[], None]], None] = operator.call) -> Database:
    """A data folder, or a `postgresql://` address. `aside` runs a flush where it holds nothing else up."""
    if isinstance(place, Path):
        return Database(Sqlite(place, aside))
    require_psycopg()
    from .postgres import Postgres

    return Database(Postgres(place))


def require_psycopg() -> None:
    if not importlib.util.find_spec("psycopg"):
        raise Refusal("no_psycopg", Text("psycopg is not installed. Install Class24 with [postgresql]."))
