"""A slow second opinion that shares no code with the solver. A tree's leaves are places in the hand."""

from fractions import Fraction
from functools import cache
from itertools import permutations, product
from operator import add, mul, sub, truediv

WORK = {"+": add, "-": sub, "*": mul, "/": truediv}
# Different formulas have different values at these unrelated numbers.
PROBES = (1_000_003, 7_919, 611_953, 104_729)


def _groupings(places):
    if len(places) == 1:
        return list(places)
    return [
        tree
        for cut in range(1, len(places))
        for tree in product(_groupings(places[:cut]), WORK, _groupings(places[cut:]))
    ]


@cache
def all_trees(size):
    return [tree for places in permutations(range(size)) for tree in _groupings(places)]


def value(tree, hand):
    if isinstance(tree, int):
        return Fraction(hand[tree])
    return WORK[tree[1]](value(tree[0], hand), value(tree[2], hand))


def written(tree, hand):
    if isinstance(tree, int):
        return str(hand[tree])
    return f"({written(tree[0], hand)}{tree[1]}{written(tree[2], hand)})"


def answers(hand, target=24):
    found = []
    for tree in all_trees(len(hand)):
        try:
            if value(tree, hand) == target:
                found.append(tree)
        except ZeroDivisionError:
            pass
    return found


def fingerprint(tree, hand):
    """Equal for two trees that are one formula, when equal cards may change places."""
    swaps = (p for p in permutations(range(len(hand))) if tuple(hand[i] for i in p) == tuple(hand))
    return min(value(tree, [PROBES[i] for i in swap]) for swap in swaps)
