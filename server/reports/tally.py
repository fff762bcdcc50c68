"""Counting a game by person. The same counts serve one game, a pupil's year and a class's."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from operator import itemgetter
from statistics import median
from sys import intern
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Engine

from ..store import history
from ..store.history import PastGame
from .pace import paced
from .record import KINDS, Deal, deals_in

_REMEMBERED_GAMES = 250  # at about 90 kB each, so that going from pupil to pupil does not read the year again


class Rate(NamedTuple):
    done: int = 0
    of: int = 0

    @property
    def share(self) -> float | None:
        return self.done / self.of if self.of else None

    @property
    def percent(self) -> int | None:
        return (200 * self.done + self.of) // (2 * self.of) if self.of else None


@dataclass(slots=True)
class Tally:
    hands: int = 0
    hands_solved: int = 0
    right: int = 0
    seconds: list[float] = field(default_factory=list)  # to the first right answer of each hand solved
    strategies: list[str] = field(default_factory=list)  # of each right answer
    mistakes: list[tuple[str, str]] = field(default_factory=list)  # each wrong answer, after its kind

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        total = cls()
        for tally in tallies:
            total.hands += tally.hands
            total.hands_solved += tally.hands_solved
            total.right += tally.right
            total.seconds += tally.seconds
            total.strategies += tally.strategies
            total.mistakes += tally.mistakes
        return total

    @property
    def solved(self) -> Rate:
        return Rate(self.hands_solved, self.hands)

    @property
    def accuracy(self) -> Rate:
        return Rate(self.right, self.right + len(self.mistakes))

    @property
    def speed(self) -> float | None:
        return median(self.seconds) if self.seconds else None

    @property
    def mistake_counts(self) -> Counter[str]:
        return Counter(map(itemgetter(0), self.mistakes))


class Chance(Struct, frozen=True, gc=False):
    """A hand that everybody who was dealt it had time to solve."""

    game: int
    level: str
    strategy: str  # of its easiest method
    people: frozenset[int]
    solvers: frozenset[int]


class Played(NamedTuple):
    game: PastGame
    tallies: dict[int, Tally]  # by person
    chances: list[Chance]


def count(game: PastGame, deals: Sequence[Deal], person_of: Mapping[int, int]) -> Played:
    """`person_of` says which players count, and as whom: a pupil who joined twice is one person."""
    present = set[int]().union(*(deal.players for deal in deals))
    tallies = {person_of[player]: Tally() for player in present if player in person_of}
    chances, groups = [], dict[frozenset[int], frozenset[int]]()
    for deal in deals:
        players, solvers = frozenset(deal.counted), set[int]()
        if players not in groups:  # It seldom changes from hand to hand.
            groups[players] = frozenset(person_of[player] for player in players if player in person_of)
        for person in (people := groups[players]):
            tallies[person].hands += 1
        for attempt in deal.tries:
            if not (person := person_of.get(attempt.player or 0, 0)):
                continue
            tally = tallies[person]
            if attempt.mistake:
                tally.mistakes.append((attempt.mistake, attempt.expression))
                continue
            tally.right += 1
            if attempt.strategy:
                tally.strategies.append(intern(attempt.strategy))
            if person not in solvers:
                solvers.add(person)
                tally.hands_solved += 1
                if attempt.seconds is not None:
                    tally.seconds.append(attempt.seconds)
        if deal.fair and people:
            level, easiest = deal.dealt.level or "", deal.dealt.strategy or ""
            chances.append(Chance(game.id, level, easiest, people, frozenset(solvers)))
    return Played(game, tallies, chances)


def class_history(engine: Engine, class_id: int, since: datetime | None = None) -> list[Played]:
    """The class's games, oldest first, counted by pupil. Guests are left out."""
    with engine.connect() as db:
        games, pupils = history.past_games(db, class_id, since), history.pupils_by_room(db, class_id)
    return [_counted(engine, game, tuple(pupils.get(game.code, ()))) for game in paced(reversed(games))]


@lru_cache(maxsize=_REMEMBERED_GAMES)
def _counted(engine: Engine, game: PastGame, pupils: tuple[tuple[int, int], ...]) -> Played:
    """Never stale: events are only added, and `game` holds the number of its last."""
    with engine.connect() as db:
        return count(game, deals_in(history.some_events(db, game.id, KINDS)), dict(pupils))


def tally_of(played: Iterable[Played], person: int) -> Tally:
    return Tally.total(game.tallies[person] for game in played if person in game.tallies)


def chances_in(played: Iterable[Played]) -> list[Chance]:
    return [chance for game in played for chance in game.chances]


def rate_over(chances: Sequence[Chance], person: int | None = None) -> Rate:
    """How many were solved: by one person, or by everybody."""
    if person is None:
        return Rate(
            sum(len(chance.solvers) for chance in chances), sum(len(chance.people) for chance in chances)
        )
    return Rate(
        len([1 for c in chances if person in c.solvers]), len([1 for c in chances if person in c.people])
    )
