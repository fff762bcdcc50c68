import sqlite3
from contextlib import closing
from random import Random

import pytest

from class24.store.sqlite import FILE_NAME
from tests.support.server import eventually
from tests.support.sockets import right_answer
from tests.support.stored import everything


def on_disk(desk, *words):
    stored = everything(desk.server.place)
    return [word for word in words if word.encode() in stored]


@pytest.fixture
def played(desk, class_room):
    """A game that leaves a pupil's name wherever one can get to."""

    def play(name):
        class_id, pupils = desk.add_class(name, "Ben", "Cy", teams=("Owls", "Owls", "Wrens"))
        room = class_room(class_id, {name: pupils[name]}, "methods")
        room.teacher.must("remove", player=room.pupils.pop().id, wrong_pupil=True)
        named, ben, _ = (room.seat(each, pupil=pupil) for each, pupil in pupils.items())
        assert name in room.teacher.send("rename", player=ben.id, name=name)["message"]
        room.start()
        named.answer()
        assert name in ben.answer(id="repeat")["message"]
        room.teacher.must("end")
        room.teacher.must("ask_diary")
        named.must("write_diary", text=f"Diary of {name}")
        assert on_disk(desk, name, f"Diary of {name}") == [name, f"Diary of {name}"]
        return class_id, pupils[name], room

    return play


def test_an_erased_pupils_name_is_nowhere_and_the_other_scores_stand(desk, played):
    _, pupil, room = played("Zebedee 司徒")
    desk.ask("DELETE", f"/api/pupils/{pupil}")
    assert on_disk(desk, "Zebedee", "司徒") == []
    results = room.results()
    assert [player["name"] for player in results["players"]] == ["Ben", "Cy"]
    assert [team["score"] for team in results["teams"]] == [1, 0]
    assert eventually(lambda: room.pupils[0].gone)
    view = room.teacher.sees(lambda view: len(view["players"]) == 2)
    assert "(erased)" in desk.ask("GET", f"/teacher/reports/games/{view['game']}").text
    assert room.pupils[1].send("answer", id="repeat", deal=1, expression="")["verdict"] == "correct"


def test_a_name_that_a_pupil_had_before_goes_too(desk, played):
    _, pupil, _ = played("Xanthippe")
    desk.ask("PATCH", f"/api/pupils/{pupil}", {"name": "Xan"})
    desk.ask("DELETE", f"/api/pupils/{pupil}")
    assert on_disk(desk, "Xanthippe") == []


def test_an_erased_class_takes_its_pupils_games_and_rooms_with_it(desk, played):
    class_id, _, room = played("Yevgenia")
    title = desk.ask("GET", f"/api/classes/{class_id}")["name"]
    desk.ask("DELETE", f"/api/classes/{class_id}")
    assert on_disk(desk, "Yevgenia", title) == []
    assert eventually(lambda: room.teacher.gone)
    assert desk.refused("GET", f"/api/rooms/{room.code}/results") == "no_such_room"


def test_a_game_goes_on_when_a_pupil_is_erased_in_the_middle_of_it(desk, class_room):
    class_id, pupils = desk.add_class("Wilhelmina", "Ben", "Cy")
    room = class_room(class_id, pupils, "tables").start()
    desk.ask("DELETE", f"/api/pupils/{pupils['Wilhelmina']}")
    ben = room.pupils[1]
    ben.sees(lambda view: sorted(seat["name"] for seat in view["table"]["seats"]) == ["Ben", "Cy"])
    assert ben.answer()["won"]
    room.teacher.must("end")
    assert on_disk(desk, "Wilhelmina") == []


def test_erasing_an_earlier_game_takes_those_who_played_only_that_one(desk, classroom):
    room = classroom(on=desk.server)
    only, stays = room.seat("Valentino"), room.seat("Ursula")
    first = room.start().teacher.view["game"]
    only.answer()
    room.teacher.must("end")
    only.must("leave")
    room.teacher.must("new_game", format="race")
    desk.ask("DELETE", f"/api/games/{first}")
    assert on_disk(desk, "Valentino", "Ursula") == ["Ursula"]
    room.teacher.must("start")
    deal = stays.sees(lambda view: view["phase"] == "playing" and view["deal"]["id"] > 1)["deal"]
    assert stays.answer(right_answer(deal))["won"]

    desk.ask("DELETE", f"/api/games/{room.teacher.view['game']}")
    assert on_disk(desk, "Ursula") == []
    assert desk.refused("GET", f"/api/rooms/{room.code}") == "no_such_room"


def test_erasing_a_rooms_latest_game_closes_the_room_and_keeps_the_earlier_one(desk, classroom):
    room = classroom(on=desk.server, pupils=1)
    first = room.start().teacher.view["game"]
    room.teacher.must("new_game", format="race")
    room.seat("Thaddeus")
    desk.ask("DELETE", f"/api/games/{room.teacher.sees(phase='lobby')['game']}")
    assert on_disk(desk, "Thaddeus") == []
    assert desk.refused("GET", f"/api/rooms/{room.code}") == "no_such_room"
    assert "Pupil 1" in desk.ask("GET", f"/api/games/{first}/results.csv").text


def test_a_guests_name_can_be_erased(desk, classroom):
    room = classroom(on=desk.server, pupils=1)
    path = f"/api/players/{room.seat('Scheherazade').id}"
    desk.ask("DELETE", path)
    assert on_disk(desk, "Scheherazade") == []
    assert desk.refused("DELETE", path) == "no_such_player"


def test_no_trace_stays_in_pages_that_were_split_and_rewritten(desk):
    random = Random(1)
    names = [f"Quillon{n}{'x' * random.randrange(60)}" for n in range(400)]
    class_id, pupils = desk.add_class(*names)
    for count in (4, 0, 7):
        desk.ask("POST", f"/api/classes/{class_id}/teams", {"count": count})
    desk.add_class(*"ABC")
    desk.ask("DELETE", f"/api/classes/{class_id}")
    assert (len(pupils), on_disk(desk, "Quillon")) == (400, [])


@pytest.mark.sqlite_only("a reader of the file holds up its wiping")
def test_the_teacher_is_told_if_another_program_keeps_the_traces_from_going(desk):
    _, pupils = desk.add_class("Perpetua", "Ben")
    with closing(sqlite3.connect(desk.server.data / FILE_NAME)) as other:
        other.executescript("BEGIN; SELECT * FROM pupils")
        assert desk.refused("DELETE", f"/api/pupils/{pupils['Perpetua']}") == "traces_remain"
    desk.ask("DELETE", f"/api/pupils/{pupils['Ben']}")
    assert on_disk(desk, "Perpetua") == []


def strays(desk, room):
    listed = desk.ask("GET", "/api/stray-names")["names"]
    return {stray["name"]: stray["id"] for stray in listed if stray["room"] == room.code}


def test_a_guest_removed_in_the_lobby_can_be_erased_however_often_they_joined(desk, classroom):
    room = classroom(on=desk.server, pupils=1)
    for name in ("Rumpelstiltskin", "rumpelstiltskin", "Back again"):
        room.teacher.must("remove", player=desk.server.join(room.code, name)["id"])
    room.seat("Back again")
    ((name, player),) = strays(desk, room).items()
    assert name == "Rumpelstiltskin"
    desk.ask("DELETE", f"/api/players/{player}")
    assert (strays(desk, room), on_disk(desk, "umpelstiltskin")) == ({}, [])


def test_the_names_of_a_room_that_never_started_are_erased_and_no_others(desk, classroom):
    unstarted, played, playing = (classroom(on=desk.server) for _ in range(3))
    unstarted.seat("Ozymandias")
    unstarted.teacher.must("set_naming", naming="approved")
    desk.server.join(unstarted.code, "Nebuchadnezzar")
    played.seat("Melchior")
    playing.seat("Balthazar")
    playing.start().pupils[0].answer()
    played.start().pupils[0].answer()
    assert strays(desk, unstarted) == {}, "they are about to play"

    for room in (unstarted, played):
        desk.ask("DELETE", f"/api/rooms/{room.code}")
    assert "Ozymandias" in strays(desk, unstarted)
    assert desk.ask("DELETE", "/api/stray-names")["erased"] >= 1
    assert on_disk(desk, "Ozymandias", "Nebuchadnezzar", "Melchior", "Balthazar") == ["Melchior", "Balthazar"]
    assert desk.ask("GET", "/api/stray-names") == {"names": [], "more": False}


def test_a_pupil_erased_while_the_room_is_out_of_memory_is_shown_out_at_its_next_load(own_server, classroom):
    room = classroom(on=own_server, pupils=2).start()
    own_server.restart()
    assert own_server.teacher("DELETE", f"/api/players/{room.pupils[0].id}").ok
    view = classroom(on=own_server, code=room.code).teacher.view
    assert [player["name"] for player in view["players"]] == ["Pupil 2"]
