"""The server is killed at random moments while every format is being played."""

import asyncio
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from aiohttp import ClientSession

from class24.game.rating.hands import outcome_of_work
from class24.game.rating.learner import Learner
from tests.faults.tablet import Tablet, until
from tests.support.climbing import climbers_answer
from tests.support.server import KEY, Server, eventually
from tests.support.sockets import right_answer, values_of, wrong_answer
from tests.support.stored import query

KILLS = 25  # for each server
FORMATS = ("race", "tables", "contest", "methods")
NAMES = [f"Pupil {number}" for number in range(6)]
SETTINGS = {"teams": 2, "wrong_pause_seconds": 0, "seconds": 600, "grace_seconds": 600}
CLOCKS = {"think_seconds": 600, "buzz_seconds": 600, "floor_seconds": 600, "reveal_seconds": None}


class Game:
    def __init__(self, http, server, format, random):
        self.server, self.format, self.random = server, format, random
        self.code = self.open_room()
        seats = [server.join(self.code, name) for name in NAMES]
        self.teacher = Tablet(http, server.url, self.code, KEY)
        self.pupils = [Tablet(http, server.url, self.code, seat["token"], seat["id"]) for seat in seats]
        self.everybody = [self.teacher, *self.pupils]
        self.earlier = Counter()  # answers in the games before this one

    def open_room(self):
        return self.server.open_room(self.format, **SETTINGS, **CLOCKS)

    async def connect(self):
        for tablet in self.everybody:
            tablet.switch_on()
        await until(lambda: all(tablet.online and not tablet.outbox for tablet in self.everybody))

    async def carry_on(self):
        if self.teacher.view["phase"] == "finished":
            self.earlier = Counter({pupil.id: len(pupil.judged()) for pupil in self.pupils})
            assert (await self.teacher.send("new_game", format=self.format, keep_settings=True))["ok"]
            await until(lambda: self.teacher.view["phase"] == "lobby")
        assert (await self.teacher.send("resume" if self.teacher.view["paused"] else "start"))["ok"]
        await until(lambda: all(t.view["phase"] != "lobby" and not t.view["paused"] for t in self.everybody))

    async def play(self, tablet):
        while True:
            await asyncio.sleep(self.random.uniform(0, 0.25 if tablet is self.teacher else 0.05))
            phase, deal = tablet.view["phase"], tablet.view["deal"]
            if tablet is self.teacher:
                if phase in ("playing", "thinking", "reveal"):
                    await tablet.send("next", step=tablet.view["step"])
            elif phase == "picking":
                await tablet.send("pick", tile=tablet.view["board"][0]["id"])
            elif phase == "buzzing":
                await tablet.send("buzz", deal=deal["id"])
            elif phase in ("playing", "answering"):
                answer = self.random.choice([right_answer, wrong_answer, wrong_answer])(deal)
                await tablet.send("answer", deal=deal["id"], expression=answer)

    def stored(self):
        players = self.server.results(self.code)["players"]
        return {player["id"]: player["answers"] + self.earlier[player["id"]] for player in players}

    async def check_after_restart(self, seen):
        stored = self.stored()
        for pupil in self.pupils:
            assert 0 <= stored[pupil.id] - len(pupil.judged()) <= len(pupil.outbox)
            seen["in flight"] += len(pupil.outbox)

        last = {tablet: tablet.view for tablet in self.everybody}
        await self.connect()
        for tablet, before in last.items():
            view = tablet.view
            assert view["paused"] or self.teacher.view["phase"] == "finished"
            if before["deal"] and view["deal"]:
                assert view["deal"]["id"] >= before["deal"]["id"]
                if view["seq"] == before["seq"] + 1 and view["paused"]:  # Only the pause is new.
                    assert view["deal"]["id"] == before["deal"]["id"]
                    assert (view["phase"], view["clock"]) == (before["phase"], before["clock"])
                    seen["same hand"] += 1

            remembered = [pair for pair in tablet.answered if pair[1].get("error") != "too_fast"]
            for command, reply in remembered[-1:] + self.random.sample(remembered, min(2, len(remembered))):
                assert await tablet.send_again(command) == reply
        assert self.stored() == {pupil.id: len(pupil.judged()) for pupil in self.pupils}


class Climb(Game):
    """For a class, so that the teacher can ask for each pupil's level."""

    def open_room(self):
        self.seen, self.skips = {}, Counter()  # the hands, by deal; the skips, by tablet
        listed = {"name": "3B", "pupils": [{"name": name} for name in NAMES]}
        made = self.server.teacher("POST", "/api/classes", listed).json()
        self.pages = [f"/api/pupils/{pupil['id']}" for pupil in made["pupils"]]
        new = {"format": "climb", "class": made["id"], "settings": {"reveal_seconds": 0.01}}
        return self.server.teacher("POST", "/api/rooms", new).json()["code"]

    async def play(self, tablet):
        """Only a pupil's first three hasty skips move their level."""
        while True:
            await asyncio.sleep(self.random.uniform(0, 0.1))
            view = tablet.view
            if view["phase"] == "playing" and (deal := view["deal"]):  # The teacher has none.
                self.seen[deal["id"]] = view
                if self.skips[tablet] < 3 and self.random.random() < 0.25:
                    self.skips[tablet] += 1
                    await tablet.send("skip", deal=deal["id"])
                else:
                    await tablet.send("answer", deal=deal["id"], expression=climbers_answer(view))

    def folded(self, commands):
        """The rating and stars that these answers and skips make, by the rule alone."""
        learner, ended = Learner(), {}
        for command in commands:
            ended.setdefault(command["deal"], command["type"] == "answer")
        for deal, solved in ended.items():
            values, rules = values_of(self.seen[deal]["deal"]), self.seen[deal]["rules"]
            learner = learner.after(outcome_of_work(values, rules["target"], rules["signs"], solved=solved))
        return learner.rating_for(), sum(ended.values())

    def check_levels(self):
        """A command that was in flight is wholly in a level, or not at all."""
        for pupil, path in zip(self.pupils, self.pages, strict=True):
            acknowledged = [command for command, reply in pupil.answered if reply["ok"]]
            in_flight = [command for command, _ in pupil.outbox.values()]
            page = self.server.teacher("GET", path).json()
            assert (page["rating"], page["stars"]) in map(
                self.folded, (acknowledged, acknowledged + in_flight)
            )

    async def check_after_restart(self, seen):
        self.check_levels()
        await super().check_after_restart(seen)
        self.check_levels()


async def play_and_kill(server, random):
    seen = Counter()
    async with ClientSession() as http:
        games = [Game(http, server, format, random) for format in FORMATS]
        games.append(Climb(http, server, "climb", random))
        tablets = [tablet for game in games for tablet in game.everybody]
        await asyncio.gather(*(game.connect() for game in games))
        for _ in range(KILLS):
            await asyncio.gather(*(game.carry_on() for game in games))
            playing = [asyncio.create_task(game.play(t)) for game in games for t in game.everybody]
            await asyncio.sleep(random.uniform(0.02, 0.45))
            server.kill()
            assert not [task.exception() for task in playing if task.done()]
            for task in playing:
                task.cancel()
            await until(lambda: not any(tablet.online for tablet in tablets))
            await asyncio.gather(*(tablet.switch_off() for tablet in tablets))
            assert "Traceback" not in server.output, server.output
            server.start()
            await asyncio.gather(*(game.check_after_restart(seen) for game in games))
        await asyncio.gather(*(tablet.switch_off() for tablet in tablets))
    return games, seen


@pytest.mark.long
def test_no_acknowledged_answer_is_lost_or_doubled_in_fifty_kills(tmp_path_factory, engine):
    """Two servers share the kills, since most of the time goes on starting."""
    with ThreadPoolExecutor() as pool:
        servers = [Server(tmp_path_factory.mktemp("killed"), engine=engine) for _ in range(2)]
        list(pool.map(survive_kills, servers, (1, 2)))


def survive_kills(server, seed):
    with server:
        games, seen = asyncio.run(play_and_kill(server, Random(seed)))
    for game in games:
        assert any(pupil.judged() for pupil in game.pupils)
        for tablet in game.everybody:
            numbers = [view["seq"] for view in tablet.views]
            assert numbers == sorted(numbers)
    assert seen["in flight"]
    assert seen["same hand"]


def test_a_room_reopens_paused_on_its_hand_with_about_the_time_that_was_left(own_server, classroom):
    rooms = [classroom(format, 4, on=own_server, teams=2, seconds=600) for format in (*FORMATS, "climb")]
    began = time.monotonic()
    before = [room.start().pupils[0].view for room in rooms]
    # Nothing happens, so only the saving of the clock itself can keep this time. It is done every 2 s.
    eventually(lambda: not query(own_server.place, "SELECT id FROM games WHERE clock <= 3"))
    own_server.kill()
    longest = time.monotonic() - began
    own_server.start()

    for room, view in zip(rooms, before, strict=True):
        pupil = room.connect(room.pupils[0].token)
        assert pupil.view["paused"]
        assert pupil.view["deal"] == view["deal"] | {"cards": []}
        assert pupil.view["clock"] == view["clock"]
        assert 3 < pupil.view["now"] < longest
        room.connect(KEY).must("resume")
        assert pupil.sees(paused=False)["deal"] == view["deal"]
