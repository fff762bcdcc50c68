"""What a teacher can choose for a game. Each format reads the ones that concern it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from ..maths.difficulty import LEVELS, Level
from ..maths.puzzles import Puzzle
from ..maths.rules import HandRules

Seconds = Annotated[float, Meta(ge=0.01, le=7200)]
Wait = Annotated[float, Meta(ge=0, le=7200)]
Ranks = Annotated[tuple[Annotated[int, Meta(ge=1, le=13)], ...], Meta(min_length=2, max_length=4)]
_UNCHOSEN = -1
POINTS: dict[str | None, int] = {level: points for points, level in enumerate(LEVELS, 1)}


class ProvedPuzzle(Struct, frozen=True, forbid_unknown_fields=True):
    puzzle: Puzzle
    solution: str


def answering_at(age: int | None) -> dict[str, object]:
    """How pupils of that age answer unless their teacher says otherwise, as on the first page."""
    return {"entry": "steps", "fill_results": age <= 7} if age and age <= 8 else {}


class Settings(HandRules, frozen=True, kw_only=True, forbid_unknown_fields=True):
    teams: Annotated[int, Meta(ge=0, le=8)] | Annotated[tuple[str, ...], Meta(max_length=8)] = 4

    # The hands
    deck: Literal[52, 40] = 52
    unsolvable: Literal["skip", "call"] = "skip"
    levels: Annotated[tuple[Level, ...], Meta(min_length=1, max_length=3)] = tuple(LEVELS)
    fractions: bool = False
    hands: Annotated[tuple[Ranks, ...], Meta(max_length=100)] = ()
    max_hands: Annotated[int, Meta(ge=1, le=100)] | None = None
    hand_size: Annotated[int, Meta(ge=2, le=4)] = 4
    puzzles: Annotated[tuple[ProvedPuzzle, ...], Meta(max_length=50)] = ()
    age: Annotated[int, Meta(ge=5, le=14)] | None = None  # says where pupils with no record start
    lesson: Annotated[int, Meta(ge=1, le=99)] | None = None
    shuffle: bool = False  # the Climb: each pupil has the typed hands in an order of their own

    # Winning
    points_by_level: bool = False  # the Climb: a hand is worth 1, 2 or 3
    play_off: bool = False  # a race or a table goes on past `max_hands` while its first place is tied

    # Answering
    entry: Literal["either", "expression", "steps"] = "either"
    fill_results: bool = False
    collect: Literal["all", "one"] = "all"
    late_hints: bool = False  # once somebody has won the cards
    hints: bool = True
    solutions: bool = True  # at a reveal

    # Clocks
    seconds: Seconds | None = 60
    grace_seconds: Wait | None = _UNCHOSEN  # none leaves the hand to its own clock
    wrong_pause_seconds: Wait = 2
    call_seconds: Wait = 10
    reveal_seconds: Wait | None = None

    # Tables, and the Climb's length
    shared_seconds: Seconds | None = None
    fit_hands: bool | None = None  # none for when like sits with like
    fixed_tables: bool = False  # nobody is moved for company, and no table's cards are on the projector

    # Contest
    warm_up: bool = False
    minutes: Literal[15, 25] | None = None
    no_tablets: bool = False
    think_seconds: Wait = 30
    floor_seconds: Seconds = 20
    buzz_seconds: Seconds = 15

    def __post_init__(self) -> None:
        if self.grace_seconds == _UNCHOSEN:
            force_setattr(self, "grace_seconds", self.usual_grace)

    @property
    def usual_grace(self) -> float | None:
        """A game with no clock starts none at the first answer either."""
        return None if self.seconds is None else 20
