"""The only module that knows eventlet and gevent."""

import gc
import os
import socket
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ..text import Refusal, Text

MOST_CONNECTIONS = 10_000
_SELECT_HOLDS = 512  # sockets, on Windows; eventlet dies past that
_BEING_REFUSED = 20  # connections beyond the cap that can be told so at one time
_OTHER_FILES = 60
_SILENT_SECONDS = 25  # longer than a ping and its wait
_READ_AHEAD = 50  # messages
_BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nRetry-After: 5\r\n"
    b"Connection: close\r\n\r\n"
    b'{"error": "busy", "message": "Class24 has too many connections. Try again in a moment."}'
)

Wsgi = Callable[..., Any]


def patch(engine: str) -> None:
    """Must run before Flask and SQLAlchemy are imported."""
    gc.disable()  # until serving: imports make much to read and nothing to collect
    if engine == "gevent":
        try:
            from gevent import monkey
        except ImportError:
            raise Refusal(
                "no_engine", Text("gevent is not installed. Install Class24 with [gevent].")
            ) from None
        monkey.patch_all()
        return
    os.environ["EVENTLET_NO_GREENDNS"] = "yes"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # eventlet announces its retirement on import
        import eventlet
    eventlet.monkey_patch()


def make_room_for(connections: int, engine: str) -> int:
    """How many of them this machine can hold. Each is an open file, and macOS starts with 256."""
    spare = _BEING_REFUSED + _OTHER_FILES
    if os.name != "posix":
        return min(connections, _SELECT_HOLDS - _BEING_REFUSED - 2) if engine == "eventlet" else connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = connections + spare if hard == resource.RLIM_INFINITY else min(connections + spare, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    return files - spare


def listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if os.name == "posix":  # On Windows this would let a second copy share the port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each acknowledgement waits 40 ms
    listener.bind((host, port))
    listener.listen(2048)
    return listener


class _Gate:
    """Past the cap a connection is told so at once. Left to itself, either engine would let it hang."""

    def __init__(self, most: int) -> None:
        self._free = most

    def admit(self, connection: socket.socket, serve: Callable[[], None]) -> None:
        with suppress(OSError):  # A tablet that has gone is no news.
            if not self._free:
                connection.settimeout(1)
                connection.recv(65_536)  # Closing with the request unread would lose the reply.
                connection.sendall(_BUSY)
                return
            self._free -= 1
            try:
                connection.settimeout(_SILENT_SECONDS)
                serve()
            finally:
                self._free += 1


def serve_forever(engine: str, listener: socket.socket, app: Wsgi, connections: int, longest: int) -> None:
    """A WebSocket is closed as soon as a message passes `longest` bytes. Both engines would buffer it."""
    # A full collection stops every room while it reads the libraries and each socket, and finds little.
    gc.freeze()
    gc.enable()
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    serve = _serve_on_gevent if engine == "gevent" else _serve_on_eventlet
    serve(listener, app, _Gate(connections), connections + _BEING_REFUSED, longest)


def _serve_on_gevent(listener: socket.socket, app: Wsgi, gate: _Gate, threads: int, longest: int) -> None:
    import simple_websocket
    from gevent import sleep
    from gevent.pywsgi import WSGIHandler, WSGIServer

    class Handler(WSGIHandler):  # type: ignore[misc]
        def read_request(self, line: str) -> bool:
            with suppress(OSError):  # or a request that is cut off prints a traceback
                return bool(super().read_request(line))
            return False

    class Server(WSGIServer):  # type: ignore[misc]
        def handle(self, connection: socket.socket, address: Any) -> None:
            gate.admit(connection, partial(super().handle, connection, address))

    class WebSocket(simple_websocket.Server):  # type: ignore[misc]
        def _handle_events(self) -> bool:
            """It has no option to stop reading ahead, so a flood would fill the memory."""
            for _ in range(_SILENT_SECONDS * 100):
                if len(self.input_buffer) < _READ_AHEAD:
                    return bool(super()._handle_events())
                sleep(0.01)
            return False

    # Engine.IO passes no options on.
    simple_websocket.Server = partial(WebSocket, max_message_size=longest)
    Server(listener, app, log=None, error_log=None, spawn=threads, handler_class=Handler).serve_forever()


def _serve_on_eventlet(listener: socket.socket, app: Wsgi, gate: _Gate, threads: int, longest: int) -> None:
    from eventlet import websocket, wsgi

    class Protocol(wsgi.HttpProtocol):  # type: ignore[misc]
        def handle(self) -> None:
            gate.admit(self.connection, super().handle)

        def log_message(self, *_: object) -> None:
            """Browsers try https:// first, and that would print as gibberish."""

        def get_environ(self) -> dict[str, Any]:
            """Unless Werkzeug is told that a chunked body ends by itself, it reads it as empty."""
            environ: dict[str, Any] = super().get_environ()
            if environ["wsgi.input"].chunked_input:
                environ["wsgi.input_terminated"] = True
            return environ

    class Message(websocket.RFC6455WebSocket.Message):  # type: ignore[misc]
        length = 0  # eventlet limits each frame, but not how many make a message

        def push(self, data: bytes, final: bool = False) -> None:
            self.length += len(data) or 1
            if self.length > longest:
                raise websocket.FailedConnectionError(1009, "Message is too big")
            super().push(data, final)

    websocket.RFC6455WebSocket.Message = Message
    options = {"max_size": threads, "socket_timeout": _SILENT_SECONDS, "log_output": False, "debug": False}
    with Path(os.devnull).open("w") as nowhere:  # for its remarks on sockets that were closed twice
        wsgi.server(listener, app, protocol=Protocol, environ={"wsgi.errors": nowhere}, **options)
