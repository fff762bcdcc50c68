"""A school with something in every table that moves, and what its teachers can read of it."""

import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

from class24 import solve
from class24.store.sqlite import FILE_NAME
from tests.store.record import RECORDINGS
from tests.support.sockets import Classroom, right_answer
from tests.support.staff import PASSWORD, invite, owner
from tests.support.tournaments import Cup

RECORDING = max(RECORDINGS.glob("*.sqlite3"))  # with every kind of event, and games in mid-hand
TIED = ("Ada", "Ben", "Cai", "Dev", "Eva", "Fay", "Lou", "Max")
ERASED = "Xerxes"


def folder_with(recording, data):
    data.mkdir()
    shutil.copy(recording, data / FILE_NAME)
    return data


def solve_at_level(staff, pupil, code):
    task = staff.ask("POST", "/api/practice/levelled", {"pupil": pupil, "code": code})["task"]
    right = solve(
        [card["value"] for card in task["cards"]], **{k: task["rules"][k] for k in ("target", "signs")}
    )
    staff.ask("POST", "/api/practice/answer", {"ticket": task["ticket"], "expression": str(right[0])})


def enrich(server):
    """On top of the recording."""
    head = owner(server)
    teacher = invite(server, name="Ms Okafor")
    server.request("POST", f"/api{teacher.link}".replace("invitation", "invitations"), {"password": PASSWORD})
    robins, pupils = teacher.add_class(*TIED, "Gus", "Hal", "Ian", name="Robins")
    gus, hal = pupils["Gus"], pupils["Hal"]
    head.ask("PATCH", f"/api/pupils/{gus}", {"team": "Reds"})
    head.ask("PATCH", "/api/leavers", {"erase_after_days": 400})
    _cup(head, robins, pupils)
    head.ask("DELETE", f"/api/pupils/{hal}")  # Events go on naming him.
    head.ask("PATCH", f"/api/pupils/{gus}", {"name": "Gustav"})

    due = str(date.today() + timedelta(3))
    chosen = {"source": "at-level:2", "class": robins, "pupils": [gus, pupils["Ada"]], "due": due}
    homework = head.ask("POST", "/api/assignments", chosen)["code"]
    for pupil in (gus, gus, pupils["Ada"]):
        solve_at_level(head, pupil, homework)
    head.ask("POST", "/api/assignments", {"source": "set:1", "class": robins})
    _kept_work(head, robins)

    carded, _ = head.add_class("Ivy", name="Wrens")
    (card,) = head.ask("POST", f"/api/classes/{carded}/cards")["pupils"]
    head.ask("PATCH", f"/api/classes/{carded}/cards", {"required": True})
    head.ask("POST", "/api/own/seats", {"room": head.open_room(class_id=carded), "code": card["code"]})

    year = {"classes": [{"name": "Owls", "pupils": [{"name": "Jo", "pupil": None}]}]}
    version = head.ask("POST", "/api/school-year/preview", year)["version"]
    head.ask("POST", "/api/school-year", year | {"version": version, "ending": []})
    return card["code"]


def _cup(head, robins, pupils):
    """Eight tie in every way, so only the lot seeds them, and one is absent. It is left as it stands."""
    cup = Cup(head, [robins], hands=2, semi_finalists=8)
    cup.play_heat(
        robins, {pupils[name]: 2 if name in ("Gus", "Hal") else 0 for name in pupils if name != "Ian"}
    )
    for name in TIED:
        cup.ask("POST", "/rulings", kind="correct", pupil=pupils[name], points=1)
    cup.ask("POST", "/close", force=True)
    cup.code(stage="semi")


def _kept_work(head, robins):
    """A pupil who comes from a class that is then erased."""
    old, pupils = head.add_class("Kit", name="Larks")
    kit = pupils["Kit"]
    with closing(Classroom(head.server, head.open_room(class_id=old, hands=[[1, 2, 3, 4]]))) as room:
        pupil = room.seat("Kit")
        room.start()
        assert pupil.answer()["won"]
        room.teacher.must("end")
    code = head.ask("POST", "/api/assignments", {"source": "set:1", "class": old})["code"]
    task, *_ = head.ask("GET", f"/api/practice/assignments/{code}?pupil={kit}")["tasks"]
    head.ask("POST", "/api/practice/answer", {"ticket": task["ticket"], "expression": right_answer(task)})
    head.ask("PATCH", f"/api/pupils/{kit}", {"class": robins})
    head.ask("DELETE", f"/api/classes/{old}")
    head.ask("PATCH", "/api/pupils/3", {"class": robins})


def leave_untidy(server):
    """Killed with two erasures begun, with what PostgreSQL would refuse, and with all that in the WAL."""
    doomed, _ = owner(server).add_class(ERASED, name="Doomed")
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db, db:
        db.execute("UPDATE former_names SET name = ?", ("G\0" + "u" * 200,))
        (code,) = db.execute("SELECT min(room_code) FROM receipts").fetchone()
        db.execute("INSERT INTO erasures (class_id, rooms) VALUES (?, ''), (NULL, ?)", (doomed, code))
        reply = f'{{"ok":false,"message":"{ERASED} found it"}}'
        db.execute("INSERT INTO receipts VALUES (?, ?, 0, ?, NULL, 1)", (code, "\0" + "long" * 50, reply))
    server.kill()


def readings(staff):
    """Every report and export, as a person sees it, in an order that does not depend on ids."""
    classes = sorted(each["id"] for each in staff.ask("GET", "/api/classes")["classes"])
    paths = []
    for key in classes:
        paths += [f"/teacher/reports/classes/{key}", f"/api/classes/{key}/results.csv"]
        for pupil in staff.ask("GET", f"/api/classes/{key}")["pupils"]:
            paths.append(f"/teacher/reports/pupils/{pupil['id']}")
    for game in staff.ask("GET", "/api/games")["games"]:
        paths += [f"/teacher/reports/games/{game['id']}", f"/api/games/{game['id']}/results.csv"]
    for each in staff.ask("GET", "/api/tournaments")["tournaments"]:
        paths.append(f"/api/tournaments/{each['id']}/results.csv")
    return [_seen(staff.ask("GET", path).text) for path in paths]


def _seen(page):
    main = re.search(r"<main.*</main>", page, re.DOTALL)
    text = " ".join(re.sub(r"<[^>]*>", " ", main[0]).split()) if main else page
    return re.sub(r"\b(\d{3} ?\d{3}|\d{4} ?\d{4})\b", "CODE", text)
