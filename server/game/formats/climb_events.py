"""What happens only in a Climb."""

from .. import events


class ClimbBegan(events.Event, frozen=True):
    kind = "climb_began"
    best: int | None  # the class's most solves so far in a Climb like this


class TookTablet(events.Event, frozen=True):
    """Pupils on one tablet take turns."""

    kind = "took_tablet"
    player: int
    tablet: int


class DealtToClimber(events.Dealt, frozen=True, kw_only=True):
    kind = "dealt_to_climber"
    player: int
    target: int
    signs: str
    again: int | None = None  # the deal at which the pupil had this hand, and did not finish it


class Lifted(events.Event, frozen=True):
    """A solve lifts a team, or with no teams the class, by one part in `members`."""

    kind = "lifted"
    deal: int
    team: int | None
    members: int


class TurnPassed(events.Event, frozen=True):
    """The hand waits for its pupil's next turn."""

    kind = "turn_passed"
    deal: int


class Rested(events.Event, frozen=True):
    """One who rests is given no turns on a shared tablet."""

    kind = "rested"
    player: int
    resting: bool


class Eased(events.Event, frozen=True):
    kind = "eased"
    player: int
