"""Finding hands that keep to the teacher's limits."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement, islice
from random import Random

from ..maths.cards import Card, new_deck, value_of
from ..maths.check import Result
from ..maths.difficulty import LEVELS
from ..maths.methods import Method
from .settings import Settings

Cards = tuple[Card, ...]
Values = tuple[int, ...]

_SHUFFLES = 150  # fair random deals to try before going through every hand that is left
_LOOK_AHEAD_FROM = 24  # cards; a larger deck leaves room for any deal
_LOOK_AHEAD_HANDS = 400


@dataclass(frozen=True)
class Dealer:
    settings: Settings

    def values(self, cards: Sequence[Card]) -> Values:
        return self.settings.values_of(cards)

    def methods(self, cards: Sequence[Card]) -> list[Method]:
        return self.settings.methods_of(cards)

    def difficulty(self, cards: Sequence[Card]) -> float:
        return self.settings.difficulty_of(cards)

    def level(self, cards: Sequence[Card]) -> str:
        return self.settings.level_of(cards)

    def judge(self, cards: Sequence[Card], expression: str) -> Result:
        return self.settings.check_answer(cards, expression)

    def allows(self, cards: Cards) -> bool:
        """It has a solution, within the limits on fractions and level."""
        if not any(self.settings.fractions or not method.needs_fraction for method in self.methods(cards)):
            return False
        return set(self.settings.levels) == set(LEVELS) or self.level(cards) in self.settings.levels

    def may_deal(self, cards: Cards) -> bool:
        return self.allows(cards) or (self.settings.unsolvable == "call" and not self.methods(cards))

    def different_hands(self, pile: Sequence[Card], random: Random) -> Iterator[Cards]:
        """Every hand that the pile can make, once by its values, beginning with fair random deals."""
        size, seen = self.settings.hand_size, set[Values]()
        if len(pile) < size:
            return
        for _ in range(_SHUFFLES):
            cards = tuple(random.sample(pile, size))
            if (values := self.values(cards)) not in seen:
                seen.add(values)
                yield cards
        by_value: dict[int, list[Card]] = {}
        for card in random.sample(pile, len(pile)):
            by_value.setdefault(value_of(card.rank, self.settings.faces), []).append(card)
        rest = [v for v in combinations_with_replacement(sorted(by_value), size) if v not in seen]
        for values in random.sample(rest, len(rest)):
            cards = tuple(card for value, n in Counter(values).items() for card in by_value[value][:n])
            if len(cards) == size:
                yield tuple(random.sample(cards, size))

    def fresh_hands(self, count: int, random: Random, wanted: Callable[[Cards], bool]) -> list[Cards]:
        """Up to `count` different hands, each from a whole deck."""
        return list(islice(filter(wanted, self.different_hands(new_deck(self.settings.deck), random)), count))

    def can_deal(self, pile: Sequence[Card], random: Random) -> bool:
        return any(map(self.allows, self.different_hands(pile, random)))

    def deal(self, pile: Sequence[Card], random: Random) -> Cards | None:
        """The next hand, or none when the pile can make no solvable one."""
        if not self.can_deal(pile, random):
            return None
        if self.settings.unsolvable == "skip" and len(pile) <= _LOOK_AHEAD_FROM:
            budget = iter(range(_LOOK_AHEAD_HANDS))
            if cards := self._leaving_whole_hands(pile, random, budget):
                return cards
        return next(filter(self.may_deal, self.different_hands(pile, random)))

    def _leaving_whole_hands(
        self, pile: Sequence[Card], random: Random, budget: Iterator[int]
    ) -> Cards | None:
        """A hand after which the rest of the pile can still be played out."""
        for cards, _ in zip(self.different_hands(pile, random), budget, strict=False):
            if self.allows(cards):
                rest = [card for card in pile if card not in cards]
                if len(rest) < len(cards) or self._leaving_whole_hands(rest, random, budget):
                    return cards
        return None
