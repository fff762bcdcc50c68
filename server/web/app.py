"""The one place where the parts are wired together."""

import logging
from datetime import timedelta
from hashlib import sha256
from importlib.resources import files
from typing import Any

from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO
from sqlalchemy import Engine
from werkzeug.middleware.proxy_fix import ProxyFix

from ..rooms import limits
from ..rooms.school import School
from . import access, assets, desk, errors, learn, network, pages, pairing, results, rooms
from .site import Options, Site
from .sockets import Sockets
from .wire import Packet, without_socket_compression

_PARTS = (access, assets, desk, errors, learn, network, pages, pairing, results, rooms)


def create_app(options: Options, engine: Engine, async_mode: str) -> Flask:
    app = Flask("class24", static_folder=None, template_folder=str(files("class24.templates")))
    app.session_interface = access.Sessions()
    app.config.update(
        SECRET_KEY=sha256(f"session:{options.key}".encode()).digest(),  # a new key signs everyone out
        SESSION_COOKIE_NAME="class24_teacher",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
        MAX_CONTENT_LENGTH=limits.MESSAGE_BYTES,
    )
    for part in _PARTS:
        app.register_blueprint(part.blueprint)

    def allowed(origin: str | None, environ: dict[str, Any]) -> bool:
        return access.is_our_origin(origin or "", environ.get("HTTP_HOST", ""), options.public_url)

    # A tablet on long polling posts all that it has queued at once, and the library's cap is 16.
    Payload.max_decode_packets = 1000
    # Its complaints about tablets that outlived a restart would only alarm the teacher.
    logging.getLogger("engineio.server").addFilter(lambda record: bool(record.exc_info))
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
    _cap_sessions(socketio.server.eio, options.connections)
    app.extensions["class24"] = Site(options, engine, School(engine, Sockets(socketio)))

    wsgi = without_socket_compression(app.wsgi_app)
    app.wsgi_app = ProxyFix(wsgi) if options.behind_proxy else wsgi  # type: ignore[method-assign,assignment]
    return app


def _cap_sessions(engineio: Any, most: int) -> None:
    """A long-polling session outlives its connection, so the cap on connections does not hold them."""
    begin = engineio.handlers["connect"]
    engineio.on("connect", lambda *session: len(engineio.sockets) <= most and begin(*session))
