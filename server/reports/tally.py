"""Counting a game by person. The same counts serve one game, a pupil's year and a class's."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from msgspec import Struct, field

from ..store.history import PastGame
from .record import Deal


class Rate(NamedTuple):
    done: int = 0
    of: int = 0

    @property
    def share(self) -> float | None:
        return self.done / self.of if self.of else None

    @property
    def percent(self) -> int | None:
        return (200 * self.done + self.of) // (2 * self.of) if self.of else None


class Tally(Struct, array_like=True, gc=False):
    hands: int = 0
    hands_solved: int = 0
    right: int = 0
    seconds: list[float] = field(default_factory=list)  # to the first right answer of each hand solved
    strategies: dict[str, int] = field(default_factory=dict)  # how many right answers used each
    mistakes: dict[str, int] = field(default_factory=dict)  # how many wrong answers were of each kind
    examples: dict[str, str] = field(default_factory=dict)  # the latest wrong answer of each kind

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        total = cls()
        strategies, mistakes = total.strategies, total.mistakes
        for tally in tallies:
            total.hands += tally.hands
            total.hands_solved += tally.hands_solved
            total.right += tally.right
            total.seconds += tally.seconds
            total.examples |= tally.examples
            for key, times in tally.strategies.items():
                strategies[key] = strategies.get(key, 0) + times
            for key, times in tally.mistakes.items():
                mistakes[key] = mistakes.get(key, 0) + times
        total.seconds.sort()  # once, and not for each median
        return total

    @property
    def solved(self) -> Rate:
        return Rate(self.hands_solved, self.hands)

    @property
    def accuracy(self) -> Rate:
        return Rate(self.right, self.right + sum(self.mistakes.values()))

    @property
    def speed(self) -> float | None:
        return median(self.seconds) if self.seconds else None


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
    wrong_names: frozenset[int] = frozenset()  # players who had tapped somebody else's name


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
                tally.mistakes[attempt.mistake] = tally.mistakes.get(attempt.mistake, 0) + 1
                tally.examples[attempt.mistake] = attempt.expression
                continue
            tally.right += 1
            if attempt.strategy:
                tally.strategies[attempt.strategy] = tally.strategies.get(attempt.strategy, 0) + 1
            if person not in solvers:
                solvers.add(person)
                tally.hands_solved += 1
                if attempt.seconds is not None:
                    tally.seconds.append(attempt.seconds)
        if deal.fair and people:
            level, easiest = deal.dealt.level or "", deal.dealt.strategy or ""
            chances.append(Chance(game.id, level, easiest, people, frozenset(solvers)))
    return Played(game, tallies, chances)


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
