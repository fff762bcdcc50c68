"""Whether the database answers."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event, Thread

from ..store import teachers
from ..text import Refusal
from .school import OWNER, School

_PATIENCE = 2  # seconds
_GIVEN_UP_AFTER = 10  # seconds, since one connection may hang when another would not


@dataclass
class _Look:
    begun_at: float = field(default_factory=time.monotonic)
    over: Event = field(default_factory=Event)
    answered: bool = False


class Health:
    """Those who ask at once share one look, so that asking cannot use up the connections."""

    def __init__(self, school: School) -> None:
        self._school = school
        self._look: _Look | None = None

    def is_good(self) -> bool:
        look = self._look
        if not look or look.over.is_set() or time.monotonic() - look.begun_at > _GIVEN_UP_AFTER:
            look = self._look = _Look()
            Thread(target=self._read, args=(look,), daemon=True).start()
        look.over.wait(max(0, look.begun_at + _PATIENCE - time.monotonic()))
        return look.answered

    def _read(self, look: _Look) -> None:
        try:
            with suppress(Refusal), self._school.database.reading() as db:  # The store has logged it.
                look.answered = teachers.find_account(db, id=OWNER.id) is not None
        finally:
            look.over.set()
