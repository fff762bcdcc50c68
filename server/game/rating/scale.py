"""The scale: level n is the ratings from 100n to 100n + 99.

A pupil's rating is that of the hands that they solve four times in five.
"""

from itertools import pairwise
from typing import NamedTuple, TypedDict

from ...maths.routes import Values
from ...text import Text
from ..shapes import Words

A_LEVEL = 100


class Level(NamedTuple):
    number: int
    name: Text
    can: Text  # for a parent


LEVELS = (
    Level(1, Text("Spark"), Text("Add and take away with two cards under 10")),
    Level(2, Text("Glow"), Text("Add to 20 and multiply with two cards")),
    Level(3, Text("Flame"), Text("Add and take away with three cards")),
    Level(4, Text("Lantern"), Text("Use the times tables with three cards")),
    Level(5, Text("Beacon"), Text("Make 24 from four easy cards")),
    Level(6, Text("Moonbeam"), Text("Make 24 from four cards, planning three steps")),
    Level(7, Text("Starlight"), Text("Make 24 with J, Q and K among the cards")),
    Level(8, Text("Sunbeam"), Text("Make 24 when there are only a few ways to do it")),
    Level(9, Text("Aurora"), Text("Make 24 from hard hands, by way of large numbers")),
    Level(10, Text("Galaxy"), Text("Solve the hardest hands, even with fractions")),
)
# A level beyond the hands at each end, so that pupils there still differ.
LOWEST, HIGHEST = 0, A_LEVEL * (len(LEVELS) + 2)

_STARS = 3
_USUAL_START = 3
# From a hand's difficulty to its rating. Even the plainest four cards ask more of a beginner than three.
_KNOTS = {
    3: ((-1.2, 300), (0.3, 400), (1.5, 500), (2.2, 600), (3.2, 700)),
    4: ((-3.2, 500), (0.5, 515), (2.1, 600), (2.9, 700), (3.8, 800), (4.8, 900), (6, 1000), (12.5, 1099)),
}
_TWO_CARDS = ((-2.2, 0), (-0.7, 60))


class LevelView(TypedDict):
    number: int
    name: Words
    stars: int


def level_at(rating: float) -> Level:
    return LEVELS[min(max(int(rating // A_LEVEL), 1), len(LEVELS)) - 1]


def stars_at(rating: float) -> int:
    """How far through its level, from one star to three."""
    through = rating / A_LEVEL - level_at(rating).number
    return min(max(int(through * _STARS) + 1, 1), _STARS)


def level_view(rating: float) -> LevelView:
    level = level_at(rating)
    return {"number": level.number, "name": level.name.as_json(), "stars": stars_at(rating)}


def middle_of(level: int) -> float:
    return A_LEVEL * (level + 0.5)


def top_of(level: int) -> float:
    return A_LEVEL * (level + 1) - 1


def starting_level(age: int | None) -> int:
    """Low for the age, so that the first hands are solved."""
    return _USUAL_START if age is None else min(max(age - 5, 1), 6)


def rating_of(values: Values, target: int, difficulty: float) -> float:
    """`values` are sorted."""
    if len(values) > 2:
        return round(_between(_KNOTS[len(values)], difficulty))
    low, high = values
    first = high < 10 and target <= 10 and target in (high + low, high - low)
    size = min(max(high, target) / (10 if first else 40), 1)
    return round(A_LEVEL * (1 if first else 2) + _between(_TWO_CARDS, difficulty) + 39 * size)


def _between(knots: tuple[tuple[float, int], ...], difficulty: float) -> float:
    for (left, low), (right, high) in pairwise(knots):
        if difficulty < right:
            return low + (high - low) * max(difficulty - left, 0) / (right - left)
    return knots[-1][1]
