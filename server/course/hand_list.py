"""The list of rated hands: `python -m class24.course.hand_list` writes `game/rating/listed_hands.py`."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import floor
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

from ..game.rating import listed_hands
from ..game.rating.hands import NO_LESSON
from ..game.rating.scale import HIGHEST, rating_of
from ..maths.difficulty import difficulty
from ..maths.expression import ALL_SIGNS
from ..maths.methods import Method
from ..maths.routes import Values
from ..maths.solver import solve
from ..maths.strategies import Strategy
from .loader import lessons
from .taught import taught_by

_HEAD = '''"""The hands that are dealt by rating, as `course/hand_list.py` writes them from the solver.

A line is a target, the signs, and hands. A hand is its cards in hexadecimal, its difficulty in hundredths,
and in base 36 its easiest method's strategy and the lesson by which that has been taught.
"""

LISTED = """
'''
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class _Kind(NamedTuple):
    cards: int
    values: range
    targets: Sequence[int]
    signs: str
    ratings: range = range(HIGHEST)


_KINDS = (
    _Kind(2, range(1, 11), range(1, 21), "+-"),
    _Kind(2, range(2, 11), range(6, 51), "+-*"),
    _Kind(3, range(1, 11), (5, 6, 8, 10, 12), "+-", range(450)),
    _Kind(3, range(1, 11), (12, 18, 20), "+-*", range(400, 500)),
    _Kind(3, range(1, 11), (24,), "+-*", range(400, HIGHEST)),
    _Kind(4, range(1, 11), (24,), "+-"),
    _Kind(4, range(1, 11), (24,), "+-*"),
    _Kind(4, range(1, 14), (24,), ALL_SIGNS),
)


def module() -> str:
    lines = []
    for kind in _KINDS:
        for target in kind.targets:
            if codes := " ".join(_codes(kind, target)):
                head = f"{target} {kind.signs} "
                lines.append(
                    fill(codes, 110, initial_indent=head, subsequent_indent=head, break_on_hyphens=False)
                )
    return _HEAD + "\n".join(lines) + '\n"""\n'


def _codes(kind: _Kind, target: int) -> Iterator[str]:
    for values in combinations_with_replacement(kind.values, kind.cards):
        methods = solve(values, target=target, signs=kind.signs)
        # The small hands that offer × are those that need it.
        if not methods or (kind.cards < 4 and "*" in kind.signs and solve(values, target=target, signs="+-")):
            continue
        hundredths = floor(difficulty(values, target=target, signs=kind.signs) * 100)
        if rating_of(values, target, hundredths / 100) in kind.ratings:
            strategy = _DIGITS[list(Strategy).index(methods[0].strategy)]
            lesson = _DIGITS[_first_lesson(values, kind.signs, methods[0])]
            yield f"{''.join(_DIGITS[value] for value in values)}:{hundredths}:{strategy}{lesson}"


def _first_lesson(values: Values, signs: str, method: Method) -> int:
    known, cards, highest = set[str](), 0, 0
    for lesson in lessons():
        known |= set(lesson.teaches.signs)
        cards, highest = lesson.teaches.cards or cards, lesson.teaches.highest_card or highest
        within = known >= set(signs) and len(values) <= cards and values[-1] <= highest
        if within and taught_by(lesson.number).covers(method):
            return lesson.number
    return NO_LESSON


if __name__ == "__main__":
    Path(listed_hands.__file__).write_text(module(), encoding="utf-8", newline="\n")
