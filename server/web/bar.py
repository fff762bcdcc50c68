"""The teacher's bar: at most five places, and the tabs of the one that is open."""

import re
from collections.abc import Callable
from typing import NamedTuple

from flask import Blueprint, request

from ..services import backups, district_schools
from ..services.school import Desk, Teacher
from ..text import Text
from .access import signed_in

blueprint = Blueprint("bar", __name__)


class Tab(NamedTuple):
    path: str
    title: Text
    for_cover: bool = False
    pages: str = ""  # a pattern, if its pages are not simply those under its path
    only_if: Callable[[Desk], bool] | None = None

    def holds(self, path: str) -> bool:
        return bool(re.match(self.pages or f"{self.path}(/|$)", path))


class Place(NamedTuple):
    title: Text
    tabs: tuple[Tab, ...]
    for_admins: bool = False


class Bar(NamedTuple):
    places: list[Place]
    place: Place | None
    tab: Tab | None


PLACES = (
    Place(Text("Play"), (Tab("/teacher", Text("Play"), True, "/teacher($|/tournaments)"),)),
    Place(
        Text("Teach"),
        (
            Tab("/teacher/course", Text("Course"), for_cover=True),
            Tab("/teacher/puzzles", Text("Puzzles"), for_cover=True),
            Tab("/teacher/worksheets", Text("Worksheets")),
            Tab("/teacher/solver", Text("Solver")),
        ),
    ),
    Place(Text("Practice"), (Tab("/teacher/course/practice", Text("Practice")),)),
    Place(
        Text("Classes"),
        (Tab("/teacher/classes", Text("Class lists")), Tab("/teacher/reports", Text("Reports"))),
    ),
    Place(
        Text("School"),
        (
            Tab("/teacher/school", Text("Overview")),
            Tab("/teacher/school/teachers", Text("Teachers")),
            Tab("/teacher/school/year", Text("School year")),
            Tab("/teacher/school/backups", Text("Backups"), only_if=backups.may_see),
            Tab("/teacher/school/all", Text("All schools"), only_if=district_schools.is_offered),
        ),
        for_admins=True,
    ),
)


def _is_offered(tab: Tab, teacher: Teacher) -> bool:
    return (tab.for_cover or not teacher.is_cover) and (tab.only_if is None or tab.only_if(signed_in()[1]))


@blueprint.app_template_global()
def bar_for(teacher: Teacher) -> Bar:
    """A place opens at its first tab. Of two tabs that hold a page, the longer path has it."""
    places = [
        place._replace(tabs=tabs)
        for place in PLACES
        if teacher.is_admin or not place.for_admins
        if (tabs := tuple(tab for tab in place.tabs if _is_offered(tab, teacher)))
    ]
    holders = [(place, tab) for place in places for tab in place.tabs if tab.holds(request.path)]
    if not holders:
        return Bar(places, None, None)
    return Bar(places, *max(holders, key=lambda holder: len(holder[1].path)))
