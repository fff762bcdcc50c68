"""The search: every route from the cards to the target, two numbers at a time.

It works backwards. For each card or pair of cards, it asks what the other cards would have to make.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from .expression import PRECEDENCE, SHOWN, Exact, Negation, Operation, Tree, show_number, work

Values = tuple[int, ...]  # of a hand's cards, sorted
# A tree with its value, as a numerator and a denominator.
_Made = tuple[Tree, int, int]


class Step(NamedTuple):
    """`sign` is one of `+-*/`."""

    left: Exact
    sign: str
    right: Exact
    result: Exact

    def __str__(self) -> str:
        right = show_number(self.right)
        if self.right < 0 or (self.sign == "/" and self.right.denominator > 1):
            right = f"({right})"
        return f"{show_number(self.left)} {SHOWN[self.sign]} {right} = {show_number(self.result)}"


class Route(NamedTuple):
    """One grouping of a method. 2 × 3 × 4 has three: which two are multiplied first?"""

    tree: Operation
    steps: tuple[Step, ...]
    has_fraction: bool


def changes_nothing(step: Step) -> bool:
    """Multiplying or dividing by 1."""
    return (step.right == 1 and step.sign in "*/") or (step.left == 1 and step.sign == "*")


def find_routes(hand: Values, target: int, signs: str) -> list[Route]:
    """`hand` is sorted."""
    # Any negative step can be turned round, given a plus sign and a positive target.
    negatives = target <= 0 or "+" not in signs
    allowed = set(signs)
    routes = []
    for tree in dict.fromkeys(_making(hand, target, 1, negatives)):
        steps: list[Step] = []
        try:
            result = walk(tree, steps)
        except ZeroDivisionError:
            continue
        _, used, _, results = zip(*steps, strict=True)
        if result == target and allowed.issuperset(used):
            routes.append(Route(tree, tuple(steps), any(value.denominator > 1 for value in results)))
    return routes


def walk(tree: Tree, steps: list[Step]) -> Exact:
    """Notes the steps as they are taught: brackets, then × and ÷, then + and −, each from the left."""
    if isinstance(tree, int):
        return tree
    if not isinstance(tree, Operation):
        return walk(tree.inner, steps) * (-1 if isinstance(tree, Negation) else 1)
    first, sign, second = tree
    if isinstance(second, Operation) and isinstance(first, Operation) and _carries_on(first, sign):
        right, left = walk(second, steps), walk(first, steps)
    else:
        left, right = walk(first, steps), walk(second, steps)
    result = work(left, sign, right)
    steps.append(Step(left, sign, right, result))
    return result


def _carries_on(part: Operation, sign: str) -> bool:
    """Whether `part` and the sign after it are one run of + and −, or of × and ÷."""
    return PRECEDENCE[part.sign] == PRECEDENCE[sign]


def _making(hand: Values, n: int, d: int, negatives: bool) -> list[Operation]:
    """The trees that may make n/d. The caller works each out exactly, and drops any that divides by 0."""
    if len(hand) == 2:
        return _pair_table(hand).get(n / d, [])
    found = []
    for (known, a, b), rest, table in _splits(hand):
        if a < 0 and not negatives:
            continue
        nb, ad, db = n * b, a * d, d * b
        for sign, known_first, p, q in (
            ("+", True, nb - ad, db),
            ("-", True, ad - nb, db),
            ("-", False, nb + ad, db),
            ("*", True, nb, ad),
            ("/", True, ad, nb),
            ("/", False, n * a, db),
        ):
            others: Iterable[Tree]
            if not q:  # Anything at all will do for 0 × ? = 0, and nothing for 0 × ? = 24.
                others = () if p else [tree for tree, _, _ in _made_from(rest)]
            elif p < 0 and not negatives:
                continue
            else:
                others = table.get(p / q, ()) if table else _making(rest, p, q, negatives)
            for other in others:
                found.append(_join(known, sign, other) if known_first else Operation(other, sign, known))
    return found


def _join(left: Tree, sign: str, right: Tree) -> Operation:
    """Where the order is free, what is worked first stands first, which also saves brackets."""
    if sign in "+*" and isinstance(right, Operation):
        if not isinstance(left, Operation):
            return Operation(right, sign, left)
        if (_carries_on(right, sign), right) > (_carries_on(left, sign), left):
            return Operation(right, sign, left)
    return Operation(left, sign, right)


@lru_cache(maxsize=512)
def _splits(hand: Values) -> list[tuple[_Made, Values, dict[float, list[Operation]] | None]]:
    """Each thing that the smaller part of a hand can make, with the cards left over."""
    places = range(len(hand))
    parts = [(place,) for place in places] + [p for p in combinations(places, 2) if len(hand) == 4 and 0 in p]
    splits = dict.fromkeys(
        (tuple(hand[i] for i in part), tuple(hand[i] for i in places if i not in part)) for part in parts
    )
    return [
        (made, rest, _pair_table(rest) if len(rest) == 2 else None)
        for part, rest in splits
        for made in _made_from(part)
    ]


@lru_cache(maxsize=256)
def _made_from(part: Values) -> list[_Made]:
    if len(part) == 1:
        return [(part[0], part[0], 1)]
    low, high = part
    made = {
        Operation(high, "+", low): (high + low, 1),
        Operation(high, "-", low): (high - low, 1),
        Operation(low, "-", high): (low - high, 1),
        Operation(low, "*", high): (low * high, 1),
        Operation(high, "/", low): (high, low),
        Operation(low, "/", high): (low, high),
    }
    return [(tree, n, d) for tree, (n, d) in made.items()]


@lru_cache(maxsize=256)
def _pair_table(pair: Values) -> dict[float, list[Operation]]:
    """Dividing two ints rounds correctly, so equal fractions always share a key and none is missed."""
    table: dict[float, list[Operation]] = {}
    for tree, n, d in _made_from(pair):
        assert isinstance(tree, Operation)
        table.setdefault(n / d, []).append(tree)
    return table
