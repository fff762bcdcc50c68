"""Finding hands that keep to the teacher's limits."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, islice
from math import comb
from random import Random

from ..maths.cards import Card, new_deck, value_of
from ..maths.check import Result
from ..maths.methods import Method
from ..maths.outline import Outline, outline_of
from ..maths.routes import Values
from .settings import Settings

Cards = tuple[Card, ...]

_SHUFFLES = 150  # fair random deals to try before going through every hand that is left
_MIXES = 150


@dataclass(frozen=True)
class Dealer:
    settings: Settings
    spoilt: frozenset[Values] = frozenset()  # not to be dealt again

    def without(self, hands: Iterable[Cards]) -> "Dealer":
        return Dealer(self.settings, self.spoilt.union(map(self.values, hands)))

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

    def outline(self, values: Values) -> Outline:
        return outline_of(values, self.settings.target, self.settings.signs)

    def fits(self, values: Values) -> bool:
        """It has a solution, within the limits on fractions and level."""
        _, level, needs_fraction = self.outline(values)
        within = level in self.settings.levels and (self.settings.fractions or not needs_fraction)
        return within and values not in self.spoilt

    def allows(self, cards: Cards) -> bool:
        return self.fits(self.values(cards))

    def may_deal(self, cards: Cards) -> bool:
        values = self.values(cards)
        if self.settings.unsolvable == "call" and not self.outline(values).methods:
            return values not in self.spoilt
        return self.fits(values)

    def different_hands(
        self, pile: Sequence[Card], random: Random, wanted: Callable[[Values], bool] = bool
    ) -> Iterator[Cards]:
        """Every hand that the pile can make, once by its values, beginning with fair random deals."""
        size, seen = self.settings.hand_size, set[Values]()
        for _ in range(min(_SHUFFLES, comb(len(pile), size))):
            cards = tuple(random.sample(pile, size))
            if (values := self.values(cards)) not in seen:
                seen.add(values)
                if wanted(values):
                    yield cards
        by_value: dict[int, list[Card]] = {}
        for card in random.sample(pile, len(pile)):
            by_value.setdefault(value_of(card.rank, self.settings.faces), []).append(card)
        ample = all(len(cards) >= size for cards in by_value.values())
        rest = [v for v in combinations_with_replacement(sorted(by_value), size) if v not in seen]
        for values in random.sample(rest, len(rest)):
            if (ample or all(values.count(v) <= len(by_value[v]) for v in values)) and wanted(values):
                cards = tuple(card for value, n in Counter(values).items() for card in by_value[value][:n])
                yield tuple(random.sample(cards, size))

    def fresh_hands(self, count: int, random: Random, wanted: Callable[[Cards], bool]) -> list[Cards]:
        """Up to `count` different hands, each from a whole deck."""
        return list(islice(filter(wanted, self.different_hands(new_deck(self.settings.deck), random)), count))

    def can_deal(self, pile: Sequence[Card], random: Random) -> bool:
        return any(self.different_hands(pile, random, self.fits))

    def deal(self, pile: Sequence[Card], random: Random) -> Cards | None:
        """The next hand, or none when the pile can make no solvable one."""
        if not self.can_deal(pile, random):
            return None
        return next(filter(self.may_deal, self.different_hands(pile, random)))

    def plan(self, pile: Sequence[Card], random: Random, begun: Sequence[Cards] = ()) -> list[Cards]:
        """The pile as hands that fit, with as few cards over as can be managed. `begun` are some already.

        Hands are dealt while they can be. Then the cards left over are mixed with one hand after another.
        """
        size, hands = self.settings.hand_size, list(begun)
        over = [card for card in pile if not any(card in hand for hand in hands)]
        while cards := next(self.different_hands(over, random, self.fits), None):
            hands.append(cards)
            over = [card for card in over if card not in cards]
        for _ in range(_MIXES):
            if len(over) < size or not hands:
                break
            random.shuffle(over)
            made, spare = self._mix([*hands.pop(random.randrange(len(hands))), *over[:size]], random)
            hands, over = hands + made, spare + over[size:]
        return [tuple(random.sample(cards, size)) for cards in random.sample(hands, len(hands))]

    def _mix(self, cards: list[Card], random: Random) -> tuple[list[Cards], list[Card]]:
        """Two hands from a hand and as many spare cards, or else any one hand and the new spares."""
        cards.sort(key=lambda card: value_of(card.rank, self.settings.faces))
        size = len(cards) // 2
        halves = list(combinations(cards, size))
        fit = list(map(self.fits, combinations(self.values(cards), size)))
        # In the order of `combinations`, the nth from the end holds the cards that the nth leaves.
        if both := [n for n in range(len(halves)) if fit[n] and fit[~n]]:
            chosen = random.choice(both)
            return [halves[chosen], halves[~chosen]], []
        chosen = random.choice([n for n in range(len(halves)) if fit[n]])
        return [halves[chosen]], list(halves[~chosen])
