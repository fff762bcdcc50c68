"""psycopg waits in C, which would hold the loop. It notices gevent and does without, but not eventlet."""

import os
import socket
from collections.abc import Generator
from functools import partial
from types import SimpleNamespace
from typing import Any

from eventlet import hubs, tpool


def wait_on_the_hub() -> None:
    """Before psycopg is imported. eventlet's `select` is the hub's epoll, so it takes any descriptor."""
    os.environ["PSYCOPG_WAIT_FUNC"] = "wait_select"
    from psycopg import _conninfo_attempts, waiting

    # We do without eventlet's own resolver, so a slow name server would hold the loop.
    looking_up = vars(socket) | {"getaddrinfo": partial(tpool.execute, socket.getaddrinfo)}
    vars(_conninfo_attempts)["socket"] = SimpleNamespace(**looking_up)
    wait_conn = waiting.wait_conn
    vars(waiting)["wait_conn"] = lambda steps, **times: wait_conn(_announced(steps), **times)


def _announced(steps: Generator[Any, Any, None]) -> Generator[Any, Any, None]:
    """libpq opens its sockets unseen, and the hub may still be listening to a closed one of that number."""
    ready = None
    while True:
        try:
            descriptor, wanted = steps.send(ready)
        except StopIteration:
            return
        hubs.notify_opened(descriptor)
        ready = yield descriptor, wanted
