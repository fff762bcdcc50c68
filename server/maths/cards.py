"""Playing cards, and what they are worth."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Faces = Literal["standard", "ten", "one"]
Suit = Literal["hearts", "diamonds", "spades", "clubs"]

SUITS: tuple[Suit, ...] = ("hearts", "diamonds", "spades", "clubs")
LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}


class Card(NamedTuple):
    rank: int
    suit: Suit


def value_of(rank: int, faces: Faces) -> int:
    if rank <= 10 or faces == "standard":
        return rank
    return 10 if faces == "ten" else 1


def label_of(rank: int) -> str:
    return LETTERS.get(rank, str(rank))


def new_deck(size: int = 52) -> list[Card]:
    return [Card(rank, suit) for rank in range(1, size // 4 + 1) for suit in SUITS]


def with_suits(ranks: Iterable[int]) -> tuple[Card, ...]:
    """Cards for a hand that was typed in and so has no suits: one of each, which no two can share."""
    return tuple(Card(rank, suit) for rank, suit in zip(ranks, SUITS, strict=False))


def card_view(card: Card, faces: Faces) -> dict[str, object]:
    return {"rank": label_of(card.rank), "suit": card.suit, "value": value_of(card.rank, faces)}
