"""Erases pupils from the year of a small school and of a large one, and times a live room meanwhile.

python bench/erasing.py [--beside PYTHON] [--open-rooms] [--classes 1 12]

Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import os
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from load import servers
from load.clients import Client, Json, School, school

from class24.store.sqlite import FILE_NAME

GAMES, PUPILS, HANDS = 180, 40, 13
RUNS = 3
WAIT_SECONDS = 0.05
GROWTH = 2  # the most that the larger school may multiply a cost by

# How each table's rows are changed in a copy of the one game that was really played.
_PLAYER = f"player_id + copy.n * {PUPILS}"
_COPIED = {
    "rooms": {"code": "copy.code", "class_id": "1 + copy.class"},
    "games": {"id": "1 + copy.n", "room_code": "copy.code"},
    "players": {
        "id": f"id + copy.n * {PUPILS}",
        "room_code": "copy.code",
        "pupil_id": f"pupil_id + copy.class * {PUPILS}",
        "name": f"(SELECT name FROM pupils WHERE id = pupil_id + copy.class * {PUPILS})",
    },
    "events": {
        "game_id": "1 + copy.n",
        "data": f"iif(type = 'joined', json_set(data, '$.player', json_extract(data, '$.player')"
        f" + copy.n * {PUPILS}), data)",
    },
    "scores": {"game_id": "1 + copy.n", "player_id": _PLAYER},
    "team_scores": {"game_id": "1 + copy.n"},
    "diary": {"game_id": "1 + copy.n", "player_id": _PLAYER},
    "receipts": {"room_code": "copy.code"},
}


class Cost(NamedTuple):
    cpu_seconds: float
    megabytes: float
    wait_seconds: float


def name_of(pupil: int) -> str:
    return f"Child {pupil:03} Quillon"


async def play_one_race(whole: School, classes: int, close: bool) -> None:
    """At each hand a pupil is wrong with chance 0.3, and then right with chance 0.6."""
    for first in range(1, classes * PUPILS, PUPILS):
        pupils = [{"name": name_of(first + n)} for n in range(PUPILS)]
        await whole.call("POST", "/api/classes", {"name": f"Class {first}", "pupils": pupils})
    room = await whole.call("POST", "/api/rooms", {"class": 1, "settings": {"wrong_pause_seconds": 0}})
    code = room["code"]
    seats = [await whole.call("POST", f"/api/rooms/{code}/players", {"pupil": n + 1}) for n in range(PUPILS)]
    teacher, *seated = [await whole.connect(code, t) for t in (servers.KEY, *(s["token"] for s in seats))]
    await asyncio.gather(*(client.seated.wait() for client in (teacher, *seated)))
    random, last = Random(24), None
    await teacher.send({"type": "start"})
    for _ in range(HANDS):
        while teacher.view["phase"] != "playing" or teacher.view["deal"] == last:
            await asyncio.sleep(0.01)
        last, wrong, right = teacher.view["deal"], teacher.answer(False), teacher.answer(True)
        await asyncio.gather(*(pupil.send(wrong) for pupil in seated if random.random() < 0.3))
        await asyncio.gather(*(pupil.send(right) for pupil in seated if random.random() < 0.6))
        for _ in ("to the reveal", "and past it"):
            await teacher.send({"type": "next"})
    await teacher.send({"type": "ask_diary"})
    for pupil in seated[::8]:
        if not (await pupil.send({"type": "write_diary", "text": "I looked for 3 × 8 first. " * 3}))["ok"]:
            raise SystemExit("The race did not end.")
    if close:
        await whole.call("DELETE", f"/api/rooms/{code}")


def copy_for_a_year(data: Path, classes: int) -> None:
    """The classes play in turn, each game in a room of its own."""
    with closing(sqlite3.connect(data / FILE_NAME)) as db, db:
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA secure_delete=ON")
        (played,) = db.execute("SELECT code FROM rooms").fetchone()
        codes = [code for code in map(str, Random(24).sample(range(10**5, 10**6), 10**4)) if code != played]
        db.execute("CREATE TEMP TABLE copy (n INTEGER PRIMARY KEY, class, code)")
        copies = [(n, n % classes, codes[n]) for n in range(1, classes * GAMES)]
        db.executemany("INSERT INTO copy VALUES (?, ?, ?)", copies)
        for table, changes in _COPIED.items():
            columns = [
                changes.get(name, f'one."{name}"')
                for _, name, *_ in db.execute(f"PRAGMA table_info({table})")
            ]
            db.execute(f"CREATE TEMP TABLE one AS SELECT * FROM {table}")
            db.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copy CROSS JOIN one")
            db.execute("DROP TABLE one")


def written(server: servers.Server) -> float:
    counters = server.process.io_counters()
    return float(getattr(counters, "write_chars", counters.write_bytes) / 1e6)


async def longest_wait(work: "asyncio.Future[Json]", teacher: Client) -> float:
    """For a live room's command to be stored and acknowledged."""
    longest = 0.0
    while not work.done():
        start = perf_counter()
        if not (await teacher.send({"type": "add_time", "seconds": 1}))["ok"]:
            raise SystemExit("The live room refused a command.")
        longest = max(longest, perf_counter() - start)
        await asyncio.sleep(0.002)
    work.result()
    return longest


async def measure(python: str, classes: int, open_rooms: bool) -> Cost:
    with TemporaryDirectory() as folder:
        data = Path(folder)
        with servers.class24(data, python) as server:
            async with school(server) as whole:
                await play_one_race(whole, classes, close=not open_rooms)
        copy_for_a_year(data, classes)
        with (data / FILE_NAME).open("r+b") as file:
            os.fsync(file.fileno())  # or the first erasure would flush the whole year
        size = (data / FILE_NAME).stat().st_size / 1e6
        with servers.class24(data, python) as server:
            async with school(server) as whole:
                room = await whole.room(PUPILS, seconds=600)
                await asyncio.sleep(1)
                cpu, before, pupils = server.cpu_seconds(), written(server), range(1, 1 + 2 * RUNS)
                for pupil in pupils[:RUNS]:
                    await whole.call("DELETE", f"/api/pupils/{pupil}")
                cpu, megabytes = (server.cpu_seconds() - cpu) / RUNS, (written(server) - before) / RUNS
                waits = []
                for pupil in pupils[RUNS:]:
                    erasing = asyncio.ensure_future(whole.call("DELETE", f"/api/pupils/{pupil}"))
                    waits.append(await longest_wait(erasing, room.teacher))
                check_names(data, erased=pupils)
    print(
        f"  {classes} × {GAMES} games, {size:.0f} MB: {cpu * 1000:.0f} ms of CPU, {megabytes:.1f} MB written."
        f" A live room's longest wait: {median(waits) * 1000:.0f} ms"
        f" ({min(waits) * 1000:.0f} to {max(waits) * 1000:.0f})",
        flush=True,
    )
    return Cost(cpu, megabytes, median(waits))


def check_names(data: Path, erased: range) -> None:
    found = set[bytes]()
    for file in data.glob(f"{FILE_NAME}*"):
        found.update(re.findall(rb"Child \d+ Quillon", file.read_bytes()))
    if found & {name_of(pupil).encode() for pupil in erased} or name_of(erased.stop).encode() not in found:
        raise SystemExit("The files do not hold exactly the names that were kept.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="PYTHON", help="another checkout's, to measure in the same run")
    parser.add_argument("--open-rooms", action="store_true", help="never close a room, so its receipts stay")
    parser.add_argument("--classes", nargs=2, type=int, default=(1, 12), help="the two sizes of school")
    asked = parser.parse_args()
    costs = []
    for title, python in (("This checkout", sys.executable), ("Beside it", asked.beside)):
        if python:
            print(f"{title}, for each pupil erased:")
            costs.append(
                [asyncio.run(measure(python, classes, asked.open_rooms)) for classes in asked.classes]
            )
    (small, large), *beside = costs
    growth = large.cpu_seconds / small.cpu_seconds, large.megabytes / small.megabytes
    print("The larger against the smaller: {:.1f} times the CPU, {:.1f} times the writing".format(*growth))
    for _, theirs in beside:
        shares = (ours / other for ours, other in zip(large, theirs, strict=True))
        print(
            "As a share of the other's: {:.3f} of the CPU, {:.3f} of the writing, {:.3f} of the wait".format(
                *shares
            )
        )
    if large.wait_seconds >= WAIT_SECONDS or max(growth) > GROWTH:
        raise SystemExit("A target was missed.")


if __name__ == "__main__":
    main()
