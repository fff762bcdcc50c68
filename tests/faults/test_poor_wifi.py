"""Forty pupils, each behind a loopback proxy that delays, stalls and drops."""

import asyncio
import time
from contextlib import suppress
from random import Random

from aiohttp import ClientSession

from tests.faults.tablet import Tablet, until
from tests.support.loops import run_apart
from tests.support.server import KEY
from tests.support.sockets import right_answer, wrong_answer

JITTER, DROPOUT, HANDS = 0.3, 5, 3


class Wifi:
    """One tablet's link. It drops out at the worst moment: with a verdict on its way back."""

    def __init__(self, port, random):
        self._port, self._random, self._back_at = port, random, 0
        self._verdicts_left, self.cuts = random.randint(1, 2), random.random() < 0.5

    async def open(self):
        self.listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        return f"http://127.0.0.1:{self.listener.sockets[0].getsockname()[1]}"

    async def _connect(self, from_tablet, to_tablet):
        with suppress(OSError, asyncio.CancelledError):
            if time.monotonic() >= self._back_at:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
                await asyncio.gather(self._pass(from_tablet, to_server), self._pass(from_server, to_tablet))
        to_tablet.close()

    async def _pass(self, reader, writer):
        try:
            while data := await reader.read(65_536):
                if b'"verdict"' in data:
                    self._verdicts_left -= 1
                    if self._verdicts_left == 0:
                        self._back_at = time.monotonic() + DROPOUT
                        if self.cuts:
                            return
                await asyncio.sleep(max(self._random.uniform(0, JITTER), self._back_at - time.monotonic()))
                writer.write(data)
        finally:
            writer.close()


async def work(pupil):
    done = None
    while pupil.view["phase"] != "finished":
        if pupil.view["phase"] == "playing" and (deal := pupil.view["deal"]) != done:
            for answer in (wrong_answer, right_answer):
                await pupil.send("answer", deal=deal["id"], expression=answer(deal))
            done = deal
        await asyncio.sleep(0.02)


async def play(server, code):
    random = Random(24)
    links = [Wifi(server.port, random) for _ in range(40)]
    seats = [server.join(code, f"Pupil {number}") for number in range(40)]
    async with ClientSession() as http, asyncio.timeout(180):
        pupils = [
            Tablet(http, await link.open(), code, seat["token"], seat["id"])
            for link, seat in zip(links, seats, strict=True)
        ]
        everybody = [teacher := Tablet(http, server.url, code, KEY), *pupils]
        for tablet in everybody:
            tablet.switch_on()
        await until(lambda: all(tablet.online for tablet in everybody))
        await teacher.send("start")
        await asyncio.gather(*map(work, pupils))
        await asyncio.gather(*(tablet.switch_off() for tablet in everybody))
    for link in links:
        link.listener.close()
    return pupils, links


def test_forty_pupils_finish_a_game_with_nothing_lost_or_doubled(server):
    clocks = {"seconds": None, "grace_seconds": 600, "wrong_pause_seconds": 0, "reveal_seconds": 0.2}
    code = server.open_room(max_hands=HANDS, **clocks)
    pupils, links = run_apart(play(server, code))

    stored = {player["id"]: player for player in server.results(code)["players"]}
    for pupil, link in zip(pupils, links, strict=True):
        replies, player = pupil.judged(), stored[pupil.id]
        assert not pupil.outbox
        assert pupil.resent or not link.cuts
        assert player["answers"] == len(replies) > 0
        assert player["stars"] == sum(reply["verdict"] == "correct" for reply in replies)
        assert player["score"] == 4 * sum(reply["won"] for reply in replies)
    assert sum(player["score"] for player in stored.values()) == 4 * HANDS
