"""Simulated classes at races of real hands. Their pupils are assumptions, not measured children."""

from datetime import datetime
from functools import cache
from math import exp
from random import Random

from class24 import difficulty, solve
from class24.maths.difficulty import level_of
from class24.reports.tally import Chance, Played, Tally
from class24.store.history import PastGame

PUPILS = range(1, 31)
HANDS = 13


@cache
def dealt_hands():
    """The level, easiest strategy and difficulty of hands as a deck gives them."""
    random, deck = Random(24), [*range(1, 14)] * 4
    hands = ((cards, solve(cards)) for cards in (random.sample(deck, 4) for _ in range(600)))
    return [
        (level_of(cards), methods[0].strategy.value, difficulty(cards))
        for cards, methods in hands
        if not all(method.needs_fraction for method in methods)
    ]


def timed_class(random, slower):
    """Thirds who need 15, 35 and 90 s, more for a harder hand. It closes 20 s after the first answer."""
    bases = {pupil: (15, 35, 90)[pupil % 3] * random.uniform(0.7, 1.3) for pupil in PUPILS}

    def solvers(strategy, hardness):
        times = {
            pupil: 4 + slower(pupil, strategy) * base * exp(0.3 * (hardness - 2.9) + random.gauss(0, 0.6))
            for pupil, base in bases.items()
        }
        closes = min(60, min(times.values()) + 20)
        return [pupil for pupil, time in times.items() if time <= closes]

    return solvers


def even_class(random, slower):
    """Each pupil solves their own share of any hand, 43% on average."""
    shares = {pupil: random.uniform(0.13, 0.73) for pupil in PUPILS}
    return lambda strategy, _: [p for p in PUPILS if random.random() < shares[p] / slower(p, strategy)]


def races(kind, games, seed, slower=lambda pupil, strategy: 1):
    random, played = Random(seed), []
    solvers = kind(random, slower)
    for number in range(1, games + 1):
        chances = [
            Chance(number, level, strategy, frozenset(PUPILS), frozenset(solvers(strategy, hardness)))
            for level, strategy, hardness in random.sample(dealt_hands(), HANDS)
        ]
        solved = {pupil: sum(pupil in chance.solvers for chance in chances) for pupil in PUPILS}
        about = PastGame(number, "123456", "race", None, datetime(2026, 1, 1), None, False, 1, "Robins", 1)
        played.append(Played(about, {p: Tally(HANDS, n, n) for p, n in solved.items()}, chances))
    return played
