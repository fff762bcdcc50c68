"""The way to the stored data: any number of readers, and one writer whose flush is off the loop."""

import logging
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from threading import Event, Lock, Thread

from sqlalchemy import Connection, Table
from sqlalchemy.exc import DBAPIError, IntegrityError

from ..faults import NotSaved
from .sqlite import BACKUPS, FILE_NAME, Sqlite, back_up, migrations  # noqa: F401

log = logging.getLogger(__name__)

Write = Callable[[Connection], object]


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


@dataclass
class _Saving:
    writes: list[Write]
    done: Event = field(default_factory=Event)
    error: Exception | None = None


class Database:
    """A failure of the store is raised as `NotSaved`."""

    def __init__(self, store: Sqlite) -> None:
        self.store = store
        self._write_lock = Lock()
        self._writer: Connection | None = None
        self._waiting: list[_Saving] = []
        self._queue_lock, self._committing = Lock(), False
        self._last_failure = ""

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._refusing_failures(), self.store.engine.connect() as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends. Every room waits for it, so keep it short."""
        with self._write_lock, self._transaction() as db:
            yield db

    @contextmanager
    def no_writing(self) -> Iterator[None]:
        """For work on the files themselves."""
        with self._write_lock:
            yield

    def save(self, writes: list[Write]) -> None:
        """All of them or none, in a commit shared with whoever else is saving. They may be run twice."""
        saving = _Saving(writes)
        with self._queue_lock:
            self._waiting.append(saving)
            idle, self._committing = not self._committing, True
        if idle:
            Thread(target=self._commit_all_waiting, daemon=True).start()
        saving.done.wait()
        if saving.error:
            raise saving.error

    def reserve_id(self, table: Table) -> int:
        """For a row that is saved later, so that a room can decide with no transaction open."""
        with self.reading() as db:
            return self.store.reserve_id(db, table)

    def close(self) -> None:
        with self._write_lock:
            if self._writer:
                self._writer.close()
                self._writer = None
            self.store.engine.dispose()

    connect, begin, dispose = reading, writing, close

    def _commit_all_waiting(self) -> None:
        while self._committing_more():
            with self._write_lock:
                with self._queue_lock:
                    group, self._waiting = self._waiting, []
                self._commit(group)

    def _committing_more(self) -> bool:
        with self._queue_lock:
            self._committing = bool(self._waiting)
            return self._committing

    def _commit(self, group: list[_Saving]) -> None:
        failure = None
        try:
            with self._transaction() as db:
                for saving in group:
                    for write in saving.writes:
                        write(db)
        except Exception as error:
            failure = error
        if failure and len(group) > 1 and not isinstance(failure, NotSaved):
            for saving in group:  # One room's bad write must not fail the others'.
                self._commit([saving])
            return
        for saving in group:
            saving.error = failure
            saving.done.set()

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
            raise NotSaved from None


def open_database(folder: Path, aside: Callable[[Callable[[], None]], None] = operator.call) -> Database:
    """`aside` runs a flush where it holds nothing else up."""
    return Database(Sqlite(folder, aside))
