"""Counting a game by person. The same counts serve one game, a pupil's year and a class's."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from msgspec import Struct, field

from ..store.history import PastGame
from .own_results import packed, shows_a_strategy
from .record import Deal


class Rate(NamedTuple):
    done: int = 0
    of: int = 0

    @classmethod
    def total(cls, rates: Iterable["Rate"]) -> "Rate":
        return cls(*map(sum, zip(*rates, strict=True)))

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
    hints: int = 0
    own: bytes = b""  # the hands of one Climb, as `own_results` reads them; in no total

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        total = cls()
        strategies, mistakes = total.strategies, total.mistakes
        for tally in tallies:
            total.hands += tally.hands
            total.hands_solved += tally.hands_solved
            total.right += tally.right
            total.hints += tally.hints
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
    no_tablets: bool = False

    @property
    def at_board(self) -> bool:
        """Nobody was dealt its hands by name, so it is in no figure."""
        return self.no_tablets and not self.tallies

    @property
    def is_climb(self) -> bool:
        """Its pupils did not share their hands, so its share solved compares with nothing."""
        return self.game.format == "climb"


def count(game: PastGame, deals: Sequence[Deal], person_of: Mapping[int, int], typed: bool = False) -> Played:
    """`person_of` says which players count, and as whom: a pupil who joined twice is one person.

    `typed` is whether the teacher gave the hands, which are then the same for all, even in a Climb.
    """
    present = set[int]().union(*(deal.players for deal in deals))
    tallies = {person_of[player]: Tally() for player in present if player in person_of}
    chances, groups = [], dict[frozenset[int], frozenset[int]]()
    for deal in deals:
        players, solvers = frozenset(deal.counted), set[int]()
        if players not in groups:  # It seldom changes from hand to hand.
            groups[players] = frozenset(person_of[player] for player in players if player in person_of)
        for person in (people := groups[players]):
            tallies[person].hands += 1
        for player in deal.hints.keys() & present & person_of.keys():
            tallies[person_of[player]].hints += deal.hints[player]
        for attempt in deal.tries:
            if not (person := person_of.get(attempt.player or 0, 0)):
                continue
            tally = tallies[person]
            if attempt.mistake:
                tally.mistakes[attempt.mistake] = tally.mistakes.get(attempt.mistake, 0) + 1
                if not deal.secret:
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
        if deal.fair and people and not deal.climbed:
            chances.append(_chance(game, deal, people, solvers))
    if typed:
        for deal in climbed_by_all(deals):
            if people := frozenset(person_of[player] for player in deal.players if player in person_of):
                solvers = {person_of[player] for player, _ in deal.found if player and player in person_of}
                chances.append(_chance(game, deal, people, solvers))
    else:
        for deal in filter(shows_a_strategy, deals):
            for player in deal.counted & person_of.keys():
                tallies[person_of[player]].own += packed(deal)
    return Played(game, tallies, chances)


def climbed_by_all(deals: Iterable[Deal]) -> list[Deal]:
    """A Climb's typed hands, each as one deal to all who solved or skipped it."""
    same: dict[object, list[Deal]] = {}
    for deal in deals:
        if deal.climbed and deal.fair:
            same.setdefault(deal.dealt.cards, []).append(deal)
    return [
        replace(
            each[0],
            players={player for deal in each for player in deal.players},
            tries=[attempt for deal in each for attempt in deal.tries],
            found={found for deal in each for found in deal.found},
        )
        for each in same.values()
    ]


def _chance(game: PastGame, deal: Deal, people: frozenset[int], solvers: set[int]) -> Chance:
    return Chance(game.id, deal.dealt.level or "", deal.dealt.strategy or "", people, frozenset(solvers))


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
