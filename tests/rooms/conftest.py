"""A real room on a real database, with a clock that the test holds and a transport that only takes notes."""

from random import Random
from uuid import uuid4

import pytest

from class24.rooms.commands import JoinRequest
from class24.rooms.room import Room
from class24.rooms.school import School
from class24.store.database import open_database


class Lesson:
    def __init__(self, engine):
        self.engine, self.now, self.sent = engine, 0.0, []

    def send(self, event, message, sockets):
        self.sent.append((event, message, sockets))

    def disconnect(self, socket):
        pass

    def school(self, **options):
        return School(self.engine, self, lambda: self.now, Random(24), **options)

    def start(self, format="race", pupils=("ann", "bo"), **settings):
        """Each socket is called after its pupil."""
        self.reopen(self.school().open_room(format, settings))
        self.tokens = {name: self.room.join(JoinRequest(name), "en")["token"] for name in pupils}
        for name, token in self.tokens.items():
            self.room.listen(name, token, "en")
        assert self.command("teacher", "start")["ok"]
        return self.wait(0)

    def reopen(self, code):
        self.room = Room(code, self.engine, self, lambda: self.now, Random(24))
        self.room.listen("teacher", None, "en")

    def command(self, socket, type, **fields):
        return self.room.command(socket, {"id": uuid4().hex, "type": type, **fields})

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.room.tick()
        self.room.tick()
        return self

    def view(self, socket="teacher"):
        return next(m for event, m, sockets in reversed(self.sent) if event == "view" and socket in sockets)


@pytest.fixture
def lesson(tmp_path):
    engine = open_database(tmp_path)
    yield Lesson(engine.store.engine)
    engine.dispose()
