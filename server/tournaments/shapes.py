"""What the routes of tournaments give. docs/programmers/reference.md describes it."""

from typing import Literal, TypedDict

from ..game.shapes import Who
from ..maths.cards import CardView
from .bracket import State
from .plan import Stage

Next = Literal["heats", "semi", "final", "done"]

PupilLine = TypedDict(
    "PupilLine",
    {
        "id": int,
        "name": str,
        "class": int,
        "group": int,
        "points": int,
        "place": int,
        "seed": int,
        "heats": list[int | None],
        "corrected": int,
    },
)


class InLeague(Who):
    average: float | None
    place: int | None
    played: int


class ClassHeat(TypedDict):
    heat: int
    sat: int
    absent: list[Who]
    played: bool
    room: str | None
    running: bool


class ClassLine(InLeague):
    group: int
    size: int
    may_run: bool
    heats: list[ClassHeat]
    next_heat: int | None


class Named(Who):
    class_name: str
    animal: str


_OfClass = TypedDict("_OfClass", {"class": int | None})


class Entrant(Named, _OfClass):
    seed: int
    heat_points: int
    score: int | None
    place: int | None


class Table(TypedDict):
    number: int
    pupils: list[Entrant]
    winner: int | None


class StageView(TypedDict):
    state: State
    room: str | None
    game: int | None
    outdated: bool
    tables: list[Table]
    reserves: list[Entrant]


class GroupHeat(TypedDict):
    heat: int
    closed: bool
    complete: bool


class GroupView(Who):
    age: int | None
    stage: Next
    heats: list[GroupHeat]
    semi: StageView | None
    final: StageView
    champion: Entrant | None


class RulingView(TypedDict):
    id: int
    kind: str
    stage: Stage
    group: int
    heat: int | None
    hand: int | None
    points: int | None
    pupil: Who | None
    by: Who | None


class Standings(Who):
    heats: int
    hands: int
    seconds: float | None
    semi_finalists: int | None
    each_class: bool
    may_change: bool
    spans_schools: bool
    pupils: list[PupilLine]
    classes: list[ClassLine]
    groups: list[GroupView]
    rulings: list[RulingView]


class Leader(Named):
    points: int
    place: int


class ShownTable(TypedDict):
    number: int
    pupils: list[Named]
    winner: int | None


class ShownStage(TypedDict):
    state: State
    room: str | None
    tables: list[ShownTable]


class ShownGroup(Who):
    stage: Next
    league: list[InLeague]
    leaders: list[Leader]
    semi: ShownStage | None
    final: ShownStage
    champion: Named | None


class Display(Who):
    groups: list[ShownGroup]


class HandLine(TypedDict):
    number: int
    points: int
    level: str | None
    solved: int
    voided: bool
    cards: list[CardView] | None
    solutions: list[str] | None


class RoundOfHands(TypedDict):
    stage: Stage
    heat: int | None
    shown: bool
    hands: list[HandLine]
