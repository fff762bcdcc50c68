"""Engine.IO and Socket.IO, made fit for a classroom's network."""

import logging
from traceback import walk_tb
from typing import Any
from urllib.parse import parse_qs

from engineio.payload import Payload
from flask import Flask

from ...web.sockets import Sockets
from ..engines import Wsgi

_UPGRADE_SECONDS = 2


def patch_sockets(app: Flask, most_sessions: int) -> None:
    # A tablet on long polling posts all that it has queued at once, and the library's cap is 16.
    Payload.max_decode_packets = 1000
    logging.getLogger("engineio.server").addFilter(_is_our_fault)
    server = app.extensions["socketio"].server
    _cap_sessions(server, most_sessions)
    if server.async_mode == "eventlet":
        from . import eventlet_frames

        eventlet_frames.install()
    wsgi = without_compression(_giving_up_on_upgrades(app.wsgi_app, server.eio))
    app.wsgi_app = wsgi  # type: ignore[method-assign]


def without_compression(wsgi: Wsgi) -> Wsgi:
    """Views are small, and compressing them costs a third of the CPU and most of the memory."""

    def plain(environ: dict[str, Any], start_response: Any) -> Any:
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return wsgi(environ, start_response)

    return plain


def _giving_up_on_upgrades(wsgi: Wsgi, engineio: Any) -> Wsgi:
    """Some filters let a WebSocket open and pass nothing. Engine.IO would hold long polling back for good."""

    def give_up(session: Any) -> None:
        engineio.sleep(_UPGRADE_SECONDS)
        session.upgrading = False

    def watched(environ: dict[str, Any], start_response: Any) -> Any:
        if "HTTP_UPGRADE" in environ:
            sid = parse_qs(environ.get("QUERY_STRING", "")).get("sid", [""])[0]
            if session := engineio.sockets.get(sid):
                engineio.start_background_task(give_up, session)
        return wsgi(environ, start_response)

    return watched


def _cap_sessions(server: Any, most: int) -> None:
    """A long-polling session outlives its connection, so the cap on connections does not hold them.

    At the cap, the oldest session that is in no room gives way. Only sessions in rooms can fill it.
    """
    sessions, begin = server.eio.sockets, server.eio.handlers["connect"]

    def connect(new: str, environ: dict[str, Any]) -> Any:
        if len(sessions) > most:
            oldest = next(sid for sid in sessions if server.manager.sid_from_eio_sid(sid, "/") is None)
            if oldest == new:
                return False
            sessions.pop(oldest).close(wait=False, abort=True)
        return begin(new, environ)

    server.eio.on("connect", connect)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Complaints about broken packets, or tablets that outlived a restart, would only alarm the teacher."""
    frames = walk_tb(record.exc_info[2]) if record.exc_info else ()
    return any(frame.f_globals["__name__"] == Sockets.__module__ for frame, _ in frames)
