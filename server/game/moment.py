"""What the rules are told of the world, and what they hand back."""

from collections.abc import Callable, Generator, Iterable, Mapping, Set
from dataclasses import dataclass, field
from random import Random

from ..text import Refusal
from .events import Event
from .rating.learner import Learner

Json = dict[str, object]
Part = Mapping[str, object]  # of a view: each format says which, with a TypedDict
Names = Mapping[int, str]

# Each event is applied as it is yielded, so the lines after a `yield` see its effect.
Events = Generator[Event, None, None]
# The result joins the acknowledgement. A refusal is raised before the first event, or else returned.
Decision = Generator[Event, None, Json | Refusal | None]


@dataclass(frozen=True)
class Moment:
    now: float  # game time, which stands still in a pause
    random: Random
    online: Set[int] = frozenset()
    present: Set[int] = frozenset()  # online, or so lately that it may be a reload
    tablets: Mapping[int, int] = field(default_factory=dict)
    strengths: Callable[[], Mapping[int, float]] = dict  # from past results, looked up when asked for
    names: Names = field(default_factory=dict)  # for replies, never for events
    expected: Set[int] = frozenset()  # just joined, or the server just restarted, and not connected yet
    learners: Mapping[int, Learner] = field(default_factory=dict)  # kept up to date as the game goes on
    class_bests: Mapping[str, int] = field(default_factory=dict)  # of earlier games, by their `best_key`

    def learner(self, player: int) -> Learner:
        return self.learners.get(player) or Learner()

    def here(self, players: Iterable[int]) -> tuple[int, ...]:
        """Those who are not away."""
        return tuple(player for player in players if player in self.present or player in self.expected)

    def by_tablet(self, players: list[int]) -> list[list[int]]:
        """Pupils who share a tablet stay together. Shuffled."""
        sharing: dict[int, list[int]] = {}
        for player in players:
            sharing.setdefault(self.tablets.get(player, -player), []).append(player)
        groups = list(sharing.values())
        self.random.shuffle(groups)
        return groups

    def strengths_by(self, by: str) -> Mapping[int, float]:
        """At random, all count as equal."""
        return self.strengths() if by == "results" else {}

    def beside(self, player: int) -> list[int]:
        tablet = self.tablets.get(player)
        return [other for other, theirs in self.tablets.items() if theirs == tablet and other != player]
