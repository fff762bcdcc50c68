"""Logs say what failed and where, and hold no pupil's name and no key."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from class24.cli.main import main
from tests.support.server import CLASS24, KEY, Server, eventually

NAME = "Zebedee"
TELLING = sys.executable, Path(__file__).with_name("telling_server.py"), "serve"


def test_no_fault_puts_a_name_or_the_key_in_a_servers_log(tmp_path, engine, classroom):
    with Server(tmp_path, "--behind-proxy", engine=engine, command=TELLING) as server:
        room = classroom(on=server)
        pupil = room.seat(NAME)
        room.start()
        assert pupil.answer(NAME)["error"] == "fault"
        pupil.socket.emit("command", {"type": "fail", "id": NAME})
        assert not server.request("GET", f"/invitation/{NAME}?key={KEY}").ok
        assert server.request("GET", f"/raw?key={KEY}").status_code == 500
        eventually(lambda: ", in in_a_handler" in server.output, what=lambda: server.output)
    log = server.output if server.database else server.output.partition("saved in")[2]
    assert (NAME in log, KEY in log) == (False, False), log
    for told in (f"Fault in room {room.code}", "Refusal: … is here already.", "KeyError", ", in __del__"):
        assert told in log
    assert "SQLITE_CONSTRAINT_UNIQUE" in log or "SQLSTATE 23505 teachers uq_teachers_login" in log


def test_only_a_laptops_window_is_shown_a_faults_message(tmp_path, engine):
    with Server(tmp_path, engine=engine, command=TELLING) as server:
        assert not server.request("GET", f"/invitation/{NAME}").ok
        eventually(lambda: "KeyError" in server.output, what=lambda: server.output)
    assert (f"KeyError: '{NAME}'" in server.output) == (not server.database)


def test_a_terminal_is_shown_the_key_that_the_command_changes_and_prints(tmp_path, place):
    def key(*options):
        return CliRunner(env=own).invoke(main, ["key", *options, "--data", str(tmp_path)]).stdout.strip()

    own = {"CLASS24_TEACHER_KEY": "", "CLASS24_DATABASE": place if isinstance(place, str) else ""}
    ours, theirs = pytest.importorskip("pty").openpty()
    assert key() != key("--new") == key()
    serve = [*CLASS24, "--no-browser", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    with (
        subprocess.Popen(serve, stdout=theirs, env=os.environ | own) as process,
        os.fdopen(ours, "rb") as terminal,
    ):
        try:
            os.close(theirs)
            link = next(line for line in terminal if b"/teacher" in line)
        finally:
            process.kill()
    assert link.strip().endswith(f"/teacher?key={key()}".encode())
