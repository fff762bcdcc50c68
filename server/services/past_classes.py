"""The classes of past years, and who has gone from a class."""

from datetime import datetime
from typing import NamedTuple

from ..store import rolls, years
from ..store.years import Leaver
from .classes import load_class, load_classes
from .school import Desk


class PastClass(NamedTuple):
    id: int
    name: str
    archived_at: datetime
    pupils: int  # when its year ended


class Gone(NamedTuple):
    archived_at: datetime | None
    leavers: list[Leaver]
    moved_on: int


def list_past_classes(desk: Desk) -> list[PastClass]:
    """The latest year first."""
    with desk.database.reading() as db:
        listed = load_classes(desk, db, archived=True)
        sizes = rolls.sizes_at_the_end(db, [each.id for each in listed])
    past = [PastClass(c.id, c.name, c.archived_at, sizes[c.id]) for c in listed if c.archived_at]
    return sorted(past, key=lambda each: each.archived_at, reverse=True)


def within_reach(desk: Desk) -> set[int]:
    """The classes of any year whose reports this teacher can open."""
    with desk.database.reading() as db:
        return {each.id for archived in (False, True) for each in load_classes(desk, db, archived)}


def gone_from(desk: Desk, class_id: int) -> Gone:
    with desk.database.reading() as db:
        found = load_class(desk, db, class_id)
        return Gone(
            found.archived_at,
            years.leavers(db, found.school_id, class_id),
            len(rolls.gone_from(db, class_id)),
        )
