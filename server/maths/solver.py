"""Every method for a hand, once each."""

from collections.abc import Iterable
from functools import lru_cache

from .expression import ALL_SIGNS
from .formula import formula_of
from .methods import Method, method_from
from .routes import Route, Values, find_routes
from .tokens import LARGEST


def solve(cards: Iterable[int], *, target: int = 24, signs: str = ALL_SIGNS) -> list[Method]:
    """The methods that make `target` from two to four card values using only `signs`, easiest first."""
    return list(_solve(hand_of(cards), target, signs))


def hand_of(cards: Iterable[int]) -> Values:
    """Raises ValueError for what is not a hand."""
    hand = list(cards)
    for card in hand:
        if not isinstance(card, int) or isinstance(card, bool) or not 0 < card <= LARGEST:
            raise ValueError(f"{card!r} is not a card: give a positive whole number of up to ten digits")
    if not 2 <= len(hand) <= 4:
        raise ValueError(f"A hand has two to four cards, not {len(hand)}")
    return tuple(sorted(hand))


@lru_cache(maxsize=4096)
def _solve(hand: Values, target: int, signs: str) -> tuple[Method, ...]:
    if not signs or not set(signs) <= set(ALL_SIGNS):
        raise ValueError(f"{signs!r} is not a choice of signs from {ALL_SIGNS!r}")
    if abs(target) > LARGEST:
        raise ValueError(f"The target {target} has more than ten digits")
    formulas = routes_by_formula(hand, target, signs)
    methods = [method_from(formula, routes) for formula, routes in formulas.items()]
    return tuple(sorted(methods, key=_easiest_first))


def routes_by_formula(hand: Values, target: int, signs: str) -> dict[str, list[Route]]:
    """Leaves out the routes through a fraction that another order avoids, such as 3 ÷ (1 ÷ 8)."""
    whole: dict[str, list[Route]] = {}
    fractional: dict[str, list[Route]] = {}
    for route in find_routes(hand, target, signs):
        (fractional if route.has_fraction else whole).setdefault(formula_of(route.tree), []).append(route)
    return fractional | whole


def _easiest_first(method: Method) -> tuple[bool, float, int, str]:
    # Rounded, so that the last bit of a float does not put ÷ 1 before × 1.
    return method.needs_fraction, round(method.effort, 6), method.text.count("÷"), method.text
