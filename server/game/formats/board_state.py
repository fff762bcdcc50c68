"""A game at the board as its events leave it: the awards that stand, and what was heard and hinted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from ...maths.cards import value_of
from ...maths.hints import Pointer, pointers
from ...maths.methods import Method
from ...text import Text
from .. import events
from ..hand import Hand
from .board_events import Awarded, AwardUndone, Heard, HintShown, SumAdded
from .race import Race


@dataclass
class Award:
    given: Awarded
    seconds_left: float | None  # on the hand's clock, to be given back with an undo
    was_open: bool
    points: int = 0


@dataclass
class BoardState(Race):
    awards: list[Award] = field(default_factory=list)  # those that stand
    undone: Awarded | None = None  # until it is given to somebody else, or there is another award
    heard: list[Heard] = field(default_factory=list)
    said_last: Heard | None = None
    hinted: Counter[tuple[int, str | None]] = field(default_factory=Counter)  # by deal and method
    rulings: int = 0

    @property
    def step(self) -> str:
        """It changes with each award, undo and hint, so that a press made twice acts once."""
        return f"{super().step}:{self.rulings}"

    def obstacle(self) -> Text | None:
        return None

    def deadline(self) -> float | None:
        """The clock only tells the class. The teacher may be in the middle of entering a right answer."""
        return None

    def contenders(self, hand: Hand) -> list[int]:
        return []

    def secret_awards(self, hand: Hand) -> Sequence[events.Scored]:
        return ()

    def goes_home(self, hand: Hand) -> bool:
        return super().goes_home(hand) and not hand.call

    def awards_for(self, hand: Hand) -> list[Award]:
        return [award for award in self.awards if award.given.deal == hand.id]

    def is_won(self, hand: Hand) -> bool:
        """There is nothing left to award."""
        return bool(self.awards_for(hand))

    def sought(self, hand: Hand) -> Method | None:
        """The easiest method that nobody has found."""
        found = {answer.method for answer in hand.solutions}
        return next((m for m in self.dealer.methods(hand.cards) if str(m) not in found), None)

    def hints_for(self, hand: Hand) -> list[Pointer]:
        """Where a hand may have no solution, all hands have as many, or the count would tell."""
        values = [value_of(card.rank, self.settings.faces) for card in hand.cards]
        hints = pointers(method, values) if (method := self.sought(hand)) else super().hints_for(hand)
        return hints[:2] if self.takes_calls() else hints

    def hint_key(self, hand: Hand) -> tuple[int, str | None]:
        method = self.sought(hand)
        return hand.id, str(method) if method else None

    def apply(self, event: events.Event) -> None:
        super().apply(event)
        match event:
            case Awarded(deal, player):
                hand = self.hands[deal]
                left = None if hand.ends is None else max(hand.ends - self.now, 0)
                self.awards.append(Award(event, left, not hand.closed))
                self.undone = None
                self._count_answer(player)
            case events.Scored(points=points) if points > 0:
                self.awards[-1].points = points
            case SumAdded(_, expression, method):
                award = self.awards[-1]
                award.given = replace(award.given, expression=expression, method=method)
            case AwardUndone(deal, reopens):
                self.undone = self.awards.pop().given
                self.hands[deal].closed &= not reopens
                if self.undone.player is not None:
                    self.scores.players[self.undone.player].answers -= 1
            case Heard():
                self.heard.append(event)
                self.said_last = event
            case events.Closed():
                self.said_last = None
            case HintShown(deal, method):
                self.hinted[deal, method] += 1
            case events.Voided(deal):
                self.awards = [award for award in self.awards if award.given.deal != deal]
                if self.undone and self.undone.deal == deal:
                    self.undone = None
        if isinstance(event, Awarded | SumAdded | AwardUndone | HintShown):
            self.rulings, self.said_last = self.rulings + 1, None
            self._show_awards(self.hands[event.deal])

    def _show_awards(self, hand: Hand) -> None:
        """As the reveal reads them. An award with no sum is a right call: a claim, and nothing to work."""
        hand.solutions, hand.call = [], None
        for given in (award.given for award in self.awards_for(hand)):
            whose = hand.id, given.player, given.team
            if given.expression:
                hand.solutions.append(events.Answered(*whose, given.expression, "correct", given.method))
            else:
                hand.call = events.Called(*whose, right=True)
