"""Pupils on real WebSockets. They read a view only when they need it, so that they slow no server down."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Any
from uuid import uuid4

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector, WSMsgType

from class24 import solve

from .servers import KEY, Server

Json = dict[str, Any]


@cache
def _expression(values: tuple[int, ...], right: bool) -> str:
    return str(solve(values)[0]) if right else ("-" if sum(values) == 24 else "+").join(map(str, values))


class Client:
    def __init__(self, socket: ClientWebSocketResponse, token: str) -> None:
        self._socket, self._token, self._numbers = socket, token, count()
        self._replies: dict[int, asyncio.Future[Json]] = {}
        self._view = ""
        self.seated = asyncio.Event()
        self.reader = asyncio.create_task(self._read())

    @property
    def view(self) -> Json:
        return dict(json.loads(self._view)[1])

    async def _read(self) -> None:
        async for message in self._socket:
            text = message.data if message.type == WSMsgType.TEXT else ""
            if text.startswith('42["view"'):
                self._view = text[2:]
                self.seated.set()
            elif text.startswith("43"):
                number, _, reply = text[2:-1].partition("[")
                self._replies.pop(int(number)).set_result(json.loads(reply))
            elif text == "2":
                await self._socket.send_str("3")
            elif text.startswith("0"):
                await self._socket.send_str("40" + json.dumps({"token": self._token}))

    async def send(self, command: Json) -> Json:
        number = next(self._numbers)
        self._replies[number] = asyncio.get_running_loop().create_future()
        reply = self._replies[number]
        await self._socket.send_str(f"42{number}" + json.dumps(["command", {"id": uuid4().hex, **command}]))
        return await reply

    async def close(self) -> None:
        await self._socket.close()
        self.reader.cancel()

    def answer(self, right: bool) -> Json:
        deal = self.view["deal"]
        values = tuple(card["value"] for card in deal["cards"])
        return {"type": "answer", "deal": deal["id"], "expression": _expression(values, right)}


@dataclass
class Room:
    code: str
    teacher: Client
    pupils: list[Client]


@dataclass
class School:
    server: Server
    http: ClientSession
    clients: list[Client] = field(default_factory=list)

    async def call(self, method: str, path: str, body: Json | None = None) -> Json:
        headers = {"Authorization": f"Bearer {KEY}"}
        async with self.http.request(method, path, json=body, headers=headers) as response:
            return dict(await response.json())

    async def connect(self, code: str, token: str) -> Client:
        socket = await self.http.ws_connect(f"/socket.io/?EIO=4&transport=websocket&room={code}")
        self.clients.append(client := Client(socket, token))
        return client

    async def room(self, pupils: int, format: str = "race", **settings: object) -> Room:
        """A game that has started, with the projector watching."""
        code, tokens = uuid4().hex, [KEY] * pupils
        if not self.server.bare:
            code = (await self.call("POST", "/api/rooms", {"format": format, "settings": settings}))["code"]
            joins = (
                self.call("POST", f"/api/rooms/{code}/players", {"name": f"Pupil {n}"}) for n in range(pupils)
            )
            tokens = [seat["token"] for seat in await asyncio.gather(*joins)]
        teacher, *seated = await asyncio.gather(*(self.connect(code, token) for token in (KEY, *tokens)))
        await asyncio.gather(*(client.seated.wait() for client in (teacher, *seated)))
        await teacher.send({"type": "start"})
        return Room(code, teacher, seated)

    async def stored_answers(self, room: Room) -> int:
        results = await self.call("GET", f"/api/rooms/{room.code}/results")
        return sum(player["answers"] for player in results["players"])


@asynccontextmanager
async def school(server: Server) -> AsyncIterator[School]:
    async with ClientSession(server.url, connector=TCPConnector(limit=0), raise_for_status=True) as http:
        whole = School(server, http)
        try:
            yield whole
        finally:
            await asyncio.gather(*(client.close() for client in whole.clients))
