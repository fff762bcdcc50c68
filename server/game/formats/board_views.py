"""What the projector and the phone are told of a game at the board."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from ...maths.methods import method_view
from ...text import Text
from ..hand import Hand
from ..moment import Names
from ..racing import HAS_A_SOLUTION
from ..shapes import HintView, Member, Words
from ..views import credit
from .board_events import Awarded, Heard
from .board_state import BoardState
from .methods import MethodsPupilPart


class AwardView(TypedDict):
    """With no `winner` it is the whole class's. `hand` is the hand's number."""

    deal: int
    hand: int
    winner: Member | None
    expression: str
    method: str
    steps: list[str]


class HeardView(TypedDict):
    what: Literal["wrong", "repeat"]
    expression: str
    why: Words


class AtBoardView(TypedDict):
    """`awards` are this hand's. `last` is what an undo would take back, and `undone` what one just did."""

    awards: list[AwardView]
    can_award: bool
    last: AwardView | None
    undone: AwardView | None
    heard: HeardView | None
    hints: list[HintView]
    hints_left: int
    won: int
    hands: int


class BoardPart(TypedDict):
    at_board: AtBoardView


@dataclass
class BoardViews(BoardState):
    def private_view(self, player: int, names: Names) -> MethodsPupilPart:
        """A tablet that has joined has no part in a hand."""
        return {}

    def teacher_view(self, names: Names) -> BoardPart:
        hand = None if self.paused else self.hand_on_show(None)
        hints = self.hints_for(hand) if hand and not hand.closed else []
        shown = hints[: self.hinted[self.hint_key(hand)]] if hand else []
        said = self.said_last
        return {
            "at_board": {
                "awards": [self._award_view(a.given, names) for a in self.awards_for(hand)] if hand else [],
                "can_award": bool(hand and not (hand.voided or self.is_won(hand))),
                "last": self._award_view(self.awards[-1].given, names) if self.awards else None,
                "undone": self._award_view(self.undone, names) if self.undone else None,
                "heard": self._heard_view(hand, said) if hand and said and said.deal == hand.id else None,
                "hints": [{"text": h.text.as_json(), "cards": list(h.cards), "sent": True} for h in shown],
                "hints_left": len(hints) - len(shown),
                "won": len(self.awards),
                "hands": self.played(),
            }
        }

    def why_not(self, hand: Hand, heard: Heard) -> Text:
        """It never says who was wrong, or that a hand has no solution."""
        if heard.mistake == "wrong_call":
            return HAS_A_SOLUTION
        if not heard.expression:
            return Text("Let’s hear the sum, and check it together.")
        result = self.dealer.judge(hand.cards, heard.expression)
        for earlier in hand.solutions if result.verdict == "correct" else ():
            if earlier.method == str(result.method):
                return Text("Right, and it is the same method as {answer}.", answer=earlier.expression)
        return result.reason

    def _heard_view(self, hand: Hand, heard: Heard) -> HeardView:
        return {
            "what": "wrong" if heard.mistake else "repeat",
            "expression": heard.expression,
            "why": self.why_not(hand, heard).as_json(),
        }

    def _award_view(self, given: Awarded, names: Names) -> AwardView:
        expression = "" if self.paused else given.expression
        return {
            "deal": given.deal,
            "hand": sum(not hand.voided for hand in self.hands.values() if hand.id <= given.deal),
            "winner": credit(self, given.player, given.team, names),
            "expression": expression,
            "method": (expression and given.method) or "",
            "steps": method_view(self.settings.working_of(expression))["steps"] if expression else [],
        }
