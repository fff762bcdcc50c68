"""Playing cards, and what they are worth."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

from ..text import Refusal, Text

Faces = Literal["standard", "ten", "one"]
Suit = Literal["hearts", "diamonds", "spades", "clubs"]

SUITS: tuple[Suit, ...] = ("hearts", "diamonds", "spades", "clubs")
LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}
RANKS = {str(rank): rank for rank in range(1, 14)} | {letter: rank for rank, letter in LETTERS.items()}
# For str.translate: the full-width forms that a Chinese keyboard types, to ASCII.
FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


class Card(NamedTuple):
    rank: int
    suit: Suit


def value_of(rank: int, faces: Faces) -> int:
    if rank <= 10 or faces == "standard":
        return rank
    return 10 if faces == "ten" else 1


def label_of(rank: int) -> str:
    return LETTERS.get(rank, str(rank))


def show_hand(ranks: Iterable[int]) -> str:
    """As `read_hand` reads it."""
    return " ".join(map(label_of, ranks))


def new_deck(size: int = 52) -> list[Card]:
    return [Card(rank, suit) for rank in range(1, size // 4 + 1) for suit in SUITS]


def with_suits(ranks: Iterable[int]) -> tuple[Card, ...]:
    """Cards for a hand that was typed in and so has no suits: one of each, which no two can share."""
    return tuple(Card(rank, suit) for rank, suit in zip(ranks, SUITS, strict=False))


class CardView(TypedDict):
    rank: str
    suit: str
    value: int


def card_view(card: Card, faces: Faces) -> CardView:
    return {"rank": label_of(card.rank), "suit": card.suit, "value": value_of(card.rank, faces)}


def read_card(text: str) -> int:
    """The rank of a card typed as A, J, Q, K or a number."""
    rank = RANKS.get(text.translate(FULL_WIDTH).strip().upper())
    if rank is None:
        reason = Text("“{card}” is not a card. Use A, J, Q, K or a number from 1 to 13.", card=text[:20])
        raise Refusal("bad_card", reason)
    return rank


def read_hand(text: str, size: int | None = None) -> tuple[int, ...]:
    """The ranks of `size` cards, or of two to four, typed with spaces or commas between them."""
    hand = tuple(map(read_card, _words(text)))
    if size not in (None, len(hand)):
        raise Refusal("bad_hand", Text("A hand has {n} cards, not {count}.", n=size or 0, count=len(hand)))
    if not 2 <= len(hand) <= 4:
        raise Refusal("bad_hand", Text("A hand has two to four cards, not {count}.", count=len(hand)))
    return hand


def read_hands(text: str) -> list[tuple[int, ...]]:
    """One hand a line. Empty lines are passed over."""
    hands = []
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            if _words(line):
                hands.append(read_hand(line))
        except Refusal as refusal:
            reason = Text("Line {line}: {reason}", line=number, reason=refusal.reason)
            raise Refusal(refusal.code, reason) from None
    return hands


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,，、﹐､\ufeff]+", text)
