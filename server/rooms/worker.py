"""A room's queue and its one worker, which alone touches the room. It also times the publishing."""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from threading import Condition, Lock, Thread
from typing import TYPE_CHECKING, Any, NamedTuple

from ..faults import restarting
from ..game.game import Game
from ..maths.puzzles import Puzzle
from ..text import Refusal, Text
from .robots import Robots
from .room import Request, Room, Surroundings

if TYPE_CHECKING:
    from .district.lease import Lease

log = logging.getLogger(__name__)

_TICK = 1  # seconds between looks at the clock and at who is away
_BURST_GAP = 0.008  # commands that come within this time of one another are answered before any view
_MERGE = 0.05  # changes that follow a publication within this time go out together
_NEVER = float("inf")

Call = Callable[[Room], object]


class InPlay(NamedTuple):
    """What is open in a room, which nobody may look up."""

    hands: frozenset[tuple[int, ...]] = frozenset()  # the values, sorted
    puzzles: frozenset[Puzzle] = frozenset()

    @classmethod
    def of_all(cls, rooms: Iterable["InPlay"]) -> "InPlay":
        each = list(rooms)
        return cls(
            frozenset(hand for room in each for hand in room.hands),
            frozenset(puzzle for room in each for puzzle in room.puzzles),
        )


def _held() -> Lock:
    (lock := Lock()).acquire()
    return lock


@dataclass(slots=True)
class Message:
    """A request, which is answered after a commit, or a call to make between commits."""

    what: Request | Call
    _outcome: Any = None
    _unanswered: Lock = field(default_factory=_held)

    def settle(self, outcome: object) -> None:
        self._outcome = outcome
        self._unanswered.release()

    def wait(self) -> Any:
        self._unanswered.acquire()
        if isinstance(self._outcome, Refusal):
            raise self._outcome
        return self._outcome


class Worker:
    def __init__(
        self,
        code: str,
        around: Surroundings,
        random: Random,
        linger: Callable[[], float],
        idle_seconds: float,
        on_stop: Callable[["Worker"], None],
        lease: "Lease | None" = None,
    ) -> None:
        self.lease = lease
        self.code, self._around, self._random = code, around, random
        self._linger, self._idle_seconds, self._on_stop = linger, idle_seconds, on_stop
        self._queue, self._arrived, self._stopped = list[Message](), Condition(Lock()), False
        self._batch, self._refusal = list[Message](), restarting()
        self._published_at, self._publish_at, self._publish_by = -_NEVER, _NEVER, _NEVER
        self._tick_at = self._heard_at = around.monotonic()
        self._shown: object = None
        # What others may read at any time. Each is replaced whole, after a commit.
        self.in_play, self.sockets = InPlay(), 0

    def start(self) -> None:
        Thread(target=self._run, daemon=True).start()

    def post(self, message: Message) -> bool:
        """False if the room has left memory."""
        with self._arrived:
            if not self._stopped:
                self._queue.append(message)
                self._arrived.notify()
            return not self._stopped

    def why_stopped(self) -> Refusal:
        return Refusal(self._refusal.code, self._refusal.reason)  # Each sender raises one of their own.

    def _run(self) -> None:
        try:
            room = Room(self.code, self._around, self._random, self.lease)
        except Exception as error:
            self._stop(error if isinstance(error, Refusal) else self._unreadable())
            return
        robots = Robots(self._random) if room.state.record.demo else None
        try:
            while not room.ended:
                self._take_turn(room, robots)
        except Exception:
            log.exception("Fault in room %s", self.code)
            room.ended = "restart"
        self._stop(room.refusal_once_ended())
        time.sleep(_BURST_GAP)  # The last acknowledgements go out before their sockets close.
        room.audience.send_all_away(room.ended or "restart")

    def _take_turn(self, room: Room, robots: Robots | None) -> None:
        self._wait_for_messages(room)
        if room.ended:
            return
        now, scene = self._around.monotonic(), _scene(room)
        changed = urgent = bool(self._batch)
        if self._batch:
            self._heard_at = now
            urgent = self._answer_batch(room)
        if now >= self._tick_at or room.until_due() == 0:
            self._tick_at = now + _TICK
            room.answer(robots.play(room) if robots and not room.is_adrift else [])
            if room.state.record.asleep and not room.audience.has_teacher:
                room.ended = "closed"
            shown, self._shown = self._shown, _untold(room)
            changed |= shown != self._shown
            if not changed:
                room.publish_needs()
        self.sockets = len(room.audience.listeners)
        if _scene(room) != scene or self._published_at == -_NEVER:
            self.in_play, changed, urgent = in_play_of(room.state.game), True, True
        if changed:
            self._plan_publishing(urgent)
        if self._around.monotonic() >= self._publish_at and not room.ended:
            time.sleep(0)  # Those who have just been answered are acknowledged first.
            room.publish()
            self._published_at, self._publish_at, self._publish_by = self._around.monotonic(), _NEVER, _NEVER

    def _wait_for_messages(self, room: Room) -> None:
        now = self._around.monotonic()
        seconds = min(room.until_due(), self._tick_at - now, self._publish_at - now)
        with self._arrived:
            if not self._queue and seconds > 0:
                self._arrived.wait(seconds)
            self._batch, self._queue = self._queue, []
            if not (self._batch or room.audience.listeners) and now - self._heard_at > self._idle_seconds:
                self._stopped, room.ended = True, "idle"

    def _answer_batch(self, room: Room) -> bool:
        """Whether anybody is waiting to see the result."""
        urgent = False
        for message in [message for message in self._batch if not isinstance(message.what, Request)]:
            assert callable(message.what)
            try:
                outcome = message.what(room)
            except Refusal as refusal:
                outcome = refusal
            self._batch.remove(message)
            message.settle(outcome)
            urgent, self._tick_at = True, -_NEVER
        requests = [message.what for message in self._batch if isinstance(message.what, Request)]
        if requests:
            replies = room.answer(requests)
            self.in_play = in_play_of(room.state.game)
            for message, reply in zip(self._batch, replies, strict=True):
                message.settle(reply)
            self._batch = []
        return urgent or any(request.by_teacher for request in requests)

    def _plan_publishing(self, urgent: bool) -> None:
        """A mere count or score lingers in a full school, so that answers need not wait for views."""
        now = self._around.monotonic()
        earliest = max(now, self._published_at + _MERGE + (0 if urgent else self._linger()))
        self._publish_by = min(self._publish_by, earliest + _MERGE)
        self._publish_at = min(max(self._publish_by - _MERGE, now + _BURST_GAP), self._publish_by)

    def _stop(self, refusal: Refusal) -> None:
        with self._arrived:
            self._stopped, self._refusal = True, refusal
        self._on_stop(self)
        for message in self._batch + self._queue:
            message.settle(self.why_stopped())

    def _unreadable(self) -> Refusal:
        log.exception("Room %s could not be read", self.code)
        reason = Text("This room’s game cannot be read. The teacher can open a new room.")
        return Refusal("unreadable_room", reason)


def _scene(room: Room) -> object:
    """A change in this is more than a count or a score."""
    game = room.state.game
    return game.step, game.paused, game.deadline(), [(hand.id, hand.clock) for hand in game.live_hands()]


def _untold(room: Room) -> object:
    """What can change the views with no message to the room."""
    _, present, _ = room.audience.presence(room.state.tablets())
    return room.state.stored.seq, present, room.clock.jumps, room.in_trouble, len(room.audience.listeners)


def in_play_of(game: Game) -> InPlay:
    hands = game.hands_in_play()
    puzzles = (game.puzzle_of(hand) for hand in hands)
    return InPlay(
        frozenset(game.rules_of(hand).values_of(hand.cards) for hand in hands),
        frozenset(proved.puzzle for proved in puzzles if proved),
    )
