"""Races in play behind nginx, and a count of them that owes nothing to the server's own."""

import asyncio
import json
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from random import Random

from aiohttp import ClientSession, TCPConnector

from class24 import solve
from tests.district.device import NOT_YET, Device
from tests.faults.tablet import until
from tests.support.postgres import query
from tests.support.server import KEY
from tests.support.sockets import right_answer, wrong_answer

_RANDOM = Random(24)
HANDS = [hand for hand in ([_RANDOM.randint(1, 10) for _ in range(4)] for _ in range(160)) if solve(hand)][
    :100
]
SETTINGS = {"hands": HANDS, "teams": 0, "seconds": 3600, "grace_seconds": 3600, "wrong_pause_seconds": 0}
PUPILS, CARDS = 3, 4
_EVENTS = """SELECT seq, type, data FROM events JOIN games ON games.id = game_id
    WHERE room_code = %s ORDER BY seq"""


class Race:
    """The pupils of a room all answer at one moment, so that every hand is fought for."""

    def __init__(self, http, district, random, polling):
        self.district, self.random, self.code = district, random, district.open_room(**SETTINGS)
        seats = [district.join(self.code, f"Pupil {number}") for number in range(PUPILS)]
        self.teacher = Device(http, district.url, self.code, KEY, polling=polling)
        self.pupils = [Device(http, district.url, self.code, s["token"], s["id"], polling) for s in seats]
        self.everybody = [self.teacher, *self.pupils]
        self._sending = set()

    @property
    def online(self):
        return all(device.online for device in self.everybody)

    @property
    def in_play(self):
        return self.online and not any(device.view["paused"] for device in self.everybody)

    @property
    def judged(self):
        return sum(len(pupil.judged()) for pupil in self.pupils)

    async def start(self):
        for device in self.everybody:
            device.switch_on()
        await until(lambda: self.online)
        assert (await self.teacher.send("start"))["ok"]
        await until(lambda: all(device.view["deal"] for device in self.everybody))

    def answer(self, right=0.5):
        """Each pupil who has cards to look at, online or not, and is not waiting for a reply."""
        for pupil in self.pupils:
            view = pupil.view
            if view["phase"] == "playing" and not view["paused"] and not pupil.outbox:
                expression = (right_answer if self.random.random() < right else wrong_answer)(view["deal"])
                self._send(pupil.send("answer", deal=view["deal"]["id"], expression=expression))

    def lose_an_acknowledgement(self):
        """A kill seldom falls between a commit and its reply, so a tablet also acts as if it had."""
        pupil = self.random.choice(self.pupils)
        if pupil.answered and not pupil.outbox:
            self._send(pupil.send_again(pupil.answered[-1][0]))

    def teach(self):
        view = self.teacher.view
        if self.teacher.online and not self.teacher.outbox:
            if view["paused"]:
                self._send(self.teacher.send("resume"))
            elif view["phase"] == "reveal":
                self._send(self.teacher.send("next", step=view["step"]))

    async def play(self, pace):
        while True:
            self.answer()
            for _ in range(4):
                await asyncio.sleep(self.random.uniform(0, pace / 2))
                self.teach()

    async def settle(self):
        """Until everybody is back, and every command has its reply."""
        async with asyncio.timeout(90):
            while not self.in_play or self._sending or any(each.outbox for each in self.everybody):
                if self.teacher.view["paused"]:
                    self.teach()
                await asyncio.sleep(0.05)

    def _send(self, sending):
        self._sending.add(task := asyncio.create_task(sending))
        task.add_done_callback(self._sending.discard)

    def stored(self):
        return query(self.district.database, _EVENTS, [self.code])

    def check(self):
        """What the tablets were told, against the rows in PostgreSQL and against the teacher's results."""
        rows = self.stored()
        stored = defaultdict(list)
        for _, kind, data in rows:
            stored[kind].append(json.loads(data))
        told = [
            (pupil.id, command["deal"], reply) for pupil in self.pupils for command, reply in _once(pupil)
        ]
        assert {reply.get("error") for *_, reply in told} <= {None, "old_deal"}
        told = [(player, deal, reply) for player, deal, reply in told if reply["ok"]]

        answers = Counter((player, deal, reply["verdict"]) for player, deal, reply in told)
        saved = Counter((event["player"], event["deal"], event["verdict"]) for event in stored["answered"])
        assert not answers - saved, f"Acknowledged and lost: {answers - saved}"
        assert not saved - answers, f"Counted twice, or after a refusal: {saved - answers}"

        solved = sorted({deal for _, deal, verdict in answers if verdict == "correct"})
        winners = sorted((deal, player) for player, deal, reply in told if reply["won"])
        assert [deal for deal, _ in winners] == solved, f"Not one winner to a hand: {winners}"
        assert sorted((e["deal"], e["player"]) for e in stored["scored"] if e.get("points")) == winners

        won, sent = Counter(player for _, player in winners), Counter(player for player, *_ in told)
        results = {p["id"]: (p["score"], p["answers"]) for p in self.district.results(self.code)["players"]}
        assert results == {pupil.id: (CARDS * won[pupil.id], sent[pupil.id]) for pupil in self.pupils}

        assert [seq for seq, *_ in rows] == list(range(rows[0][0], rows[-1][0] + 1))
        for device in self.everybody:
            assert {each["error"] for each in device.put_off} <= set(NOT_YET), "A page would have given up"
            numbers = [view["seq"] for view in device.views]
            assert numbers == sorted(numbers), "A device was shown the past"
            assert numbers[-1] <= rows[-1][0], "A device was shown what was never saved"


def _once(device):
    first = {}
    for command, reply in device.answered:
        assert first.setdefault(command["id"], (command, reply))[1] == reply, "One command had two replies"
    return first.values()


class Lesson:
    """Some races at once."""

    def __init__(self, races):
        self.races = races
        self.devices = [device for race in races for device in race.everybody]

    @asynccontextmanager
    async def playing(self, pace=0.4):
        """`pace` is the mean of the seconds between a room's rounds of answers."""
        async with asyncio.TaskGroup() as tasks:
            playing = [tasks.create_task(race.play(pace)) for race in self.races]
            yield
            for task in playing:
                task.cancel()

    async def goes_on(self):
        """Until every room is in play, and has judged more answers."""
        await until(lambda: all(race.in_play for race in self.races), 90)
        before = [race.judged for race in self.races]
        await until(lambda: all(race.judged > had for race, had in zip(self.races, before, strict=True)), 90)


@asynccontextmanager
async def lesson_in(district, rooms, seed=1, polling=lambda number: False):
    """Started races, which are checked at the end. `polling` says which rooms have no WebSockets."""
    random = Random(seed)
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        lesson = Lesson([Race(http, district, Random(random.random()), polling(n)) for n in range(rooms)])
        try:
            await asyncio.gather(*(race.start() for race in lesson.races))
            yield lesson
            await asyncio.gather(*(race.settle() for race in lesson.races))
        finally:
            await asyncio.gather(*(device.switch_off() for device in lesson.devices))
    for race in lesson.races:
        race.check()
