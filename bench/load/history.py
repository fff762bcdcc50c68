"""A year of stored games, and ten times that: one game is played, and then copied in the database."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from class24.store.sqlite import FILE_NAME

from . import servers
from .answers import CLASS, burst
from .clients import school

_PUPILS = 30
_NOISE = 1.5  # a time has grown when it is this many times what it was
# What differs in copy number n. Codes that begin with 0 are never given to a room.
_CODE = "printf('0%05d', n)"
_MOVED = {"code": _CODE, "room_code": _CODE, "game_id": "1000 * n + game_id"}
_MOVED |= {"id": "1000 * n + id", "player_id": "1000 * n + player_id"}
_TABLES = ("rooms", "players", "seats", "games", "events", "receipts", "scores", "team_scores")


async def _play_a_deck(data: Path) -> None:
    with servers.class24(data) as server:
        async with school(server) as whole:
            room = await whole.room(_PUPILS)
            for hand in range(13):
                await burst(whole, room, right=hand % 3 > 0)


def _fill(played: Path, data: Path, first: int, last: int) -> None:
    with closing(sqlite3.connect(data / FILE_NAME)) as db:
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-200000")
        db.execute("ATTACH ? AS played", (str(played / FILE_NAME),))
        db.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
        db.executemany("INSERT INTO copies VALUES (?)", ((n,) for n in range(first + 1, last + 1)))
        for table in _TABLES:
            columns = ", ".join(
                _MOVED.get(row[1], row[1]) for row in db.execute(f"PRAGMA table_info({table})")
            )
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM copies CROSS JOIN played.{table}")
        db.commit()
        db.execute("PRAGMA main.journal_mode=WAL")


def _start_seconds(data: Path) -> float:
    with servers.class24(data) as server:
        return server.start_seconds


async def _compare(data: Path, empty: Path, games: int) -> bool:
    """The two databases take turns, so that a busy machine slows both."""
    starts = [(_start_seconds(data), _start_seconds(empty)) for _ in range(4)]
    with servers.class24(data) as server, servers.class24(empty) as new_server:
        async with school(server) as old, school(new_server) as new:
            old_room, new_room = await old.room(CLASS), await new.room(CLASS)
            bursts = [(await burst(old, old_room, True), await burst(new, new_room, True)) for _ in range(11)]
            megabytes = server.megabytes(), new_server.megabytes()
    start, new_start = map(min, zip(*starts, strict=True))
    answers, new_answers = (median(times) for times in zip(*bursts, strict=True))
    print(
        f"{games} games ({(data / FILE_NAME).stat().st_size / 1e6:.0f} MB), and none:"
        f" start {start:.2f} s and {new_start:.2f} s,"
        f" {CLASS} answers {answers:.0f} ms and {new_answers:.0f} ms,"
        f" memory {megabytes[0]:.0f} MB and {megabytes[1]:.0f} MB"
    )
    return bool(start <= new_start * _NOISE and answers <= new_answers * _NOISE)


async def stored_games() -> bool:
    with TemporaryDirectory() as folder:
        played, data, empty = (Path(folder, name) for name in ("played", "data", "empty"))
        await _play_a_deck(played)
        _start_seconds(data)  # which makes its tables
        met = True
        for first, last in ((0, 2000), (2000, 20_000)):
            await asyncio.to_thread(_fill, played, data, first, last)
            met &= await _compare(data, empty, last)
    return met
