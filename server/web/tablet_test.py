"""Test a tablet: which devices have loaded a page from this server, and got a reply over a socket."""

import re
import secrets
from dataclasses import dataclass, field
from typing import Any

from flask import Blueprint, Response, current_app, jsonify, request
from flask.typing import ResponseReturnValue
from flask_socketio import ConnectionRefusedError, SocketIO

from ..text import Refusal, Text
from .access import cover_too, desk
from .network import is_from_this_machine
from .pages import page
from .site import words

blueprint = Blueprint("tablet_test", __name__)

NAMESPACE = "/test"
MOST_TESTS = 100
MOST_DEVICES = 60
_COOKIE = "class24_tester"
_KINDS = {"iPad": "iPad", "iPhone": "iPhone", "Android": "Android", "CrOS": "Chromebook"}


@dataclass
class Device:
    kind: str | None
    socket: str | None = None  # "websocket" or "polling", once one has carried a message


@dataclass
class Test:
    teacher: int
    browser: str  # the cookie of the browser that began it
    devices: dict[tuple[str, str], Device] = field(default_factory=dict)
    opened_here: bool = False

    def visit(self) -> Device | None:
        """Notes the device that is asking. It is None for the teacher's own, which proves nothing."""
        address, agent = request.remote_addr or "", request.headers.get("User-Agent", "")[:300]
        if is_from_this_machine() or request.cookies.get(_COOKIE) == self.browser:
            self.opened_here = True
            return None
        kind = next((name for sign, name in _KINDS.items() if sign in agent), None)
        if len(self.devices) >= MOST_DEVICES:
            return self.devices.get((address, agent), Device(kind))
        return self.devices.setdefault((address, agent), Device(kind))


def _tests() -> dict[str, Test]:
    """Oldest first. They are of no use after a minute or two, so they are not stored."""
    tests: dict[str, Test] = current_app.extensions.setdefault("class24.tablet_tests", {})
    return tests


def _over() -> Refusal:
    return Refusal("no_such_test", Text("That test is over. Scan the code on the teacher’s screen again."))


@blueprint.post("/api/tablet-tests")
@cover_too
def begin() -> tuple[Response, int]:
    teacher, tests = desk().teacher.id, _tests()
    browser = request.cookies.get(_COOKIE, "")
    browser = browser if re.fullmatch("[0-9a-f]{16}", browser) else secrets.token_hex(8)
    while (code := str(1000 + secrets.randbelow(9000))) in tests:
        pass
    tests[code] = Test(teacher, browser)
    if len(tests) > MOST_TESTS:
        del tests[next(iter(tests))]
    response = jsonify({"code": code})
    response.set_cookie(_COOKIE, browser, httponly=True, samesite="Lax", secure=request.is_secure)
    return response, 201


@blueprint.get("/api/tablet-tests/<code>")
@cover_too
def watch(code: str) -> dict[str, Any]:
    teacher, test = desk().teacher.id, _tests().get(code)
    if not test or test.teacher != teacher:
        raise _over()
    return {"devices": list(test.devices.values()), "opened_here": test.opened_here}


@blueprint.get("/test/<code>")
def tablet_page(code: str) -> ResponseReturnValue:
    if not (test := _tests().get(code)):
        raise _over()
    return page("tablet-test", "tablet-test", code=code, own=test.visit() is None)


def listen(socketio: SocketIO) -> None:
    """A tablet says one thing over its socket, and how that arrived is noted."""

    def connect(*_: object) -> None:
        if request.args.get("test") not in _tests():
            raise ConnectionRefusedError(words(_over().reason), {"error": _over().code})

    def hear(*_: object) -> dict[str, bool]:
        test = _tests().get(request.args.get("test", ""))
        if test and (device := test.visit()):
            device.socket = socketio.server.transport(request.sid, NAMESPACE)  # type: ignore[attr-defined]
        return {"ok": bool(test)}

    socketio.on_event("connect", connect, NAMESPACE)
    socketio.on_event("command", hear, NAMESPACE)
