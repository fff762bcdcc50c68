"""Flask-SocketIO's settings for a classroom's network."""

from typing import Any

from flask import Flask
from flask_socketio import SocketIO

from .. import limits
from . import tablet_test
from .access import is_our_origin
from .site import Options
from .sockets import Sockets
from .wire import Packet


def add_sockets(app: Flask, options: Options, async_mode: str) -> Sockets:
    def allowed(origin: str | None, environ: dict[str, Any]) -> bool:
        return is_our_origin(origin or "", environ.get("HTTP_HOST", ""), options.public_url)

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
    tablet_test.listen(socketio)
    return Sockets(socketio)
