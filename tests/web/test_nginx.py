"""HTTPS through nginx on loopback, with the command and the configuration that the docs print."""

import re
import socket
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests

from tests.support.nginx import Nginx, block_in, need_nginx
from tests.support.server import KEY, Server
from tests.support.sockets import Client

PAGE = Path(__file__).parents[2] / "docs/technicians/server.md"
DOCS = PAGE.read_text(encoding="utf-8")
PUBLIC_URL = "https://maths.school.example"


@contextmanager
def nginx_before(behind, folder):
    need_nginx()
    assert ":2424" in block_in(PAGE)
    block = block_in(PAGE).replace(":2424", f":{behind}")
    with pytest.MonkeyPatch.context() as patch, Nginx(folder).running(block) as nginx:
        for name in ("REQUESTS_CA_BUNDLE", "WEBSOCKET_CLIENT_CA_BUNDLE"):
            patch.setenv(name, str(nginx.certificate))
        yield f"https://127.0.0.1:{nginx.secure_port}"


@pytest.fixture(scope="module")
def https(tmp_path_factory, engine):
    folder = tmp_path_factory.mktemp("nginx")
    options = re.search(r"^class24 serve (.*--behind-proxy.*)$", DOCS, re.M)[1].split()
    with Server(folder, *options, engine=engine) as server, nginx_before(server.port, folder) as url:
        yield url
    assert "Traceback" not in server.output


@pytest.mark.parametrize(
    ("transports", "in_the_end"),
    [(["polling", "websocket"], "websocket"), (["websocket"], "websocket"), (["polling"], "polling")],
)
def test_a_hand_is_played_over_https(https, transports, in_the_end):
    browser = requests.Session()
    signing_in = browser.get(f"{https}/teacher?key={KEY}")
    assert (signing_in.url, signing_in.status_code) == (f"{https}/teacher", 200)
    assert [cookie.secure for cookie in browser.cookies] == [True]
    assert browser.get(f"{https}/api/network").json() == {"origins": [PUBLIC_URL]}
    code = browser.post(f"{https}/api/rooms", json={}, headers={"Origin": https}).json()["code"]
    token = requests.post(f"{https}/api/rooms/{code}/players", json={"name": "Ann"}).json()["token"]

    cookie = {"Cookie": f"class24_teacher={browser.cookies['class24_teacher']}"}
    teacher, ann = (
        Client(https, code, who, None, transports, headers) for who, headers in ((None, cookie), (token, {}))
    )
    try:
        teacher.must("start")
        ann.sees(phase="playing")
        assert ann.answer()["won"]
        assert teacher.sees(phase="reveal")["reveal"]["winner"]["name"] == "Ann"
        assert ann.socket.transport() == in_the_end
    finally:
        teacher.close()
        ann.close()


def test_other_origins_are_still_refused(https):
    for origin, status in ((PUBLIC_URL, 200), ("https://elsewhere.test", 403)):
        assert requests.get(f"{https}/healthz", headers={"Origin": origin}).status_code == status


def test_a_client_cannot_name_its_own_address_to_get_more_guesses(https):
    with requests.Session() as guesser:
        statuses = [
            guesser.get(f"{https}/teacher?key=wrong", headers={"X-Forwarded-For": f"192.0.2.{n}"}).status_code
            for n in range(30)
        ]
    assert 429 in statuses


def test_the_key_is_in_no_log_when_class24_is_down(tmp_path):
    with socket.socket() as down:
        down.bind(("127.0.0.1", 0))
        with nginx_before(down.getsockname()[1], tmp_path) as url:
            link = f"{url}/teacher?key={KEY}"
            assert requests.get(link).status_code == 502
            assert requests.get(f"{url}/favicon.ico", headers={"Referer": link}).status_code == 502
    assert [KEY in (tmp_path / log).read_text() for log in ("error.log", "access.log")] == [False, False]
