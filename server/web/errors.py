"""Every failure as a clear reply: JSON for the API, a page for people."""

import logging

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DBAPIError
from werkzeug.exceptions import HTTPException

from ..rooms.room import FAULT, NOT_SAVED
from ..text import Refusal, Text
from .site import words
from .wire import TOO_LARGE, unusable

blueprint = Blueprint("errors", __name__)
log = logging.getLogger(__name__)

_STATUS = {
    "not_signed_in": 401,
    "bad_token": 403,
    "locked": 403,
    "other_origin": 403,
    "name_taken": 409,
    "room_full": 409,
    "tablet_full": 409,
    "too_large": 413,
    "too_fast": 429,
    "too_many_tries": 429,
    "fault": 424,
    "not_saved": 424,
    "unreadable_room": 424,
}
_HTTP = {
    404: ("not_found", Text("There is no such page.")),
    413: ("too_large", TOO_LARGE),
    500: ("fault", FAULT),
}


def status_of(code: str) -> int:
    return _STATUS.get(code, 404 if code.startswith("no_such_") else 400)


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal, status: int | None = None) -> ResponseReturnValue:
    status, message = status or status_of(refusal.code), words(refusal.reason)
    if request.path.startswith("/api/"):
        return {"error": refusal.code, "message": message}, status
    return render_template("error.html", message=message), status


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> ResponseReturnValue:
    known = _HTTP.get(error.code or 0)
    return refused(Refusal(*known) if known else unusable(error.name), error.code)


@blueprint.app_errorhandler(DBAPIError)
def not_saved(error: DBAPIError) -> ResponseReturnValue:
    log.error("The database failed: %s", error.orig)
    return refused(Refusal("not_saved", NOT_SAVED))
