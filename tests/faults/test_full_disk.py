"""Writes that fail: the system refuses them, or another program holds the database."""

import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from class24.store.sqlite import FILE_NAME
from tests.support.server import KEY


@contextmanager
def full_disk(server):
    """No file of the server's can be written past its first page."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("Only Linux can limit a running process's files.")
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def locked_database(server):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def scores(players):
    return [(player["name"], player["score"], player["stars"]) for player in players]


@pytest.mark.parametrize("failure", [full_disk, locked_database])
def test_a_failed_write_refuses_the_command_and_tells_the_teacher(own_server, classroom, failure):
    room = classroom(pupils=2, on=own_server, seconds=600).start()
    first, second = room.pupils
    with failure(own_server):
        refused = first.answer(id="once")
        assert (refused["error"], "disk" in refused["message"]) == ("not_saved", True)
        view = room.teacher.sees(trouble=True)
        assert (view["solvers"], view["phase"]) == (0, "playing")
        assert scores(view["players"]) == scores(room.results()["players"])

    assert second.answer()["won"], "the answer that was refused took nothing"
    assert first.answer(id="once")["verdict"] == "correct"
    shown = scores(room.teacher.sees(phase="reveal")["players"])
    assert shown == [("Pupil 1", 0, 1), ("Pupil 2", 4, 1)]
    assert "Traceback" not in own_server.output
    assert scores(own_server.restart().results(room.code)["players"]) == shown


def test_on_a_full_disk_nobody_half_joins_and_no_hand_runs_out(own_server, classroom):
    room = classroom(pupils=1, on=own_server, seconds=600).start()
    with full_disk(own_server):
        for response in (
            own_server.request("POST", f"/api/rooms/{room.code}/players", {"name": "Late"}),
            own_server.teacher("POST", "/api/rooms", {}),
        ):
            assert (response.status_code, response.json()["error"]) == (424, "not_saved")
        first, later = (room.connect(KEY).view for _ in range(2))
        assert first["now"] == later["now"]
        assert room.teacher.send("new_game", format="tables")["error"] == "not_saved"
        view = room.connect(KEY).view
        assert (view["format"], len(view["players"])) == ("race", 1)
    assert room.seat("Late").sees(phase="playing")
    assert room.connect(KEY).view["now"] > view["now"]
