"""A hand that is open to all: the race's answers, calls and clocks, which other formats share."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from ..maths.cards import value_of
from ..maths.hints import HINTS_WITHOUT_A_SOLUTION, Pointer, pointers
from ..text import Refusal, Text
from . import commands, events
from .game import Game
from .hand import FULL_CHANCE, Hand
from .moment import Decision, Events, Json, Moment, Names
from .shapes import HintView

HAS_A_SOLUTION = Text("This hand does have a solution.")
HAS_NO_SOLUTION = Text("Right: this hand has no solution!")
LEAST_GRACE = 5  # seconds after the first answer, for the others to have had a chance
LEAST_SHOWN = 10  # seconds, for a hand that nobody answered to have been tried and not skipped


class RacerPart(TypedDict, total=False):
    deal: int
    found: list[str]
    won: bool
    out: bool
    wait_until: float | None
    hints: list[HintView]
    hints_left: int


@dataclass
class Racing(Game):
    @abstractmethod
    def follow(self, hand: Hand, moment: Moment) -> Events:
        """What comes after this hand's reveal."""

    def decide(self, command: commands.Command, player: int | None, moment: Moment) -> Decision:
        match command:
            case commands.Answer(deal, expression) if player is not None:
                return (yield from self._answer(self.hand_for(player, deal), player, expression, moment))
            case commands.NoSolution(deal) if player is not None:
                return (yield from self._call(self.hand_for(player, deal), player, moment))
            case commands.AskForHint(deal) if player is not None:
                return (yield from self._hint(self.hand_for(player, deal), player))
            case commands.SendHint(helped):
                yield from self._send_hint(helped)
                return None
        return (yield from super().decide(command, player, moment))

    def secret_awards(self, hand: Hand) -> Sequence[events.Scored]:
        """The winner is a surprise, so that the others keep trying."""
        return () if hand.closed else hand.awards

    def sits_out(self, hand: Hand, player: int) -> bool:
        return player in hand.out

    def hands_to_move_on(self) -> list[Hand]:
        """Freeing one table from its reveal must not cut short the hand at another."""
        hands = self.live_hands()
        return [hand for hand in hands if hand.closed] or hands

    def move_on(self, moment: Moment) -> Events:
        for hand in self.hands_to_move_on():
            yield from self.follow(hand, moment) if hand.closed else self.close(hand, moment)

    def settle(self, moment: Moment) -> Events:
        for hand in self.live_hands():
            if hand.closed:
                if hand.overdue(moment.now):
                    yield from self.follow(hand, moment)
            elif hand.overdue(moment.now) or self.all_done(hand, moment):
                yield from self.close(hand, moment)

    def all_done(self, hand: Hand, moment: Moment) -> bool:
        """Nobody who is here is still working. Pupils who are away hold nobody up."""
        if not (hand.found_by or (hand.out and not hand.dealt.play_off)):
            return False
        return all(p in hand.found_by or p in hand.out for p in moment.here(self.contenders(hand)))

    def judge(
        self, hand: Hand, player: int | None, team: int | None, expression: str
    ) -> tuple[events.Answered, Text]:
        result = self.rules_of(hand).check_answer(hand.cards, expression)
        method = result.method
        answer = events.Answered(
            hand.id,
            player,
            team,
            result.expression,
            result.verdict,
            str(method) if method else None,
            method.strategy.value if method else None,
            result.mistake,
        )
        return answer, result.reason

    def accept(self, hand: Hand, answer: events.Answered, moment: Moment) -> Decision:
        """A right answer: the first takes the cards, and each solver has a star."""
        won, star = not hand.solutions, answer.player not in hand.found_by
        new = not hand.has_found(answer.player, answer.method)
        if hand.has_room_for(answer):
            yield answer
        if star:
            yield from self.reward(hand, answer.player, won)
        if won and self.settings.grace_seconds is not None:
            yield self.set_clock(hand.id, self.settings.grace_seconds, moment)
        return {"won": won, "new": new}

    def reward(self, hand: Hand, player: int | None, won: bool) -> Events:
        kept = len(hand.cards) if self.settings.collect == "all" else 1
        yield events.Scored(hand.id, player, points=kept if won else 0, stars=1)
        if won:
            yield from self.give_back(hand, hand.cards[kept:])

    def pause_after(self, wrong: int) -> float:
        return self.settings.wrong_pause_seconds

    def weight_of(self, hand: Hand, player: int) -> float:
        """Where the first answer ends a hand, only winners could be rated, so nobody is."""
        grace = self.settings.grace_seconds
        if grace is not None and grace < LEAST_GRACE:
            return 0
        if player in hand.efforts:
            return 1
        # The oldest games do not say who was away.
        if player not in hand.stayed or (hand.dealt.players is None and not self._had_tried(player, hand)):
            return 0
        if player in hand.out:
            return 1
        seconds = hand.open_for(self.now)
        if seconds < LEAST_SHOWN and not hand.wrong[player]:
            return 0
        # The odds of a solve grow about as the square of the time allowed.
        return min(seconds / FULL_CHANCE, 1) ** 2

    def _had_tried(self, player: int, hand: Hand) -> bool:
        return any(player in each.last_try for each in self.hands_of(player) if each.id <= hand.id)

    def may_ask_for_hint(self, hand: Hand) -> bool:
        return self.settings.late_hints and bool(hand.solutions)

    def hints_for(self, hand: Hand) -> list[Pointer]:
        rules = self.rules_of(hand)
        if methods := rules.methods_of(hand.cards):
            return pointers(methods[0], [value_of(card.rank, rules.faces) for card in hand.cards])
        return [Pointer(text) for text in HINTS_WITHOUT_A_SOLUTION[:-1]]

    def hints_left(self, hand: Hand, player: int) -> int:
        """Counted without solving the hand, which would also tell whether it can be solved."""
        if not self.settings.hints or hand.closed or player in hand.found_by or player in hand.out:
            return 0
        most = 2 if self.takes_calls() else max(len(hand.cards) - 1, 2)
        return most - len(hand.hints.get(player, ()))

    def _hints_taken(self, hand: Hand, player: int) -> list[HintView]:
        taken = hand.hints.get(player, [])
        return [
            {"text": hint.text.as_json(), "cards": list(hint.cards), "sent": sent}
            for sent, hint in zip(taken, self.hints_for(hand) if taken else (), strict=False)
        ]

    def _hint(self, hand: Hand, player: int) -> Decision:
        """Past the last, it is that one again."""
        if not self.may_ask_for_hint(hand) or player in hand.found_by:
            raise no_hint()
        if self.hints_left(hand, player):
            yield events.Hinted(hand.id, player)
        if not (taken := self._hints_taken(hand, player)):
            raise no_hint()
        return {"hint": taken[-1]}

    def _send_hint(self, player: int) -> Events:
        self.require_running()
        hand = self.hand_before(self.scores.find_player(player).id)
        if hand is None or not self.hints_left(hand, player):
            raise no_hint()
        yield events.Hinted(hand.id, player, sent=True)

    def require_calls(self) -> None:
        if not self.takes_calls():
            raise Refusal("no_calls", Text("Every hand in this game has a solution."))

    def require_calls_open(self, hand: Hand, moment: Moment) -> None:
        self.require_calls()
        if moment.now < hand.dealt_at + self.settings.call_seconds:
            raise Refusal("too_soon", Text("Think a little longer before you call “no solution”."))

    def private_view(self, player: int, names: Names) -> RacerPart:
        hand = self.hand_on(self.channel_of(player))
        if hand is None or self.finished:
            return {}
        return {
            "deal": hand.id,
            "found": [] if self.paused else [a.expression for a in hand.found_by.get(player, ())],
            "won": bool(hand.solutions) and hand.solutions[0].player == player,
            "out": self.sits_out(hand, player),
            "wait_until": hand.waits.get(player),
            "hints": [] if self.paused else self._hints_taken(hand, player),
            "hints_left": self.hints_left(hand, player) if self.may_ask_for_hint(hand) else 0,
        }

    def hand_for(self, player: int, deal: int) -> Hand:
        hand = self.open_hand(deal, player)
        if self.sits_out(hand, player):
            raise Refusal("sitting_out", Text("You sit this hand out."))
        return hand

    def _answer(self, hand: Hand, player: int, expression: str, moment: Moment) -> Decision:
        if moment.now < hand.waits.get(player, 0):
            raise Refusal("too_soon", Text("Wait a moment, then try again."))
        answer, reason = self.judge(hand, player, self.scores.team_of(player), expression)
        reply: Json = {"verdict": answer.verdict, "message": reason, "won": False, "new": False}
        if answer.verdict == "correct":
            extra = yield from self.accept(hand, answer, moment)
            return reply | extra if isinstance(extra, dict) else reply
        if answer.verdict != "unreadable" and hand.has_room_for(answer):
            yield answer
            if pause := self.pause_after(hand.wrong[player]):
                yield events.MadeToWait(hand.id, player, moment.now + pause)
        return reply

    def _call(self, hand: Hand, player: int, moment: Moment) -> Decision:
        self.require_calls_open(hand, moment)
        right = not hand.dealt.solvable
        yield events.Called(hand.id, player, self.scores.team_of(player), right)
        if right:
            yield from self.reward(hand, player, won=False)
            yield from self.give_back(hand, hand.cards)
            yield from self.close(hand, moment)
        return call_reply(right)


def no_hint() -> Refusal:
    return Refusal("no_hint", Text("There is no hint to give just now."))


def call_reply(right: bool) -> Json:
    return {"right": right, "message": HAS_NO_SOLUTION if right else HAS_A_SOLUTION}
