"""What goes home on paper: a page for each child's parents, and a sheet at each child's level."""

from typing import NamedTuple

from ..reports.own_hands import NamedSheet, named_sheet, pin, unpin
from ..reports.parents import Letter, letter_for
from ..store import classes
from ..store.classes import Pupil, SchoolClass
from . import levels
from .classes import load_class, load_pupil
from .reports import class_journeys, pupil_journey
from .school import Desk


class Readers(NamedTuple):
    """A whole class, or one of its pupils."""

    school_class: SchoolClass
    pupils: list[Pupil]
    alone: Pupil | None


def readers(desk: Desk, class_id: int | None, pupil_id: int | None) -> Readers:
    with desk.database.reading() as db:
        if pupil_id is not None:
            pupil = load_pupil(desk, db, pupil_id)
            return Readers(load_class(desk, db, pupil.class_id), [pupil], pupil)
        return Readers(load_class(desk, db, class_id or 0), classes.pupils_of(db, class_id), None)


def letters(desk: Desk, whose: Readers) -> list[Letter]:
    if whose.alone:
        journeys = [pupil_journey(desk, whose.alone)]
    else:
        journeys = class_journeys(desk, whose.school_class.id, whose.pupils)
    return desk.loop.aside(lambda: list(map(letter_for, journeys)))


def todays_levels(desk: Desk, whose: Readers, secret: str) -> str:
    """For `named_sheets`, which gives the same hands for the same levels."""
    profiles = levels.levels_of_class(desk, whose.school_class.id)
    return pin({pupil.id: profiles[pupil.id] for pupil in whose.pupils if pupil.id in profiles}, secret)


def named_sheets(desk: Desk, whose: Readers, deal: int, pinned: str, secret: str) -> list[NamedSheet]:
    profiles, ratings = levels.levels_of_class(desk, whose.school_class.id), unpin(pinned, secret)
    return desk.loop.aside(
        lambda: [named_sheet(p, profiles[p.id], deal, ratings) for p in whose.pupils if p.id in profiles]
    )
