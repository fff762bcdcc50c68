"""Seeded nonsense, as commands and as requests. Each gets a clear reply, and none is a fault."""

from random import Random
from urllib.parse import quote

import pytest

from class24.game.commands import Command
from class24.game.rating.learner import Support
from class24.game.settings import Settings
from class24.rooms.commands import JoinRequest
from tests.support.climbing import climbers_answer
from tests.support.server import KEY, eventually
from tests.web.routes import routes

ODD = [
    *(None, True, False, 0, 1, 2, 3, -1, 15, 52, 0.5, 1e308, 2**53, 2**64, -(2**70)),
    *("", " ", "1", "random", "results", "race", "tables", "\0", "{x}", "%s", "王", "\ud800", "x" * 300),
    *([], [1], [[1, 2, 3, 4]], [[]], ["a", "b"], {}, {"teams": 3}, {"": {}}),
]
QUICK = {"climb": {"reveal_seconds": 0.01}}
FAULTS = ("fault", "not_saved", "unreadable_room")


def nonsense(random, fields, sensible):
    return {
        field: random.choice(sensible[field] if field in sensible and random.random() < 0.8 else ODD)
        for field in fields
        if random.random() < 0.9
    }


@pytest.mark.parametrize("format", ["race", "tables", "contest", "methods", "climb"])
def test_any_command_from_anybody_is_answered_and_memory_agrees_with_the_disk(classroom, format):
    room, random = (
        classroom(format, 8, teams=2, wrong_pause_seconds=0, **QUICK.get(format, {})),
        Random(format),
    )
    room.start()
    ending = ("close_room", "leave", "remove", "end", "new_game")
    kinds = sorted((name, kind) for name, kind in Command.types.items() if name not in ending)
    accepted = 0
    for _ in range(400):
        name, kind = random.choice(kinds + [(name, Command.types[name]) for name in ("answer", "resume")] * 4)
        by_pupil = ("pupil" in kind.senders) == (random.random() < 0.9)
        sender = random.choice(room.pupils) if by_pupil else room.teacher
        sensible = {"player": [pupil.id for pupil in room.pupils], "step": [None], "points": [-3, 5]}
        sensible |= {"team": [1, 2], "table": [1, 2, 3], "tile": [1, 2], "seconds": [5], "by": ["results"]}
        sensible |= {"animal": ["fox"], "card_back": ["classic", "dragon"]}
        if (deal := (view := sender.view)["deal"]) and deal["cards"]:
            sensible |= {"deal": [deal["id"]], "expression": [climbers_answer(view), "1+2+3+4"]}
        envelope = nonsense(random, ["id", "type", "as"], {}) if random.random() < 0.1 else {}
        message = {"id": str(random.random()), "type": name} | envelope
        reply = sender.socket.call("command", message | nonsense(random, kind.__struct_fields__, sensible))
        assert reply["ok"] or (reply["error"] not in FAULTS and reply["message"]), (message, reply)
        accepted += reply["ok"]
    assert accepted > 40
    room.teacher.must("end")
    shown, stored = room.connect(KEY).view, room.results()
    for side in ("players", "teams"):
        assert [(x["id"], x["score"]) for x in shown[side]] == [(x["id"], x["score"]) for x in stored[side]]


def test_any_command_in_the_lobby_is_answered(classroom):
    room, random = classroom("climb", 4), Random(24)
    kinds = [Command.types[name] for name in ("warm_up", "answer_warm_up", "choose_animal", "hint", "skip")]
    verdicts = set()
    for pupil in room.pupils:
        pupil.must("warm_up")
        eventually(lambda pupil=pupil: pupil.me and pupil.me["players"][0]["warm_up"])
    for _ in range(120):
        kind, sender = random.choice(kinds), random.choice(room.pupils)
        sensible = {"hand": [sender.me["players"][0]["warm_up"]["id"]], "expression": ["1+2"]}
        reply = sender.send(kind.kind, **nonsense(random, kind.__struct_fields__, sensible))
        assert reply["ok"] or (reply["error"] not in FAULTS and reply["message"]), reply
        verdicts.add(reply.get("verdict"))
    assert verdicts - {None}


def test_any_support_is_kept_or_refused(server):
    random, new = Random(24), {"name": "Fuzzed", "pupils": [{"name": "Ann"}]}
    path = f"/api/pupils/{server.teacher('POST', '/api/classes', new).json()['pupils'][0]['id']}"
    for _ in range(60):
        sent = {"support": nonsense(random, random.sample(Support.__struct_fields__, 1), {})}
        check(server.teacher("PATCH", path, sent), sent)
        assert 1 <= server.teacher("GET", path).json()["level"] <= 10


def check(response, sent):
    what = response.request.method, response.request.path_url, sent, response.text[:300]
    assert response.status_code < 500, what
    if response.status_code >= 400 and response.request.path_url.startswith("/api/"):
        assert response.json()["error"] not in FAULTS, what
        assert response.json()["message"], what


def test_any_settings_open_a_room_that_starts_or_are_refused(server, classroom):
    random, opened = Random(24), 0
    for _ in range(200):
        settings = nonsense(random, random.sample(Settings.__struct_fields__, random.randint(1, 2)), {})
        new = {
            "format": random.choice(["race", "tables", "contest", "methods", "puzzles", "climb"]),
            "settings": settings,
        }
        check(response := server.teacher("POST", "/api/rooms", new), new)
        if response.ok and (opened := opened + 1) <= 12:
            room = classroom(code=response.json()["code"])
            for name in "ABCD":
                server.join(room.code, name)
            assert room.teacher.send("start").get("error") not in FAULTS, new
    assert opened > 5


def test_any_request_to_join_is_answered(server):
    random, path = Random(24), f"/api/rooms/{server.open_room()}/players"
    for _ in range(150):
        sent = nonsense(random, random.sample(JoinRequest.__struct_fields__, random.randint(0, 3)), {})
        check(server.request("POST", path, sent), sent)


def test_no_route_fails_on_odd_addresses_or_bodies(app, own_server):
    random, code = Random(24), own_server.open_room()
    gaps = [0, 2**53 - 1, 10**30, quote("王\0'"), "x" * 300]
    bodies = [b"", b"null", b"[]", b"{", b"\xff\xfe", b'{"name": 7}', b"[" * 9000, b'{"text": "\\ud800"}']
    fills = [lambda gap: code if gap == "code" else 1, *(lambda _, gap=gap: gap for gap in gaps)]
    asked = [
        (method, path, None if method == "GET" else random.choice(bodies))
        for fill in reversed(fills)
        for method, _, path in routes(app, fill)
    ]
    for method, path, sent in dict.fromkeys(asked):
        check(own_server.teacher(method, path, data=sent), sent)
    assert "Traceback" not in own_server.output, own_server.output
