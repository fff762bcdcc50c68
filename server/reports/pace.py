"""Long work that lets live rooms have their turn."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_WORK_SECONDS = 0.008
_REST_SECONDS = 0.001  # With a sleep of no time, a command under gevent waits several times as long.

_rested = time.monotonic()  # One for all: whoever rests lets every room run.


def breathe() -> None:
    """Rests if it is time to. Never inside a write transaction, which would hold every room up."""
    global _rested
    if time.monotonic() - _rested > _WORK_SECONDS:
        time.sleep(_REST_SECONDS)
        _rested = time.monotonic()


def paced(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        yield item
        breathe()
