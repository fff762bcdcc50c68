"""Past a limit the reply is a clear refusal, and everybody else plays on."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest
import websocket

from class24 import limits
from class24.web.guesses import Guesses
from tests.support.server import KEY, Server, eventually
from tests.web.raw import hear, raw_socket

TEACHER = {"Authorization": f"Bearer {KEY}"}


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_a_message_over_16_kb_is_refused_and_the_tablet_plays_on(classroom, transport):
    room = classroom(pupils=1).start()
    tablet = room.connect(room.pupils[0].token, transports=[transport])
    assert tablet.answer("1" * 15_000)["verdict"] == "unreadable"
    assert tablet.answer("1" * 16_001)["error"] == "too_large"
    assert tablet.answer()["won"]


@pytest.mark.parametrize("pieces", [1, 100])
def test_a_huge_message_closes_its_socket_unread_however_it_is_cut_up(classroom, pieces):
    room = classroom(pupils=1).start()
    with closing(raw_socket(room)) as connection:
        with suppress(ConnectionError):
            for piece in range(pieces):  # It never ends, so only counting as it comes can stop it.
                opcode = websocket.ABNF.OPCODE_CONT if piece else websocket.ABNF.OPCODE_TEXT
                connection.send_frame(websocket.ABNF.create_frame("1" * (70_000 // pieces), opcode, fin=0))
        assert hear(connection, "2") is None
    assert room.pupils[0].answer()["won"]


def test_a_request_over_16_kb_is_refused_with_or_without_its_length(server):
    path, body = f"/api/rooms/{server.open_room()}/players", json.dumps({"name": "x" * 16_001}).encode()
    response = server.request("POST", path, data=body)
    assert (response.status_code, response.json()["error"]) == (413, "too_large")
    assert "not valid JSON" in server.request("POST", path, data=iter([body])).json()["message"]
    assert server.request("POST", path, data=iter([b'{"name":', b'"Ann"}'])).json()["name"] == "Ann"


@pytest.mark.parametrize(
    ("packet", "error"),
    [
        ('["command"]', "bad_request"),
        ('["command", null]', "bad_request"),
        ('["command", {"id": "1", "type": "answer", "deal": NaN}]', "bad_request"),
        ('["command", {"id": "\\ud800", "type": "leave"}]', "bad_request"),
        ('["command", {"id": "1", "type": "answer", "deal": 1e999, "expression": ""}]', "bad_request"),
        ('["command", {"id": "1", "type": "room_command"}]', "unknown_command"),
        ('["command", {"id"', "bad_request"),
        pytest.param("[" * 5000, "bad_request", id="deep"),
        ('["disconnect"]', "unknown_command"),
        ("[]", "unknown_command"),
        ("{}", "unknown_command"),
    ],
)
def test_what_is_no_command_is_acknowledged_with_a_refusal(classroom, packet, error):
    with closing(raw_socket(classroom(pupils=1))) as connection:
        connection.send(f"427{packet}")
        (reply,) = hear(connection, "437")
    assert (reply["ok"], reply["error"], bool(reply["message"])) == (False, error, True)


def test_a_pupil_who_floods_is_slowed_and_a_classmate_is_not(classroom):
    room, replies = classroom(pupils=2).start(), []
    flooder, other = room.pupils
    began, counted = time.monotonic(), flooder.answer("?", id="first")
    for number in range(200):
        command = {"id": str(number), "type": "answer", "deal": 1, "expression": "?"}
        flooder.socket.emit("command", command, callback=replies.append)
    eventually(lambda: len(replies) == 200)
    allowed = 1 + sum(reply["ok"] for reply in replies)
    assert 40 <= allowed <= 40 + 10 * (time.monotonic() - began)
    assert {reply["error"] for reply in replies if not reply["ok"]} == {"too_fast"}
    assert flooder.answer("?", id="first") == counted
    assert other.answer()["won"]
    assert eventually(lambda: flooder.answer()["ok"])


def test_a_whole_school_joins_from_one_address_up_to_300_a_room(server):
    full, others = server.open_room(), [server.open_room() for _ in range(5)]
    wanted = [full] * (limits.PUPILS_A_ROOM + 5) + others * 40

    def join(number):
        response = server.request("POST", f"/api/rooms/{wanted[number]}/players", {"name": f"Pupil {number}"})
        return response.json().get("error")

    with ThreadPoolExecutor(30) as pool:
        errors = list(filter(None, pool.map(join, range(len(wanted)))))
    assert errors == ["room_full"] * 5
    assert [len(server.results(code)["players"]) for code in (full, *others)] == [300] + [40] * 5


def test_a_fifth_pupil_cannot_share_a_tablet(server):
    code = server.open_room()
    beside = server.join(code, "A")["token"]
    for name in "BCD":
        server.join(code, name, beside=beside)
    response = server.request("POST", f"/api/rooms/{code}/players", {"name": "E", "beside": beside})
    assert response.json()["error"] == "tablet_full"


def test_a_tablets_oldest_socket_gives_way_to_its_seventh(classroom):
    room = classroom(pupils=1)
    oldest = room.pupils[0]
    tabs = [room.connect(oldest.token) for _ in range(limits.SOCKETS_A_TABLET)]
    assert eventually(lambda: oldest.gone) == {"why": "replaced"}
    assert [(tab.view["phase"], tab.gone) for tab in tabs] == [("lobby", None)] * 6


def ask(app, address, path, **options):
    return app.test_client().get(path, environ_base={"REMOTE_ADDR": address}, **options).status_code


def test_guessing_codes_is_capped_and_shuts_no_class_out_of_its_own_room(app):
    school = app.extensions["class24"].school
    ours, theirs = (f"/api/rooms/{school.rooms.open_room('race', {}, school_id=1)}" for _ in range(2))
    statuses = [ask(app, "192.0.2.1", f"/api/rooms/{guess:06}") for guess in range(150)]
    assert statuses[:100] == [404] * 100
    assert statuses.count(429) > 30
    app.extensions["class24"].codes = Guesses(a_second=0, burst=1)  # No try is earned while we look.
    assert [ask(app, "192.0.2.1", path) for path in (ours, "/api/rooms/0")] == [200, 404]
    assert ask(app, "192.0.2.1", theirs) == 429, "a right guess must look like a wrong one"
    assert ask(app, "192.0.2.1", ours) == ask(app, "192.0.2.2", theirs) == 200


def test_guessing_keys_is_capped_and_leaves_the_teacher_signed_in(app):
    teacher, here = app.test_client(), {"REMOTE_ADDR": "192.0.2.1"}
    teacher.get(f"/teacher?key={KEY}", environ_base={"REMOTE_ADDR": "192.0.2.2"})
    statuses = [ask(app, "192.0.2.1", f"/teacher?key={guess}") for guess in range(30)]
    assert statuses[:20] == [401] * 20
    assert statuses.count(429) > 5
    app.extensions["class24"].keys = Guesses(a_second=0, burst=1)  # No try is earned while we look.
    ask(app, "192.0.2.1", "/teacher?key=wrong")
    assert ask(app, "192.0.2.1", "/api/rooms", headers=TEACHER | {"X-Forwarded-For": "192.0.2.3"}) == 429
    assert teacher.get("/api/rooms", environ_base=here).status_code == 200
    assert ask(app, "192.0.2.3", "/api/rooms", headers=TEACHER) == 200


def test_near_the_cap_idle_connections_give_way_and_past_it_busy_ones_do_not(tmp_path, engine, classroom):
    with Server(tmp_path, "--max-connections", "8", engine=engine) as server, ExitStack() as held:
        room = classroom(pupils=1, on=server).start()
        idle = [
            held.enter_context(socket.create_connection(("127.0.0.1", server.port), 10)) for _ in range(6)
        ]
        assert server.request("GET", "/healthz").ok
        assert idle[-1].recv(1) == b""

        with ExitStack() as busy:
            for _ in range(8):
                half_sent = busy.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                half_sent.sendall(b"GET /healthz HTTP/1.1\r\n")
            response = server.request("GET", "/healthz")
            assert (response.status_code, response.json()["error"]) == (503, "busy")
            assert response.headers["Refresh"], "a page that was refused must try again"
            assert room.pupils[0].answer()["won"]
        eventually(lambda: server.request("GET", "/healthz").ok)
        assert "Traceback" not in server.output
