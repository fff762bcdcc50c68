"""Every failure as a clear reply: JSON for the API, a page for people."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequestKeyError, HTTPException

from ..bad_requests import UNREADABLE, missing
from ..faults import DATABASE_AWAY, FAULT, NOT_READ
from ..text import Refusal, Text
from .access import has_accounts
from .site import words
from .wire import TOO_LARGE

blueprint = Blueprint("errors", __name__)

_STATUS = {
    "not_signed_in": 401,
    "wrong_password": 401,
    "bad_token": 403,
    "locked": 403,
    "not_allowed": 403,
    "not_entered": 403,
    "other_origin": 403,
    "name_taken": 409,
    "not_empty": 409,
    "other_school": 409,
    "class_archived": 409,
    "stale_preview": 409,
    "room_full": 409,
    "tablet_full": 409,
    "too_large": 413,
    "too_fast": 429,
    "too_many_tries": 429,
    "fault": 424,
    "not_saved": 424,
    "maybe_saved": 424,
    "restarting": 424,
    "unreadable_room": 424,
}
_CONFLICTS = (
    "already_sat", "own_tablet", "all_sat", "heat_closed", "heat_running", "heats_open", "semis_first",
    "no_semis", "too_few", "stage_played", "stage_begun", "has_played", "not_in_tournament",
)  # fmt: skip
_STATUS |= dict.fromkeys(_CONFLICTS, 409)
_HTTP = {
    404: ("not_found", Text("There is no such page.")),
    405: ("bad_request", Text("That cannot be done at this address.")),
    413: ("too_large", TOO_LARGE),
    500: ("fault", FAULT),
}


def status_of(code: str) -> int:
    return _STATUS.get(code, 404 if code.startswith("no_such_") else 400)


def sign_in_page(message: str = "") -> str:
    """It is shown in place of the page that was asked for, and loads that again."""
    return render_template("page.html", script="sign-in", styles=["teachers"], data={"message": message})


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal, status: int | None = None) -> ResponseReturnValue:
    # A look has nothing to count, and "that did not count" would be taken for whatever was done before it.
    waiting = request.method == "GET" and refusal.reason is DATABASE_AWAY
    status, message = status or status_of(refusal.code), words(NOT_READ if waiting else refusal.reason)
    if request.path.startswith("/api/"):
        return refusal.as_json(message), status
    if refusal.code == "not_signed_in" and has_accounts():
        return sign_in_page(message if "key" in request.args else ""), status
    at_desk = request.path.startswith(("/teacher/", "/rooms/")) and refusal.code != "not_signed_in"
    return render_template("error.html", message=message, at_desk=at_desk, waiting=waiting), status


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, BadRequestKeyError) and error.args:
        return refused(missing(str(error.args[0])))
    return refused(Refusal(*_HTTP.get(error.code or 0, ("bad_request", UNREADABLE))), error.code)
