"""The only module that knows eventlet and gevent."""

import os
import socket
import warnings
from collections.abc import Callable
from typing import Any

from ..text import Refusal, Text

MOST_CONNECTIONS = 10_000


def patch(engine: str) -> None:
    """Must run before Flask and SQLAlchemy are imported."""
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


def raise_file_limit() -> None:
    """Each tablet holds a file open, and macOS starts with 256."""
    if os.name == "posix":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + 100
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if os.name == "posix":  # On Windows this would let a second copy share the port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each acknowledgement waits 40 ms
    listener.bind((host, port))
    listener.listen(2048)
    return listener


def serve_forever(engine: str, listener: socket.socket, app: Callable[..., Any]) -> None:
    if engine == "gevent":
        from gevent.pywsgi import WSGIServer

        WSGIServer(listener, app, log=None, spawn=MOST_CONNECTIONS).serve_forever()
    else:
        from eventlet import wsgi

        wsgi.server(listener, app, log_output=False, max_size=MOST_CONNECTIONS, debug=False)
