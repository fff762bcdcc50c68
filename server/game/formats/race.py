"""The race: the whole room sees one hand, and the first right answer collects the cards."""

from dataclasses import dataclass
from random import Random
from typing import TypedDict

from ...maths.cards import Card, new_deck, with_suits
from ...text import Text
from .. import events
from ..dealer import Cards
from ..hand import Hand
from ..moment import Events, Moment, Names
from ..play_off import between, tied_first
from ..racing import Racing
from ..shapes import Progress


class DeckPlanned(events.Event, frozen=True):
    """The hands still to come, so that the game can say how many there are."""

    kind = "deck_planned"
    hands: tuple[Cards, ...]


class RacePart(TypedDict):
    progress: Progress | None


@dataclass
class Race(Racing):
    title = Text("Race")

    planned: list[Cards] | None = None

    def deck(self) -> list[Card]:
        gone = {card for hand in self.hands.values() for card in hand.cards if card not in hand.returned}
        return [card for card in new_deck(self.settings.deck) if card not in gone]

    def plan(self, random: Random) -> list[Cards] | None:
        """The hands to come, unless play itself sends cards back to the deck."""
        if self.takes_calls() or self.settings.collect == "one":
            return None
        dealer = self.dealer_after(self.hands.values())
        return dealer.plan(self.deck(), random, list(filter(dealer.allows, self.planned or ())))

    def played(self) -> int:
        return sum(not hand.voided for hand in self.hands.values())

    def hands_left(self) -> int:
        if self.settings.hands:
            return len(self.settings.hands) - len(self.hands)
        if self.planned is not None:
            return len(self.planned)
        size, left = self.settings.hand_size, len(self.deck())
        if self.settings.collect == "all":
            return left // size
        return max(left - size + 1, 0)

    def draw(self, moment: Moment) -> events.Dealt | None:
        cards: Cards | None
        if self.settings.hands:
            cards = with_suits(self.settings.hands[len(self.hands)])
        elif self.planned:
            cards = self.planned[0]
        else:
            cards = self.dealer_after(self.hands.values()).deal(self.deck(), moment.random)
        return self.deal(cards, moment.here(self.scores.seated())) if cards else None

    def begin(self, moment: Moment) -> Events:
        if self.planned is None:
            yield from self._plan(moment)
        tied = self._tied()
        dealt = self.draw(moment) if tied or self.played() < self._total() else None
        if dealt:
            yield between(tied, dealt)
            yield self.set_clock(dealt.deal, self.settings.seconds, moment)
        else:
            yield from self.finish(moment)

    def follow(self, hand: Hand, moment: Moment) -> Events:
        yield from self.begin(moment)

    def void(self, deal: int, moment: Moment) -> Events:
        yield from super().void(deal, moment)
        yield from self._plan(moment)

    def apply(self, event: events.Event) -> None:
        super().apply(event)
        if isinstance(event, DeckPlanned):
            self.planned = list(event.hands)
        elif isinstance(event, events.Dealt) and self.planned:
            self.planned.remove(event.cards)

    def shared_view(self, channel: int | None, names: Names) -> RacePart:
        hand, played, total = self.hand_on(channel), self.played(), max(self._total(), self.played())
        # A voided hand has no number, but the teacher must know when nothing comes after it.
        unnumbered = hand and hand.voided and not 0 < played == total
        return {"progress": None if unnumbered else {"hand": played, "of": total}}

    def _plan(self, moment: Moment) -> Events:
        if not self.settings.hands and (hands := self.plan(moment.random)) is not None:
            yield DeckPlanned(tuple(hands))

    def _tied(self) -> tuple[int, ...]:
        """Those who play on, once the game's own hands are over."""
        if self.played() < self._total() or not self.hands_left():
            return ()
        return tied_first(self.settings, {p: self.scores.players[p].score for p in self.scores.seated()})

    def _total(self) -> int:
        total = self.played() + self.hands_left()
        return min(total, self.settings.max_hands or total)
