"""Logs say what failed and where, and hold no pupil's name and no key."""

import sys
from pathlib import Path

from tests.support.server import KEY, Server, eventually

NAME = "Zebedee"


def test_no_fault_puts_a_name_or_the_key_in_the_log(tmp_path, engine, classroom):
    command = sys.executable, Path(__file__).with_name("telling_server.py"), "serve"
    with Server(tmp_path, engine=engine, command=command) as server:
        room = classroom(on=server)
        pupil = room.seat(NAME)
        room.start()
        assert pupil.answer(NAME)["error"] == "fault"
        pupil.socket.emit("command", {"type": "fail", "id": NAME})
        assert not server.request("GET", f"/invitation/{NAME}?key={KEY}").ok
        assert server.request("GET", f"/raw?key={KEY}").status_code == 500
        eventually(lambda: ", in in_a_handler" in server.output, what=lambda: server.output)
    log = server.output
    assert (NAME in log, KEY in log) == (False, False), log
    for told in (f"Fault in room {room.code}", "Refusal: … is here already.", "KeyError", ", in __del__"):
        assert told in log
    assert "SQLITE_CONSTRAINT_UNIQUE" in log or "SQLSTATE 23505 teachers uq_teachers_login" in log
