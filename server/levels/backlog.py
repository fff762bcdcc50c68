"""Entering in the ledger the games and practice from before there was one, a game to a commit."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import msgspec

from ..course.tasks import Task
from ..faults import NotSaved
from ..game.play import fold
from ..store import backlog, classes, games, ledger, practice
from ..store.backlog import Waiting
from ..store.history import StoredEvent
from ..store.ledger import NewLine
from .entries import NOTHING, Best, encode, entries_of, entry_of_work
from .keeper import Keeper

log = logging.getLogger(__name__)


def catch_up(keeper: Keeper, class_id: int | None, code: str | None = None) -> None:
    """For a class, or with no class for a room."""
    with keeper.database.reading() as db:
        waiting = backlog.waiting(db, class_id, code)
    _enter_all(keeper, waiting)


def catch_up_school(keeper: Keeper) -> None:
    """The class that played last comes first, and is left with its standings folded."""
    with keeper.database.reading() as db:
        waiting = backlog.waiting(db)
    by_class = defaultdict[int | None, list[Waiting]](list)
    for each in reversed(waiting):  # A room that cannot wait begins at the other end.
        by_class[each.class_id].append(each)
    for class_id, theirs in by_class.items():
        _enter_all(keeper, theirs)
        with keeper.database.reading() as db:
            listed = classes.pupils_of(db, class_id)
        keeper.pupils([pupil.id for pupil in listed])


def _enter_all(keeper: Keeper, waiting: list[Waiting]) -> None:
    with suppress(NotSaved):  # The lesson goes on, and they wait for another time.
        for each in waiting:
            _enter(keeper, each)


def _enter(keeper: Keeper, waiting: Waiting) -> None:
    with keeper.database.reading() as db:
        if not backlog.is_waiting(db, waiting.id):
            return
        if waiting.game:
            read = partial(_from_game, waiting, games.undecoded_log(db, waiting.game))
        else:
            read = partial(_from_practice, waiting, practice.work_on(db, waiting.assignment or 0))
    try:
        lines, class_result = keeper.aside(read)
    except Exception as error:  # One that cannot be read must not keep its class from playing.
        log.warning("Levels leave out a game or practice that cannot be read: %r", error)
        lines, class_result = [], None
    with keeper.database.writing() as db:
        if backlog.take(db, waiting.id):
            ledger.add_recalled(db, lines)
            if waiting.game and class_result:
                games.save_class_result(db, waiting.game, *class_result)


def _from_game(waiting: Waiting, rows: Sequence[StoredEvent]) -> tuple[list[NewLine], Best | None]:
    game = fold(games.log_of(rows))
    lines = [
        ledger.game_line(waiting.game or 0, key, encode(entry), waiting.at, recalled=True)
        for key, entry in entries_of(game).items()
    ]
    return lines, (game.best_key, game.class_total) if game.finished else None


def _from_practice(
    waiting: Waiting, done: dict[tuple[int, int], practice.Work]
) -> tuple[list[NewLine], Best | None]:
    tasks, assignment = msgspec.json.decode(waiting.tasks or "[]", type=list[Task]), waiting.assignment or 0
    entries = ((key, entry_of_work(tasks[key[1]], work, None)) for key, work in done.items())
    return [
        ledger.practice_line(assignment, pupil, task, encode(entry), waiting.at, recalled=True)
        for (pupil, task), entry in entries
        if entry != NOTHING
    ], None
