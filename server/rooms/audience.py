"""The sockets in a room: who is online, and what each has last been sent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from .. import limits
from ..game import views as game_views
from ..game.needs import Need
from ..store.rooms import Seat
from . import views
from .fixture_views import entrants_part, tournament_part
from .state import RoomState

AWAY_AFTER = 3  # seconds; a reload takes less
EXPECTED_FOR = 60  # seconds for a tablet to connect, after joining or a restart


class Transport(Protocol):
    def send(self, event: str, message: Mapping[str, object], sockets: list[str]) -> None: ...

    def disconnect(self, socket: str) -> None: ...


@dataclass(slots=True)
class Listener:
    socket: str
    seat: Seat | None  # the teacher has none
    view: Mapping[str, Any] | None = None
    me: views.Me | None = None
    revision: object = None  # at which those two were built

    @property
    def tablet(self) -> int | None:
        return self.seat.tablet if self.seat else None


class Audience:
    def __init__(self, transport: Transport, monotonic: Callable[[], float]) -> None:
        self._transport, self._monotonic = transport, monotonic
        self._connected: dict[int | None, int] = {}  # sockets, by tablet
        self._left_at: dict[int | None, float] = {}
        self._expected_until: dict[int, float] = {}
        self._clock_jumps = 0
        self._stamp: views.RoomsPart | None = None
        self.listeners: dict[str, Listener] = {}
        self.remotes: dict[str, list[Need] | None] = {}  # the teacher's sockets that asked who needs help

    @property
    def has_teacher(self) -> bool:
        return None in self._connected

    def has_gone(self, tablet: int) -> bool:
        """It is not connected, and has either left or had its time to come."""
        if tablet in self._connected or tablet in self._left_at:
            return tablet in self._left_at
        return not self._is_expected(tablet, self._monotonic())

    def add(self, listener: Listener) -> None:
        """A new socket may come before the old one has died, so it is the oldest that gives way."""
        self.listeners[listener.socket] = listener
        self._connected[listener.tablet] = self._connected.get(listener.tablet, 0) + 1
        self._left_at.pop(listener.tablet, None)
        same = [other.socket for other in self.listeners.values() if other.tablet == listener.tablet]
        for socket in same[: -(limits.SOCKETS_A_TABLET if listener.seat else limits.TEACHER_SOCKETS_A_ROOM)]:
            self._send_away(socket, "replaced")

    def drop(self, socket: str) -> None:
        self.remotes.pop(socket, None)
        if listener := self.listeners.pop(socket, None):
            self._connected[listener.tablet] -= 1
            if not self._connected[listener.tablet]:
                del self._connected[listener.tablet]
                self._left_at[listener.tablet] = self._monotonic()

    def presence(self, tablets: dict[int, int]) -> tuple[set[int], set[int], set[int]]:
        """The pupils who are online; those who are or only just were; and those not yet due to be."""
        now = self._monotonic()
        online, lately, expected = set[int](), set[int](), set[int]()
        for player, tablet in tablets.items():
            if tablet in self._connected:
                online.add(player)
            elif tablet in self._left_at:
                if now - self._left_at[tablet] < AWAY_AFTER:
                    lately.add(player)
            elif self._is_expected(tablet, now):
                expected.add(player)
        return online, online | lately, expected

    def expect_again(self, since: float) -> None:
        """Those who have left since then could not have come back, so no hand should close without them."""
        for tablet, left_at in list(self._left_at.items()):
            if tablet is not None and left_at >= since:
                del self._left_at[tablet]
                self._expected_until[tablet] = self._monotonic() + EXPECTED_FOR

    def send_all_away(self, why: str) -> None:
        for socket in list(self.listeners):
            self._send_away(socket, why)

    def publish(self, state: RoomState, now: float, clock_jumps: int, trouble: bool) -> None:
        """Each view is built once, and goes only to those for whom it has changed."""
        game, resend = state.game, clock_jumps != self._clock_jumps
        self._clock_jumps = clock_jumps
        by_tablet: dict[int, list[Seat]] = {}
        for seat in state.seats.values():
            by_tablet.setdefault(seat.tablet, []).append(seat)

        channels: dict[int | None, list[Listener]] = {}
        teachers, mine, unseated = [], [], []
        for listener in self.listeners.values():
            if listener.seat is None:
                teachers.append(listener)
                continue
            seats = by_tablet.get(listener.seat.tablet, [])
            if state.current(listener.seat) is None:
                unseated.append(listener.socket)
            elif playing := [seat.player for seat in seats if views.is_playing(state, seat)]:
                channel = game.channel_of(playing[0])
                was, revision = listener.revision, game.revision(channel)
                listener.revision = channel, revision, state.revision
                if revision is not None and listener.revision == was and not resend:
                    continue
                channels.setdefault(channel, []).append(listener)
            mine.append((listener, views.me(state, listener.seat.tablet, seats)))

        built: list[tuple[Mapping[str, Any], list[Listener]]] = [
            (views.tablets_view(state, channel), group) for channel, group in channels.items()
        ]
        if teachers:
            _, present, _ = self.presence(state.tablets())
            overview = {
                **game_views.overview(game, state.names),
                **views.teachers_part(state, present, trouble),
                **entrants_part(state),
                **views.animals(state, game.scores.players),
            }
            built.append((overview, teachers))
        stamp = views.RoomsPart(seq=state.stored.seq, now=now, game=state.stored.id, demo=state.record.demo)
        self._stamp = stamp
        billed = tournament_part(state.billing)
        for view, group in built:
            self._send_view({**view, **billed, "game": stamp["game"]}, stamp, group, resend)
        for listener, me in mine:
            if listener.me != me:
                listener.me = me
                self._transport.send("me", me, [listener.socket])
        for socket in unseated:
            self._send_away(socket, "seat_lost")

    def stand_still(self, now: float) -> None:
        """While the store is away, each is shown their last view again, so that no countdown runs out."""
        for listener in list(self.listeners.values()):
            if listener.view and self._stamp:
                trouble = {} if listener.seat else {"trouble": True}
                listener.view = {**listener.view, **trouble}
                self._transport.send("view", {**listener.view, **self._stamp, "now": now}, [listener.socket])

    def publish_needs(self, needs: list[Need]) -> None:
        if behind := [socket for socket, told in self.remotes.items() if told != needs]:
            self.remotes |= dict.fromkeys(behind, needs)
            self._transport.send("needs", {"needs": needs}, behind)

    def _is_expected(self, tablet: int, now: float) -> bool:
        return now < self._expected_until.setdefault(tablet, now + EXPECTED_FOR)

    def _send_view(
        self, view: Mapping[str, Any], stamp: views.RoomsPart, group: list[Listener], resend: bool
    ) -> None:
        # Most of a group hold the very same last view, so it is compared once.
        last_views = {id(listener.view): listener.view for listener in group}
        stale = {key for key, last in last_views.items() if resend or last != view}
        if behind := [listener.socket for listener in group if id(listener.view) in stale]:
            self._transport.send("view", {**view, **stamp}, behind)
        for listener in group:
            listener.view = view

    def _send_away(self, socket: str, why: str) -> None:
        self.drop(socket)
        self._transport.send("gone", {"why": why}, [socket])
        self._transport.disconnect(socket)
