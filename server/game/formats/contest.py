"""The contest: turns, buzzers and the risk board, with one pupil at a time on the floor."""

from dataclasses import dataclass

from msgspec.structs import asdict, replace

from ...text import Refusal, Text
from .. import commands, events
from ..dealer import Cards
from ..game import NO_HANDS, Game, moved_on
from ..hand import MOST_STORED, Hand
from ..moment import Decision, Events, Moment
from ..racing import call_reply
from ..reading import Id
from . import contest_events as contest
from .contest_plan import Slot, plan
from .contest_state import ROUNDS
from .contest_views import LEFT_OUT, ContestViews

_TITLE_SECONDS = 10
_STAND_IN_SECONDS = 10
_CHOICE = 30


class Buzz(commands.Command, frozen=True):
    kind = "buzz"
    senders = ("pupil",)
    deal: Id


class Suggest(commands.Command, frozen=True):
    kind = "suggest"
    senders = ("pupil",)
    deal: Id
    expression: str


class Pick(commands.Command, frozen=True):
    kind = "pick"
    senders = ("pupil", "teacher")
    tile: Id


class ShowTitle(commands.Command, frozen=True):
    kind = "show_title"
    step: str | None = None


class GiveFloor(commands.Command, frozen=True):
    kind = "give_floor"
    player: Id | None = None
    team: Id | None = None


class NoAnswer(commands.Command, frozen=True):
    """The teacher says that the team on the floor has no answer."""

    kind = "miss"
    deal: Id


class TakeBack(commands.Command, frozen=True):
    """The teacher undoes the last giving of the floor, or the last miss."""

    kind = "take_back"
    step: str | None = None


class NameCaptain(commands.Command, frozen=True):
    kind = "name_captain"
    player: Id


class PlayOff(commands.Command, frozen=True):
    kind = "play_off"


def _not_now() -> Refusal:
    return Refusal("wrong_phase", Text("That cannot be done just now."))


@dataclass
class Contest(ContestViews):
    title = Text("Contest")
    pooled = False

    def check_settings(self, moment: Moment) -> None:
        if not self.scores.teams:
            raise Refusal("bad_settings", Text("A contest needs at least two teams."))
        super().check_settings(moment)
        plan(self.dealer, len(self.scores.teams), moment.random)

    def obstacle(self) -> Text | None:
        return None if self.settings.no_tablets else super().obstacle() or self.empty_team()

    def inherit(self, earlier: Game) -> Events:
        if isinstance(earlier, Contest):
            yield from (contest.CaptainNamed(team, player) for team, player in earlier.captains.items())

    def deadline(self) -> float | None:
        return self.current.draw_ends or (None if self._clock_waits() else super().deadline())

    def live_hands(self) -> list[Hand]:
        return [] if self.phase() == "picking" else super().live_hands()

    def decide(self, command: commands.Command, player: int | None, moment: Moment) -> Decision:
        match command:
            case commands.Answer() | commands.NoSolution() if self.phase() != "playing":
                return (yield from self._answer_for_team(command, player, moment))
            case commands.Answer(deal, expression) if player is None:
                return (yield from self._answer_for_class(self.open_hand(deal, None), expression, moment))
            case Buzz(deal) if player is not None:
                return (yield from self._buzz(self.open_hand(deal, player), player, moment))
            case Suggest(deal, expression) if player is not None:
                yield from self._suggest(self.open_hand(deal, player), player, expression)
            case Pick(tile):
                self._require_floor("picking", player)
                if tile not in self.board:
                    raise Refusal("no_such_tile", Text("That tile has gone."))
                yield from self._pick(tile, moment)
            case ShowTitle(step):
                yield from self._show_title(step, moment)
            case GiveFloor():
                yield from self._pass_floor(command, moment)
            case NoAnswer(deal):
                hand = self.open_hand(deal, None)
                yield from self._miss(hand, self._require_floor("answering", None), moment, by_teacher=True)
            case TakeBack(step):
                yield from self._take_back(step, moment)
            case NameCaptain(captain):
                team = self.scores.find_player(captain).team or 0
                yield contest.CaptainNamed(team, captain)
                if self.phase() == "picking" and self.slot.team == team:
                    yield contest.FloorGiven(team, captain)
            case PlayOff():
                yield from self._play_off(moment)
            case _:
                return (yield from super().decide(command, player, moment))
        return None

    # The running order

    def begin(self, moment: Moment) -> Events:
        yield contest.Planned(*plan(self.dealer, len(self.scores.teams), moment.random))
        yield from self._reach(0, moment)

    def move_on(self, moment: Moment) -> Events:
        if self.phase() == "picking":
            yield from self._pick(min(self.board), moment)
        elif self.phase() == "thinking":
            yield from self._open_buzzers(moment)
        else:
            yield from super().move_on(moment)

    def follow(self, hand: Hand, moment: Moment) -> Events:
        if hand.voided and self.slot.stage != "warm_up" and (cards := self._spare_like(hand, moment)):
            yield from self._put_down(cards, moment)
        elif self.position + 1 < len(self.slots):
            yield from self._reach(self.position + 1, moment)
        else:
            yield from self.finish(moment)

    def settle(self, moment: Moment) -> Events:
        phase, hand, floor = self.phase(), self.hand_on(None), self.current.floor
        if floor and (stand_in := self._stand_in(floor, moment)):
            yield from self._hand_over(floor.team, stand_in, moment)
        elif hand is None or phase == "picking":
            return
        elif self.current.draw_ends is not None:
            if moment.now >= self.current.draw_ends:
                team = moment.random.choice(sorted(self.current.draw))
                yield from self._take_floor(
                    team, self.current.draw[team], self.settings.floor_seconds, moment
                )
        elif phase == "playing" and not self._clock_waits():
            yield from super().settle(moment)
        elif hand.overdue(moment.now) and not self._clock_waits():
            if floor:
                yield from self._miss(hand, floor, moment, excused=floor.player not in moment.online)
            elif self.next_title():
                yield from self._show_title(None, moment)
            else:
                yield from self.move_on(moment)

    def close(self, hand: Hand, moment: Moment) -> Events:
        for suggested in self.current.suggestions.values():
            answer, _ = self.judge(hand, suggested.player, suggested.team, suggested.expression)
            if not (suggested.player in hand.found_by or _suggested_rightly(hand, suggested.player)):
                yield replace(answer, suggestion=True)
                if answer.verdict == "correct":
                    yield events.Scored(hand.id, suggested.player, stars=1)
        yield from super().close(hand, moment)

    def reward(self, hand: Hand, player: int | None, won: bool) -> Events:
        """Only the warm-up is raced, and it is unscored."""
        yield from ()

    def _clock_waits(self) -> bool:
        """For the teacher: to settle a tie, or with no tablets to finish typing and say what happened."""
        by_hand = self.settings.no_tablets and self.phase() in ("playing", "buzzing", "answering")
        return by_hand or bool(self.tie())

    def _reach(self, index: int, moment: Moment) -> Events:
        yield contest.SlotReached(index)
        if self.slot.stage == "risk" and self.slot.team:
            yield contest.FloorGiven(self.slot.team, self.captain(self.slot.team))
        else:
            yield from self._put_down(self.slot.cards, moment)

    def _pick(self, tile: int, moment: Moment) -> Events:
        cards = self.board[tile].cards
        yield contest.TilePicked(tile)
        yield from self._put_down(cards, moment)

    def _put_down(self, cards: Cards, moment: Moment) -> Events:
        slot, rules = self.slot, self.settings
        dealt = self.deal(cards, moment.here(self.scores.seated()))
        number = ROUNDS[slot.stage]
        yield contest.DealtInRound(**asdict(dealt), round=number) if number else dealt
        if slot.team:
            yield from self._take_floor(
                slot.team, self._least_heard(slot.team, moment), rules.seconds, moment
            )
        else:
            yield self.set_clock(
                dealt.deal, rules.seconds if slot.stage == "warm_up" else rules.think_seconds, moment
            )

    def _show_title(self, step: str | None, moment: Moment) -> Events:
        (self.require_running if self.started else self.require_ready)()
        self.require_step(step)
        title = self.next_title()
        if title is None:
            raise moved_on()
        yield contest.TitleShown(title)
        if self.started and self.settings.reveal_seconds is not None:
            yield self.set_clock(
                self.next_deal - 1, min(self.settings.reveal_seconds, _TITLE_SECONDS), moment
            )

    def _play_off(self, moment: Moment) -> Events:
        self.require_running()
        teams, hand = self.tie(), self.hand_on(None)
        if not (teams and hand):
            raise Refusal("no_tie", Text("There is no tie to play off."))
        cards = self._spare_like(hand, moment)
        if cards is None:
            raise Refusal("bad_settings", NO_HANDS)
        yield contest.PlayOffCalled(Slot("play_off", cards=cards), teams)
        yield from self._reach(self.position + 1, moment)

    def _spare_like(self, hand: Hand, moment: Moment) -> Cards | None:
        dealer = self.dealer
        planned = [
            each.cards for group in (self.slots, self.board.values(), self.hands.values()) for each in group
        ]
        taken = set(map(dealer.values, planned))
        spare = dealer.fresh_hands(
            _CHOICE, moment.random, lambda c: dealer.values(c) not in taken and dealer.allows(c)
        )
        if hand.dealt.solvable:
            spare.sort(key=lambda cards: abs(dealer.difficulty(cards) - dealer.difficulty(hand.cards)))
        return next(iter(spare), None)

    # The floor

    def _least_heard(self, team: int, moment: Moment) -> int | None:
        members = self.scores.members(team)
        return min(members, key=lambda p: (p not in moment.present, self.floors[p]), default=None)

    def _stand_in(self, floor: contest.FloorGiven, moment: Moment) -> int | None:
        members = self.scores.members(floor.team)
        if floor.player in members and floor.player in moment.present:
            return None
        other = self._least_heard(floor.team, moment)
        return other if other in moment.present or floor.player not in members else None

    def _take_floor(self, team: int, player: int | None, seconds: float | None, moment: Moment) -> Events:
        yield contest.FloorGiven(team, player)
        yield self.set_clock(self.next_deal - 1, seconds, moment)

    def _hand_over(self, team: int, player: int | None, moment: Moment) -> Events:
        """A teammate who takes over in the last seconds is given long enough to tap an answer."""
        yield contest.FloorGiven(team, player)
        hand = self.hand_on(None)
        if self.phase() == "answering" and hand and hand.clock and hand.ends is not None:
            seconds = min(_STAND_IN_SECONDS, hand.clock.seconds or 0)
            if hand.ends < moment.now + seconds:
                yield self.set_clock(hand.id, seconds, moment)

    def _pass_floor(self, command: GiveFloor, moment: Moment) -> Events:
        self.require_running()
        floor, player = self.current.floor, command.player
        team = self.scores.find_team(
            (self.scores.find_player(player).team if player else command.team) or 0
        ).id
        player = player or self._least_heard(team, moment)
        if floor and floor.team == team:
            yield from self._hand_over(team, player, moment)
        elif self.phase() in ("thinking", "buzzing") and team in self.teams_in():
            yield from self._take_floor(team, player, self.settings.floor_seconds, moment)
        else:
            raise Refusal("wrong_team", Text("It is not that team’s turn."))

    def _take_back(self, step: str | None, moment: Moment) -> Events:
        self.require_running()
        self.require_step(step)
        what, deal = self.to_take_back(), self.next_deal - 1
        if what is None:
            raise Refusal("nothing_to_undo", Text("There is nothing to take back."))
        if what == "floor":
            yield contest.FloorTakenBack()
            seconds = self.settings.buzz_seconds if self.current.go else self.settings.think_seconds
            yield self.set_clock(deal, seconds, moment)
            return
        floor, wrong, penalty, by_teacher = self.current.misses[-1]
        entered = None
        if wrong and by_teacher:
            entered = wrong.expression if isinstance(wrong, events.Answered) else ""
        yield contest.MissTakenBack(deal, floor.team, entered)
        if penalty:
            yield events.Scored(deal, floor.player, floor.team, penalty)
        seconds_left = self.settings.seconds if floor.team == self.slot.team else self.settings.floor_seconds
        yield from self._take_floor(floor.team, floor.player, seconds_left, moment)

    def _require_floor(self, phase: str, player: int | None) -> contest.FloorGiven:
        """The teacher, who is no player, may act for whoever has the floor."""
        self.require_running()
        floor = self.current.floor
        if floor is None or self.phase() != phase:
            raise _not_now()
        if player not in (None, floor.player):
            raise Refusal("not_your_turn", Text("It is not your turn."))
        return floor

    def _answer_for_team(
        self, command: commands.Answer | commands.NoSolution, player: int | None, moment: Moment
    ) -> Decision:
        hand = self.open_hand(command.deal, player)
        floor = self._require_floor("answering", player)
        if isinstance(command, commands.NoSolution):
            self.require_calls_open(hand, moment)
            right = not hand.dealt.solvable
            yield events.Called(hand.id, floor.player, floor.team, right)
            reply = call_reply(right)
        else:
            answer, reason = self.judge(hand, floor.player, floor.team, command.expression)
            right, reply = answer.verdict == "correct", {"verdict": answer.verdict, "message": reason}
            if answer.verdict == "unreadable":
                return reply
            yield answer
        if right:
            stars = int(not _suggested_rightly(hand, floor.player))
            yield events.Scored(hand.id, floor.player, floor.team, self.stake, stars)
            yield from self.close(hand, moment)
        else:
            yield from self._miss(hand, floor, moment, by_teacher=player is None)
        return reply

    def _answer_for_class(self, hand: Hand, expression: str, moment: Moment) -> Decision:
        """The teacher enters what was called out in the warm-up."""
        answer, reason = self.judge(hand, None, None, expression)
        if answer.verdict != "unreadable" and hand.has_room_for(answer):
            yield answer
        if answer.verdict == "correct":
            yield from self.close(hand, moment)
        return {"verdict": answer.verdict, "message": reason}

    def _miss(
        self,
        hand: Hand,
        floor: contest.FloorGiven,
        moment: Moment,
        *,
        excused: bool = False,
        by_teacher: bool = False,
    ) -> Events:
        if self.slot.stage == "risk" and not excused:
            yield events.Scored(hand.id, floor.player, floor.team, -self.stake)
        yield contest.Missed(floor.team, by_teacher)
        if self.slot.stage != "turns" and self.teams_in():
            yield from self._open_buzzers(moment)
        else:
            yield from self.close(hand, moment)

    # Buzzers and suggestions

    def _open_buzzers(self, moment: Moment) -> Events:
        yield contest.BuzzersOpened()
        yield self.set_clock(self.next_deal - 1, self.settings.buzz_seconds, moment)

    def _buzz(self, hand: Hand, player: int, moment: Moment) -> Decision:
        team = self.scores.team_of(player)
        if self.tied and team not in self.tied:
            raise Refusal("wrong_team", LEFT_OUT)
        if team is None or team not in self.teams_in():
            raise Refusal("wrong_team", Text("Your team is out for this hand."))
        if self.phase() == "thinking":
            if player not in self.current.early:
                yield contest.BuzzedEarly(player)
            return Refusal("too_soon", Text("Too early! Wait for “Go”."))
        if self.phase() != "buzzing":
            raise Refusal("wrong_phase", Text("The buzzers are off."))
        if moment.now < hand.waits.get(player, 0):
            raise Refusal("too_soon", Text("You buzzed early, so wait a moment."))
        if team in self.current.draw:
            raise Refusal("already_buzzed", Text("Your team has already buzzed."))
        yield contest.Buzzed(player, team)
        return None

    def _suggest(self, hand: Hand, player: int, expression: str) -> Events:
        """Only the hand's own cards and signs pass, so a suggestion cannot carry a message."""
        if self.phase() == "playing":
            raise _not_now()
        result = self.dealer.judge(hand.cards, expression)
        if result.verdict == "unreadable" or result.extra:
            raise Refusal("bad_suggestion", result.reason)
        suggestion = contest.Suggested(player, self.scores.team_of(player), result.expression)
        standing = self.current.suggestions.get(player)
        if suggestion == standing:
            return
        if standing and self.current.suggested[player] >= MOST_STORED:
            was_right = self.dealer.judge(hand.cards, standing.expression).verdict == "correct"
            if was_right or result.verdict != "correct":
                raise Refusal(
                    "too_many", Text("That is enough suggestions for one hand. Your last one stands.")
                )
        yield suggestion


def _suggested_rightly(hand: Hand, player: int | None) -> bool:
    """They have their star already, from before a miss was taken back."""
    return any(answer.player == player for answer in hand.suggested)
