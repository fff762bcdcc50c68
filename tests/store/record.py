"""Records a database that every later version must open: `python -m tests.store.record`.

Run it for each release that changes a table or an event. A released recording is never changed.
"""

import json
import time
import tomllib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from class24.store.sqlite import back_up
from tests.support.climbing import climbers_answer
from tests.support.server import KEY, Server
from tests.support.sockets import Classroom, right_answer, wrong_answer

RECORDINGS = Path(__file__).parent / "recorded"
NAMES = ("Amara", "王小明", "Zoë", "O'Neil")
HANDS = [[1, 2, 3, 4], [1, 1, 1, 1], [3, 3, 8, 8], [4, 6, 1, 1]]


def call(server, method, path, body=None):
    response = server.teacher(method, path, body)
    assert response.ok, response.text
    return response.json()


def now(room):
    with closing(room.connect(KEY)) as page:
        return page.view


def answer(pupil, deal, make=right_answer):
    return pupil.must("answer", deal=deal["id"], expression=make(deal))


def race(room):
    first, second, third, fourth = room.pupils
    answer(first, now(room)["deal"], wrong_answer)
    answer(second, now(room)["deal"])
    for type in ("add_time", "pause", "resume", "next", "next"):
        room.teacher.must(type)
    third.must("no_solution", deal=now(room)["deal"]["id"])
    room.teacher.must("next")
    room.teacher.must("void", deal=now(room)["deal"]["id"])
    for points in (2, 5):
        room.teacher.must("correct", player=third.id, points=points)
    room.teacher.must("undo_correction")
    room.teacher.must("move", player=first.id, team=2)
    room.teacher.must("remove", player=fourth.id)


def hand_by_hand(room):
    for turn in range(40):
        with closing(room.connect(room.pupils[turn % 3].token)) as pupil:
            if pupil.view["phase"] == "playing" and turn % 3:
                answer(pupil, pupil.view["deal"])
        if not room.teacher.send("next")["ok"]:
            return


def contest(room):
    first, played_off, took_back = room.pupils[0], False, False
    room.teacher.must("name_captain", player=first.id)
    for turn in range(200):
        view = now(room)
        phase, deal = view["phase"], view["deal"]
        if phase == "finished":
            return
        if phase == "answering" and view["take_back"] and not took_back:
            room.teacher.must("miss", deal=deal["id"])
            for _ in ("the miss", "and then the floor"):
                took_back = room.teacher.must("take_back")
        elif phase == "answering":
            first.send("suggest", deal=deal["id"], expression=right_answer(deal))
            answer(room.pupil(view["floor"]), deal, right_answer if turn % 3 else wrong_answer)
        elif phase == "buzzing":
            for pupil in room.pupils:
                pupil.send("buzz", deal=deal["id"])
            time.sleep(0.3)
        else:
            if phase == "thinking":
                first.send("buzz", deal=deal["id"])
            if phase == "reveal" and view["round"] == 3 and not (view["board"] or played_off):
                hearts, diamonds = (team["score"] for team in view["teams"])
                room.teacher.must("correct", team=1, points=diamonds - hearts)
                played_off = room.teacher.send("play_off")["ok"]
            elif not room.teacher.send("show_title")["ok"]:
                room.teacher.must("next")


def puzzles(room):
    room.pupils[0].must("answer", deal=now(room)["deal"]["id"], expression="(2+3)*4")


def climb(room):
    """With a shared tablet."""
    first, second, third, _ = room.pupils
    partner = room.seat("Partner", beside=third.token)
    first.must("choose_animal", animal="fox")
    first.must("hint", deal=first.view["deal"]["id"])
    first.must("answer", deal=first.view["deal"]["id"], expression=climbers_answer(first.view))
    for type in ("send_hint", "easier"):
        room.teacher.must(type, player=second.id)
    with closing(room.connect(second.token)) as again:
        again.must("skip", deal=again.view["deal"]["id"])
    partner.must("pass_turn", deal=partner.view["deal"]["id"])
    third.must("take_turns")


def at_the_board(server, class_id):
    new = {"settings": {"teams": 2, "hands": HANDS[::3], "no_tablets": True}, "class": class_id}
    with closing(Classroom(server, call(server, "POST", "/api/rooms", new)["code"]).start()) as room:
        deal, pupil = room.teacher.view["deal"], room.teacher.view["players"][0]["id"]
        room.teacher.must("show_hint")
        answer(room.teacher, deal, wrong_answer)
        room.teacher.must("award", deal=deal["id"], team=2)
        room.teacher.must("take_back")
        room.teacher.must("award", deal=deal["id"], player=pupil)
        answer(room.teacher, deal)
        room.teacher.must("end")
    return room.code


def seated(server, class_id, format, settings):
    new = {"format": format, "settings": {"teams": 2, **settings}, "class": class_id}
    room = Classroom(server, call(server, "POST", "/api/rooms", new)["code"])
    for name in NAMES:
        room.seat(name)
    if format == "tables":
        room.teacher.must("arrange_tables", by="results")
    return room.start()


def teach(server):
    """A class with something in each of the course's tables."""
    listed = {"name": "3B", "pupils": [{"name": name} for name in NAMES[:3]]}
    made = call(server, "POST", "/api/classes", listed)
    call(server, "PATCH", f"/api/pupils/{made['pupils'][1]['id']}", {"support": {"start_level": 5}})
    call(server, "PUT", "/api/lessons/1/taught", {"class": made["id"], "taught": True})
    call(server, "POST", "/api/hand-sets", {"name": "Ours", "text": "1 2 3 4\n5 5 5 A"})
    call(server, "POST", "/api/puzzles", {"kind": "brackets", "given": "2+3*4", "target": 20})
    code = call(server, "POST", "/api/assignments", {"source": "lesson:7", "class": made["id"]})["code"]
    task, *_ = call(server, "GET", f"/api/practice/assignments/{code}?pupil={made['pupils'][0]['id']}")[
        "tasks"
    ]
    call(server, "POST", "/api/practice/answer", {"ticket": task["ticket"], "expression": right_answer(task)})
    return made["id"], code


def record(server):
    class_id, assignment = teach(server)
    proved = call(server, "GET", "/api/puzzles")["sets"][-1]["puzzles"][0]["proved"]
    calls = {"hands": HANDS, "unsolvable": "call", "call_seconds": 0}
    kept = {f"/api/assignments/{assignment}": ["results"], f"/api/classes/{class_id}": ["name", "pupils"]}
    kept |= {f"/api/pupils/{pupil}": ["stars", "badges", "support"] for pupil in (1, 2, 3)}
    unfinished = []
    for format, settings, play in (
        ("race", calls, race),
        ("tables", {"max_hands": 3, "collect": "one"}, hand_by_hand),
        ("contest", {"minutes": 15}, contest),
        ("methods", {"max_hands": 2}, hand_by_hand),
        ("puzzles", {"puzzles": [proved]}, puzzles),
        ("climb", {}, climb),
    ):
        with closing(seated(server, class_id, format, settings)) as room:
            play(room)
            room.teacher.must("end")
            room.teacher.must("ask_diary")
            room.pupils[1].must("write_diary", text="我喜欢 3 × 8。")
        kept[f"/api/rooms/{room.code}/results"] = ["players", "teams"]

        with closing(seated(server, None, format, settings)) as room:
            pupil = room.pupil(room.teacher.view["floor"] or room.pupils[0].id)
            deal = pupil.view["deal"]
            expression = climbers_answer(pupil.view) if deal["cards"] else proved["solution"]
            command = {"id": "recorded", "type": "answer", "deal": deal["id"], "expression": expression}
            reply = pupil.must(**command)
            seen = {"token": pupil.token, "command": command, "reply": reply, "deal": deal}
            unfinished.append({"code": room.code, "format": format, "seq": now(room)["seq"], **seen})
            room.teacher.must("pause")
        kept[f"/api/rooms/{room.code}/results"] = ["players", "teams"]
    kept[f"/api/rooms/{at_the_board(server, class_id)}/results"] = ["players", "teams"]
    replies = {path: {key: call(server, "GET", path)[key] for key in keys} for path, keys in kept.items()}
    return {"replies": replies, "unfinished": unfinished}


def main():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    file = RECORDINGS / f"{project['project']['version']}.sqlite3"
    if file.exists():
        raise SystemExit(f"{file} exists. Raise the version, or delete it if it was never released.")
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        expected = record(server)
        back_up(server.data, to=file)
    file.with_suffix(".json").write_text(json.dumps(expected, indent=1) + "\n")
    print(f"Recorded {file}")


if __name__ == "__main__":
    main()
