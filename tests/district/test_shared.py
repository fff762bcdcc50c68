"""What is done at one server holds at another. A proxy's header stands in for each test's own address."""

import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import cycle, islice
from types import SimpleNamespace

import psutil
import pytest
import requests

from class24.services import district
from class24.store.database import open_database
from class24.text import Refusal
from tests.support.postgres import Cluster, need_postgres, query
from tests.support.server import CLASS24, KEY, Server, eventually
from tests.support.staff import PASSWORD, Staff, invite, owner

DATABASES_PASSWORD = "not-to-be-printed"


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory, engine):
    url = postgres.new_database().replace("@", f":{DATABASES_PASSWORD}@")
    both = [
        Server(tmp_path_factory.mktemp("one"), "--behind-proxy", engine=engine, database=url) for _ in "ab"
    ]
    both[1].data = both[0].data
    with ExitStack() as undo:
        for server in both:
            undo.callback(lambda server=server: server.process and server.kill())
        with ThreadPoolExecutor() as together:
            list(together.map(Server.start, both))
        yield both
    assert not any("Traceback" in server.output for server in both), [server.output for server in both]


def status(server, address, method, path, json=None):
    headers = {"X-Forwarded-For": f"192.0.2.{address}"}
    return server.request(method, path, json, headers=headers, allow_redirects=False).status_code


def timers_of(server):
    return {name for (name,) in query(server.database, "SELECT name FROM timers")}


def run(*arguments, **environment):
    environment = os.environ | {"CLASS24_TEACHER_KEY": "", "LC_ALL": "C.UTF-8"} | environment
    return subprocess.run([*CLASS24, *arguments], env=environment, capture_output=True, text=True, timeout=60)


def test_a_server_keeps_no_files_and_prints_no_secret(pair):
    for server in pair:
        assert not server.data.exists()
        assert (KEY in server.output, DATABASES_PASSWORD in server.output) == (False, False)
        assert f"saved in: postgresql://{server.database.partition('@')[2]}\n" in server.output


def test_the_key_is_made_once_and_another_is_refused_until_it_is_changed(postgres):
    def refused(given, saying="class24 key --new"):
        with pytest.raises(Refusal, match=saying):
            district.agreed_key(database, given)

    with closing(open_database(url := postgres.new_database())) as database:
        made = district.agreed_key(database, None)
        assert district.agreed_key(database, None) == district.agreed_key(database, made) == made
        refused("chosen")
        assert run("key", "--new", CLASS24_DATABASE=url, CLASS24_TEACHER_KEY="chosen").stdout == "chosen\n"
        assert district.agreed_key(database, "chosen") == "chosen"
        refused(made)
        refused(None, "CLASS24_TEACHER_KEY is not set here")
    assert "chosen" not in str(query(url, "SELECT * FROM owner_key"))


def test_a_turn_goes_to_one_server_and_is_swept_when_it_is_over(postgres):
    with closing(open_database(url := postgres.new_database())) as a, closing(open_database(url)) as b:
        a, b = SimpleNamespace(database=a), SimpleNamespace(database=b)
        assert [district.takes_turn(each, "long", 600) for each in (a, b, a)] == [True, False, False]
        assert [district.takes_turn(each, "over", -1) for each in (a, b)] == [True, True]
        district.sweep_timers(a)
    assert query(url, "SELECT name FROM timers") == [("long",)]


def test_commands_use_the_database_or_refuse(pair, tmp_path):
    (names := tmp_path / "names.txt").write_text("Ann\nBo\n")
    how, folder = {"CLASS24_DATABASE": pair[0].database}, ("--data", tmp_path / "data")
    assert run("roster", names, "--save", "Imported", *folder, **how).returncode == 0
    assert "Imported" in pair[1].teacher("GET", "/api/classes").text
    for command, advice in (("backup", "pg_dump"), ("stop", "service manager"), ("open", "class24 serve")):
        done = run(command, *folder, **how)
        assert (done.returncode, advice in done.stderr) == (1, True)
    assert not folder[1].exists()


def test_guesses_at_the_key_add_up_across_servers(pair):
    assert [status(each, 1, "GET", "/teacher?key=wrong") for each in islice(cycle(pair), 20)] == [401] * 20
    query(pair[0].database, "UPDATE timers SET ends_at = ends_at + 60")  # No try is earned while we look.
    assert [status(each, 1, "GET", f"/teacher?key={KEY}") for each in pair] == [429, 429]
    assert status(pair[0], 2, "GET", f"/teacher?key={KEY}") == 302


def test_a_school_that_is_out_of_guesses_keeps_the_code_that_it_had_right_at_another_server(pair):
    a, b = pair
    ours, theirs = (f"/api/rooms/{a.open_room()}" for _ in range(2))
    before = timers_of(a)
    assert status(a, 3, "GET", "/api/rooms/0") == 404
    query(a.database, "UPDATE timers SET ends_at = ends_at + 50 WHERE name <> ALL(%s)", [list(before)])
    before = timers_of(a)
    assert status(a, 3, "GET", ours) == 200
    eventually(lambda: timers_of(a) - before)
    tries = next(n for n in range(200) if status(a, 3, "GET", "/api/rooms/0") == 429)
    assert 49 <= tries < 99, "it stops sooner than its own memory would have it"
    query(a.database, "UPDATE timers SET ends_at = ends_at + 60")
    assert [status(b, 3, "GET", path) for path in (theirs, ours)] == [429, 200]


def test_a_tablets_guesses_at_cards_add_up_and_a_replaced_card_stops_everywhere(pair):
    a, b = pair
    class_id, pupils = owner(a).add_class("Ann")
    (card,) = owner(a).ask("POST", f"/api/classes/{class_id}/cards")["pupils"]
    wrong, right = ({"code": code, "tablet": "one"} for code in ("22222221", card["code"]))
    assert [status(each, 4, "POST", "/api/own", wrong) for each in islice(cycle(pair), 10)] == [404] * 10
    assert status(b, 4, "POST", "/api/own", right) == 429
    cookies = a.request("POST", "/api/own", right | {"tablet": "two"}).cookies
    assert b.request("GET", "/api/own", cookies=cookies).ok
    owner(a).ask("POST", f"/api/pupils/{pupils['Ann']}/card")
    assert not b.request("GET", "/api/own", cookies=cookies).ok


def test_wrong_passwords_add_up_across_servers_and_nothing_typed_is_stored(pair):
    teacher = invite(pair[0], name="Zebedee")
    assert (
        pair[1]
        .request("POST", teacher.link.replace("/invitation", "/api/invitations"), {"password": PASSWORD})
        .ok
    )
    wrong, right = ({"name": "Zebedee", "password": each} for each in ("not the password", PASSWORD))
    assert [status(each, 5, "POST", "/api/sign-in", wrong) for each in islice(cycle(pair), 10)] == [401] * 10
    assert [status(pair[0], address, "POST", "/api/sign-in", right) for address in (5, 6)] == [429, 200]
    assert {len(name) for name in timers_of(pair[0]) - {"levels", "chores"}} == {64}


def test_a_phone_is_paired_and_signed_out_across_servers(pair, classroom):
    a, b = pair
    laptop, phone, room = requests.Session(), requests.Session(), classroom(on=b)
    laptop.get(f"{a.url}/teacher?key={KEY}")
    path = "/api/pairings/" + laptop.post(f"{b.url}/api/pairings", json={"room": room.code}).json()["code"]
    number = phone.post(f"{a.url}{path}/claim").json()["number"]
    assert laptop.get(f"{b.url}{path}").json() == {"number": number}
    assert laptop.post(f"{a.url}{path}/confirm").ok
    assert phone.post(f"{b.url}{path}/claim").json()["room"] == room.code
    remote = room.connect(None, headers={"Cookie": f"class24_teacher={phone.cookies['class24_teacher']}"})
    remote.must("lock", locked=True)
    laptop.post(f"{a.url}/sign-out")
    assert eventually(lambda: remote.gone) == {"why": "signed_out"}
    assert phone.get(f"{b.url}/api/rooms").status_code == 401


def test_a_removed_teacher_loses_their_socket_at_another_server(pair, classroom):
    a, b = pair
    teacher = invite(a)
    room = classroom(on=b, code=teacher.open_room())
    theirs = room.connect(teacher.key)
    owner(a).ask("DELETE", f"/api/teachers/{teacher.id}")
    assert eventually(lambda: theirs.gone) == {"why": "signed_out"}
    assert Staff(b, teacher.key).refused("GET", "/api/rooms") == (401, "not_signed_in")
    room.teacher.must("lock", locked=True)


def test_a_tablet_test_is_seen_from_another_server_and_the_address_is_the_proxys(pair):
    a, b = pair
    code = owner(a).ask("POST", "/api/tablet-tests")["code"]
    assert status(b, 7, "GET", f"/test/{code}") == 200
    assert owner(a).ask("GET", f"/api/tablet-tests/{code}")["devices"] == [{"kind": None, "socket": None}]
    through = {"Authorization": f"Bearer {KEY}", "Host": "maths.test", "X-Forwarded-Proto": "https"}
    assert a.request("GET", "/api/network", headers=through).json() == {"origins": ["https://maths.test"]}


def test_no_backup_is_offered(pair):
    for method in ("GET", "POST"):
        assert owner(pair[0]).refused(method, "/api/backups") == (400, "no_backups_here")


@pytest.mark.long
def test_health_follows_a_database_that_hangs_or_stops_and_the_figures_outlast_it(tmp_path, engine):
    def health():
        response = requests.get(f"{server.url}/healthz", timeout=8)
        return response.status_code, response.json()["ok"]

    need_postgres()
    with Cluster() as cluster, Server(tmp_path, engine=engine, database=cluster.empty_database()) as server:
        assert (health(), server.teacher("GET", "/metrics").ok) == ((200, True), True)
        with ExitStack() as thaw:
            cluster.process.send_signal(signal.SIGSTOP)
            thaw.callback(cluster.process.send_signal, signal.SIGCONT)
            for process in psutil.Process(cluster.process.pid).children():
                process.suspend()
                thaw.callback(process.resume)
            assert [health(), health()] == [(503, False)] * 2
            assert server.teacher("GET", "/metrics").ok
        eventually(lambda: health() == (200, True))
        cluster.stop()
        assert health() == (503, False)
        cluster.start()
        eventually(lambda: health() == (200, True))
    assert "Traceback" not in server.output, server.output
