"""What the server does with nobody asking."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from flask import Flask

from ..services import backups, digests, erasing, leavers, levels, new_year
from ..services.school import School
from ..text import Refusal
from ..web import assets, templating

log = logging.getLogger(__name__)

_FIRST_AFTER, _THEN_EVERY = 30, 600  # seconds
_TABLETS_FIRST = 2  # seconds in which, after a restart, they are all coming back


def before_serving(school: School) -> None:
    try:
        erasing.finish_erasures(school)
    except Refusal as refusal:  # The lesson must start all the same.
        log.warning("An erasure could not be finished: %s", refusal)


@contextmanager
def while_serving(school: School, app: Flask) -> Iterator[None]:
    stopped = Event()

    def repeat() -> None:
        school.loop.aside(assets.prepare)
        _attempt(levels.catch_up, school)  # at once, since a class's first room after an upgrade waits for it
        if not stopped.wait(_TABLETS_FIRST):
            templating.prepare(app)
        wait = _FIRST_AFTER
        while not stopped.wait(wait):
            wait = _THEN_EVERY
            for chore in (
                erasing.finish_erasures,
                leavers.erase_due,
                new_year.close_past_rooms,
                backups.take_daily,
                erasing.drop_old_receipts,
                levels.catch_up,
                digests.catch_up,
            ):
                _attempt(chore, school)

    Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _attempt(chore: Callable[[School], object], school: School) -> None:
    """One that fails is tried again next time, and stops no other."""
    try:
        chore(school)
    except Refusal:
        pass
    except Exception:
        log.exception("A chore failed")
