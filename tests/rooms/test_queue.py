"""Rooms with their own workers, on threads that really overlap, over a store that gives way at every step."""

import gc
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Semaphore

import pytest
from sqlalchemy import event, func, select

from class24.rooms.commands import JoinRequest
from class24.rooms.directory import Directory
from class24.store import games, schema
from class24.store.database import open_database
from tests.support.server import eventually

HANDS = [[1, 2, 3, 4]] * 3
RIGHT = {"type": "answer", "deal": 1, "expression": "1*2*3*4"}


class School:
    """Each flush can be held back, and every view is checked against the disk as it is sent."""

    def __init__(self, place):
        self.now, self.views, self.ahead_of_the_disk = 0.0, [], []
        self.flushes, self.holding, self.let_through = 0, False, Semaphore(0)
        self.database = open_database(place)
        store = self.database.store
        store.flush = self._held(store.flush)
        if store.is_shared:  # Answers are added and committed in one statement.
            store.add_rows = self._held(store.add_rows)
        event.listen(store.engine, "before_cursor_execute", lambda *_: time.sleep(0.001))
        self.rooms = Directory(self.database, self, random=Random(24))

    def _held(self, commit):
        def flush(*what):
            self.flushes += 1
            if self.holding:
                assert self.let_through.acquire(timeout=15)
            return commit(*what)

        return flush

    def send(self, event, message, sockets):
        if event == "view":
            with self.database.reading() as db:
                last = db.scalar(select(func.max(schema.events.c.seq)).filter_by(game_id=message["game"]))
            self.views.append(message)
            self.ahead_of_the_disk += [message] * (message["seq"] > (last or 0))

    def disconnect(self, socket):
        pass

    def race(self, pupils):
        """Its code, and the lines of its teacher and its pupils."""
        code = self.rooms.open_room(
            "race", {"hands": HANDS, "seconds": None, "grace_seconds": 600}, school_id=1
        )
        tokens = [None, *(self.rooms.ask(code, JoinRequest(f"P{n}"), "en")["token"] for n in range(pupils))]
        teacher, *lines = (self.rooms.listen(code, f"{code} {t}", t, "en") for t in tokens)
        assert teacher.command({"id": "go", "type": "start"})["ok"]
        return code, teacher, lines

    def stored(self, code):
        with self.database.reading() as db:
            return list(games.latest_game(db, code).game.scores.players.values())


@pytest.fixture
def school(place):
    opened = School(place)
    yield opened
    assert opened.ahead_of_the_disk == []
    opened.holding = False
    opened.rooms.close()
    eventually(lambda: not opened.rooms.live_codes())
    opened.database.close()


def test_answers_resends_and_notices_that_overlap_have_one_winner_and_count_once(school):
    races = [school.race(12) for _ in range(3)]
    sends = [(line.command, RIGHT | {"id": "mine"}) for _, _, lines in races for line in lines] * 2
    sends += [(school.rooms.rooms_changed, [code]) for code, _, _ in races] * 4
    Random(1).shuffle(sends)
    with ThreadPoolExecutor(len(sends)) as pool:
        replies = [reply for reply in pool.map(lambda send: send[0](send[1]), sends) if reply]
    assert [reply["verdict"] for reply in replies] == ["correct"] * 72
    assert sum(reply["won"] for reply in replies) == 3 * 2
    for code, _, _ in races:
        players = school.stored(code)
        assert sorted((p.score, p.stars, p.answers) for p in players) == [(0, 1, 1)] * 11 + [(4, 1, 1)]
    eventually(lambda: len({view["game"] for view in school.views if view["phase"] == "reveal"}) == 3)


def test_one_name_asked_for_by_many_at_once_is_given_once_in_a_room_loaded_once(school):
    code = school.rooms.open_room("race", {}, school_id=1)
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(lambda _: school.rooms.ask(code, JoinRequest("Ann"), "en"), range(12)))
    assert sorted(reply.get("error", "") for reply in replies) == [""] + ["name_taken"] * 11
    assert len(school.stored(code)) == 1


def test_nothing_is_acknowledged_before_its_flush_and_rooms_that_wait_share_the_next(school, monkeypatch):
    monkeypatch.setattr("class24.rooms.room._CLOCK_SAVED_EVERY", float("inf"))  # Only answers are flushed.
    races = [school.race(2) for _ in range(4)]
    first, *others = (lines[0] for _, _, lines in races)
    school.holding, before = True, school.flushes
    with ThreadPoolExecutor(4) as pool:
        sent = [pool.submit(first.command, RIGHT | {"id": "a"})]
        eventually(lambda: school.flushes > before)
        sent += [pool.submit(line.command, RIGHT | {"id": "a"}) for line in others]
        eventually(lambda: len(school.database._waiting) == 3)
        assert not any(answer.done() for answer in sent)
        assert not any(view["solvers"] for view in school.views)
        school.let_through.release(2)
        assert [answer.result(15)["won"] for answer in sent] == [True] * 4
        school.holding = False
        school.let_through.release(100)


def test_one_rooms_bad_write_fails_no_other_in_its_commit(school):
    def add(name):
        return lambda db: db.execute(schema.classes.insert().values(name=name))

    with ThreadPoolExecutor(3) as pool:
        with school.database.no_writing():
            saves = [
                pool.submit(school.database.save, [add(n), add(m)]) for n, m in ("ab", ("c", None), "de")
            ]
            eventually(lambda: len(school.database._waiting) == 3)
        assert [save.exception() is None for save in saves] == [True, False, True]
    with school.database.reading() as db:
        assert sorted(db.scalars(select(schema.classes.c.name))) == list("abde")


def test_only_an_open_hand_is_in_play(school):
    _, teacher, _ = school.race(1)
    assert school.rooms.in_play().hands == {(1, 2, 3, 4)}
    teacher.command({"id": "close", "type": "next"})
    assert school.rooms.in_play().hands == set()


def test_an_idle_room_leaves_memory_and_comes_back_as_it_was(school):
    school.rooms = rooms = Directory(school.database, school, monotonic=lambda: school.now)
    idle, watched = (rooms.open_room("race", {"teams": 2}, school_id=1) for _ in range(2))
    rooms.listen(watched, "projector", None, "en")
    assert rooms.ask(idle, JoinRequest("Ann"), "en")["ok"]
    remembered = weakref.ref(rooms._workers[idle])
    school.now += 121
    eventually(lambda: (gc.collect(), remembered())[1] is None)
    assert rooms.live_codes() == [watched]
    assert rooms.ask(idle, JoinRequest("Ann"), "en")["error"] == "name_taken"


def test_an_answer_to_a_room_that_is_leaving_memory_is_told_to_come_again(school):
    code, _, (line,) = school.race(1)
    school.rooms.close()
    assert line.command(RIGHT | {"id": "a"})["error"] == "restarting"
    assert school.stored(code)[0].answers == 0
