"""The backups that the server keeps by itself. Call none of these inside a transaction."""

import logging
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ..store import schools, use
from ..store.revisions import known_revisions
from ..store.sqlite import Sqlite, going_back
from ..store.sqlite.shelf import DAYS_KEPT, OTHERS_KEPT, Failure, Kind, Shelf, WentBack
from ..store.sqlite.shelf import Backup as Backup
from ..text import Refusal, Text
from .school import Desk, School

log = logging.getLogger(__name__)


class Kept(NamedTuple):
    backups: list[Backup]  # the newest first
    failure: Failure | None  # of the latest try
    going_back_to: Backup | None
    went_back: WentBack
    folder: Path
    days: int = DAYS_KEPT
    others: int = OTHERS_KEPT


def are_taken(school: School) -> bool:
    """Those of PostgreSQL are its technician's work, of which Class24 knows nothing."""
    return isinstance(school.database.store, Sqlite)


def take(school: School, kind: Kind) -> Backup:
    """Refuses with `backup_failed`."""
    return _shelf(school).take(kind)


def take_daily(school: School, now: datetime | None = None) -> None:
    if not are_taken(school):
        return
    shelf, now = _shelf(school), now or datetime.now()
    with school.database.reading() as db:
        if not (use.holds_anything(db) and shelf.is_due(now)):
            return
    failed_before = shelf.failure
    try:
        shelf.take("daily", now)
    except Refusal as refusal:
        if not failed_before:
            log.warning("%s", refusal)


def may_see(desk: Desk) -> bool:
    """A district's backups hold every school, so only its owner is told of them."""
    with desk.database.reading() as db:
        return desk.teacher.is_owner or (desk.teacher.is_admin and not schools.has_several(db))


def require_may_see(desk: Desk) -> None:
    desk.require_admin()
    if not may_see(desk):
        desk.require_owner()


def kept(desk: Desk) -> Kept:
    require_may_see(desk)
    shelf = _shelf(desk)
    with suppress(OSError):  # The page says to copy a download into it, as on a new laptop.
        shelf.folder.mkdir(exist_ok=True)
    return Kept(
        shelf.listed(), shelf.failure, going_back.asked_for(shelf), shelf.went_back, shelf.folder.absolute()
    )


def has_failed(school: School) -> bool:
    return are_taken(school) and _shelf(school).failure is not None


def take_now(desk: Desk, replace: bool = False) -> Backup:
    desk.require_owner()
    return _shelf(desk).replace_all() if replace else take(desk, "by-hand")


def find(desk: Desk, name: str) -> Backup:
    """It holds everything, so it is the owner's alone."""
    desk.require_owner()
    return _shelf(desk).find(name)


def delete(desk: Desk, name: str) -> None:
    desk.require_owner()
    _shelf(desk).delete(name)


def go_back_at_next_start(desk: Desk, name: str) -> None:
    backup = find(desk, name)
    desk.loop.aside(going_back.check, backup, known_revisions())
    going_back.ask_for(_shelf(desk), backup)


def stay(desk: Desk) -> None:
    desk.require_owner()
    going_back.cancel(_shelf(desk))


def _shelf(school: School) -> Shelf:
    if not isinstance(store := school.database.store, Sqlite):
        reason = Text("Class24 takes no backups of a district’s database. Ask whoever runs your servers.")
        raise Refusal("no_backups_here", reason)
    return store.shelf
