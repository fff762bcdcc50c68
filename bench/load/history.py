"""A year of stored games, and ten times that: one game is played, and then copied in the database."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from class24.store.database import FILE_NAME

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


async def _measure(data: Path, games: int) -> list[float]:
    starts = []
    for _ in range(3):
        with servers.class24(data) as server:
            starts.append(server.start_seconds)
    with servers.class24(data) as server:
        async with school(server) as whole:
            room = await whole.room(CLASS)
            answers = median([await burst(whole, room, right=True) for _ in range(9)])
            start = perf_counter()
            await whole.call("GET", "/api/rooms")
            listing, megabytes = (perf_counter() - start) * 1000, server.megabytes()
            await whole.call("DELETE", f"/api/rooms/{room.code}")
    print(
        f"{games} games ({(data / FILE_NAME).stat().st_size / 1e6:.0f} MB): start {min(starts):.2f} s,"
        f" {CLASS} answers {answers:.1f} ms, list of rooms {listing:.0f} ms, memory {megabytes:.0f} MB"
    )
    return [min(starts), answers]


async def stored_games() -> bool:
    with TemporaryDirectory() as folder:
        played, data = Path(folder, "played"), Path(folder, "data")
        await _play_a_deck(played)
        empty, met = await _measure(data, 0), True
        for first, last in ((0, 2000), (2000, 20_000)):
            await asyncio.to_thread(_fill, played, data, first, last)
            times = await _measure(data, last)
            met &= all(now <= then * _NOISE for now, then in zip(times, empty, strict=True))
    return met
