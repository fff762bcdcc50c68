"""The one thread by which a server says that it is alive, and learns what the others want of it."""

import logging
import time
from collections.abc import Callable
from threading import Event, Thread

from sqlalchemy import Connection

from ...faults import NotSaved
from ...store.database import Database
from ...store.postgres import leases, notices

log = logging.getLogger(__name__)

_RENEWED_EVERY, _SWEPT_EVERY, _RETRIED_EVERY = 1, 5, 0.25
_LONGEST_GAP = leases.LASTS - _RENEWED_EVERY


class Pulse:
    def __init__(self, database: Database, server: str, look: Callable[[Connection], None]) -> None:
        """`look` is called at every renewal and every notice, so a notice that is lost costs only time."""
        self._database, self._server, self._look = database, server, look
        self._stopping, self._thread = Event(), Thread(target=self._run, daemon=True)
        self._steady_since = self._renewed_at = self._swept_at = time.monotonic()
        self._doubt_met_at = database.in_doubt_at
        self.owes_notice = False  # some change at a desk may not have reached its rooms

    def start(self) -> None:
        with self._database.reading() as db:
            leases.renew(db, self._server)
        self._thread.start()

    def stop(self) -> None:
        """Gives up every room, so that none has to wait for a lease to run out."""
        self._stopping.set()
        with self._database.reading() as db:
            leases.give_up(db, [row.tenure for row in leases.own(db, self._server)])
            notices.send(db, self._server)
            self._thread.join(_RENEWED_EVERY)
            leases.retire(db, self._server)

    def steady_for(self) -> float:
        """Seconds in touch with the database. After it was away, the others' silence means nothing yet."""
        now = time.monotonic()
        return 0 if now - self._renewed_at > _LONGEST_GAP else now - self._steady_since

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                with notices.listening(self._database, self._server) as db:
                    while not self._stopping.is_set():
                        self._beat(db)
            except NotSaved:
                self._stopping.wait(_RETRIED_EVERY)
            except Exception:
                log.exception("Fault in renewing the leases")
                self._stopping.wait(_RENEWED_EVERY)

    def _beat(self, db: Connection) -> None:
        if time.monotonic() - self._renewed_at >= _RENEWED_EVERY:
            leases.renew(db, self._server)
            last, self._renewed_at = self._renewed_at, time.monotonic()
            if self._renewed_at - last > _LONGEST_GAP:
                self._steady_since = self._renewed_at
                log.warning("In touch with the database again, after %.0f s", self._renewed_at - last)
        self._look(db)
        if self.steady_for() > leases.FORGOTTEN_AFTER and time.monotonic() - self._swept_at > _SWEPT_EVERY:
            self._swept_at = time.monotonic()
            # A dead server may have died between a desk's commit and its notice.
            self.owes_notice = leases.sweep(db) or self.owes_notice
        # A desk whose commit had no reply told no room. By now that commit has landed, or never will.
        if self._doubt_met_at < self._database.in_doubt_at < time.monotonic() - leases.LASTS:
            self._doubt_met_at, self.owes_notice = self._database.in_doubt_at, True
        if self.owes_notice:
            self.owes_notice = False
            try:
                leases.note_change(db, None)
            except Exception:
                self.owes_notice = True
                raise
        notices.wait(db, max(0, self._renewed_at + _RENEWED_EVERY - time.monotonic()))
