"""Which teacher is there, and which requests are refused outright."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from hmac import compare_digest
from typing import ParamSpec, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, Flask, Request, Response, current_app, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadData
from msgspec import convert, to_builtins
from msgspec.structs import replace

from ..services import district_schools, passes
from ..services.passes import Pass
from ..services.school import Desk, Teacher
from ..text import Refusal, Text
from .assets import inline_script_hash
from .guesses import Guesses
from .site import school, site
from .which_school import at_named_school, at_usual_school

P = ParamSpec("P")
R = TypeVar("R")
blueprint = Blueprint("access", __name__)


class Sessions(SecureCookieSessionInterface):
    """One server is reached over HTTP on the laptop and perhaps over HTTPS through a proxy."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Flask refuses a cookie from the future, so putting the clock back would sign the teacher out."""
        cookie, signer = request.cookies.get(self.get_cookie_name(app)), self.get_signing_serializer(app)
        if cookie and signer:
            with suppress(BadData):
                data, signed_at = signer.loads(cookie, return_timestamp=True)
                if time.time() - signed_at.timestamp() < app.permanent_session_lifetime.total_seconds():
                    return SecureCookieSession(data)
        return SecureCookieSession()


def is_key(offered: str, guesses: Guesses | None = None) -> bool:
    """The owner's, which they may have chosen themselves."""
    guesses = guesses or site().keys
    guesses.check("key")
    if right := _matches_key(offered):
        guesses.right("key")
    else:
        guesses.wrong("key")
    return right


def _matches_key(offered: str) -> bool:
    return compare_digest(offered.encode(errors="replace"), site().options.key.encode())


def _bearers_key() -> str | None:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return key if scheme.lower() == "bearer" else None


def shows_the_owners_key() -> bool:
    """If not, ask `desk`, which counts a wrong one."""
    key = _bearers_key() or ""
    return _matches_key(key) and is_key(key)


def pass_for_key(offered: str, guesses: Guesses | None = None) -> Pass | None:
    """A teacher's key is too long to guess, and having one earns no guesses at the owner's."""
    if held := passes.pass_for_key(school(), offered):
        return held
    return passes.owners_pass(school()) if is_key(offered, guesses) else None


def sign_in(held: Pass, by_key: bool = False) -> None:
    """A laptop opens the key's link at every start. It keeps its session, and so its paired phones."""
    visitor = _visitor() if by_key else None
    same = visitor and (visitor[0].teacher, visitor[0].stamp) == (held.teacher, held.stamp)
    kept = visitor[0].sessions if visitor and same else ()
    session.clear()
    session["pass"] = to_builtins(replace(held, sessions=kept) if kept else held.for_a_browser(by_key))
    session.permanent = True


def _offered() -> Pass | None:
    if (key := _bearers_key()) is not None:
        return pass_for_key(key)
    if "pass" in session:
        return convert(session["pass"], Pass)
    return Pass() if session.get("teacher") else None


def _visitor() -> tuple[Pass, Desk] | None:
    """Worked out once for a request."""
    if "visitor" not in g:
        held = _offered()
        found = held and passes.desk_for(school(), held)
        g.visitor = (held, at_usual_school(found, _bearers_key() is None)) if found else None
    visitor: tuple[Pass, Desk] | None = g.visitor
    return visitor


def signed_in() -> tuple[Pass, Desk]:
    """Cover teachers too, so a route asks `desk` instead."""
    if visitor := _visitor():
        return visitor
    if passes.has_accounts(school()):
        raise Refusal("not_signed_in", Text("You are signed out. Open Class24 again, and sign in."))
    reason = Text("This is for the teacher. Open the teacher’s link that Class24 printed when it started.")
    raise Refusal("not_signed_in", reason)


def is_teacher() -> bool:
    return _visitor() is not None


def require_teacher() -> None:
    desk()


def desk() -> Desk:
    """The only way to a teacher's use cases, so a route cannot forget to ask who is there."""
    held, found = signed_in()
    if not is_for_cover(current_app.view_functions[request.endpoint or ""]):
        found.refuse_cover()
    found = at_named_school(found, _bearers_key() is None)
    g.visitor = held, found
    return found


def pass_here() -> Pass:
    return signed_in()[0]


@blueprint.app_template_global()
def teacher_here() -> Teacher:
    return signed_in()[1].teacher


@blueprint.app_template_global()
def has_accounts() -> bool:
    """False for one teacher on a laptop, who must meet no word of signing in or sharing."""
    return passes.has_accounts(school())


@blueprint.app_template_global()
def about_visitor() -> dict[str, object]:
    """For the script of a page that has asked who is there."""
    if not g.get("visitor"):
        return {}
    about = {"role": teacher_here().role, "accounts": has_accounts(), "district": site().is_district}
    return about | ({"school": here} if (here := school_here()) else {})


@blueprint.app_template_global()
def school_here() -> dict[str, object] | None:
    """The one that the owner is working in, if there are several."""
    _, found = signed_in()
    names, here = district_schools.names(found) if found.teacher.is_owner else {}, found.teacher.school_id
    return {"id": here, "name": names[here]} if len(names) > 1 else None


def rights_changed() -> None:
    """Closes at once the sockets of whoever has lost a room. They would otherwise last up to a second."""
    current_app.extensions["class24.sockets"].hosts.check()


def cover_too(route: Callable[P, R]) -> Callable[P, R]:
    """Opens a route to cover teachers. It must show no report, level or diary, and erase nothing."""
    route.__dict__["cover_too"] = True
    return route


def is_for_cover(route: object) -> bool:
    return getattr(route, "cover_too", False)


def teacher_only(route: Callable[P, R]) -> Callable[P, R]:
    @wraps(route)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
        require_teacher()
        return route(*args, **kwargs)

    return guarded


def is_our_origin(origin: str, host: str, public_url: str | None) -> bool:
    return origin.partition("://")[2] in (host, urlsplit(public_url or f"//{host}").netloc)


@blueprint.before_app_request
def refuse_other_origins() -> None:
    origin = request.headers.get("Origin")
    if origin and not is_our_origin(origin, request.headers.get("Host", ""), site().options.public_url):
        raise Refusal("other_origin", Text("Requests from other sites are refused."))


@blueprint.after_app_request
def add_headers(response: Response) -> Response:
    if response.mimetype not in ("text/javascript", "text/css"):  # These obey the policy of their page.
        # Safari 12 does not count a WebSocket to the same host as 'self'.
        sockets = f"ws://{request.host} wss://{request.host}"
        response.headers["Content-Security-Policy"] = (
            f"default-src 'self'; connect-src 'self' {sockets}; img-src 'self' data:; "
            f"script-src 'self' '{inline_script_hash()}'; "
            "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
        )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
