"""`class24 move`, into a real PostgreSQL on which a server is running."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import requests

from class24.runtime.move import move_school
from class24.store.move import renumbering
from class24.store.move.tables import moved_tables
from class24.store.sqlite import FILE_NAME
from class24.text import Refusal
from tests.move import school
from tests.release.shapes import like
from tests.store.record import RECORDINGS
from tests.support.postgres import free_port, query
from tests.support.server import CLASS24, Server, eventually
from tests.support.staff import PASSWORD, Staff, owner

RELEASED = Path(__file__).parents[1] / "release" / "1.0.0" / "school.sqlite3"


def start_move(data, url, *options):
    (private := data.parent / "private").mkdir(exist_ok=True)
    return subprocess.Popen(
        [*CLASS24, "move", "--to", url, "--data", data, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=os.environ | {"TMPDIR": str(private), "LC_ALL": "C.UTF-8"},
    )


def move(data, url, *options, status=0):
    before = files_in(data)
    process = start_move(data, url, *options)
    said, _ = process.communicate(timeout=120)
    assert (process.returncode, "Traceback" in said) == (status, False), said
    assert files_in(data) == before
    assert not list((data.parent / "private").iterdir())
    return said


def move_here(data, url):
    return [str(line) for line in move_school(data, url, None, False, str)]


def files_in(data):
    return {path: path.is_file() and path.read_bytes() for path in data.rglob("*")}


def rows_in(url):
    names = ["schools", *(table.name for table in moved_tables())]
    return {name: sorted(map(str, query(url, f"SELECT * FROM {name}"))) for name in names}


class Browser(Staff):
    """Signed in with a cookie."""

    def __init__(self, server, path, **body):
        super().__init__(server)
        self.session = requests.Session()
        self.ask("POST", path, {"password": PASSWORD, **body})

    def request(self, method, path, json=None):
        return self.session.request(method, self.url + path, json=json, timeout=30)


def admin_of(server, said, name):
    return Browser(server, "/api/invitations/" + re.search(r"/invitation/(\S+)", said)[1], name=name)


def on_sqlite(folder, recording):
    with patch.object(Server, "new_database", None):
        server = Server(folder)
    school.folder_with(recording, server.data)
    return server


@pytest.fixture(scope="module")
def moved(postgres, tmp_path_factory):
    """A 1.0 school into an empty district; then, while it is live, a rich one, and that one again."""
    url = postgres.empty_database()
    with on_sqlite(tmp_path_factory.mktemp("rich"), school.RECORDING) as rich:
        card = school.enrich(rich)
        before = school.readings(owner(rich))
        refused, _ = start_move(rich.data, url).communicate(timeout=120)
        school.leave_untidy(rich)
    old = school.folder_with(RELEASED, tmp_path_factory.mktemp("old") / "Elm Road")
    said = {"old": move(old, url)}
    with Server(tmp_path_factory.mktemp("district"), database=url) as district:
        said["rich"] = move(rich.data, url, "--name", "Oak Lane")
        said["twin"] = move(rich.data, url, "--again")
        admins = {name: admin_of(district, each, f"Head of {name}") for name, each in said.items()}
        yield SimpleNamespace(**locals())
    assert "Traceback" not in district.output, district.output


@pytest.mark.long
def test_each_admin_reads_their_own_school_as_it_was_and_no_other(moved):
    assert len(moved.before) > 30
    for name in ("rich", "twin"):
        assert school.readings(moved.admins[name]) == moved.before
    recorded = json.loads(RELEASED.with_suffix(".json").read_text(encoding="utf-8"))["replies"]
    for path, key in (("/api/classes", "classes"), ("/api/games", "games")):
        there = moved.admins["old"].ask("GET", path)[key]
        assert like(recorded[path][key], there) == recorded[path][key]
    theirs = moved.admins["twin"].ask("GET", "/api/classes")["classes"][0]["id"]
    assert moved.admins["rich"].refused("GET", f"/api/classes/{theirs}")[0] == 404
    assert query(moved.url, "SELECT name FROM schools ORDER BY id") == [
        ("Elm Road",),
        ("Oak Lane",),
        ("School 1",),
    ]


@pytest.mark.long
def test_every_table_moved_but_no_erased_name_and_no_owner(moved):
    rows = rows_in(moved.url)
    assert [name for name in rows if not rows[name]] == ["backlog"]  # which is worked off first
    assert school.ERASED.encode() in (moved.rich.data / f"{FILE_NAME}-wal").read_bytes()
    assert school.ERASED not in str(rows)
    assert query(moved.url, "SELECT id FROM teachers WHERE role = 'owner'") == [(1,)]
    assert (
        Browser(moved.district, "/api/sign-in", name="Ms Okafor").ask("GET", "/api/me")["role"] == "teacher"
    )


@pytest.mark.long
def test_codes_are_kept_unless_they_are_taken_and_then_it_says_so(moved):
    assert "the district had" not in moved.said["rich"]
    assert "Print a new card for Ivy (Wrens)" in moved.said["twin"]
    signed_in = moved.district.request("POST", "/api/own", {"code": moved.card}).cookies
    assert "Ivy" in moved.district.request("GET", "/api/own", cookies=signed_in).text
    old, new = re.search(r"Practice (\d+) is now (\d+)", moved.said["twin"]).groups()
    assert moved.admins["twin"].ask("GET", f"/api/assignments/{new}")["results"]
    assert moved.admins["twin"].refused("GET", f"/api/assignments/{old}")[0] == 404


@pytest.mark.long
def test_games_go_on_in_mid_hand_with_their_seats_and_receipts(moved, classroom):
    codes = dict(re.findall(r"Room (\d+) is now (\d+)", moved.said["twin"]))
    for game in json.loads(school.RECORDING.with_suffix(".json").read_text())["unfinished"]:
        room = classroom(on=moved.district, code=codes[game["code"]])
        pupil, results = room.connect(game["token"]), moved.district.results(room.code)
        assert pupil.send(**game["command"]) == game["reply"]
        assert moved.district.results(room.code) == results
        room.teacher.must("resume")
        deal = pupil.sees(paused=False)["deal"]
        assert (deal["id"], deal["cards"]) == (game["deal"]["id"], game["deal"]["cards"])
        room.seat("Newcomer")
        room.teacher.must("end")


@pytest.mark.long
def test_it_is_refused_while_a_server_runs_and_when_it_has_been_done(moved):
    assert "Stop it first" in moved.refused
    with closing(sqlite3.connect(moved.old / FILE_NAME)) as db, db:
        db.execute("UPDATE classes SET name = 'Used since'")
    assert "in the district already, as Elm Road" in move(moved.old, moved.url, "--name", "Other", status=1)
    assert "has a school called" in move(moved.old, moved.url, "--again", "--name", "oak lane", status=1)
    assert len(query(moved.url, "SELECT id FROM schools")) == 3


@pytest.fixture
def data(tmp_path):
    return school.folder_with(RECORDINGS / "1.0.0.sqlite3", tmp_path / "data")


@pytest.fixture
def used(postgres):
    """A district whose ids are well past the school's."""
    url = postgres.new_database()
    query(url, "UPDATE schools SET name = 'First'")
    query(url, "SELECT setval(oid, 500) FROM pg_class WHERE relkind = 'S'")
    return url


@pytest.mark.parametrize("column", ["events.data", "games.last_pupil", "tournaments.plan", "fixtures.marks"])
@pytest.mark.long
def test_the_check_finds_an_id_that_was_not_renumbered_and_nothing_is_moved(moved, used, monkeypatch, column):
    before = rows_in(used)
    monkeypatch.delitem(renumbering.INSIDE, column)
    with pytest.raises(Refusal, match="The copy differed"):
        move_here(moved.rich.data, used)
    assert rows_in(used) == before


@pytest.mark.long
def test_a_move_that_is_killed_leaves_nothing_and_can_be_run_again(data, used):
    import psycopg

    before = rows_in(used)
    with psycopg.connect(used) as blocker:
        blocker.execute("LOCK TABLE scores IN SHARE MODE")
        with start_move(data, used) as process:
            eventually(lambda: query(used, "SELECT 1 FROM pg_locks WHERE NOT granted"), 60)
            process.kill()
    assert rows_in(used) == before
    assert "now a school of the district" in move(data, used)


def test_a_move_gives_way_to_a_room_that_draws_one_of_its_codes(data, used, monkeypatch):
    from class24.store.move import copying

    copy_school, drawn = copying.copy_school, []

    def and_a_teacher_opens_a_room(source, db, *more):
        copy_school(source, db, *more)
        if not drawn:
            drawn.append(db.exec_driver_sql("SELECT min(code) FROM rooms WHERE NOT closed").scalar())
            columns = "code, naming, locked, demo, closed, used_at"
            add = f"INSERT INTO rooms ({columns}) VALUES (%s, 'typed', false, false, false, now())"
            query(f"{used}?options=-clock_timeout%3D20s", add, drawn)

    monkeypatch.setattr(copying, "copy_school", and_a_teacher_opens_a_room)
    assert any(line.startswith(f"Room {drawn[0]} is now") for line in move_here(data, used))
    assert len(query(used, "SELECT id FROM schools")) == 2


def test_a_damaged_game_is_named_and_the_rest_is_moved(data, used):
    with closing(sqlite3.connect(data / FILE_NAME)) as db, db:
        db.execute("UPDATE events SET data = '{' WHERE game_id = 1 AND type = 'dealt'")
        db.execute("UPDATE diary SET text = 'a' || char(0) || 'b'")
    assert len([line for line in move_here(data, used) if "could not be read" in line]) == 1
    assert query(used, "SELECT DISTINCT text FROM diary") == [("a\ufffdb",)]


def test_what_cannot_be_moved_is_said_clearly_and_without_the_password(data, used, tmp_path, monkeypatch):
    def reason(folder, url):
        with pytest.raises(Refusal) as refusal:
            move_here(folder, url)
        assert "sesame" not in str(refusal.value)
        return str(refusal.value)

    nowhere = f"127.0.0.1:{free_port()}/class24"
    assert "must look like" in reason(data, f"mysql://me:sesame@{nowhere}")
    assert "cannot be read" in reason(data, f"postgresql://me:open@sesame@{nowhere}")
    assert f"cannot use postgresql://{nowhere}" in reason(data, f"postgresql://me:sesame@{nowhere}")
    assert "no saved games" in reason(tmp_path / "missing", used)
    assert not (tmp_path / "missing").exists()
    (data / FILE_NAME).write_bytes(b"not a database" * 100)
    assert f"{data / FILE_NAME} is damaged" in reason(data, used)
    query(used, "UPDATE alembic_version SET version_num = '0013'")
    assert "older Class24" in reason(data, used)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "psycopg is not installed" in reason(data, used)
