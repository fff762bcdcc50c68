"""Times the reports of a class's year from cold, and a live room while they are being made.

python bench/reports.py [GAMES] [--beside PYTHON] [--runs N] [--only "Class report"] [--climbs]

With `--beside`, another checkout's Python writes the database, and the two take turns at opening it.
Exits with 1 if a target is missed.
"""

import asyncio
import operator
import shutil
import sqlite3
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from load import servers
from load.clients import Client, School, school
from sqlalchemy import Connection, update

from class24.game import commands
from class24.game.formats.climb import Skip
from class24.game.moment import Moment
from class24.game.play import Happened, open_game, run, settle
from class24.game.rating.learner import Learner
from class24.levels.backlog import catch_up
from class24.levels.keeper import Keeper
from class24.services import class_steps
from class24.services.school import OWNER
from class24.store import backlog, classes, games, rooms, schema
from class24.store.database import open_database, utc_now
from class24.store.sqlite import FILE_NAME

GAMES = 180  # a whole deck on every school day
FORMAT = "race"
PUPILS = 40
PAGE_SECONDS = 0.5
WAIT_SECONDS = 0.05
CLASS_REPORT, OTHER_CLASS = "/teacher/reports/classes/1", "/teacher/reports/classes/2"
FIRST_OPENING = "Class report, with no digests yet"
# For each: what a new server is asked for beforehand, and what is timed.
CASES = {
    FIRST_OPENING: ([], CLASS_REPORT),
    "Class report": ([], CLASS_REPORT),
    "Class report, after another class's": ([CLASS_REPORT, OTHER_CLASS], CLASS_REPORT),
    "Pupil report": ([], "/teacher/reports/pupils/1"),
    "Pages for parents": ([], f"{CLASS_REPORT}/parents"),
    "Named worksheets": ([], "/teacher/worksheets/classes/1"),
    "Game report": ([], "/teacher/reports/games/1"),
    "Class CSV": ([], "/api/classes/1/results.csv"),
    "Class XLSX": ([], "/api/classes/1/results.xlsx"),
}
# Each checkout stores games in its own way, so each uses its own copy of this file.
_STORE = """
import pathlib, sys, class24
_, data, games, format = sys.argv; del sys.argv[1:]
sys.path[0] = str(pathlib.Path(class24.__file__).resolve().parents[1] / "bench")
import reports
reports.GAMES, reports.FORMAT = int(games), format
reports.store_a_year(pathlib.Path(data))
"""


def play_a_race(db: Connection, class_id: int, random: Random) -> int:
    """By the real rules. At each hand a pupil is wrong with chance 0.3, and then right with chance 0.6."""
    code, log = rooms.add_room(db, class_id, "typed", False, OWNER.id, OWNER.school_id).code, list[Happened]()
    game = open_game("race", {"wrong_pause_seconds": 0}, Moment(0, random))
    seats = {rooms.add_player(db, code, p.shown, p.id) for p in classes.pupils_of(db, class_id)}

    def send(command: commands.Command, player: int | None = None) -> None:
        moment = Moment(game.now + random.random() / 2, random, present=seats)
        run(game, game.decide(command, player, moment), moment.now, log)

    for player in sorted(seats):
        run(game, game.admit(player, None, Moment(0, random)), 0, log)
    send(commands.Start())
    while not game.finished:
        [hand] = game.live_hands()
        methods = game.dealer.methods(hand.cards)
        for player in random.sample(game.scores.seated(), PUPILS):
            if random.random() < 0.3:
                send(commands.Answer(hand.id, "-".join(map(str, game.dealer.values(hand.cards)))), player)
            if random.random() < 0.6:
                send(commands.Answer(hand.id, str(random.choice(methods))), player)
        send(commands.Next())
        send(commands.Next())
    stored = games.add_game(db, code, game)
    games.append(db, stored, log)
    return int(stored.id)


def play_a_climb(db: Connection, class_id: int, random: Random) -> int:
    """Each pupil has 15 hands, of a level of their own, and solves each with chance 0.8."""
    code, log = rooms.add_room(db, class_id, "typed", False, OWNER.id, OWNER.school_id).code, list[Happened]()
    game = open_game("climb", {"wrong_pause_seconds": 0}, Moment(0, random))
    seats = {rooms.add_player(db, code, p.shown, p.id): p.id for p in classes.pupils_of(db, class_id)}
    learners = {player: Learner(200 + 20 * (pupil % PUPILS)) for player, pupil in seats.items()}

    def moment(seconds: float = 0) -> Moment:
        return Moment(game.now + seconds, random, present=seats.keys(), tablets=seats, learners=learners)

    def send(command: commands.Command, player: int | None = None) -> None:
        run(game, game.decide(command, player, moment()), game.now, log)

    for player in seats:
        run(game, game.admit(player, None, moment()), 0, log)
    send(commands.Start())
    for _ in range(15):
        settle(game, moment(35), log)
        for hand in game.live_hands():
            [player], rules = hand.players, game.rules_of(hand)
            if random.random() < 0.3:
                send(commands.Answer(hand.id, "/".join(map(str, rules.values_of(hand.cards)))), player)
            if not hand.closed:
                right = commands.Answer(hand.id, str(rules.methods_of(hand.cards)[0]))
                send(right if random.random() < 0.8 else Skip(hand.id), player)
    send(commands.End())
    stored = games.add_game(db, code, game)
    games.append(db, stored, log)
    return int(stored.id)


def store_a_year(data: Path) -> None:
    """With the pupils' levels, which a room stores as they are earned."""
    random, play = Random(24), play_a_climb if FORMAT == "climb" else play_a_race
    with closing(open_database(data)) as database:
        with database.writing() as db:
            class_id = class_steps.add_class(db, "Robins", [OWNER.id], OWNER.school_id).id
            class_steps.add_pupils(db, class_id, [(f"Pupil {n}", None) for n in range(PUPILS)])
            pupils = [pupil.id for pupil in classes.pupils_of(db, class_id)]
            for day in range(GAMES):
                game_id, started = play(db, class_id, random), utc_now() - timedelta(300 * (1 - day / GAMES))
                db.execute(update(schema.games).filter_by(id=game_id).values(started_at=started))
                backlog.add_game(db, game_id)
        keeper = Keeper(database, operator.call)
        catch_up(keeper, class_id)
        keeper.standings(pupils)


def store_classes(data: Path, size: int, count: int, format: str, python: str = sys.executable) -> None:
    for _ in range(size):
        subprocess.run(
            [python, "-B", "-c", _STORE, data, str(count), format], check=True, stdout=subprocess.DEVNULL
        )
        with closing(sqlite3.connect(data / FILE_NAME)) as db, db:
            db.execute("UPDATE classes SET name = 'Class ' || id")
            (events,) = db.execute("SELECT count(*) FROM events").fetchone()
    megabytes = (data / FILE_NAME).stat().st_size / 1e6
    print(f"{size} classes of {PUPILS}, with {count} games each: {events} events, {megabytes:.0f} MB")


async def fetch(whole: School, path: str) -> float:
    start = perf_counter()
    async with whole.http.get(path, headers={"Authorization": f"Bearer {servers.KEY}"}) as response:
        await response.read()
    return perf_counter() - start


async def waits_during(work: "asyncio.Future[float]", teacher: Client) -> list[float]:
    """How long each of a live room's commands took to be stored and acknowledged."""
    waits = []
    while not work.done():
        start = perf_counter()
        if not (await teacher.send({"type": "lock"}))["ok"]:
            raise SystemExit("The live room refused a command.")
        waits.append(perf_counter() - start)
        await asyncio.sleep(0.02)
    return waits


async def once(python: str, data: Path, before: list[str], path: str) -> tuple[float, float, float]:
    """On a new server: the seconds that it takes, and a command's longest wait meanwhile and before."""
    with servers.class24(data, python=python) as server:
        async with school(server) as whole:
            room = await whole.room(PUPILS, seconds=None)
            idle = await waits_during(asyncio.ensure_future(asyncio.sleep(0.5, 0.0)), room.teacher)
            for earlier in before:
                await fetch(whole, earlier)
            work = asyncio.ensure_future(fetch(whole, path))
            waits = await waits_during(work, room.teacher)
            return work.result(), max(waits), max(idle)


def spread(seconds: Iterable[float]) -> str:
    times = [1000 * each for each in seconds]
    return f"{median(times):.0f} ms ({min(times):.0f} to {max(times):.0f})"


async def measure(year: Path, pythons: dict[str, str], names: list[str], runs: int) -> bool:
    results = defaultdict[tuple[str, str], list[tuple[float, float, float]]](list)
    for _ in range(runs):
        for label, python in pythons.items():
            with TemporaryDirectory() as data:
                shutil.copytree(year, data, dirs_exist_ok=True)
                for name in names:
                    results[name, label].append(await once(python, Path(data), *CASES[name]))
    met = True
    print(f"Medians of {runs} runs, with their range: the time taken; a live room's longest wait meanwhile;")
    print("and its longest wait in the half second before, with no report")
    for name in names:
        print(name)
        for label in pythons:
            times, waits, idle = zip(*results[name, label], strict=True)
            print(f"  {label:6} {spread(times):24} {spread(waits):22} {spread(idle)}")
        times, waits, _ = zip(*results[name, "here"], strict=True)
        is_a_page = name != FIRST_OPENING and not CASES[name][1].startswith("/api/")
        met &= median(waits) < WAIT_SECONDS and (median(times) < PAGE_SECONDS or not is_a_page)
    return met


def main() -> None:
    parser = ArgumentParser(description="Times the reports of a class's year.")
    parser.add_argument("games", nargs="?", type=int, default=GAMES)
    parser.add_argument("--beside", metavar="PYTHON", help="of another checkout, installed with pip -e")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", default="", metavar="WORDS", help="the cases whose names hold these")
    parser.add_argument("--climbs", action="store_true", help="a year of Climbs in place of races")
    asked = parser.parse_args()
    pythons = {"here": sys.executable} | ({"beside": asked.beside} if asked.beside else {})
    names = [name for name in CASES if name == FIRST_OPENING or asked.only in name]
    with TemporaryDirectory() as year:
        format = "climb" if asked.climbs else "race"
        store_classes(Path(year), 2, asked.games, format, asked.beside or sys.executable)
        if not asyncio.run(measure(Path(year), pythons, names, asked.runs)):
            raise SystemExit("A target was missed.")


if __name__ == "__main__":
    main()
