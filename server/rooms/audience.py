"""The sockets in a room: who is online, and what each has last been sent."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from msgspec import to_builtins

from ..game import views
from ..game.moment import Json
from ..store.rooms import Seat
from . import limits
from .state import RoomState

AWAY_AFTER = 3  # seconds; a reload takes less
EXPECTED_FOR = 60  # seconds for a tablet to connect, after joining or a restart


class Transport(Protocol):
    def send(self, event: str, message: Json, sockets: list[str]) -> None: ...

    def disconnect(self, socket: str) -> None: ...


@dataclass
class Listener:
    socket: str
    seat: Seat | None  # the teacher has none
    language: str
    view: Json | None = None
    me: Json | None = None

    @property
    def tablet(self) -> int | None:
        return self.seat.tablet if self.seat else None


class Audience:
    def __init__(self, transport: Transport, monotonic: Callable[[], float]) -> None:
        self._transport, self._monotonic = transport, monotonic
        self._last_seen: dict[int | None, float] = {}
        self._expected_until: dict[int | None, float] = {}
        self._clock_jumps = 0
        self.listeners: dict[str, Listener] = {}
        self.last_heard = monotonic()

    def add(self, listener: Listener) -> None:
        """A new socket may come before the old one has died, so it is the oldest that gives way."""
        self.listeners[listener.socket] = listener
        self._expected_until[listener.tablet] = float("-inf")
        same = [other.socket for other in self.listeners.values() if other.tablet == listener.tablet]
        for socket in same[: -(limits.SOCKETS_A_TABLET if listener.seat else limits.TEACHER_SOCKETS_A_ROOM)]:
            self._send_away(socket, "replaced")

    def drop(self, socket: str) -> None:
        if listener := self.listeners.pop(socket, None):
            self.last_heard = self._last_seen[listener.tablet] = self._monotonic()

    def presence(self, tablets: dict[int, int]) -> tuple[set[int], set[int]]:
        """The pupils who are online, and those who are or only just were."""
        now = self._monotonic()
        self._last_seen = {tablet: at for tablet, at in self._last_seen.items() if now - at < AWAY_AFTER}
        connected = {listener.tablet for listener in self.listeners.values()}
        online = {player for player, tablet in tablets.items() if tablet in connected}
        return online, online | {player for player, tablet in tablets.items() if tablet in self._last_seen}

    def expected(self, tablets: dict[int, int]) -> set[int]:
        """The pupils whose tablets have not had time to connect."""
        now, until = self._monotonic(), self._expected_until
        self._expected_until = {tablet: until.get(tablet, now + EXPECTED_FOR) for tablet in tablets.values()}
        return {player for player, tablet in tablets.items() if now < self._expected_until[tablet]}

    def send_all_away(self, why: str) -> None:
        for socket in list(self.listeners):
            self._send_away(socket, why)

    def publish(self, state: RoomState, now: float, clock_jumps: int, trouble: bool) -> None:
        """Each view is built once, and goes only to those for whom it has changed."""
        game, resend = state.game, clock_jumps != self._clock_jumps
        self._clock_jumps = clock_jumps
        by_tablet: dict[int | None, list[Seat]] = {}
        for seat in state.seats.values():
            by_tablet.setdefault(seat.tablet, []).append(seat)

        channels: dict[int | None, list[Listener]] = {}
        teachers, mine, gone = [], [], []
        for listener in self.listeners.values():
            if listener.seat is None:
                teachers.append(listener)
            elif (own := state.still(listener.seat)) is None:
                gone.append(listener.socket)
            else:
                seats = by_tablet[listener.tablet]
                mine.append((listener, _me(state, seats)))
                if not own.waiting:
                    channels.setdefault(game.channel_of(listener.seat.player), []).append(listener)

        # Everything is built before anything is sent: a send can let another command in.
        about = {"game": state.stored.id, "demo": state.record.demo}
        built = [
            (views.shared(game, channel, state.names) | about, group) for channel, group in channels.items()
        ]
        if teachers:
            built.append((self._overview(state) | about | {"trouble": trouble}, teachers))
        stamp = {"seq": state.stored.seq, "now": now}
        for view, group in built:
            behind = [listener.socket for listener in group if resend or listener.view != view]
            for listener in group:
                listener.view = view
            if behind:
                self._transport.send("view", view | stamp, behind)
        for listener, me in mine:
            if listener.me != me:
                listener.me = me
                self._transport.send("me", me, [listener.socket])
        for socket in gone:
            self._send_away(socket, "seat_lost")

    def _overview(self, state: RoomState) -> Json:
        game, record, tablets = state.game, state.record, state.tablets()
        seated, (_, present) = game.scores.seated(), self.presence(tablets)
        waiting = [
            {"seat": seat.id, "name": state.names[seat.player], "returning": seat.player in seated}
            | {"still_online": seat.player in present}
            for seat in state.seats.values()
            if seat.waiting
        ]
        settings = to_builtins(game.settings)
        # Typed hands and puzzles are coming cards, and the projector is public.
        settings |= {"hands": len(settings["hands"]), "puzzles": len(settings["puzzles"])}
        return views.overview(game, state.names) | {
            "room": {
                "code": record.code,
                "locked": record.locked,
                "naming": record.naming,
                "class": record.class_id,
            },
            "settings": settings,
            "away": [player for player in seated if player not in present],
            "waiting": waiting,
            "diary": {"open": state.stored.diary_open, "written": len(state.diary_writers)},
        }

    def _send_away(self, socket: str, why: str) -> None:
        self.drop(socket)
        self._transport.send("gone", {"why": why}, [socket])
        self._transport.disconnect(socket)


def _me(state: RoomState, seats: list[Seat]) -> Json:
    players = [seat.player for seat in seats if not seat.waiting]
    return {
        "players": [views.private(state.game, player, state.names) for player in players],
        "waiting": [state.names[seat.player] for seat in seats if seat.waiting],
        "diary": [p for p in players if p not in state.diary_writers] if state.stored.diary_open else None,
    }
