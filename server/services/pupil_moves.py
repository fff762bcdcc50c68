"""A pupil's going to another class, leaving the school, or coming back. Each is a step in a transaction."""

from sqlalchemy import Connection

from ..names import name_key
from ..store import classes, rolls
from ..store.classes import Pupil
from ..store.database import utc_now
from . import class_steps as steps


def move_pupil(db: Connection, pupil: Pupil, to: int) -> Pupil:
    """Their record is theirs, and so needs no moving. A leaver comes back, even to the same class."""
    if pupil.class_id == to and not rolls.left_at(db, pupil.id):
        return pupil
    classes.require_current(db, to)
    before = {key: classes.pupils_of(db, key) for key in (pupil.class_id, to)}
    orders = {key: steps.team_names(db, key) for key in before}
    steps.require_room(len(before[to]) + 1)
    own_label = pupil.label if has_own_label(pupil) else None
    moved = pupil._replace(class_id=to, label=own_label, team=_team_in(db, pupil, to, orders[to]))
    if any(name_key(other.shown) == name_key(moved.shown) for other in before[to]):
        moved = moved._replace(label=None)  # The one who was here first keeps theirs.
    rolls.take_own_practice_along(db, pupil, to)
    rolls.move(db, [moved], utc_now())
    for key, listed in before.items():
        steps.settle_names(db, key, listed)
        steps.settle_teams(db, key, orders[key])
    return classes.find_pupil(db, pupil.id)


def mark_left(db: Connection, pupil: Pupil) -> None:
    before, order = classes.pupils_of(db, pupil.class_id), steps.team_names(db, pupil.class_id)
    rolls.mark_left(db, pupil.id, utc_now())
    steps.settle_names(db, pupil.class_id, before)
    steps.settle_teams(db, pupil.class_id, order)


def has_own_label(pupil: Pupil) -> bool:
    """A number was given by their class, and stays behind."""
    return bool(pupil.label) and not (pupil.label or "").isdecimal()


def _team_in(db: Connection, pupil: Pupil, class_id: int, teams: list[str]) -> str | None:
    """The one that they had there before, or else one of the same name, as a school's houses are."""
    earlier = [
        stay.pupil.team for stay in rolls.former_stays(db, pupil.id) if stay.pupil.class_id == class_id
    ]
    by_key = {name_key(team): team for team in teams}
    return next(
        filter(None, (by_key.get(name_key(team or "")) for team in (*earlier[-1:], pupil.team))), None
    )
