"""Levels over time: one pupil's line, a class's spread, and who has grown.

A rating wanders by about half a level, and at first it is only finding the pupil. Neither is growth.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import date, datetime
from itertools import groupby
from math import sqrt
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from ..game.rating.scale import A_LEVEL, LEVELS, Level, level_at, stars_at
from ..levels.profile import Profile
from ..levels.standing import Point
from ..store.classes import Pupil
from .clock import monday_of, school_day

SETTLED_AFTER = 25  # hands, by their weight
_FEWEST_COMPARED, _MOST_COMPARED = 2, 8  # games at each end
_WANDERING, _LEAST_GAIN = 1.9, 0.8  # in levels: between single games, and however many are averaged
_MOST_SPOTS = 20
_SPANS: tuple[Callable[[date], Hashable], ...] = (
    lambda day: day,
    monday_of,
    lambda day: (day.toordinal() - 1) // 14,
    lambda day: (day.year, day.month),
)


class Spot(NamedTuple):
    """On a pupil's line."""

    day: date
    rating: float
    settled: bool

    @property
    def level(self) -> Level:
        return level_at(self.rating)

    @property
    def stars(self) -> int:
        return stars_at(self.rating)

    @property
    def height(self) -> float:
        """In levels. The first and the last hold twice as many ratings, so that a line moves there too."""
        height = self.rating / A_LEVEL
        return height + (max(2 - height, 0) - max(height - len(LEVELS), 0)) / 2


class Gain(NamedTuple):
    since: date
    before: float
    now: float
    games: int  # averaged for each

    @property
    def levels(self) -> float:
        return (self.now - self.before) / A_LEVEL

    @property
    def is_clear(self) -> bool:
        return self.levels >= self._margin

    @property
    def is_fall(self) -> bool:
        return -self.levels >= self._margin

    @property
    def _margin(self) -> float:
        return max(_WANDERING / sqrt(self.games), _LEAST_GAIN)


class Journey(NamedTuple):
    pupil: Pupil
    profile: Profile
    points: list[Point]  # of the period
    unsettled: int  # how many of the first of them

    @property
    def rating(self) -> float:
        """The one that the pupil is dealt to, and sees as a level."""
        return self.profile.learner.working_rating(self.profile.age)

    @property
    def stars(self) -> int:
        """Within the level."""
        return stars_at(self.rating)

    @property
    def settled(self) -> bool:
        return self.unsettled < len(self.points) or self.profile.learner.hands >= SETTLED_AFTER

    @property
    def held_back(self) -> bool:
        """By the highest level that the teacher has set."""
        return level_at(self.profile.rating).number > self.profile.level.number

    @property
    def gain(self) -> Gain | None:
        """From the mean of the first few games to that of the latest few."""
        points = self.points[self.unsettled :]
        ends = min(len(points) // 3, _MOST_COMPARED)
        if ends < _FEWEST_COMPARED:
            return None
        return Gain(school_day(points[0].at), _mean(points[:ends]), _mean(points[-ends:]), ends)

    def line(self) -> list[Spot]:
        """A spot for each game, or for the shortest span of time that gives few enough to read."""
        first, rest = self.points[: self.unsettled], self.points[self.unsettled :]
        groups = [[point] for point in rest]
        for span in _SPANS:
            if len(groups) > _MOST_SPOTS:
                groups = _grouped(rest, span)
        finding = [Spot(school_day(point.at), point.rating, False) for point in first[-3:]]
        return finding + [Spot(school_day(group[0].at), _mean(group), True) for group in groups]


class ClassLevels(NamedTuple):
    journeys: list[Journey]  # in the order of the class list
    spread: dict[Level, int]  # how many pupils with a record are at each
    unplaced: int
    grown: list[tuple[Pupil, Gain]]  # the most first
    judged: int  # how many have played enough to tell


def journey_of(pupil: Pupil, profile: Profile, points: Sequence[Point], since: datetime | None) -> Journey:
    settling = bisect_left(points, SETTLED_AFTER, key=attrgetter("evidence"))
    earlier = sum(point.at < since for point in points) if since else 0
    return Journey(pupil, profile, list(points[earlier:]), max(settling - earlier, 0))


def class_levels(journeys: list[Journey]) -> ClassLevels:
    placed = [each.profile.level for each in journeys if each.profile.has_record]
    gains = [(each.pupil, gain) for each in journeys if (gain := each.gain)]
    return ClassLevels(
        journeys,
        {level: placed.count(level) for level in LEVELS},
        len(journeys) - len(placed),
        sorted(((pupil, gain) for pupil, gain in gains if gain.is_clear), key=lambda each: -each[1].levels),
        len(gains),
    )


def _grouped(points: Iterable[Point], span: Callable[[date], Hashable]) -> list[list[Point]]:
    return [[*group] for _, group in groupby(points, lambda point: span(school_day(point.at)))]


def _mean(points: Iterable[Point]) -> float:
    return fmean(point.rating for point in points)
