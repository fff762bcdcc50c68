"""Counting a game by person. The same counts serve one game, a pupil's year and a class's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from statistics import median
from typing import NamedTuple

from sqlalchemy import Engine

from ..store import history
from ..store.history import PastGame
from .pace import paced
from .record import KINDS, Deal, deals_in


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
        return Counter([kind for kind, _ in self.mistakes])


class Chance(NamedTuple):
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


def count(game: PastGame, deals: Iterable[Deal], person_of: Mapping[int, int]) -> Played:
    """`person_of` says which players count, and as whom: a pupil who joined twice is one person."""
    tallies: dict[int, Tally] = defaultdict(Tally)
    chances = []
    for deal in deals:
        people, solvers = frozenset(person_of[p] for p in deal.players if p in person_of), set[int]()
        for person in people:
            tallies[person].hands += 1
        for player, _, seconds, expression, _, strategy, mistake in deal.tries:
            if player is None or player not in person_of:
                continue
            person = person_of[player]
            tally = tallies[person]
            if mistake:
                tally.mistakes.append((mistake, expression))
                continue
            tally.right += 1
            if strategy:
                tally.strategies.append(strategy)
            if person not in solvers:
                solvers.add(person)
                tally.hands_solved += 1
                if seconds is not None:
                    tally.seconds.append(seconds)
        if deal.fair and people:
            level, easiest = deal.dealt.level or "", deal.dealt.strategy or ""
            chances.append(Chance(game.id, level, easiest, people, frozenset(solvers)))
    return Played(game, dict(tallies), chances)


def class_history(engine: Engine, class_id: int, since: datetime | None = None) -> list[Played]:
    """The class's games, oldest first, counted by pupil. Guests are left out."""
    with engine.connect() as db:
        games = history.past_games(db, class_id, since)
    played = []
    for game in paced(reversed(games)):
        with engine.connect() as db:
            log, pupils = history.some_events(db, game.id, KINDS), history.pupils_in_room(db, game.code)
        played.append(count(game, deals_in(log), pupils))
    return played


def tally_of(played: Iterable[Played], person: int) -> Tally:
    return Tally.total(game.tallies[person] for game in played if person in game.tallies)


def chances_in(played: Iterable[Played]) -> list[Chance]:
    return [chance for game in played for chance in game.chances]


def rate_over(chances: Iterable[Chance], person: int | None = None) -> Rate:
    """How many were solved: by one person, or by everybody."""
    done = of = 0
    for _, _, _, people, solvers in chances:
        done += len(solvers) if person is None else person in solvers
        of += len(people) if person is None else person in people
    return Rate(done, of)
