"""The kinds of mistake that can be recognised, and what helps with each."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..text import Text
from .tally import Tally


class Kind(NamedTuple):
    title: Text
    remedy: Text


KINDS = {
    "missing_brackets": Kind(
        Text("Missing brackets"),
        Text("The plan is right, but it works only from left to right. Revise that × and ÷ come first."),
    ),
    "card_left_out": Kind(
        Text("A card left out"),
        Text("Have them tick off each card, and show how a spare pair can make a 0 or a 1."),
    ),
    "card_used_twice": Kind(
        Text("A card used twice"), Text("Have them turn a real card over as soon as it has been used.")
    ),
    "other_number": Kind(
        Text("A number that is not in the hand"), Text("Have them say which card each number comes from.")
    ),
    "divide_by_zero": Kind(Text("Dividing by 0"), Text("Work out what is under the ÷ before dividing.")),
    "wrong_call": Kind(
        Text("“No solution” called wrongly"), Text("Ask them to try 3 × 8, 4 × 6 and 2 × 12 before calling.")
    ),
    "broke_rule": Kind(Text("A puzzle’s rule broken"), Text("Read the puzzle’s rules aloud together first.")),
    "wrong_value": Kind(
        Text("A slip or a guess"), Text("Have them work each step aloud before they send the answer.")
    ),
}


class Mistake(NamedTuple):
    key: str
    times: int
    people: int
    example: str  # the latest

    @property
    def title(self) -> Text:
        return KINDS[self.key].title

    @property
    def remedy(self) -> Text:
        return KINDS[self.key].remedy


def mistakes_of(tallies: Iterable[Tally]) -> list[Mistake]:
    """The commonest first."""
    times, people = Counter[str](), Counter[str]()
    examples: dict[str, str] = {}
    for tally in tallies:
        times.update(tally.mistakes)
        people.update(tally.mistakes.keys())
        examples |= tally.examples
    return [Mistake(key, n, people[key], examples.get(key, "")) for key, n in times.most_common()]
