"""Help that gives away a little more each time."""

from collections.abc import Sequence
from typing import NamedTuple

from ..text import Text
from .expression import SHOWN, Exact, show_number
from .methods import Method, Step

HINTS_WITHOUT_A_SOLUTION = (
    Text("Go through the list: a times-table pair, adding up, overshooting, dividing down."),
    Text("What is the most that these cards can make? Not every hand can be done."),
    Text("This hand has no solution."),
)


def method_hints(method: Method) -> list[Text]:
    """The strategy, the first step, and the whole method."""
    first, *rest = method.steps
    return [
        Text("{strategy}: {tip}", strategy=method.strategy.title, tip=method.strategy.tip),
        # With two cards, the first step would be the whole answer.
        Text("Start with {step}.", step=str(first)) if rest else Text("Try {sign}", sign=SHOWN[first.sign]),
        one_way(str(method), show_number(method.steps[-1].result)),
    ]


class Pointer(NamedTuple):
    text: Text
    cards: tuple[int, ...] = ()  # places in the hand


def pointers(method: Method, values: Sequence[int]) -> list[Pointer]:
    """Hints that point at cards, lying in the order of `values`. None gives the last step."""
    first, *rest = method.steps
    if not rest:
        return _two_card_pointers(first, values)
    used = _cards_used(method, values)
    a, b = show_number(first.left), show_number(first.right)
    look = Text("Look at {a} and {b} first. {tip}", a=a, b=b, tip=method.strategy.tip)
    if len(values) == 3 and all(step.sign in "+-" for step in method.steps):
        look = Text("Look at {a} and {b} first.", a=a, b=b)  # They are for pupils who read little.
    return [
        Pointer(look, used[0]),
        Pointer(Text("Start with {step}.", step=str(first)), used[0]),
        *(Pointer(_next(step, rest[-1].result), used[1]) for step in rest[:-1]),
    ]


def _two_card_pointers(step: Step, values: Sequence[int]) -> list[Pointer]:
    big, target = max(values), show_number(step.result)
    ask = Text("Is {target} more or less than {number}?", target=target, number=big)
    if step.result == big:
        ask = Text("Which sign keeps {number} the same?", number=big)
    start = step.left if step.sign in "-/" else big
    tell = Text("Tap {number}, then {sign}", number=show_number(start), sign=SHOWN[step.sign])
    return [Pointer(ask, (values.index(big),)), Pointer(tell, (values.index(int(start)),))]


def _next(step: Step, target: Exact) -> Text:
    if step.result == target:
        return Text("Next, use {a} and {b}.", a=show_number(step.left), b=show_number(step.right))
    return Text("Next, {step}.", step=str(step))


def _cards_used(method: Method, values: Sequence[int]) -> list[tuple[int, ...]]:
    """For each step. Where a card and an earlier result are equal, either will do."""
    lying: list[tuple[Exact, int | None]] = [(value, place) for place, value in enumerate(values)]
    used = []
    for step in method.steps:
        taken = [lying.pop([value for value, _ in lying].index(each)) for each in (step.left, step.right)]
        used.append(tuple(sorted(place for _, place in taken if place is not None)))
        lying.insert(0, (step.result, None))
    return used


def one_way(expression: str, target: str) -> Text:
    return Text("Here is one way: {method} = {target}", method=expression, target=target)
