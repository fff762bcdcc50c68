"""The Climb: each pupil works through hands of their own level, and every solve lifts their team alike."""

from collections import Counter
from dataclasses import dataclass

from msgspec.structs import asdict, replace

from ...maths.cards import with_suits
from ...text import Refusal, Text
from .. import commands, events
from ..dealer import Cards
from ..game import NO_HANDS, hand_is_over
from ..hand import Hand
from ..moment import Decision, Events, Moment
from ..rating.hands import Limits, choose_hand, hands_within
from ..reading import Id
from . import climb_events as climb
from .climb_state import USUAL_SECONDS, Tablet, dealt_in
from .climb_views import ClimbViews

_REVEAL_SECONDS = 2.5
_SECONDS_TO_READ = 8  # how a skipped hand is done, unless the teacher has chosen another time for reveals
_TURN_SECONDS = 120  # with nothing done, on a shared tablet
_LAPSES = 2  # before an absent partner is given no more turns
_LONGEST_PAUSE = 4  # times the usual one
_EASY_TO_START = 3  # With fewer, an easy first hand would be the neighbour's too.


class Skip(commands.Command, frozen=True):
    kind = "skip"
    senders = ("pupil",)
    deal: Id


class CarryOn(commands.Command, frozen=True):
    """Ends a reveal early."""

    kind = "carry_on"
    senders = ("pupil",)
    deal: Id


class PassTurn(commands.Command, frozen=True):
    """The pupil whose turn it is on a shared tablet is not there."""

    kind = "pass_turn"
    senders = ("pupil",)
    deal: Id


class TakeTurns(commands.Command, frozen=True):
    """They are back."""

    kind = "take_turns"
    senders = ("pupil",)


class Easier(commands.Command, frozen=True):
    kind = "easier"
    player: Id


@dataclass
class Climb(ClimbViews):
    title = Text("The Climb")
    defaults = {"shared_seconds": USUAL_SECONDS, "reveal_seconds": _REVEAL_SECONDS, "fractions": True}  # noqa: RUF012
    pooled = False
    ranks_pupils = False

    @property
    def limits(self) -> Limits:
        rules = self.settings
        highest = 13 if rules.deck == 52 and rules.faces == "standard" else 10
        return Limits(rules.signs, highest, rules.fractions, rules.lesson)

    def check_settings(self, moment: Moment) -> None:
        if self.settings.hands:
            super().check_settings(moment)
        elif not hands_within(self.limits):
            raise Refusal("bad_settings", NO_HANDS)

    def takes_calls(self) -> bool:
        return False

    def may_ask_for_hint(self, hand: Hand) -> bool:
        return self.settings.hints

    def pause_after(self, wrong: int) -> float:
        """It grows, so that trying every sign in turn is slower than thinking."""
        return self.settings.wrong_pause_seconds * min(max(wrong - 1, 1), _LONGEST_PAUSE)

    # Commands

    def decide(self, command: commands.Command, player: int | None, moment: Moment) -> Decision:
        match command:
            case Skip(deal) if player is not None:
                hand = self.hand_for(player, deal)
                yield events.GaveUp(deal, player)
                yield from self.close(hand, moment)
            case CarryOn(deal) if player is not None:
                self.require_running()
                if (shown := self.hand_on(self.channel_of(player))) and shown.id == deal and shown.closed:
                    yield from self.follow(shown, moment)
            case PassTurn(deal) if player is not None:
                hand = self.open_hand(deal, player)
                if len(self._tablet_of(player).players) < 2:
                    raise Refusal("not_shared", Text("Nobody else is on this tablet."))
                yield from self._pass(hand)
                yield climb.Rested(self.player_of(hand), True)
            case TakeTurns() if player is not None:
                self.require_started()
                if self.climbers[player].resting:
                    yield climb.Rested(player, False)
            case Easier(eased):
                yield from self._ease(eased, moment)
            case _:
                return (yield from super().decide(command, player, moment))
        return None

    def hand_for(self, player: int, deal: int) -> Hand:
        hand = self.open_hand(deal, player)
        if self.player_of(hand) != player:
            raise Refusal("not_your_turn", Text("It is your partner’s turn."))
        return hand

    def accept(self, hand: Hand, answer: events.Answered, moment: Moment) -> Decision:
        yield answer
        yield events.Scored(hand.id, answer.player, points=self.points_for(hand) or 1, stars=1)
        yield climb.Lifted(hand.id, answer.team, self._climbing_in(answer.team, moment))
        yield from self.close(hand, moment)
        return {"won": True, "new": True}

    def _climbing_in(self, team: int | None, moment: Moment) -> int:
        """A team carries nobody who is absent, and never slides down when somebody joins it."""
        members = self.scores.members(team)
        if self.hands_each is None:
            members = [player for player in moment.here(members) if not self.climbers[player].resting]
        return len(members) or 1

    def _ease(self, player: int, moment: Moment) -> Events:
        self.require_started()
        hand = self.climbers[self.scores.find_player(player).id].hand
        if self.settings.hands:
            raise Refusal("not_in_format", Text("Everybody has the same hands in this game."))
        at_work = hand is not None and not hand.closed
        yield from self._put_down(player)
        yield climb.Eased(player)
        if at_work:  # It is still their turn.
            yield self._next_hand(player, moment)

    def move_on(self, moment: Moment) -> Events:
        raise Refusal("not_in_format", Text("In the Climb, each pupil moves on by themselves."))

    def clocks(self) -> list[events.ClockSet | None]:
        return [self.clock]

    def void(self, deal: int, moment: Moment) -> Events:
        """Any hand, since its pupil will have moved on by the time that the teacher acts."""
        hand = self.hands.get(deal)
        if hand is None or hand.voided or self.finished:
            raise hand_is_over()
        if not hand.closed:
            yield from self.close(hand, moment)
        yield events.Voided(deal)

    def dismiss(self, player: int, removed: bool, wrong_pupil: bool = False) -> Events:
        yield from self._put_down(player)
        yield from super().dismiss(player, removed, wrong_pupil)

    # Dealing

    def begin(self, moment: Moment) -> Events:
        yield climb.ClimbBegan(moment.class_bests.get(self.best_key))
        yield self.set_clock(None, self.length, moment)

    def close(self, hand: Hand, moment: Moment) -> Events:
        seconds = _REVEAL_SECONDS if self.settings.reveal_seconds is None else self.settings.reveal_seconds
        to_read = hand.gave_up and self.settings.solutions and seconds == _REVEAL_SECONDS
        yield events.Closed(hand.id)
        yield self.set_clock(hand.id, _SECONDS_TO_READ if to_read else seconds, moment)

    def deadline(self) -> float | None:
        times = [self.clock.ends if self.clock else None, *map(self._due, self.tablets.values())]
        return min((time for time in times if time is not None), default=None)

    def _due(self, tablet: Tablet) -> float | None:
        hand = tablet.hand
        if hand is None or hand.closed:
            return hand.ends if hand else None
        if len(tablet.players) > 1 and len(self.in_line(tablet)) > 1:
            return hand.acted.get(self.player_of(hand), hand.dealt_at) + _TURN_SECONDS
        return None

    def settle(self, moment: Moment) -> Events:
        if self.clock and self.clock.ends is not None and moment.now >= self.clock.ends:
            yield from self.finish(moment)
            return
        for player, number in moment.tablets.items():
            climber = self.climbers.get(player)
            if climber and climber.tablet != number and self.scores.players[player].seated:
                yield from self._put_down(player)
                yield climb.TookTablet(player, number)
        for tablet in self.tablets.values():
            hand, due = tablet.hand, self._due(tablet)
            if hand is None or (hand.closed and due is None):
                yield from self._deal(tablet, moment)
            elif due is not None and moment.now >= due:
                yield from self.follow(hand, moment) if hand.closed else self._lapse(hand)
        if self.hands_each and self._all_done(moment):
            yield from self.finish(moment)

    def _all_done(self, moment: Moment) -> bool:
        """The last reveal is seen to its end. One who is away holds it up only if they have begun a heat."""
        begun = [p for p, climber in self.climbers.items() if climber.hand and self.settings.points_by_level]
        here = [
            self.tablets[self.climbers[p].tablet]
            for p in (*moment.here(self.climbers), *begun)
            if self.climbers[p].tablet
        ]
        return bool(here) and not any(
            self.in_line(tablet) or self._due(tablet) is not None for tablet in here
        )

    def follow(self, hand: Hand, moment: Moment) -> Events:
        """With nobody to deal to, the reveal stays."""
        tablet = self._tablet_of(self.player_of(hand))
        yield from self._deal(tablet, moment)
        if tablet.hand is hand and hand.ends is not None:
            yield self.set_clock(hand.id, None, moment)

    def _deal(self, tablet: Tablet, moment: Moment) -> Events:
        for player in moment.here(self.in_line(tablet))[:1]:
            yield self._next_hand(player, moment)

    def _next_hand(self, player: int, moment: Moment) -> climb.DealtToClimber:
        climber, rules = self.climbers[player], self.settings
        if climber.owed and climber.hand:
            return replace(dealt_in(climber.hand), deal=self.next_deal, again=climber.hand.id)
        if rules.hands:
            dealt = self.deal(self._next_typed(player, moment), (player,))
            return climb.DealtToClimber(
                **asdict(dealt), player=player, target=rules.target, signs=rules.signs
            )
        # The record forgets a voided or eased hand, and a partner's answer has just been seen.
        lately = (hand for p in self._tablet_of(player).players for hand in self.hands_of(p)[-5:])
        avoid = self.dealer.without(hand.cards for hand in lately).spoilt
        hand = choose_hand(
            moment.learner(player),
            moment.random,
            age=rules.age,
            limits=self.limits,
            avoid=avoid,
            easier=climber.eased,
        )
        return climb.DealtToClimber(
            self.next_deal,
            hand.cards(moment.random),
            level=hand.level,
            strategy=hand.strategy.value,
            players=(player,),
            player=player,
            target=hand.target,
            signs=hand.signs,
        )

    def _next_typed(self, player: int, moment: Moment) -> Cards:
        if not self.settings.shuffle:
            return with_suits(self.settings.hands[self.climbers[player].played])
        had = Counter(hand.cards for hand in self.hands_of(player) if dealt_in(hand).again is None)
        left = list((Counter(map(with_suits, self.settings.hands[: self.hands_each])) - had).elements())
        easy = [] if had else [cards for cards in left if self._is_easy(cards)]
        return moment.random.choice(easy if len(easy) >= _EASY_TO_START else left)

    def _is_easy(self, cards: Cards) -> bool:
        return self.dealer.outline(self.dealer.values(cards)).level == "easy"

    def _tablet_of(self, player: int) -> Tablet:
        return self.tablets[self.climbers[player].tablet]

    def _pass(self, hand: Hand) -> Events:
        yield events.Closed(hand.id)
        yield climb.TurnPassed(hand.id)

    def _put_down(self, player: int) -> Events:
        hand = self.climbers[player].hand
        if hand and not hand.closed:
            yield from self._pass(hand)

    def _lapse(self, hand: Hand) -> Events:
        yield from self._pass(hand)
        if self.climbers[self.player_of(hand)].lapses >= _LAPSES:
            yield climb.Rested(self.player_of(hand), True)
