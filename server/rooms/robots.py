"""Simulated pupils for a rehearsal. They watch a tablet's view, and play through the same commands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any
from uuid import uuid4

from ..game.formats.board import RaceAtBoard
from ..game.game import Game
from ..game.rating.hands import rate_hand
from ..game.rating.learner import chance
from ..maths.solver import solve
from .audience import Listener
from .commands import Envelope, JoinRequest
from .room import Request, Room, Sent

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
_CLIMBING = (6, 30)  # seconds between a robot's tries at a hand of its own
_SKILLS = (550, 250, 750, 450, 950, 350, 650, 150)  # as ratings


@dataclass
class Robots:
    random: Random
    # What each is looking at, and when it acts.
    _plans: dict[int, tuple[object, float]] = field(default_factory=dict)

    def play(self, room: Room) -> list[Request]:
        """What they ask for at this tick of the room. They leave when the people have."""
        listeners, requests = room.audience.listeners, list[Request]()
        robots = {
            f"robot-{s.id}": s
            for s in room.state.seats.values()
            if room.state.names[s.player].startswith(MARK)
        }
        if not listeners.keys() - robots.keys():
            for socket in robots:
                room.audience.drop(socket)
            return requests
        if len(room.state.names) < _COUNT and not room.state.record.locked:
            requests.append(Request(JoinRequest(f"{MARK} {len(room.state.names) + 1}"), "en"))
        for socket, seat in robots.items():
            if socket not in listeners:
                room.audience.add(Listener(socket, seat))
            elif (view := listeners[socket].view) and (command := self._move(room, seat.player, view)):
                requests.append(Request(Sent(seat, Envelope(uuid4().hex, command["type"]), command), "en"))
        return requests

    def _move(self, room: Room, player: int, view: Mapping[str, Any]) -> dict[str, Any] | None:
        phase, now = view["phase"], room.clock.now()
        if view["paused"] or phase not in _THINKING or isinstance(room.state.game, RaceAtBoard):
            return None
        if view["deal"] and view["deal"].get("player") not in (None, player):
            return None
        climbing = view["format"] == "climb"
        sight = phase, view["deal"] and view["deal"]["id"], view["floor"]
        seen, due = self._plans.get(player, (None, now))
        if seen == sight and now < due:
            return None
        self._plans[player] = sight, now + self.random.uniform(*(_CLIMBING if climbing else _THINKING[phase]))
        if seen != sight:
            return None
        if climbing:
            return self._climb(player, view) if view["deal"] else None
        return self._choose(room.state.game, player, view)

    def _climb(self, player: int, view: Mapping[str, Any]) -> dict[str, Any]:
        """Each has a skill of its own, so that their levels part and some need the teacher."""
        deal, target, signs = view["deal"], view["rules"]["target"], view["rules"]["signs"]
        values = tuple(sorted(card["value"] for card in deal["cards"]))
        if self.random.random() < chance(_SKILLS[player % len(_SKILLS)], rate_hand(values, target, signs)):
            kind, expression = "answer", str(self.random.choice(solve(values, target=target, signs=signs)))
        else:
            kind = self.random.choice(("answer", "answer", "hint", "skip"))
            expression = signs[0].join(map(str, values))
        return {"type": kind, "deal": deal["id"], "expression": expression}

    def _choose(self, game: Game, player: int, view: Mapping[str, Any]) -> dict[str, Any] | None:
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
        if deal["id"] in game.hands and (proved := game.puzzle_of(game.hands[deal["id"]])):
            return {"type": kind, "deal": deal["id"], "expression": proved.solution}
        values = [card["value"] for card in deal["cards"]]
        methods = solve(values, target=rules["target"], signs=rules["signs"])
        if not methods:
            return {"type": "no_solution", "deal": deal["id"]}
        wrong = rules["signs"][0].join(map(str, values))
        expression = str(self.random.choice(methods)) if self.random.random() < _RIGHT else wrong
        return {"type": kind, "deal": deal["id"], "expression": expression}
