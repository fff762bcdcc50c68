"""Race and Most methods at the board: hands go up, and the teacher says whose answer it was."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

from ...maths.methods import method_view
from ...text import Refusal, Text
from .. import commands, events
from ..dealer import Cards
from ..game import hand_is_over, moved_on
from ..hand import MOST_STORED, Hand
from ..moment import Decision, Events, Json, Moment
from ..racing import call_reply, no_hint
from ..reading import Id
from .board_events import Awarded, AwardUndone, Heard, HintShown, SumAdded
from .board_views import BoardViews
from .contest import TakeBack
from .methods import MostMethods


class GiveAward(commands.Command, frozen=True):
    """With no sum. For a hand whose award has just been undone, it gives that award to somebody else."""

    kind = "award"
    deal: Id
    player: Id | None = None
    team: Id | None = None


class ShowHint(commands.Command, frozen=True):
    kind = "show_hint"
    step: str | None = None


class Peek(commands.Command, frozen=True):
    """The solutions, which go in the reply alone, since every view of the teacher's may be projected."""

    kind = "peek"
    deal: Id


class Side(NamedTuple):
    """With neither, the whole class."""

    player: int | None
    team: int | None


@dataclass
class RaceAtBoard(BoardViews):
    def decide(self, command: commands.Command, player: int | None, moment: Moment) -> Decision:
        if player is not None:
            raise Refusal("at_the_board", Text("This game is played at the board. Put your hand up!"))
        match command:
            case GiveAward(deal):
                return (yield from self._award_on_trust(deal, self._side(command), moment))
            case commands.Answer(deal, expression):
                return (yield from self._hear_sum(deal, self._side(command), expression, moment))
            case commands.NoSolution(deal):
                return (yield from self._hear_call(self._hand_to_win(deal), self._side(command), moment))
            case TakeBack(step):
                yield from self._undo(step, moment)
            case ShowHint(step):
                yield from self._show_hint(step)
            case Peek(deal):
                hand = self._hand_on_board(deal)
                return {"methods": list(map(method_view, self.dealer.methods(hand.cards)))}
            case commands.AddTime(seconds) if self._has_run_out(moment):
                yield self.set_clock(self.next_deal - 1, seconds, moment)
            case _:
                return (yield from super().decide(command, None, moment))
        return None

    def deal(self, cards: Cards, players: tuple[int, ...]) -> events.Dealt:
        """To nobody by name: who was in the room, and who solved it unheard, cannot be known."""
        return super().deal(cards, ())

    def settle(self, moment: Moment) -> Events:
        yield from ()

    def close(self, hand: Hand, moment: Moment) -> Events:
        yield events.Closed(hand.id)
        yield self.set_clock(hand.id, None, moment)

    def worth(self, hand: Hand) -> int:
        if not hand.dealt.solvable:
            return 1
        return len(hand.cards) if self.settings.collect == "all" else 1

    def cards_back(self, hand: Hand) -> Cards:
        """Those that a winner does not keep."""
        return hand.cards[self.worth(hand) :] if hand.dealt.solvable else hand.cards

    def require_no_sum_needed(self) -> None:
        return None

    def _side(self, command: GiveAward | commands.Answer | commands.NoSolution) -> Side:
        if command.player is not None:
            pupil = self.scores.find_player(command.player)
            return Side(pupil.id, pupil.team)
        return Side(None, None if command.team is None else self.scores.find_team(command.team).id)

    def _hand_on_board(self, deal: int) -> Hand:
        self.require_running()
        hand = self.hand_on(None)
        if hand is None or hand.id != deal or hand.voided:
            raise hand_is_over()
        return hand

    def _hand_to_win(self, deal: int) -> Hand:
        """It can be won in its reveal too: the teacher may have shown the answer to check a child's."""
        hand = self._hand_on_board(deal)
        if self.is_won(hand):
            raise moved_on()
        return hand

    def _has_run_out(self, moment: Moment) -> bool:
        return any(hand.overdue(moment.now) for hand in self.live_hands())

    def _award_on_trust(self, deal: int, side: Side, moment: Moment) -> Decision:
        if (undone := self.undone) and undone.deal == deal and self._is_owed(undone):
            yield from self._award(Awarded(deal, *side, undone.expression, undone.method), moment)
            return {"won": True}
        hand = self._hand_to_win(deal)
        self.require_no_sum_needed()
        if not hand.dealt.solvable:
            return {"won": False, "message": (yield from self._note(hand, Heard(deal, "", "no_sum")))}
        yield from self._award(Awarded(deal, *side), moment)
        return {"won": True}

    def _is_owed(self, undone: Awarded) -> bool:
        """Where a hand with no solution is open again, a bare award is a new claim to have solved it."""
        hand = self.hands[undone.deal]
        return hand.closed or hand.dealt.solvable

    def _hear_sum(self, deal: int, side: Side, expression: str, moment: Moment) -> Decision:
        hand = self._hand_on_board(deal)
        if self.is_won(hand) and not hand.call:
            raise moved_on()
        answer, reason = self.judge(hand, *side, expression)
        reply: Json = {"verdict": answer.verdict, "message": reason, "won": False, "new": False}
        if answer.verdict == "unreadable":
            return reply
        if answer.verdict != "correct" or any(each.method == answer.method for each in hand.solutions):
            heard = Heard(deal, answer.expression, answer.mistake)
            return reply | {"message": (yield from self._note(hand, heard))}
        if hand.call:
            yield SumAdded(deal, answer.expression, answer.method)
            return reply | {"new": True}
        yield from self._award(Awarded(deal, *side, answer.expression, answer.method), moment)
        return reply | {"won": True, "new": True}

    def _hear_call(self, hand: Hand, side: Side, moment: Moment) -> Decision:
        self.require_calls()
        if hand.dealt.solvable:
            yield from self._note(hand, Heard(hand.id, "", "wrong_call"))
        else:
            yield from self._award(Awarded(hand.id, *side), moment)
        return call_reply(not hand.dealt.solvable)

    def _note(self, hand: Hand, heard: Heard) -> Generator[events.Event, None, Text]:
        if sum(each.deal == hand.id for each in self.heard) < MOST_STORED:
            yield heard
        return self.why_not(hand, heard)

    def _award(self, given: Awarded, moment: Moment) -> Events:
        hand = self.hands[given.deal]
        yield given
        yield self._scored(given, self.worth(hand), 1)
        if not hand.closed:
            yield from self.give_back(hand, self.cards_back(hand))
            if self.is_won(hand):
                yield from self.close(hand, moment)

    def _scored(self, given: Awarded, points: int, stars: int) -> events.Scored:
        """A team that holds its members' cards must not have them twice."""
        team = None if self.pooled and given.player is not None else given.team
        return events.Scored(given.deal, given.player, team, points, stars if given.player else 0)

    def _undo(self, step: str | None, moment: Moment) -> Events:
        """In a pause too, and after the end."""
        self.require_step(step)
        if not self.awards:
            raise Refusal("nothing_to_undo", Text("There is nothing to take back."))
        award = self.awards[-1]
        hand = self.hands[award.given.deal]
        reopens = hand is self.hand_on_show(None) and award.was_open and self.is_won(hand)
        yield AwardUndone(hand.id, reopens)
        yield self._scored(award.given, -award.points, -1)
        if reopens and award.seconds_left is not None:
            yield events.ClockSet(hand.id, moment.now + award.seconds_left, self.settings.seconds)

    def _show_hint(self, step: str | None) -> Events:
        self.require_step(step)
        hand = self.open_hand(self.next_deal - 1, None)
        key = self.hint_key(hand)
        if self.hinted[key] >= len(self.hints_for(hand)):
            raise no_hint()
        yield HintShown(*key)


@dataclass
class MethodsAtBoard(RaceAtBoard, MostMethods):
    """Everybody hears every sum, so a method scores once, for whoever gives it first."""

    def is_won(self, hand: Hand) -> bool:
        return self.sought(hand) is None

    def worth(self, hand: Hand) -> int:
        return 1

    def cards_back(self, hand: Hand) -> Cards:
        return ()

    def require_no_sum_needed(self) -> None:
        raise Refusal("sum_needed", Text("Enter the sum, so that its method can be told from the others."))
