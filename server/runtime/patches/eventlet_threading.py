"""eventlet swaps each lock that it can reach from a module, and it looks into no function's defaults."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def defaults_in_reach() -> Iterator[None]:
    """From Python 3.13, `threading` keeps its lock and its table of threads as a method's defaults too.

    They are let go while eventlet replaces both, and then the new ones take their place.
    """
    holder = getattr(threading, "_DeleteDummyThreadOnDel", None)
    if not (holder and holder.__del__.__defaults__):
        yield
        return
    holder.__del__.__defaults__ = None
    yield
    holder.__del__.__defaults__ = (vars(threading)["_active_limbo_lock"], vars(threading)["_active"])
