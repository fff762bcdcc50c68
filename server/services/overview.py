"""The head's page. A teacher who is no admin gets the same for their own classes."""

from datetime import date

from ..levels import backlog
from ..reports.growth import journey_of
from ..reports.overview import ClassYear, Overview, class_year
from ..store import classes, use
from ..store.classes import SchoolClass
from .classes import load_classes
from .school import Desk

_WORTH_STORING = 200  # lines. Each class's next room stores fewer, without keeping the head waiting.


def overview(desk: Desk, today: date) -> Overview:
    with desk.database.reading() as db:
        listed = load_classes(desk, db)
    return Overview([_year_of(desk, each, today) for each in desk.loop.paced(listed)], today)


def _year_of(desk: Desk, school_class: SchoolClass, today: date) -> ClassYear:
    """What a pupil did before they came to this class, as last year, is not its growth."""
    with desk.database.reading() as db:
        pupils, games = classes.pupils_of(db, school_class.id), use.games_started(db, school_class.id)
        joined = use.joined_at(db, school_class.id)
    backlog.catch_up(desk.keeper, school_class.id)
    found = desk.keeper.standings([pupil.id for pupil in pupils], _WORTH_STORING)

    def counted() -> ClassYear:
        known = ((pupil, *found[pupil.id]) for pupil in pupils if pupil.id in found)
        journeys = [
            journey_of(pupil, profile, standing.points, joined.get(pupil.id))
            for pupil, profile, standing in known
        ]
        return class_year(school_class, journeys, games, today)

    return desk.loop.aside(counted)
