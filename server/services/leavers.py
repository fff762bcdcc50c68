"""Pupils who have left the school, and erasing them when their time is up."""

from datetime import datetime, timedelta
from typing import NamedTuple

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
        return Leavers(years.leavers(db), years.days_leavers_are_kept(db))


def keep_for(desk: Desk, days: int | None) -> None:
    desk.require_admin()
    with desk.database.writing() as db:
        years.keep_leavers_for(db, days)


def erase_due(school: School, now: datetime | None = None) -> None:
    now = now or utc_now()
    with school.database.reading() as db:
        days = years.days_leavers_are_kept(db)
        due = Leavers(years.leavers(db), days).due(now) if days else []
    for leaver in school.loop.paced(due):
        with school.database.writing() as db:
            # They may have come back meanwhile, or the admin may have thought again.
            still = Leavers(years.leavers(db, leaver.pupil.class_id), years.days_leavers_are_kept(db)).due(
                now
            )
            if leaver in still:
                erasing.begin_erasing_pupil(db, leaver.pupil)
    if due:
        erasing.finish_erasures(school)
