"""A method: one formula for a hand, shown in the order that a child would work it."""

from dataclasses import dataclass, field

from .effort import effort_of, soft_minimum
from .expression import show
from .routes import Route, Step
from .strategies import Strategy, strategy_of

__all__ = ["Method", "Step", "method_from", "method_view"]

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
    efforts = [effort_of(route) for route in routes]
    ways = []
    for route, effort in zip(routes, efforts, strict=True):
        text, strategy = show(route.tree), strategy_of(route)
        negatives = sum(step.result < 0 for step in route.steps)
        plainness = (strategy == Strategy.FRACTION, negatives, text.count("("), _INSIGHT.get(strategy, 3))
        ways.append((plainness, effort, text, strategy, route.steps))
    _, _, text, strategy, steps = min(ways)
    return Method(formula, text, steps, strategy, soft_minimum(efforts))


def method_view(method: Method) -> dict[str, object]:
    return {
        "text": method.text,
        "steps": [str(step) for step in method.steps],
        "strategy": method.strategy.value,
        "title": method.strategy.title.english,
    }
