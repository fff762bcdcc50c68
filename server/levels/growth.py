"""A pupil's level over time."""

from datetime import datetime
from typing import NamedTuple


class Point(NamedTuple):
    """After one game, or one day's practice."""

    at: datetime  # in UTC
    rating: float
    hands: int
    solved: int
    game: int | None
    evidence: float  # the weight of the whole record so far


class Growth(NamedTuple):
    start: float  # the rating before any hand
    points: list[Point]  # the oldest first
