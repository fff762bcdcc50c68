"""A live room: commands take their turn, are committed, and only then acknowledged and published.

Nothing here yields between reading the state and committing, so green threads need no lock.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from threading import Event

import msgspec
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from ..game.commands import Command, Pause
from ..game.moment import Json, Moment
from ..game.play import settle
from ..game.reading import read
from ..locales import translate
from ..store import games, rooms
from ..text import Refusal, Text
from . import door, limits
from .audience import Audience, Listener, Transport
from .clock import GameClock
from .commands import Envelope, JoinRequest
from .hosting import carry_out
from .state import RoomState, bad_token, no_such_room, token_hash

log = logging.getLogger(__name__)

NOT_SAVED = Text("That could not be saved, so it did not count. The laptop’s disk may be full.")
_FAULT = Text("Something went wrong, and nothing was changed. Try again.")
_CLOCK_SAVED_EVERY = 2  # seconds that a crash can add to a hand
_TROUBLE_SHOWN_FOR = 20
_TEACHER = 0

Work = Callable[[Connection, Moment], Json | Refusal | None]


@dataclass
class Ticket:
    work: Work
    language: str = "en"
    receipt: tuple[int, str] | None = None  # the sender and the command's id
    reply: Json | None = None


def reply_for(outcome: Json | Refusal | None, language: str) -> Json:
    if isinstance(outcome, Refusal):
        return {"ok": False, "error": outcome.code, "message": translate(outcome.reason, language)}
    fields = (outcome or {}).items()
    return {"ok": True} | {k: translate(v, language) if isinstance(v, Text) else v for k, v in fields}


class Room:
    def __init__(
        self, code: str, engine: Engine, transport: Transport, monotonic: Callable[[], float], random: Random
    ) -> None:
        self.code, self._engine, self._monotonic, self._random = code, engine, monotonic, random
        self.audience = Audience(transport, monotonic)
        self.clock = GameClock(monotonic)
        self.changed = Event()
        self.retired = False
        self._allowance = limits.Allowance(limits.COMMANDS_A_SECOND, limits.COMMAND_BURST, monotonic)
        self._queue: list[Ticket] = []
        self._saved_at = monotonic()
        self._failed_at: float | None = None
        with engine.connect() as db:
            self.state = RoomState.load(db, code)
        self.clock.set(self.state.stored.clock)
        if self.state.game.running:
            self._commit([self._as_teacher(Pause(), "en")])

    def listen(self, socket: str, token: str | None, language: str) -> None:
        """With no token, the caller has already seen the teacher's key."""
        seat = None if token is None else self.state.seats.get(token_hash(token))
        if token is not None and seat is None:
            raise bad_token()
        self.audience.add(Listener(socket, seat, language))
        self.changed.set()

    def stop_listening(self, socket: str) -> None:
        self.audience.drop(socket)
        self.changed.set()

    def join(self, request: JoinRequest, language: str) -> Json:
        return self._take_turn(
            Ticket(lambda db, m: door.join(self.state, db, request, language, m), language)
        )

    def order(self, command: Command, language: str) -> Json:
        """A teacher's command that came over HTTP."""
        return self._take_turn(self._as_teacher(command, language))

    def command(self, socket: str, message: object) -> Json:
        listener = self.audience.listeners.get(socket)
        language = listener.language if listener else "en"
        try:
            return self._take_turn(self._ticket(listener, message))
        except Refusal as refusal:
            return reply_for(refusal, language)

    def tick(self) -> None:
        """Settle what has fallen due, keep the clock safe, and publish."""
        self.clock.now()
        if self.state.game.running:
            self._commit([])
        if self.retired:
            return
        if self.state.record.closed:
            self.retire("closed")
            return
        trouble = self._failed_at is not None and self._monotonic() - self._failed_at < _TROUBLE_SHOWN_FOR
        self.audience.publish(self.state, self.clock.now(), self.clock.jumps, trouble)

    def seconds_to_deadline(self) -> float | None:
        deadline = self.state.game.deadline() if self.clock.running else None
        return None if deadline is None else max(0, deadline - self.clock.now())

    def retire(self, why: str) -> None:
        self.retired = True
        self.audience.send_all_away(why)
        self.changed.set()

    def reload(self) -> None:
        """Make memory agree with the disk again. A room that cannot be read leaves memory."""
        shown = self.state.stored.id, self.clock.now()
        try:
            with self._engine.connect() as db:
                self.state = RoomState.load(db, self.code)
        except Refusal:
            self.retire("closed")
        except Exception:
            log.exception("Room %s could not be read", self.code)
            self.retire("restart")
        else:
            self.clock.set(shown[1] if shown[0] == self.state.stored.id else self.state.stored.clock)
            self.changed.set()

    def _as_teacher(self, command: Command, language: str) -> Ticket:
        return Ticket(lambda db, moment: carry_out(self.state, db, command, None, language, moment), language)

    def _ticket(self, listener: Listener | None, message: object) -> Ticket:
        if listener is None:
            raise bad_token()
        claimed = message.get("as") if isinstance(message, dict) else None
        player = self._acting(listener, claimed)
        if player is not None and not self._allowance.take(player):
            raise Refusal("too_fast", Text("That is too many taps at once. Slow down a little."))
        envelope = read(message, Envelope)
        kind = Command.types.get(envelope.type)
        if kind is None:
            raise Refusal("unknown_command", Text("There is no such command."))
        if ("teacher" if player is None else "pupil") not in kind.senders:
            reason = (
                Text("Only a pupil can do that.") if player is None else Text("Only the teacher can do that.")
            )
            raise Refusal("forbidden", reason)
        command = read(message, kind)

        def work(db: Connection, moment: Moment) -> Json | Refusal | None:
            return carry_out(self.state, db, command, player, listener.language, moment)

        return Ticket(work, listener.language, (player or _TEACHER, envelope.id))

    def _acting(self, listener: Listener, claimed: object) -> int | None:
        """A tablet speaks for the pupils who sit at it, and for no others."""
        if listener.seat is None:
            return None
        seat = self.state.seats.get(listener.seat.token_hash)
        if seat and not seat.waiting:
            if claimed in (None, seat.player):
                return seat.player
            if isinstance(claimed, int) and self.state.tablets().get(claimed) == seat.tablet:
                return claimed
        raise Refusal("not_seated", Text("That pupil is not on this tablet."))

    def _take_turn(self, ticket: Ticket) -> Json:
        self._queue.append(ticket)
        time.sleep(0)  # Commands that arrived together join the queue now, and share one commit.
        if ticket.reply is None:
            batch, self._queue = self._queue, []
            self._commit(batch)
            self.audience.last_heard = self._monotonic()
            self.changed.set()
        return ticket.reply or reply_for(Refusal("fault", _FAULT), ticket.language)

    def _commit(self, batch: list[Ticket]) -> None:
        refusal = no_such_room()
        try:
            if not (self.retired or self.state.record.closed):
                with self._engine.begin() as db:
                    replies = self._work_through(batch, db)
                for ticket, reply in zip(batch, replies, strict=True):
                    ticket.reply = reply
                return
        except DBAPIError as error:
            if self._failed_at is None or self._monotonic() - self._failed_at > _TROUBLE_SHOWN_FOR:
                log.error("Room %s could not save: %s", self.code, error.orig)
            self._failed_at, refusal = self._monotonic(), Refusal("not_saved", NOT_SAVED)
            self._recover()
        except Exception:
            log.exception("Fault in room %s", self.code)
            refusal = Refusal("fault", _FAULT)
            self._recover()
            if len(batch) > 1:  # Only the command that caused it should fail.
                for ticket in batch:
                    self._commit([ticket])
                return
        for ticket in batch:
            ticket.reply = reply_for(refusal, ticket.language)

    def _recover(self) -> None:
        """The clock waits until something has been saved again."""
        self.clock.run(False)
        self.clock.jumps += 1
        self._saved_at = -_CLOCK_SAVED_EVERY
        self.reload()

    def _work_through(self, batch: list[Ticket], db: Connection) -> list[Json]:
        state, seq = self.state, self.state.stored.seq
        earlier = rooms.find_receipts(
            db, self.code, {ticket.receipt[1] for ticket in batch if ticket.receipt}
        )
        fresh: dict[tuple[int, str], str] = {}
        replies: list[Json] = []
        moment = self._moment(db)
        settle(state.game, moment, state.unsaved)
        for ticket in batch:
            if ticket.receipt and (first := earlier.get(ticket.receipt) or fresh.get(ticket.receipt)):
                replies.append(msgspec.json.decode(first))
                continue
            seats, game_id = len(state.seats), state.stored.id
            try:
                outcome = ticket.work(db, moment)
            except Refusal as refusal:
                outcome = refusal
            replies.append(reply_for(outcome, ticket.language))
            if ticket.receipt:
                fresh[ticket.receipt] = msgspec.json.encode(replies[-1]).decode()
            if state.stored.id != game_id:
                self.clock.set(0)
            if (len(state.seats), state.stored.id) != (seats, game_id):
                moment = self._moment(db)
            settle(state.game, moment, state.unsaved)
        state.save(db)
        rooms.add_receipts(db, self.code, fresh)
        if state.stored.seq != seq:
            self._saved_at = self._monotonic()
        elif self._monotonic() - self._saved_at >= _CLOCK_SAVED_EVERY:
            games.save_clock(db, state.stored.id, moment.now)
            self._saved_at = self._monotonic()
        self.clock.run(state.game.running)
        return replies

    def _moment(self, db: Connection) -> Moment:
        tablets = self.state.tablets()
        online, present = self.audience.presence(tablets)
        strengths = cache(partial(games.strengths, db, self.code))
        return Moment(self.clock.now(), self._random, online, present, tablets, strengths, self.state.names)
