"""The model of how hard a hand is: a few things that can be counted, each with a weight.

`bench/fit_difficulty.py` fits the weights to people's solve times.
"""

from collections.abc import Iterable
from math import exp, fabs, log
from operator import mul
from typing import NamedTuple

from .routes import Route, Values, changes_nothing


class RouteTraits(NamedTuple):
    size: float  # The logarithm of the biggest number in each step that takes any working out.
    non_factors: float  # Results on the way that do not go into the target.
    divisions: float
    fraction: float  # 1 if there is a fraction on the way.
    ones_made: float  # Results on the way that are 1.


class HandTraits(NamedTuple):
    different_cards: float  # The more there are, the more there is to try.
    ones_held: float


ROUTE_WEIGHTS = RouteTraits(size=0.14, non_factors=0.9, divisions=1.14, fraction=4.72, ones_made=-1.17)
HAND_WEIGHTS = HandTraits(different_cards=0.89, ones_held=-0.75)
# Not fitted, since the solve times are all for four cards. Without it, 3 8 would be a medium hand.
EACH_CARD_FEWER = -1.5


def route_traits(route: Route) -> RouteTraits:
    target = route.steps[-1].result
    size, non_factors, divisions, ones_made = 0.0, 0, 0, 0
    for step in route.steps:
        left, sign, right, result = step
        cancels = left == right and sign in "-/"
        if left and right and not cancels and not changes_nothing(step):
            size += log(1 + max(fabs(left), fabs(right), fabs(result)))
            divisions += sign == "/"
        if result == 1:
            ones_made += 1
        elif result and target % result:
            non_factors += 1
    return RouteTraits(size, non_factors, divisions, route.has_fraction, ones_made)


def hand_traits(hand: Values) -> HandTraits:
    return HandTraits(len(set(hand)), hand.count(1))


def route_effort(route: Route) -> float:
    return float(sum(map(mul, ROUTE_WEIGHTS, route_traits(route))))


def hand_effort(hand: Values) -> float:
    return float(sum(map(mul, HAND_WEIGHTS, hand_traits(hand)))) + EACH_CARD_FEWER * (4 - len(hand))


def soft_minimum(efforts: Iterable[float]) -> float:
    """A little under the least, and further under the more there are that come close to it."""
    return -log(sum(exp(-effort) for effort in efforts))
