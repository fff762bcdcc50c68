"""eventlet's HTTP and WebSocket server, made fit for a classroom's network."""

import os
import socket
from pathlib import Path
from typing import Any

import eventlet
from eventlet import websocket, wsgi

from ...limits import UNREAD_BYTES
from ..connections import ACCEPT_AGAIN_SECONDS, SILENT_SECONDS, Connections, listener_is_lost
from ..engines import Wsgi

_NOWHERE = Path(os.devnull).open("w")  # noqa: SIM115  (for its remarks on sockets that were closed twice)


class _Listener:
    """Any error of `accept` would end eventlet's serving, and a tablet that gives up can cause one."""

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener

    def __getattr__(self, name: str) -> Any:
        return getattr(self._listener, name)

    def accept(self) -> tuple[socket.socket, Any]:
        while True:
            try:
                return self._listener.accept()
            except OSError as error:
                if listener_is_lost(error):
                    raise
                eventlet.sleep(ACCEPT_AGAIN_SECONDS)


class _Pool(eventlet.GreenPool):  # type: ignore[misc]
    def waitall(self) -> None:
        """A server that has died must say so now, and not when the last tablet has left."""


class _Message(websocket.RFC6455WebSocket.Message):  # type: ignore[misc]
    """eventlet limits each frame, but not how many make a message."""

    length = 0

    def push(self, data: bytes, final: bool = False) -> None:
        self.length += len(data) or 1
        if self.length > UNREAD_BYTES:
            raise websocket.FailedConnectionError(1009, "Message is too big")
        super().push(data, final)


websocket.RFC6455WebSocket.Message = _Message


class EventletServer:
    def __init__(self, listener: socket.socket, app: Wsgi, connections: Connections) -> None:
        self._listener, self._app, self._connections = listener, app, connections
        self._serving: Any = None

    def serve(self) -> None:
        connections = self._connections

        class Protocol(wsgi.HttpProtocol):  # type: ignore[misc]
            def handle(self) -> None:
                connections.admit(self.connection, super().handle)

            def _read_request_line(self) -> Any:
                """As eventlet's own, which has one time limit for all connections."""
                if self.rfile.closed:
                    return b""
                with connections.idling(self.connection):
                    return self.rfile.readline(self.server.url_length_limit)

            def log_message(self, *_: object) -> None:
                """Browsers try https:// first, and that would print as gibberish."""

            def get_environ(self) -> dict[str, Any]:
                """Unless Werkzeug is told that a chunked body ends by itself, it reads it as empty."""
                environ: dict[str, Any] = super().get_environ()
                if environ["wsgi.input"].chunked_input:
                    environ["wsgi.input_terminated"] = True
                return environ

        self._serving = eventlet.getcurrent()
        try:
            wsgi.server(
                _Listener(self._listener),
                self._app,
                protocol=Protocol,
                environ={"wsgi.errors": _NOWHERE},
                custom_pool=_Pool(connections.threads),
                socket_timeout=SILENT_SECONDS,
                log_output=False,
                debug=False,
            )
        finally:
            self._serving = None

    def stop(self) -> None:
        if self._serving:
            eventlet.kill(self._serving, SystemExit)  # which its loop takes as the word to stop
