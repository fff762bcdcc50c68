"""Times the head's page for a school's year, from cold, and a backup, with a live room beside each.

python bench/school.py [CLASSES] [GAMES] [--runs N]

A few Climbs are played by the real rules, and copied to make the year. The copies have their players, scores
and ledger, but not their events, which neither the page nor its levels read.
Exits with 1 if a target is missed.
"""

import asyncio
import json
import operator
import os
import shutil
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from load import servers
from load.clients import School, school
from reports import PUPILS, WAIT_SECONDS, play_a_climb, spread, waits_during
from sqlalchemy import Connection, Table, insert, literal, select

from class24.levels.backlog import catch_up
from class24.levels.keeper import Keeper
from class24.services import class_steps
from class24.services.school import OWNER
from class24.store import backlog
from class24.store.database import open_database, utc_now
from class24.store.levels_schema import ledger
from class24.store.schema import games, players, rooms, scores
from class24.store.sqlite import FILE_NAME

PAGE_SECONDS = 1
PLAYED = 6
UNFOLDED = 3  # games since the stored standings: the most that a class's rooms leave, at 15 hands a game
PAGE, BACKUPS = "/teacher/school", "/api/backups"


def copy(db: Connection, table: Table, which: dict[str, object], **changed: object) -> None:
    """Those rows, with these columns changed, and new ids unless they are among them."""
    kept = [column for column in table.c if column.name not in {"id", *changed}]
    values = [
        value if hasattr(value, "type") else literal(value, table.c[name].type)
        for name, value in changed.items()
    ]
    rows = select(*kept, *values).filter_by(**which)
    db.execute(insert(table).from_select([*kept, *changed], rows))


def copy_game(db: Connection, game: int, number: int, class_index: int, days_ago: float) -> None:
    """As the game with this id, in a room of its own."""
    old, code = db.scalar(select(games.c.room_code).filter_by(id=game)), f"c{number}"
    moved, at = (number - game) * PUPILS, utc_now() - timedelta(days_ago)
    copy(db, rooms, {"code": old}, code=code, class_id=class_index + 1, closed=True)
    pupil = players.c.pupil_id + class_index * PUPILS
    copy(db, players, {"room_code": old}, id=players.c.id + moved, room_code=code, pupil_id=pupil)
    copy(db, games, {"id": game}, id=number, room_code=code, started_at=at, finished_at=at)
    copy(db, scores, {"game_id": game}, game_id=number, player_id=scores.c.player_id + moved)
    copy(
        db,
        ledger,
        {"game_id": game},
        game_id=number,
        player_id=ledger.c.player_id + moved,
        at=at,
        recalled=False,
    )


def store_a_school(data: Path, classes: int, count: int) -> None:
    with closing(open_database(data)) as database:
        keeper, random, pupils = Keeper(database, operator.call), Random(24), list[int]()
        with database.writing() as db:
            for number in range(classes):
                class_id = class_steps.add_class(db, f"Class {number + 1:02}", [OWNER.id], OWNER.school_id).id
                pupils += class_steps.add_pupils(db, class_id, [(f"Pupil {n}", None) for n in range(PUPILS)])
            played = [play_a_climb(db, 1, random) for _ in range(PLAYED)]
            for game in played:
                backlog.add_game(db, game)
        catch_up(keeper, 1)
        for day in range(count):
            if day == count - UNFOLDED:
                keeper.standings(pupils)
            with database.writing() as db:
                for index in range(1 if day < PLAYED else 0, classes):  # The first has the real ones.
                    number = PLAYED + 1 + day * classes + index
                    copy_game(db, played[day % PLAYED], number, index, 300 * (1 - day / count))
    with closing(sqlite3.connect(data / FILE_NAME)) as db:
        ((stored, lines),) = db.execute("SELECT (SELECT count(*) FROM games), count(*) FROM ledger")
    megabytes = (data / FILE_NAME).stat().st_size / 1e6
    print(f"{classes} classes of {PUPILS}: {stored} games, {lines} lines of the ledger, {megabytes:.0f} MB")


async def ask(whole: School, method: str, path: str, replies: list[bytes]) -> float:
    start, headers = perf_counter(), {"Authorization": f"Bearer {servers.KEY}"}
    async with whole.http.request(method, path, headers=headers, raise_for_status=True) as response:
        last = b""
        async for piece in response.content.iter_any():
            last = piece
    replies.append(last)
    return perf_counter() - start


async def once(data: Path) -> dict[str, tuple[float, float]]:
    """On a new server: the seconds that each takes, and a command's longest wait meanwhile."""
    results, replies = {}, list[bytes]()
    with servers.class24(data) as server:
        async with school(server) as whole:
            room = await whole.room(PUPILS, seconds=None)

            async def timed(name: str, method: str, path: str) -> None:
                work = asyncio.ensure_future(ask(whole, method, path, replies))
                waits = await waits_during(work, room.teacher)
                results[name] = work.result(), max(waits)

            await timed("The head's page, first", "GET", PAGE)
            await timed("The head's page, again", "GET", PAGE)
            await timed("Taking a backup", "POST", BACKUPS)
            await timed("Downloading it", "GET", f"{BACKUPS}/{json.loads(replies[-1])['name']}")
    return results


def main() -> None:
    parser = ArgumentParser(description="Times the head's page, and a backup.")
    parser.add_argument("classes", nargs="?", type=int, default=12)
    parser.add_argument("games", nargs="?", type=int, default=180)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the school, which is then made once")
    asked, runs = parser.parse_args(), []
    with TemporaryDirectory() as temporary:
        year = asked.keep or Path(temporary)
        if not (year / FILE_NAME).exists():
            store_a_school(year, asked.classes, asked.games)
        for _ in range(asked.runs):
            with TemporaryDirectory() as data:
                shutil.copytree(year, data, dirs_exist_ok=True)
                os.sync()  # or the server's first commit would flush the whole copy
                runs.append(asyncio.run(once(Path(data))))
    met = True
    print(f"Medians of {asked.runs} runs, and ranges: the time taken; a live room's longest wait meanwhile")
    for name in runs[0] if runs else ():
        times, waits = zip(*(run[name] for run in runs), strict=True)
        print(f"  {name:24} {spread(times):26} {spread(waits)}")
        met &= median(waits) < WAIT_SECONDS and (median(times) < PAGE_SECONDS or "page" not in name)
    if not met:
        raise SystemExit("A target was missed.")


if __name__ == "__main__":
    main()
