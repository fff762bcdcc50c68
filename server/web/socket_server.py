"""Setting up Flask-SocketIO for a classroom's network."""

import logging
from collections.abc import Callable, Iterable
from traceback import walk_tb
from typing import Any
from urllib.parse import parse_qs

from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO

from ..rooms import limits
from .access import is_our_origin
from .site import Options
from .sockets import Sockets
from .wire import Packet

Wsgi = Callable[[dict[str, Any], Any], Iterable[bytes]]

_UPGRADE_SECONDS = 2


def add_sockets(app: Flask, options: Options, async_mode: str) -> Sockets:
    def allowed(origin: str | None, environ: dict[str, Any]) -> bool:
        return is_our_origin(origin or "", environ.get("HTTP_HOST", ""), options.public_url)

    # A tablet on long polling posts all that it has queued at once, and the library's cap is 16.
    Payload.max_decode_packets = 1000
    logging.getLogger("engineio.server").addFilter(_is_our_fault)
    socketio = SocketIO(
        app,
        async_mode=async_mode,
        async_handlers=False,  # one client's commands keep their order
        cors_allowed_origins=allowed,
        max_http_buffer_size=limits.UNREAD_BYTES,
        serializer=Packet,
        ping_interval=10,
        ping_timeout=10,
    )
    engineio = socketio.server.eio
    _cap_sessions(engineio, options.connections)
    wsgi = without_compression(_giving_up_on_upgrades(app.wsgi_app, engineio))
    app.wsgi_app = wsgi  # type: ignore[method-assign,assignment]
    return Sockets(socketio)


def without_compression(wsgi: Wsgi) -> Wsgi:
    """Views are small, and compressing them costs a third of the CPU and most of the memory."""

    def plain(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return wsgi(environ, start_response)

    return plain


def _giving_up_on_upgrades(wsgi: Wsgi, engineio: Any) -> Wsgi:
    """Some filters let a WebSocket open and pass nothing. Engine.IO would hold long polling back for good."""

    def give_up(session: Any) -> None:
        engineio.sleep(_UPGRADE_SECONDS)
        session.upgrading = False

    def watched(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if "HTTP_UPGRADE" in environ:
            sid = parse_qs(environ.get("QUERY_STRING", "")).get("sid", [""])[0]
            if session := engineio.sockets.get(sid):
                engineio.start_background_task(give_up, session)
        return wsgi(environ, start_response)

    return watched


def _cap_sessions(engineio: Any, most: int) -> None:
    """A long-polling session outlives its connection, so the cap on connections does not hold them."""
    begin = engineio.handlers["connect"]
    engineio.on("connect", lambda *session: len(engineio.sockets) <= most and begin(*session))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Complaints about broken packets, or tablets that outlived a restart, would only alarm the teacher."""
    frames = walk_tb(record.exc_info[2]) if record.exc_info else ()
    return any(frame.f_globals["__name__"] == Sockets.__module__ for frame, _ in frames)
