"""A fault in one room touches no other."""

import sqlite3
from contextlib import closing

import pytest

from class24.store.sqlite import FILE_NAME
from tests.faults.faulty_server import BAD_ANSWER, BAD_CLOCK_TARGET, BAD_VIEW_TARGET
from tests.support.server import eventually


@pytest.fixture(autouse=True)
def next_door(faulty, classroom):
    room = classroom(pupils=1, on=faulty, seconds=None).start()
    yield
    assert room.pupils[0].answer()["won"]
    assert room.pupils[0].gone is None


def test_a_command_that_hits_a_bug_changes_nothing_and_spoils_no_other(faulty, classroom):
    room = classroom(pupils=8, on=faulty, seconds=None).start()
    unlucky = room.pupils[3]
    replies = room.all_at_once(lambda pupil: pupil.answer(BAD_ANSWER if pupil is unlucky else None))
    assert replies.pop(3)["error"] == "fault"
    assert [reply["verdict"] for reply in replies] == ["correct"] * 7
    room.teacher.sees(solvers=7)
    assert unlucky.answer()["verdict"] == "correct"
    shown = room.teacher.sees(phase="reveal")["players"]
    assert [p["score"] for p in shown] == [p["score"] for p in room.results()["players"]]
    assert sum(player["score"] for player in shown) == 4


def test_a_room_that_cannot_be_shown_sends_its_tablets_to_reconnect(faulty, classroom):
    room = classroom(pupils=1, on=faulty, target=BAD_VIEW_TARGET)
    room.teacher.socket.emit("command", {"id": "go", "type": "start"})
    assert eventually(lambda: room.pupils[0].gone) == {"why": "restart"}


def test_a_game_that_cannot_go_on_pauses_and_the_teacher_can_end_it(faulty, classroom):
    room = classroom(pupils=1, on=faulty, target=BAD_CLOCK_TARGET, seconds=0.1).start()
    room.teacher.sees(paused=True)
    room.teacher.must("end")
    assert room.pupils[0].sees(phase="finished")


@pytest.mark.parametrize(
    ("damage", "error"), [("data = '{'", "unreadable_room"), ("version = 99", "newer_game")]
)
def test_a_room_whose_events_cannot_be_read_says_so(faulty, damage, error):
    code = faulty.open_room()
    with closing(sqlite3.connect(faulty.data / FILE_NAME)) as db, db:
        db.execute(f"UPDATE events SET {damage} WHERE game_id = (SELECT max(id) FROM games)")
    response = faulty.request("POST", f"/api/rooms/{code}/players", {"name": "Ann"})
    assert (response.status_code // 100, response.json()["error"]) == (4, error)
    assert faulty.teacher("GET", "/api/rooms").status_code == 200
