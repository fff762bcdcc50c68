"""Times what levels cost a class early in the year and at its end, in one process.

python bench/levels.py [GAMES]

"Longest hold" is the longest stretch of a step that would run on the server's loop without giving way.
"""

import gc
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from types import SimpleNamespace
from typing import Any, cast

from reports import PUPILS, play_a_race
from sqlalchemy import delete

from class24.rooms.audience import Transport
from class24.rooms.commands import JoinRequest
from class24.rooms.directory import Directory
from class24.rooms.room import Request, Room, Surroundings
from class24.services import class_steps, erasing, levels
from class24.services.school import OWNER, Desk, Loop
from class24.store import backlog, profiles
from class24.store.database import open_database
from class24.store.levels_schema import backlog as waiting


class Stopwatch:
    """Stands in for the loop, and notes how long it would have been held."""

    def __init__(self) -> None:
        self.since, self.longest = perf_counter(), 0.0

    def aside(self, function: Callable[..., Any], *arguments: object) -> Any:
        self.longest = max(self.longest, perf_counter() - self.since)
        try:
            return function(*arguments)
        finally:
            self.since = perf_counter()

    def paced(self, items: Any) -> Any:
        return items

    def show(self, step: str, work: Callable[[], object], runs: int = 1) -> None:
        self.longest, took = 0, []
        for _ in range(runs):
            self.since = began = perf_counter()
            work()
            took.append(self.aside(perf_counter) - began)
        print(f"  {step:44} {median(took) * 1000:8.0f} ms   longest hold {self.longest * 1000:4.0f} ms")


def measure(folder: Path, games: int) -> None:
    watch, random, nowhere = Stopwatch(), Random(24), cast(Transport, SimpleNamespace())
    with closing(open_database(folder, watch.aside)) as database:
        with database.writing() as db:
            class_id = class_steps.add_class(db, "Robins", [OWNER.id], OWNER.school_id).id
            pupils = class_steps.add_pupils(db, class_id, [(f"Pupil {n}", None) for n in range(PUPILS)])
            played = [play_a_race(db, class_id, random) for _ in range(games)]
            db.execute(delete(waiting))
            for game in played:
                backlog.add_game(db, game)
        desk = Desk(database, Directory(database, nowhere), cast(Loop, watch), OWNER)
        code = desk.rooms.open_room("climb", {}, class_id, school_id=OWNER.school_id)

        def load() -> Room:
            return Room(code, Surroundings(database, nowhere, watch.aside, perf_counter), random)

        def refold() -> None:
            with database.writing() as db:
                profiles.rewrite(db, pupils)
            levels.levels_of_class(desk, class_id)

        print(f"{PUPILS} pupils, {games} races")
        watch.show("The first room after the upgrade opens", load)
        room = load()
        watch.show(
            "All join it", lambda: [room.answer([Request(JoinRequest(pupil=p), "en")]) for p in pupils]
        )
        watch.show("Loading the full room", load, runs=9)
        watch.show("The class's levels", lambda: levels.levels_of_class(desk, class_id), runs=9)
        watch.show("The class's levels after an erased game", refold)
        watch.show("Erasing a pupil", lambda: erasing.erase_pupil(desk, pupils[0]))


if __name__ == "__main__":
    gc.set_threshold(500, 1, 2000)  # as the server has it
    for count in (10, int(sys.argv[1]) if sys.argv[1:] else 180):
        with TemporaryDirectory() as temporary:
            measure(Path(temporary), count)
