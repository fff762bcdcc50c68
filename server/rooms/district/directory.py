"""The way in to rooms that may be live at another server. Sockets bring a room here; all else goes to it."""

import json
import logging
import secrets
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Thread
from typing import Any, cast
from weakref import WeakValueDictionary

import msgspec
from sqlalchemy import Connection

from ...faults import MaybeSaved, NotSaved, restarting
from ...game.commands import Command
from ...game.moment import Json
from ...store.postgres import Postgres, errands, in_play, leases
from ...store.postgres.leases import Holder
from ...text import Refusal
from ..commands import JoinRequest
from ..directory import Directory
from ..room import Request, Room, reply_for
from ..worker import Call, InPlay, Message, Worker
from . import errands as written
from .lease import Lease, id_in
from .pulse import Pulse

log = logging.getLogger(__name__)

PATIENCE = 6.5  # seconds: longer than a lease, and shorter than a page waits
KEPT_FOR = 3  # seconds after a socket came, so that two servers do not snatch a room back and forth
_ROOMS_A_SCHOOL = 100  # at most, with a hand open
_WARY_FOR = 2  # seconds for the others to renew, once the database is back


class _RoomLocks:
    """One room's locks, so that of all who come for it at once only one asks the database."""

    def __init__(self) -> None:
        self.waiting = Lock()  # held by a socket until the owner has let go
        self.taking = Lock()  # held for one try at the lease


class SharedDirectory(Directory):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._database = self._around.database
        self._name = cast(Postgres, self._database.store).name
        self._room_locks = WeakValueDictionary[str, _RoomLocks]()
        self._held: dict[str, Worker | None] = {}  # by lease, with no worker while it is being taken
        self._pulse = Pulse(self._database, self._name, self._look)
        self._pulse.start()

    def ask(self, code: str, what: JoinRequest | Command, language: str, by_cover: bool = False) -> Json:
        if isinstance(what, JoinRequest) and not what.token:  # so that asking again joins once
            what = msgspec.structs.replace(what, token=secrets.token_urlsafe(18))
        request, until = Request(what, language, by_cover), time.monotonic() + PATIENCE
        for _ in _tries(until):
            message = Message(request)
            found = self._deliver(code, message, by_socket=False)
            reply = None
            if isinstance(found, Worker):
                reply = _unless_restarting(message)
            elif found and found.alive:
                reply = self._carry(code, request, found, until)
            if reply and reply.get("error") != "restarting":
                return reply
        raise restarting()

    def class_changed(self, class_id: int) -> None:
        with self._telling():
            super().class_changed(class_id)

    def rooms_changed(self, codes: Iterable[str]) -> None:
        codes, until = list(codes), time.monotonic() + PATIENCE
        super().rooms_changed(codes)
        with self._telling():
            with self._database.reading() as db:
                changes = leases.note_change(db, codes, but=self._name) if codes else {}
            for _ in _tries(until):
                if not (changes and self._is_anybody_yet_to_hear(changes)):
                    return
        raise MaybeSaved

    def in_play(self, school_id: int | None = None) -> InPlay:
        with self._database.reading() as db:
            if school_id is not None:
                found = in_play.at_school(db, school_id)
            elif len(found := in_play.anywhere(db, _ROOMS_A_SCHOOL + 1)) > _ROOMS_A_SCHOOL:
                # Whoever gives no name cannot choose their hand, and nearly every hand would be withheld.
                found = in_play.puzzles_anywhere(db)
        return InPlay.of_all(msgspec.json.decode(each, type=InPlay) for each in found)

    def live_codes(self) -> list[str]:
        with self._telling(), self._database.reading() as db:
            return leases.live_codes(db)

    def close(self) -> None:
        super().close()
        with suppress(NotSaved):  # Then the leases run out by themselves.
            self._pulse.stop()

    # Reaching a room

    def _send(self, code: str, what: Request | Call) -> tuple[Worker, Any]:
        """For a socket, which nginx has sent to where the room now belongs."""
        locks, until = self._locks_of(code), time.monotonic() + PATIENCE
        message = Message(what)
        with _in_turn(locks.waiting):
            for _ in _tries(until):
                found = self._deliver(code, message, by_socket=True)
                if isinstance(found, Worker):
                    break
                if found and found.alive:
                    with self._database.reading() as db:
                        leases.want(db, found.tenure)
            else:
                raise restarting()
        return found, message.wait()

    def _deliver(self, code: str, message: Message, by_socket: bool) -> Worker | Holder | None:
        """To the room's worker here, which is started if the lease can be had. Otherwise, who has it."""
        self._load_word_lists()
        locks = self._locks_of(code)
        with _in_turn(locks.taking):
            if self._closed:
                raise restarting()
            worker = self._workers.get(code)
            found = worker if worker and worker.post(message) else self._load(code, message, by_socket)
            if by_socket and isinstance(found, Worker) and found.lease:
                found.lease.socket_came_at = self._around.monotonic()
            return found

    def _load(self, code: str, message: Message, by_socket: bool) -> Worker | Holder | None:
        lease = Lease(self._database, code)
        self._held[lease.id] = None
        try:
            with self._database.reading() as db:
                holder = leases.holder(db, code)
                if holder and holder.server != self._name and not self._has_gone(holder, by_socket):
                    return holder
                if not leases.take(db, code, self._name, lease.tenure, holder):
                    if holder and holder.server:
                        leases.cut_off(db, holder.server)
                    return None
            if holder and holder.server not in (None, self._name):
                log.warning("Room %s was taken over from a server that is silent", code)
            with self._lock:
                if self._closed:
                    raise restarting()
                worker = self._held[lease.id] = self._start(code, message, lease)
            return worker
        finally:
            if not self._held.get(lease.id):
                self._held.pop(lease.id, None)

    def _has_gone(self, holder: Holder, by_socket: bool = False) -> bool:
        """Just after the database was away every lease has run out, so only a socket may take a room then."""
        if holder.alive is None:
            return True
        return not holder.alive and (by_socket or self._pulse.steady_for() > _WARY_FOR)

    def _carry(self, code: str, request: Request, holder: Holder, until: float) -> Json | None:
        """The owner's reply, or none if it is safe to ask again."""
        outcome = None
        try:
            with self._database.reading() as db:
                errand = errands.send(db, holder.server, code, written.encode(request))
            for _ in _tries(until):
                with self._database.reading() as db:
                    if (outcome := errands.collect(db, errand)) or not leases.is_alive(db, holder.server):
                        break
            if not outcome:
                with self._database.reading() as db:
                    outcome = errands.collect(db, errand, anyway=True)
        except NotSaved:
            raise MaybeSaved from None
        if outcome and outcome.reply:
            return dict(json.loads(outcome.reply))
        if isinstance(request.what, JoinRequest) or (outcome and not outcome.taken):
            return None
        raise MaybeSaved

    def _is_anybody_yet_to_hear(self, changes: dict[str, int]) -> bool:
        """A silent owner loses the room, so that it can save nothing that it knew before the change."""
        with self._database.reading() as db:
            holders = leases.yet_to_hear(db, changes)
            for holder in filter(self._has_gone, holders):
                if holder.tenure and not leases.give_up(db, [holder.tenure]):
                    leases.cut_off(db, holder.server)
        return bool(holders)

    @contextmanager
    def _telling(self) -> Iterator[None]:
        """The desk's change is saved already, so it is told later if it cannot be now."""
        try:
            yield
        except NotSaved:
            self._pulse.owes_notice = True
            raise MaybeSaved from None

    def _locks_of(self, code: str) -> _RoomLocks:
        with self._lock:
            return self._room_locks.setdefault(code, _RoomLocks())

    # Holding rooms

    def _forget(self, worker: Worker) -> None:
        super()._forget(worker)
        assert worker.lease
        self._held.pop(worker.lease.id, None)
        if not self._closed:
            with suppress(NotSaved), self._database.reading() as db:  # Otherwise the next look finds it.
                leases.give_up(db, [worker.lease.tenure])

    def _look(self, db: Connection) -> None:
        """Acts on what other servers have asked for. It must not wait for a room: renewals come after it."""
        before = dict(self._held)
        rows = {id_in(row.tenure): row for row in leases.own(db, self._name)}
        if strays := rows.keys() - before.keys() - set(self._held):
            leases.give_up(db, [rows[each].tenure for each in strays])
        changed = []
        for worker in before.values():
            if not (worker and (lease := worker.lease)):
                continue
            row = rows.get(lease.id)
            if row is None or (row.wanted and self._around.monotonic() - lease.socket_came_at > KEPT_FOR):
                worker.post(Message(Room.leave_memory))
            elif row.changes > max(row.heard, lease.changes_told):
                lease.changes_told = row.changes
                changed.append((worker, lease, row.changes))
        if changed:
            Thread(target=self._pass_on, args=(changed,), daemon=True).start()
        for errand in errands.take(db, self._name):
            Thread(target=self._run_errand, args=(errand,), daemon=True).start()

    def _pass_on(self, changed: list[tuple[Worker, Lease, int]]) -> None:
        """A room at a time, since it may be every one."""
        for worker, lease, changes in changed:
            self._tell([worker.code], Room.read_people)
            try:
                with self._database.reading() as db:
                    leases.note_heard(db, lease.tenure, changes)
            except NotSaved:
                lease.changes_told = 0

    def _run_errand(self, errand: errands.Errand) -> None:
        request = written.decode(errand.request)
        worker, message = self._workers.get(errand.code), Message(request)
        try:
            if not (worker and worker.post(message)):
                raise restarting()
            reply = message.wait()
        except Refusal as refusal:
            reply = reply_for(refusal, request.language)
        with suppress(NotSaved), self._database.reading() as db:
            errands.answer(db, errand.id, json.dumps(reply))


@contextmanager
def _in_turn(lock: Lock) -> Iterator[None]:
    if not lock.acquire(timeout=PATIENCE):
        raise restarting()
    try:
        yield
    finally:
        lock.release()


def _tries(until: float) -> Iterator[None]:
    """At least one, and then ever less often."""
    pause = 0.005
    yield
    while time.monotonic() < until:
        time.sleep(pause)
        pause = min(2 * pause, 0.2)
        yield


def _unless_restarting(message: Message) -> Json | None:
    try:
        return dict(message.wait())
    except Refusal as refusal:
        if refusal.code != "restarting":
            raise
        return None
