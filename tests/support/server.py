"""The real server, as a process on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from threading import Lock

import requests

from tests.support.forking import Forked

KEY = "the-teachers-key-for-tests"
CLASS24 = [sys.executable, "-m", "class24"]
SERVE = (*CLASS24, "serve")
_FORKING = Lock()


def eventually(condition, seconds=40, what=None):
    """Wait for another process. The first true value is returned."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Still not so after {seconds} s: {what() if what else condition}"
        time.sleep(0.01)
    return value


class Server:
    serve = SERVE
    new_database = None  # With `--store postgresql`, it gives each server a database of its own.

    def __init__(self, folder, *options, engine="eventlet", command=None, database=None):
        """Given a `command`, it starts from nothing, as a user's does. Otherwise it may be forked."""
        self.database = database or (Server.new_database and Server.new_database())
        options += ("--database", self.database) if self.database else ()
        self.folder, self.port, self.process = folder, 0, None
        self.data, self.log = folder / "data", folder / "server.log"
        self._options = ["--engine", engine, "--no-browser", "--host", "127.0.0.1", *options]
        self._is_forked = not command and sys.platform == "linux"
        self._command, self._engine, self._starts = command or self.serve, engine, count()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """On the same port as before, if it has run before."""
        environment = os.environ | {"CLASS24_TEACHER_KEY": KEY, "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1"}
        options = [*self._options, "--data", str(self.data), "--port", str(self.port)]
        with self.log.open("w") as log:
            if self._is_forked:
                with _FORKING:
                    family, arguments = next(self._starts) % 2, [*self._command[1:], *options]
                    self.process = Forked(self._engine, arguments, self.log, environment, self.folder, family)
            else:
                self.process = subprocess.Popen(
                    [*self._command, *options], stdout=log, stderr=log, env=environment, cwd=self.folder
                )
        eventually(lambda: "saved in" in self.output or self.process.poll() is not None, 60)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)/teacher", self.output)[1])
        return self

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    @property
    def place(self):
        """For `open_database` and `tests.support.stored`."""
        return self.database or self.data

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(10)

    def restart(self):
        self.kill()
        return self.start()

    def request(self, method, path, json=None, **options):
        """As anybody."""
        return requests.request(method, self.url + path, json=json, timeout=30, **options)

    def teacher(self, method, path, json=None, **options):
        return self.request(method, path, json, headers={"Authorization": f"Bearer {KEY}"}, **options)

    def open_room(self, format="race", **settings):
        response = self.teacher("POST", "/api/rooms", {"format": format, "settings": settings})
        assert response.status_code == 201, response.text
        return response.json()["code"]

    def join(self, code, name, **fields):
        response = self.request("POST", f"/api/rooms/{code}/players", {"name": name, **fields})
        assert response.status_code == 201, response.text
        return response.json()

    def results(self, code):
        return self.teacher("GET", f"/api/rooms/{code}/results").json()


class PatientServer(Server):
    """See `patience.py`."""

    serve = (sys.executable, str(Path(__file__).with_name("patience.py")), "serve")
