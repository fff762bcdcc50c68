"""Socket.IO: letting a socket into its room, and passing its commands on."""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from flask import request
from flask_socketio import ConnectionRefusedError, SocketIO
from msgspec import Struct

from ..faults import bad_token, no_such_room
from ..game.commands import Answer
from ..game.moment import Json
from ..game.reading import read
from ..locales import LANGUAGES
from ..services import passes, rooms
from ..services.passes import Pass
from ..text import Refusal
from .access import pass_for_key, signed_in
from .answer_times import AnswerTimes
from .hosts import Hosts
from .rooms import guessing_at
from .site import language, school, site, words


class Auth(Struct):
    token: str | None = None
    language: str | None = None
    needs: bool = False  # the teacher's remote asks who needs help; the projector must not


class Sockets:
    """The transport that rooms publish through."""

    def __init__(self, socketio: SocketIO) -> None:
        self._server, self._lines = socketio.server, dict[str, rooms.Line]()
        self.hosts, self.answer_times = Hosts(self._send_away), AnswerTimes()
        socketio.on_event("connect", self._connect)
        # These two need no request context, which would cost more than the command itself.
        self._server.on("command", self._command)
        self._server.on("disconnect", self._disconnected)

    @property
    def in_rooms(self) -> int:
        return len(self._lines)

    def send(self, event: str, message: Mapping[str, object], sockets: list[str]) -> None:
        self._server.emit(event, message, to=sockets)

    def disconnect(self, socket: str) -> None:
        self._server.disconnect(socket)

    def _connect(self, offered: object = None) -> None:
        socket: str = request.sid  # type: ignore[attr-defined]  # Flask-SocketIO adds it.
        try:
            if isinstance(offered, Refusal):
                raise offered
            auth = read(offered or {}, Auth)
            chosen = auth.language if auth.language in LANGUAGES else language()
            code = request.args.get("room", "")
            self._lines[socket], held = _admit(code, socket, auth, chosen)
            if held:
                self.hosts.add(school(), socket, held, code)
        except Refusal as refusal:
            raise ConnectionRefusedError(words(refusal.reason), {"error": refusal.code}) from None

    def _command(self, socket: str, message: object = None, *_: Any) -> Json:
        if socket in self.hosts:
            with suppress(Refusal):  # If the store fails, so will the command.
                self.hosts.check(socket)
        if socket not in self._lines:
            refusal = no_such_room()  # in English, since no language is known for it
            return {"ok": False, **refusal.as_json(str(refusal))}
        began = time.monotonic()
        reply = self._lines[socket].command(message)
        if isinstance(message, dict) and message.get("type") == Answer.kind:
            self.answer_times.add(time.monotonic() - began)
        return reply

    def _disconnected(self, socket: str, *_: Any) -> None:
        self.hosts.drop(socket)
        if line := self._lines.pop(socket, None):
            line.close()

    def _send_away(self, socket: str, why: str) -> None:
        self._disconnected(socket)
        self.send("gone", {"why": why}, [socket])
        self.disconnect(socket)


def _admit(code: str, socket: str, auth: Auth, language: str) -> tuple[rooms.Line, Pass | None]:
    """A pupil with a seat is never locked out, whatever others on their address have guessed."""
    if not (token := auth.token):
        own, desk = signed_in()
        return rooms.host(desk, code, socket, language, auth.needs), own
    if rooms.has_seat(school(), code, token):
        return rooms.sit_down(school(), code, socket, token, language), None
    held = None
    with suppress(Refusal):  # However many were removed at once, each tablet hears that it was.
        held = pass_for_key(token, site().tokens)
    if held and (theirs := passes.desk_for(school(), held)):
        return rooms.host(theirs, code, socket, language, auth.needs), held
    with guessing_at(code):
        rooms.require_awake(school(), code)
    raise bad_token()
