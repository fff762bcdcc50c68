"""eventlet greens every lock that was made before it. Python 3.13 and later hide one from it."""

import subprocess
import sys

import pytest

from tests.support.icon import Desktop
from tests.support.server import CLASS24, Server

ONE_LOCK = """
import threading
from class24.runtime import engines
engines.patch("eventlet")
lock, active = threading._DeleteDummyThreadOnDel.__del__.__defaults__
assert lock is threading._active_limbo_lock and active is threading._active
assert isinstance(lock, threading._PyRLock)
"""
CLOSED_AFTER_A_RESET = """
from unittest.mock import Mock
from class24.runtime.patches.gevent_server import _WebSocket
tablet = _WebSocket.__new__(_WebSocket)
tablet.connected, tablet.ws, tablet.sock = True, Mock(), Mock(sendall=Mock(side_effect=ConnectionResetError))
tablet.close()
assert tablet.sock.sendall.called and not tablet.connected
"""


@pytest.mark.parametrize("command", ["serve", "demo"])
def test_the_first_line_is_our_own(command, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_CURRENT_TEST")  # eventlet keeps quiet when it sees this.
    with Server(tmp_path, command=(*CLASS24, command)) as server:
        assert server.output.startswith("Class24 is running."), server.output


def test_the_icons_log_begins_with_our_own_line(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_CURRENT_TEST")
    with Desktop(tmp_path) as desktop:
        desktop.click()
        assert "Class24 is running" in (desktop.data / "class24.log").read_text().splitlines()[0]


@pytest.mark.skipif(sys.version_info < (3, 13, 5), reason="this Python's threading hides no lock")
def test_threading_is_left_with_one_green_lock():
    subprocess.run([sys.executable, "-c", ONE_LOCK], check=True)


def test_on_gevent_a_socket_that_its_tablet_has_reset_closes_quietly():
    subprocess.run([sys.executable, "-c", CLOSED_AFTER_A_RESET], check=True)
