"""A puzzle: what it gives, how a teacher types one, and how a page shows it."""

import re
from typing import Literal

from msgspec import Struct

from ...text import Refusal, Text
from ..expression import SHOWN, Unreadable, numbers, parse, show, tokenise
from ..tokens import MAX_DIGITS

Kind = Literal["operators", "brackets", "blanks"]
KINDS: tuple[Kind, ...] = ("operators", "brackets", "blanks")

BLANK = "_"
BLANK_CARDS = range(1, 11)
MAX_NUMBERS = 10
MAX_BLANKS = 5
MAX_NUMBER = 9999
MAX_TARGET = 999_999

_BLANK_SPELLINGS = re.compile(r"[_＿]+|[□▢☐◻⬜口?？]|[(（]\s*[)）]|\[\s*\]")
# A blank goes through the parser as a number that no puzzle may hold.
BLANK_NUMBER = 10**MAX_DIGITS - 1


class Puzzle(Struct, frozen=True):
    """`given` is in ASCII, as `read_puzzle` leaves it. The last three fields are rules for operators only."""

    kind: Kind
    given: str
    target: int
    join: bool = False
    brackets: bool = True
    max_operators: int | None = None


def given_tokens(puzzle: Puzzle) -> list[str]:
    return re.findall(r"[0-9]+|\S", puzzle.given)


def given_numbers(puzzle: Puzzle) -> tuple[int, ...]:
    return tuple(int(token) for token in given_tokens(puzzle) if token.isdigit())


def puzzle_view(puzzle: Puzzle) -> dict[str, object]:
    """All that a pupil may see. `cards` are the ones that can go in the blanks."""
    return {
        "kind": puzzle.kind,
        "target": puzzle.target,
        "tokens": given_tokens(puzzle),
        "text": " ".join(given_tokens(puzzle)) if puzzle.kind == "operators" else _shown(puzzle.given),
        "join": puzzle.join,
        "brackets": puzzle.brackets and puzzle.kind != "blanks",
        "max_operators": puzzle.max_operators,
        "cards": list(BLANK_CARDS) if puzzle.kind == "blanks" else [],
    }


def _shown(given: str) -> str:
    return "".join(f" {SHOWN[char]} " if char in SHOWN else char for char in given).replace(BLANK, "□")


def read_puzzle(
    kind: str,
    given: str,
    target: int,
    *,
    join: bool = False,
    brackets: bool = True,
    max_operators: int | None = None,
) -> Puzzle:
    """Tidies what a teacher typed, or raises a Refusal. Whether it has a solution is for `solve_puzzle`."""
    if kind not in KINDS:
        raise _bad(Text("Choose a kind of puzzle: operators, brackets or blanks."))
    if not 0 <= target <= MAX_TARGET:
        raise _bad(Text("The target must be a whole number from 0 to {limit}.", limit=MAX_TARGET))
    if kind != "operators" and (join or not brackets or max_operators is not None):
        raise _bad(Text("Only an operators puzzle can allow joining, forbid brackets or limit the signs."))
    if max_operators is not None and max_operators < 1:
        raise _bad(Text("Allow at least one sign."))
    try:
        tidied = _row_of_numbers(given, target) if kind == "operators" else _sum(kind, given, target)
    except Unreadable as error:
        raise _bad(error.reason) from None
    return Puzzle(kind, tidied, target, join, brackets, max_operators)


def _bad(reason: Text) -> Refusal:
    return Refusal("bad_puzzle", reason)


def _row_of_numbers(given: str, target: int) -> str:
    texts = [token.text for token in tokenise(re.sub("[,，、;；]", " ", given))]
    if texts[-2:] == ["=", str(target)]:
        del texts[-2:]
    if not all(map(str.isdigit, texts)):
        raise _bad(Text("Give only the numbers, with spaces between them, such as 4 4 4 4."))
    _check_numbers([int(text) for text in texts], fewest=2)
    return " ".join(texts)


def _sum(kind: str, given: str, target: int) -> str:
    if kind == "blanks":
        given = _BLANK_SPELLINGS.sub(f" {BLANK_NUMBER} ", given)
    try:
        tree = parse(given, target=target)
    except Unreadable as error:
        values = error.reason.values
        values.update({name: "□" for name, value in values.items() if value == str(BLANK_NUMBER)})
        raise
    tidied = "".join(token.text for token in tokenise(show(tree))).translate(str.maketrans("[]{}", "()()"))
    if re.search(r"(?:^|\()-", tidied):
        raise _bad(Text("A puzzle cannot start with a minus sign, or have one just inside a bracket."))
    if kind == "brackets":
        if "(" in tidied:
            raise _bad(Text("Give the sum without brackets. The pupils will add them."))
        _check_numbers(numbers(tree), fewest=3)
    else:
        if not 1 <= numbers(tree).count(BLANK_NUMBER) <= MAX_BLANKS:
            raise _bad(Text("Mark each blank with _. There can be 1 to {limit} of them.", limit=MAX_BLANKS))
        _check_numbers([1 if number == BLANK_NUMBER else number for number in numbers(tree)], fewest=2)
    return tidied.replace(str(BLANK_NUMBER), BLANK)


def _check_numbers(found: list[int], fewest: int) -> None:
    if not fewest <= len(found) <= MAX_NUMBERS:
        raise _bad(
            Text("This kind of puzzle needs {fewest} to {most} numbers.", fewest=fewest, most=MAX_NUMBERS)
        )
    if max(found) > MAX_NUMBER:
        raise _bad(Text("{number} is too big. The limit is {limit}.", number=max(found), limit=MAX_NUMBER))
