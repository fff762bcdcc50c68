"""A real room on a real database, with a clock that the test holds and a transport that only takes notes."""

import operator
from random import Random
from uuid import uuid4

import pytest

from class24.game.reading import read
from class24.rooms.audience import Listener
from class24.rooms.commands import Envelope, JoinRequest
from class24.rooms.directory import Directory
from class24.rooms.room import Request, Room, Sent, Surroundings
from class24.rooms.state import token_hash
from class24.store.database import open_database
from tests.support.sockets import right_answer


class Lesson:
    """The test is the room's worker. Each socket is called after its pupil."""

    def __init__(self, database):
        self.database, self.now, self.sent, self.seats, self.ids = database, 0.0, [], {"teacher": None}, {}

    def send(self, event, message, sockets):
        self.sent.append((event, message, sockets))

    def disconnect(self, socket):
        pass

    def open(self, format="race", pupils=("ann", "bo"), class_id=None, **settings):
        rooms = Directory(self.database, self, random=Random(24))
        self.reopen(rooms.open_room(format, settings, class_id, school_id=1))
        for name in pupils:
            self.seat(name)
        return self.wait(0)

    def start(self, *arguments, **settings):
        return self.open(*arguments, **settings).must("teacher", "start").wait(0)

    def reopen(self, code):
        around = Surroundings(self.database, self, operator.call, lambda: self.now)
        self.room = Room(code, around, Random(24))
        self.connect("teacher")

    def join(self, name="", **fields):
        return self.room.answer([Request(JoinRequest(name, **fields), "en")])[0]

    def seat(self, name, socket=None, **fields):
        joined, socket = self.join(name, **fields), socket or name
        assert joined["ok"], joined
        self.seats[socket], self.ids[socket] = (
            self.room.state.seats[token_hash(joined["token"])],
            joined["id"],
        )
        self.connect(socket)
        return joined

    def connect(self, socket):
        self.room.audience.add(Listener(socket, self.seats[socket]))

    def request(self, socket, type, **fields):
        message = {"id": uuid4().hex, "type": type, **fields}
        return Request(Sent(self.seats[socket], read(message, Envelope), message), "en")

    def command(self, socket, type, **fields):
        return self.room.answer([self.request(socket, type, **fields)])[0]

    def must(self, socket, type, **fields):
        reply = self.command(socket, type, **fields)
        assert reply["ok"], reply
        return self

    def solve(self, pupil):
        deal = self.view(pupil)["deal"]
        return self.command(pupil, "answer", deal=deal["id"], expression=right_answer(deal))

    def wait(self, seconds):
        for second in (*[1] * seconds, 0):
            self.now += second
            self.room.answer([])
            self.room.publish()
        return self

    def last(self, kind, socket):
        return next((m for event, m, to in reversed(self.sent) if event == kind and socket in to), None)

    def view(self, socket="teacher"):
        return self.last("view", socket)

    def names(self):
        return [player["name"] for player in self.wait(0).view()["players"]]


@pytest.fixture
def database(place):
    opened = open_database(place)
    yield opened
    opened.close()


@pytest.fixture
def lesson(database):
    return Lesson(database)
