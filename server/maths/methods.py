"""A method: one formula for a hand, shown in the order that a child would work it."""

from dataclasses import dataclass, field
from operator import itemgetter
from typing import TypedDict

from .effort import route_effort, soft_minimum
from .expression import PRECEDENCE, Operation, show
from .routes import Route, Step, changes_nothing
from .strategies import Strategy, strategy_of
from .working import Working

__all__ = ["Method", "MethodView", "Step", "method_from", "method_view"]

# Where a method's routes follow different strategies, the one that gives most insight names it.
_INSIGHT = {
    Strategy.MAKE_0: 0,
    Strategy.MAKE_1: 1,
    Strategy.THREE_EIGHTS: 2,
    Strategy.FOUR_SIXES: 2,
    Strategy.TWO_TWELVES: 2,
}


@dataclass(frozen=True, slots=True)
class Method:
    formula: str = field(repr=False)
    text: str = field(compare=False)
    steps: tuple[Step, ...] = field(compare=False, repr=False)
    strategy: Strategy = field(compare=False, repr=False)
    effort: float = field(compare=False, repr=False)

    @property
    def needs_fraction(self) -> bool:
        return self.strategy == Strategy.FRACTION

    def __str__(self) -> str:
        return self.text


def method_from(formula: str, routes: list[Route]) -> Method:
    """The method that `routes` all follow, shown by the plainest of them."""
    efforts = [route_effort(route) for route in routes]
    snags = [_snags(route) for route in routes]
    fewest = min(snags)
    ways = []
    for route, effort, snag in zip(routes, efforts, snags, strict=True):
        if snag == fewest:
            strategy = strategy_of(route)
            ways.append(((_INSIGHT.get(strategy, 3), _detours(route), effort, route.steps), route, strategy))
    _, route, strategy = min(ways, key=itemgetter(0))
    return Method(formula, show(route.tree), route.steps, strategy, soft_minimum(efforts))


def _snags(route: Route) -> tuple[int, int]:
    """Negative steps, which are the worse, and brackets."""
    return sum(step.result < 0 for step in route.steps), _brackets(route.tree)


def _brackets(tree: Operation) -> int:
    left, sign, right = tree
    count = 0
    if isinstance(left, Operation):
        count += _brackets(left) + (PRECEDENCE[left.sign] < PRECEDENCE[sign])
    if isinstance(right, Operation):
        count += _brackets(right) + (PRECEDENCE[right.sign] <= PRECEDENCE[sign])
    return count


def _detours(route: Route) -> tuple[int, bool]:
    """Children use up a spare 1 last, and write 4 × 5 + 6 − 2 sooner than 6 − 2 + 4 × 5."""
    early_ones = sum(later for later, step in enumerate(reversed(route.steps)) if changes_nothing(step))
    left, _, right = route.tree
    return early_ones, isinstance(left, Operation) and isinstance(right, Operation)


class MethodView(TypedDict):
    text: str
    steps: list[str]
    strategy: str
    title: str


def method_view(method: Method | Working) -> MethodView:
    return {
        "text": method.text,
        "steps": [str(step) for step in method.steps],
        "strategy": method.strategy.value,
        "title": method.strategy.title.english,
    }
