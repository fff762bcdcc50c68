"""Who is the teacher, and which requests are refused outright."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from hmac import compare_digest
from typing import ParamSpec, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, Flask, Request, Response, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadData

from ..services.school import OWNER, Desk
from ..text import Refusal, Text
from .assets import inline_script_hash
from .site import Guesses, school, site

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
    guesses = guesses or site().keys
    guesses.check("key")
    right = compare_digest(offered.encode(errors="replace"), site().options.key.encode())
    if right:
        guesses.right("key")
    else:
        guesses.wrong()
    return right


def sign_in() -> None:
    session["teacher"] = session.permanent = True


def is_teacher() -> bool:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return is_key(key) if scheme.lower() == "bearer" else bool(session.get("teacher"))


def require_teacher() -> None:
    if not is_teacher():
        reason = Text(
            "This is for the teacher. Open the teacher’s link that Class24 printed when it started."
        )
        raise Refusal("not_signed_in", reason)


def desk() -> Desk:
    """The only way to a teacher's use cases, so a route cannot forget to ask who is there."""
    require_teacher()
    return school().desk_of(OWNER)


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
