"""Telling a real weakness from bad luck and from hard hands."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from .tally import Rate

_Z = 1.645  # 95%, one-sided
_FALSE_ALARMS = 0.05  # the share of reports in which luck alone may pass one of a family of tests


class Outcome(NamedTuple):
    """How one hand went, for a class or for a pupil."""

    level: str
    strategy: str
    share: float  # solved


class Lag(NamedTuple):
    """How far one strategy's hands fall behind the other hands of their levels."""

    gap: float  # in the share solved
    luck: float  # the chance of so large a gap if strategies made no difference

    def is_real(self, tests: int) -> bool:
        """Among many strategies or pupils one will look weak by luck, so the bar rises with their number."""
        return self.luck * tests < _FALSE_ALARMS


def at_most(rate: Rate) -> float:
    """The highest true share that these results leave likely: Wilson's upper bound."""
    share, n = rate.done / rate.of, rate.of
    spread = _Z * sqrt(share * (1 - share) / n + (_Z / (2 * n)) ** 2)
    return (share + _Z**2 / (2 * n) + spread) / (1 + _Z**2 / n)


def lag_of(strategy: str, outcomes: Iterable[Outcome]) -> Lag:
    """The Cochran-Mantel-Haenszel test of mean scores, within levels.

    Its unit is the hand, not the try: forty pupils at one awkward hand are one piece of evidence.
    """
    levels: dict[str, list[Outcome]] = {}
    for outcome in outcomes:
        levels.setdefault(outcome.level, []).append(outcome)
    shortfall = variance = weight = 0.0
    for hands in levels.values():
        own = [hand.share for hand in hands if hand.strategy == strategy]
        if 0 < len(own) < len(hands):
            mean = fmean(hand.share for hand in hands)
            pairs = len(own) * (len(hands) - len(own)) / len(hands)
            shortfall += mean * len(own) - sum(own)
            variance += pairs * sum((hand.share - mean) ** 2 for hand in hands) / (len(hands) - 1)
            weight += pairs
    return _lag(shortfall, variance, weight)


def lag_in_groups(groups: Iterable[tuple[Rate, Rate]]) -> Lag:
    """The same test from counts. Each group gives its results with the strategy, and in all."""
    shortfall = variance = weight = 0.0
    for own, every in groups:
        if own.of < every.of:
            mean, pairs = every.done / every.of, own.of * (every.of - own.of) / every.of
            shortfall += mean * own.of - own.done
            variance += pairs * mean * (1 - mean) * every.of / (every.of - 1)
            weight += pairs
    return _lag(shortfall, variance, weight)


def _lag(shortfall: float, variance: float, weight: float) -> Lag:
    if not variance:
        return Lag(0, 1)
    return Lag(shortfall / weight, NormalDist().cdf(-shortfall / sqrt(variance)))
