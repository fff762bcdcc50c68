"""Help that gives away a little more each time."""

from collections.abc import Iterable

from ..text import Text
from .expression import ALL_SIGNS, SHOWN, show_number
from .methods import Method
from .solver import solve

HINTS_WITHOUT_A_SOLUTION = (
    Text("Go through the list: a times-table pair, adding up, overshooting, dividing down."),
    Text("What is the most that these cards can make? Not every hand can be done."),
    Text("This hand has no solution."),
)


def hints(cards: Iterable[int], *, target: int = 24, signs: str = ALL_SIGNS) -> list[Text]:
    """The hints for the easiest method; none if there is no solution."""
    methods = solve(cards, target=target, signs=signs)
    return method_hints(methods[0]) if methods else []


def method_hints(method: Method) -> list[Text]:
    """The strategy, the first step, and the whole method."""
    first, *rest = method.steps
    return [
        Text("{strategy}: {tip}", strategy=method.strategy.title, tip=method.strategy.tip),
        # With two cards, the first step would be the whole answer.
        Text("Start with {step}.", step=str(first)) if rest else Text("Try {sign}", sign=SHOWN[first.sign]),
        one_way(str(method), show_number(method.steps[-1].result)),
    ]


def one_way(expression: str, target: str) -> Text:
    return Text("Here is one way: {method} = {target}", method=expression, target=target)
