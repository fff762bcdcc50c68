"""The levels of practice, and how a pupil moves between them.

A pupil's standing counts rungs from 0, three to a level.
"""

from collections.abc import Set
from random import Random

from msgspec import Struct

from ..game.dealer import Dealer
from ..game.settings import Settings
from ..maths.routes import Values
from ..text import Text
from .tasks import HandTask

RUNGS = 3
LEVELS = (
    (Text("Three cards make 10"), Settings(hand_size=3, deck=40, signs="+-", target=10)),
    (Text("Three cards make 24"), Settings(hand_size=3, deck=40, signs="+-*")),
    (Text("Easy, A to 10"), Settings(deck=40, levels=("easy",))),
    (Text("Easy, with J, Q and K"), Settings(levels=("easy",))),
    (Text("Medium, A to 10"), Settings(deck=40, levels=("medium",))),
    (Text("Medium, with J, Q and K"), Settings(levels=("medium",))),
    (Text("Hard"), Settings(levels=("hard",))),
    (Text("Hard, and sometimes a fraction"), Settings(levels=("hard",), fractions=True)),
)
TOP = len(LEVELS) * RUNGS - 1
_TRIES = 40


class Outcome(Struct, frozen=True):
    solved: bool = False
    hints: int = 0
    wrong: int = 0


def after(standing: int, outcome: Outcome) -> int:
    """Up for a hand solved alone, level with a little help, and down when it was too hard."""
    if not outcome.solved or outcome.hints >= 3:
        move = -2
    elif outcome.hints == 2:
        move = -1
    else:
        move = int(outcome.hints == 0 and outcome.wrong <= 1)
    return max(0, min(TOP, standing + move))


def deal(level: int, seed: int) -> HandTask:
    """The same seed deals the same hand, so that the server need remember none."""
    rules = LEVELS[level][1]
    dealer = Dealer(rules)
    (cards,) = dealer.fresh_hands(1, Random(seed), dealer.allows)
    return HandTask(cards, target=rules.target, signs=rules.signs)


def fresh_seed(level: int, random: Random, avoid: Set[Values]) -> int:
    seeds = [random.getrandbits(32) for _ in range(_TRIES)]
    return next((seed for seed in seeds if deal(level, seed).values not in avoid), seeds[0])
