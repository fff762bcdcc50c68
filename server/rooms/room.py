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

from ..faults import FAULT, NOT_SAVED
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
from .hosting import carry_out, read_command
from .state import RoomState, bad_token, no_such_room, token_hash

log = logging.getLogger(__name__)

_SETTLED_EVERY = 0.5
_REFUSAL_SECONDS = 0.001  # so that a flood lets everybody else have a turn
_CLOCK_SAVED_EVERY = 2  # seconds that a crash can add to a hand
_TROUBLE_SHOWN_FOR = 20
_TEACHER = 0
_LONG_AGO = float("-inf")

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
        self.urgent = Event()  # more has changed than a count or a score
        self.retired = False
        self._allowance = limits.Allowance(limits.COMMANDS_A_SECOND, limits.COMMAND_BURST, monotonic)
        self._queue: list[Ticket] = []
        self._saved_at = self._settled_at = monotonic()
        self._failed_at: float | None = None
        with engine.connect() as db:
            self.state = RoomState.load(db, code)
        self.clock.set(self.state.stored.clock)
        # Nothing is settled first: with everybody away, the rules would close the hand.
        self._must_pause = self.state.game.running
        if self._must_pause:
            self._commit([])

    def listen(self, socket: str, token: str | None, language: str) -> None:
        """With no token, the caller has already seen the teacher's key."""
        seat = None if token is None else self.state.seats.get(token_hash(token))
        if token is not None and seat is None:
            raise bad_token()
        self.audience.add(Listener(socket, seat, language))
        self._settled_at = _LONG_AGO
        self.changed.set()
        self.urgent.set()

    def stop_listening(self, socket: str) -> None:
        self.audience.drop(socket)
        self.changed.set()

    def join(self, request: JoinRequest, language: str) -> Json:
        return self._take_turn(
            Ticket(lambda db, m: door.join(self.state, db, request, language, m), language)
        )

    def order(self, command: Command, language: str) -> Json:
        """A teacher's command that came over HTTP."""
        return self._take_turn(
            Ticket(lambda db, m: carry_out(self.state, db, command, None, language, m), language)
        )

    def command(self, socket: str, message: object) -> Json:
        listener = self.audience.listeners.get(socket)
        try:
            ticket = self._ticket(listener, message)
        except Refusal as refusal:
            time.sleep(_REFUSAL_SECONDS)
            return reply_for(refusal, listener.language if listener else "en")
        reply = self._take_turn(ticket)
        if listener and listener.seat is None:  # The teacher is watching for the result.
            self.urgent.set()
        return reply

    def tick(self) -> None:
        """Settle what has fallen due, keep the clock safe, and publish."""
        self.clock.now()
        due = self._monotonic() - self._settled_at >= _SETTLED_EVERY or self.until_due(1) == 0
        if due and self.state.game.running:
            self._commit([])
        if self.retired:
            return
        if self.state.record.closed:
            self.retire("closed")
            return
        trouble = self._failed_at is not None and self._monotonic() - self._failed_at < _TROUBLE_SHOWN_FOR
        self.audience.publish(self.state, self.clock.now(), self.clock.jumps, trouble)

    def until_due(self, at_most: float) -> float:
        """Seconds to the game's next deadline."""
        deadline = self.state.game.deadline() if self.clock.running else None
        return at_most if deadline is None else min(max(0, deadline - self.clock.now()), at_most)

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

    def _ticket(self, listener: Listener | None, message: object) -> Ticket:
        if listener is None:
            raise bad_token()
        if isinstance(message, Refusal):  # it could not even be read
            raise message
        envelope = read(message, Envelope)
        player = self._acting(listener, envelope.player)
        if player is not None and not (
            self._allowance.take(player) or self._has_receipt(player, envelope.id)
        ):
            raise Refusal("too_fast", Text("That is too many taps at once. Slow down a little."))

        def work(db: Connection, moment: Moment) -> Json | Refusal | None:
            command = read_command(envelope.type, message, by_pupil=player is not None)
            return carry_out(self.state, db, command, player, listener.language, moment)

        return Ticket(work, listener.language, (player or _TEACHER, envelope.id))

    def _has_receipt(self, player: int, command_id: str) -> bool:
        """A command that counted must never be told, when it is sent again, that it did not."""
        with self._engine.connect() as db:
            return (player, command_id) in rooms.find_receipts(db, self.code, [command_id])

    def _acting(self, listener: Listener, claimed: int | None) -> int | None:
        """A tablet speaks for the pupils who sit at it, and for no others."""
        if listener.seat is None:
            return None
        seat = self.state.still(listener.seat)
        if seat and not seat.waiting:
            if claimed is None or claimed == seat.player:
                return seat.player
            if self.state.tablets().get(claimed) == seat.tablet:
                return claimed
        raise Refusal("not_seated", Text("That pupil is not on this tablet."))

    def _take_turn(self, ticket: Ticket) -> Json:
        self._queue.append(ticket)
        time.sleep(0)  # Commands that arrived together join the queue now, and share one commit.
        if ticket.reply is None:
            batch, self._queue, scene = self._queue, [], self._scene()
            self._commit(batch)
            self.audience.last_heard = self._monotonic()
            self.changed.set()
            if self._scene() != scene:
                self.urgent.set()
        return ticket.reply or reply_for(Refusal("fault", FAULT), ticket.language)

    def _scene(self) -> object:
        game = self.state.game
        return game.step, game.paused, game.deadline(), [(hand.id, hand.clock) for hand in game.live_hands()]

    def _commit(self, batch: list[Ticket]) -> None:
        refusal, self._settled_at = no_such_room(), self._monotonic()
        try:
            if not (self.retired or self.state.record.closed):
                with self._engine.begin() as db:
                    replies = self._work_through(batch, db)
                self.clock.run(self.state.game.running)
                self._must_pause = False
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
            refusal = Refusal("fault", FAULT)
            self._recover()
            if not batch:  # The rules cannot go on by themselves. The teacher can void the hand, or end.
                self._must_pause = True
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
        self._saved_at = _LONG_AGO
        self.reload()

    def _work_through(self, batch: list[Ticket], db: Connection) -> list[Json]:
        state, seq = self.state, self.state.stored.seq
        earlier = rooms.find_receipts(
            db, self.code, {ticket.receipt[1] for ticket in batch if ticket.receipt}
        )
        fresh: dict[tuple[int, str], str] = {}
        replies: list[Json] = []
        moment = self._moment(db)
        if self._must_pause and state.game.running:
            state.play(state.game.decide(Pause(), None, moment), moment)
        settle(state.game, moment, state.unsaved)
        for ticket in batch:
            if ticket.receipt and (first := earlier.get(ticket.receipt) or fresh.get(ticket.receipt)):
                replies.append(msgspec.json.decode(first))
                continue
            seats, game_id, events = len(state.seats), state.stored.id, len(state.unsaved)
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
            if len(state.unsaved) != events:
                settle(state.game, moment, state.unsaved)
        state.save(db)
        rooms.add_receipts(db, self.code, fresh)
        if state.stored.seq != seq:
            self._saved_at = self._monotonic()
        elif self._monotonic() - self._saved_at >= _CLOCK_SAVED_EVERY:
            games.save_clock(db, state.stored.id, moment.now)
            self._saved_at = self._monotonic()
        return replies

    def _moment(self, db: Connection) -> Moment:
        tablets = self.state.tablets()
        online, present = self.audience.presence(tablets)
        strengths = cache(partial(games.strengths, db, self.code))
        names, expected = self.state.names, self.audience.expected(tablets)
        return Moment(self.clock.now(), self._random, online, present, tablets, strengths, names, expected)
