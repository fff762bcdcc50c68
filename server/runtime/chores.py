"""What the server does with nobody asking."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from flask import Flask

from ..services import backups, digests, district, erasing, leavers, levels, new_year
from ..services.school import School
from ..text import Refusal
from ..web import assets, templating

log = logging.getLogger(__name__)

_FIRST_AFTER, _THEN_EVERY = 30, 600  # seconds
_TABLETS_FIRST = 2  # seconds in which, after a restart, they are all coming back
_TURN = _THEN_EVERY - 10  # seconds in which no other server of a district begins the same chores

Chore = Callable[[School], object]
_A_ROUND: tuple[Chore, ...] = (
    erasing.finish_erasures,
    leavers.erase_due,
    new_year.close_past_rooms,
    backups.take_daily,
    erasing.drop_old_receipts,
    district.sweep_timers,
    levels.catch_up,
    digests.catch_up,
)


def before_serving(school: School) -> None:
    if school.database.store.is_shared:  # The others are serving already, and may be in the midst of it.
        return
    try:
        erasing.finish_erasures(school)
    except Refusal as refusal:  # The lesson must start all the same.
        log.warning("An erasure could not be finished: %s", refusal)


@contextmanager
def while_serving(school: School, app: Flask) -> Iterator[None]:
    stopped = Event()

    def repeat() -> None:
        school.loop.aside(assets.prepare)
        # At once, since a class's first room after an upgrade waits for it.
        _in_turn(school, "levels", [levels.catch_up])
        if not stopped.wait(_TABLETS_FIRST):
            templating.prepare(app)
        wait = _FIRST_AFTER
        while not stopped.wait(wait):
            wait = _THEN_EVERY
            _in_turn(school, "chores", _A_ROUND)

    Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _in_turn(school: School, name: str, chores: Iterable[Chore]) -> None:
    def if_ours(school: School) -> None:
        if district.takes_turn(school, name, _TURN):
            for chore in chores:
                _attempt(chore, school)

    _attempt(if_ours, school)


def _attempt(chore: Chore, school: School) -> None:
    """One that fails is tried again next time, and stops no other."""
    try:
        chore(school)
    except Refusal:
        pass
    except Exception:
        log.exception("A chore failed")
