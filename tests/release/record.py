"""Records what a release sends and stores. Run `python -m tests.release.record` with that release installed.

A released recording is never changed.
"""

import json
import re
import subprocess
from contextlib import ExitStack, closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release.tour import HANDS, NAMES, PATIENT, PUZZLE, call, view_of, walk
from tests.support.server import CLASS24, Server
from tests.support.sockets import Classroom, right_answer, wrong_answer

COMMANDS = ("serve", "demo", "backup", "solve", "check", "puzzle", "roster")
_WALKS = 4  # What only a lucky deal shows is left out.


def flags_of(*command):
    shown = subprocess.check_output([*CLASS24, *command, "--help"], encoding="utf-8")
    return sorted(re.findall(r"^  (?:-\w, )?(--[\w-]+)", shown, re.M))


def on_a_new_server(work):
    with TemporaryDirectory() as temporary, Server(Path(temporary)) as server:
        return work(server)


def shapes():
    first, *others = (on_a_new_server(walk) for _ in range(_WALKS))
    return {
        subject: {
            moment: " ".join(sorted(fields.intersection(*(other[subject][moment] for other in others))))
            for moment, fields in moments.items()
        }
        for subject, moments in first.items()
    }


def teach(server):
    """A class with namesakes and teams, and something in each of the course's tables."""
    listed = [{"name": n, "team": t} for n, t in zip((*NAMES, NAMES[0]), "ABABA", strict=True)]
    made = call(server, "POST", "/api/classes", {"name": "3B 三年级", "pupils": listed})
    pupils = [pupil["id"] for pupil in made["pupils"]]
    call(server, "PATCH", f"/api/pupils/{pupils[-1]}", {"label": "K"})
    call(server, "PUT", "/api/lessons/1/taught", {"class": made["id"], "taught": True})
    call(server, "PUT", "/api/lessons/2/taught", {"taught": True})
    ours = {"name": "Ours", "text": "1 2 3 4\n5 5 5 A\nK Q 2 2", "settings": {"faces": "ten"}}
    hand_set = call(server, "POST", "/api/hand-sets", ours)["id"]
    call(server, "POST", "/api/puzzles", PUZZLE)
    call(
        server, "POST", "/api/puzzles", {"kind": "operators", "given": "4 4 4 4", "target": 10, "join": True}
    )
    codes = [
        call(server, "POST", "/api/assignments", {"source": source, "class": made["id"]})["code"]
        for source in ("lesson:7", f"set:{hand_set}", "puzzles:own")
    ]
    for hints, pupil in enumerate(pupils[:4]):
        task = call(server, "GET", f"/api/practice/assignments/{codes[0]}?pupil={pupil}")["tasks"][0]
        if hints:
            call(server, "POST", "/api/practice/hints", {"ticket": task["ticket"], "hints": hints})
        expression = wrong_answer(task) if hints == 2 else right_answer(task)
        call(server, "POST", "/api/practice/answer", {"ticket": task["ticket"], "expression": expression})
    call(server, "PATCH", f"/api/assignments/{codes[1]}", {"closed": True})
    return made["id"], pupils, codes


def answer_once(room, puzzle):
    view = view_of(room)
    pupil = room.pupil(view["floor"] or room.pupils[0].id)
    deal = view_of(room, pupil.token)["deal"]
    expression = right_answer(deal) if deal["cards"] else puzzle["solution"]
    command = {"id": f"deal {deal['id']}", "type": "answer", "deal": deal["id"], "expression": expression}
    return {"token": pupil.token, "command": command, "reply": pupil.must(**command)}


def school(server, stack):
    """Each format played to its end, and again up to the middle of a hand; and rooms in other states."""
    class_id, pupils, assignments = teach(server)
    puzzle = call(server, "GET", "/api/puzzles")["sets"][-1]["puzzles"][0]["proved"]

    def opened(**new):
        code = call(server, "POST", "/api/rooms", new)["code"]
        return stack.enter_context(closing(Classroom(server, code)))

    diaries, in_mid_hand, codes = {}, [], []
    for format in ("race", "tables", "contest", "methods", "puzzles"):
        settings = PATIENT | ({"puzzles": [puzzle] * 2} if format == "puzzles" else {})
        settings |= {"hands": HANDS} if format in ("race", "methods") else {}
        room = opened(format=format, settings=settings, **{"class": class_id})
        for pupil in pupils[:4]:
            room.seat("", pupil=pupil)
        if format != "tables":  # Five would make two tables.
            room.seat("Guest")
        room.start()
        answer_once(room, puzzle)
        room.teacher.must("end")
        room.teacher.must("ask_diary")
        diaries[room.teacher.view["game"]] = text = f"我喜欢 3 × 8 in {format}"
        room.pupils[1].must("write_diary", text=text)
        room.teacher.must("new_game", format=format, keep_settings=True)
        room.teacher.must("start")
        answered = answer_once(room, puzzle)
        if format == "contest":  # A right answer ends a turn.
            room.teacher.must("next")
        view = view_of(room, answered["token"])
        kept = {key: view[key] for key in ("format", "phase", "deal", "solvers", "floor", "rules", "game")}
        unanswered = room.pupil(view["floor"] or room.pupils[1].id)
        in_mid_hand.append(
            {"code": room.code, "seq": view["seq"], "view": kept, "unanswered": unanswered.token, **answered}
        )
        codes.append(room.code)

    closed = opened()
    closed.seat("Dara")
    answer_once(closed.start(), puzzle)
    call(server, "DELETE", f"/api/rooms/{closed.code}")

    lobby = opened(settings={"teams": ["红队", "Owls"]})
    tablet = lobby.seat("Eli")
    server.join(lobby.code, "Fen", beside=tablet.token)
    lobby.teacher.must("set_naming", naming="approved")
    waiting = server.join(lobby.code, "Gil")
    lobby.teacher.must("lock")

    paths = ["/api/classes", f"/api/classes/{class_id}", "/api/games", "/api/hand-sets"]
    paths += [f"/api/assignments?class={class_id}", *(f"/api/assignments/{code}" for code in assignments)]
    paths += [f"/api/rooms/{code}/results" for code in (*codes, closed.code, lobby.code)]
    return {
        "replies": {path: call(server, "GET", path) for path in paths},
        "own_puzzles": call(server, "GET", "/api/puzzles")["sets"][-1]["puzzles"],
        "taught": {path: taught(server, path) for path in ("/api/lessons", f"/api/lessons?class={class_id}")},
        "diaries": diaries,
        "in_mid_hand": in_mid_hand,
        "closed": closed.code,
        "lobby": {"code": lobby.code, "shared": tablet.token, "waiting": waiting["token"]},
    }


def taught(server, path):
    return [lesson["taught_at"] for lesson in call(server, "GET", path)["lessons"]]


def main():
    folder = Path(__file__).parent / version("class24")
    if (folder / "school.sqlite3").exists():
        raise SystemExit(
            f"{folder} has a recording. Raise the version, or delete it if it was never released."
        )
    folder.mkdir(exist_ok=True)
    found = {"flags": {command: flags_of(*command.split()) for command in ("", *COMMANDS)}}
    found["settings"] = on_a_new_server(lambda server: call(server, "GET", "/api/formats"))
    found["shapes"] = shapes()
    with TemporaryDirectory() as temporary, ExitStack() as stack:
        server = stack.enter_context(Server(Path(temporary)))
        found["school"] = school(server, stack)
        server.kill()
        subprocess.run([*CLASS24, "backup", folder / "school.sqlite3", "--data", server.data], check=True)
    for name, value in found.items():
        (folder / f"{name}.json").write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
