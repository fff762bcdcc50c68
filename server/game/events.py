"""What happens in any game. A format adds its own events in its module.

Events are stored, so their kinds and fields are a storage format: add fields with defaults, never rename.
They hold outcomes, so folding them asks neither the solver nor the scoring rules.
"""

from typing import ClassVar

from msgspec import Struct

from ..maths.cards import Card
from .kinds import register
from .settings import Settings


class Event(Struct, frozen=True):
    types: ClassVar[dict[str, type["Event"]]] = {}
    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        register(Event.types, cls)


class Opened(Event, frozen=True):
    """The first event of every game. Deals are numbered on from the room's earlier games."""

    kind = "opened"
    format: str
    settings: Settings
    first_deal: int = 1
    at_board: bool = False  # In 1.0 a race could have `no_tablets`, and was played on tablets all the same.


class Joined(Event, frozen=True):
    """One who has been in this game before has their score back."""

    kind = "joined"
    player: int
    team: int | None
    sits_out: tuple[int, ...] = ()  # deals


class Moved(Event, frozen=True):
    kind = "moved"
    player: int
    team: int


class Left(Event, frozen=True):
    """A pupil who was removed, or who left before the start, is shown nowhere on the projector."""

    kind = "left"
    player: int
    removed: bool
    wrong_pupil: bool = False


class Started(Event, frozen=True):
    kind = "started"


class Paused(Event, frozen=True):
    kind = "paused"
    interrupted: bool = False  # by a restart or a fault, and not by the teacher


class Resumed(Event, frozen=True):
    kind = "resumed"


class Feat(Struct, frozen=True):
    """What a pupil did in this game for the first time."""

    player: int
    best: bool
    strategy: str | None


class Finished(Event, frozen=True):
    kind = "finished"
    feats: tuple[Feat, ...] = ()
    cut_short: tuple[int, ...] = ()  # the deals that the end closed before anybody had a fair go


class Dealt(Event, frozen=True):
    """A format that has more to say of a deal does so in a subclass, with a kind of its own."""

    kind = "dealt"
    deal: int
    cards: tuple[Card, ...]
    solvable: bool = True
    level: str | None = None
    strategy: str | None = None  # of the easiest method
    players: tuple[int, ...] | None = None  # who was there for it; the oldest games do not say
    play_off: tuple[int, ...] = ()  # the tied pupils, who alone may answer


class ClockSet(Event, frozen=True):
    """A deal's clock, or with no deal the whole game's. No `ends` means untimed."""

    kind = "clock_set"
    deal: int | None
    ends: float | None
    seconds: float | None


class Answered(Event, frozen=True):
    kind = "answered"
    deal: int
    player: int | None  # none when the teacher enters a team's answer
    team: int | None
    expression: str
    verdict: str
    method: str | None = None
    strategy: str | None = None
    mistake: str | None = None
    suggestion: bool = False


class Called(Event, frozen=True):
    """Somebody called "no solution"."""

    kind = "called"
    deal: int
    player: int | None
    team: int | None
    right: bool


class Hinted(Event, frozen=True):
    kind = "hinted"
    deal: int
    player: int
    sent: bool = False  # by the teacher


class GaveUp(Event, frozen=True):
    """A pupil skipped a hand of their own."""

    kind = "gave_up"
    deal: int
    player: int


class MadeToWait(Event, frozen=True):
    kind = "made_to_wait"
    deal: int
    player: int
    until: float


class Scored(Event, frozen=True):
    kind = "scored"
    deal: int
    player: int | None
    team: int | None = None
    points: int = 0
    stars: int = 0


class Returned(Event, frozen=True):
    """Cards go back to be dealt again."""

    kind = "returned"
    deal: int
    cards: tuple[Card, ...]


class Closed(Event, frozen=True):
    kind = "closed"
    deal: int
    away: tuple[int, ...] = ()  # of those who were dealt it


class Voided(Event, frozen=True):
    kind = "voided"
    deal: int


class Corrected(Event, frozen=True):
    kind = "corrected"
    player: int | None
    team: int | None
    points: int


class CorrectionUndone(Event, frozen=True):
    kind = "correction_undone"
