"""The hands on the scale, and choosing one for a pupil without solving any."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from ...maths.cards import SUITS, Card
from ...maths.difficulty import Level, difficulty, level_for
from ...maths.expression import ALL_SIGNS
from ...maths.routes import Values
from ...maths.strategies import Strategy
from .learner import BADGE_AT, Learner, Outcome, credit_for
from .listed_hands import LISTED
from .scale import HIGHEST, rating_of, top_of

NO_LESSON = 35  # for a hand whose easiest method the course never teaches
_COURT_CARDS_FROM = 700
_REACH = 50  # either side of the pupil's rating
_MARGIN = 40  # below it, since a miss takes twice as long as a solve
_FEWEST = 32  # to choose among, however far that reaches
_LOOKED_AT = 24
_NEW_STRATEGY = 1 / 3  # of the hands
_rating = attrgetter("rating")


class RatedHand(NamedTuple):
    rating: float
    values: Values
    target: int
    signs: str
    strategy: Strategy  # of the easiest method
    level: Level
    lesson: int  # the first by which that method has been taught

    def cards(self, random: Random) -> tuple[Card, ...]:
        size = len(self.values)
        return tuple(map(Card, random.sample(self.values, size), random.sample(SUITS, size)))


class Limits(NamedTuple):
    signs: str = ALL_SIGNS
    highest_card: int = 13
    fractions: bool = True
    lesson: int | None = None


NO_LIMITS = Limits()


def _read(listed: str) -> Iterator[RatedHand]:
    strategies = list(Strategy)
    for line in listed.strip().splitlines():
        number, signs, *codes = line.split()
        for code in codes:
            cards, hundredths, taught = code.split(":")
            values, target, score = tuple(int(c, 16) for c in cards), int(number), int(hundredths) / 100
            rating, named = rating_of(values, target, score), strategies[int(taught[0], 36)]
            yield RatedHand(rating, values, target, signs, named, level_for(score), int(taught[1], 36))


HANDS = tuple(sorted(_read(LISTED)))
_RATINGS = {(hand.values, hand.target, hand.signs): hand.rating for hand in HANDS}


def rate_hand(values: Values, target: int = 24, signs: str = ALL_SIGNS) -> float:
    """Of any hand that has a solution. `values` are sorted."""
    listed = _RATINGS.get((values, target, signs))
    return listed or rating_of(values, target, difficulty(values, target=target, signs=signs))


@lru_cache(maxsize=64)
def hands_within(limits: Limits) -> Sequence[RatedHand]:
    """Easiest first. A hand that is listed with several choices of signs has the widest."""
    signs, widest = set(limits.signs), dict[tuple[Values, int], RatedHand]()
    for hand in HANDS:
        highest = limits.highest_card if hand.rating >= _COURT_CARDS_FROM else min(limits.highest_card, 10)
        if (
            hand.values[-1] <= highest
            and hand.lesson <= (min(limits.lesson, NO_LESSON - 1) if limits.lesson else NO_LESSON)
            and signs.issuperset(hand.signs)
            and (limits.fractions or hand.strategy != Strategy.FRACTION)
            and len(hand.signs) >= len(widest.get((hand.values, hand.target), hand).signs)
        ):
            widest[hand.values, hand.target] = hand
    return sorted(widest.values(), key=_rating)


hands_within(NO_LIMITS)  # so that no room waits for it


def choose_hand(
    learner: Learner,
    random: Random,
    *,
    age: int | None = None,
    limits: Limits = NO_LIMITS,
    avoid: Container[Values] = (),
    easier: float = 0,
) -> RatedHand:
    """One that they should solve four times in five, and have not had lately. Some hand fits `limits`."""
    aim = learner.working_rating(age) - _MARGIN
    near = _near(hands_within(limits), aim, easier, learner.support.highest_level)
    last_had = {values: place for place, values in enumerate(learner.recent, 1)}
    for choice in (random.sample(near, min(_LOOKED_AT, len(near))), near):
        if fresh := [hand for hand in choice if hand.values not in last_had and hand.values not in avoid]:
            if random.random() < _NEW_STRATEGY:
                return min(fresh, key=lambda hand: min(learner.strategies.get(hand.strategy, 0), BADGE_AT))
            return random.choice(fresh)
    return min(near, key=lambda hand: (hand.values in avoid, last_had.get(hand.values, 0)))


def _near(
    hands: Sequence[RatedHand], rating: float, easier: float, highest_level: int | None
) -> Sequence[RatedHand]:
    ceiling = max(top_of(highest_level) if highest_level else HIGHEST, hands[0].rating)
    allowed = bisect_right(hands, ceiling, key=_rating)
    rating = min(rating, hands[allowed - 1].rating) - easier
    start = bisect_left(hands, rating - _REACH, key=_rating)
    end = bisect_right(hands, rating + _REACH, hi=allowed, key=_rating)
    start = max(min(start, end - _FEWEST), 0)  # Easier hands make up the number, where there are any.
    return hands[start : min(max(end, start + _FEWEST), allowed)]


def choose_hands(
    learner: Learner,
    count: int,
    random: Random,
    *,
    age: int | None = None,
    limits: Limits = NO_LIMITS,
    avoid: Container[Values] = (),
) -> list[RatedHand]:
    """For a sheet: easiest first, and different for as long as the level has different ones."""
    hands = []
    for _ in range(count):
        hands.append(choose_hand(learner, random, age=age, limits=limits, avoid=avoid))
        learner = replace(learner, recent=(*learner.recent, hands[-1].values))
    return sorted(hands)


def outcome_of_work(
    values: Values,
    target: int,
    signs: str,
    *,
    solved: bool,
    strategy: str | None = None,
    hints: int = 0,
    wrong: int = 0,
    seconds: float = 0,
    shown: bool = False,
    age: int | None = None,
) -> Outcome:
    """Of a hand that has a solution. An answer that was shown is a miss, even if it was then entered."""
    values, own = tuple(sorted(values)), solved and not shown
    credit = credit_for(hints, wrong, seconds) if own else 0
    rating = rate_hand(values, target, signs)
    return Outcome(values, target, rating, credit, 1, own, strategy if own else None, age)
