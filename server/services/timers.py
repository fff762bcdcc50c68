"""The timers by which a district's servers share their limits on guessing."""

import hmac
import json
from collections.abc import Mapping
from contextlib import suppress
from threading import Lock, Thread

from ..store import timers
from ..store.database import Database
from ..text import Refusal

Name = tuple[str, ...]


def disguised(key: str, name: Name) -> str:
    """Addresses, codes and typed names are few enough to try them all, so the hash has a key."""
    return hmac.new(f"disguise:{key}".encode(), json.dumps(name).encode(), "sha256").hexdigest()


class Timers:
    """Times are in seconds, in the order of the names. One that is not running has 0."""

    def __init__(self, database: Database, key: str) -> None:
        self._database, self._key = database, key
        self._to_restart, self._writing = dict[str, float](), Lock()

    def left(self, *names: Name) -> list[float]:
        stored = [disguised(self._key, name) for name in names]
        with self._database.reading() as db:
            running = timers.left(db, stored)
        return [running.get(name, 0) for name in stored]

    def extend(self, seconds: Mapping[Name, float]) -> list[float]:
        stored = {disguised(self._key, name): more for name, more in seconds.items()}
        with self._database.writing(None) as db:
            running = timers.extend(db, stored)
        return [running[name] for name in stored]

    def restart_soon(self, name: Name, seconds: float) -> None:
        """Nobody waits for it, and a class's are written together."""
        self._to_restart[disguised(self._key, name)] = seconds
        self._start_writing()

    def _start_writing(self) -> None:
        if self._to_restart and self._writing.acquire(blocking=False):
            Thread(target=self._write, daemon=True).start()

    def _write(self) -> None:
        try:
            waiting, self._to_restart = self._to_restart, {}
            with suppress(Refusal), self._database.writing(None) as db:  # The store has logged it.
                timers.restart(db, waiting)
        finally:
            self._writing.release()
        self._start_writing()


def shared_timers(database: Database, key: str) -> Timers | None:
    return Timers(database, key) if database.store.is_shared else None
