"""Times a district's standings, from stored games, on the real server over loopback.

python bench/tournament.py [--pupils 10000] [--data FOLDER]

Ten heats of 30 pupils are played by the rules, and each class has all the events of one of them under its
own players. The standings are checked against the points counted while playing. `--data` keeps the school,
and uses it again if it is there. Exits with 1 if the standings take a second.
"""

import argparse
import json
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.request import Request, urlopen

from load.servers import KEY, class24
from msgspec.structs import replace
from sqlalchemy import Connection

from class24.game import commands
from class24.game.events import Event
from class24.game.formats.climb import Skip
from class24.game.moment import Moment
from class24.game.play import Happened, fold, open_game, run, settle
from class24.services.school import OWNER
from class24.store import classes, fixtures, games, rooms, tournaments
from class24.store.database import open_database
from class24.store.sqlite import FILE_NAME
from class24.tournaments import marks
from class24.tournaments.plan import Plan, heat_settings, plan_group

PUPILS, RUNS = 30, 7
MOST_SECONDS = 1
PATH = "/api/tournaments/1"


def play(plan: Plan, random: Random) -> tuple[list[Happened], Counter[int]]:
    """Its players are numbered from 1."""
    players = range(1, PUPILS + 1)

    def moment(now: float) -> Moment:
        return Moment(now, random, {*players}, {*players}, {player: player for player in players})

    game = open_game("climb", heat_settings(plan.group(1), 1, None) | {"wrong_pause_seconds": 0}, moment(0))
    log, points, now = [Happened(0, game.opened)], Counter[int](), 0.0
    skill = {player: random.random() for player in players}
    for player in players:
        run(game, game.admit(player, None, moment(0)), 0, log)
    run(game, game.decide(commands.Start(), None, moment(0)), 0, log)
    settle(game, moment(0), log)
    while not game.finished:
        for hand in game.live_hands():
            (player,), now = hand.players, now + random.random()
            sent: list[commands.Command] = [Skip(hand.id)]
            if random.random() < skill[player]:
                sent = [commands.Answer(hand.id, str(game.dealer.methods(hand.cards)[0]))]
                points[player] += ("easy", "medium", "hard").index(game.dealer.level(hand.cards)) + 1
            if random.random() < 0.3:
                sent.insert(0, commands.Answer(hand.id, "1+1"))
            for command in sent:
                run(game, game.decide(command, player, moment(now)), now, log)
        settle(game, moment(now := now + 3), log)
    return log, points


def for_players(event: Event, ids: list[int]) -> Event:
    if player := getattr(event, "player", None):
        event = replace(event, player=ids[player - 1])
    if players := getattr(event, "players", None):
        event = replace(event, players=tuple(ids[each - 1] for each in players))
    return replace(event, feats=()) if hasattr(event, "feats") else event


def store_class(db: Connection, number: int, played: list[Happened]) -> list[int]:
    class_id = classes.insert_class(db, f"Class {number}", OWNER.school_id).id
    pupils = classes.insert_pupils(db, class_id, [(f"Pupil {n}", None) for n in range(PUPILS)])
    tournaments.enter_classes(db, 1, {class_id: 1})
    code = rooms.add_room(db, class_id, "typed", False, OWNER.id, OWNER.school_id).code
    ids = [rooms.add_player(db, code, f"Pupil {n}", pupil) for n, pupil in enumerate(pupils)]
    log = [Happened(at, for_players(event, ids)) for at, event in played]
    game = fold(log)
    stored = games.StoredGame(games.add_game_row(db, code, game.opened, None), game, 0)
    fixtures.add_fixture(db, code, 1, "heat", 1, 1, f"heat:{class_id}:1")
    games.append(db, stored, log)
    fixtures.save_marks(db, code, stored.seq, marks.encode(marks.marks_of(game)))
    return list(pupils)


def build(folder: Path, size: int) -> None:
    random, counted = Random(24), dict[int, int]()
    plan = Plan((plan_group("", 10, {}, 1, None, random),), lot=24)
    heats = [play(plan, random) for _ in range(10)]
    with closing(open_database(folder)) as database, database.writing() as db:
        tournaments.add_tournament(db, "District cup", 1, None, False, plan, OWNER.school_id)
        for number in range(-(-size // PUPILS)):
            log, points = heats[number % len(heats)]
            counted |= {pupil: points[n] for n, pupil in enumerate(store_class(db, number, log), 1)}
    (folder / "counted.json").write_text(json.dumps(counted))


def timed(url: str, body: object = None) -> tuple[float, bytes]:
    data = None if body is None else json.dumps(body).encode()
    began = perf_counter()
    with urlopen(Request(url, data, {"Authorization": f"Bearer {KEY}"})) as response:
        content = response.read()
    return perf_counter() - began, content


def measure(folder: Path) -> None:
    counted = json.loads((folder / "counted.json").read_text())
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute("DELETE FROM rulings")
        (events,) = db.execute("SELECT count(*) FROM events").fetchone()
    print(f"{len(counted):,} pupils, {events:,} stored events")
    with class24(folder) as server, ThreadPoolExecutor(1) as pool:
        first, content = timed(server.url + PATH)
        assert {str(line["id"]): line["points"] for line in json.loads(content)["pupils"]} == counted
        print(f"  {'Standings, the first after a start':40} {first * 1000:6.0f} ms")

        def show(step: str, path: str) -> float:
            took = median(timed(server.url + path)[0] for _ in range(RUNS))
            print(f"  {step:40} {took * 1000:6.0f} ms")
            return took

        usual = show("Standings", PATH)
        show("The display", f"{PATH}/display")
        timed(f"{server.url}{PATH}/rulings", {"kind": "void", "hand": 1})
        voided = show("Standings with a voided hand", PATH)
        asking, waits = pool.submit(timed, server.url + PATH), []
        while not asking.done():
            waits.append(timed(f"{server.url}/healthz")[0])
            sleep(0.005)
        print(f"  {'The longest wait of another request':40} {max(waits) * 1000:6.0f} ms")
    if max(first, usual, voided) >= MOST_SECONDS:
        raise SystemExit("A target was missed.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--pupils", type=int, default=10_000)
    parser.add_argument("--data", type=Path)
    asked = parser.parse_args()
    with TemporaryDirectory() as temporary:
        school = asked.data or Path(temporary)
        if not (school / "counted.json").exists():
            build(school, asked.pupils)
        measure(school)
