"""eventlet swaps each lock that it can reach from a module, and it looks into no function's defaults."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_in_reach: list[object] = []


@contextmanager
def defaults_in_reach() -> Iterator[None]:
    """From Python 3.13, `threading` also keeps its own lock as a default, which would stay the old one."""
    holder = getattr(threading, "_DeleteDummyThreadOnDel", None)
    if not (holder and holder.__del__.__defaults__):
        yield
        return
    _in_reach[:], holder.__del__.__defaults__ = holder.__del__.__defaults__, None
    try:
        yield
    finally:
        holder.__del__.__defaults__ = tuple(_in_reach)
