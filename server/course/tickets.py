"""A ticket points to a task that a pupil was given. None names cards, so practice is not a solver."""

from typing import Annotated

from msgspec import Meta, Struct

from ..game.reading import Id
from . import ladder


class FromLadder(Struct, frozen=True, tag="dealt"):
    level: Annotated[int, Meta(ge=0, lt=len(ladder.LEVELS))]
    seed: Id


class FromSet(Struct, frozen=True, tag="set"):
    id: str
    place: Id


class FromAssignment(Struct, frozen=True, tag="assigned"):
    code: str
    pupil: Id | None
    place: Id


class AtLevel(Struct, frozen=True, tag="levelled"):
    code: str | None  # none in a pupil's own practice
    pupil: Id
    hand: Id


Ticket = FromLadder | FromSet | FromAssignment | AtLevel
