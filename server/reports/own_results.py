"""How a pupil's own hands went in a Climb, in three bytes each: a class's year has a hundred thousand."""

from collections.abc import Iterator
from struct import iter_unpack

from ..game.rating.hands import rate_hand
from ..maths.strategies import Strategy
from .record import Deal

_BAND = 10  # rating points, within which hands count as equally hard
_STRATEGIES = list(Strategy)


def shows_a_strategy(deal: Deal) -> bool:
    """The strategies are ways to make 24 from three or four cards."""
    return deal.climbed and deal.target == 24 and len(deal.dealt.cards) > 2


def packed(deal: Deal) -> bytes:
    """Where the Climb chooses the hands, a card is worth its rank."""
    rating = rate_hand(tuple(sorted(card.rank for card in deal.dealt.cards)), deal.target, deal.signs)
    return bytes(
        (int(rating // _BAND), _STRATEGIES.index(Strategy(deal.dealt.strategy or "")), bool(deal.found))
    )


def strategies_in(hands: bytes) -> set[Strategy]:
    return {_STRATEGIES[strategy] for strategy in set(hands[1::3])}


def unpacked(hands: bytes) -> Iterator[tuple[int, Strategy, int]]:
    """Each hand's band of ratings, its easiest strategy, and 1 if it was solved."""
    return ((band, _STRATEGIES[strategy], solved) for band, strategy, solved in iter_unpack("3B", hands))
