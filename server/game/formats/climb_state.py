"""What a Climb remembers, and how its events fold. No event or view goes through all the hands."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice

from ...maths.rules import HandRules
from .. import events
from ..hand import Hand
from ..racing import LEAST_SHOWN, Racing
from ..rating.scale import A_LEVEL
from ..settings import POINTS
from . import climb_events as climb

METRES = 100  # for one solve a member
CAMPS = 4  # the last is the summit
USUAL_SECONDS = 600
_SECONDS_A_SOLVE = 50  # a little slower than most pupils, so that most teams reach the summit
_TYPED_TO_SUMMIT = 0.75
_EASE_WEARS_OFF = 20  # rating points at each solve
_HASTY_SKIPS = 3  # that count against a pupil's level in one Climb


@dataclass
class Climber:
    tablet: int = 0
    hand: Hand | None = None  # the latest
    played: int = 0  # hands solved, skipped or voided
    owed: bool = False  # that hand was passed on, and comes again
    lapses: int = 0  # turns in a row that went by with nothing done
    resting: bool = False
    eased: float = 0


@dataclass
class Tablet:
    players: list[int] = field(default_factory=list)
    hand: Hand | None = None
    revision: int = 0


@dataclass
class ClimbState(Racing):
    climbers: dict[int, Climber] = field(default_factory=dict)
    tablets: dict[int, Tablet] = field(default_factory=dict)
    best: int | None = None
    lifts: dict[int, climb.Lifted] = field(default_factory=dict)  # by deal
    heights: dict[int | None, Fraction] = field(default_factory=dict)  # in metres
    solves: Counter[int | None] = field(default_factory=Counter)
    corrected: list[tuple[int | None, Fraction]] = field(default_factory=list)
    general_revision: int = 0

    @property
    def length(self) -> float:
        return self.settings.shared_seconds or USUAL_SECONDS

    @property
    def hands_each(self) -> int | None:
        return min(filter(None, (len(self.settings.hands), self.settings.max_hands)), default=None)

    @property
    def summit(self) -> int:
        solves = self.length / _SECONDS_A_SOLVE
        if self.hands_each:
            solves = min(solves, self.hands_each * _TYPED_TO_SUMMIT)
        return METRES * max(round(solves), 1)

    @property
    def best_key(self) -> str:
        """A best is compared only with Climbs of the same length."""
        return f"climb:{self.length:g}" + (f":{self.hands_each}" if self.hands_each else "")

    @property
    def class_total(self) -> int:
        return self.solves.total()

    def height(self, team: int | None) -> int:
        return round(self.heights.get(team, 0))

    def camp(self, team: int | None) -> int:
        return min(max(self.height(team), 0) * CAMPS // self.summit, CAMPS)

    def channel_of(self, player: int) -> int | None:
        """Once it is over, all share one view."""
        return self.climbers[player].tablet if self.started and not self.finished else None

    def revision(self, channel: int | None) -> object:
        tablet = self.tablets.get(channel or 0)
        if tablet is None:
            return None
        camps = [self.camp(self.scores.team_of(player)) for player in tablet.players]
        return self.general_revision, tablet.revision, *camps

    def hand_on(self, channel: int | None) -> Hand | None:
        tablet = self.tablets.get(channel or 0)
        return tablet.hand if tablet else None

    def hand_before(self, player: int) -> Hand | None:
        """On a shared tablet, one who needs help still does during their partner's turn."""
        climber = self.climbers[player]
        return None if climber.resting or self.is_done(player) else climber.hand

    def live_hands(self) -> list[Hand]:
        return [] if self.finished else [tablet.hand for tablet in self.tablets.values() if tablet.hand]

    def hands_in_play(self) -> list[Hand]:
        return []

    def rules_of(self, hand: Hand) -> HandRules:
        dealt = dealt_in(hand)
        return HandRules(faces=self.settings.faces, target=dealt.target, signs=dealt.signs)

    def points_for(self, hand: Hand) -> int | None:
        return POINTS[hand.dealt.level] if self.settings.points_by_level else None

    def contenders(self, hand: Hand) -> list[int]:
        return [dealt_in(hand).player]

    def goes_home(self, hand: Hand) -> bool:
        """A skipped hand has been explained, and would show its pupil's level."""
        return False

    def take_home(self) -> list[Hand]:
        return []

    def hands_dealt_to(self, player: int) -> int:
        """One that was left unfinished does not count."""
        return sum(_is_over(hand) and not hand.voided for hand in self.hands_of(player))

    def weight_of(self, hand: Hand, player: int) -> float:
        """A few hasty skips show that the hands are too hard. More would be a way to get easy ones."""
        if _skipped_hastily(hand):
            first = islice(filter(_skipped_hastily, self.hands_of(player)), _HASTY_SKIPS)
            return float(any(each is hand for each in first))
        return float(_is_over(hand))

    def can_ease(self, hand: Hand) -> bool:
        return not self.settings.hands

    def is_done(self, player: int) -> bool:
        return self.hands_each is not None and self.climbers[player].played >= self.hands_each

    def in_line(self, tablet: Tablet) -> list[int]:
        """Who has hands to come, the longest without one first. Nobody rests when all would."""
        left = [player for player in tablet.players if not self.is_done(player)]
        awake = [player for player in left if not self.climbers[player].resting]
        alone = left if all(self.climbers[player].resting for player in tablet.players) else []
        return sorted(awake or alone, key=lambda p: hand.id if (hand := self.climbers[p].hand) else 0)

    # Folding

    def apply(self, event: events.Event) -> None:
        if isinstance(event, events.Voided) and not _is_over(self.hands[event.deal]):
            self._count_played(self.hands[event.deal])
        super().apply(event)
        match event:
            case climb.DealtToClimber(deal, player=player):
                climber = self.climbers[player]
                climber.hand = self.tablets[climber.tablet].hand = self.hands[deal]
                climber.owed = False
                if event.again is not None:
                    self.hands[deal].take_up(self.hands[event.again])
            case climb.Lifted(deal, team, members):
                self.lifts[deal] = event
                self.solves[team] += 1
                self._lift(team, Fraction(METRES, members))
                climber = self._count_played(self.hands[deal])
                climber.eased = max(climber.eased - _EASE_WEARS_OFF, 0)
            case events.GaveUp(deal):
                self._count_played(self.hands[deal])
            case events.Voided(deal) if lift := self.lifts.pop(deal, None):
                self.solves[lift.team] -= 1
                self._lift(lift.team, -Fraction(METRES, lift.members))
            case climb.TurnPassed(deal):
                self._note_pass(self.hands[deal])
            case climb.Rested(player, resting):
                self.climbers[player].resting, self.climbers[player].lapses = resting, 0
            case climb.Eased(player):
                climber = self.climbers[player]
                climber.eased, climber.owed, climber.lapses = climber.eased + A_LEVEL, False, 0
            case events.Joined(player):
                self.climbers.setdefault(player, Climber())
            case climb.TookTablet(player, tablet):
                self._leave_tablet(player)
                self.climbers[player].tablet = tablet
                self.tablets.setdefault(tablet, Tablet()).players.append(player)
            case events.Left(player):
                self._leave_tablet(player)
            case events.Corrected():
                self._correct(event)
            case events.CorrectionUndone():
                team, metres = self.corrected.pop()
                self._lift(team, -metres)
            case climb.ClimbBegan(best):
                self.best = best
        self._note_change(event)

    def _count_played(self, hand: Hand) -> Climber:
        climber = self.climbers[dealt_in(hand).player]
        if climber.hand is hand:
            climber.played, climber.lapses, climber.owed = climber.played + 1, 0, False
        return climber

    def _note_pass(self, hand: Hand) -> None:
        player = dealt_in(hand).player
        climber = self.climbers[player]
        climber.owed, climber.lapses = True, 0 if player in hand.acted else climber.lapses + 1
        self.tablets[climber.tablet].hand = None

    def _leave_tablet(self, player: int) -> None:
        climber = self.climbers[player]
        if tablet := self.tablets.get(climber.tablet):
            tablet.players.remove(player)
            if tablet.hand is climber.hand:
                tablet.hand = None
        climber.tablet, climber.resting = 0, False

    def _correct(self, correction: events.Corrected) -> None:
        """A pupil's points are solves, and a team's are metres."""
        team, metres = correction.team, Fraction(correction.points)
        if correction.player is not None:
            team = self.scores.team_of(correction.player)
            metres *= Fraction(METRES, len(self.scores.members(team)) or 1)
        self.corrected.append((team, metres))
        self._lift(team, metres)

    def _lift(self, team: int | None, metres: Fraction) -> None:
        self.heights[team] = self.heights.get(team, 0) + metres
        if team is not None:
            self.scores.teams[team].points = self.height(team)

    def _note_change(self, event: events.Event) -> None:
        hand = self.hands.get(getattr(event, "deal", None) or 0)
        if tablet := hand and self.tablets.get(self.climbers[dealt_in(hand).player].tablet):
            tablet.revision += 1
        else:
            self.general_revision += 1


def dealt_in(hand: Hand) -> climb.DealtToClimber:
    assert isinstance(hand.dealt, climb.DealtToClimber)
    return hand.dealt


def _is_over(hand: Hand) -> bool:
    return bool(hand.solutions) or hand.gave_up


def _skipped_hastily(hand: Hand) -> bool:
    return hand.gave_up and hand.closed_at - hand.dealt_at < LEAST_SHOWN
