"""Which school of a district a request is about. Only the owner has a choice."""

from contextlib import suppress

from flask import request, session
from msgspec import Struct

from ..game.reading import Id
from ..services import district_schools
from ..services.school import Desk
from ..text import Refusal
from .site import body, query


class InSchool(Struct):
    school: Id | None = None


def at_usual_school(desk: Desk, by_cookie: bool) -> Desk:
    """A browser works in one school at a time, the last that a page was asked for. A script lists all."""
    if not (by_cookie and desk.teacher.is_owner):
        return district_schools.above_all(desk)
    with suppress(Refusal):  # It may have been removed.
        return district_schools.within(desk, session.get("school"))
    return desk


def at_named_school(desk: Desk, by_cookie: bool) -> Desk:
    """Any route takes `school`, in its body or else in its query."""
    named = _in_body() or query(InSchool).school
    roams = by_cookie and desk.teacher.is_owner
    if roams and request.path.startswith("/teacher/"):
        # Or one school's 3B would be shown, and could be erased, under the name of another.
        named = district_schools.school_holding(desk, request.view_args or {}) or named
    desk = district_schools.within(desk, named)
    if named and roams and not request.path.startswith("/api/"):
        session["school"] = named
    return desk


def _in_body() -> int | None:
    """A long list is left unread until its route has allowed it."""
    is_allowed = 0 < (request.content_length or 0) <= (request.max_content_length or 0)
    if is_allowed and request.mimetype != "multipart/form-data" and b'"school"' in request.get_data():
        return body(InSchool).school
    return None
