"""Judging an answer, and saying why in a child's words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from typing import Literal

from ..text import Text
from .cards import Faces, value_of
from .expression import (
    ALL_SIGNS,
    Brackets,
    DividesByZero,
    Negation,
    Operation,
    Tree,
    Unreadable,
    evaluate,
    numbers,
    parse,
    show,
    show_number,
    show_signs,
    signs_of,
)
from .formula import formula_of
from .methods import Method
from .routes import Values
from .solver import hand_of, solve

Verdict = Literal["correct", "wrong_value", "wrong_cards", "divide_by_zero", "unreadable"]
Mistake = Literal[
    "missing_brackets", "card_left_out", "card_used_twice", "other_number", "divide_by_zero", "wrong_value"
]


@dataclass(frozen=True, slots=True)
class Result:
    verdict: Verdict
    reason: Text
    expression: str = ""
    mistake: Mistake | None = None
    method: Method | None = None
    extra: tuple[int, ...] = ()
    missing: tuple[int, ...] = ()

    @property
    def message(self) -> str:
        return str(self.reason)


def check(
    cards: Iterable[int], text: str, *, faces: Faces = "standard", target: int = 24, signs: str = ALL_SIGNS
) -> Result:
    """Judges any text. Only a bad hand, target or choice of signs raises, as in `solve`."""
    hand = tuple(sorted(value_of(card, faces) if card <= 13 else card for card in hand_of(cards)))
    try:
        tree = parse(text, faces=faces, target=target)
    except Unreadable as error:
        return Result("unreadable", error.reason)
    if not set(signs_of(tree)) <= set(signs):
        return Result("unreadable", Text("Use only these signs this time: {signs}", signs=show_signs(signs)))
    if tuple(sorted(numbers(tree))) != hand:
        return _wrong_cards(tree, hand)
    try:
        value = evaluate(tree)
    except DividesByZero as error:
        reason = Text("{part} makes 0, and you cannot divide by 0.", part=show(error.divisor))
        return Result("divide_by_zero", reason, show(tree), "divide_by_zero")
    if value != target:
        return _wrong_value(tree, show_number(value), target)
    formula = formula_of(tree)
    for method in solve(hand, target=target, signs=signs):
        if method.formula == formula:
            reason = Text("Yes, that makes {target}!", target=show_number(target))
            return Result("correct", reason, show(tree), method=method)
    # Only a minus in front of a number gets here, as when 10 − (−14) smuggles in a forbidden plus.
    return Result("unreadable", Text("This time, use − only between two numbers."))


def _wrong_cards(tree: Tree, hand: Values) -> Result:
    used, dealt = Counter(numbers(tree)), Counter(hand)
    extra, missing = tuple(sorted((used - dealt).elements())), tuple((dealt - used).elements())
    strangers = [number for number in extra if number not in dealt]
    mistake: Mistake = "other_number" if strangers else "card_used_twice" if extra else "card_left_out"
    if strangers and _is_joined(strangers[0], missing):
        reason = Text(
            "Cards cannot be joined to make {number}. Put a sign between them.", number=strangers[0]
        )
    elif strangers:
        reason = Text("There is no {number} in this hand.", number=strangers[0])
    elif extra:
        reason = Text("You used {number} too many times. Use each card once.", number=extra[0])
    else:
        reason = Text("Use every card. You left out: {cards}", cards=", ".join(map(str, missing)))
    return Result("wrong_cards", reason, show(tree), mistake, extra=extra, missing=missing)


def _is_joined(number: int, cards: tuple[int, ...]) -> bool:
    rows = (row for length in range(2, len(cards) + 1) for row in permutations(map(str, cards), length))
    return str(number) in map("".join, rows)


def _wrong_value(tree: Tree, value: str, target: int) -> Result:
    try:
        forgot_brackets = evaluate(_left_to_right(tree)) == target
    except DividesByZero:
        forgot_brackets = False
    if forgot_brackets:
        reason = Text("That makes {value}, because × and ÷ come first. Try adding brackets.", value=value)
        return Result("wrong_value", reason, show(tree), "missing_brackets")
    reason = Text("That makes {value}, not {target}.", value=value, target=show_number(target))
    match tree:
        # A child with two cards has met neither negative numbers nor fractions.
        case Operation(int(small), "-" | "/" as sign, int(big)) if 0 < small < big:
            if evaluate(Operation(big, sign, small)) == target:
                reason = Text("Nearly! Start with the {number}.", number=big)
            else:
                reason = Text("Try another sign.")
    return Result("wrong_value", reason, show(tree), "wrong_value")


def _left_to_right(tree: Tree) -> Tree:
    """The sum as read by a child who keeps to the brackets but forgets that × and ÷ come first."""
    if isinstance(tree, int):
        return tree
    if isinstance(tree, Brackets):
        return Brackets(_left_to_right(tree.inner))
    if isinstance(tree, Negation):
        return Negation(_left_to_right(tree.inner))
    left, sign, right = tree
    if isinstance(right, Operation):
        return _left_to_right(Operation(Operation(left, sign, right.left), right.sign, right.right))
    return Operation(_left_to_right(left), sign, _left_to_right(right))
