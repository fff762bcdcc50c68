"""Which pupil is at this browser, and the limits on guessing a keycard's code."""

import time
from dataclasses import dataclass, field

from flask import Response, current_app, request

from ..limits import Allowance
from ..services import visits
from ..services.visits import Holder, Visit
from ..text import Refusal, Text
from .site import Guesses, school

COOKIE = "class24_pupil"


@dataclass
class _Tries:
    """One tablet runs out long before its address does, so a child who hammers the keys stops nobody else."""

    of_address: Guesses = field(default_factory=lambda: Guesses(a_second=0.5, burst=300))
    of_tablet: Allowance = field(default_factory=lambda: Allowance(0.05, 10, time.monotonic))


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
    tries: _Tries = current_app.extensions.setdefault("keycard_tries", _Tries())
    code, own = visits.tidy_code(typed), (request.remote_addr, tablet)
    if tries.of_tablet.left(own) < 1:
        raise Refusal("too_many_tries", Text("Too many wrong tries. Wait a minute, then try again."))
    tries.of_address.check(code)
    if holder := visits.holder_of_code(school(), code):
        tries.of_address.right(code)
        return holder
    tries.of_tablet.take(own)
    tries.of_address.wrong()
    raise visits.no_such_keycard()
