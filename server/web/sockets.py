"""Socket.IO: letting a socket into its room, and passing its commands on."""

from contextlib import suppress
from typing import Any

from flask import request
from flask_socketio import ConnectionRefusedError, SocketIO
from msgspec import Struct

from ..game.moment import Json
from ..game.reading import read
from ..locales import LANGUAGES
from ..rooms.room import Room
from ..rooms.state import bad_token, no_such_room, token_hash
from ..text import Refusal
from .access import is_key, require_teacher
from .rooms import find_room
from .site import language, site, words


class Auth(Struct):
    token: str | None = None
    language: str | None = None


class Sockets:
    """The transport that rooms publish through."""

    def __init__(self, socketio: SocketIO) -> None:
        self._server, self._rooms = socketio.server, dict[str, Room]()
        socketio.on_event("connect", self._connect)
        # These two need no request context, which would cost more than the command itself.
        self._server.on("command", self._command)
        self._server.on("disconnect", self._disconnected)

    def send(self, event: str, message: Json, sockets: list[str]) -> None:
        self._server.emit(event, message, to=sockets)

    def disconnect(self, socket: str) -> None:
        self._server.disconnect(socket)

    def _connect(self, offered: object = None) -> None:
        socket: str = request.sid  # type: ignore[attr-defined]  # Flask-SocketIO adds it.
        try:
            if isinstance(offered, Refusal):
                raise offered
            auth = read(offered or {}, Auth)
            room, token = _admit(request.args.get("room", ""), auth.token)
            room.listen(socket, token, auth.language if auth.language in LANGUAGES else language())
        except Refusal as refusal:
            raise ConnectionRefusedError(words(refusal.reason), {"error": refusal.code}) from None
        self._rooms[socket] = room

    def _command(self, socket: str, message: object = None, *_: Any) -> Json:
        if socket not in self._rooms:
            return {"ok": False, "error": "no_such_room", "message": str(no_such_room())}
        return self._rooms[socket].command(socket, message)

    def _disconnected(self, socket: str, *_: Any) -> None:
        if room := self._rooms.pop(socket, None):
            room.stop_listening(socket)


def _admit(code: str, token: str | None) -> tuple[Room, str | None]:
    """The room, and a pupil's token or none for the teacher. A pupil with a seat is never locked out."""
    if not token:
        require_teacher()
        return site().school.room(code), None
    live = site().school.live.get(code)
    room = site().school.room(code) if live and token_hash(token) in live.state.seats else find_room(code)
    if token_hash(token) in room.state.seats:
        return room, token
    with suppress(Refusal):  # However many were removed at once, each tablet hears that it was.
        if is_key(token, site().tokens):
            return room, None
    raise bad_token()
