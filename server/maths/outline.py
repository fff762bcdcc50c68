"""What a dealer asks of a hand, without the cost of solving it.

A dealer may look at all 1,820 hands to find one that fits. For the usual game their outlines are listed in
`usual_hands.py`, which `python -m class24.maths.outline` prints from the solver, and a test checks.
"""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from .difficulty import LEVELS, Level, level_of
from .expression import ALL_SIGNS
from .routes import Values
from .solver import solve
from .usual_hands import OUTLINES

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_A_LINE = 52


class Outline(NamedTuple):
    methods: int
    level: Level | None = None  # none with no solution
    needs_fraction: bool = False


@lru_cache(maxsize=8192)
def outline_of(values: Values, target: int = 24, signs: str = ALL_SIGNS) -> Outline:
    code = _usual().get(values) if target == 24 and set(signs) == set(ALL_SIGNS) else None
    return _decoded(code) if code else solved_outline(values, target, signs)


def solved_outline(values: Values, target: int = 24, signs: str = ALL_SIGNS) -> Outline:
    methods = solve(values, target=target, signs=signs)
    if not methods:
        return Outline(0)
    return Outline(len(methods), level_of(values, target=target, signs=signs), methods[0].needs_fraction)


def usual_hands() -> list[Values]:
    return list(combinations_with_replacement(range(1, 14), 4))


@cache
def _usual() -> dict[Values, str]:
    codes = "".join(OUTLINES.split())
    return {hand: codes[2 * place : 2 * place + 2] for place, hand in enumerate(usual_hands())}


def _decoded(code: str) -> Outline:
    level = next((level for level in LEVELS if level[0] == code[0].lower()), None)
    return Outline(_DIGITS.index(code[1]), level, code[0].isupper())


def _encoded(outline: Outline) -> str:
    initial = outline.level[0] if outline.level else "."
    return (initial.upper() if outline.needs_fraction else initial) + _DIGITS[outline.methods]


if __name__ == "__main__":
    codes = [_encoded(solved_outline(hand)) for hand in usual_hands()]
    print("\n".join("".join(codes[start : start + _A_LINE]) for start in range(0, len(codes), _A_LINE)))
