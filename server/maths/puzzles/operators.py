"""The search for signs to put in a row of numbers.

Every value of a long row is far too many to list. So the row is cut at its last step, the values of the
side with fewer signs are listed, and the other side is asked only for the one value that would fit.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..expression import Exact, Operation, Tree, work
from ..tokens import MAX_DIGITS
from .puzzle import Puzzle, given_numbers
from .search import Budget

Shape = Literal["any", "sum", "product", "number"]

# The last steps that each shape can have: a sign, and the shapes on its left and right.
# A "sum" and a "product" are what can be written with no brackets.
_PRODUCTS: list[tuple[str, Shape, Shape]] = [(sign, "product", "number") for sign in "*/"]
_LAST_STEPS: dict[Shape, list[tuple[str, Shape, Shape]]] = {
    "any": [(sign, "any", "any") for sign in "+-*/"],
    "sum": [("+", "sum", "product"), ("-", "sum", "product"), *_PRODUCTS],
    "product": _PRODUCTS,
    "number": [],
}


class Stretch(NamedTuple):
    """Some neighbouring numbers, with exactly this many signs among them; the other gaps are joined."""

    numbers: tuple[int, ...]
    signs: int
    shape: Shape


def place_signs(puzzle: Puzzle, budget: Budget) -> "Tree | None":
    """Prefers whole steps that never go below zero, then few signs, then no brackets."""
    numbers = given_numbers(puzzle)
    gaps = len(numbers) - 1
    most = gaps if puzzle.max_operators is None else min(gaps, puzzle.max_operators)
    shapes: list[Shape] = ["sum", "any"] if puzzle.brackets else ["sum"]
    for gentle in (True, False):
        search = _Search(budget, gentle)
        for signs in range(0 if puzzle.join else gaps, most + 1):
            for shape in shapes:
                if (tree := search.find(Stretch(numbers, signs, shape), puzzle.target)) is not None:
                    return tree
    return None


class _Search:
    def __init__(self, budget: Budget, gentle: bool) -> None:
        self.budget = budget
        self.gentle = gentle
        self.listed: dict[Stretch, dict[Exact, Tree]] = {}
        self.cut: dict[Stretch, list[tuple[Stretch, str, Stretch]]] = {}

    def find(self, stretch: Stretch, target: Exact) -> "Tree | None":
        if stretch.signs <= 2 or stretch in self.listed:
            return self._values(stretch).get(target)
        for left, sign, right in self._cuts(stretch):
            known_on_left = left.signs < right.signs
            known, other = (left, right) if known_on_left else (right, left)
            for value, tree in self._values(known).items():
                self.budget.step()
                if sign == "*" and value == target == 0:
                    found = self._anything(other)
                else:
                    needed = _needed(value, sign, target, known_on_left)
                    found = self.find(other, needed) if needed is not None and self._allows(needed) else None
                if found is not None:
                    return Operation(tree, sign, found) if known_on_left else Operation(found, sign, tree)
        return None

    def _allows(self, value: Exact) -> bool:
        return not self.gentle or (value.denominator == 1 and value >= 0)

    def _values(self, stretch: Stretch) -> dict[Exact, Tree]:
        if (values := self.listed.get(stretch)) is not None:
            return values
        values = {} if stretch.signs else {number: number for number in _joined(stretch.numbers)}
        for left, sign, right in self._cuts(stretch):
            rights = self._values(right).items()
            for first, first_tree in self._values(left).items():
                for second, second_tree in rights:
                    self.budget.step()
                    if second or sign != "/":
                        value = work(first, sign, second)
                        if self._allows(value) and value not in values:
                            values[value] = Operation(first_tree, sign, second_tree)
        self.listed[stretch] = values
        return values

    def _anything(self, stretch: Stretch) -> "Tree | None":
        """Any way at all to write a stretch, for multiplying by 0."""
        if not stretch.signs:
            return next(_joined(stretch.numbers), None)
        for left, sign, right in self._cuts(stretch):
            self.budget.step()
            first, second = self._anything(left), self._anything(right)
            if sign != "/" and first is not None and second is not None:
                return Operation(first, sign, second)
        return None

    def _cuts(self, stretch: Stretch) -> list[tuple[Stretch, str, Stretch]]:
        if stretch not in self.cut:
            # The cuts with least to list come first.
            self.cut[stretch] = sorted(_cuts(stretch), key=lambda cut: min(cut[0].signs, cut[2].signs))
        return self.cut[stretch]


def _cuts(stretch: Stretch) -> Iterator[tuple[Stretch, str, Stretch]]:
    numbers, signs, shape = stretch
    for sign, left_shape, right_shape in _LAST_STEPS[shape]:
        for at in range(len(numbers) - 1, 0, -1):
            for left_signs in range(min(at, signs)):
                right_signs = signs - 1 - left_signs
                if right_signs < (1 if right_shape == "number" else len(numbers) - at):
                    yield (
                        Stretch(numbers[:at], left_signs, left_shape),
                        sign,
                        Stretch(numbers[at:], right_signs, right_shape),
                    )


def _joined(numbers: tuple[int, ...]) -> Iterator[int]:
    """The numbers as one, if an answer could spell it."""
    digits = "".join(map(str, numbers))
    if len(digits) <= MAX_DIGITS and (digits == "0" or digits[0] != "0"):
        yield int(digits)


def _needed(known: Exact, sign: str, target: Exact, known_on_left: bool) -> Exact | None:
    """What the other side of `sign` must make. 0 ÷ anything is left out: 0 × anything does as well."""
    if sign == "+":
        return target - known
    if sign == "-":
        return known - target if known_on_left else target + known
    if not known:
        return None
    if sign == "*":
        return work(target, "/", known)
    if known_on_left:
        return work(known, "/", target) if target else None
    return target * known
