"""eventlet or gevent: patching the standard library for it, and serving on it."""

import gc
import os
import socket
import warnings
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, Protocol

from ..text import Refusal, Text
from .connections import Connections
from .patches.eventlet_threading import defaults_in_reach

Wsgi = Callable[..., Any]


class HttpServer(Protocol):
    def serve(self) -> None:
        """Returns or raises only when it serves no more."""

    def stop(self) -> None: ...


def patch(engine: str, for_postgresql: bool = False) -> None:
    """Must run before Flask and SQLAlchemy are imported."""
    gc.disable()  # until serving: imports make much to read and nothing to collect
    if engine == "gevent":
        try:
            from gevent import monkey
        except ImportError:
            raise Refusal(
                "no_engine", Text("gevent is not installed. Install Class24 with [gevent].")
            ) from None
        if not monkey.is_module_patched("socket"):
            monkey.patch_all()
        warnings.filterwarnings("ignore", "libuv only supports millisecond")  # on Windows, of any short wait
        return
    os.environ["EVENTLET_NO_GREENDNS"] = "yes"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # eventlet announces its retirement on import
        import eventlet
    if not eventlet.patcher.is_monkey_patched("socket"):
        with defaults_in_reach():
            eventlet.monkey_patch()
        from .patches.eventlet_locks import use_real_locks

        use_real_locks()
    if for_postgresql and find_spec("psycopg"):  # Opening the database says so if it is missing.
        from .patches.psycopg_waiting import wait_on_the_hub

        wait_on_the_hub()


def http_server(engine: str, listener: socket.socket, app: Wsgi, connections: Connections) -> HttpServer:
    # A collection stops every room. Small young ones are brief, and a full one, which reads the
    # libraries and each socket and finds little, is rare.
    gc.freeze()
    gc.enable()
    gc.set_threshold(500, 1, 2000)
    if engine == "gevent":
        from .patches.gevent_server import GeventServer

        return GeventServer(listener, app, connections)
    from .patches.eventlet_server import EventletServer

    return EventletServer(listener, app, connections)
