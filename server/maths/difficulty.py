"""How hard people find a hand."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from ..text import Text
from .effort import hand_effort, soft_minimum
from .expression import ALL_SIGNS
from .routes import Values
from .solver import hand_of, solve

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
LEVEL_TITLES: dict[Level, Text] = {"easy": Text("Easy"), "medium": Text("Medium"), "hard": Text("Hard")}

# These cut the solvable hands into thirds.
MEDIUM_FROM = 2.18
HARD_FROM = 3.55


def difficulty(cards: Iterable[int], *, target: int = 24, signs: str = ALL_SIGNS) -> float:
    """Higher when harder. Raises ValueError for a hand with no solution."""
    return _difficulty(hand_of(cards), target, signs)


@lru_cache(maxsize=4096)
def _difficulty(hand: Values, target: int, signs: str) -> float:
    methods = solve(hand, target=target, signs=signs)
    if not methods:
        raise ValueError(f"{' '.join(map(str, hand))} cannot make {target}, so it has no difficulty")
    return hand_effort(hand) + soft_minimum(method.effort for method in methods)


def level_of(cards: Iterable[int], *, target: int = 24, signs: str = ALL_SIGNS) -> Level:
    return level_for(difficulty(cards, target=target, signs=signs))


def level_for(score: float) -> Level:
    return "easy" if score < MEDIUM_FROM else "medium" if score < HARD_FROM else "hard"
