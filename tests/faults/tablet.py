"""A client that behaves as the pages do: it reconnects, and resends each command until it is answered."""

import asyncio
import json
from contextlib import suppress
from itertools import count
from uuid import uuid4

from aiohttp import ClientError, WSMsgType


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (found := condition()):
            await asyncio.sleep(0.005)
    return found


class Tablet:
    def __init__(self, http, url, code, token, player=None):
        self.id, self.views, self.answered, self.outbox, self.resent = player, [], [], {}, 0
        self._http, self._token, self._numbers = http, token, count()
        self._url = f"{url}/socket.io/?EIO=4&transport=websocket&room={code}"
        self._socket = self._running = None
        self.online = False

    @property
    def view(self):
        return self.views[-1]

    def switch_on(self):
        self._running = asyncio.create_task(self._stay_connected())

    async def switch_off(self):
        self._running.cancel()
        await asyncio.gather(self._running, return_exceptions=True)

    async def send(self, type, **fields):
        return await self.send_again({"id": uuid4().hex, "type": type, **fields})

    async def send_again(self, command):
        number, reply = next(self._numbers), asyncio.get_running_loop().create_future()
        self.outbox[number] = command, reply
        if self._socket:
            await self._emit(number, command)
        return await asyncio.shield(reply)

    async def _emit(self, number, command):
        with suppress(ClientError, OSError):
            await self._socket.send_str(f"42{number}" + json.dumps(["command", command]))

    async def _stay_connected(self):
        while True:
            try:
                async with self._http.ws_connect(self._url) as socket:
                    async for message in socket:
                        if message.type == WSMsgType.TEXT:
                            await self._hear(socket, message.data)
            except (ClientError, OSError):
                pass
            finally:
                self._socket, self.online = None, False
            await asyncio.sleep(0.5)

    async def _hear(self, socket, text):
        if text.startswith("0"):
            await socket.send_str("40" + json.dumps({"token": self._token}))
        elif text == "2":
            await socket.send_str("3")
        elif text.startswith("40"):
            self._socket, self.resent = socket, self.resent + len(self.outbox)
            for number, (command, _) in list(self.outbox.items()):
                await self._emit(number, command)
        elif text.startswith('42["view"'):
            self.views.append(json.loads(text[2:])[1])
            self.online = True
        elif text.startswith("43"):
            number, _, reply = text[2:-1].partition("[")
            command, waiting = self.outbox.pop(int(number))
            self.answered.append((command, json.loads(reply)))
            waiting.set_result(json.loads(reply))

    def judged(self):
        """The replies to the answers that count, each once."""
        replies = {command["id"]: reply for command, reply in self.answered}
        return [reply for reply in replies.values() if reply.get("verdict", "unreadable") != "unreadable"]
