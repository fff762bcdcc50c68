"""The race: the whole room sees one hand, and the first right answer collects the cards."""

from dataclasses import dataclass

from ...maths.cards import Card, new_deck, with_suits
from ...text import Text
from .. import events
from ..hand import Hand
from ..moment import Events, Json, Moment, Names
from ..racing import Racing


@dataclass
class Race(Racing):
    title = Text("Race")

    def deck(self) -> list[Card]:
        gone = {card for hand in self.hands.values() for card in hand.cards if card not in hand.returned}
        return [card for card in new_deck(self.settings.deck) if card not in gone]

    def played(self) -> int:
        return sum(not hand.voided for hand in self.hands.values())

    def hands_left(self) -> int:
        if self.settings.hands:
            return len(self.settings.hands) - len(self.hands)
        size, left = self.settings.hand_size, len(self.deck())
        if self.settings.collect == "all":
            return left // size
        return max(left - size + 1, 0)

    def draw(self, moment: Moment) -> events.Dealt | None:
        if self.settings.hands:
            return self.deal(
                with_suits(self.settings.hands[len(self.hands)]), moment.here(self.scores.seated())
            )
        cards = self.dealer.deal(self.deck(), moment.random)
        return self.deal(cards, moment.here(self.scores.seated())) if cards else None

    def begin(self, moment: Moment) -> Events:
        dealt = self.draw(moment) if self.played() < self._total() else None
        if dealt:
            yield dealt
            yield self.set_clock(dealt.deal, self.settings.seconds, moment)
        else:
            yield from self.finish(moment)

    def follow(self, hand: Hand, moment: Moment) -> Events:
        yield from self.begin(moment)

    def shared_view(self, channel: int | None, names: Names) -> Json:
        hand = self.hand_on(channel)
        return {"progress": None if hand and hand.voided else {"hand": self.played(), "of": self._total()}}

    def _total(self) -> int:
        total = self.played() + self.hands_left()
        return min(total, self.settings.max_hands or total)
