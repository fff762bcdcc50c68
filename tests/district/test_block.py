"""What the district's nginx block does, in front of stand-ins that note each request."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
import requests

from tests.district.device import PATIENCE
from tests.support.district import block_for
from tests.support.nginx import Nginx, need_nginx
from tests.support.server import KEY, eventually

CODES = [str(code) for code in range(240000, 240090)]
GREETING = "/socket.io/?EIO=4&transport=polling&room={}"


class Noting(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.awake.wait()
        if not self.server.dies_unanswered:
            with suppress(ConnectionError):
                self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n%d" % self.server.server_port)

    do_POST = do_PATCH = do_GET


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Noting)
        self.asked, self.awake, self.dies_unanswered = [], Event(), False
        self.awake.set()
        Thread(target=self.serve_forever, args=[0.01]).start()

    def stop(self):
        self.awake.set()
        self.shutdown()
        self.server_close()


class Front:
    def __init__(self, nginx, servers):
        self.nginx, self.servers = nginx, servers

    def ask(self, path, method="GET", timeout=30, **options):
        return requests.request(
            method, f"http://127.0.0.1:{self.nginx.port}{path}", timeout=timeout, **options
        )

    def who(self, path, method="GET", **options):
        port = int(self.ask(path, method, **options).text)
        return next(server for server in self.servers if server.server_port == port)

    def rooms(self):
        return {code: self.who(GREETING.format(code)) for code in CODES}


@pytest.fixture
def front(tmp_path):
    """The fourth server is not in the block."""
    need_nginx()
    with ExitStack() as undo:
        servers = [StandIn() for _ in range(4)]
        for server in servers:
            undo.callback(server.stop)
        block = block_for(server.server_port for server in servers[:3])
        yield Front(undo.enter_context(Nginx(tmp_path).running(block)), servers)


def test_a_rooms_requests_meet_and_all_others_take_turns(front):
    for code in CODES[:10]:
        for name in ("room", "test"):
            socket = f"/socket.io/?{name}={code}&EIO=4"
            met = {
                front.who(f"{socket}&transport=polling"),
                front.who(f"{socket}&transport=polling&sid=abc"),
                front.who(f"{socket}&transport=polling&sid=abc", "POST"),
                front.who(f"{socket}&transport=websocket"),
                front.who(f"/api/rooms/{code}"),
                front.who(f"/api/rooms/{code}/players", "POST"),
            }
            assert len(met) == 1
    assert set(front.rooms().values()) == set(front.servers[:3])
    for path in ("/teacher", "/api/rooms", "/api/own"):
        assert Counter(front.who(path) for _ in range(9)) == dict.fromkeys(front.servers[:3], 3)


def test_only_the_rooms_of_a_server_that_is_added_or_lost_move(front):
    before, added = front.rooms(), front.servers[3]
    front.nginx.reload(block_for(server.server_port for server in front.servers))
    assert {server for code, server in front.rooms().items() if server is not before[code]} == {added}
    added.stop()
    assert front.rooms() == before


@pytest.mark.parametrize("method", ["POST", "PATCH"])
def test_a_command_goes_to_another_server_only_if_the_first_never_had_it(front, method):
    path = f"/api/rooms/{CODES[0]}/games"
    front.who(f"/api/rooms/{CODES[0]}").dies_unanswered = True
    assert front.ask(path, method).status_code == 502
    assert sum(server.asked.count(path) for server in front.servers) == 1
    front.who(f"/api/rooms/{CODES[0]}").stop()
    assert front.ask(path, method).ok
    assert sum(server.asked.count(path) for server in front.servers) == 2


def test_the_key_is_in_no_log_when_every_server_is_down(front):
    for server in front.servers:
        server.stop()
    link = f"/teacher?key={KEY}"
    for path in (link, GREETING.format(CODES[0]), "/socket.io/?sid=abc"):
        assert front.ask(path, headers={"Referer": link}).status_code == 502
    assert KEY not in front.nginx.logs


@pytest.mark.long
def test_a_frozen_server_is_passed_over_by_every_worker_and_has_its_rooms_back_when_it_wakes(front):
    greeting = GREETING.format(CODES[0])
    frozen = front.who(greeting)
    frozen.awake.clear()
    with ThreadPoolExecutor() as together:
        files = together.map(lambda _: front.who("/static/1/base.css", timeout=25), range(3))
        other = front.who(f"{greeting}&sid=abc", timeout=PATIENCE)  # Even a long poll is never silent.
    assert frozen not in list(files)
    assert "/static/1/base.css" in frozen.asked

    # It is tried again every five seconds. That the tablet gives up on it must not count in its favour.
    began, frozen.asked = time.monotonic(), []
    while time.monotonic() - began < 9:
        with suppress(requests.Timeout):
            assert front.who(greeting, timeout=0.3) is other
        time.sleep(0.05)
    assert 1 <= len(frozen.asked) <= 2

    frozen.awake.set()
    eventually(lambda: front.who(greeting) is frozen, 30)
    assert {front.who(greeting) for _ in range(10)} == {frozen}
