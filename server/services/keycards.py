"""Issuing, printing and replacing pupils' keycards, and requiring them of a class."""

from typing import NamedTuple

from sqlalchemy import Connection

from ..levels.keepsakes import animal_of
from ..store import classes, keycards, profiles
from ..store.classes import Pupil
from ..store.keycards import Keycard
from .classes import load_class, load_pupil
from .school import Desk


class Issued(NamedTuple):
    pupil: Pupil
    animal: str
    keycard: Keycard | None  # none until it is first printed


def of_class(desk: Desk, class_id: int) -> tuple[bool, list[Issued]]:
    """Whether the class requires them, and each pupil's."""
    with desk.database.reading() as db:
        load_class(desk, db, class_id)
        return keycards.are_required(db, class_id), _issued(db, class_id)


def issue(desk: Desk, class_id: int, pupil_id: int | None = None) -> list[Issued]:
    """To those who have none, so printing again changes no code."""
    with desk.database.writing() as db:
        load_class(desk, db, class_id)
        for each in _issued(db, class_id, pupil_id):
            if each.keycard is None:
                keycards.issue(db, each.pupil.id)
        return _issued(db, class_id, pupil_id)


def replace(desk: Desk, pupil_id: int) -> Issued:
    """The old one stops, wherever it is signed in or seated."""
    with desk.database.writing() as db:
        pupil = load_pupil(desk, db, pupil_id)
        codes = keycards.withdraw(db, pupil.id)
        keycards.issue(db, pupil.id)
        issued = _issued(db, pupil.class_id, pupil.id)
        if not issued:  # They have left the school.
            raise classes.no_such_pupil()
    desk.rooms.rooms_changed(codes)
    return issued[0]


def require(desk: Desk, class_id: int, required: bool) -> None:
    with desk.database.writing() as db:
        keycards.require(db, load_class(desk, db, class_id).id, required)


def _issued(db: Connection, class_id: int, pupil_id: int | None = None) -> list[Issued]:
    listed = [pupil for pupil in classes.pupils_of(db, class_id) if pupil_id in (None, pupil.id)]
    held, chosen = keycards.keycards_of(db, [pupil.id for pupil in listed]), profiles.animals_in(db, class_id)
    return [Issued(pupil, animal_of(pupil.id, chosen.get(pupil.id)), held.get(pupil.id)) for pupil in listed]
