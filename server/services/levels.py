"""Pupils' levels, stars and growth, for a teacher. Call none of these inside a transaction."""

from collections.abc import Collection

from ..levels import backlog
from ..levels.keeper import Keeper
from ..levels.profile import Profile
from ..levels.standing import Standing
from ..store import classes
from ..store.classes import Pupil
from .classes import load_class, load_pupil
from .school import Desk, School


def levels_of_class(desk: Desk, class_id: int) -> dict[int, Profile]:
    with desk.database.reading() as db:
        ids = [pupil.id for pupil in classes.pupils_of(db, load_class(desk, db, class_id).id)]
    return {pupil: profile for pupil, (profile, _) in _standings(desk.keeper, class_id, ids).items()}


def level_of_pupil(desk: Desk, pupil_id: int) -> Profile:
    return _of_pupil(desk, pupil_id)[1]


def pupil_with_level(desk: Desk, pupil_id: int) -> tuple[Pupil, Profile]:
    return _of_pupil(desk, pupil_id)[:2]


def standing_of_pupil(desk: Desk, pupil_id: int) -> tuple[Profile, Standing]:
    return _of_pupil(desk, pupil_id)[1:]


def catch_up(school: School) -> None:
    """Enters what was played before the upgrade, so that no class has to wait for that."""
    backlog.catch_up_school(school.keeper)


def _of_pupil(desk: Desk, pupil_id: int) -> tuple[Pupil, Profile, Standing]:
    with desk.database.reading() as db:
        pupil = load_pupil(desk, db, pupil_id)
    for found in _standings(desk.keeper, pupil.class_id, [pupil.id]).values():
        return pupil, *found
    raise classes.no_such_pupil()


def _standings(keeper: Keeper, class_id: int, ids: Collection[int]) -> dict[int, tuple[Profile, Standing]]:
    backlog.catch_up(keeper, class_id)
    return keeper.standings(ids)
