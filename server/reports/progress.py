"""A class, or one of its pupils, over time."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from ..maths.difficulty import LEVELS
from ..maths.strategies import Strategy
from ..store.classes import Pupil, SchoolClass
from ..store.history import PastGame
from ..store.rolls import Roll
from .clock import local_time, monday_of
from .own_results import strategies_in
from .tally import Chance, Played, Rate, Tally, chances_in, rate_over, tally_of

_MOST_PERIODS = 13
_MOST_FOR_A_PUPIL = 6  # short periods: one pupil plays too few hands in each to show a trend


class Period(NamedTuple):
    start: date
    unit: str  # "game", "day", "week", "month" or "year"
    levels: dict[str, Rate]


class StrategyLine(NamedTuple):
    strategy: Strategy
    used: int  # in right answers
    never_by: list[str]  # those who have had a hand that called for it, and have never used it
    solved: Rate  # of the hands where it is the easiest way


class PupilSummary(NamedTuple):
    pupil: Pupil
    games: int
    tally: Tally
    levels: dict[str, Rate]
    shared: Tally  # the part of `tally` that is from games where others had the same hands
    climbed: Rate  # the rest of its hands


class Logbook(NamedTuple):
    """One pupil's final scores and diary, by game."""

    scores: dict[int, int]
    diary: dict[int, str]


@dataclass
class ClassReport:
    """Where a method takes a `person`, none means the whole class."""

    school_class: SchoolClass
    listed: list[Pupil]
    played: list[Played]
    at_board: list[Played] = field(default_factory=list)
    roll: Roll | None = None

    @classmethod
    def of(
        cls, school_class: SchoolClass, listed: list[Pupil], games: Sequence[Played], roll: Roll | None = None
    ) -> "ClassReport":
        counted, at_board = ([game for game in games if game.at_board == side] for side in (False, True))
        return cls(school_class, listed, counted, at_board, roll)

    @cached_property
    def pupils(self) -> list[PupilSummary]:
        return [self.summary(pupil) for pupil in self.listed]

    @cached_property
    def has_climbs(self) -> bool:
        return any(game.is_climb for game in self.played)

    @cached_property
    def _by_level(self) -> dict[str, list[Chance]]:
        return _by_level(self.played)

    def summary(self, pupil: Pupil) -> PupilSummary:
        games = sum(pupil.id in game.tallies for game in self.played)
        tally = shared = tally_of(self.played, pupil.id)
        if self.has_climbs:
            shared = tally_of((game for game in self.played if not game.is_climb), pupil.id)
        climbed = Rate(tally.hands_solved - shared.hands_solved, tally.hands - shared.hands)
        return PupilSummary(pupil, games, tally, self.levels(pupil.id), shared, climbed)

    def logbook(
        self, scores: Iterable[tuple[int, int, int]], diary: Iterable[tuple[int, int, str]]
    ) -> Logbook:
        return logbook_of(self.played + self.at_board, scores, diary)

    def expected(self, game: PastGame, pupil_id: int) -> bool:
        return self.roll.expected(game, pupil_id) if self.roll else game.expected(pupil_id)

    def levels(self, person: int | None = None) -> dict[str, Rate]:
        return {level: rate_over(chances, person) for level, chances in self._by_level.items()}

    def periods(self, person: int | None = None) -> list[Period]:
        """By the finest unit of time that gives few enough to read."""
        games = [game for game in self.played if rate_over(game.chances, person).of]
        for unit, key in _UNITS.items():
            groups = _grouped(games, key)
            if len(groups) <= (_MOST_PERIODS if person is None or unit == "month" else _MOST_FOR_A_PUPIL):
                break
        return [
            Period(
                local(group[0].game).date(),
                unit,
                {level: rate_over(chances, person) for level, chances in _by_level(group).items()},
            )
            for group in groups
        ]

    def strategies(self, pupils: Sequence[PupilSummary], person: int | None = None) -> list[StrategyLine]:
        """Those that these pupils have used, or have had a hand that called for."""
        chances, lines = chances_in(self.played), []
        climbed = {line.pupil.id: self._climbed_with(line.pupil.id) for line in pupils}
        for strategy in Strategy:
            hands = [chance for chance in chances if chance.strategy == strategy]
            dealt = set[int]().union(*{chance.people for chance in hands})
            used = sum(line.tally.strategies.get(strategy, 0) for line in pupils)
            never_by = [
                line.pupil.shown
                for line in pupils
                if strategy not in line.tally.strategies
                and (line.pupil.id in dealt or strategy in climbed[line.pupil.id])
            ]
            if used or never_by:
                lines.append(StrategyLine(strategy, used, never_by, rate_over(hands, person)))
        return lines

    def _climbed_with(self, person: int) -> set[Strategy]:
        return strategies_in(b"".join(g.tallies[person].own for g in self.played if person in g.tallies))


def logbook_of(
    played: Iterable[Played], scores: Iterable[tuple[int, int, int]], diary: Iterable[tuple[int, int, str]]
) -> Logbook:
    """From rows of a game, a player and a value. A pupil who had two entries in a game has both."""
    wrong_names = {each.game.id: each.wrong_names for each in played}
    book = Logbook({}, {})
    for game, player, score in scores:
        if game in wrong_names and player not in wrong_names[game]:
            book.scores[game] = book.scores.get(game, 0) + score
    for game, player, text in diary:
        if game in wrong_names and player not in wrong_names[game]:
            book.diary[game] = f"{book.diary[game]}\n{text}" if game in book.diary else text
    return book


def local(game: PastGame) -> datetime:
    """When it started, by the clock of the machine that runs Class24. One that has not started is now."""
    return local_time(game.started_at) if game.started_at else datetime.now().replace(microsecond=0)


_UNITS: dict[str, Callable[[PastGame], Hashable]] = {
    "game": lambda game: game.id,
    "day": lambda game: local(game).date(),
    "week": lambda game: monday_of(local(game).date()),
    "month": lambda game: local(game).date().replace(day=1),
    "year": lambda game: local(game).year,
}


def _grouped(games: list[Played], key: Callable[[PastGame], Hashable]) -> list[list[Played]]:
    groups: dict[Hashable, list[Played]] = {}
    for played in games:
        groups.setdefault(key(played.game), []).append(played)
    return list(groups.values())


def _by_level(played: Sequence[Played]) -> dict[str, list[Chance]]:
    chances = chances_in(played)
    return {level: [chance for chance in chances if chance.level == level] for level in LEVELS}
