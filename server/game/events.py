"""What happens in any game. A format adds its own events in its module.

Events are stored, so their names and fields are a storage format: add fields with defaults, never rename.
They hold outcomes, so folding them asks neither the solver nor the scoring rules.
"""

from typing import ClassVar

from msgspec import Struct

from ..maths.cards import Card
from .reading import snake_case
from .settings import Settings


class Event(Struct, frozen=True):
    types: ClassVar[dict[str, type["Event"]]] = {}
    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.kind = snake_case(cls.__name__)
        Event.types[cls.kind] = cls


class Opened(Event, frozen=True):
    """The first event of every game. Deals are numbered on from the room's earlier games."""

    format: str
    settings: Settings
    first_deal: int = 1


class Joined(Event, frozen=True):
    player: int
    team: int | None


class Moved(Event, frozen=True):
    player: int
    team: int


class Left(Event, frozen=True):
    """A pupil who was removed, or who left before the start, is shown nowhere on the projector."""

    player: int
    removed: bool


class Started(Event, frozen=True):
    pass


class Paused(Event, frozen=True):
    pass


class Resumed(Event, frozen=True):
    pass


class Finished(Event, frozen=True):
    pass


class Dealt(Event, frozen=True):
    deal: int
    cards: tuple[Card, ...]
    solvable: bool = True
    level: str | None = None
    strategy: str | None = None  # of the easiest method
    round: int | None = None
    table: int | None = None
    givers: tuple[int, ...] = ()
    puzzle: int | None = None  # its place in the settings


class ClockSet(Event, frozen=True):
    """A deal's clock, or with no deal the whole game's. No `ends` means untimed."""

    deal: int | None
    ends: float | None
    seconds: float | None


class Answered(Event, frozen=True):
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

    deal: int
    player: int | None
    team: int | None
    right: bool


class MadeToWait(Event, frozen=True):
    deal: int
    player: int
    until: float


class Scored(Event, frozen=True):
    deal: int
    player: int | None
    team: int | None = None
    points: int = 0
    stars: int = 0


class Returned(Event, frozen=True):
    """Cards go back to be dealt again."""

    deal: int
    cards: tuple[Card, ...]


class Closed(Event, frozen=True):
    deal: int


class Voided(Event, frozen=True):
    deal: int


class Corrected(Event, frozen=True):
    player: int | None
    team: int | None
    points: int


class CorrectionUndone(Event, frozen=True):
    pass
