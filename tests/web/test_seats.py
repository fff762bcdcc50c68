"""Who may take which seat, and under what name."""

import pytest
from socketio.exceptions import ConnectionError as NotConnected

from tests.support.server import eventually


def refusal(room, **request):
    response = room.server.request("POST", f"/api/rooms/{room.code}/players", request)
    return response.status_code, response.json().get("error")


def waiting_seat(room):
    return room.teacher.sees(lambda view: view["waiting"])["waiting"][0]


@pytest.mark.parametrize(
    "name", ["", "   ", "\u200b\u200d", "\u3164", "\u2800\u115f", "\u202e\t\n", "\u0301", "\ufe0f", "x" * 31]
)
def test_a_name_that_is_invisible_or_too_long_is_refused(classroom, name):
    assert refusal(classroom(), name=name) == (400, "bad_name")


def test_a_name_is_tidied_and_otherwise_kept(classroom):
    room = classroom()
    typed = ["  Zoe\u0308 \t B\u202e ", "王\u3000小明", "x" * 30, "👩\u200d🚀", "O'Neil; --", "A\0nn"]
    shown = ["Zoë B", "王 小明", "x" * 30, "👩\u200d🚀", "O'Neil; --", "Ann"]
    assert [room.server.join(room.code, name)["name"] for name in typed] == shown


def test_a_name_that_looks_like_a_classmates_is_asked_to_differ(classroom):
    room = classroom()
    room.seat("Ann Li")
    for name in ("Ann Li", "ann li", "ＡＮＮ ＬＩ", "An\u200bn Li", "AnnLi"):
        assert refusal(room, name=name) == (409, "name_taken")


def test_asking_twice_with_one_token_joins_once(classroom):
    room = classroom()
    first, second = (room.server.join(room.code, "Ann", token="t" * 22) for _ in range(2))
    assert first == second
    assert len(room.results()["players"]) == 1


def test_generated_names_replace_what_is_typed(classroom):
    room = classroom()
    room.teacher.must("set_naming", naming="generated")
    names = {room.server.join(room.code, "Rude")["name"] for _ in range(12)}
    assert len(names) == 12
    assert "Rude" not in str(names)


def test_a_name_that_awaits_approval_is_in_no_game_and_sees_no_cards(classroom):
    room = classroom(pupils=1).start()
    room.teacher.must("set_naming", naming="approved")
    ann = room.seat("Ann")
    assert eventually(lambda: ann.me)["waiting"] == ["Ann"]
    assert ann.send("answer", deal=1, expression="1")["error"] == "not_seated"
    assert (ann.views, len(room.results()["players"])) == ([], 1)
    room.teacher.must("approve", seat=waiting_seat(room)["seat"])
    assert ann.answer()["won"]

    room.teacher.sees(waiting=[])
    rude = room.seat("Rude")
    room.teacher.must("decline", seat=waiting_seat(room)["seat"])
    assert eventually(lambda: rude.gone) == {"why": "seat_lost"}
    assert "Rude" not in str(room.results()) + str(ann.views)


def test_a_removed_pupils_token_stops_working_for_good(own_server, classroom):
    room = classroom(pupils=2, on=own_server).start()
    removed, other = room.pupils
    room.teacher.must("remove", player=removed.id)
    assert eventually(lambda: removed.gone) == {"why": "seat_lost"}
    assert refusal(room, name="Friend", beside=removed.token) == (403, "bad_token")
    for _ in range(2):
        with pytest.raises(NotConnected):
            room.connect(removed.token)
        assert room.connect(other.token).view["deal"]
        own_server.restart()


def test_with_a_flat_battery_a_pupil_takes_their_seat_once_the_teacher_approves(classroom):
    room = classroom(pupils=2).start()
    old = room.pupils[0]
    old.answer()
    assert refusal(room, name="Pupil 1") == (409, "name_taken")
    new = room.seat("pupil 1", returning=True)
    assert new.send("answer", deal=1, expression="1")["error"] == "not_seated"
    asking = waiting_seat(room)
    assert (asking["name"], asking["returning"], asking["still_online"]) == ("Pupil 1", True, True)

    room.teacher.must("approve", seat=asking["seat"])
    (me,) = eventually(lambda: new.me and new.me["players"])
    assert (me["id"], me["score"], me["won"]) == (old.id, 4, True)
    assert eventually(lambda: old.gone) == {"why": "seat_lost"}
    assert len(room.results()["players"]) == 2


def test_a_classmate_who_is_declined_leaves_the_seat_as_it_was(classroom):
    room = classroom(pupils=1).start()
    classmate = room.seat("Pupil 1", returning=True)
    room.teacher.must("decline", seat=waiting_seat(room)["seat"])
    assert eventually(lambda: classmate.gone) == {"why": "seat_lost"}
    assert room.pupils[0].answer()["won"]


def test_a_locked_room_lets_its_own_pupils_back_and_nobody_new(classroom):
    room = classroom(pupils=1)
    room.teacher.must("lock")
    assert refusal(room, name="Late") == (403, "locked")
    assert room.connect(room.pupils[0].token).view["phase"] == "lobby"
    assert refusal(room, name="Pupil 1", returning=True) == (201, None)
