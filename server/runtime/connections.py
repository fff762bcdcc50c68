"""The listening socket, and the cap on the connections that it takes."""

import errno
import os
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..causes import cause_of
from ..text import Refusal, Text

SILENT_SECONDS = 25  # longer than a ping and its wait
ACCEPT_AGAIN_SECONDS = 0.01  # after an error
_CROWDED_SECONDS = 1  # that a connection may idle between requests, once places are getting short
_WAIT_FOR_A_PLACE = 3  # seconds
_SELECT_HOLDS = 512  # sockets, on Windows; eventlet dies past that
_BEING_REFUSED = 20  # connections beyond the cap that can be told so at one time
_OTHER_FILES = 60
_BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nRetry-After: 5\r\n"
    b"Refresh: 3\r\nConnection: close\r\n\r\n"
    b'{"error": "busy", "message": "Class24 has too many connections. Try again in a moment."}'
)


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
    try:
        if os.name == "posix":  # On Windows this would let a second copy share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each acknowledgement waits 40 ms
        listener.bind((host, port))
        listener.listen(2048)
    except OSError as error:
        listener.close()
        raise _cannot_listen(host, port, error) from None
    return listener


def _cannot_listen(host: str, port: int, error: OSError) -> Refusal:
    if error.errno == errno.EADDRINUSE:
        reason = Text(
            "Port {port} is in use by another program. Close it, or add: --port {other}",
            port=port,
            other=port + 1,
        )
    else:
        address = f"{host}:{port}"
        reason = Text("Class24 cannot listen on {host}: {detail}", host=address, detail=cause_of(error))
    return Refusal("cannot_listen", reason)


def listener_is_lost(error: OSError) -> bool:
    """Any other error of `accept` is about one connection, or a shortage that passes."""
    return error.errno in (errno.EBADF, errno.EINVAL, errno.ENOTSOCK, getattr(errno, "WSAEINVAL", -1))


class Connections:
    """Past the cap a connection is told so. Left to itself, either engine would let it hang."""

    def __init__(self, most: int) -> None:
        self._most, self._open = most, set[socket.socket]()
        self._idle = 0
        self.threads = most + _BEING_REFUSED

    def admit(self, connection: socket.socket, serve: Callable[[], None]) -> None:
        with suppress(OSError):  # A tablet that has gone is no news.
            if not self._has_place():
                connection.settimeout(1)
                connection.recv(65_536)  # Closing with the request unread would lose the reply.
                connection.sendall(_BUSY)
                return
            self._open.add(connection)
            try:
                connection.settimeout(SILENT_SECONDS)
                serve()
            finally:
                self._open.remove(connection)

    @contextmanager
    def idling(self, connection: socket.socket) -> Iterator[None]:
        """While its next request is awaited. A browser keeps six open after a page has loaded."""
        crowded = len(self._open) > self._most / 4
        connection.settimeout(_CROWDED_SECONDS if crowded else SILENT_SECONDS)
        self._idle += 1
        try:
            yield
        finally:
            self._idle -= 1
        connection.settimeout(SILENT_SECONDS)

    def _has_place(self) -> bool:
        """One that is idle will soon give its own up."""
        give_up = time.monotonic() + _WAIT_FOR_A_PLACE
        while len(self._open) >= self._most and self._idle and time.monotonic() < give_up:
            time.sleep(0.05)
        return len(self._open) < self._most

    def cut_all(self) -> None:
        for connection in list(self._open):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
