"""A tablet that reaches its room as lib/connection.js does, since nginx's timeouts are set for that."""

import asyncio
import json
import time

from aiohttp import ClientError, ClientTimeout, WSMsgType

from tests.faults.tablet import Tablet

PATIENCE, SILENCE = 8, 20  # seconds: for a reply, and for anything at all
NOT_YET = ("restarting", "not_saved")


class Dropped(Exception):
    pass


class Polling:
    """An Engine.IO session. Each begins so."""

    def __init__(self, http, url):
        self._http, self._url = http, url

    async def open(self):
        self._url += "&sid=" + json.loads((await self._ask("GET", PATIENCE))[1:])["sid"]
        return self

    async def upgraded(self):
        async with asyncio.timeout(PATIENCE):
            return WebSocket(await self._http.ws_connect(self._url.replace("=polling", "=websocket")))

    async def send(self, text):
        await self._ask("POST", PATIENCE, text)

    async def receive(self):
        return (await self._ask("GET", SILENCE)).split("\x1e")

    def close(self):
        pass

    async def _ask(self, method, seconds, text=None):
        how = {"data": text, "timeout": ClientTimeout(seconds), "raise_for_status": True}
        async with self._http.request(method, self._url, **how) as response:
            return await response.text()


class WebSocket:
    def __init__(self, socket):
        self._socket, self.send = socket, socket.send_str

    async def open(self):
        await self.send("2probe")
        await self.receive(PATIENCE)
        await self.send("5")

    async def receive(self, seconds=SILENCE):
        message = await self._socket.receive(seconds)
        if message.type != WSMsgType.TEXT:
            raise Dropped
        return [message.data]

    def close(self):
        self._socket._response.close()  # A polite goodbye would wait for a frozen server.


class Device(Tablet):
    """`arrivals` holds each connection's first view, and `put_off` the refusals that made it try again."""

    def __init__(self, http, url, code, token, player=None, polling=False):
        super().__init__(http, url, code, token, player)
        self._url, self._polling = self._url.replace("=websocket", "=polling"), polling
        self.arrivals, self.put_off, self._carried = [], [], {}

    async def reload(self):
        await self.switch_off()
        self.switch_on()

    async def _stay_connected(self):
        while True:
            try:
                await self._connect()
            except* (ClientError, OSError, Dropped):
                pass
            finally:
                self._socket, self.online, self._carried = None, False, {}
            await asyncio.sleep(0.5)

    async def _connect(self):
        line = await Polling(self._http, self._url).open()
        try:
            if not self._polling:
                await (line := await line.upgraded()).open()
            self._socket, self._to_say = line, asyncio.Queue()
            self._say("40" + json.dumps({"token": self._token}))
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._speak(line))
                tasks.create_task(self._lose_patience(time.monotonic()))
                while True:
                    for text in await line.receive():
                        await self._hear(line, text)
        finally:
            line.close()

    def _say(self, text):
        self._to_say.put_nowait(text)

    async def _speak(self, line):
        while True:
            await line.send(await self._to_say.get())

    async def _lose_patience(self, knocked_at):
        while True:
            await asyncio.sleep(0.5)
            waits = [self._carried[number] for number in self.in_flight] if self.online else [knocked_at]
            if any(time.monotonic() - since > PATIENCE for since in waits):
                raise Dropped

    async def _emit(self, number, command):
        """An answer waits for the room, and then for the end of the pause that it reopens in."""
        if self.online and number not in self._carried and not ("deal" in command and self.view["paused"]):
            self._carried[number] = time.monotonic()
            self._say(f"42{number}" + json.dumps(["command", command]))

    async def _hear(self, line, text):
        if text == "2":
            self._say("3")
        elif text == "1" or text.startswith("41"):
            raise Dropped
        elif text.startswith("44"):
            self.put_off.append(json.loads(text[2:])["data"])
            raise Dropped
        elif text.startswith('42["view"'):
            self.views.append(json.loads(text[2:])[1])
            if not self.online:
                self.arrivals.append(self.view)
            self.online = True
            for number, (command, _) in list(self.outbox.items()):
                await self._emit(number, command)
        elif text.startswith("43"):
            if (reply := json.loads(text[text.index("[") :])[0]).get("error") in NOT_YET:
                self.put_off.append(reply)
                raise Dropped
            await super()._hear(line, text)

    @property
    def in_flight(self):
        return self._carried.keys() & self.outbox.keys()
