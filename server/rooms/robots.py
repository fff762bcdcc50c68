"""Simulated pupils for a rehearsal. They watch a tablet's view, and play through the same commands."""

from dataclasses import dataclass, field
from random import Random
from typing import Any
from uuid import uuid4

from ..maths.solver import solve
from .audience import Listener
from .commands import JoinRequest
from .room import Room

MARK = "🤖"
_COUNT = 16
_THINKING = {
    "playing": (5, 50),
    "answering": (3, 14),
    "buzzing": (0.3, 4),
    "picking": (2, 4),
    "thinking": (8, 40),
}
_RIGHT = 0.7


@dataclass
class Robots:
    room: Room
    random: Random
    _plans: dict[str, tuple[object, float]] = field(
        default_factory=dict
    )  # what each is looking at, and when it acts

    def play(self) -> None:
        """Called on every tick of the room. Robots get up and go when the people have."""
        room, listeners = self.room, self.room.audience.listeners
        robots = {
            f"robot-{s.id}": s
            for s in room.state.seats.values()
            if room.state.names[s.player].startswith(MARK)
        }
        if not listeners.keys() - robots.keys():
            for socket in robots:
                room.audience.drop(socket)
            return
        if len(room.state.names) < _COUNT and not room.state.record.locked:
            room.join(JoinRequest(f"{MARK} {len(room.state.names) + 1}"), "en")
        for socket, seat in robots.items():
            if socket not in listeners:
                room.audience.add(Listener(socket, seat, "en"))
            elif (view := listeners[socket].view) and not view["paused"]:
                self._take_turn(socket, seat.player, view)

    def _take_turn(self, socket: str, player: int, view: dict[str, Any]) -> None:
        phase, now = view["phase"], self.room.clock.now()
        if phase not in _THINKING:
            return
        sight = phase, view["deal"] and view["deal"]["id"], view["floor"]
        seen, due = self._plans.get(socket, (None, now))
        if seen == sight and now < due:
            return
        self._plans[socket] = sight, now + self.random.uniform(*_THINKING[phase])
        if seen == sight and (command := self._choose(player, view)):
            self.room.command(socket, {"id": uuid4().hex, **command})

    def _choose(self, player: int, view: dict[str, Any]) -> dict[str, Any] | None:
        phase, deal, rules = view["phase"], view["deal"], view["rules"]
        if phase == "picking":
            return (
                {"type": "pick", "tile": self.random.choice(view["board"])["id"]}
                if view["floor"] == player
                else None
            )
        if phase == "buzzing":
            return {"type": "buzz", "deal": deal["id"]}
        kind = "answer" if phase == "playing" or view["floor"] == player else "suggest"
        if "puzzle" in deal:
            proved = self.room.state.game.settings.puzzles[
                self.room.state.game.hands[deal["id"]].dealt.puzzle or 0
            ]
            return {"type": kind, "deal": deal["id"], "expression": proved.solution}
        values = [card["value"] for card in deal["cards"]]
        methods = solve(values, target=rules["target"], signs=rules["signs"])
        if not methods:
            return {"type": "no_solution", "deal": deal["id"]}
        wrong = rules["signs"][0].join(map(str, values))
        expression = str(self.random.choice(methods)) if self.random.random() < _RIGHT else wrong
        return {"type": kind, "deal": deal["id"], "expression": expression}
