"""Each class's use and growth, for the head. Nothing here compares one class with another."""

from collections.abc import Sequence
from datetime import date, datetime
from math import sqrt
from statistics import fmean, median_low, stdev
from typing import NamedTuple

from ..game.rating.scale import Level, level_at
from ..store.classes import SchoolClass
from .clock import monday_of, school_day
from .growth import Journey

FEWEST_PUPILS = 5  # a figure about fewer says more of single children than of a class
WEEKS = 12
# Classmates' levels drift together with the games that they are given, which their spread does not show.
_LEAST_MARGIN = 0.2  # levels


class Growth(NamedTuple):
    """The mean of pupils' gains, in levels."""

    mean: float
    margin: float

    @property
    def is_clear(self) -> bool:
        return abs(self.mean) > self.margin


class ClassYear(NamedTuple):
    school_class: SchoolClass
    pupils: int
    played: int  # pupils with a hand that counted for their level
    games: int
    weeks: list[bool]  # whether it played in each of the latest, the oldest first
    first: date | None
    last: date | None
    solved: int
    level: Level | None  # of the middle pupil among those whose level has been found
    judged: int  # pupils who have played enough to tell their growth
    growth: Growth | None


class Overview(NamedTuple):
    classes: list[ClassYear]  # by name
    today: date

    @property
    def since(self) -> date | None:
        return min((each.first for each in self.classes if each.first), default=None)

    def total(self, field: str) -> int:
        return sum(getattr(each, field) for each in self.classes)


def class_year(
    school_class: SchoolClass, journeys: Sequence[Journey], games: Sequence[datetime], today: date
) -> ClassYear:
    """Practice is use too, so a day on which a pupil practised counts as one with a game does."""
    practised = (point.at for each in journeys for point in each.points if point.game is None)
    days = {school_day(at) for at in (*games, *practised)}
    weeks_ago = {(monday_of(today) - monday_of(day)).days // 7 for day in days}
    ratings = [each.rating for each in journeys if each.settled]
    gains = [gain for each in journeys if (gain := each.gain)]
    return ClassYear(
        school_class,
        pupils=len(journeys),
        played=sum(bool(each.points) for each in journeys),
        games=len(games),
        weeks=[ago in weeks_ago for ago in reversed(range(WEEKS))],
        first=min(days, default=None),
        last=max(days, default=None),
        solved=sum(point.solved for each in journeys for point in each.points),
        level=level_at(median_low(ratings)) if len(ratings) >= FEWEST_PUPILS else None,
        judged=len(gains),
        growth=_growth([gain.levels for gain in gains]),
    )


def _growth(gains: list[float]) -> Growth | None:
    if len(gains) < FEWEST_PUPILS:
        return None
    students_t = 2 + 3 / (len(gains) - 1)  # for 95%, to within 0.06 from five pupils up
    return Growth(fmean(gains), max(students_t * stdev(gains) / sqrt(len(gains)), _LEAST_MARGIN))
