"""Times the reports of a year of one class's games, and a live room while they are being made.

python bench/reports.py [GAMES]

Exits with 1 if a target is missed.
"""

import asyncio
import sys
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from load import servers
from load.clients import Client, School, school
from sqlalchemy import Connection, func, select, update

from class24.game import commands
from class24.game.moment import Moment
from class24.game.play import Happened, open_game, run
from class24.store import classes, games, rooms, schema
from class24.store.database import FILE_NAME, open_database, utc_now

GAMES = int(sys.argv[1]) if sys.argv[1:] else 80  # two whole decks a week, for 40 weeks
PUPILS = 40
PAGE_SECONDS = 1
STALL_SHARE = 0.25  # of a report's time. One that never rested would hold a command up for all of it.
RUNS = 3
PATHS = {
    "Class report": "/teacher/reports/classes/1",
    "Pupil report": "/teacher/reports/pupils/1",
    "Game report": "/teacher/reports/games/1",
    "Class CSV": "/api/classes/1/results.csv",
    "Class XLSX": "/api/classes/1/results.xlsx",
}


def play_a_race(db: Connection, class_id: int, random: Random) -> int:
    """By the real rules. At each hand a pupil is wrong with chance 0.3, and then right with chance 0.6."""
    code, log = rooms.add_room(db, class_id, "typed", demo=False).code, list[Happened]()
    game = open_game("race", {"wrong_pause_seconds": 0}, Moment(0, random))

    def send(command: commands.Command, player: int | None = None) -> None:
        moment = Moment(game.now + random.random() / 2, random)
        run(game, game.decide(command, player, moment), moment.now, log)

    for pupil in classes.pupils_of(db, class_id):
        player = rooms.add_player(db, code, pupil.shown, pupil.id)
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


def store_a_year(data: Path) -> None:
    engine, random = open_database(data), Random(24)
    with engine.begin() as db:
        class_id = classes.add_class(db, "Robins").id
        classes.add_pupils(db, class_id, [(f"Pupil {n}", None) for n in range(PUPILS)])
        for day in range(GAMES):
            game = update(schema.games).filter_by(id=play_a_race(db, class_id, random))
            db.execute(game.values(started_at=utc_now() - timedelta(300 * (1 - day / GAMES))))
        events = db.scalar(select(func.count()).select_from(schema.events))
    engine.dispose()
    print(
        f"{GAMES} games of {PUPILS} pupils: {events} events, {(data / FILE_NAME).stat().st_size / 1e6:.0f} MB"
    )


async def fetch(whole: School, path: str, method: str = "GET") -> float:
    start = perf_counter()
    async with whole.http.request(
        method, path, headers={"Authorization": f"Bearer {servers.KEY}"}
    ) as response:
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


async def once(data: Path, path: str) -> tuple[float, float, float, float]:
    """On a new server: seconds the first time and the next, and a command's median and longest wait."""
    with servers.class24(data) as server:
        async with school(server) as whole:
            room = await whole.room(PUPILS, seconds=None)
            work = asyncio.ensure_future(fetch(whole, path))
            waits = await waits_during(work, room.teacher)
            return work.result(), await fetch(whole, path), median(waits), max(waits)


async def measure(data: Path) -> bool:
    met = True
    for name, path in PATHS.items():
        runs = [await once(data, path) for _ in range(RUNS)]
        first, again, usual, longest = map(median, zip(*runs, strict=True))
        print(
            f"{name}: {first:.2f} s, then {again:.2f} s. A live room's commands meanwhile:"
            f" median {usual * 1000:.0f} ms, longest {longest * 1000:.0f} ms ({longest / first:.0%} of it)"
        )
        met &= path.startswith("/api/") or first < PAGE_SECONDS
        # One game is too little work for the share to mean anything.
        met &= "games" in path or longest < STALL_SHARE * first
    with servers.class24(data) as server:
        async with school(server) as whole:
            room = await whole.room(PUPILS, seconds=None)
            quiet = await waits_during(asyncio.ensure_future(asyncio.sleep(1, 0.0)), room.teacher)
            print(f"A live room's commands with no report: median {median(quiet) * 1000:.0f} ms")
            erasing = await fetch(whole, "/api/pupils/2", "DELETE")
            print(f"Erasing a pupil, while every room waits: {erasing:.2f} s")
    return met


def main() -> None:
    with TemporaryDirectory() as folder:
        store_a_year(Path(folder))
        if not asyncio.run(measure(Path(folder))):
            raise SystemExit("A target was missed.")


if __name__ == "__main__":
    main()
