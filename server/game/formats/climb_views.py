"""What a Climb shows: each tablet its own hand, and the projector a mountain that tells of nobody's level."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict, cast

from ...text import Plural, Text
from ..hand import Hand
from ..moment import Names
from ..praise import team_feat
from ..racing import RacerPart
from ..shapes import ClockView, Progress, Who
from ..views import clock_view, who
from .climb_state import CAMPS, ClimbState, dealt_in

_HINT_OFFERED_AFTER = 45


class Rope(TypedDict):
    """A team on the mountain, or with no `team` the whole class."""

    team: int | None
    height: int
    camp: int
    solves: int
    members: int


class Mountain(TypedDict):
    summit: int
    camps: list[int]
    total: int
    best: int | None
    together: bool
    ropes: list[Rope]


class ClimbPart(TypedDict):
    shared_clock: ClockView | None
    turn_of: Who | None
    next_up: Who | None
    skipped: bool
    done: bool
    hint_at: float | None
    progress: Progress | None
    mountain: NotRequired[Mountain]


class ClimberPart(RacerPart, total=False):
    resting: bool
    camp: int


class ClimbTeacherPart(TypedDict):
    mountain: Mountain


@dataclass
class ClimbViews(ClimbState):
    def player_of(self, hand: Hand) -> int:
        return dealt_in(hand).player

    def secret_awards(self, hand: Hand) -> tuple[()]:
        return ()

    def shared_view(self, channel: int | None, names: Names) -> ClimbPart:
        tablet, hand = self.tablets.get(channel or 0), self.hand_on_show(channel)
        line = self.in_line(tablet) if tablet else []
        next_up = line[0] if tablet and line and len(tablet.players) > 1 else None
        hinted = hand and not hand.closed and self.settings.hints
        view: ClimbPart = {
            "shared_clock": None if self.finished else clock_view(self.clock),
            "turn_of": who(self, self.player_of(hand), names) if hand else None,
            "next_up": who(self, next_up, names) if next_up else None,
            "skipped": bool(hand and hand.gave_up),
            "done": bool(tablet and tablet.players and not line),
            "hint_at": hand.dealt_at + _HINT_OFFERED_AFTER if hand and hinted else None,
            "progress": self._progress(hand) if hand else None,
        }
        if self.finished:
            view["mountain"] = self._mountain()
        return view

    def private_view(self, player: int, names: Names) -> ClimberPart:
        hand = self.hand_on(self.channel_of(player))
        own = super().private_view(player, names) if hand and self.player_of(hand) == player else {}
        camp = self.camp(self.scores.team_of(player))
        return cast(ClimberPart, {**own, "resting": self.climbers[player].resting, "camp": camp})

    def teacher_view(self, names: Names) -> ClimbTeacherPart:
        return {"mountain": self._mountain()}

    def shared_feat(self, player: int) -> tuple[str, Text] | None:
        team, total = self.scores.team_of(player), self.class_total
        if self.settings.points_by_level:  # It is played for points, and not for the summit.
            return team_feat(self, player)
        if self.best is not None and total > self.best:
            return "class", Text("Your class beat its best, with {n}!", n=total)
        if self.camp(team) == CAMPS:
            reached = (
                Text("Your team reached the summit!") if team else Text("Your class reached the summit!")
            )
            return "team" if team else "class", reached
        if team and self.height(team) > 0:
            return "team", Text("Your team climbed {n} metres!", n=self.height(team))
        if total:
            return "class", Plural("Your class found {n} answer!", "Your class found {n} answers!", total)
        return None

    def _progress(self, hand: Hand) -> Progress | None:
        if not (self.hands_each and self.settings.points_by_level):
            return None
        return {"hand": self.climbers[self.player_of(hand)].played + (not hand.closed), "of": self.hands_each}

    def _mountain(self) -> Mountain:
        teams: list[int | None] = [*self.scores.teams] or [None]
        return {
            "summit": self.summit,
            "camps": [self.summit * camp // CAMPS for camp in range(1, CAMPS)],
            "total": self.class_total,
            "best": self.best,
            "together": not self.scores.teams,
            "ropes": [
                {
                    "team": team,
                    "height": self.height(team),
                    "camp": self.camp(team),
                    "solves": self.solves[team],
                    "members": len(self.scores.members(team)),
                }
                for team in teams
            ],
        }
