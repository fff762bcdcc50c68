"""gevent's HTTP server and simple-websocket, made fit for a classroom's network."""

import socket
from contextlib import suppress
from functools import partial
from typing import Any

import simple_websocket
from gevent import sleep, spawn_later
from gevent.pywsgi import WSGIHandler, WSGIServer

from ...limits import UNREAD_BYTES
from ..connections import ACCEPT_AGAIN_SECONDS, SILENT_SECONDS, Connections, listener_is_lost
from ..engines import Wsgi

_READ_AHEAD = 50  # messages


class _Handler(WSGIHandler):  # type: ignore[misc]
    def read_requestline(self) -> str:
        with self.server.connections.idling(self.socket):
            return str(super().read_requestline())

    def read_request(self, line: str) -> bool:
        with suppress(OSError):  # or a request that is cut off prints a traceback
            return bool(super().read_request(line))
        return False


class _WebSocket(simple_websocket.Server):  # type: ignore[misc]
    def _handle_events(self) -> bool:
        """It has no option to stop reading ahead, so a flood would fill the memory."""
        for _ in range(SILENT_SECONDS * 100):
            if len(self.input_buffer) < _READ_AHEAD:
                return bool(super()._handle_events())
            sleep(0.01)
        return False

    def close(self, reason: int | None = None, message: str | None = None) -> None:
        """It expects a tablet that has gone to break the pipe, but Windows reports a reset."""
        try:
            super().close(reason, message)
        except OSError:
            self.connected = False


# Engine.IO passes no options on.
simple_websocket.Server = partial(_WebSocket, max_message_size=UNREAD_BYTES)


class GeventServer(WSGIServer):  # type: ignore[misc]
    def __init__(self, listener: socket.socket, app: Wsgi, connections: Connections) -> None:
        super().__init__(
            listener, app, log=None, error_log=None, spawn=connections.threads, handler_class=_Handler
        )
        self.connections = connections
        self._lost: OSError | None = None

    def serve(self) -> None:
        self.serve_forever()
        if self._lost:
            raise self._lost

    def stop(self, timeout: float | None = None) -> None:
        """gevent would kill each connection's thread, perhaps in the middle of a write."""
        self.close()

    def do_read(self) -> Any:
        """gevent would print a traceback for each tablet that gives up."""
        try:
            return super().do_read()
        except OSError as error:
            if listener_is_lost(error):
                self._lost = error
                self.close()
            else:
                self.stop_accepting()
                spawn_later(ACCEPT_AGAIN_SECONDS, self._start_accepting_if_started)
            return None

    def handle(self, connection: socket.socket, address: Any) -> None:
        self.connections.admit(connection, partial(super().handle, connection, address))
