"""A hall of tablets that scan the code together, each with a browser's seven connections."""

import asyncio
import re
from random import Random

from aiohttp import ClientError, ClientSession, TCPConnector

from tests.faults.tablet import Tablet, until
from tests.support.loops import run_apart


async def _fetch(http, random, method, url, **options):
    """As the page does, it tries again after a refusal or a cut."""
    while True:
        try:
            async with http.request(method, url, **options) as reply:
                if reply.status != 503:
                    assert reply.ok, await reply.text()
                    return await (reply.json() if method == "POST" else reply.text())
        except ClientError:
            pass
        await asyncio.sleep(random.uniform(1, 4))


async def _arrive(url, code, number, sessions):
    random = Random(number)
    sessions += [
        http := ClientSession(connector=TCPConnector(limit=6, keepalive_timeout=300)),
        ClientSession(),
    ]
    socket = sessions[-1]
    page = await _fetch(http, random, "GET", f"{url}/join/{code}")
    files = re.findall(r'(?:src|href)="(/static[^"]+)"', page)
    await asyncio.gather(*(_fetch(http, random, "GET", url + file) for file in files))
    asked = {"name": f"Pupil {number}", "token": f"{number:022}"}
    seat = await _fetch(http, random, "POST", f"{url}/api/rooms/{code}/players", json=asked)
    tablet = Tablet(socket, url, code, seat["token"], seat["id"])
    tablet.switch_on()
    return tablet


async def _join_together(url, code, pupils):
    sessions = []
    async with asyncio.timeout(240):
        tablets = await asyncio.gather(*(_arrive(url, code, number, sessions) for number in range(pupils)))
        await until(lambda: all(tablet.online for tablet in tablets), 240)
    online = {tablet.id for tablet in tablets if tablet.online}
    await asyncio.gather(*(tablet.switch_off() for tablet in tablets))
    await asyncio.gather(*(session.close() for session in sessions))
    return online


def join_together(server, code, pupils):
    """The players who were all in the room at one time."""
    return run_apart(_join_together(server.url, code, pupils))
