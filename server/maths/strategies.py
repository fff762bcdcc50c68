"""The ways of looking for an answer that a teacher names, and which of them a route follows."""

from enum import StrEnum

from ..text import Text
from .expression import Exact
from .routes import Route, Step, changes_nothing


class Strategy(StrEnum):
    THREE_EIGHTS = "3x8"
    FOUR_SIXES = "4x6"
    TWO_TWELVES = "2x12"
    TIMES_ONE = "24x1"
    MAKE_0 = "make_0"
    MAKE_1 = "make_1"
    ADD_UP = "add_up"
    OVERSHOOT = "overshoot"
    DIVIDE_DOWN = "divide_down"
    FRACTION = "fraction"
    PRODUCT = "product"

    @property
    def title(self) -> Text:  # type: ignore[override]  # Hides str.title, which a key never needs.
        return _LESSONS[self][0]

    @property
    def tip(self) -> Text:
        return _LESSONS[self][1]

    @property
    def example(self) -> str:
        return _LESSONS[self][2]


# The strategies for 24. A plain product stands in for the times-table pairs with other targets.
STRATEGIES = tuple(strategy for strategy in Strategy if strategy != Strategy.PRODUCT)

_LESSONS = {
    Strategy.THREE_EIGHTS: (
        Text("Make 3 × 8"),
        Text("Find or make a 3, make an 8 from the other cards, and multiply."),
        "(5 − 2) × (7 + 1)",
    ),
    Strategy.FOUR_SIXES: (
        Text("Make 4 × 6"),
        Text("Find or make a 4, make a 6 from the other cards, and multiply."),
        "(9 − 5) × (8 − 2)",
    ),
    Strategy.TWO_TWELVES: (
        Text("Make 2 × 12"),
        Text("Find or make a 2, make 12 from the other cards, and multiply."),
        "(9 − 7) × (8 + 4)",
    ),
    Strategy.TIMES_ONE: (
        Text("Make 24 × 1"),
        Text("Put a 1 aside, make 24 from the other cards, then multiply or divide by the 1."),
        "(9 + 8 + 7) × 1",
    ),
    Strategy.MAKE_0: (
        Text("Make a 0"),
        Text("Take a number from an equal one to get 0, because adding 0 changes nothing."),
        "7 − 7 + 4 × 6",
    ),
    Strategy.MAKE_1: (
        Text("Make a 1"),
        Text("Turn the spare cards into a 1, because multiplying or dividing by 1 changes nothing."),
        "(10 − 9) × 3 × 8",
    ),
    Strategy.ADD_UP: (
        Text("Add up"),
        Text("Get part of the way there, then add on what is still missing."),
        "3 × 5 + 7 + 2",
    ),
    Strategy.OVERSHOOT: (
        Text("Overshoot and take away"),
        Text("Make a number that is too big, then take away the extra."),
        "4 × 7 − 3 − 1",
    ),
    Strategy.DIVIDE_DOWN: (
        Text("Divide down"),
        Text("Make a number that is two, three or more times too big, then divide it."),
        "(7 × 7 − 1) ÷ 2",
    ),
    Strategy.FRACTION: (
        Text("Use a fraction"),
        Text("Divide two cards even though they do not go exactly, and carry on with the fraction."),
        "(5 − 1 ÷ 5) × 5",
    ),
    Strategy.PRODUCT: (
        Text("Multiply two numbers"),
        Text("Think of a times-table fact with the answer you need, and make its two numbers."),
        "(2 + 1) × (5 + 3)",
    ),
}

_PAIRS: dict[frozenset[Exact], Strategy] = {
    frozenset((3, 8)): Strategy.THREE_EIGHTS,
    frozenset((4, 6)): Strategy.FOUR_SIXES,
    frozenset((2, 12)): Strategy.TWO_TWELVES,
}


def strategy_of(route: Route) -> Strategy:
    steps = route.steps
    target = steps[-1].result
    if route.has_fraction:
        return Strategy.FRACTION
    if any(step.result == 0 for step in steps[:-1]):
        return Strategy.MAKE_0
    if _makes_a_spare_one(steps):
        return Strategy.MAKE_1
    # A 1 that is only used up at the end leaves 3 × 8 what it is.
    last = steps[-1]
    if changes_nothing(last):
        last = next((s for s in reversed(steps) if s.result == target and not changes_nothing(s)), last)
    if last.sign == "*" and (pair := _PAIRS.get(frozenset((last.left, last.right)))):
        return pair
    if target == 24 and changes_nothing(steps[-1]):
        return Strategy.TIMES_ONE
    if last.sign in "*/":
        return Strategy.PRODUCT if last.sign == "*" else Strategy.DIVIDE_DOWN
    return Strategy.OVERSHOOT if _overshoots(steps, last) else Strategy.ADD_UP


def _makes_a_spare_one(steps: tuple[Step, ...]) -> bool:
    """Whether two numbers become a 1 that is then multiplied or divided by."""
    for place, step in enumerate(steps):
        if step.result == 1 and not step.left == step.right == 1:
            user = next((later for later in steps[place + 1 :] if 1 in (later.left, later.right)), None)
            if user and changes_nothing(user):
                return True
    return False


def _overshoots(steps: tuple[Step, ...], last: Step) -> bool:
    """5 × 6 − 8 + 2 goes past 24 too, though it ends by adding."""
    return last.sign == "-" or any(
        step.sign == "-" and step.left > last.result and step.result in (last.left, last.right)
        for step in steps
    )
