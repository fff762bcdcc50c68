"""What practice must not deal or explain, because a class is playing it or has it to come."""

from ..rooms.worker import InPlay
from ..store import classes, practice, tournaments
from .school import School


def withheld(school: School, code: str | None = None, pupil: int | None = None) -> InPlay:
    """From the school that set the practice with that `code`, or else from the pupil's, or else from all."""
    school_id = _school_of(school, code, pupil) if school.database.store.is_shared else None
    hands, puzzles = school.rooms.in_play(school_id)
    with school.database.reading() as db:
        return InPlay(hands | tournaments.secret_hands(db, school_id), puzzles)


def _school_of(school: School, code: str | None, pupil: int | None) -> int | None:
    if code is None and pupil is None:
        return None
    with school.database.reading() as db:
        if code and (assignment := practice.find_assignment(db, code)):
            return assignment.school_id
        return classes.school_of(db, classes.find_pupil(db, pupil).class_id) if pupil else None
