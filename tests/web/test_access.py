"""Only the key makes a teacher, and only our own pages are trusted."""

import re
from base64 import b64encode
from datetime import timedelta
from hashlib import sha256
from urllib.parse import quote

import pytest
import requests
from socketio.exceptions import ConnectionError as NotConnected

from class24.services import pairing
from class24.store.database import utc_now
from tests.support.server import KEY
from tests.support.sockets import Client
from tests.web.routes import routes

PUBLIC = {
    "accounts.accept_invitation",
    "accounts.invitation_page",
    "accounts.sign_in_by_password",
    "accounts.sign_out",
    "assets.serve",
    "learn.practice.answer",
    "learn.practice.assignment",
    "learn.practice.hints",
    "learn.practice.levelled_hand",
    "learn.practice.next_hand",
    "learn.practice.practice_page",
    "learn.practice.puzzle_set",
    "monitoring.health",
    "own_page.about_me",
    "own_page.choose",
    "own_page.open_room",
    "own_page.own_page",
    "own_page.sign_in",
    "own_page.sign_out",
    "own_page.stay",
    "own_page.take_seat",
    "pages.choose_language",
    "pages.enter_code",
    "pages.tablet",
    "pairing.claim",
    "pairing.phone_page",
    "rooms.about_room",
    "rooms.join",
    "tablet_test.tablet_page",
}


def signed_in(server):
    browser = requests.Session()
    assert browser.get(f"{server.url}/teacher?key={KEY}").url == f"{server.url}/teacher"
    return browser


def cookie_of(browser):
    return {"Cookie": f"class24_teacher={browser.cookies['class24_teacher']}"}


def test_every_route_that_is_not_listed_as_public_needs_the_key(app, server):
    code = server.open_room()
    found = list(routes(app, lambda gap: code if gap == "code" else 1))
    assert {endpoint for _, endpoint, _ in found} > PUBLIC
    for method, endpoint, path in found:
        if endpoint not in PUBLIC:
            response = server.request(method, path, {}, allow_redirects=False)
            assert response.status_code == 401, f"{method} {path} ({endpoint}) is open to anybody"
            if path.startswith("/api/"):
                assert response.json()["error"] == "not_signed_in"


def test_neither_a_token_nor_a_made_up_cookie_nor_loopback_is_the_key(server):
    code = server.open_room()
    token = server.join(code, "Ann")["token"]
    for headers in (
        {"Authorization": f"Bearer {token}"},
        {"Authorization": f"Bearer {KEY[:-1]}"},
        {"Authorization": "Bearer é"},
        {"Cookie": "class24_teacher=eyJ0ZWFjaGVyIjp0cnVlfQ.AAAAAA.AAAA"},
        {"X-Forwarded-For": "127.0.0.1", "Host": "localhost"},
    ):
        assert server.request("GET", f"/api/rooms/{code}/results", headers=headers).status_code == 401
    wrong = server.request("GET", "/teacher?key=wrong")
    assert (wrong.status_code, len(wrong.cookies)) == (401, 0)


def test_a_climber_can_neither_do_the_teachers_part_nor_play_anothers_hand(server, classroom):
    room = classroom("climb", 2).start()
    ann, bo = room.pupils
    for command in ("send_hint", "easier"):
        assert ann.send(command, player=bo.id)["error"] == "forbidden"
    for command in ("hint", "skip", "choose_animal", "warm_up"):
        fields = {"deal": bo.view["deal"]["id"], "animal": "fox"}
        assert ann.send(command, **fields, **{"as": bo.id})["error"] == "not_seated"
        assert room.teacher.send(command, **fields)["error"] == "forbidden"
    assert ann.send("skip", deal=bo.view["deal"]["id"])["error"] == "old_deal"
    as_ann = {"Authorization": f"Bearer {ann.token}"}
    assert server.request("GET", "/api/pupils/1", headers=as_ann).status_code == 401


def test_signing_in_gives_a_guarded_cookie_and_no_page_holds_the_key(server):
    response = server.request("GET", f"/teacher?key={KEY}", allow_redirects=False)
    assert (response.status_code, response.headers["Location"]) == (302, "/teacher")
    cookie = response.headers["Set-Cookie"]
    assert ("HttpOnly" in cookie, "SameSite=Lax" in cookie, "Secure" in cookie) == (True, True, False)
    browser, code = signed_in(server), server.open_room()
    for path in ("/teacher", f"/rooms/{code}/projector", f"/rooms/{code}/remote"):
        page = browser.get(server.url + path)
        assert page.status_code == 200
        assert KEY not in page.text + cookie
        assert page.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_the_cookie_lets_the_teachers_own_page_into_a_room(server, classroom, transport):
    page = classroom().connect(None, transports=[transport], headers=cookie_of(signed_in(server)))
    assert page.view["players"] == []
    page.must("lock")


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_other_origins_are_refused_even_with_the_cookie(server, origin):
    browser, code = signed_in(server), server.open_room()
    response = browser.post(f"{server.url}/api/rooms", json={}, headers={"Origin": origin})
    assert (response.status_code, response.json()["error"]) == (403, "other_origin")
    assert "Access-Control-Allow-Origin" not in response.headers
    assert browser.post(f"{server.url}/api/rooms", json={}, headers={"Origin": server.url}).status_code == 201
    for transport in ("websocket", "polling"):
        with pytest.raises(NotConnected):
            Client(server.url, code, None, None, [transport], cookie_of(browser) | {"Origin": origin})


def test_every_page_has_a_policy_that_allows_nothing_inline_or_from_elsewhere(server):
    browser, code = signed_in(server), server.open_room()
    host = server.url.removeprefix("http://")
    for path in (
        "/",
        "/teacher",
        f"/join/{code}",
        f"/rooms/{code}/projector",
        "/nowhere",
        "/api/qr.svg?text=x",
    ):
        headers = browser.get(server.url + path).headers
        (inline,) = re.findall("<script>(.*)</script>", browser.get(server.url).text)
        policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
        assert (policy["default-src"], policy["frame-ancestors"]) == ("'self'", "'none'")
        assert set(" ".join(policy.values()).split()) == {
            "'self'",
            "'none'",
            f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'",
            "data:",
            f"ws://{host}",
            f"wss://{host}",
        }
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_names_and_addresses_stay_text_in_pages(server, classroom):
    browser, code, markup = signed_in(server), server.open_room(), "<img src=x onerror=1>"
    server.join(code, markup)
    assert server.results(code)["players"][0]["name"] == markup
    certificates = f"/teacher/reports/games/{classroom(code=code).teacher.view['game']}/certificates"
    assert "&lt;img" in browser.get(server.url + certificates).text
    for path in (certificates, f"/join/{quote(markup)}", f"/pair/{quote(markup)}"):
        assert markup not in browser.get(server.url + path).text


def test_a_phone_is_paired_once_and_only_when_the_laptop_confirms(server):
    room, phone, classmate = server.open_room(), requests.Session(), requests.Session()
    path = "/api/pairings/" + server.teacher("POST", "/api/pairings", {"room": room}).json()["code"]
    claim, rooms = f"{server.url}{path}/claim", f"{server.url}/api/rooms"
    assert server.teacher("POST", f"{path}/confirm").json()["error"] == "not_claimed"

    waiting = phone.post(claim).json()
    assert waiting == {"number": server.teacher("GET", path).json()["number"], "room": None}
    assert phone.get(rooms).status_code == phone.post(f"{server.url}{path}/confirm").status_code == 401
    assert classmate.post(claim).json()["error"] == "no_such_pairing"

    server.teacher("POST", f"{path}/confirm")
    assert classmate.post(claim).status_code == 404
    assert phone.post(claim).json()["room"] == room
    assert (phone.get(rooms).status_code, classmate.get(rooms).status_code) == (200, 401)
    assert phone.post(claim).status_code == 404


def test_a_new_pairing_code_ends_the_last(server):
    old, _ = (server.teacher("POST", "/api/pairings", {"room": "123456"}).json()["code"] for _ in range(2))
    assert server.request("POST", f"/api/pairings/{old}/claim").status_code == 404


def test_a_pairing_code_runs_out(app, monkeypatch):
    client = app.test_client()
    made = client.post("/api/pairings", json={"room": "123456"}, headers={"Authorization": f"Bearer {KEY}"})
    monkeypatch.setattr(pairing, "utc_now", lambda: utc_now() + timedelta(seconds=301))
    assert client.post(f"/api/pairings/{made.json['code']}/claim").status_code == 404
