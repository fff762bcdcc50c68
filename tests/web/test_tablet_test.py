"""Test a tablet. Every connection is from loopback: a proxy's header stands in for a tablet's address."""

import ifaddr
import pytest
import requests
import socketio

from class24.services import tablet_tests
from tests.support.server import KEY, Server
from tests.support.sockets import Socket
from tests.support.staff import invite

TEACHER = {"Authorization": f"Bearer {KEY}"}


@pytest.fixture(scope="module")
def proxied(tmp_path_factory, engine):
    with Server(tmp_path_factory.mktemp("proxied"), "--behind-proxy", engine=engine) as server:
        yield server
    assert "Traceback" not in server.output, server.output


def begin(server):
    response = server.teacher("POST", "/api/tablet-tests")
    code = response.json()["code"]
    return code, response.cookies, lambda: server.teacher("GET", f"/api/tablet-tests/{code}").json()


def speak(server, code, headers, transport):
    client = Socket()
    try:
        url = f"{server.url}?test={code}"
        client.connect(url, headers, transports=[transport], namespaces=["/test"], wait_timeout=20)
        return client.call("command", {}, namespace="/test")
    finally:
        client.disconnect()


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_the_page_and_the_socket_are_ticked_one_by_one(proxied, transport):
    code, _, seen = begin(proxied)
    ipad = {"X-Forwarded-For": "192.0.2.9", "User-Agent": "Mozilla/5.0 (iPad; CPU OS 12_5)"}
    assert seen() == {"devices": [], "opened_here": False}
    for _ in range(2):
        assert proxied.request("GET", f"/test/{code}", headers=ipad).ok
    assert seen()["devices"] == [{"kind": "iPad", "socket": None}]
    assert speak(proxied, code, ipad, transport) == {"ok": True}
    assert seen() == {"devices": [{"kind": "iPad", "socket": transport}], "opened_here": False}


def test_neither_the_servers_machine_nor_the_teachers_browser_is_proof(proxied):
    code, cookies, seen = begin(proxied)
    own_browser = {"X-Forwarded-For": "192.0.2.9", "Cookie": f"class24_tester={cookies['class24_tester']}"}
    for headers in ({}, own_browser):
        assert '"own": true' in proxied.request("GET", f"/test/{code}", headers=headers).text
        speak(proxied, code, headers, "websocket")
    assert seen() == {"devices": [], "opened_here": True}


def test_nor_is_the_laptop_by_its_address_on_the_wifi(app, monkeypatch):
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.0.2.7", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    teacher = app.test_client()
    code = teacher.post("/api/tablet-tests", headers=TEACHER).json["code"]
    for address, count in (("192.0.2.7", 0), ("::ffff:192.0.2.7", 0), ("192.0.2.8", 1)):
        app.test_client().get(f"/test/{code}", environ_base={"REMOTE_ADDR": address})
        assert len(teacher.get(f"/api/tablet-tests/{code}", headers=TEACHER).json["devices"]) == count


def test_tests_and_their_devices_are_capped(app, monkeypatch):
    monkeypatch.setattr(tablet_tests, "MOST_TESTS", 2)
    monkeypatch.setattr(tablet_tests, "MOST_DEVICES", 2)
    teacher = app.test_client()
    oldest, _, code = (teacher.post("/api/tablet-tests", headers=TEACHER).json["code"] for _ in range(3))
    assert teacher.get(f"/test/{oldest}").status_code == 404
    for last in range(4):
        app.test_client().get(f"/test/{code}", environ_base={"REMOTE_ADDR": f"192.0.2.{last}"})
    assert len(teacher.get(f"/api/tablet-tests/{code}", headers=TEACHER).json["devices"]) == 2


def test_a_test_is_its_teachers_own_and_cover_may_run_one(proxied):
    code, *_ = begin(proxied)
    class_id = proxied.teacher("POST", "/api/classes", {"name": "4B", "pupils": []}).json()["id"]
    cover = invite(proxied, "cover", classes=[class_id])
    assert cover.refused("GET", f"/api/tablet-tests/{code}") == (404, "no_such_test")
    own = cover.ask("POST", "/api/tablet-tests")["code"]
    assert cover.ask("GET", f"/api/tablet-tests/{own}")["devices"] == []


def test_an_old_code_says_what_to_do(proxied):
    page = requests.get(f"{proxied.url}/test/1")
    assert (page.status_code, "Scan the code" in page.text) == (404, True)
    with pytest.raises(socketio.exceptions.ConnectionError):
        speak(proxied, "1", {}, "websocket")
