"""Long work that lets live rooms have their turn."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_WORK_SECONDS = 0.008
_REST_SECONDS = 0.001  # With a sleep of no time, a command under gevent waits several times as long.


def breathe() -> None:
    """Never inside a write transaction, which would hold every room up."""
    time.sleep(_REST_SECONDS)


def paced(items: Iterable[T]) -> Iterator[T]:
    """Breathes between items."""
    rested = time.monotonic()
    for item in items:
        yield item
        if time.monotonic() - rested > _WORK_SECONDS:
            breathe()
            rested = time.monotonic()
