"""Long work that lets the live rooms go on."""

import operator
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_WORK_SECONDS = 0.002
_REST_SECONDS = 0.001  # gevent's least on Windows. With none, a command waits several times as long.
# The loop lets go of the interpreter at each system call, and waits this long to get it back from a thread.
_SWITCH_SECONDS = 0.0002


class GreenLoop:
    def __init__(self, engine: str) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._rested = time.monotonic()
        self._on_a_thread: Callable[[Callable[[], Any]], Any] = operator.call  # with no engine, it is on one
        if engine == "gevent":
            from gevent import get_hub

            self._on_a_thread = lambda work: get_hub().threadpool.apply(work)
        elif engine == "eventlet":
            from eventlet import tpool

            self._on_a_thread = tpool.execute

    def aside(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        def outcome() -> list[T] | Exception:
            try:
                return [function(*arguments)]
            except Exception as error:  # gevent would print it, though it may be only a refusal.
                return error

        result: list[T] | Exception = self._on_a_thread(outcome)
        if isinstance(result, Exception):
            raise result
        return result[0]

    def paced(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            if time.monotonic() - self._rested > _WORK_SECONDS:
                time.sleep(_REST_SECONDS)
                self._rested = time.monotonic()
