"""A live room: a batch of requests is decided in memory, saved, and only then answered.

Only its worker calls it, one call at a time, so the store may take as long as it likes.
"""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from .. import limits
from ..faults import DATABASE_AWAY, FAULT, MaybeSaved, NotSaved, no_such_room, restarting
from ..game.commands import Command
from ..game.moment import Json, Moment
from ..game.needs import needs_help
from ..levels.keeper import Keeper
from ..locales import translate
from ..store import games
from ..store.database import Database, utc_now
from ..store.rooms import Seat
from ..text import Refusal, Text
from . import fixtures, joining, register, seating
from .audience import AWAY_AFTER, Audience, Transport
from .clock import GameClock
from .commands import Envelope, JoinRequest
from .hosting import carry_out, not_seated, read_command
from .receipts import TEACHER, Receipts
from .state import LostSeat, RoomState
from .turn import Aside, Turn

if TYPE_CHECKING:
    from .district.lease import Lease

log = logging.getLogger(__name__)

_CLOCK_SAVED_EVERY = 2  # seconds that a crash can add to a hand
_TEACHER_NOTED_EVERY = 300
_TROUBLE_SHOWN_FOR = 20
_DISTRICT_TROUBLE_SHOWN_FOR = 3  # It asks nothing of the teacher, and ends by itself.
_BY_LEVELS = "start", "arrange_teams", "arrange_tables"
_LONG_AGO = float("-inf")

Outcome = Json | Refusal | None


@dataclass(frozen=True)
class Surroundings:
    database: Database
    transport: Transport
    aside: Aside
    monotonic: Callable[[], float]


class Sent(NamedTuple):
    """A command from a socket, which may be sent again."""

    seat: Seat | None  # the socket's own; the teacher has none
    envelope: Envelope
    message: object


class Request(NamedTuple):
    what: Sent | JoinRequest | Command  # a bare command is the teacher's, over HTTP
    language: str
    by_cover: bool = False

    @property
    def by_teacher(self) -> bool:
        return self.what.seat is None if isinstance(self.what, Sent) else isinstance(self.what, Command)

    @property
    def goes_by_levels(self) -> bool:
        return self.by_teacher and isinstance(self.what, Sent) and self.what.envelope.type in _BY_LEVELS


def reply_for(outcome: Outcome, language: str) -> Json:
    if isinstance(outcome, Refusal):
        return {"ok": False, **outcome.as_json(translate(outcome.reason, language))}
    fields = (outcome or {}).items()
    return {"ok": True} | {k: translate(v, language) if isinstance(v, Text) else v for k, v in fields}


class Room:
    def __init__(self, code: str, around: Surroundings, random: Random, lease: "Lease | None" = None) -> None:
        self.code, self._around, self._random, self._lease = code, around, random, lease
        self._adrift_since: float | None = None
        self.audience = Audience(around.transport, around.monotonic)
        self.clock = GameClock(around.monotonic)
        self.ended: str | None = None  # why it must leave memory
        self._allowance = limits.Allowance(limits.COMMANDS_A_SECOND, limits.COMMAND_BURST, around.monotonic)
        self._saved_at, self._failed_at = around.monotonic(), _LONG_AGO
        with around.database.reading() as db:
            self.state, self._receipts = RoomState.load(db, code), Receipts(db, code)
        self._read_profiles()
        self.clock.set(self.state.stored.clock)
        # Nothing is settled first: with everybody away, the rules would close the hand.
        self._must_pause = self.state.game.running
        self._people_changed = True
        self.answer([])

    def answer(self, requests: list[Request], again: bool = False) -> list[Json]:
        """Settle what is due, carry the requests out, and save it all in one commit."""
        if self.is_adrift and not self.ended:
            self._recover(self.state.lost)
        refusal, lost = self.refusal_once_ended(), self.state.lost.copy()
        if self.is_adrift and not self.ended:
            refusal = NotSaved(DATABASE_AWAY)
        resent = [self._may_have_counted(request) for request in requests]
        try:
            if not (self.ended or self.is_adrift):
                if not self.state.game.started and any(request.goes_by_levels for request in requests):
                    self.state.profiles.doubt_pupils()
                    self._read_profiles()
                replies = self._decide_and_save(requests)
                if self.state.profiles.in_doubt:
                    self._reread(self._read_profiles)
                return replies
        except NotSaved as not_saved:
            self._failed_at, refusal = self._around.monotonic(), not_saved
            self._recover(lost)
            if isinstance(not_saved, MaybeSaved):
                return [self._settle(request, again) for request in requests]
            if self._lease and self.ended:
                refusal = self.refusal_once_ended()
        except Exception:
            self._recover(lost)
            if not again:  # Only the request that causes it should fail, and a race with the desk not at all.
                return [reply for one in [[r] for r in requests] or [[]] for reply in self.answer(one, True)]
            log.exception("Fault in room %s", self.code)
            refusal = Refusal("fault", FAULT)
            if not requests:  # The rules cannot go on by themselves. The teacher can void the hand, or end.
                self._must_pause = True
        return [
            reply_for(restarting() if unsure and isinstance(refusal, NotSaved) else refusal, request.language)
            for request, unsure in zip(requests, resent, strict=True)
        ]

    def _may_have_counted(self, request: Request) -> bool:
        """When it was sent before. Then it must never be told that it did not."""
        if not self._lease:
            return False
        if isinstance(what := request.what, Sent):
            return self._receipts.may_have(what.envelope.id)
        return isinstance(what, JoinRequest)

    def _settle(self, request: Request, again: bool) -> Json:
        """After a commit that may have been made. A command's id, or a join's token, makes it count once."""
        if isinstance(request.what, Command):
            return reply_for(MaybeSaved(), request.language)
        return reply_for(restarting(), request.language) if again else self.answer([request], True)[0]

    def read_people(self) -> None:
        """The desk has changed or erased pupils, or the room itself."""
        if not self.is_adrift:  # It reads everything before it does anything.
            self._reread(self._read_people)
        self.answer([])

    def refusal_once_ended(self) -> Refusal:
        return no_such_room() if self.ended == "closed" else restarting()

    def leave_memory(self) -> None:
        self.ended = self.ended or "restart"

    def publish(self) -> None:
        if self.is_adrift:
            self.audience.stand_still(self.clock.now())
            return
        self.audience.publish(self.state, self.clock.now(), self.clock.jumps, self.in_trouble)
        self.publish_needs()

    def publish_needs(self) -> None:
        """They change with time alone, and are worked out only while a remote is listening."""
        if self.audience.remotes and not self.is_adrift:
            self.audience.publish_needs(needs_help(self.state.game, self._turn().moment))

    @property
    def in_trouble(self) -> bool:
        shown_for = _DISTRICT_TROUBLE_SHOWN_FOR if self._lease else _TROUBLE_SHOWN_FOR
        return self._around.monotonic() - self._failed_at < shown_for

    @property
    def is_adrift(self) -> bool:
        """A district's database is away, and memory may not agree with it. Nothing is decided or shown."""
        return self._adrift_since is not None

    def until_due(self) -> float:
        """Seconds to the game's next deadline."""
        deadline = self.state.game.deadline() if self.clock.running else None
        return float("inf") if deadline is None else max(0, deadline - self.clock.now())

    def _decide_and_save(self, requests: list[Request]) -> list[Json]:
        state, before = self.state, self.state.events_so_far
        ids = (request.what.envelope.id for request in requests if isinstance(request.what, Sent))
        self._receipts.look_up(self._around.database, ids)
        turn = self._turn()
        self._catch_up(turn, any(request.by_teacher for request in requests))
        replies = []
        for what, language, by_cover in requests:
            seats, game, events = dict(state.seats), state.stored.id, state.events_so_far
            turn.language, turn.by_cover = language, by_cover
            replies.append(self._reply(turn, what))
            if state.stored.id != game:
                self.clock.set(0)
            if (state.seats, state.stored.id) != (seats, game):
                turn = self._turn()
            if state.events_so_far != events:
                state.settle(turn.moment)
        self._receipts.write(state)

        now = self._around.monotonic()
        clock_is_old = now - self._saved_at >= _CLOCK_SAVED_EVERY and state.game.running
        if state.events_so_far != before:
            self._saved_at = now
        elif clock_is_old or self._saved_at == _LONG_AGO:
            state.write_rows(partial(games.save_clock, game_id=state.stored.id, now=turn.moment.now))
            self._saved_at = now
        if (writes := state.take_writes()) and self._lease:
            self._lease.save(writes, state.game)
        elif writes:
            self._around.database.save(writes)
        self.clock.run(state.game.running)
        self._must_pause = self._people_changed = False
        if state.record.closed:
            self.ended = "closed"
        return replies

    def _catch_up(self, turn: Turn, by_teacher: bool) -> None:
        """Whatever time, the desk, or tablets coming and going have made due."""
        state, game, moment = self.state, self.state.game, turn.moment
        if by_teacher or self.audience.has_teacher:
            now = utc_now()
            if abs((now - state.record.used_at).total_seconds()) > _TEACHER_NOTED_EVERY:
                state.change_record(used_at=now)
        if self._must_pause and game.running:
            turn.play(game.interrupt())
        if self._people_changed:
            turn.play(seating.show_out_erased(state))
            register.call(turn, {})
            seating.follow_line_up(turn)
            if game.started and not game.finished:
                fixtures.withhold_heats(turn)
        for player in sorted(moment.online - game.scores.players.keys()):
            seating.admit(turn, player)
        state.settle(moment)

    def _reply(self, turn: Turn, what: Sent | JoinRequest | Command) -> Json:
        try:
            if isinstance(what, Sent):
                return self._reply_once(turn, what)
            if isinstance(what, JoinRequest):
                return reply_for(joining.join(turn, what), turn.language)
            return reply_for(carry_out(turn, what, None, None), turn.language)
        except NotSaved:
            raise
        except Refusal as refusal:
            return reply_for(refusal, turn.language)

    def _reply_once(self, turn: Turn, sent: Sent) -> Json:
        envelope, events = sent.envelope, self.state.events_so_far
        seat = sent.seat and self._acting_seat(sent.seat, envelope)
        sender = seat.player if seat else TEACHER
        allowed = seat is None or self._allowance.take(sender)
        if first := self._receipts.first_reply(sender, envelope.id):
            return first
        if not allowed:
            raise Refusal("too_fast", Text("That is too many taps at once. Slow down a little."))
        try:
            command = read_command(envelope.type, sent.message, by_pupil=seat is not None)
            outcome = carry_out(turn, command, seat, envelope.game)
        except NotSaved:
            raise
        except Refusal as refusal:
            outcome = refusal
        reply = reply_for(outcome, turn.language)
        self._receipts.add(
            sender, envelope.id, reply, self.state.events_so_far != events, _names_a_pupil(outcome)
        )
        return reply

    def _acting_seat(self, own: Seat, envelope: Envelope) -> Seat:
        """A tablet speaks for the pupils who sit at it, and for no others. One who waits can only leave."""
        seat = self.state.current(own)
        if seat and envelope.player not in (None, seat.player):
            seat = next(
                (s for s in self.state.seats_of(envelope.player or 0) if s.tablet == own.tablet), None
            )
        if seat is None or (seat.waiting and envelope.type != "leave"):
            raise not_seated()
        return seat

    def _turn(self) -> Turn:
        state, around, tablets = self.state, self._around, self.state.tablets()
        online, present, expected = self.audience.presence(tablets)
        moment = Moment(
            self.clock.now(),
            self._random,
            online,
            present,
            tablets,
            state.profiles.ratings,
            state.names,
            expected,
            learners=state.profiles,
            class_bests=state.profiles.class_bests,
        )
        return Turn(state, moment, "en", around.database, around.aside, self.audience.has_gone)

    def _recover(self, lost: deque[LostSeat]) -> None:
        """Make memory agree with the disk again. The clock waits until something has been saved."""
        self.clock.run(False)
        self.clock.jumps += 1
        self._saved_at = _LONG_AGO
        game, now = self.state.stored.id, self.clock.now()
        self._reread(self._read_all)
        self.state.lost = lost  # It is not stored, and the undo of a removal needs it.
        if self._lease and not self.is_adrift:  # Nobody could answer since the clock was last saved.
            now = self.state.stored.clock
        self.clock.set(now if game == self.state.stored.id or self.is_adrift else self.state.stored.clock)

    def _read_all(self) -> None:
        if self._lease and not self._lease.begin_afresh():
            self.leave_memory()
            return
        with self._around.database.reading() as db:
            self.state = RoomState.load(db, self.code)
        self._people_changed = True
        self._read_profiles()
        if self._adrift_since is not None:
            self.audience.expect_again(self._adrift_since - AWAY_AFTER)
            self._adrift_since = None

    def _read_people(self) -> None:
        with self._around.database.reading() as db:
            self.state.read_people(db)
        self._people_changed = True
        self._read_profiles()

    def _read_profiles(self) -> None:
        self.state.profiles.refresh(Keeper(self._around.database, self._around.aside))

    def _reread(self, read: Callable[[], None]) -> None:
        """A room that cannot be read leaves memory, unless it only has to wait for a district's database."""
        try:
            read()
        except Exception as error:
            if self._lease and isinstance(error, NotSaved):
                self._failed_at = self._around.monotonic()
                self._adrift_since = self._adrift_since or self._failed_at
                self.clock.run(False)
                return
            is_gone = isinstance(error, Refusal) and error.code == "no_such_room"
            self.ended = "closed" if is_gone else "restart"
            if not is_gone:
                log.exception("Room %s could not be read", self.code)


def _names_a_pupil(outcome: Outcome) -> bool:
    said = outcome.reason if isinstance(outcome, Refusal) else (outcome or {}).get("message")
    return isinstance(said, Text) and "name" in said.values
