"""What happens at the board. Only those with a hand up are heard, so none of it is a pupil's record."""

from ..events import Event


class Awarded(Event, frozen=True):
    """To a pupil, a team, or with neither the class. Its points follow as `Scored`."""

    kind = "awarded"
    deal: int
    player: int | None
    team: int | None
    expression: str = ""  # if the teacher entered the sum
    method: str | None = None


class SumAdded(Event, frozen=True):
    """The winner's sum, entered after the award."""

    kind = "sum_added"
    deal: int
    expression: str
    method: str | None


class AwardUndone(Event, frozen=True):
    """The last that stands. Its points go back as `Scored`."""

    kind = "award_undone"
    deal: int
    reopens: bool


class Heard(Event, frozen=True):
    """What won nothing: a wrong sum, a method already found, or a wrong call. It is nobody's."""

    kind = "heard"
    deal: int
    expression: str  # empty where no sum was given
    mistake: str | None  # none for a repeat


class HintShown(Event, frozen=True):
    kind = "hint_shown"
    deal: int
    method: str | None  # that it leads to
