"""The server as a process and as a function, on both engines."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support.server import CLASS24, Server, eventually

FAILING = (sys.executable, str(Path(__file__).with_name("failing_accept.py")), "serve")
POLLING = "/socket.io/?EIO=4&transport=polling"
both_engines = pytest.mark.parametrize("engine_name", ["eventlet", "gevent"])


@both_engines
def test_it_outlives_failed_accepts_and_dies_loudly_with_its_listener(tmp_path, classroom, engine_name):
    with Server(tmp_path, engine=engine_name, command=FAILING) as server:
        room, errors = classroom(pupils=1, on=server).start(), tmp_path / "accept-errors"
        errors.write_text("ECONNRESET ECONNABORTED EPROTO EMFILE ENOBUFS")
        assert server.request("GET", "/healthz").ok
        assert (errors.read_text(), "Traceback" in server.output) == ("", False)
        assert room.pupils[0].answer()["won"]

        errors.write_text("EBADF")
        with socket.create_connection(("127.0.0.1", server.port)):
            assert server.process.wait(10) == 1  # though tablets are still connected
        assert "can take no more connections" in server.output.splitlines()[-1]


def test_sessions_that_enter_no_room_lock_nobody_out(tmp_path, engine, classroom):
    with Server(tmp_path, "--max-connections", "12", engine=engine) as server, requests.Session() as browser:
        room = classroom(pupils=1, on=server).start()
        bare = [json.loads(browser.get(server.url + POLLING).text[1:])["sid"] for _ in range(40)]
        kept = [browser.post(f"{server.url}{POLLING}&sid={sid}", data="3").ok for sid in bare]
        assert kept == [False] * 30 + [True] * 10
        late = room.connect(server.join(room.code, "Late")["token"], transports=["polling"])
        assert room.pupils[0].answer()["won"]
        assert late.answer()["verdict"] == "correct"
        assert "Traceback" not in server.output


def test_sessions_in_rooms_are_still_capped(tmp_path, engine):
    with Server(tmp_path, "--max-connections", "3", engine=engine) as server, requests.Session() as browser:
        code = server.open_room()
        url, token = f"{server.url}{POLLING}&room={code}", server.join(code, "Ann")["token"]
        for _ in range(3):
            session = f"{url}&sid={json.loads(browser.get(url).text[1:])['sid']}"
            browser.post(session, data="40" + json.dumps({"token": token}))
            assert "40{" in browser.get(session).text
        assert not browser.get(url).ok


TWICE = """
import sys
from pathlib import Path
from class24.runtime.config import Config
from class24.runtime.server import serving

port = 0
for _ in range(2):
    with serving(Config(Path(sys.argv[1]), "127.0.0.1", port, engine=sys.argv[2])) as server:
        from http.client import HTTPConnection

        port = server.options.port
        browser = HTTPConnection("127.0.0.1", port, timeout=10)
        browser.request("GET", "/healthz")
        reply = browser.getresponse()
        reply.read()
    print(reply.status, server.failure, browser.sock.recv(1))
"""


@both_engines
def test_stopping_frees_the_port_the_folder_and_the_connections(tmp_path, engine_name):
    command = [sys.executable, "-c", TWICE, tmp_path, engine_name]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.stdout.splitlines(), done.stderr) == (["200 None b''"] * 2, "")


@pytest.mark.skipif(os.name != "posix", reason="closes the streams with a shell")
def test_it_serves_and_stops_with_no_standard_output(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    options = ["--no-browser", "--host", "127.0.0.1", "--port", str(port), "--data", tmp_path]
    with subprocess.Popen(["sh", "-c", 'exec "$@" >&- 2>&-', "sh", *CLASS24, *options]) as process:
        try:
            eventually(lambda: listening() or process.poll() is not None, 60)
            assert requests.get(f"http://127.0.0.1:{port}/healthz", timeout=30).ok
            process.terminate()
            assert process.wait(20) == 0
        finally:
            process.kill()


CONTENDING = """
from class24.runtime.engines import patch
patch("eventlet")
import eventlet
from babel import localedata
from class24.runtime.loop import GreenLoop

loop, languages = GreenLoop("eventlet"), sorted(localedata.locale_identifiers())[:60]
threads = [eventlet.spawn(loop.aside, lambda: [localedata.load(tag) for tag in languages]) for _ in range(3)]
for tag in languages:
    eventlet.sleep(0)
    localedata.load(tag)
print(sum(len(thread.wait()) for thread in threads))
"""


def test_the_loop_and_work_off_it_can_read_languages_at_once():
    done = subprocess.run([sys.executable, "-c", CONTENDING], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("180\n", "")
