"""All that is stored of a tournament, from which everything else is derived."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from .marks import Mark
from .plan import Plan, Stage


class Tournament(NamedTuple):
    id: int
    name: str
    organiser: int | None
    created_at: datetime
    semi_finalists: int | None  # none suits the number who play
    each_class: bool  # sends a pupil to the semi-finals
    plan: Plan
    host: int = 1  # the school whose admins may change it


class EnteredClass(NamedTuple):
    id: int
    name: str  # with its school's, in a tournament of several
    group: int
    school: int = 1


class Child(NamedTuple):
    id: int
    name: str
    class_id: int | None  # today's; a leaver has none
    animal: str


class Place(NamedTuple):
    """In the line-up of the semi-finals or the final."""

    pupil: int
    seed: int
    table: int
    heat_points: int


class Fixture(NamedTuple):
    """A room of the tournament, with its one game."""

    code: str
    stage: Stage
    group: int
    heat: int | None
    class_id: int | None
    game: int
    started: bool
    over: bool  # the game has ended, or its room has closed
    marks: Sequence[Mark] = ()
    line_up: Sequence[Place] = ()


class Ruling(NamedTuple):
    id: int
    kind: Literal["void", "correct", "replace"]
    stage: Stage
    group: int
    heat: int | None = None
    hand: int | None = None
    pupil: int | None = None
    by: int | None = None
    points: int | None = None


@dataclass(frozen=True)
class Records:
    tournament: Tournament
    classes: Mapping[int, EnteredClass]
    children: Mapping[int, Child]
    pupil_of: Mapping[int, int]  # by player; one who has been erased is not here
    fixtures: Sequence[Fixture]  # in the order in which they started
    closed: frozenset[tuple[int, int]]  # groups' heats
    rulings: Sequence[Ruling]

    @property
    def spans_schools(self) -> bool:
        return any(each.school != self.tournament.host for each in self.classes.values())

    def ruled(self, kind: str, stage: Stage, group: int) -> list[Ruling]:
        return [each for each in self.rulings if (each.kind, each.stage, each.group) == (kind, stage, group)]

    def voided(self, stage: Stage, group: int, heat: int | None = None) -> set[int]:
        return {each.hand or 0 for each in self.ruled("void", stage, group) if each.heat == heat}

    def heats_closed(self, group: int) -> bool:
        return all((group, heat) in self.closed for heat in self.tournament.plan.heats)

    def knockout(self, stage: Stage, group: int) -> Fixture | None:
        """One that was closed without starting is nothing."""
        fixtures = (each for each in self.fixtures if (each.stage, each.group) == (stage, group))
        return next((each for each in fixtures if each.started or not each.over), None)
