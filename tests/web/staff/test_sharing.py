"""Classes with several teachers, handing on, shared sets and puzzles, and what becomes of open sockets."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import requests

from class24.runtime.offline import open_desk
from class24.services import classes, games, hand_sets, puzzles
from tests.release.released import FOLDER
from tests.support.server import eventually
from tests.support.sockets import Client
from tests.support.staff import PASSWORD, invite, owner
from tests.support.stored import query

PUZZLE = {"kind": "operators", "given": "4 4 4 4", "target": 16}


@pytest.fixture
def two(server):
    return invite(server), invite(server)


def teach(by, class_id, *teachers):
    return by.request(
        "PUT", f"/api/classes/{class_id}/teachers", {"teachers": [each.id for each in teachers]}
    )


def listed(teacher, path, field="id"):
    return [each[field] for each in teacher.ask("GET", path)[path.removeprefix("/api/")]]


def browser_of(server, teacher, path="/api/sign-in"):
    browser = requests.Session()
    assert browser.post(server.url + path, json={"name": teacher.name, "password": PASSWORD}).ok
    return browser


def page_in(server, code, browser):
    cookie = {"Cookie": f"class24_teacher={browser.cookies['class24_teacher']}"}
    return Client(server.url, code, None, headers=cookie)


def sent_away(client):
    eventually(lambda: not client.socket.connected)
    return eventually(lambda: client.gone)["why"]


@pytest.mark.sqlite_only("it upgrades a released file")
def test_all_that_the_first_release_stored_becomes_the_owners(tmp_path):
    shutil.copy(FOLDER / "school.sqlite3", tmp_path / "class24.sqlite3")
    with open_desk(tmp_path) as desk:
        # With no admin's rights, so that they see only what is theirs.
        theirs = desk.desk_of(desk.teacher._replace(role="teacher"))
        for read in (classes.list_classes, hand_sets.hand_sets, puzzles.own_puzzles):
            assert read(theirs) == read(desk)
            assert read(theirs)
        assert games.past_games(theirs, None, None, 30) == games.past_games(desk, None, None, 30)
    for table in ("rooms", "assignments", "lesson_marks"):
        assert query(tmp_path, f"SELECT DISTINCT teacher_id FROM {table}") == [(1,)]


def test_two_teachers_may_each_have_a_class_of_one_name_but_neither_has_two(server, two):
    li, bo = two
    with ThreadPoolExecutor(6) as pool:
        made = pool.map(lambda by: by.request("POST", "/api/classes", {"name": "3B"}).status_code, two * 3)
    assert sorted(made) == [201] * 2 + [409] * 4
    (lis,), (bos,) = listed(li, "/api/classes"), listed(bo, "/api/classes")
    assert teach(li, lis, li, bo).status_code == 409
    li.ask("PATCH", f"/api/classes/{lis}", {"name": "3C"})
    assert teach(li, lis, li, bo).ok
    assert li.refused("PATCH", f"/api/classes/{lis}", {"name": "3 b"}) == (409, "name_taken")
    seen = {each["id"]: each["taught_by"] for each in owner(server).ask("GET", "/api/classes")["classes"]}
    assert (seen[lis], seen[bos]) == (f"{li.name} / {bo.name}", bo.name)


def test_a_class_handed_on_takes_its_rooms_and_practice_and_closes_the_old_teachers_socket(server, two):
    li, bo = two
    class_id, _ = li.add_class("Ann")
    code, own = li.open_room(class_id=class_id), li.open_room()
    practice = li.ask("POST", "/api/assignments", {"source": "lesson:1", "class": class_id})["code"]
    projector, other = Client(server.url, code, li.key), Client(server.url, own, li.key)
    assert teach(li, class_id).json()["error"] == "no_teacher"
    assert teach(li, class_id, li, bo).ok
    bos = Client(server.url, code, bo.key)
    projector.must("lock")

    assert teach(li, class_id, bo).ok
    assert sent_away(projector) == "not_yours"
    for staying in (other, bos):
        staying.must("lock", locked=False)
        staying.close()
    assert (listed(li, "/api/rooms", "code"), listed(bo, "/api/rooms", "code")) == ([own], [code])
    assert [each.request("GET", f"/api/assignments/{practice}").status_code for each in two] == [404, 200]


def test_a_removed_teachers_class_stays_for_an_admin_to_hand_on(server, two, classroom):
    (li, bo), admin = two, invite(server, "admin")
    class_id, _ = li.add_class("Ann")
    room = classroom(pupils=1, code=li.open_room(class_id=class_id))
    projector = room.connect(li.key)
    admin.ask("DELETE", f"/api/teachers/{li.id}")
    assert sent_away(projector) == "signed_out"
    assert admin.ask("GET", f"/api/classes/{class_id}/teachers")["teachers"] == []
    assert teach(admin, class_id, bo).ok
    room.connect(bo.key).must("start")
    room.pupils[0].sees(phase="playing")


def test_signing_out_and_a_changed_password_close_sockets(server):
    li = invite(server)
    laptop = browser_of(server, li, li.link.replace("/invitation/", "/api/invitations/"))
    at_home, code = browser_of(server, li), li.open_room()
    projector, homes = page_in(server, code, laptop), page_in(server, code, at_home)
    at_home.post(f"{server.url}/sign-out")
    assert sent_away(homes) == "signed_out"
    projector.must("lock")
    li.ask("PATCH", "/api/me", {"password": "another long one", "old_password": PASSWORD})
    assert sent_away(projector) == "signed_out"


@pytest.mark.parametrize("change", ["expires_at = '2001-01-01 00:00:00.000000'", "stamp = 'x', revision = 9"])
def test_the_database_alone_decides_when_an_idle_socket_is_closed(server, change):
    """As when a cover link runs out, or another process changes a password."""
    cover = invite(server, "cover")
    projector = Client(server.url, cover.open_room(), cover.key)
    projector.must("lock")
    query(server.place, f"UPDATE teachers SET {change} WHERE id = :id", id=cover.id)
    assert sent_away(projector) == "signed_out"


def test_a_cover_teachers_game_is_in_the_classs_reports_and_stays_when_they_go(server, two, classroom):
    li, _ = two
    class_id, _ = li.add_class("Ann")
    cover = invite(server, "cover", classes=[class_id])
    room = classroom(pupils=1, code=cover.open_room(class_id=class_id, lesson=1)).start()
    assert teach(li, class_id, li).ok
    room.connect(cover.key).must("end")
    owner(server).ask("DELETE", f"/api/teachers/{cover.id}")
    assert listed(li, "/api/games", "code") == [room.code]
    assert li.ask("GET", f"/api/lessons?class={class_id}")["next"] == 2


def test_the_age_that_a_cover_teacher_picks_is_for_that_game_alone(server):
    teacher = invite(server)
    class_id, _ = teacher.add_class("Ann")
    own_room, cover = teacher.open_room(class_id=class_id, age=8), invite(server, "cover", classes=[class_id])
    cover.open_room(class_id=class_id, age=12)
    cover.ask("POST", f"/api/rooms/{own_room}/games", {"format": "race", "settings": {"age": 11}})
    with closing(Client(server.url, own_room, cover.key)) as page:
        page.must("new_game", format="climb", settings={"age": 10})
        assert eventually(lambda: page.view["settings"]["age"] == 10)
    assert teacher.ask("GET", f"/api/classes/{class_id}")["age"] == 8


def test_with_no_class_each_teacher_has_their_own_place_in_the_course(two):
    li, _ = two
    li.ask("PUT", "/api/lessons/3/taught", {"taught": True})
    assert [each.ask("GET", "/api/lessons")["next"] for each in two] == [4, 1]


def test_a_shared_set_can_be_used_by_anybody_and_changed_only_by_its_teacher(server, two):
    (li, bo), typed = two, {"name": "Eights", "text": "3 3 8 8"}
    set_id = li.ask("POST", "/api/hand-sets", typed)["id"]
    path, practice = f"/api/hand-sets/{set_id}", {"source": f"set:{set_id}"}
    li.ask("PATCH", path, {"shared": True})
    seen = next(each for each in bo.ask("GET", "/api/hand-sets")["sets"] if each["id"] == set_id)
    assert (seen["by"], seen["may_change"]) == (li.name, False)
    code = bo.ask("POST", "/api/assignments", practice)["code"]
    for method in ("PUT", "PATCH", "DELETE"):
        assert bo.refused(method, path, typed | {"shared": False}) == (403, "not_allowed")
    li.ask("PATCH", path, {"shared": False})
    assert bo.refused("POST", "/api/assignments", practice) == (404, "no_such_hand_set")
    assert bo.ask("GET", f"/api/assignments/{code}")["tasks"] == 1
    owner(server).ask("DELETE", path)


def test_two_teachers_can_keep_the_same_puzzle_and_share_it(two):
    def shelves(teacher):
        return {
            each["id"]: [p["id"] for p in each["puzzles"]]
            for each in teacher.ask("GET", "/api/puzzles")["sets"]
        }

    li, bo = two
    lis, bos = (each.ask("POST", "/api/puzzles", PUZZLE)["id"] for each in two)
    assert li.refused("POST", "/api/puzzles", PUZZLE) == (400, "same_puzzle")
    assert (shelves(bo)["own"], lis in shelves(bo).get("school", ())) == ([bos], False)
    li.ask("PATCH", f"/api/puzzles/{lis}", {"shared": True})
    assert lis in shelves(bo)["school"]
    bo.ask("POST", "/api/assignments", {"source": "puzzles:school"})
    assert bo.refused("DELETE", f"/api/puzzles/{lis}") == (403, "not_allowed")
    for teacher, kept in ((li, lis), (bo, bos)):
        teacher.ask("DELETE", f"/api/puzzles/{kept}")
