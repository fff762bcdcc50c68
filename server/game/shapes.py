"""The fields of the views that every game has. A format keeps its own beside its rules.

`static/js/lib/types.js` is written from these, by `python -m tests.support.view_types`.
"""

from typing import Any, NotRequired, TypedDict

from ..maths.cards import CardView, Faces
from ..maths.methods import MethodView

Words = str | dict[str, Any]  # a user's own, or a `Text` for each page to translate


class Who(TypedDict):
    id: int
    name: str


class Member(TypedDict):
    """The name is empty where the teacher answered for a team, or the pupil has been removed."""

    id: int | None
    name: str
    team: int | None


class Offer(Who):
    expression: str


class PlayerView(Who):
    team: int | None
    score: int
    stars: int


class Praise(TypedDict):
    kind: str
    text: Words
    strategy: str | None


class HintView(TypedDict):
    """`cards` are the places of those to highlight. The teacher `sent` it, or else the pupil asked."""

    text: Words
    cards: list[int]
    sent: bool


class PupilView(PlayerView):
    """What a tablet is told of one of its pupils. Each format adds to it."""

    praise: NotRequired[list[Praise]]


class Leader(PlayerView):
    place: int


class TeamName(TypedDict):
    id: int
    name: Words


class TeamView(TeamName):
    score: int
    place: int
    honoured: bool
    most_stars: bool


class DealView(TypedDict):
    id: int
    cards: list[CardView]
    puzzle: NotRequired[Any]
    player: NotRequired[int]
    points: NotRequired[int]
    play_off: NotRequired[list[int]]


class ClockView(TypedDict):
    ends: float
    seconds: float


class Progress(TypedDict):
    hand: int
    of: int


class RulesView(TypedDict):
    target: int
    signs: str
    entry: str
    fill_results: bool
    faces: NotRequired[Faces]
    cards: NotRequired[bool]
    hints: NotRequired[bool]
    solutions: NotRequired[bool]


class Reveal(TypedDict):
    voided: bool
    solvable: bool
    for_home: bool
    winner: Member | None
    points: int
    expression: str | None
    method: str | None
    worked: MethodView | None
    solution: str | None
    methods: list[MethodView]
    found: list[str]


class SharedPart(TypedDict):
    format: str
    phase: str
    paused: bool
    deal: DealView | None
    clock: ClockView | None
    solvers: int
    calls_at: float | None
    reveal: Reveal | None
    rules: RulesView
    teams: list[TeamName]


class Standings(TypedDict):
    """Tablets have these only at the end."""

    teams: list[TeamView]
    leaders: list[Leader]


class Ending(TypedDict):
    take_home: list[DealView]
    take_home_note: Words | None


class TeachersPart(TypedDict):
    step: str
    obstacle: Words | None
    players: list[PlayerView]
    corrections: int
