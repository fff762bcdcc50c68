"""The head's page, backups and a pupil's export, on a real server: who may have them, and what they get."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.faults.test_full_disk import full_disk
from tests.support.staff import invite, owner
from tests.support.strings import ROOT


def test_a_teacher_sees_only_their_own_classes_and_only_an_admin_exports_a_pupil(desk):
    teacher, admin = invite(desk.server), invite(desk.server, "admin")
    class_id, pupils = teacher.add_class("<b>Ada</b>", "Bartholomew", name="<i>Wrens</i>")
    admin.add_class(name="Not the teacher’s")
    own, whole = (each.ask("GET", "/teacher/school").text for each in (teacher, admin))
    assert ("&lt;i&gt;Wrens" in own, "Not the teacher" in own, "Has not played yet" in own) == (
        True,
        False,
        True,
    )
    assert ("Wrens" in whole, "Not the teacher" in whole, teacher.name in whole) == (True, True, False)

    ada = pupils["<b>Ada</b>"]
    code = teacher.ask("POST", "/api/assignments", {"source": "own-level", "pupil": ada})["code"]
    task = desk.server.request("GET", f"/api/practice/assignments/{code}?pupil={ada}").json()["tasks"][0]
    desk.server.request("POST", "/api/practice/answer", {"ticket": task["ticket"], "expression": "91+92"})
    homework = {"source": "at-level:2", "class": class_id, "pupils": [*pupils.values()], "due": "2099-03-09"}
    at_level = {"pupil": ada, "code": teacher.ask("POST", "/api/assignments", homework)["code"]}
    ticket = desk.server.request("POST", "/api/practice/levelled", at_level).json()["task"]["ticket"]
    desk.server.request("POST", "/api/practice/answer", {"ticket": ticket, "expression": "93+94"})
    card = teacher.ask("POST", f"/api/pupils/{ada}/card")
    teacher.ask("PATCH", f"/api/pupils/{ada}", {"name": "Adaeze"})
    path = f"/api/pupils/{ada}/record.html"
    assert teacher.refused("GET", path) == (403, "not_allowed")
    assert path not in teacher.ask("GET", f"/teacher/reports/pupils/{ada}").text
    assert path in admin.ask("GET", f"/teacher/reports/pupils/{ada}").text
    export = admin.ask("GET", path)
    assert export.headers["Content-Disposition"].startswith("attachment; filename=class24-Adaeze-")
    for held in (
        "holds about Adaeze",
        "&lt;b&gt;Ada&lt;/b&gt;",
        "91 + 92",
        "93 + 94",
        "Mar 9, 2099",
        "Hands picked for you",
    ):
        assert held in export.text
    for other in ("Bartholomew", code, card["code"], card["path"].partition("=")[2], "/static/"):
        assert other not in export.text


@pytest.mark.sqlite_only("backups are copies of its file")
def test_the_owner_takes_and_downloads_a_backup_and_a_full_disk_is_shown_and_costs_none(own_server, tmp_path):
    head, admin = owner(own_server), invite(own_server, "admin")
    head.add_class("Ada", name="Robins")
    taken = head.ask("POST", "/api/backups")
    path = f"/api/backups/{taken['name']}"
    (copy := tmp_path / "copy").write_bytes(head.ask("GET", path).content)
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT name FROM pupils").fetchall() == [("Ada",)]

    owners_own = ("POST", "/api/backups"), ("GET", path), ("DELETE", path), ("POST", f"{path}/go-back")
    for method, where in (*owners_own, ("DELETE", "/api/going-back")):
        assert admin.refused(method, where) == (403, "not_allowed")
    assert invite(own_server).refused("GET", "/api/backups") == (403, "not_allowed")
    assert head.refused("GET", "/api/backups/class24.sqlite3") == (404, "no_such_backup")

    folder = own_server.data / "backups"
    shutil.copy(copy, folder / taken["name"].replace("by-hand", "daily"))  # so that none falls due meanwhile
    before = set(folder.iterdir())
    with full_disk(own_server):
        assert head.refused("POST", "/api/backups")[1] == "backup_failed"
    assert set(folder.iterdir()) == before
    assert "The backup failed" in admin.ask("GET", "/api/backups")["failure"]["message"]
    assert "The latest backup failed" in admin.ask("GET", "/teacher/classes").text


@pytest.mark.sqlite_only("backups are copies of its file")
def test_going_back_to_a_backup_of_the_released_version_upgrades_it_and_can_be_undone(own_server):
    head = owner(own_server)
    head.add_class(name="Added today")
    head.ask("POST", "/api/backups")
    shutil.copy(ROOT / "tests/release/1.0.0/school.sqlite3", own_server.data / "backups/old (1).sqlite3")
    head.ask("POST", "/api/backups/old (1).sqlite3/go-back")
    head = owner(own_server.restart())
    names, now = (
        [each["name"] for each in head.ask("GET", "/api/classes")["classes"]],
        head.ask("GET", "/api/backups"),
    )
    assert (bool(names), "Added today" in names, now["went_back_to"]["name"]) == (
        True,
        False,
        "old (1).sqlite3",
    )
    assert {"by-hand", "before-going-back"} < {each["kind"] for each in now["backups"]}
