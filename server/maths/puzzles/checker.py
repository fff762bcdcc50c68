"""Judging an answer to a puzzle by the puzzle's rules, not against a stored solution."""

from collections import Counter
from dataclasses import dataclass

from ...text import Text
from ..check import Verdict
from ..expression import (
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
    signs_of,
    tokenise,
)
from .puzzle import BLANK, BLANK_CARDS, BLANK_NUMBER, Puzzle, given_numbers, given_tokens, puzzle_view


@dataclass(frozen=True, slots=True)
class PuzzleResult:
    """A broken rule of the puzzle is "wrong_cards". `expression` is empty if the answer was unreadable."""

    verdict: Verdict
    reason: Text
    expression: str = ""


def check_puzzle(puzzle: Puzzle, text: str) -> PuzzleResult:
    """Judges the whole expression, with the blanks filled in. Never raises, whatever the text."""
    if puzzle.kind == "blanks" and (BLANK in text or "□" in text):
        return PuzzleResult("unreadable", Text("Put a card in every blank."))
    try:
        tree = parse(text, target=puzzle.target)
    except Unreadable as error:
        return PuzzleResult("unreadable", error.reason)
    if broken := _RULES[puzzle.kind](puzzle, tree, text):
        return PuzzleResult("wrong_cards", broken, show(tree))
    try:
        value = evaluate(tree)
    except DividesByZero as error:
        reason = Text("{part} makes 0, and you cannot divide by 0.", part=show(error.divisor))
        return PuzzleResult("divide_by_zero", reason, show(tree))
    if value != puzzle.target:
        reason = Text("That makes {value}, not {target}.", value=show_number(value), target=puzzle.target)
        return PuzzleResult("wrong_value", reason, show(tree))
    return PuzzleResult("correct", Text("Yes, that makes {target}!", target=puzzle.target), show(tree))


def _operators(puzzle: Puzzle, tree: Tree, text: str) -> Text | None:
    given, used, signs = given_numbers(puzzle), numbers(tree), len(signs_of(tree))
    # Numbers may be joined but never split, so each one used must end where a given one does.
    if "".join(map(str, used)) != "".join(map(str, given)) or not _ends(used) <= _ends(list(given)):
        return Text("Use all these numbers, in this order: {numbers}", numbers=puzzle.given)
    if len(used) < len(given) and not puzzle.join:
        return Text("Numbers cannot be joined in this puzzle. Put a sign in every gap.")
    if signs >= len(used):
        return Text("Signs go only between the numbers.")
    if not puzzle.brackets and any(token.kind == "open" for token in tokenise(text)):
        return Text("Do this puzzle without brackets.")
    if puzzle.max_operators is not None and signs > puzzle.max_operators:
        return Text("That is too many signs. The most you may use is {limit}.", limit=puzzle.max_operators)
    return None


def _ends(row: list[int]) -> set[int]:
    return {len("".join(map(str, row[: count + 1]))) for count in range(len(row))}


def _brackets(puzzle: Puzzle, tree: Tree, text: str) -> Text | None:
    given = given_tokens(puzzle)
    written = [token.text for token in tokenise(text) if token.kind in ("number", "sign", "equals")]
    if " ".join(given) not in [side.strip() for side in " ".join(written).split("=")]:
        return Text(
            "Only add brackets. Keep the rest as it is: {given}", given=str(puzzle_view(puzzle)["text"])
        )
    # As in 8 ÷ 4(−2), where no character changed but a × crept in.
    if signs_of(tree) != "".join(given[1::2]):
        return Text("Brackets only group here. They cannot stand for ×.")
    return None


def _blanks(puzzle: Puzzle, tree: Tree, text: str) -> Text | None:
    pattern = parse(puzzle.given.replace(BLANK, str(BLANK_NUMBER)))
    pairs = list(zip(numbers(pattern), numbers(tree), strict=False))
    if _shape(tree) != _shape(pattern) or any(given not in (BLANK_NUMBER, used) for given, used in pairs):
        shown = str(puzzle_view(puzzle)["text"])
        return Text("Only fill the blanks. Keep the rest as it is: {given}", given=shown)
    for card, count in Counter(used for given, used in pairs if given == BLANK_NUMBER).items():
        if card not in BLANK_CARDS:
            return Text("{number} is not a card from 1 to 10.", number=card)
        if count > 1:
            return Text("Each card can fill only one blank, and you used {number} again.", number=card)
    return None


def _shape(tree: Tree) -> object:
    """The order of the steps, with neither the numbers nor any brackets that change nothing."""
    if isinstance(tree, Operation):
        return (_shape(tree.left), tree.sign, _shape(tree.right))
    if isinstance(tree, Negation):
        return ("-", _shape(tree.inner))
    return _shape(tree.inner) if isinstance(tree, Brackets) else None


_RULES = {"operators": _operators, "brackets": _brackets, "blanks": _blanks}
