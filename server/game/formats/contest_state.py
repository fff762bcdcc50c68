"""What a contest remembers and shows: its events, how they fold, and its views."""

from collections import Counter
from dataclasses import dataclass, field

from ...maths.strategies import STRATEGIES
from .. import events
from ..moment import Json, Names
from ..racing import Racing
from ..views import who
from .contest_plan import Slot, Stage, Tile, minutes_for, size_of

ROUNDS: dict[Stage, int | None] = {"warm_up": None, "turns": 1, "buzzer": 2, "risk": 3, "play_off": 3}
_STAKES = {"warm_up": 0, "turns": 10, "buzzer": 20, "play_off": 20}
_EARLY_LOCK = 2
_DRAW = 0.2


class Planned(events.Event, frozen=True):
    kind = "planned"
    slots: list[Slot]
    tiles: list[Tile]


class TitleShown(events.Event, frozen=True):
    kind = "title_shown"
    title: str


class SlotReached(events.Event, frozen=True):
    kind = "slot_reached"
    index: int


class PlayOffCalled(events.Event, frozen=True):
    kind = "play_off_called"
    slot: Slot
    teams: list[int]


class TilePicked(events.Event, frozen=True):
    kind = "tile_picked"
    tile: int


class FloorGiven(events.Event, frozen=True):
    kind = "floor_given"
    team: int
    player: int | None


class Missed(events.Event, frozen=True):
    kind = "missed"
    team: int


class BuzzersOpened(events.Event, frozen=True):
    kind = "buzzers_opened"


class Buzzed(events.Event, frozen=True):
    kind = "buzzed"
    player: int
    team: int


class BuzzedEarly(events.Event, frozen=True):
    kind = "buzzed_early"
    player: int


class Suggested(events.Event, frozen=True):
    kind = "suggested"
    player: int
    team: int | None
    expression: str


class CaptainNamed(events.Event, frozen=True):
    kind = "captain_named"
    team: int
    player: int


@dataclass
class Attempt:
    """What is known of the hand in play, and forgotten with it."""

    floor: FloorGiven | None = None
    go: bool = False
    missed: list[int] = field(default_factory=list)
    early: set[int] = field(default_factory=set)
    draw: dict[int, int] = field(default_factory=dict)  # who buzzed for each team
    draw_ends: float | None = None
    suggestions: dict[int, Suggested] = field(default_factory=dict)


@dataclass
class ContestState(Racing):
    slots: list[Slot] = field(default_factory=list)
    position: int = -1
    board: dict[int, Tile] = field(default_factory=dict)
    tile: Tile | None = None
    on_show: str | None = None  # the title card
    attempt: Attempt = field(default_factory=Attempt)
    floors: Counter[int] = field(default_factory=Counter)
    captains: dict[int, int] = field(default_factory=dict)
    tied: list[int] = field(default_factory=list)
    stage_of: dict[int, Stage] = field(default_factory=dict)  # by deal

    @property
    def slot(self) -> Slot:
        return self.slots[self.position]

    @property
    def stake(self) -> int:
        return self.tile.points if self.tile else _STAKES.get(self.slot.stage, 0)

    @property
    def step(self) -> str:
        return f"{super().step}:{self.position}:{self.on_show}:{len(self.attempt.missed)}"

    def phase(self, channel: int | None = None) -> str:
        phase = super().phase()
        if phase in ("lobby", "finished") or self.slot.stage == "warm_up":
            return phase
        if self.slot.stage == "risk" and self.tile is None:
            return "picking"
        if phase == "reveal":
            return phase
        return "answering" if self.attempt.floor else "buzzing" if self.attempt.go else "thinking"

    def captain(self, team: int) -> int | None:
        members = self.scores.members(team)
        return self.captains[team] if self.captains.get(team) in members else next(iter(members), None)

    def teams_in(self) -> list[int]:
        return [team for team in self.tied or self.scores.teams if team not in self.attempt.missed]

    def tie(self) -> list[int]:
        """The teams that share first place, once the last hand has been played."""
        if self.phase() not in ("reveal", "finished") or not 0 <= self.position == len(self.slots) - 1:
            return []
        scores = self.scores.team_scores()
        first = [team for team, score in scores.items() if score == max(scores.values())]
        return first if len(first) > 1 else []

    def score_columns(self) -> dict[str, dict[int, int]]:
        keys = ["turns", "buzzer", "risk", *["play_off"] * bool(self.tied)]
        columns = {key: dict.fromkeys(self.scores.teams, 0) for key in keys}
        for award in self.scores.awards:
            if award.team:
                columns[self.stage_of[award.deal]][award.team] += award.points
        corrected = {
            team: score - sum(column[team] for column in columns.values())
            for team, score in self.scores.team_scores().items()
        }
        return columns | ({"corrections": corrected} if any(corrected.values()) else {})

    def next_title(self) -> str | None:
        """The card to show before the next round. `next` alone goes straight past these."""
        phase, hand, titles = self.phase(), self.hand_on(None), list[str]()
        if phase == "lobby":
            titles = ["warm_up" if self.settings.warm_up else "turns"]
        elif phase == "reveal" and hand and not hand.voided and self.position + 1 < len(self.slots):
            stage = self.slots[self.position + 1].stage
            if stage != self.slot.stage:
                titles = ["strategies" if self.slot.stage == "warm_up" else "scores", stage]
        shown = titles.index(self.on_show) + 1 if self.on_show in titles else 0
        return next(iter(titles[shown:]), None)

    def apply(self, event: events.Event) -> None:
        super().apply(event)
        attempt = self.attempt
        match event:
            case Planned(slots, tiles):
                self.slots, self.board = list(slots), {tile.id: tile for tile in tiles}
            case TitleShown(title):
                self.on_show = title
            case PlayOffCalled(slot, teams):
                self.slots.append(slot)
                self.tied = teams
            case SlotReached(index):
                self.position, self.tile, self.on_show, self.attempt = index, None, None, Attempt()
            case TilePicked(tile):
                self.tile = self.board.pop(tile)
            case events.Dealt(deal):
                self.stage_of[deal] = self.slot.stage
                self.on_show, self.attempt = None, Attempt()
            case FloorGiven(_, player):
                attempt.floor, attempt.draw, attempt.draw_ends = event, {}, None
                if player is not None and self.phase() == "answering":
                    self.floors[player] += 1
            case Missed(team):
                attempt.floor = None
                attempt.missed.append(team)
            case BuzzersOpened():
                waits = self.hands[self.next_deal - 1].waits
                waits |= dict.fromkeys(attempt.early, self.now + _EARLY_LOCK)
                attempt.go, attempt.early = True, set()
            case Buzzed(player, team):
                attempt.draw[team] = player
                attempt.draw_ends = attempt.draw_ends or self.now + _DRAW
            case BuzzedEarly(player):
                attempt.early.add(player)
            case Suggested(player):
                attempt.suggestions[player] = event
            case events.Closed():
                attempt.floor, attempt.draw, attempt.draw_ends = None, {}, None
            case CaptainNamed(team, player):
                self.captains[team] = player

    def shared_view(self, channel: int | None, names: Names) -> Json:
        view: Json = {"title": self.on_show}
        if self.position < 0 or self.finished:
            return view
        floor, stage = self.attempt.floor, self.slot.stage
        stages = [slot.stage for slot in self.slots]
        return view | {
            "round": ROUNDS[stage],
            "stage": stage,
            "progress": {"hand": self.position - stages.index(stage) + 1, "of": stages.count(stage)},
            "stake": self.stake,
            "floor": floor and floor.player,
            "turn": floor and {**who(floor.player, names), "team": floor.team},
            "teams_in": self.teams_in(),
            "missed": list(self.attempt.missed),
            "board": [{"id": t.id, "points": t.points} for t in self.board.values()]
            if stage == "risk"
            else None,
            "totals": {str(team): score for team, score in self.scores.team_scores().items()},
        }

    def private_view(self, player: int, names: Names) -> Json:
        team, phase = self.scores.team_of(player), self.phase()
        view = super().private_view(player, names)
        view["captain"] = team is not None and self.captain(team) == player
        view["early"] = player in self.attempt.early
        if self.running and phase in ("thinking", "buzzing", "answering"):
            ours = (s for s in self.attempt.suggestions.values() if s.team == team)
            view["suggestions"] = [{**who(s.player, names), "expression": s.expression} for s in ours]
        return view

    def teacher_view(self, names: Names) -> Json:
        teams, hand = len(self.scores.teams), self.hand_on(None)
        size = size_of(self.settings, teams)
        view: Json = {
            "next_title": self.next_title(),
            "minutes": minutes_for(size, self.settings, teams),
            "size": size._asdict(),
            "captains": [self.captain(team) for team in self.scores.teams],
            "rounds": {str(team): points for team, points in self.round_scores(3).items()},
            "tie": self.tie(),
            "last_hand": self.position == len(self.slots) - 1,
            "also_solved": [who(a.player, names) for a in hand.suggested] if hand and not hand.voided else [],
        }
        if self.on_show == "strategies":
            view["strategies"] = [{"title": s.title.as_json(), "example": s.example} for s in STRATEGIES]
        return view
