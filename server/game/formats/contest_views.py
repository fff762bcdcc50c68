"""What a contest shows."""

from dataclasses import dataclass
from typing import Literal, TypedDict, cast

from ...maths.strategies import STRATEGIES
from ...text import Text
from .. import events
from ..hand import Hand
from ..moment import Names
from ..racing import HAS_A_SOLUTION, RacerPart
from ..shapes import Member, Offer, Progress, Who, Words
from ..views import credit, offer, who, words
from .contest_plan import minutes_for, size_of
from .contest_state import ROUNDS, ContestState, Miss

LEFT_OUT = Text("The play-off is only for the teams that tied for first place.")


class TileView(TypedDict):
    id: int
    points: int


class MissView(TypedDict):
    team: int
    expression: str | None
    why: Words | None


class TakeBackView(TypedDict):
    what: Literal["floor", "miss"]
    team: int
    points: int


class ScoreColumn(TypedDict):
    key: str
    points: dict[str, int]


class StrategyCard(TypedDict):
    title: Words
    example: str


class ContestPart(TypedDict, total=False):
    title: str | None
    tie: list[int]
    round: int | None
    stage: str
    progress: Progress | None
    stake: int
    floor: int | None
    turn: Member | None
    teams_in: list[int]
    tied: list[int]
    missed: list[int]
    misses: list[MissView]
    board: list[TileView] | None
    totals: dict[str, int]


class ContestPupilPart(RacerPart, total=False):
    captain: bool
    early: bool
    miss: MissView | None
    left_out: Words | None
    suggestions: list[Offer]


class ContestTeacherPart(TypedDict, total=False):
    next_title: str | None
    minutes: int
    size: dict[str, int]
    captains: list[int | None]
    rounds: dict[str, list[int]]
    columns: list[ScoreColumn]
    take_back: TakeBackView | None
    last_hand: bool
    also_solved: list[Who]
    strategies: list[StrategyCard]


@dataclass
class ContestViews(ContestState):
    def hand_on_show(self, channel: int | None) -> Hand | None:
        return None if self.phase() == "picking" else super().hand_on_show(channel)

    def clock_on_show(self, hand: Hand) -> events.ClockSet | None:
        return None if self.tie() else hand.clock

    def shared_view(self, channel: int | None, names: Names) -> ContestPart:
        view: ContestPart = {"title": self.on_show, "tie": self.tie()}
        if self.position < 0 or self.finished:
            return view
        floor, stage, revealed = self.current.floor, self.slot.stage, self.phase() == "reveal"
        stages = [slot.stage for slot in self.slots]
        tiles: list[TileView] = [{"id": tile.id, "points": tile.points} for tile in self.board.values()]
        return {
            **view,
            "round": ROUNDS[stage],
            "stage": stage,
            "progress": {"hand": self.position - stages.index(stage) + 1, "of": stages.count(stage)},
            "stake": self.stake,
            "floor": floor.player if floor else None,
            "turn": credit(self, floor.player, floor.team, names) if floor else None,
            "teams_in": self.teams_in(),
            "tied": list(self.tied),
            "missed": self.current.missed,
            # A near miss would help the teams that may steal, unless they heard it said aloud.
            "misses": [self._miss_view(miss, revealed or miss.by_teacher) for miss in self.current.misses],
            "board": tiles if stage == "risk" else None,
            "totals": {str(team): score for team, score in self.scores.team_scores().items()},
        }

    def private_view(self, player: int, names: Names) -> ContestPupilPart:
        team, phase = self.scores.team_of(player), self.phase()
        missed = (miss for miss in self.current.misses if miss.floor.team == team and not self.finished)
        left_out = self.tied and team not in self.tied and not self.finished
        view = cast(ContestPupilPart, super().private_view(player, names))
        view["captain"] = team is not None and self.captain(team) == player
        view["early"] = player in self.current.early
        view["miss"] = next((self._miss_view(miss, told=True) for miss in missed), None)
        view["left_out"] = words(LEFT_OUT) if left_out else None
        if self.running and phase in ("thinking", "buzzing", "answering"):
            ours = (each for each in self.current.suggestions.values() if each.team == team)
            view["suggestions"] = [offer(self, each.player, each.expression, names) for each in ours]
        return view

    def teacher_view(self, names: Names) -> ContestTeacherPart:
        teams, hand, columns = self.scores.teams, self.hand_on(None), self.score_columns()
        size = size_of(self.settings, len(teams))
        solvers = (answer.player for answer in hand.suggested) if hand and not hand.voided else ()
        view: ContestTeacherPart = {
            "next_title": self.next_title(),
            "minutes": minutes_for(size, self.settings, len(teams)),
            "size": size._asdict(),
            "captains": [self.captain(team) for team in teams],
            "rounds": {str(t): [columns[key][t] for key in ("turns", "buzzer", "risk")] for t in teams},
            "columns": [
                {"key": key, "points": {str(team): points for team, points in column.items()}}
                for key, column in columns.items()
            ],
            "take_back": self._take_back_view(),
            "last_hand": self.position == len(self.slots) - 1,
            "also_solved": [who(self, p, names) for p in solvers if p and not self.scores.players[p].removed],
        }
        if self.on_show == "strategies":
            view["strategies"] = [{"title": words(s.title), "example": s.example} for s in STRATEGIES]
        return view

    def _take_back_view(self) -> TakeBackView | None:
        what, current = self.to_take_back(), self.current
        if what == "miss":
            return {"what": what, "team": current.misses[-1].floor.team, "points": current.misses[-1].penalty}
        return {"what": what, "team": current.floor.team, "points": 0} if what and current.floor else None

    def _miss_view(self, miss: Miss, told: bool) -> MissView:
        wrong, expression, why = miss.wrong, None, None
        if wrong is None:
            why = Text("No answer was given.") if miss.by_teacher else Text("Time ran out.")
        elif told and not self.paused:
            if isinstance(wrong, events.Called):
                why = HAS_A_SOLUTION
            else:
                expression = wrong.expression
                why = self.dealer.judge(self.hands[wrong.deal].cards, expression).reason
        return {"team": miss.floor.team, "expression": expression, "why": words(why) if why else None}
