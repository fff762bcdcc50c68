"""Help that gives away a little more each time."""

from collections.abc import Iterable

from ..text import Text
from .expression import ALL_SIGNS, show_number
from .solver import solve


def hints(cards: Iterable[int], *, target: int = 24, signs: str = ALL_SIGNS) -> list[Text]:
    """The strategy, the first step and the whole of the easiest method; none if there is no solution."""
    methods = solve(cards, target=target, signs=signs)
    if not methods:
        return []
    method = methods[0]
    return [
        Text("{strategy}: {tip}", strategy=method.strategy.title, tip=method.strategy.tip),
        Text("Start with {step}.", step=str(method.steps[0])),
        Text("Here is one way: {method} = {target}", method=str(method), target=show_number(target)),
    ]
