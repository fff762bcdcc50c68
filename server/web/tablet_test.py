"""Test a tablet: which devices have loaded a page from this server, and got a reply over a socket."""

import re
import secrets
from typing import Any

from flask import Blueprint, Response, jsonify, request
from flask.typing import ResponseReturnValue
from flask_socketio import ConnectionRefusedError, SocketIO

from ..services import tablet_tests
from ..services.tablet_tests import Device
from ..services.timers import disguised
from ..text import Refusal
from .access import cover_too, desk
from .network import is_from_this_machine
from .pages import page
from .site import school, site, words

blueprint = Blueprint("tablet_test", __name__)

NAMESPACE = "/test"
_COOKIE = "class24_tester"
_KINDS = {"iPad": "iPad", "iPhone": "iPhone", "Android": "Android", "CrOS": "Chromebook"}


def _visit(code: str, socket: str | None = None) -> bool:
    """Notes the device that is asking. False for the teacher's own, which proves nothing."""
    test, agent = tablet_tests.find(school(), code), request.headers.get("User-Agent", "")
    if is_from_this_machine() or request.cookies.get(_COOKIE) == test.browser:
        tablet_tests.note_own_device(school(), test)
        return False
    kind = next((name for sign, name in _KINDS.items() if sign in agent), None)
    key = disguised(site().options.key, (code, request.remote_addr or "", agent))
    tablet_tests.note_device(school(), test, key, Device(kind, socket))
    return True


@blueprint.post("/api/tablet-tests")
@cover_too
def begin() -> tuple[Response, int]:
    browser = request.cookies.get(_COOKIE, "")
    browser = browser if re.fullmatch("[0-9a-f]{16}", browser) else secrets.token_hex(8)
    response = jsonify({"code": tablet_tests.begin(desk(), browser)})
    response.set_cookie(_COOKIE, browser, httponly=True, samesite="Lax", secure=request.is_secure)
    return response, 201


@blueprint.get("/api/tablet-tests/<code>")
@cover_too
def watch(code: str) -> dict[str, Any]:
    test, devices = tablet_tests.watch(desk(), code)
    return {"devices": [device._asdict() for device in devices], "opened_here": test.opened_here}


@blueprint.get("/test/<code>")
def tablet_page(code: str) -> ResponseReturnValue:
    return page("tablet-test", "tablet-test", code=code, own=not _visit(code))


def listen(socketio: SocketIO) -> None:
    """A tablet says one thing over its socket, and how that arrived is noted."""

    def connect(*_: object) -> None:
        try:
            tablet_tests.find(school(), request.args.get("test", ""))
        except Refusal as refusal:
            raise ConnectionRefusedError(words(refusal.reason), {"error": refusal.code}) from None

    def hear(*_: object) -> dict[str, bool]:
        transport = socketio.server.transport(request.sid, NAMESPACE)  # type: ignore[attr-defined]
        try:
            _visit(request.args.get("test", ""), transport)
        except Refusal:
            return {"ok": False}
        return {"ok": True}

    socketio.on_event("connect", connect, NAMESPACE)
    socketio.on_event("command", hear, NAMESPACE)
