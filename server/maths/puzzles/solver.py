"""Solving a puzzle, in the way that a child could most easily follow."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import permutations

from ..expression import PRECEDENCE, Brackets, Exact, Operation, Tree, parse, show, work
from .operators import place_signs
from .puzzle import BLANK, BLANK_CARDS, BLANK_NUMBER, Puzzle, given_numbers, given_tokens
from .search import MAX_STEPS, Budget


def solve_puzzle(
    puzzle: Puzzle, *, breathe: Callable[[], object] | None = None, max_steps: int = MAX_STEPS
) -> str | None:
    """An answer that `check_puzzle` accepts, or None when there is certainly none.

    Raises GaveUp after `max_steps`. Calls `breathe` every few milliseconds, so that a server can yield.
    """
    return _SOLVERS[puzzle.kind](puzzle, Budget(max_steps, breathe))


def _operators(puzzle: Puzzle, budget: Budget) -> str | None:
    tree = place_signs(puzzle, budget)
    return None if tree is None else show(_regrouped(tree))


def _regrouped(tree: Tree) -> Tree:
    """Without the brackets of a + (b − c) and a × (b ÷ c), which change nothing."""
    if not isinstance(tree, Operation):
        return tree
    left, sign, right = _regrouped(tree.left), tree.sign, _regrouped(tree.right)
    if sign in "+*" and isinstance(right, Operation) and PRECEDENCE[right.sign] == PRECEDENCE[sign]:
        return Operation(_regrouped(Operation(left, sign, right.left)), right.sign, right.right)
    return Operation(left, sign, right)


def _is_awkward(value: Exact) -> bool:
    return value.denominator > 1 or value < 0


def _brackets(puzzle: Puzzle, budget: Budget) -> str | None:
    """Tries every order of the steps, and keeps the one with fewest awkward steps, then fewest brackets."""
    numbers, signs = given_numbers(puzzle), given_tokens(puzzle)[1::2]

    @cache
    def groupings(first: int, last: int) -> list[tuple[Exact, int, Tree]]:
        found: list[tuple[Exact, int, Tree]] = [(numbers[first], 0, numbers[first])] if first == last else []
        for at in range(first, last):
            for left, left_awkward, left_tree in groupings(first, at):
                for right, right_awkward, right_tree in groupings(at + 1, last):
                    budget.step()
                    if right or signs[at] != "/":
                        value = work(left, signs[at], right)
                        awkward = left_awkward + right_awkward + _is_awkward(value)
                        found.append((value, awkward, Operation(left_tree, signs[at], right_tree)))
        return found

    answers = []
    for value, awkward, tree in groupings(0, len(signs)):
        budget.step()
        if value == puzzle.target:
            text = show(tree)
            answers.append((awkward, text.count("("), text))
    return min(answers)[-1] if answers else None


def _blanks(puzzle: Puzzle, budget: Budget) -> str | None:
    """Tries every choice of cards, and keeps the first with fewest awkward steps."""
    pattern = parse(puzzle.given.replace(BLANK, str(BLANK_NUMBER)))

    def worked(tree: Tree, cards: Iterator[int]) -> tuple[Exact, int]:
        if isinstance(tree, int):
            return next(cards) if tree == BLANK_NUMBER else tree, 0
        if not isinstance(tree, Operation):
            assert isinstance(tree, Brackets), "read_puzzle allows no minus in front of a number"
            return worked(tree.inner, cards)
        budget.step()
        (left, left_awkward), (right, right_awkward) = worked(tree.left, cards), worked(tree.right, cards)
        value = work(left, tree.sign, right)
        return value, left_awkward + right_awkward + _is_awkward(value)

    answers = []
    for cards in permutations(BLANK_CARDS, puzzle.given.count(BLANK)):
        try:
            value, awkward = worked(pattern, iter(cards))
        except ZeroDivisionError:
            continue
        if value == puzzle.target:
            answers.append((awkward, cards))
            if not awkward:
                break
    return show(parse(puzzle.given.replace(BLANK, "{}").format(*min(answers)[1]))) if answers else None


_SOLVERS = {"operators": _operators, "brackets": _brackets, "blanks": _blanks}
