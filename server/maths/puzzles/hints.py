"""Three hints for a puzzle, worked out from one of its solutions."""

from ...text import Text
from ..expression import SHOWN, Brackets, Operation, Tree, evaluate, numbers, parse, show
from ..hints import one_way
from ..routes import Step
from .puzzle import BLANK, BLANK_NUMBER, Puzzle, given_numbers


def puzzle_hints(puzzle: Puzzle, solution: str) -> list[Text]:
    """A way in, a first step, and the whole solution."""
    tree = parse(solution, target=puzzle.target)
    return [*_HINTS[puzzle.kind](puzzle, tree), one_way(show(tree), str(puzzle.target))]


def _operators(puzzle: Puzzle, tree: Tree) -> tuple[Text, Text]:
    steps, used = _steps(tree), numbers(tree)
    if len(steps) > 1:
        way_in = Text("Work backwards. The last step can be {step}.", step=str(steps[-1]))
    else:
        way_in = Text("Must the numbers grow or shrink to reach {target}?", target=puzzle.target)
    if len(used) < len(given_numbers(puzzle)):
        return way_in, Text("Join the numbers like this: {numbers}", numbers=", ".join(map(str, used)))
    if len(steps) > 1:
        return way_in, Text("Start with {step}.", step=str(steps[0]))
    return way_in, Text("Try {sign}", sign=SHOWN[steps[0].sign])


def _brackets(puzzle: Puzzle, tree: Tree) -> tuple[Text, Text]:
    way_in = Text("What is in brackets is worked out first. Pairs needed: {n}", n=show(tree).count("("))
    return way_in, Text("Work backwards. The last step can be {step}.", step=str(_steps(tree)[-1]))


def _blanks(puzzle: Puzzle, tree: Tree) -> tuple[Text, Text]:
    pattern = numbers(parse(puzzle.given.replace(BLANK, str(BLANK_NUMBER))))
    first, *rest = (used for given, used in zip(pattern, numbers(tree), strict=True) if given == BLANK_NUMBER)
    way_in = Text("Try any cards. Is the result too big or too small? Then change one card.")
    if rest:
        return way_in, Text("Put {card} in the first blank.", card=first)
    low = min(max(first - 1 - puzzle.target % 2, 1), 7)
    return way_in, Text("The card is one of {low} to {high}.", low=low, high=low + 3)


def _steps(tree: Tree) -> list[Step]:
    if isinstance(tree, Brackets):
        return _steps(tree.inner)
    if not isinstance(tree, Operation):
        return []
    step = Step(evaluate(tree.left), tree.sign, evaluate(tree.right), evaluate(tree))
    return [*_steps(tree.left), *_steps(tree.right), step]


_HINTS = {"operators": _operators, "brackets": _brackets, "blanks": _blanks}
