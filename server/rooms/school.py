"""All the rooms of one process. A room is in memory only while somebody is using it."""

import logging
import time
from collections.abc import Callable, Iterable, Mapping
from random import Random
from threading import Thread
from typing import NamedTuple

from sqlalchemy import Engine

from ..game.moment import Moment
from ..game.play import open_game
from ..maths.puzzles import Puzzle
from ..store import classes, games, rooms
from ..text import Refusal, Text
from .audience import Transport
from .robots import Robots
from .room import Room

log = logging.getLogger(__name__)

_TICK = 1
_MERGE = 0.05  # changes that follow a publication within this time go out together
_LINGER_A_SOCKET, _LONGEST_LINGER = 0.0003, 0.8


class InPlay(NamedTuple):
    """What is open in some room, which nobody may look up."""

    hands: set[tuple[int, ...]]  # the values, sorted
    puzzles: set[Puzzle]


class School:
    def __init__(
        self,
        engine: Engine,
        transport: Transport,
        monotonic: Callable[[], float] = time.monotonic,
        random: Random | None = None,
        idle_seconds: float = 120,
    ) -> None:
        self.engine, self._transport, self._monotonic = engine, transport, monotonic
        self._random, self._idle_seconds = random or Random(), idle_seconds
        self.live: dict[str, Room] = {}

    def open_room(
        self,
        format: str,
        settings: Mapping[str, object],
        class_id: int | None = None,
        naming: rooms.Naming = "typed",
        demo: bool = False,
    ) -> str:
        with self.engine.begin() as db:
            if class_id is not None:
                classes.find_class(db, class_id)
            usual = classes.usual_teams(db, class_id)
            teams = {"teams": usual} if usual else {}
            game = open_game(format, {**teams, **settings}, Moment(0, self._random))
            code = rooms.add_room(db, class_id, naming, demo).code
            games.add_game(db, code, game)
        return code

    def room(self, code: str) -> Room:
        if code not in self.live or self.live[code].retired:
            self.live[code] = self._load(code)
            Thread(target=self._keep, args=(self.live[code],), daemon=True).start()
        self.live[code].audience.last_heard = self._monotonic()
        return self.live[code]

    def reload(self) -> None:
        """For when classes, pupils or games have been changed in the store from outside a room."""
        for room in list(self.live.values()):
            room.reload()

    def class_changed(self, class_id: int) -> None:
        self.rooms_changed([c for c, room in self.live.items() if room.state.record.class_id == class_id])

    def rooms_changed(self, codes: Iterable[str]) -> None:
        for room in filter(None, map(self.live.get, codes)):
            room.reload()

    def in_play(self) -> InPlay:
        puzzles = {
            game.settings.puzzles[hand.dealt.puzzle].puzzle
            for game in (room.state.game for room in self.live.values())
            for hand in game.live_hands()
            if hand.dealt.puzzle is not None and not hand.closed
        }
        return InPlay(self.hands_in_play(), puzzles)

    def hands_in_play(self) -> set[tuple[int, ...]]:
        """The values of every open hand, which nobody may look up."""
        playing = (room.state.game for room in self.live.values())
        return {
            game.dealer.values(hand.cards)
            for game in playing
            for hand in game.live_hands()
            if not hand.closed
        }

    def _load(self, code: str) -> Room:
        try:
            return Room(code, self.engine, self._transport, self._monotonic, Random(self._random.random()))
        except Refusal:
            raise
        except Exception:
            log.exception("Room %s could not be read", code)
            reason = Text("This room’s game cannot be read. The teacher can open a new room.")
            raise Refusal("unreadable_room", reason) from None

    def _linger(self) -> float:
        """The fuller the school, the longer a mere count or score waits, so that answers need not."""
        sockets = sum(len(room.audience.listeners) for room in self.live.values())
        return min(_LINGER_A_SOCKET * sockets, _LONGEST_LINGER)

    def _keep(self, room: Room) -> None:
        robots = Robots(room, self._random) if room.state.record.demo else None
        while not room.retired:
            room.changed.wait(room.until_due(_TICK))
            room.changed.clear()
            room.urgent.clear()
            try:
                room.tick()
                if robots:
                    robots.play()
            except Exception:
                log.exception("Fault in room %s", room.code)
                room.retire("restart")
            if (
                not room.audience.listeners
                and self._monotonic() - room.audience.last_heard > self._idle_seconds
            ):
                room.retire("idle")
            time.sleep(_MERGE)
            room.urgent.wait(room.until_due(self._linger()))
        if self.live.get(room.code) is room:
            del self.live[room.code]
