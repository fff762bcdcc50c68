"""Levels, stars and support at the teacher's desk, over real sockets."""

import json
import shutil
from contextlib import closing

import pytest

from class24.store.sqlite import FILE_NAME
from tests.store.record import RECORDINGS
from tests.support import learning
from tests.support.climbing import asking_for_needs, climb
from tests.support.server import KEY, Server, eventually
from tests.support.sockets import Client, right_answer, wrong_answer
from tests.support.stored import query

QUICK = {"reveal_seconds": 0.01, "teams": 0, "wrong_pause_seconds": 0}
FLAGS = dict.fromkeys(("hide_timer", "fill_results", "plain_numerals", "read_aloud"), False)
NO_SUPPORT = {"start_level": None, "highest_level": None, **FLAGS}


@pytest.fixture
def pupil_page(desk):
    return lambda pupil: desk.ask("GET", f"/api/pupils/{pupil}")


@pytest.fixture
def climbed(class_room):
    """A Climb in which each of these pupils has solved some hands."""

    def play(class_id, pupils, solves=2):
        room = class_room(class_id, pupils, "climb", **QUICK).start()
        for tablet in room.pupils:
            climb(tablet, solves)
        return room

    return play


def own(tablet, **fields):
    def matching():
        found = tablet.me and tablet.me["players"][0]["own"]
        return found and all(found[key] == value for key, value in fields.items()) and found

    return eventually(matching, what=lambda: tablet.me)


def test_a_pupils_page_has_exactly_these_fields_and_follows_a_climb_as_it_is_played(
    desk, climbed, pupil_page
):
    class_id, ids = desk.add_class("Ann")
    before = pupil_page(ids["Ann"])
    assert before == {"id": ids["Ann"], "name": "Ann", "class": class_id, "level": 3, "rating": 350} | {
        "stars": 0,
        "badges": [],
        "support": NO_SUPPORT,
    }
    [tablet] = climbed(class_id, ids, 4).pupils
    after = pupil_page(ids["Ann"])
    assert (after["stars"], after["rating"] > before["rating"]) == (4, True)
    assert own(tablet, stars=4)["level"].keys() == {"number", "name", "stars"}
    assert "rating" not in json.dumps([tablet.me, tablet.views])
    assert desk.refused("GET", "/api/pupils/999999") == "no_such_pupil"


def test_support_reaches_its_pupils_tablet_at_once_and_no_other_screen(desk, class_room, pupil_page):
    class_id, ids = desk.add_class("Ann", "Bo")
    room, path = class_room(class_id, ids, "climb", **QUICK).start(), f"/api/pupils/{ids['Ann']}"
    ann, bo = room.pupils
    desk.ask("PATCH", path, {"support": {"read_aloud": True, "highest_level": 1}})
    desk.ask("PATCH", path, {"support": {"hide_timer": True}})
    flags = FLAGS | {"read_aloud": True, "hide_timer": True}
    assert pupil_page(ids["Ann"])["support"] == NO_SUPPORT | flags | {"highest_level": 1}
    assert own(ann, support=flags)["level"]["number"] == 1
    assert len(climb(ann, 1)["deal"]["cards"]) == 2

    room.teacher.must("end")
    room.teacher.sees(phase="finished")
    assert own(bo)["support"] == FLAGS
    public = [room.teacher.views, bo.views, desk.server.request("GET", f"/api/rooms/{room.code}").json()]
    for secret in ('"support"', '"level"', '"rating"', '"own"', "highest_level"):
        assert secret not in json.dumps(public)

    code = learning.assign(desk.server, "lesson:3", class_id)
    opened = [
        desk.server.request("GET", f"/api/practice/assignments/{code}?pupil={p}") for p in (ids["Ann"], "")
    ]
    assert (opened[0].json()["own"]["support"], opened[1].json()["own"]) == (flags, None)
    assert '"level"' not in opened[0].text


def test_support_that_makes_no_sense_changes_nothing_and_null_clears_it(desk, pupil_page):
    _, ids = desk.add_class("Ann")
    path = f"/api/pupils/{ids['Ann']}"
    desk.ask("PATCH", path, {"support": {"start_level": 7}})
    for bad in ({"start_level": 11}, {"highest_level": 6}, {"hide_timer": "yes"}, {"colour": 1}, []):
        desk.refused("PATCH", path, {"support": bad, "name": "Bo"})
    assert [pupil_page(ids["Ann"])[key] for key in ("name", "level")] == ["Ann", 7]
    assert desk.ask("PATCH", path, {"support": None})["pupils"][0]["support"] == NO_SUPPORT


def test_a_class_remembers_its_age_and_new_pupils_start_by_it(desk, class_room, pupil_page):
    class_id, ids = desk.add_class("Ann")
    path = f"/api/classes/{class_id}"
    assert desk.ask("PATCH", path, {"age": 7})["age"] == 7
    desk.refused("PATCH", path, {"age": 40})
    room = class_room(class_id, ids)
    assert room.teacher.view["settings"]["age"] == 7
    assert own(room.pupils[0])["level"]["number"] == pupil_page(ids["Ann"])["level"] == 2
    room.teacher.must("new_game", format="climb", settings={"age": 11})
    assert desk.ask("GET", path)["age"] == 11
    desk.open_room(class_id, age=9)
    for listing in ("/api/classes", "/api/rooms"):
        assert [c["age"] for c in desk.ask("GET", listing)["classes"] if c["id"] == class_id] == [9]


def test_named_practice_moves_the_level_and_only_a_pupils_own_solve_is_a_star(desk, pupil_page):
    class_id, ids = desk.add_class("Ann", "Bo", "Cy")
    server = desk.server
    code = learning.assign(server, learning.save_hands(server, "3 8 1 1", name=f"Set {class_id}"), class_id)
    ann, bo, cy = (learning.tasks(server, code, pupil)[0] for pupil in ids.values())
    start = pupil_page(ids["Ann"])["rating"]
    learning.hints(server, bo, 3)
    for _ in range(3):
        learning.answer(server, cy, wrong_answer(cy))
    assert pupil_page(ids["Cy"])["rating"] == pupil_page(ids["Bo"])["rating"] < start
    for task in (ann, ann, bo, cy):
        learning.answer(server, task, right_answer(task))
    ann, bo, cy = map(pupil_page, ids.values())
    assert ann["rating"] > cy["rating"] > bo["rating"]
    assert [ann["stars"], bo["stars"], cy["stars"]] == [1, 0, 1]
    desk.ask("DELETE", f"/api/assignments/{code}")
    assert pupil_page(ids["Ann"]) == ann


def test_a_merge_adds_the_two_records_up_and_a_live_room_hears(desk, climbed, pupil_page):
    class_id, ids = desk.add_class("Ann", "Annie")
    room = climbed(class_id, ids)
    room.pupils[1].must("choose_animal", animal="whale")
    desk.ask("PATCH", f"/api/pupils/{ids['Annie']}", {"support": {"read_aloud": True}})
    before = pupil_page(ids["Ann"])
    desk.ask("POST", f"/api/pupils/{ids['Annie']}/merge", {"into": ids["Ann"]})
    after = pupil_page(ids["Ann"])
    assert (after["stars"], after["rating"] > before["rating"], after["support"]["read_aloud"]) == (
        4,
        True,
        True,
    )
    own(room.pupils[0], stars=4, animal="whale")


def test_a_guest_who_is_counted_later_brings_their_level(desk, climbed, pupil_page):
    class_id, ids = desk.add_class("Ann")
    room = climbed(class_id, {"Annie": None})
    room.pupils[0].must("choose_animal", animal="whale")
    room.teacher.must("end")
    assert pupil_page(ids["Ann"])["stars"] == 0
    listed = desk.ask("POST", f"/api/classes/{class_id}/guests", {"name": "Annie", "pupil": ids["Ann"]})
    assert (pupil_page(ids["Ann"])["stars"], listed["pupils"][0]["animal"]) == (2, "whale")


def test_a_room_given_to_a_class_brings_its_levels_and_its_best(desk, climbed, pupil_page):
    class_id, ids = desk.add_class("Ann")
    room = climbed(None, {"Ann": None})
    room.teacher.must("end")
    desk.ask("POST", f"/api/games/{room.teacher.view['game']}/class", {"class": class_id})
    assert pupil_page(ids["Ann"])["stars"] == 2
    assert climbed(class_id, ids, 0).teacher.view["mountain"]["best"] == 2


def test_erasing_a_game_takes_back_what_it_gave_and_erasing_a_pupil_leaves_nothing(desk, climbed, pupil_page):
    def rows():
        theirs = f"ledger WHERE game_id >= {first.view['game']}", f"standings WHERE pupil_id = {ids['Ann']}"
        return [len(query(desk.server.place, f"SELECT 1 FROM {each}")) for each in theirs]

    class_id, ids = desk.add_class("Ann")
    (first := climbed(class_id, ids).teacher).must("end")
    before, erased = pupil_page(ids["Ann"]), climbed(class_id, ids, 38)
    erased.teacher.must("end")
    later = climbed(class_id, ids, 0)
    own(later.pupils[0], stars=40)
    assert rows() == [40 + 2, 1]  # a line for each hand, and one for each game's best
    desk.ask("DELETE", f"/api/games/{erased.teacher.view['game']}")
    assert pupil_page(ids["Ann"]) == before
    own(later.pupils[0], stars=2, bests={"climb:600": 2})

    desk.ask("DELETE", f"/api/pupils/{ids['Ann']}")
    later.teacher.must("end")
    assert rows() == [0, 0]


def test_teams_by_results_go_by_level(desk, class_room):
    class_id, ids = desk.add_class("Ann", "Bo", "Cy", "Di")
    for pupil, level in zip(ids.values(), (9, 1, 8, 2), strict=True):
        desk.ask("PATCH", f"/api/pupils/{pupil}", {"support": {"start_level": level}})
    room = class_room(class_id, ids, teams=2)
    room.teacher.must("arrange_teams", by="results")
    desk.ask("POST", f"/api/classes/{class_id}/teams", {"count": 2})
    for ann, bo, cy, di in ([p["team"] for p in room.results()["players"]], desk.pupils(class_id, "team")):
        assert ann == bo != cy == di


def test_who_needs_help_reaches_the_remote_and_neither_the_projector_nor_a_pupil_who_asks(classroom):
    room, projected = classroom("climb", 1, hands=[[1, 2, 3, 4]], **QUICK).start(), []
    room.teacher.socket.on("needs", projected.append)
    [pupil] = room.pupils
    with asking_for_needs(room, KEY) as remote, asking_for_needs(room, pupil.token) as curious:
        assert eventually(lambda: remote) == [[]]
        for guess in ("1+2+3+4", "1*2+3+4", "1+2*3+4"):
            pupil.answer(guess)
        [need] = eventually(lambda: remote[-1])
        assert (need["id"], need["why"], need["wrong"]) == (pupil.id, "guessing", 3)
        room.teacher.must("end")
        eventually(lambda: not remote[-1])
    assert (projected, curious) == ([], [])
    assert "guessing" not in json.dumps(room.teacher.views)


def test_an_open_climb_blocks_no_hint_in_practice(server, classroom):
    classroom("climb", 1, hands=[[5, 7, 7, 11]]).start()
    code = learning.assign(server, learning.save_hands(server, "5 7 7 J", name="Climbed"))
    assert learning.hints(server, learning.tasks(server, code)[0], 3).ok


@pytest.mark.sqlite_only("it upgrades a released file")
def test_a_class_that_plays_straight_after_the_upgrade_has_its_levels(tmp_path, engine):
    server = Server(tmp_path, engine=engine)
    server.data.mkdir()
    shutil.copy(RECORDINGS / "1.0.0.sqlite3", server.data / FILE_NAME)
    replies = json.loads((RECORDINGS / "1.0.0.json").read_text())["replies"]
    with server:
        code = server.teacher("POST", "/api/rooms", {"format": "climb", "class": 1}).json()["code"]
        seat = server.join(code, "", pupil=1)
        with closing(Client(server.url, code, seat["token"])) as tablet:
            shown = own(tablet)
        page = server.teacher("GET", "/api/pupils/1").json()
        class_games = [game["code"] for game in server.teacher("GET", "/api/games?class=1").json()["games"]]
    players = [player for code in class_games for player in replies[f"/api/rooms/{code}/results"]["players"]]
    in_games = sum(player["stars"] for player in players if player["name"] == seat["name"])
    assert shown["stars"] == page["stars"] == in_games + 1  # and one in practice
    assert (shown["level"]["number"], page["rating"] != 350) == (page["level"], True)
