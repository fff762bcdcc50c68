"""Starting and stopping, as a teacher sees it."""

import os
import re
import signal
import socket
import stat
import subprocess
import sys

import pytest
import requests

from class24.runtime.config import teacher_key
from class24.store.sqlite import FILE_NAME
from tests.support.server import CLASS24, KEY, SERVE, Server, eventually

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and file modes")


def refused_start(data, *options, status=1):
    command = [*CLASS24, "--no-browser", "--host", "127.0.0.1", "--port", "0", "--data", data, *options]
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=60, env=os.environ | {"LC_ALL": "C"}
    )
    assert (done.returncode, done.stdout) == (status, "")
    (message,) = done.stderr.splitlines()
    return message


@posix_only
@pytest.mark.parametrize("engine_name", ["eventlet", "gevent"])
def test_it_starts_and_stops_quietly_with_tablets_connected(tmp_path, classroom, engine_name):
    with Server(
        tmp_path, "--public-url", "http://class.test:2424/", engine=engine_name, command=SERVE
    ) as server:
        room = classroom(pupils=2, on=server).start()
        room.connect(room.pupils[0].token, transports=["polling"]).answer()
        room.pupils[1].close()
        assert server.request("GET", "/socket.io/?EIO=4&transport=polling&sid=old").status_code == 400
        assert server.interrupt() == 0
    assert server.output.splitlines() == [
        "Class24 is running. Keep this window open, and press Ctrl-C to stop.",
        f"Teacher’s page (keep this link to yourself): {server.url}/teacher?key={KEY}",
        "Tablets: http://class.test:2424",
        f"Games are saved in: {server.data}",
        "Class24 has stopped. Everything is saved.",
    ]
    assert not (server.data / f"{FILE_NAME}-wal").exists(), "the one file can now be copied by hand"


@pytest.mark.skipif(sys.platform != "linux", reason="sets the data folder and the browser as Linux does")
def test_with_no_key_or_folder_it_makes_its_own_and_opens_the_page_signed_in(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o700)
    environment = os.environ | {
        "XDG_DATA_HOME": str(tmp_path),
        "BROWSER": str(browser),
        "CLASS24_TEACHER_KEY": "",
    }
    with subprocess.Popen([*CLASS24, "--host", "127.0.0.1", "--port", "0"], env=environment) as process:
        try:
            eventually(opened.exists, 60)
            page = requests.Session().get(opened.read_text().strip())
            assert (page.status_code, page.url.endswith("/teacher")) == (200, True)
            process.send_signal(signal.SIGTERM)
            assert process.wait(20) == 0
        finally:
            process.kill()
    assert (tmp_path / "class24" / "teacher-key.txt").read_text() in opened.read_text()
    assert (tmp_path / "class24" / FILE_NAME).exists()


@posix_only
def test_a_made_key_is_long_private_and_kept(tmp_path, monkeypatch):
    monkeypatch.delenv("CLASS24_TEACHER_KEY", raising=False)
    key = teacher_key(tmp_path)
    assert re.fullmatch(r"[\w-]{24}", key)
    assert teacher_key(tmp_path) == key
    assert stat.S_IMODE((tmp_path / "teacher-key.txt").stat().st_mode) == 0o600


def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert refused_start(tmp_path, "--port", str(port)).startswith(f"Port {port} is in use")


def test_a_second_copy_gets_a_plain_message_and_the_first_goes_on(server):
    assert "already running" in refused_start(server.data)
    assert server.open_room()


def test_a_damaged_database_gets_a_plain_message(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    assert "is damaged" in refused_start(tmp_path)


def test_a_folder_that_cannot_be_made_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot use the folder" in refused_start(tmp_path / "file" / "data")


def test_a_public_url_that_is_none_gets_a_plain_message(tmp_path):
    assert "--public-url must" in refused_start(tmp_path, "--public-url", "http://[maths", status=2)
