"""What is known of a pupil, and the Elo-style rule by which each hand adds to it."""

from math import exp
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ...maths.routes import Values
from .scale import HIGHEST, LEVELS, LOWEST, middle_of, starting_level, top_of

LevelNumber = Annotated[int, Meta(ge=1, le=len(LEVELS))]

BADGE_AT = 3  # uses of a strategy
_RECENT = 60
_ODDS = 4  # of solving a hand at one's own rating
_SPREAD = 125  # points by which the odds change e times
_FIRST_STEP, _SETTLED_STEP, _HALVED_AFTER = 500, 32, 4
_LONGEST_MOVE = 100
_A_HINT, _A_GUESS, _VERY_SLOW, _LEAST_CREDIT = 0.25, 0.25, 0.3, 0.1
_SLOW_SECONDS = 90


class Support(Struct, frozen=True, forbid_unknown_fields=True):
    start_level: LevelNumber | None = None
    highest_level: LevelNumber | None = None
    hide_timer: bool = False
    fill_results: bool = False
    plain_numerals: bool = False
    read_aloud: bool = False


class Outcome(Struct, frozen=True):
    """One pupil at one hand."""

    values: Values
    target: int
    hand_rating: float
    credit: float  # from 0 for a miss to 1 for a clean solve
    weight: float = 1  # 0 where it says nothing of their level
    solved: bool = False
    strategy: str | None = None
    age: int | None = None  # says where a pupil with no record starts


class Learner(Struct, frozen=True):
    rating: float | None = None  # none with no record
    hands: float = 0  # the weight of that record
    recent: tuple[Values, ...] = ()
    strategies: dict[str, int] = field(default_factory=dict)
    support: Support = Support()
    bests: dict[str, int] = field(default_factory=dict)  # of earlier games, by their `best_key`

    def rating_for(self, age: int | None = None) -> float:
        if self.rating is not None:
            return self.rating
        return self._held(middle_of(self.support.start_level or starting_level(age)))

    def working_rating(self, age: int | None = None) -> float:
        """The one that is dealt to and shown."""
        return self._held(self.rating_for(age))

    def badges(self) -> list[str]:
        return [strategy for strategy, uses in self.strategies.items() if uses >= BADGE_AT]

    def after(self, outcome: Outcome) -> "Learner":
        strategies = self.strategies
        if outcome.strategy:
            strategies = strategies | {outcome.strategy: strategies.get(outcome.strategy, 0) + 1}
        return replace(
            self,
            rating=self._moved(outcome) if outcome.weight else self.rating,
            hands=self.hands + outcome.weight,
            recent=(*self.recent[1 - _RECENT :], outcome.values),
            strategies=strategies,
        )

    def _moved(self, outcome: Outcome) -> float:
        rating = self.rating_for(outcome.age)
        step = max(_FIRST_STEP / (1 + self.hands / _HALVED_AFTER), _SETTLED_STEP)
        move = step * outcome.weight * (outcome.credit - chance(rating, outcome.hand_rating))
        return min(max(rating + min(max(move, -_LONGEST_MOVE), _LONGEST_MOVE), LOWEST), HIGHEST)

    def _held(self, rating: float) -> float:
        highest = self.support.highest_level
        return rating if highest is None else min(rating, top_of(highest))


def chance(pupil: float, hand: float) -> float:
    return 1 / (1 + exp((hand - pupil) / _SPREAD) / _ODDS)


def credit_for(hints: int, wrong: int, seconds: float) -> float:
    """What a solve is worth. One slip is free, and speed earns nothing."""
    lost = _A_HINT * hints + _A_GUESS * max(wrong - 1, 0) + _VERY_SLOW * (seconds > _SLOW_SECONDS)
    return max(1 - lost, _LEAST_CREDIT)
