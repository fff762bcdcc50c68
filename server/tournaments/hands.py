"""Choosing hands of all three levels, in shares that suit an age."""

from collections.abc import Collection
from random import Random

from ..game.dealer import Cards, Dealer
from ..game.settings import Settings
from ..maths.cards import new_deck
from ..maths.difficulty import LEVELS
from ..maths.routes import Values

Ranks = tuple[int, ...]

_USUAL_AGE = 10
# Up to each age: the shares of easy, medium and hard hands, and among how many the easiest is taken.
_MIXES = ((8, (14, 4, 2), 3), (10, (10, 6, 4), 2), (99, (7, 7, 6), 1))


def choose_hands(rules: Settings, count: int, random: Random, avoid: Collection[Values] = ()) -> list[Ranks]:
    """All different, and the easiest first. Fewer than `count` only if there are no more."""
    _, shares, choice = next(mix for mix in _MIXES if (rules.age or _USUAL_AGE) <= mix[0])
    wanted = _shared_out(count, {lv: n for lv, n in zip(LEVELS, shares, strict=True) if lv in rules.levels})
    dealer = Dealer(rules, frozenset(avoid))
    found: dict[str | None, list[Cards]] = {level: [] for level in wanted}
    for cards in dealer.different_hands(new_deck(rules.deck), random, dealer.fits):
        found[dealer.outline(dealer.values(cards)).level].append(cards)
        if all(len(found[level]) >= n * choice for level, n in wanted.items()):
            break
    chosen = [
        cards
        for level, n in wanted.items()
        for cards in sorted(found[level][: n * choice], key=dealer.difficulty)[:n]
    ]
    others = [cards for level in wanted for cards in found[level] if cards not in chosen]
    chosen += others[: count - len(chosen)]  # A level may have too few.
    return [tuple(card.rank for card in cards) for cards in sorted(chosen, key=dealer.difficulty)]


def _shared_out(count: int, shares: dict[str, int]) -> dict[str, int]:
    """One of each level first, and then each to the level that is furthest behind its share."""
    given = dict.fromkeys(shares, 0)
    for _ in range(count):
        given[min(given, key=lambda level: given[level] / shares[level])] += 1
    return given
