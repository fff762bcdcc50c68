"""HTTPS through nginx on loopback, with the command and the configuration that the docs print."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests

from tests.support.server import KEY, Server, eventually
from tests.support.sockets import Client

DOCS = (Path(__file__).parents[2] / "docs/school-server.md").read_text(encoding="utf-8")
NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
PUBLIC_URL = "https://maths.school.example"


def configuration(folder, port, behind):
    block = re.search(r"```nginx\n(.*?)```", DOCS, re.S)[1]
    ours = {"listen 443": f"listen 127.0.0.1:{port}", ":2424": f":{behind}", "/etc/ssl/class24": str(folder)}
    for theirs, here in ours.items():
        assert theirs in block
        block = block.replace(theirs, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    alone = f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/error.log info;"
    return f"{alone} events {{}} http {{ access_log {folder}/access.log; {paths} {block} }}"


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx_before(behind, folder):
    if not (NGINX and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx and openssl are needed")
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=class24"
    make += " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(configuration(folder, port, behind))
    command = [NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]
    with pytest.MonkeyPatch.context() as patch, subprocess.Popen(command) as nginx:
        try:
            for name in ("REQUESTS_CA_BUNDLE", "WEBSOCKET_CLIENT_CA_BUNDLE"):
                patch.setenv(name, str(folder / "certificate.pem"))
            eventually(lambda: listening(port))
            yield f"https://127.0.0.1:{port}"
        finally:
            nginx.kill()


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
