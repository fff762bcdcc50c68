"""The only way in to the live rooms. A room is in memory only while somebody is using it."""

import operator
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from threading import Lock
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection

from ..faults import bad_token, restarting
from ..game.commands import Command
from ..game.moment import Json, Moment
from ..game.play import open_game
from ..game.reading import read
from ..rude import is_rude
from ..store import fixtures, games, rooms, schema
from ..store.database import Database
from ..store.rooms import Seat
from ..text import Refusal
from .audience import Listener, Transport
from .commands import Envelope, JoinRequest
from .room import Request, Room, Sent, Surroundings, reply_for
from .state import token_hash
from .turn import Aside
from .worker import Call, InPlay, Message, Worker

if TYPE_CHECKING:
    from .district.lease import Lease

_LINGER_A_SOCKET, _LONGEST_LINGER = 0.0003, 0.8
_REFUSAL_SECONDS = 0.001  # so that a flood lets everybody else have a turn


@dataclass(frozen=True)
class Line:
    """One socket's way to its room."""

    _worker: Worker
    _socket: str
    _seat: Seat | None
    _language: str
    _by_cover: bool

    def command(self, message: object) -> Json:
        try:
            if isinstance(message, Refusal):  # It could not even be read.
                raise message
            sent = Sent(self._seat, read(message, Envelope), message)
            request = Message(Request(sent, self._language, self._by_cover))
            if not self._worker.post(request):
                raise self._worker.why_stopped()
            reply: Json = request.wait()
        except Refusal as refusal:
            reply = reply_for(refusal, self._language)
        if not reply["ok"]:
            time.sleep(_REFUSAL_SECONDS)
        return reply

    def close(self) -> None:
        """It does not wait, since the room's own worker may be the one that is closing the socket."""
        self._worker.post(Message(lambda room: room.audience.drop(self._socket)))


class Directory:
    def __init__(
        self,
        database: Database,
        transport: Transport,
        aside: Aside = operator.call,
        monotonic: Callable[[], float] = time.monotonic,
        random: Random | None = None,
        idle_seconds: float = 120,
    ) -> None:
        self._around = Surroundings(database, transport, aside, monotonic)
        self._random, self._idle_seconds = random or Random(), idle_seconds
        self._workers: dict[str, Worker] = {}
        self._lock, self._closed = Lock(), False
        self._loading, self._has_word_lists = Lock(), False

    def open_room(
        self,
        format: str,
        settings: Mapping[str, object],
        class_id: int | None = None,
        *,
        school_id: int,
        naming: rooms.Naming = "typed",
        demo: bool = False,
        teacher_id: int = schema.OWNER_ID,
        attach: Callable[[Connection, str], None] | None = None,
        turn: str | None = None,
    ) -> str:
        """`attach` is given the new code, in the transaction that stores the room. Its key is `turn`."""
        game = self._around.aside(partial(open_game, format, settings, Moment(0, self._own_random())))
        game_id = self._around.database.reserve_id(schema.games)

        def add(db: Connection) -> str:
            code = rooms.add_room(db, class_id, naming, demo, teacher_id, school_id).code
            games.add_game(db, code, game, game_id)
            if attach:
                attach(db, code)
            return code

        return self._around.database.write(turn, add)

    def ask(self, code: str, what: JoinRequest | Command, language: str, by_cover: bool = False) -> Json:
        """A pupil's joining, or a teacher's command that came over HTTP."""
        reply: Json = self._send(code, Request(what, language, by_cover))[1]
        return reply

    def listen(
        self,
        code: str,
        socket: str,
        token: str | None,
        language: str,
        needs: bool = False,
        by_cover: bool = False,
    ) -> Line:
        """With no token it is the teacher, whom the caller has checked, and who alone can ask for `needs`."""

        def add(room: Room) -> Seat | None:
            if room.ended or room.is_adrift:
                raise room.refusal_once_ended()
            seat = None if token is None else room.state.seats.get(token_hash(token))
            if token is not None and seat is None:
                raise bad_token()
            room.audience.add(Listener(socket, seat))
            if needs and seat is None:
                room.audience.remotes[socket] = None
            return seat

        worker, seat = self._send(code, add)
        return Line(worker, socket, seat, language, by_cover)

    def class_changed(self, class_id: int) -> None:
        with self._around.database.reading() as db:
            codes = rooms.codes_of_class(db, class_id) + fixtures.knockouts_of_class(db, class_id)
        self.rooms_changed(codes)

    def rooms_changed(self, codes: Iterable[str]) -> None:
        """Returns when those that are live have heard. The others read the change when they are loaded."""
        self._tell(codes, Room.read_people)

    def in_play(self, school_id: int | None = None) -> InPlay:
        """A server that is alone has one school, and need not be told which."""
        return InPlay.of_all(worker.in_play for worker in list(self._workers.values()))

    def close(self) -> None:
        """Every room leaves memory, and its tablets are told to connect again."""
        self._closed = True
        self._tell(list(self._workers), Room.leave_memory)

    def live_codes(self) -> list[str]:
        return list(self._workers)

    def count_here(self) -> int:
        return len(self._workers)

    def _tell(self, codes: Iterable[str], call: Call) -> None:
        notices = [(worker, Message(call)) for worker in map(self._workers.get, codes) if worker]
        for notice in [notice for worker, notice in notices if worker.post(notice)]:
            with suppress(Refusal):  # It has left memory meanwhile.
                notice.wait()

    def _send(self, code: str, what: Request | Call) -> tuple[Worker, Any]:
        self._load_word_lists()
        message = Message(what)
        with self._lock:
            if self._closed:
                raise restarting()
            worker = self._workers.get(code)
            if not (worker and worker.post(message)):
                worker = self._start(code, message)
        return worker, message.wait()

    def _start(self, code: str, first: Message, lease: "Lease | None" = None) -> Worker:
        worker = self._workers[code] = Worker(
            code, self._around, self._own_random(), self._linger, self._idle_seconds, self._forget, lease
        )
        worker.post(first)
        worker.start()
        return worker

    def _load_word_lists(self) -> None:
        """Once and off the loop, before any room checks a name."""
        if not self._has_word_lists:
            with self._loading:
                self._around.aside(partial(is_rude, ""))
                self._has_word_lists = True

    def _forget(self, worker: Worker) -> None:
        with self._lock:
            if self._workers.get(worker.code) is worker:
                del self._workers[worker.code]

    def _own_random(self) -> Random:
        return Random(self._random.random())

    def _linger(self) -> float:
        sockets = sum(worker.sockets for worker in list(self._workers.values()))
        return min(_LINGER_A_SOCKET * sockets, _LONGEST_LINGER)


def open_directory(database: Database, transport: Transport, aside: Aside = operator.call) -> Directory:
    if not database.store.is_shared:
        return Directory(database, transport, aside)
    from .district import SharedDirectory

    return SharedDirectory(database, transport, aside)
