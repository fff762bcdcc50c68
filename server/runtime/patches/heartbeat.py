"""A sign of life on every socket, so that a district's nginx can take silence for a lost server.

Engine.IO's pings will not do: each waits for the last one's reply, so bad Wi-Fi would look the same.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from engineio.packet import NOOP, Packet
from flask import Flask

from ..loop import GreenLoop

_EVERY = 2  # seconds. The district's nginx block waits for 5.


@contextmanager
def beating(app: Flask, loop: GreenLoop) -> Iterator[None]:
    sessions, stopped, nothing = app.extensions["socketio"].server.eio.sockets, Event(), Packet(NOOP)

    def repeat() -> None:
        while not stopped.wait(_EVERY):
            for session in loop.paced(list(sessions.values())):
                if not (session.closed or session.queue.qsize()):
                    session.send(nothing)

    Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
