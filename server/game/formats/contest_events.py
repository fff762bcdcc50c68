"""What happens only in a contest."""

from .. import events
from .contest_plan import Slot, Tile


class Planned(events.Event, frozen=True):
    kind = "planned"
    slots: list[Slot]
    tiles: list[Tile]


class DealtInRound(events.Dealt, frozen=True, kw_only=True):
    """The warm-up is in no round. A play-off counts as part of the last."""

    kind = "dealt_in_round"
    round: int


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
    by_teacher: bool = False  # who entered the wrong answer, or said that there was none


class FloorTakenBack(events.Event, frozen=True):
    kind = "floor_taken_back"


class MissTakenBack(events.Event, frozen=True):
    """The hand is open again. A wrong answer that the teacher had entered was never given."""

    kind = "miss_taken_back"
    deal: int
    team: int
    entered: str | None = None  # empty for a call of "no solution"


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
