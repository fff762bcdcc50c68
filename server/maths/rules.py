"""What a hand is played by: the worth of J, Q and K, the target, and the signs allowed."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from ..text import Text
from .cards import Card, Faces, value_of
from .check import Result, check
from .difficulty import Level, difficulty, level_of
from .expression import ALL_SIGNS
from .methods import Method
from .routes import Values
from .solver import solve
from .working import Working, working_of

_FACES_NOTES = {"ten": Text("J, Q and K count as 10."), "one": Text("J, Q and K count as 1.")}


class HandRules(Struct, frozen=True, kw_only=True):
    """Whatever deals, sets or stores hands inherits these, and so has them as fields of its own JSON."""

    faces: Faces = "standard"
    target: Annotated[int, Meta(ge=1, le=999)] = 24
    signs: Annotated[str, Meta(pattern=r"^[-+*/]{1,4}\Z")] = ALL_SIGNS

    def values_of(self, cards: Iterable[Card]) -> Values:
        return tuple(sorted(value_of(card.rank, self.faces) for card in cards))

    def methods_of(self, cards: Iterable[Card]) -> list[Method]:
        return solve(self.values_of(cards), target=self.target, signs=self.signs)

    def difficulty_of(self, cards: Iterable[Card]) -> float:
        return difficulty(self.values_of(cards), target=self.target, signs=self.signs)

    def level_of(self, cards: Iterable[Card]) -> Level:
        return level_of(self.values_of(cards), target=self.target, signs=self.signs)

    def check_answer(self, cards: Iterable[Card], text: str) -> Result:
        return check(self.values_of(cards), text, faces=self.faces, target=self.target, signs=self.signs)

    def working_of(self, answer: str) -> Working:
        return working_of(answer, faces=self.faces, target=self.target)

    def faces_note(self, cards: Iterable[Card]) -> Text | None:
        """What must be said beside these cards, where they are written as letters alone."""
        return _FACES_NOTES.get(self.faces) if any(card.rank > 10 for card in cards) else None
