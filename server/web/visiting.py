"""Which pupil is at this browser."""

from flask import Response, request

from ..services import visits
from ..services.visits import Holder, Visit
from .site import school, site

COOKIE = "class24_pupil"


def visit_token() -> str:
    return request.cookies.get(COOKIE, "")


def keep_visit(response: Response, token: str) -> None:
    """With no expiry, it also ends with the browser."""
    response.set_cookie(COOKIE, token, httponly=True, samesite="Lax", secure=request.is_secure)


def visit() -> Visit:
    if found := visits.find_visit(school(), visit_token()):
        return found
    raise visits.signed_out()


def visitor() -> int | None:
    """The pupil who is signed in, if any is."""
    found = visits.find_visit(school(), visit_token()) if visit_token() else None
    return found.holder.pupil_id if found else None


def holder_of_typed(typed: str, tablet: str) -> Holder:
    cards, code = site().cards, visits.tidy_code(typed)
    cards.check(code, tablet)
    if holder := visits.holder_of_code(school(), code):
        cards.right(code)
        return holder
    cards.wrong(code, tablet)
    raise visits.no_such_keycard()
