"""Cheaper WebSocket frames on eventlet. In a full school they cost more than judging and storing.

Left alone, eventlet reads a frame in four system calls and unmasks it a byte at a time, and Engine.IO
wakes a thread and packs a frame for each socket that a view goes to.
"""

import socket
from contextlib import suppress
from typing import Any

import eventlet
from engineio import socket as engineio_socket
from engineio.packet import MESSAGE, NOOP, Packet
from eventlet import websocket

_READ_AHEAD = 4096


class _ReadingAhead:
    def __init__(self, connection: Any) -> None:
        self._connection, self._unread = connection, b""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    def recv(self, most: int) -> bytes:
        unread = self._unread or self._connection.recv(max(most, _READ_AHEAD))
        self._unread = unread[most:]
        return unread[:most]


class _WebSocket(websocket.RFC6455WebSocket):  # type: ignore[misc]
    def __init__(self, connection: Any, *arguments: Any, **options: Any) -> None:
        super().__init__(_ReadingAhead(connection), *arguments, **options)
        self._never_waiting: socket.socket = connection.fd

    @staticmethod
    def _apply_mask(data: bytes, mask: tuple[int, ...], length: int | None = None, offset: int = 0) -> bytes:
        key = (bytes(mask) * (len(data) // 4 + 2))[offset % 4 :][: len(data)]
        return (int.from_bytes(data) ^ int.from_bytes(key)).to_bytes(len(data))

    def send_at_once(self, packet: Packet) -> bool:
        """False if nothing was sent. It never waits, so a slow tablet holds no room up."""
        is_busy = self._sendlock.balance < 1  # `locked` would miss an earlier frame that waits for the lock
        if is_busy or self.websocket_closed or self.extensions:
            return False
        if not hasattr(packet, "frame"):  # One packet goes to a whole room.
            packet.frame = self._pack_message(packet.encode())
        try:
            sent = self._never_waiting.send(packet.frame)
        except OSError:
            return False
        if sent < len(packet.frame):
            self._sendlock.acquire()
            eventlet.spawn_n(self._finish_sending, packet.frame[sent:])
        return True

    def _finish_sending(self, rest: bytes) -> None:
        try:
            self.socket.sendall(rest)
        except (OSError, EOFError):
            with suppress(OSError):  # Half a frame has gone, so no other may follow it.
                self._never_waiting.shutdown(socket.SHUT_RDWR)
        finally:
            self._sendlock.release()


class _Session(engineio_socket.Socket):  # type: ignore[misc]
    _websocket: _WebSocket | None = None

    def _websocket_handler(self, connection: Any) -> Any:
        self._websocket = connection if isinstance(connection, _WebSocket) else None
        return super()._websocket_handler(connection)

    def send(self, packet: Packet) -> None:
        """Straight to the socket when nothing is queued before it."""
        # Pings keep to the queue, whose reader closes a socket for which nothing has come in a while.
        may_skip = packet.packet_type in (MESSAGE, NOOP)
        is_clear = self.upgraded and not (self.closing or self.queue.qsize())
        if not (may_skip and is_clear and self._websocket and self._websocket.send_at_once(packet)):
            super().send(packet)


def install() -> None:
    websocket.RFC6455WebSocket = _WebSocket
    engineio_socket.Socket = _Session
