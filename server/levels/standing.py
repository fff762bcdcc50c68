"""Folding a pupil's lines of the ledger into where they stand."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

import msgspec

from ..game.rating.learner import Learner, Outcome, Support
from ..store.ledger import Line
from .entries import decode

EDITION = 2  # Raise it when `Standing`, `Learner` or the rating's rule changes: each is then folded again.


class Point(NamedTuple):
    """After one game, or one day's practice."""

    at: datetime  # in UTC
    rating: float
    hands: int
    solved: int
    game: int | None
    evidence: float  # the weight of the whole record so far


class Standing(msgspec.Struct, frozen=True):
    learner: Learner = msgspec.field(default_factory=Learner)
    stars: int = 0
    points: tuple[Point, ...] = ()  # the oldest first


_STORED = msgspec.msgpack.Decoder(Standing)


def can_follow(lines: Iterable[Line]) -> bool:
    """Whether they only add to what came before them, so that a standing need not be folded again."""
    seen = set()
    for line in lines:
        if line.recalled or (line.amends and line.key not in seen):
            return False
        seen.add(line.key)
    return True


def fold(stored: bytes | None, support: Support, lines: Sequence[Line]) -> Standing:
    """The last line about a hand holds, in the place of the first."""
    before = _STORED.decode(stored) if stored else Standing()
    learner = msgspec.structs.replace(before.learner, support=support)
    stars, points = before.stars, list(before.points)
    first, last = dict[object, Line](), dict[object, Line]()
    for line in sorted(lines, key=_place):
        key = line.key
        last[key] = line
        first.setdefault(key, line)
    for key, line in first.items():
        entry = decode(last[key].data)
        learner, stars = entry.taught(learner), stars + entry.stars
        if entry.outcome and entry.outcome.weight:
            _plot(points, line, entry.outcome, learner)
    return Standing(learner, stars, tuple(points))


def to_store(standing: Standing) -> bytes:
    """Support is private, and is kept only with the pupil's name, where an erasure wipes it."""
    learner = msgspec.structs.replace(standing.learner, support=Support())
    return msgspec.msgpack.encode(msgspec.structs.replace(standing, learner=learner))


def _place(line: Line) -> tuple[datetime, int]:
    """What was played before there was a ledger comes first. No clock decides the order of the rest."""
    return line.at if line.recalled else datetime.max, line.id


def _plot(points: list[Point], line: Line, outcome: Outcome, learner: Learner) -> None:
    hands, solved = 1, int(outcome.solved)
    if points and points[-1].game == line.game and (line.game or points[-1].at.date() == line.at.date()):
        same = points.pop()
        hands, solved = hands + same.hands, solved + same.solved
    points.append(Point(line.at, learner.rating_for(), hands, solved, line.game, learner.hands))
