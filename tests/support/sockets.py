"""Real Socket.IO clients, and a room full of them."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import engineio
import socketio

from class24 import solve
from tests.support.server import KEY, eventually


def values_of(deal):
    return [card["value"] for card in deal["cards"]]


def right_answer(deal, which=0, target=24):
    return str(solve(values_of(deal), target=target)[which])


def wrong_answer(deal):
    values = values_of(deal)
    return ("-" if sum(values) == 24 else "+").join(map(str, values))


class _InOrder(engineio.Client):
    """The library would handle each message on a thread of its own, so that one could overtake another."""

    def _trigger_event(self, event, *arguments, run_async=False, **options):
        return super()._trigger_event(event, *arguments, **options)

    def disconnect(self, abort=False, reason=None):
        """A WebSocket is dropped, since a polite goodbye can take three seconds."""
        if self.ws:
            self.ws.abort()
        super().disconnect(abort, reason)


class Socket(socketio.Client):
    def __init__(self):
        super().__init__(reconnection=False, handle_sigint=False)

    def _engineio_client_class(self):
        return _InOrder


class Client:
    def __init__(self, url, code, token, player=None, transports=("websocket",), headers=None):
        self.id, self.token, self.views, self.socket = player, token, [], Socket()
        self.me = self.gone = self.refused = None
        self.socket.on("view", self.views.append)
        for event, field in (("me", "me"), ("gone", "gone"), ("connect_error", "refused")):
            self.socket.on(event, lambda message=None, field=field: setattr(self, field, message))
        self.socket.connect(
            f"{url}?room={code}", headers or {}, {"token": token}, list(transports), wait_timeout=20
        )

    @property
    def view(self):
        return eventually(lambda: self.views)[-1]

    def send(self, type, id=None, **fields):
        return self.socket.call("command", {"id": id or uuid4().hex, "type": type, **fields}, timeout=20)

    def must(self, type, **fields):
        reply = self.send(type, **fields)
        assert reply["ok"], reply
        return reply

    def sees(self, condition=bool, **fields):
        """Wait for a view with these fields, which also meets the condition."""

        def matching():
            view = self.view
            return all(view.get(key) == value for key, value in fields.items()) and condition(view) and view

        return eventually(matching, what=lambda: f"{fields} in {self.view}")

    def answer(self, expression=None, **fields):
        deal = self.view["deal"]
        return self.send("answer", deal=deal["id"], expression=expression or right_answer(deal), **fields)

    def close(self):
        """As a dropped connection: a polite goodbye takes this library seconds."""
        if self.socket.eio.ws:
            self.socket.eio.ws.abort()
        elif self.socket.connected:
            self.socket.eio.disconnect(abort=True)


class Classroom:
    """A room, its teacher and its pupils."""

    def __init__(self, server, code, key=KEY):
        self.server, self.code, self.pupils, self._clients = server, code, [], []
        self.teacher = self.connect(key)

    def connect(self, token, player=None, **options):
        self._clients.append(Client(self.server.url, self.code, token, player, **options))
        return self._clients[-1]

    def seat(self, name, **fields):
        seat = self.server.join(self.code, name, **fields)
        self.pupils.append(self.connect(seat["token"], seat["id"]))
        return self.pupils[-1]

    def pupil(self, player):
        return next(pupil for pupil in self.pupils if pupil.id == player)

    def start(self):
        self.teacher.must("start")
        for client in (self.teacher, *self.pupils):
            client.sees(lambda view: view["phase"] != "lobby")
        return self

    def move_on(self):
        """The teacher's `next`, once everybody has seen where it leads."""
        step = self.teacher.view["step"]
        if self.teacher.send("next", step=step).get("error") == "moved_on":  # A page saw it before us.
            step = self.teacher.sees(lambda view: view["step"] != step)["step"]
            self.teacher.must("next", step=step)
        view = self.teacher.sees(lambda view: view["step"] != step)
        for pupil in self.pupils:
            pupil.sees(phase=view["phase"], deal=view["deal"])
        return view

    def all_at_once(self, act):
        with ThreadPoolExecutor(len(self.pupils)) as pool:
            return list(pool.map(act, self.pupils))

    def results(self):
        return self.server.results(self.code)

    def close(self):
        for client in self._clients:
            client.close()
