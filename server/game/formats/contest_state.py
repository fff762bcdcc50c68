"""What a contest remembers, and how its events fold."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .. import events
from ..hand import Hand
from ..racing import Racing
from .contest_events import (
    Buzzed,
    BuzzedEarly,
    BuzzersOpened,
    CaptainNamed,
    FloorGiven,
    FloorTakenBack,
    Missed,
    MissTakenBack,
    Planned,
    PlayOffCalled,
    SlotReached,
    Suggested,
    TilePicked,
    TitleShown,
)
from .contest_plan import Slot, Stage, Tile

ROUNDS: dict[Stage, int | None] = {"warm_up": None, "turns": 1, "buzzer": 2, "risk": 3, "play_off": 3}
_STAKES = {"warm_up": 0, "turns": 10, "buzzer": 20, "play_off": 20}
_EARLY_LOCK = 2
_DRAW = 0.2


class Miss(NamedTuple):
    floor: FloorGiven
    wrong: events.Answered | events.Called | None
    penalty: int
    by_teacher: bool


@dataclass
class CurrentHand:
    """What is known of the hand in play, and forgotten with it."""

    floor: FloorGiven | None = None
    go: bool = False
    wrong: events.Answered | events.Called | None = None  # from the floor, until it becomes a miss
    penalty: int = 0
    misses: list[Miss] = field(default_factory=list)
    taken_back: int = 0
    early: set[int] = field(default_factory=set)
    draw: dict[int, int] = field(default_factory=dict)  # who buzzed for each team
    draw_ends: float | None = None
    suggestions: dict[int, Suggested] = field(default_factory=dict)
    suggested: Counter[int] = field(default_factory=Counter)

    @property
    def missed(self) -> list[int]:
        return [miss.floor.team for miss in self.misses]


@dataclass
class ContestState(Racing):
    slots: list[Slot] = field(default_factory=list)
    position: int = -1
    board: dict[int, Tile] = field(default_factory=dict)
    tile: Tile | None = None
    on_show: str | None = None  # the title card
    current: CurrentHand = field(default_factory=CurrentHand)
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
        current = self.current
        return f"{super().step}:{self.position}:{self.on_show}:{len(current.misses)}:{current.taken_back}"

    def phase(self, channel: int | None = None) -> str:
        phase = super().phase()
        if phase in ("lobby", "finished") or self.slot.stage == "warm_up":
            return phase
        if self.slot.stage == "risk" and self.tile is None:
            return "picking"
        if phase == "reveal":
            return phase
        return "answering" if self.current.floor else "buzzing" if self.current.go else "thinking"

    def captain(self, team: int) -> int | None:
        members = self.scores.members(team)
        return self.captains[team] if self.captains.get(team) in members else next(iter(members), None)

    def teams_in(self) -> list[int]:
        return [team for team in self.tied or self.scores.teams if team not in self.current.missed]

    def tie(self) -> list[int]:
        """The teams that share first place, once the last hand has been played."""
        if self.phase() not in ("reveal", "finished") or not 0 <= self.position == len(self.slots) - 1:
            return []
        if not self.finished and self.hands[self.next_deal - 1].voided:
            return []  # Another hand takes its place.
        scores = self.scores.team_scores()
        first = [team for team, score in scores.items() if score == max(scores.values())]
        return first if len(first) > 1 else []

    def to_take_back(self) -> Literal["floor", "miss"] | None:
        """The last thing that happened to the floor. A team's own turn was not given by mistake."""
        phase, hand, current = self.phase(), self.hand_on(None), self.current
        if phase == "answering":
            return "floor" if current.misses or self.slot.team is None else None
        if phase not in ("buzzing", "reveal") or hand is None or self.on_show:
            return None
        return "miss" if current.misses and not (hand.voided or hand.solutions or hand.call) else None

    def goes_home(self, hand: Hand) -> bool:
        """With no tablets the warm-up is answered aloud, so only a wrong answer shows that it was missed."""
        aloud = self.settings.no_tablets and self.stage_of[hand.id] == "warm_up"
        return super().goes_home(hand) and (bool(hand.wrong) or not aloud)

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
            if self.slot.stage == "warm_up" != stage:
                titles = ["strategies", stage] if self.settings.target == 24 else [stage]
            elif stage != self.slot.stage:
                titles = ["scores", stage]
        shown = titles.index(self.on_show) + 1 if self.on_show in titles else 0
        return next(iter(titles[shown:]), None)

    def weight_of(self, hand: Hand, player: int) -> float:
        """A team works on a hand together."""
        return 0

    def hints_left(self, hand: Hand, player: int) -> int:
        return 0

    def apply(self, event: events.Event) -> None:
        super().apply(event)
        current = self.current
        match event:
            case Planned(slots, tiles):
                self.slots, self.board = list(slots), {tile.id: tile for tile in tiles}
            case TitleShown(title):
                self.on_show = title
            case PlayOffCalled(slot, teams):
                self.slots.append(slot)
                self.tied = teams
            case SlotReached(index):
                self.position, self.tile, self.on_show, self.current = index, None, None, CurrentHand()
            case TilePicked(tile):
                self.tile = self.board.pop(tile)
            case events.Dealt(deal):
                self.stage_of[deal] = self.slot.stage
                self.on_show, self.current = None, CurrentHand()
            case FloorGiven(_, player):
                current.floor, current.draw, current.draw_ends = event, {}, None
                if player is not None and self.phase() == "answering":
                    self.floors[player] += 1
            case events.Answered(suggestion=False) | events.Called() if current.floor:
                current.wrong = event
            case events.Scored(points=points) if points < 0:
                current.penalty = -points
            case Missed(team, by_teacher):
                floor = current.floor or FloorGiven(team, None)
                current.misses.append(Miss(floor, current.wrong, current.penalty, by_teacher))
                current.floor, current.wrong, current.penalty = None, None, 0
            case FloorTakenBack():
                if current.floor and current.floor.player is not None:
                    self.floors[current.floor.player] -= 1
                current.floor = None
                current.taken_back += 1
            case MissTakenBack():
                self._forget_miss(event)
                current.taken_back += 1
            case BuzzersOpened():
                waits = self.hands[self.next_deal - 1].waits
                waits |= dict.fromkeys(current.early, self.now + _EARLY_LOCK)
                current.go, current.early = True, set()
            case Buzzed(player, team):
                current.draw[team] = player
                current.draw_ends = current.draw_ends or self.now + _DRAW
            case BuzzedEarly(player):
                current.early.add(player)
            case Suggested(player):
                current.suggestions[player] = event
                current.suggested[player] += 1
            case events.Closed():
                current.floor, current.draw, current.draw_ends = None, {}, None
            case CaptainNamed(team, player):
                self.captains[team] = player

    def _forget_miss(self, event: MissTakenBack) -> None:
        hand, player = self.hands[event.deal], self.current.misses.pop().floor.player
        if hand.closed:
            hand.closed, self.current.suggestions = False, {}  # They were judged at the reveal.
        if player is not None:
            self.floors[player] -= 1
            self.scores.players[player].answers -= event.entered is not None
