"""Pupils who have left the school, and erasing them when their time is up."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from ..store import years
from ..store.database import utc_now
from ..store.years import Leaver
from . import erasing
from .school import Desk, School


class Leavers(NamedTuple):
    listed: list[Leaver]
    days: int | None  # for which they are kept, if not for good

    def erased_at(self, leaver: Leaver) -> datetime | None:
        return None if self.days is None else leaver.left_at + timedelta(self.days)

    def due(self, now: datetime) -> list[Leaver]:
        return [each for each in self.listed if (self.erased_at(each) or datetime.max) <= now]


def list_leavers(desk: Desk) -> Leavers:
    desk.require_admin()
    with desk.database.reading() as db:
        return _leavers(db, desk.teacher.school_id)


def keep_for(desk: Desk, days: int | None) -> None:
    desk.require_admin()
    with desk.database.writing() as db:
        years.keep_leavers_for(db, desk.teacher.school_id, days)


def erase_due(school: School, now: datetime | None = None) -> None:
    """Each school's by its own rule."""
    now = now or utc_now()
    with school.database.reading() as db:
        due = [(key, each) for key in years.days_leavers_are_kept(db) for each in _leavers(db, key).due(now)]
    for school_id, leaver in school.loop.paced(due):
        with school.database.writing() as db:
            # They may have come back meanwhile, or the admin may have thought again.
            if leaver in _leavers(db, school_id, leaver.pupil.class_id).due(now):
                erasing.begin_erasing_pupil(db, leaver.pupil)
    if due:
        erasing.finish_erasures(school)


def _leavers(db: Connection, school_id: int, class_id: int | None = None) -> Leavers:
    return Leavers(years.leavers(db, school_id, class_id), years.days_leavers_are_kept(db).get(school_id))
